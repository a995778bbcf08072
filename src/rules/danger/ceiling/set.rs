//! A set of enemies or of statuses, by their places in a short list.

use std::ops::{BitAnd, BitOr, Sub};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(super) struct Set(u64);

impl Set {
    pub(super) const ROOM: usize = u64::BITS as usize;
    pub(super) const EMPTY: Self = Self(0);
    pub(super) const ALL: Self = Self(u64::MAX);

    /// Empty for a place that there is no room for.
    pub(super) fn of(place: usize) -> Self {
        Self(1_u64.unbounded_shl(place as u32))
    }

    pub(super) fn insert(&mut self, place: usize) {
        *self = *self | Self::of(place);
    }

    pub(super) fn contains(self, place: usize) -> bool {
        self.meets(Self::of(place))
    }

    pub(super) fn meets(self, other: Self) -> bool {
        self & other != Self::EMPTY
    }

    pub(super) fn includes(self, other: Self) -> bool {
        other - self == Self::EMPTY
    }

    pub(super) fn iter(self) -> impl Iterator<Item = usize> {
        let rests = std::iter::successors(Some(self.0), |rest| Some(rest & rest.wrapping_sub(1)));
        rests.take_while(|&rest| rest != 0).map(|rest| rest.trailing_zeros() as usize)
    }

    pub(super) fn len(self) -> usize {
        self.0.count_ones() as usize
    }
}

impl BitOr for Set {
    type Output = Self;

    fn bitor(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }
}

impl BitAnd for Set {
    type Output = Self;

    fn bitand(self, other: Self) -> Self {
        Self(self.0 & other.0)
    }
}

impl Sub for Set {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        Self(self.0 & !other.0)
    }
}

impl FromIterator<usize> for Set {
    fn from_iter<T: IntoIterator<Item = usize>>(places: T) -> Self {
        places.into_iter().fold(Self::EMPTY, |set, place| set | Self::of(place))
    }
}
