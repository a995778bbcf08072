//! Marks harm that is on its way: telegraphed attacks, spreading fire and watched lanes.

use std::collections::BTreeMap;

use bevy::prelude::*;

use super::{BattleSystems, display::BattleDisplay};
use crate::{
    locale::tr,
    play::Shown,
    rules::{Haze, Position, Telegraph, UnitId},
    scene::Marks,
    ui::{
        theme::{TEXT, *},
        *,
    },
    words,
};

/// Of smoke, and of fire.
const HAZE_LABELS: usize = 2;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Hazards>().add_systems(
        Update,
        (
            find.run_if(resource_exists_and_changed::<Shown>).in_set(BattleSystems::Preview),
            labels.pipe(show(Layer::Board)).in_set(BattleSystems::Panels),
        ),
    );
}

/// What takes rays or a search to find, kept until the battle changes.
#[derive(Resource, Default)]
pub(super) struct Hazards {
    /// Each unit on overwatch, with the hexes that it covers.
    watches: Vec<(UnitId, Vec<Position>)>,
    catching: Vec<Position>,
}

fn find(shown: Res<Shown>, mut hazards: ResMut<Hazards>) {
    let watchers = shown.units().filter(|&unit| shown.overwatch(unit).is_some());
    let watch = |unit| (unit, shown.watched_from(shown.stand(unit)).collect());
    *hazards = Hazards {
        watches: watchers.map(watch).collect(),
        catching: shown.catching().into_iter().map(|(at, _)| at).collect(),
    };
}

impl Hazards {
    /// Each watcher with the hexes to draw. While an attack is weighed, only those in reach matter.
    fn watches(
        &self,
        view: &BattleDisplay,
    ) -> impl Iterator<Item = (UnitId, impl Iterator<Item = Position>)> {
        self.watches.iter().map(move |(unit, hexes)| {
            let is_whole = !view.preview.is_attack() || view.lit() == Some(*unit);
            let is_drawn = move |&at: &Position| is_whole || view.preview.dangers.at(at).is_some();
            (*unit, hexes.iter().copied().filter(is_drawn))
        })
    }

    /// The units whose watch is drawn.
    pub(super) fn watchers(&self, view: &BattleDisplay) -> impl Iterator<Item = UnitId> {
        self.watches(view).filter_map(|(unit, mut hexes)| hexes.next().map(|_| unit))
    }

    pub(super) fn has_spreading_fire(&self) -> bool {
        !self.catching.is_empty()
    }

    pub(super) fn draw(&self, marks: &mut Marks, view: &BattleDisplay) {
        let (battle, board) = (view.battle(), view.battle().board());
        for (unit, hexes) in self.watches(view) {
            draw_watch(marks, view, unit, &Vec::from_iter(hexes));
        }
        for &at in &self.catching {
            marks.hatch(board, at, 2, FIRE.with_alpha(0.85));
        }
        marks.region(board, self.catching.iter().copied(), FIRE, 0.2);
        for telegraph in battle.telegraphs() {
            draw_target_area(marks, view, &telegraph.hexes);
            if let Some(unit) = battle.author(telegraph) {
                for &at in &telegraph.hexes {
                    marks.ring(board, at, [0.24, 0.38], view.side(unit).colour);
                }
            }
            let from = battle.author(telegraph).map(|unit| battle.unit(unit).at);
            if let Some(from) = from.filter(|&from| board.distance(from, telegraph.at) > 1) {
                marks.arc(view.above(from, 1.2), view.above(telegraph.at, 0.1), 2.2, DOOM);
            }
        }
    }
}

/// Each side's pips have a corner of their own, so that two watches over one hex both show.
pub(super) fn draw_watch(
    marks: &mut Marks,
    view: &BattleDisplay,
    unit: UnitId,
    hexes: &[Position],
) {
    let (board, colour) = (view.battle().board(), view.side(unit).colour);
    let is_friend = view.side(unit).badge.is_friend();
    for &at in hexes {
        marks.pip(board, at, view.battle().unit(unit).faction.index(), is_friend, colour);
    }
    if view.lit() == Some(unit) {
        marks.region(board, hexes.iter().copied(), colour, 0.15);
    }
}

/// The hexes that a telegraphed attack lands on.
pub(super) fn draw_target_area(marks: &mut Marks, view: &BattleDisplay, hexes: &[Position]) {
    let board = view.battle().board();
    marks.region(board, hexes.iter().copied(), DOOM, 0.3);
    for &at in hexes {
        marks.ring(board, at, [0.42, 0.54], DOOM);
    }
}

fn labels(view: BattleDisplay) -> Element {
    let (battle, board) = (view.battle(), view.battle().board());
    let telegraphs = battle.telegraphs().iter().map(|it| telegraph_label(&view, it));
    let structure = |&at: &Position| {
        let (left, full) = (battle.structure_health(at)?, board.terrain(at).health);
        let bar = meter(f32::from(left) / f32::from(full), NEUTRAL, 6.0).width(24.0);
        let health = text(left.to_string()).size(10.0).bold().unbroken();
        let plate = row(2.0, [icon("gate", 11.0), bar, health])
            .fill(PANEL.with_alpha(0.9))
            .rounded(TIGHT)
            .padded(2.0, 0.0);
        let is_of_note = (left < full || view.cursor.at() == Some(at)) && !battle.is_occupied(at);
        is_of_note
            .then(|| passing_label(view.above(at, board.terrain(at).obstacle), plate, NEUTRAL))
    };
    let structures = board.structures().iter().filter_map(structure);
    Element::default().covering().with(telegraphs).with(structures).with(haze_labels(&view))
}

/// One for each cloud or blaze that ends in a round of its own.
fn haze_labels(view: &BattleDisplay) -> Vec<Element> {
    let (battle, mut labels) = (view.battle(), Vec::new());
    for (haze, symbol, colour) in [(Haze::Smoke, "smoke", TEXT), (Haze::Fire, "torch", FIRE)] {
        let mut by_end = BTreeMap::<_, Vec<_>>::new();
        battle.hazed(haze).for_each(|(at, round)| by_end.entry(round).or_default().push(at));
        for (round, hexes) in by_end.into_iter().take(HAZE_LABELS) {
            let words =
                words::capitalised(&tr!("board-haze", haze = words::haze_name(haze), round));
            labels.push(passing_label(
                view.above(hexes[hexes.len() / 2], 1.6),
                chip(Some(symbol), words, colour),
                colour,
            ));
        }
    }
    labels
}

/// On a hex of the area that is free, if there is one.
fn telegraph_label(view: &BattleDisplay, telegraph: &Telegraph) -> Element {
    let battle = view.battle();
    let ability = &battle.rules().abilities[telegraph.ability];
    let mut hexes = std::iter::once(telegraph.at).chain(telegraph.hexes.iter().rev().copied());
    let at = hexes.find(|&at| !battle.is_occupied(at)).unwrap_or(telegraph.at);
    let words = match battle.author(telegraph).zip(ability.damage) {
        Some((unit, roll)) => {
            let damage = battle.damage_in_force(unit, roll).0;
            tr!("board-telegraph", ability = words::name(ability), damage)
        }
        None => words::name(ability),
    };
    label(view.above(at, 0.0), chip(Some("telegraph"), words, DOOM), DOOM)
}
