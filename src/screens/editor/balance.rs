//! Plays the draft a thousand times in the background, and keeps the reports.

use bevy::prelude::*;

use super::{
    Editor, EditorSystems,
    action::{BalanceAction, EditorAction, Tab},
};
use crate::{
    analysis::{Heat, Report, Simulation},
    frame::Busy,
    locale::tr,
    rules::Position,
};

pub(super) const GAMES: u32 = 1000;
/// Seconds between looks at a run, which is as fast as figures can be read.
const REFRESH: f32 = 0.5;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, (answer, follow_run).chain().in_set(EditorSystems::Act));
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
            BalanceAction::Map(map) => balance.map = map,
            BalanceAction::Toggle if balance.is_running() => balance.run = None,
            BalanceAction::Toggle => {
                // One core is left to the window. Every run has the same seeds, so that a
                // difference between two reports comes from the edit.
                let threads = crate::analysis::threads_sparing(1);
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
        balance.read();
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
