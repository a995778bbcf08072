//! A battle that a squad may march to.

use std::sync::{Arc, OnceLock};

use super::{Reward, expedition::Recipe};
use crate::{content::Mods, level::Level, rules::Id};

#[derive(Clone, Debug)]
pub(crate) struct Offer {
    /// What the run's path calls it.
    pub(crate) id: Id,
    pub(crate) name: String,
    pub(crate) blurb: String,
    pub(crate) places: usize,
    pub(crate) rewards: Vec<Reward>,
    /// For meeting all of its side goals.
    pub(crate) side_rewards: Vec<Reward>,
    pub(super) field: Field,
}

#[derive(Clone, Debug)]
pub(super) enum Field {
    Written(Box<Level>),
    /// It takes some battles to vet, so it is made when it is first needed, once for all copies.
    Generated(Recipe, Mods, Arc<OnceLock<Result<Level, String>>>),
}

impl Offer {
    /// With the stand-ins in it. It fails only where mods leave the generator nothing to work with.
    pub(crate) fn level(&self) -> Result<&Level, String> {
        match &self.field {
            Field::Written(level) => Ok(level),
            Field::Generated(recipe, mods, made) => {
                made.get_or_init(|| recipe.vetted(mods)).as_ref().map_err(String::clone)
            }
        }
    }

    /// Whether [`Offer::level`] would return at once.
    pub(crate) fn is_ready(&self) -> bool {
        !matches!(&self.field, Field::Generated(.., made) if made.get().is_none())
    }

    pub(crate) fn recipe(&self) -> Option<&Recipe> {
        match &self.field {
            Field::Written(_) => None,
            Field::Generated(recipe, ..) => Some(recipe),
        }
    }
}
