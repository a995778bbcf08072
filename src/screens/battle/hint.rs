//! Works out what `Hard` would do when the player asks, and draws advice on the board.

use bevy::{
    prelude::*,
    tasks::{AsyncComputeTaskPool, Task, futures::check_ready},
};

use super::{BattleSystems, action::BattleAction};
use crate::{
    analysis::Hint,
    frame::Busy,
    locale::tr,
    navigation::Screen,
    play::{Readiness, Shown},
    rules::{Battle, Order, Position, Skill, UnitId},
    scene::{Marks, centre},
    ui::{theme::*, *},
    words::Medium,
};

/// Like no other mark on the board.
const ADVICE: Color = rgb(0x5FF2D6);

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Advice>()
        .add_systems(Update, (ask, collect).chain().in_set(BattleSystems::Act))
        .add_systems(OnExit(Screen::Battle), |mut advice: ResMut<Advice>| *advice = default());
}

#[derive(Resource, Default)]
pub(super) enum Advice {
    #[default]
    None,
    Thinking(Task<Option<Hint>>),
    Given(Hint),
}

impl Advice {
    pub(super) fn is_asked_for(&self) -> bool {
        !matches!(self, Self::None)
    }

    pub(super) fn plan(&self) -> Option<(UnitId, &[Order])> {
        match self {
            Self::Given(hint) => Some((hint.unit, &hint.orders)),
            _ => None,
        }
    }

    pub(super) fn panel(&self) -> Element {
        let (line, facts) = match self {
            Self::None => return nothing(),
            Self::Thinking(_) => (text(tr!("hint-thinking")).colour(MUTED), &[][..]),
            Self::Given(hint) => (text(&hint.sentence), &hint.reasons[..]),
        };
        let title = text(tr!("hint-title")).bold().colour(ADVICE).unbroken();
        panel([row(GAP, [title, line.grow()]).aligned(AlignItems::Start)])
            .edge(1.5, ADVICE)
            .style(|node| node.width = percent(100))
            .tip(facts.first().map(|_| tr!("hint-title")))
            .tip(facts.iter().cloned())
    }
}

/// A hint holds for one position, whichever unit is selected in it.
fn ask(
    mut actions: MessageReader<BattleAction>,
    (readiness, shown): (Readiness, Res<Shown>),
    mut advice: ResMut<Advice>,
    mut position: Local<u64>,
) {
    if shown.is_changed() && advice.is_asked_for() && shown.fingerprint(None) != *position {
        *advice = Advice::None;
    }
    for _ in actions.read().filter(|&&action| action == BattleAction::Hint) {
        *advice = match readiness.awaiting().filter(|_| !advice.is_asked_for()).cloned() {
            Some(view) => {
                *position = view.fingerprint(None);
                let work = async move { Hint::of(&view, Skill::Hard, Medium::Board).ok() };
                Advice::Thinking(AsyncComputeTaskPool::get().spawn(work))
            }
            None => Advice::None,
        };
    }
}

fn collect(mut advice: ResMut<Advice>, mut busy: MessageWriter<Busy>) {
    let Advice::Thinking(task) = &mut *advice else { return };
    busy.write(Busy);
    if let Some(hint) = check_ready(task) {
        *advice = hint.map_or(Advice::None, Advice::Given);
    }
}

/// Rings the unit, lays arrows along its walk, pins where that ends, and arcs from there to what it aims at.
pub(super) fn draw(marks: &mut Marks, battle: &Battle, unit: UnitId, orders: &[Order]) {
    let board = battle.board();
    // Figures and trees hide marks on the ground, so these stand above them.
    let pin = |marks: &mut Marks, at: Position, [foot, top]: [f32; 2]| {
        let [foot, top] = [foot, top].map(|height| centre(board, at) + Vec3::Y * height);
        marks.ray(foot, top, 0.06, ADVICE);
    };
    let ring = |marks: &mut Marks, at: Position| {
        marks.ring(board, at, [0.56, 0.82], INK.with_alpha(0.8));
        marks.ring(board, at, [0.61, 0.77], ADVICE);
    };
    let mut stand = battle.unit(unit).at;
    ring(marks, stand);
    for order in orders {
        match *order {
            Order::Move(to) if let Ok(route) = battle.route(unit, &[], to) => {
                let hexes: Vec<_> = route.hexes().collect();
                marks.line(board, &hexes, 0.26, INK);
                marks.line(board, &hexes, 0.15, ADVICE);
                hexes.windows(2).for_each(|step| marks.arrow(board, step[0], step[1], ADVICE));
                marks.fill(board, to, 0.6, ADVICE.with_alpha(0.55));
                pin(marks, to, [0.0, 2.4]);
                stand = to;
            }
            Order::Attack(at) | Order::Use(_, at) if at != stand => {
                let [from, to] = [stand, at].map(|at| centre(board, at) + Vec3::Y * 2.0);
                marks.arc(from, to, 1.0, ADVICE);
                pin(marks, at, [2.0, 1.6]);
                marks.arrow(board, stand, at, ADVICE);
                ring(marks, at);
            }
            Order::Delay(after) => ring(marks, battle.unit(after).at),
            _ => {}
        }
    }
}
