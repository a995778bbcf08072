//! The dice of a run. Each draw has its own, so that no choice or reload can shift another.

use crate::rules::Dice;

#[derive(Clone, Copy)]
pub(super) enum Purpose {
    Battle,
    Perks,
    Recruit,
    Offers,
}

/// `numbers` tell apart the draws of one purpose.
pub(super) fn dice(seed: u64, purpose: Purpose, numbers: [usize; 2]) -> Dice {
    let parts = [purpose as usize, numbers[0], numbers[1]];
    Dice::new(parts.into_iter().fold(seed, |seed, part| Dice::new(seed).bits() ^ part as u64))
}

/// Takes one out of a list, unless that is empty.
pub(super) fn take<T>(dice: &mut Dice, items: &mut Vec<T>) -> Option<T> {
    (!items.is_empty()).then(|| items.remove(dice.below(items.len())))
}

pub(super) fn shuffled<T>(dice: &mut Dice, items: impl IntoIterator<Item = T>) -> Vec<T> {
    let mut items = Vec::from_iter(items);
    std::iter::from_fn(|| take(dice, &mut items)).collect()
}
