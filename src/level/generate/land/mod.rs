//! Shapes the land: a river first, then hills that rise from it, a road, what grows where, and
//! what people have built.

mod climate;
mod works;

use noise::{NoiseFn, Perlin};
use pathfinding::prelude::astar;

use crate::{
    level::{Land, editing::Symmetry},
    rules::{Board, Dice, Position, Scenery, Tile},
};

const PEAK: u8 = 4;
/// Columns for each river, and rows for each road or ford.
const RIVER_SPACING: i16 = 36;
const CROSSING_SPACING: i16 = 9;

struct Landscape<'a> {
    board: &'a mut Board,
    symmetry: Symmetry,
    noise: Perlin,
    land: Land,
}

/// Returns the two ends of the road, where the armies gather.
pub(super) fn shape(
    board: &mut Board,
    symmetry: Symmetry,
    country: Land,
    dice: &mut Dice,
) -> [Position; 2] {
    let mut land =
        Landscape { board, symmetry, noise: Perlin::new(dice.bits() as u32), land: country };
    for at in land.board.positions() {
        if symmetry != Symmetry::None && symmetry.twin(land.board, at).is_none() {
            land.plant(at, Scenery::Void);
        }
    }
    let rivers = if country.has_rivers() { land.dig_rivers(dice) } else { Vec::new() };
    land.raise_hills();
    let road = land.lay_road(dice);
    for river in &rivers {
        land.wade(river);
    }
    land.grow(dice);
    land.settle(&road, dice);
    land.build(&road, dice);
    land.weather(dice);
    let (first, last) = (road[0], road[road.len() - 1]);
    [first, symmetry.twin(land.board, first).unwrap_or(last)]
}

