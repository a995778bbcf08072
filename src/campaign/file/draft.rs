//! A campaign that is being edited. It may be unfinished, and every change can be undone.

use std::path::{Component, Path, PathBuf};

use super::{Campaign, CampaignSpec, Chapter, read, spec::VERSION};
use crate::{
    campaign::{Recruit, places::Places},
    content::Mods,
    files::{
        Comments, Home, LoadError, Problem, Source, file_stem_for, unused_path, unwritable,
        write_atomically,
    },
    level::{
        self, Level,
        editing::{LevelFiles, Origin, SaveConflict},
    },
    locale::tr,
    rules::Id,
};

#[derive(Debug)]
pub(crate) struct CampaignDraft {
    spec: CampaignSpec,
    /// Its levels are named from this file's folder.
    origin: Origin,
    /// As it is in the file.
    saved: Option<CampaignSpec>,
    comments: Comments,
    /// Those that it was opened with, and those that its levels add.
    mods: [Mods; 2],
    levels: Vec<Result<Level, LoadError>>,
    problems: Vec<Problem>,
    done: Vec<CampaignSpec>,
    undone: Vec<CampaignSpec>,
}

impl CampaignDraft {
    /// With a small squad and no battles, to be saved in a folder.
    pub(crate) fn new(folder: &Path, mods: &Mods) -> Self {
        let kinds = mods.rules.expedition().squad.iter().map(|kinds| kinds[0].clone());
        let spec = CampaignSpec {
            version: VERSION,
            name: tr!("campaign-untitled"),
            squad: kinds.take(5).map(Recruit::of_kind).collect(),
            ..CampaignSpec::default()
        };
        let origin = Origin::unseen(unused_path(folder, &file_stem_for(&spec.name), "ron"));
        Self::of(spec, origin, mods.clone())
    }

    /// It opens whatever is wrong with its path or its levels, so that those can be mended.
    pub(crate) fn open(path: &Path, home: &Home, mods: &Mods) -> Result<Self, LoadError> {
        let path = &Campaign::unpacked(path, home)?;
        let (spec, document) = read::decode(Source::read(path)?)?;
        document.require(Vec::new())?;
        let mods = level::bring_in(&spec.mods, mods.near(path), &document)?;
        let origin = Origin::unseen(std::path::absolute(path).unwrap_or(path.into()));
        let (origin, comments) =
            (origin.changed().unwrap_or(origin), document.comments(|| spec.to_ron()));
        Ok(Self { saved: Some(spec.clone()), comments, ..Self::of(spec, origin, mods) })
    }

    fn of(spec: CampaignSpec, origin: Origin, mods: Mods) -> Self {
        let (saved, comments, levels, problems, done, undone) = Default::default();
        let mods = [mods.clone(), mods];
        let mut draft =
            Self { spec, origin, saved, comments, mods, levels, problems, done, undone };
        draft.reload_levels();
        draft
    }

    pub(crate) fn spec(&self) -> &CampaignSpec {
        &self.spec
    }

    pub(crate) fn path(&self) -> &Path {
        &self.origin.path
    }

    pub(crate) fn has_file(&self) -> bool {
        self.saved.is_some()
    }

    /// The file of a battle's level, or the bare name of a built-in one.
    pub(crate) fn level_path(&self, battle: usize) -> PathBuf {
        read::level_path(self.path(), &self.spec.battles[battle].level)
    }

    pub(crate) fn mods(&self) -> &Mods {
        &self.mods[1]
    }

    pub(crate) fn level(&self, battle: usize) -> Option<&Level> {
        self.levels.get(battle)?.as_ref().ok()
    }

    /// How many go to a battle, and how many its level has room for.
    pub(crate) fn places(&self, battle: usize) -> Option<(usize, usize)> {
        let places = Places::of(self.level(battle)?)?;
        Some((self.spec.battles[battle].places_in(Some(&places)), places.room()))
    }

    pub(crate) fn problems(&self) -> &[Problem] {
        &self.problems
    }

    pub(crate) fn is_unsaved(&self) -> bool {
        self.saved.as_ref().map_or(!self.done.is_empty(), |saved| *saved != self.spec)
    }

    /// Reads them again from their files.
    pub(crate) fn reload_levels(&mut self) {
        let open = |name: &str, mods: &Mods| read::open_beside(&self.origin.path, name, mods);
        (self.levels, self.mods[1]) = read::open_levels(&self.spec, self.mods[0].clone(), &open);
        self.problems = read::problems(&self.spec, &self.levels, self.mods());
    }

    /// Returns the spec that it replaces.
    fn replace(&mut self, spec: CampaignSpec) -> CampaignSpec {
        let old = std::mem::replace(&mut self.spec, spec);
        match old.battles.iter().map(|it| &it.level).eq(self
            .spec
            .battles
            .iter()
            .map(|it| &it.level))
        {
            true => self.problems = read::problems(&self.spec, &self.levels, self.mods()),
            false => self.reload_levels(),
        }
        old
    }

