//! Settles the rays that plainly pass or are plainly stopped, by comparing heights along the line.
//! Any that comes near an edge is left for Rapier to judge.

use bevy::math::{Quat, Vec2, Vec3};
use bevy_rapier3d::prelude::Collider;
use hexx::Hex;

use super::{Sight, rays::beside_line};
use crate::rules::{
    Board, EYE, Position, WAIST,
    board::{CrossedHex, Crossing, Join, Line},
};

/// A ray that comes this near to an edge or a top is in doubt. Rounding is a hundredth of it.
const MARGIN: f32 = 2e-3;

/// One ray, and the first thing that is known to stop it.
struct Trace {
    start: f32,
    rise: f32,
    /// The hex, and the latest that the ray can meet it.
    stop: Option<(Position, f32)>,
    /// The earliest that it can meet that hex, and anything else.
    earliest: [f32; 2],
}

impl Trace {
    #[inline]
    fn new(start: f32, end: f32) -> Self {
        Self { start, rise: end - start, stop: None, earliest: [f32::INFINITY; 2] }
    }

    /// The first place in a stretch at which the ray is no higher than `top`.
    #[inline]
    fn first_below(&self, [enters, leaves]: [f32; 2], top: f32) -> Option<f32> {
        if self.start + self.rise * enters <= top {
            Some(enters)
        } else {
            (self.start + self.rise * leaves <= top).then(|| (top - self.start) / self.rise)
        }
    }

    /// `hexes` are the collider's own, and the one that it is joined to.
    #[inline]
    fn meet(&mut self, crossing: &Crossing, top: f32, hexes: [Position; 2]) {
        let Some(early) = self.first_below(crossing.outer, top + MARGIN) else { return };
        let late = crossing.inner.and_then(|inner| self.first_below(inner, top - MARGIN));
        let by = late.and_then(|late| {
            let Some(Join { past_middle: [first, last], .. }) = crossing.join else {
                return Some(hexes[0]);
            };
            match [early, late].map(|along| first + (last - first) * along) {
                [one, other] if one.max(other) < -MARGIN => Some(hexes[0]),
                [one, other] if one.min(other) > MARGIN => Some(hexes[1]),
                _ => None,
            }
        });
        let [own, others] = self.earliest;
        match (by.zip(late), self.stop) {
            (Some((by, late)), Some((known, latest))) if by == known => {
                (self.stop, self.earliest) =
                    (Some((by, late.min(latest))), [own.min(early), others]);
            }
            (Some((by, late)), known) if known.is_none_or(|(_, latest)| late < latest) => {
                (self.stop, self.earliest) = (Some((by, late)), [early, own.min(others)]);
            }
            _ => self.earliest = [own, others.min(early)],
        }
    }

    /// What first stops it, or `None` if that is in doubt.
    #[inline]
    fn verdict(&self) -> Option<Option<Position>> {
        let latest = self.stop.map_or(1.0, |(_, latest)| latest);
        (self.earliest[1] > latest).then_some(self.stop.map(|(by, _)| by))
    }
}

impl Board {
    /// Whether the ray from eye to eye passes. It ends at the first sure stop, whoever's that is.
    #[inline]
    pub(super) fn plainly_sees(&self, from: Position, to: Position) -> Option<bool> {
        self.sees_over(from, to, |_| 0.0)
    }

    /// Whether it would pass if something of some `height` stood on each hex as well. `None`
    /// where only a cast could tell.
    #[inline]
    pub(in crate::rules) fn sees_over(
        &self,
        from: Position,
        to: Position,
        height: impl Fn(Position) -> f32,
    ) -> Option<bool> {
        let (origin, line) = (self.hex(from), self.hex(to) - self.hex(from));
        let (start, end) = (self.ground(from) + EYE, self.ground(to) + EYE);
        let (eye, lowest) = (Trace::new(start, end), start.min(end) - MARGIN);
        let high_top = |offset| {
            let at = self.layout().position(origin + offset);
            Some(self.top(at)?.max(self.ground(at) + height(at))).filter(|&top| top >= lowest)
        };
        let mut is_in_doubt = false;
        for CrossedHex { offset, crossings } in &self.line(line)?.hexes {
            let Some(top) = high_top(*offset) else { continue };
            for Crossing { outer, inner, join } in crossings {
                let other = join.as_ref().map_or(Some(top), |join| high_top(join.other));
                let Some(top) = other.map(|other| top.min(other)) else { continue };
                if inner.is_some_and(|inner| eye.first_below(inner, top - MARGIN).is_some()) {
                    return Some(false);
                }
                is_in_doubt |= eye.first_below(*outer, top + MARGIN).is_some();
            }
        }
        (!is_in_doubt).then_some(true)
    }