impl Landscape<'_> {
    /// Smooth noise from about -1 to 1, with features about `size` across. `layer` picks a field.
    fn field(&self, at: Position, layer: u8, size: f64) -> f64 {
        let at = self.symmetry.both(self.board, at).min().unwrap_or(at);
        let point = self.board.layout().point(self.board.hex(at)).as_dvec2() / size;
        self.noise.get([point.x + 0.37, point.y + 0.61, f64::from(layer) * 7.3 + 0.5])
    }

    fn is(&self, at: Position, scenery: Scenery) -> bool {
        self.board.contains(at) && self.board.terrain(at).scenery == scenery
    }

    /// Whether a hex is not merely the twin of another.
    fn is_original(&self, at: Position) -> bool {
        self.symmetry.both(self.board, at).all(|twin| twin >= at)
    }

    fn around(&self, at: Position, scenery: Scenery) -> usize {
        self.board.neighbours(at).into_iter().filter(|&other| self.is(other, scenery)).count()
    }

    fn set(&mut self, at: Position, change: impl Fn(Tile) -> Tile) {
        for at in self.symmetry.both(self.board, at) {
            self.board.replace(at, change(self.board.tile(at)));
        }
    }

    fn plant(&mut self, at: Position, scenery: Scenery) {
        // Whatever mods have made of them, the ways between the armies must be open.
        let is_way = matches!(scenery, Scenery::Road | Scenery::Bridge | Scenery::Shallows);
        let terrains = self.board.rules.terrains.iter();
        let fit = terrains.filter(|(_, it)| !is_way || it.cost.is_some());
        let alike = fit.clone().filter(|(_, it)| it.scenery == scenery);
        let found = alike.chain(fit.filter(|_| is_way)).next().map(|(terrain, _)| terrain);
        if let Some(terrain) = found {
            self.set(at, |tile| Tile { terrain, ..tile });
        }
    }

    /// The cheapest run between two hexes. Under symmetry it goes to the middle of the board, and
    /// its twin is the other half.
    fn course(
        &self,
        [from, to]: [Position; 2],
        halves: bool,
        cost: impl Fn(Position) -> u32,
    ) -> Vec<Position> {
        let board = &*self.board;
        let nearest = |at| {
            board
                .within(at, 2)
                .filter(|&it| board.has_hex(it))
                .min_by_key(|&it| board.distance(at, it))
                .unwrap_or(at)
        };
        let middle = board.within(Position::new(board.columns() / 2, board.rows() / 2), 2);
        let middle = middle
            .filter_map(|at| Some((board.distance(at, self.symmetry.twin(board, at)?), at)))
            .min();
        let to = middle.filter(|_| halves).map_or(nearest(to), |(_, at)| at);
        let onward = |&at: &Position| {
            board
                .neighbours(at)
                .into_iter()
                .filter(|&it| board.has_hex(it))
                .map(|it| (it, cost(it)))
        };
        let course =
            astar(&nearest(from), onward, |&at| board.distance(at, to) * 4, |&at| at == to);
        course.map_or(vec![to], |(hexes, _)| hexes)
    }

    fn dig_rivers(&mut self, dice: &mut Dice) -> Vec<Vec<Position>> {
        let (columns, rows) = (self.board.columns(), self.board.rows());
        let count = columns / RIVER_SPACING / 2 * 2 + 1;
        let wanted = if self.symmetry == Symmetry::None { count } else { count / 2 + 1 };
        let dig = |index: i16| {
            let (band, sway) = (columns / count, columns / count / 3);
            let mut column =
                || index * band + band / 2 + dice.below(sway as usize + 1) as i16 - sway / 2;
            let ends = [Position::new(column(), 0), Position::new(column(), rows - 1)];
            let river = self.course(ends, index == count / 2, |at| {
                4 + (14.0 * (1.0 + self.field(at, 0, 5.0))) as u32
            });
            for &at in &river {
                self.plant(at, Scenery::Water);
                let bank = self.board.neighbours(at)[0];
                if columns > 9 && self.board.has_hex(bank) && self.field(at, 1, 5.0) > 0.15 {
                    self.plant(bank, Scenery::Water);
                }
            }
            river
        };
        (0..wanted).map(dig).collect()
    }

    /// Lifts the ground one level at a time, so that no slope is a cliff and water stays low.
    fn raise_hills(&mut self) {
        for level in 1..=PEAK {
            let rises = |&at: &Position| {
                let is_footing = |it: Position| {
                    !self.board.has_hex(it)
                        || (self.board.height(it) + 1 >= level && !self.is(it, Scenery::Water))
                };
                let relief = 0.8
                    + self.land.relief()
                    + 5.0 * self.field(at, 2, 11.0)
                    + 1.2 * self.field(at, 3, 4.0);
                self.is(at, Scenery::Grass)
                    && self.board.height(at) + 1 == level
                    && relief >= level.into()
                    && self.board.neighbours(at).into_iter().all(is_footing)
            };
            for at in self.board.positions().filter(rises).collect::<Vec<_>>() {
                self.board.replace(at, Tile { height: level, ..self.board.tile(at) });
            }
        }
    }

    fn lay_road(&mut self, dice: &mut Dice) -> Vec<Position> {
        let (columns, rows) = (self.board.columns(), self.board.rows());
        let mut row = || rows / 4 + dice.below(rows as usize / 2 + 1) as i16;
        let ends = [Position::new(0, row()), Position::new(columns - 1, row())];
        let cost = |at| {
            let wet = if self.is(at, Scenery::Water) { 30 } else { 0 };
            4 + wet
                + 3 * u32::from(self.board.height(at))
                + (4.0 * (1.0 + self.field(at, 4, 4.0))) as u32
        };
        let road = self.course(ends, true, cost);
        for &at in &road {
            let is_wet = self.is(at, Scenery::Water) || self.is(at, Scenery::Bridge);
            self.plant(at, if is_wet { Scenery::Bridge } else { Scenery::Road });
        }
        road
    }

    /// Fords give a way round the bridge.
    fn wade(&mut self, river: &[Position]) {
        let near = |land: &Self, at, scenery, radius| {
            land.board.within(at, radius).any(|it| land.is(it, scenery))
        };
        for &at in river.iter().skip(1) {
            if !near(self, at, Scenery::Bridge, 2)
                && !near(self, at, Scenery::Shallows, CROSSING_SPACING as u32 / 2 + 1)
            {
                for ford in self
                    .board
                    .within(at, 1)
                    .filter(|&it| self.is(it, Scenery::Water))
                    .collect::<Vec<_>>()
                {
                    self.plant(ford, Scenery::Shallows);
                }
            }
        }
    }

    fn grow(&mut self, dice: &mut Dice) {
        for at in self.board.positions() {
            if !self.is(at, Scenery::Grass) || !self.is_original(at) {
                continue;
            }
            let (height, damp) = (
                self.board.height(at),
                self.field(at, 5, 6.0) + 0.35 * self.field(at, 6, 2.2) + self.land.damp(),
            );
            let is_verge = self.around(at, Scenery::Road) + self.around(at, Scenery::Bridge) > 0;
            let (is_bank, is_ford) =
                (self.around(at, Scenery::Water) > 0, self.around(at, Scenery::Shallows) > 0);
            let scenery = match () {
                () if is_verge => continue,
                () if is_ford && damp < 0.0 => Scenery::Sand,
                () if is_ford => continue,
                () if is_bank && damp > 0.15 => Scenery::Swamp,
                () if height >= 3 && self.field(at, 3, 4.0) > 0.1 => Scenery::Mountain,
                () if height == PEAK => Scenery::Snow,
                () if damp > 0.2 && self.field(at, 7, 3.0) > 0.5 => Scenery::Ash,
                () if damp > 0.2 => Scenery::Forest,
                () if self.around(at, Scenery::Boulder) == 0
                    && dice.below(if height > 0 { 12 } else { 36 }) == 0 =>
                {
                    Scenery::Boulder
                }
                () => continue,
            };
            self.plant(at, scenery);
        }
    }

    /// Villages stand beside the road, a walk apart.
    fn settle(&mut self, road: &[Position], dice: &mut Dice) {
        for &stop in road.iter().skip(2 + dice.below(2)).step_by(7) {
            let plots: Vec<_> = self
                .board
                .neighbours(stop)
                .into_iter()
                .filter(|&at| self.is(at, Scenery::Grass))
                .collect();
            if !plots.is_empty() {
                self.plant(plots[dice.below(plots.len())], Scenery::Village);
            }
        }
    }
}
