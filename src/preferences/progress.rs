//! What the game remembers of its player: the levels won, and whether the editor still needs hints.

use bevy::prelude::*;
use serde::{Deserialize, Serialize};

use super::{FileWarnings, UserFiles};
use crate::{
    content::Mods,
    files::{self, Document, Source},
    level::{CAMPAIGN, Level, LevelSpec, built_in_names},
    locale::tr,
    rules::{Control, Faction, Id, Team},
};

const VERSION: u32 = 1;

pub(super) fn plugin(app: &mut App) {
    let path = app.world().resource::<UserFiles>().home().progress();
    let (progress, warning) = files::read_or_set_aside::<Progress>(&path, |path| {
        Document::read(Source::read(path)?, VERSION, |_| Vec::new())
    });
    app.world_mut().resource_mut::<FileWarnings>().extend(warning);
    app.insert_resource(progress).add_systems(
        Last,
        store.run_if(resource_changed::<Progress>.and_then(not(resource_added::<Progress>))),
    );
}

#[derive(Resource, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Progress {
    version: u32,
    /// The names that open built-in levels.
    won: Vec<Id>,
    pub(crate) knows_the_editor: bool,
}

impl Default for Progress {
    fn default() -> Self {
        Self { version: VERSION, won: Vec::new(), knows_the_editor: false }
    }
}

/// The built-in level that a team's victory counts for: this one unedited, won as its own heroes.
pub(crate) fn level_won(level: &Level, winner: Team) -> Option<&'static str> {
    let is_it = |own: Level| {
        let (theirs, ours) = (&own.spec, &level.spec);
        // The set-up page may change who plays a faction, and how well.
        let sides = |spec: &LevelSpec| -> Vec<_> {
            let side = |it: &Faction| (it.id.clone(), it.team, it.control == Control::Neutral);
            spec.factions.iter().map(side).collect()
        };
        (&theirs.name, theirs.turns, theirs.round_limit)
            == (&ours.name, ours.turns, ours.round_limit)
            && (&theirs.units, &theirs.tables, &theirs.objectives)
                == (&ours.units, &ours.tables, &ours.objectives)
            && (&theirs.zones, &theirs.triggers) == (&ours.zones, &ours.triggers)
            && sides(theirs) == sides(ours)
            && own.board == level.board
            && theirs.factions.iter().any(|it| it.control == Control::Human && it.team == winner)
    };
    built_in_names().find(|name| Level::named(name, &Mods::default()).is_ok_and(is_it))
}

impl Progress {
    pub(crate) fn has_won(&self, name: &str) -> bool {
        self.won.contains(&Id::new(name))
    }

    pub(crate) fn has_any_win(&self) -> bool {
        !self.won.is_empty()
    }

    pub(crate) fn win(&mut self, name: &str) {
        if !self.has_won(name) {
            self.won.push(Id::new(name));
        }
    }

    /// The level after the furthest that has been won, or else the first that has not been.
    pub(crate) fn next(&self) -> Option<&'static str> {
        let after =
            CAMPAIGN.iter().rposition(|name| self.has_won(name)).map_or(0, |furthest| furthest + 1);
        CAMPAIGN[after..].iter().chain(&CAMPAIGN).copied().find(|name| !self.has_won(name))
    }
}

fn store(progress: Res<Progress>, files: Res<UserFiles>, mut warnings: ResMut<FileWarnings>) {
    let path = files.home().progress();
    if let Err(error) = files::store(&path, &*progress) {
        warnings
            .push_back(vec![files::unwritable(&path, error), tr!("settings-progress-not-stored")]);
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::{Goal, Objective};

    #[test]
    fn the_next_level_follows_the_furthest_won_and_then_goes_back_for_the_rest() {
        let text = include_bytes!("../../tests/fixtures/progress-1.ron");
        let mut progress: Progress =
            Document::read(Source::decode("p", text).unwrap(), VERSION, |_| Vec::new()).unwrap();

        assert_eq!(
            (Progress::default().next(), progress.next()),
            (Some("pasture"), Some("ambush"))
        );
        assert!(progress.knows_the_editor);
        progress.win("tyrant");
        assert_eq!(progress.next(), Some("pasture"));
    }

    #[test]
    fn an_edited_copy_is_not_the_built_in_level() {
        let ford = Level::open("ford").unwrap();
        let [heroes, foes] = [0, 1].map(|index| ford.spec.factions[index].team);
        assert_eq!((level_won(&ford, heroes), level_won(&ford, foes)), (Some("ford"), None));
        let edits: [fn(&mut LevelSpec); 4] = [
            |spec| drop(spec.units.pop()),
            |spec| spec.round_limit += 1,
            |spec| spec.factions[1].control = Control::Neutral,
            |spec| {
                spec.objectives
                    .push(Objective::new(spec.factions[0].team, Goal::Survive { rounds: 1 }))
            },
        ];

        for edit in edits {
            let mut copy = ford.clone();
            edit(&mut copy.spec);
            assert_eq!(level_won(&copy, heroes), None);
        }
    }
}
