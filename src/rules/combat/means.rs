//! What an attack is made with.

use serde::{Deserialize, Serialize};

use crate::rules::{Ability, Key, Weapon};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum Means {
    Weapon(Key<Weapon>),
    /// A weapon, in answer to a move. With a ranged one this is overwatch.
    Reaction(Key<Weapon>),
    Ability(Key<Ability>),
}
