//! Who sees whom and who has cover, with a cache of the answers.

mod plain;
mod rays;
mod unseen;

use std::sync::atomic::{AtomicU16, Ordering::Relaxed};

use hexx::Hex;

use crate::rules::{
    Board, EYE, Haze, Position, Range, Refusal, WAIST,
    board::{Answers, CACHED_RANGE, CACHED_SIDE, nearby_slot},
};
use rays::Hit;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Sight {
    Clear,
    /// Seen, but covered by that hex, which may be the target's own.
    Cover {
        by: Position,
    },
    Blocked {
        by: Position,
    },
}

// An answer is one of these tags in its two low bits, under the blocker's slot.
const UNKNOWN: u16 = 0;
const CLEAR: u16 = 1;
const COVER: u16 = 2;
const BLOCKED: u16 = 3;
// These two answer only whether there is sight, which is quicker to tell. Their tag is `UNKNOWN`.
const SEEN: u16 = 1 << 2;
const HIDDEN: u16 = 2 << 2;

#[inline]
fn is_seen(answer: u16) -> bool {
    answer != HIDDEN && answer & 3 != BLOCKED
}

#[inline]
fn slot(offset: Hex) -> u16 {
    nearby_slot(offset) as u16
}

/// Sight from one hex, for asking of many others.
#[derive(Clone, Copy)]
pub(crate) struct Viewpoint<'a> {
    board: &'a Board,
    from: Position,
    hex: Hex,
    answers: &'a [AtomicU16],
}

impl Viewpoint<'_> {
    /// `hex` is the same place as `to`.
    #[inline]
    pub(crate) fn sees(self, to: Position, hex: Hex) -> bool {
        let offset = hex - self.hex;
        if offset.length() > CACHED_RANGE {
            return self.board.sees_uncached(self.from, to);
        }
        let entry = &self.answers[nearby_slot(offset)];
        is_seen(match entry.load(Relaxed) {
            UNKNOWN => self.board.work_out_whether_seen(entry, self.from, to),
            answer => answer,
        })
    }
}

impl Board {
    #[inline]
    pub(crate) fn sees(&self, from: Position, to: Position) -> bool {
        let offset = self.hex(to) - self.hex(from);
        if offset.length() > CACHED_RANGE {
            return self.sees_uncached(from, to);
        }
        let entry = self.entry(from, offset);
        is_seen(match entry.load(Relaxed) {
            UNKNOWN => self.work_out_whether_seen(entry, from, to),
            answer => answer,
        })
    }

