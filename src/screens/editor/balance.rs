//! Plays the draft a thousand times in the background, and keeps the reports.

use bevy::prelude::*;

use super::{
    Editor, EditorSystems,
    action::{BalanceAction, EditorAction, Tab},
};
use crate::{
    analysis::{Report, Simulation, Tuner, Tuning, threads_sparing},
    frame::Busy,
    locale::tr,
    record::Heat,
    rules::{Position, Team},
    session::first_person,
};

pub(super) const GAMES: u32 = 1000;
/// Seconds between looks at a run, which is as fast as figures can be read.
const REFRESH: f32 = 0.5;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, (answer, follow_run, follow_tuner).chain().in_set(EditorSystems::Act));
}

#[derive(Default)]
pub(super) struct Balance {
    /// With the revision of the draft that it plays.
    run: Option<(Simulation, u64)>,
    pub(super) latest: Option<BalanceSnapshot>,
    /// The last report on another revision, for comparison.
    pub(super) earlier: Option<BalanceSnapshot>,
    pub(super) map: Option<Heat>,
    /// The hexes of the chosen heat map, each from 0 to 1.
    pub(super) heat: Vec<(Position, f32)>,
    pub(super) search: Option<StrengthSearch>,
}

/// The search for the enemies' strength, running or done.
pub(super) struct StrengthSearch {
    tuner: Tuner,
    pub(super) tuning: Tuning,
    pub(super) team: Team,
    /// From 0 to 1.
    pub(super) wanted: f64,
    /// The revision of the draft that it is of.
    pub(super) revision: u64,
}

pub(super) struct BalanceSnapshot {
    pub(super) report: Report,
    pub(super) remarks: Vec<String>,
    /// The revision of the draft that was played.
    pub(super) revision: u64,
}

impl Balance {
    pub(super) fn is_running(&self) -> bool {
        self.run.is_some()
    }

    fn read(&mut self) {
        if let Some((report, revision)) = self.run.as_ref().map(|(run, at)| (run.report(), *at)) {
            self.latest = Some(BalanceSnapshot { remarks: report.remarks(), report, revision });
        }
        self.heat = self
            .latest
            .as_ref()
            .zip(self.map)
            .map(|(latest, map)| latest.report.heat(map))
            .unwrap_or_default();
    }
}

fn answer(mut actions: MessageReader<EditorAction>, mut editor: ResMut<Editor>) {
    for action in actions.read() {
        let EditorAction::Balance(action) = action else {
            continue;
        };
        let Editor { balance, draft, tab, message, .. } = &mut *editor;
        *tab = Tab::Balance;
        match *action {
            BalanceAction::Tune => editor.tune(),
            BalanceAction::ApplyTuning => editor.apply_tuning(),
            BalanceAction::Map(map) => balance.map = map,
            BalanceAction::Toggle if balance.is_running() => balance.run = None,
            BalanceAction::Toggle => {
                // One core is left to the window. Every run has the same seeds, so that a
                // difference between two reports comes from the edit.
                let threads = threads_sparing(1);
                match Simulation::start(draft.level(), GAMES, 0, threads) {
                    Ok(run) => balance.run = Some((run, draft.revision())),
                    Err(_) => *message = Some((tr!("editor-mend-errors"), true)),
                }
                if balance.is_running() {
                    let outdated = balance
                        .latest
                        .take()
                        .filter(|it| it.revision != draft.revision() && it.report.games() > 0);
                    balance.earlier = outdated.or(balance.earlier.take());
                    balance.map = balance.map.or(Some(Heat::Fought));
                }
            }
        }
        editor.balance.read();
    }
}

impl Editor {
    fn tune(&mut self) {
        if self.balance.search.take().is_some_and(|search| search.tuning.answer.is_none()) {
            return;
        }
        let wanted = f64::from(self.tools.wanted_share) / 100.0;
        self.balance.search = self.attempt(|draft| {
            let (level, revision) = (draft.level().clone(), draft.revision());
            let team = first_person(&level.spec.factions).filter(|_| level.errors().is_empty());
            let team = team.ok_or_else(|| tr!("editor-mend-errors"))?.team;
            let tuner = Tuner::start(level, team, wanted, threads_sparing(1))
                .map_err(|error| tr!("report-no-thread", reason = error.to_string()))?;
            Ok(StrengthSearch { tuner, tuning: default(), team, wanted, revision })
        });
    }

    fn apply_tuning(&mut self) {
        let search = self.balance.search.take().filter(|it| it.revision == self.draft.revision());
        if let Some(StrengthSearch {
            tuning: Tuning { answer: Some((strength, _)), .. },
            team,
            ..
        }) = search
        {
            let tuned = self.draft.level().with_enemies_at(team, strength);
            self.attempt(|draft| draft.rewrite(|spec| *spec = tuned));
            self.say(tr!("tuning-applied"));
        }
    }
}

fn follow_tuner(mut editor: ResMut<Editor>, mut busy: MessageWriter<Busy>) {
    let search = editor.bypass_change_detection().balance.search.as_mut();
    if let Some(search) = search.filter(|search| search.tuning.answer.is_none()) {
        search.tuning = search.tuner.tuning();
        busy.write(Busy);
    }
}

fn follow_run(
    time: Res<Time<Real>>,
    mut last_look: Local<f32>,
    mut editor: ResMut<Editor>,
    mut busy: MessageWriter<Busy>,
) {
    let Some(is_done) = editor.balance.run.as_ref().map(|(run, _)| run.is_done()) else {
        return;
    };
    busy.write(Busy);
    if is_done || time.elapsed_secs() - *last_look > REFRESH {
        *last_look = time.elapsed_secs();
        editor.balance.read();
        editor.balance.run.take_if(|_| is_done);
    }
}