    /// `None` where only a cast can tell.
    #[inline]
    pub(super) fn plain_sight(&self, from: Position, to: Position) -> Option<Sight> {
        let (origin, line) = (self.hex(from), self.hex(to) - self.hex(from));
        let crossed = &self.line(line)?.hexes;
        let (start, end) = (self.ground(from) + EYE, self.ground(to));
        let [mut eye, mut waist] = [EYE, WAIST].map(|above| Trace::new(start, end + above));
        let lowest = start.min(end + WAIST) - MARGIN;
        let high_top = |offset| {
            let at = self.layout().position(origin + offset);
            Some((at, self.top(at).filter(|&top| top >= lowest)?))
        };
        for CrossedHex { offset, crossings } in crossed {
            let Some((at, top)) = high_top(*offset) else { continue };
            for crossing in crossings {
                let other =
                    crossing.join.as_ref().map_or(Some((at, top)), |join| high_top(join.other));
                if let Some((other, other_top)) = other {
                    eye.meet(crossing, top.min(other_top), [at, other]);
                    waist.meet(crossing, top.min(other_top), [at, other]);
                }
            }
        }
        Some(match eye.verdict()? {
            Some(by) => Sight::Blocked { by },
            None if self.gives_cover(to) => Sight::Cover { by: to },
            None => waist.verdict()?.map_or(Sight::Clear, |by| Sight::Cover { by }),
        })
    }

    /// `None` for a line too long to be kept.
    #[inline]
    pub(super) fn line(&self, line: Hex) -> Option<&Line> {
        self.colliders.crossings.along(line, || self.crossings(line))
    }

    #[cold]
    fn crossings(&self, line: Hex) -> Box<[CrossedHex]> {
        let (shapes, end) = (&self.colliders, self.layout().point(line));
        let crossed = |offset: Hex| {
            let centre = self.layout().point(offset);
            let thirds =
                shapes.sides[..3].iter().map(|&(_, turn)| (&shapes.prism_third, centre, turn));
            let joins = (offset.all_neighbors().into_iter().zip(shapes.sides))
                .filter(|&(other, _)| other != Hex::ZERO && other != line)
                .filter_map(|(other, (step, turn))| {
                    let middle = centre + step / 2.0;
                    let past_middle = [Vec2::ZERO, end].map(|point| (point - middle).dot(step));
                    let crossing = crossing(end, [(&shapes.join, middle, turn)])?;
                    Some(Crossing { join: Some(Join { other, past_middle }), ..crossing })
                });
            CrossedHex {
                offset,
                crossings: crossing(end, thirds).into_iter().chain(joins).collect(),
            }
        };
        let is_near =
            |&offset: &Hex| self.layout().point(offset).reject_from(end).length() <= 1.0 + MARGIN;
        beside_line(line)
            .filter(is_near)
            .map(crossed)
            .filter(|it| !it.crossings.is_empty())
            .collect()
    }
}

/// Where the line from the origin to `end` crosses a convex collider, given as its parts.
fn crossing<'a>(
    end: Vec2,
    parts: impl IntoIterator<Item = (&'a Collider, Vec2, Quat)> + Clone,
) -> Option<Crossing> {
    let flat = |point: Vec2| Vec3::new(point.x, 0.0, point.y);
    let first_hit = |start: Vec2, span: Vec2| {
        let cast = |(shape, centre, turn): (&Collider, Vec2, Quat)| {
            shape.cast_ray(flat(centre), turn, flat(start), flat(span), 1.0, true)
        };
        parts.clone().into_iter().filter_map(cast).min_by(f32::total_cmp)
    };
    let stretches = [-MARGIN, 0.0, MARGIN].map(|aside| {
        let start = end.perp().normalize() * aside;
        Some([first_hit(start, end)?, 1.0 - first_hit(start + end, -end)?])
    });
    let slack = MARGIN / end.length();
    let [enters, leaves] =
        stretches.into_iter().flatten().reduce(|a, b| [a[0].min(b[0]), a[1].max(b[1])])?;
    let inner = (stretches.into_iter())
        .try_fold([0.0_f32, 1.0], |[enters, leaves], it| {
            it.map(|it| [enters.max(it[0] + slack), leaves.min(it[1] - slack)])
        })
        .filter(|[enters, leaves]| enters < leaves);
    Some(Crossing { outer: [enters - slack, leaves + slack], inner, join: None })
}

#[cfg(test)]
mod tests {
    use crate::tests::random;

    #[test]
    fn what_is_plain_is_what_rapier_finds_and_little_is_in_doubt() {
        let (mut pairs, mut doubts) = (0, 0);
        for seed in 0..150 {
            let board = random::level(seed).board;
            let hexes: Vec<_> = board.positions().filter(|&at| board.has_hex(at)).collect();
            for (&from, &to) in hexes.iter().flat_map(|from| hexes.iter().map(move |to| (from, to)))
            {
                let plain = board.plain_sight(from, to);

                assert!(
                    plain.is_none_or(|it| it == board.cast_sight(from, to)),
                    "seed {seed}: {from} to {to}"
                );
                (pairs, doubts) = (pairs + 1, doubts + usize::from(plain.is_none()));
            }
        }
        assert!(10 * doubts < pairs, "{doubts} of {pairs} were in doubt");
    }
}