    #[inline]
    pub(crate) fn viewpoint(&self, from: Position) -> Viewpoint<'_> {
        let answers =
            self.sight_cache.answers(self.area(), self.index(from), || self.inherited(from));
        Viewpoint { board: self, from, hex: self.hex(from), answers }
    }

    #[inline]
    fn entry(&self, from: Position, offset: Hex) -> &AtomicU16 {
        &self.viewpoint(from).answers[nearby_slot(offset)]
    }

    /// What the board that this one was changed from knows of a hex's sight, where it still holds.
    #[cold]
    fn inherited(&self, from: Position) -> Box<Answers> {
        let mut answers = Box::new([const { AtomicU16::new(UNKNOWN) }; _]);
        if let Some((origin, changed)) = self.origin()
            && let Some(known) = origin.sight_cache.made(self.index(from))
        {
            answers
                .iter_mut()
                .zip(known)
                .for_each(|(answer, known)| *answer.get_mut() = known.load(Relaxed));
            for offset in changed.iter().map(|&hex| hex - self.hex(from)) {
                let shadow = self.colliders.crossings.shadow(offset, || {
                    let depends =
                        |&end: &Hex| self.line(end).is_none_or(|it| it.depends_on(offset));
                    Hex::ZERO.range(CACHED_RANGE as u32).filter(depends).map(slot).collect()
                });
                shadow.iter().for_each(|&slot| *answers[usize::from(slot)].get_mut() = UNKNOWN);
            }
        }
        answers
    }

    #[cold]
    fn work_out_whether_seen(&self, entry: &AtomicU16, from: Position, to: Position) -> u16 {
        // Sight goes both ways, so the other end may know.
        let back = usize::from(slot(self.hex(from) - self.hex(to)));
        let known = self.sight_cache.made(self.index(to)).map(|it| it[back].load(Relaxed));
        let sees = match known.filter(|&answer| answer != UNKNOWN) {
            Some(answer) => is_seen(answer),
            None => match self.origin_along(from, to) {
                Some(origin) => origin.sees(from, to),
                None => self.sees_uncached(from, to),
            },
        };
        let answer = if sees { SEEN } else { HIDDEN };
        entry.store(answer, Relaxed);
        answer
    }

    fn sees_uncached(&self, from: Position, to: Position) -> bool {
        let cast = || self.cast(from.min(to), from.max(to), EYE).is_none();
        self.plainly_sees(from, to).unwrap_or_else(cast)
    }

    /// The board that this one was changed from, if no change bears on this line.
    #[inline]
    fn origin_along(&self, from: Position, to: Position) -> Option<&Self> {
        let start = self.hex(from);
        let line = self.line(self.hex(to) - start)?;
        self.origin_unless(|changed| line.depends_on(changed - start))
    }

    /// The hexes that an area covers: those that its centre sees.
    pub(crate) fn area_round(
        &self,
        centre: Position,
        radius: u8,
    ) -> impl Iterator<Item = Position> {
        self.within(centre, radius.into())
            .filter(move |&at| self.has_hex(at) && self.sees(centre, at))
    }

    /// How the hex `to` is seen from the hex `from`. Always inlined, so that a caller who does not
    /// ask for the blocker does not pay for it.
    #[inline(always)]
    pub(crate) fn sight(&self, from: Position, to: Position) -> Sight {
        let origin = self.hex(from);
        let offset = self.hex(to) - origin;
        if offset.length() > CACHED_RANGE {
            return self.sight_uncached(from, to);
        }
        let entry = self.entry(from, offset);
        let answer = match entry.load(Relaxed) {
            answer if answer & 3 == UNKNOWN => self.work_out(entry, from, to),
            answer => answer,
        };
        let slot = i32::from(answer >> 2);
        let offset = Hex::new(slot % CACHED_SIDE - CACHED_RANGE, slot / CACHED_SIDE - CACHED_RANGE);
        let by = self.layout().position(origin + offset);
        match answer & 3 {
            CLEAR => Sight::Clear,
            COVER => Sight::Cover { by },
            _ => Sight::Blocked { by },
        }
    }

    #[cold]
    fn work_out(&self, entry: &AtomicU16, from: Position, to: Position) -> u16 {
        let start = self.hex(from);
        let pack = |tag, by| tag | slot(self.hex(by) - start) << 2;
        let sight = match self.origin_along(from, to) {
            Some(origin) => origin.sight(from, to),
            None => self.sight_uncached(from, to),
        };
        let answer = match sight {
            Sight::Clear => CLEAR,
            Sight::Cover { by } => pack(COVER, by),
            Sight::Blocked { by } => pack(BLOCKED, by),
        };
        entry.store(answer, Relaxed);
        answer
    }

    pub(crate) fn sight_uncached(&self, from: Position, to: Position) -> Sight {
        self.plain_sight(from, to).unwrap_or_else(|| self.cast_sight(from, to))
    }

    #[inline]
    fn gives_cover(&self, at: Position) -> bool {
        self.terrain(at).cover || self.haze(at) == Some(Haze::Smoke)
    }

    #[cold]
    fn cast_sight(&self, from: Position, to: Position) -> Sight {
        if let Some(hit) = self.blocker(from, to) {
            Sight::Blocked { by: hit.by }
        } else if self.gives_cover(to) {
            Sight::Cover { by: to }
        } else {
            let hit = self.cast(from, to, WAIST);
            hit.map_or(Sight::Clear, |hit| Sight::Cover { by: hit.by })
        }
    }

    /// What first stops the ray from eye to eye.
    pub(crate) fn blocker(&self, from: Position, to: Position) -> Option<Hit> {
        if from <= to {
            return self.cast(from, to, EYE);
        }
        // The cast in reading order decides, so that rounding cannot make sight one-way. The
        // second only finds the blocker nearest to the viewer.
        let Hit { by, along } = self.cast(to, from, EYE)?;
        let along = 1.0 - along;
        self.cast(from, to, EYE).or(Some(Hit { by, along }))
    }

    /// How every other hex in range that a walker could stand on is seen.
    #[inline]
    pub(crate) fn field_of_view(
        &self,
        from: Position,
        range: u32,
    ) -> impl Iterator<Item = (Position, Sight)> {
        self.within(from, range)
            .filter(move |&at| at != from && self.terrain(at).cost.is_some())
            .map(move |at| (at, self.sight(from, at)))
    }

    /// Whether something of this range carries from one hex to another.
    #[inline]
    pub(crate) fn is_in_range(&self, range: Range, from: Position, to: Position) -> bool {
        match range {
            // Whether there is sight is quicker to tell than what stops it.
            Range::Sight(_) => self.distance(from, to) <= range.hexes() && self.sees(from, to),
            _ => self.check_range(range, from, to).is_ok(),
        }
    }

    /// As [`Board::is_in_range`], with the reason if it does not.
    #[inline]
    pub(crate) fn check_range(
        &self,
        range: Range,
        from: Position,
        to: Position,
    ) -> Result<(), Refusal> {
        let distance = self.distance(from, to);
        if distance > range.hexes() {
            let range = range.hexes();
            return Err(Refusal::OutOfRange { distance, range });
        }
        match range {
            Range::Melee if self.height(from).abs_diff(self.height(to)) > 1 => {
                Err(Refusal::TooSteep)
            }
            Range::Sight(_) => match self.sight(from, to) {
                Sight::Blocked { by } => Err(Refusal::SightBlocked { by }),
                _ => Ok(()),
            },
            _ => Ok(()),
        }
    }
}
