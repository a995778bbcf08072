//! Writes a campaign: to its own file, into a run's save, and as an export.

use std::path::Path;

use super::{Campaign, CampaignSpec, Chapter};
use crate::{
    content::Texts,
    files::{Kept, field, file_stem_for, inline, list, nested, nested_list},
    level,
};

impl CampaignSpec {
    pub(crate) fn to_ron(&self) -> String {
        format!("Campaign(\n{})\n", self.fields())
    }

    fn fields(&self) -> String {
        [
            field("version", &self.version),
            field("name", &self.name),
            field("prologue", &self.prologue),
            list("mods", &self.mods),
            // These two are needed even when they are empty.
            if self.squad.is_empty() {
                field("squad", &self.squad)
            } else {
                list("squad", &self.squad)
            },
            list("volunteers", &self.volunteers),
            nested_list("battles", self.battles.iter().map(Chapter::fields)),
            Texts::write_all(&self.translations),
        ]
        .concat()
    }
}

impl Chapter {
    fn fields(&self) -> String {
        let optional = |name, value: String, usual: &str| {
            if value == usual { String::new() } else { format!("    {name}: {value},\n") }
        };
        [
            field("id", &self.id),
            field("level", &self.level),
            optional("places", inline(&self.places), "None"),
            optional("blurb", inline(&self.blurb), "\"\""),
            optional("rewards", inline(&self.rewards), "[]"),
            optional("side_rewards", inline(&self.side_rewards), "[]"),
            optional("epilogue", inline(&self.epilogue), "\"\""),
            optional("next", inline(&self.next), "[]"),
            optional("ends", inline(&self.ends), "false"),
        ]
        .concat()
    }
}

impl Campaign {
    /// The lines that a run's save holds it in.
    pub(in crate::campaign) fn saved_fields(&self) -> String {
        nested("campaign", &self.spec.fields())
            + &nested_list("levels", self.levels.iter().map(|level| level.fields()))
    }

    /// Writes a zip file of one folder, with the campaign, all of its levels and its mods.
    pub(crate) fn export(&self, path: &Path) -> Result<Option<Kept>, String> {
        let (stem, mut spec) = (file_stem_for(&self.spec.name), self.spec.clone());
        spec.mods = self.mods.on().iter().map(|it| it.id.clone()).collect();
        let mut files = Vec::new();
        for (number, (chapter, level)) in (1..).zip(spec.battles.iter_mut().zip(&self.levels)) {
            chapter.level = format!("levels/{number:02}-{}.ron", file_stem_for(level.name()));
            files.push((chapter.level.clone(), level.to_ron()));
        }
        let comments = self.document.as_ref().map(|it| it.comments(|| self.spec.to_ron()));
        files.insert(
            0,
            (format!("{stem}.ron"), comments.unwrap_or_default().added_to(&spec.to_ron())),
        );
        level::export(path, &stem, files, &self.mods)
    }
}
