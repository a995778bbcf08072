//! Who sees whom and who has cover, with a cache of the answers.

use std::sync::{
    OnceLock,
    atomic::{AtomicU16, Ordering::Relaxed},
};

use hexx::Hex;

use super::{Board, EYE, Hit, Position, WAIST};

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

/// Pairs up to this far apart are cached.
const CACHED_RANGE: i32 = 8;
const SIDE: i32 = 2 * CACHED_RANGE + 1;

type Answers = Box<[AtomicU16]>;

/// For each hex, a table of what it sees nearby, made on first use. A hit takes no lock, and two
/// threads that race on a miss store the same answer.
#[derive(Default)]
pub(crate) struct SightCache(OnceLock<Box<[OnceLock<Answers>]>>);

impl Clone for SightCache {
    /// Empty, since a board is only copied to be edited.
    fn clone(&self) -> Self {
        Self::default()
    }
}

impl std::fmt::Debug for SightCache {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.write_str("SightCache")
    }
}

// An answer is one of these tags in its two low bits, under the blocker's slot.
const UNKNOWN: u16 = 0;
const CLEAR: u16 = 1;
const COVER: u16 = 2;
const BLOCKED: u16 = 3;

#[inline]
fn slot(offset: Hex) -> u16 {
    ((offset.y + CACHED_RANGE) * SIDE + offset.x + CACHED_RANGE) as u16
}

impl Board {
    /// How the hex `to` is seen from the hex `from`.
    #[inline]
    pub(crate) fn sight(&self, from: Position, to: Position) -> Sight {
        self.sight_among(self.answers(from), from, to)
    }

    #[inline]
    pub(crate) fn sees(&self, from: Position, to: Position) -> bool {
        !matches!(self.sight(from, to), Sight::Blocked { .. })
    }

    #[inline]
    fn answers(&self, from: Position) -> &Answers {
        let tables = (self.sight_cache.0)
            .get_or_init(|| (0..self.area()).map(|_| OnceLock::new()).collect());
        tables[self.index(from)]
            .get_or_init(|| (0..SIDE * SIDE).map(|_| AtomicU16::new(UNKNOWN)).collect())
    }

    /// Always inlined, so that a caller who does not ask for the blocker does not pay for it.
    #[inline(always)]
    fn sight_among(&self, answers: &Answers, from: Position, to: Position) -> Sight {
        let origin = self.hex(from);
        let offset = self.hex(to) - origin;
        if offset.length() > CACHED_RANGE {
            return self.sight_uncached(from, to);
        }
        let entry = &answers[usize::from(slot(offset))];
        let answer = match entry.load(Relaxed) {
            UNKNOWN => self.work_out(entry, from, to),
            answer => answer,
        };
        let slot = i32::from(answer >> 2);
        let offset = Hex::new(slot % SIDE - CACHED_RANGE, slot / SIDE - CACHED_RANGE);
        let by = self.layout().position(origin + offset);
        match answer & 3 {
            CLEAR => Sight::Clear,
            COVER => Sight::Cover { by },
            _ => Sight::Blocked { by },
        }
    }

    #[cold]
    fn work_out(&self, entry: &AtomicU16, from: Position, to: Position) -> u16 {
        let pack = |tag, by| tag | slot(self.hex(by) - self.hex(from)) << 2;
        let answer = match self.sight_uncached(from, to) {
            Sight::Clear => CLEAR,
            Sight::Cover { by } => pack(COVER, by),
            Sight::Blocked { by } => pack(BLOCKED, by),
        };
        entry.store(answer, Relaxed);
        answer
    }

    pub(crate) fn sight_uncached(&self, from: Position, to: Position) -> Sight {
        if let Some(hit) = self.blocker(from, to) {
            Sight::Blocked { by: hit.by }
        } else if self.terrain(to).cover {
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
        let answers = self.answers(from);
        self.within(from, range)
            .filter(move |&at| at != from && self.terrain(at).cost.is_some())
            .map(move |at| (at, self.sight_among(answers, from, at)))
    }
}