    /// A change that `goes_on` from the last, as typing does, is undone together with it. One that
    /// would make a file too large to open again is refused.
    pub(crate) fn edit(
        &mut self,
        goes_on: bool,
        change: impl FnOnce(&mut CampaignSpec),
    ) -> Result<(), String> {
        let mut spec = self.spec.clone();
        change(&mut spec);
        let lengths = [spec.battles.len(), spec.squad.len(), spec.mods.len()];
        if let Some(((list, limit), _)) =
            read::LIST_LIMITS.iter().zip(lengths).find(|it| it.1 > it.0.1)
        {
            return Err(tr!("edit-list-full", list, limit));
        }
        if spec != self.spec {
            let old = self.replace(spec);
            self.done.extend((!goes_on || self.done.is_empty()).then_some(old));
            self.undone.clear();
        }
        Ok(())
    }

    pub(crate) fn can_undo(&self) -> bool {
        !self.done.is_empty()
    }

    pub(crate) fn can_redo(&self) -> bool {
        !self.undone.is_empty()
    }

    pub(crate) fn undo(&mut self) {
        let old = self.done.pop().map(|spec| self.replace(spec));
        self.undone.extend(old);
    }

    pub(crate) fn redo(&mut self) {
        let old = self.undone.pop().map(|spec| self.replace(spec));
        self.done.extend(old);
    }

    /// What a battle calls the level in a file, or the built-in one of a bare name.
    pub(crate) fn name_for(&self, level: &Path) -> String {
        if level.is_relative() {
            return level.to_string_lossy().into();
        }
        let folder = self.origin.path.with_file_name("");
        let shared =
            folder.components().zip(level.components()).take_while(|it| it.0 == it.1).count();
        let up = folder.components().skip(shared).map(|_| Component::ParentDir);
        let parts =
            up.chain(level.components().skip(shared)).map(|it| it.as_os_str().to_string_lossy());
        parts.collect::<Vec<_>>().join("/")
    }

    /// Whether saving would replace what someone else has written.
    pub(crate) fn conflict(&self) -> Option<SaveConflict> {
        self.saved
            .as_ref()
            .and_then(|_| LevelFiles::conflict(&self.origin.path, Some(&self.origin)))
    }

    /// The first time, the file is named after the campaign.
    pub(crate) fn save(&mut self) -> Result<(), String> {
        let path: PathBuf = match self.saved {
            Some(_) => self.origin.path.clone(),
            None => unused_path(
                &self.origin.path.with_file_name(""),
                &file_stem_for(&self.spec.name),
                "ron",
            ),
        };
        let text = self.comments.added_to(&self.spec.to_ron());
        write_atomically(&path, text.as_bytes()).map_err(|error| unwritable(&path, error))?;
        let origin = Origin::unseen(path);
        (self.origin, self.saved) = (origin.changed().unwrap_or(origin), Some(self.spec.clone()));
        Ok(())
    }

    /// The campaign as it stands, or else its first problem.
    pub(crate) fn playable(&self) -> Result<Campaign, String> {
        self.problems.first().map_or(Ok(()), |problem| Err(problem.message.clone()))?;
        let levels = self.levels.iter().flatten().cloned().collect();
        Ok(Campaign { spec: self.spec.clone(), levels, mods: self.mods().clone(), document: None })
    }
}

impl CampaignSpec {
    /// The new battle follows the one at `after`, and leads where that led.
    pub(crate) fn add_battle(&mut self, level: String, after: Option<usize>) {
        let stem =
            file_stem_for(&Path::new(&level).file_stem().unwrap_or_default().to_string_lossy());
        let mut ids =
            [stem.clone()].into_iter().chain((2..).map(|number| format!("{stem}-{number}")));
        let id = Id::new(&ids.find(|id| self.find(&Id::new(id)).is_none()).unwrap_or(stem.clone()));
        let mut chapter = Chapter { id: id.clone(), level, ..Chapter::default() };
        if let Some(last) = after.and_then(|index| self.battles.get_mut(index)) {
            chapter.next = std::mem::replace(&mut last.next, vec![id]);
            chapter.ends = std::mem::take(&mut last.ends);
        }
        self.battles.insert(after.map_or(self.battles.len(), |index| index + 1), chapter);
    }

    /// Those that led to it lead on to where it led.
    pub(crate) fn remove_battle(&mut self, index: usize) {
        let removed = self.battles.remove(index);
        for chapter in self.battles.iter_mut().filter(|it| it.next.contains(&removed.id)) {
            chapter.next.retain(|id| *id != removed.id);
            if chapter.next.is_empty() {
                chapter.next.extend(removed.next.iter().filter(|id| **id != chapter.id).cloned());
            }
        }
    }
}
