//! Every unit's profile, with the draws of reinforcements kept apart until they arrive.

use std::{collections::BTreeMap, sync::Arc};

use crate::rules::{Profile, UnitId};

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Roster {
    /// Indexed by [`UnitId`], with a stand-in for each secret.
    known: Arc<[Profile]>,
    secrets: Option<Arc<BTreeMap<UnitId, Profile>>>,
}

impl Roster {
    pub(crate) fn new(known: Vec<Profile>, secrets: BTreeMap<UnitId, Profile>) -> Self {
        Self { known: known.into(), secrets: (!secrets.is_empty()).then(|| secrets.into()) }
    }

    #[inline]
    pub(super) fn known(&self) -> &[Profile] {
        &self.known
    }

    fn secret(&self, unit: UnitId) -> Option<&Profile> {
        self.secrets.as_ref()?.get(&unit)
    }

    pub(super) fn drawn(&self, unit: UnitId) -> &Profile {
        self.secret(unit).unwrap_or(&self.known[unit.index()])
    }

    pub(in crate::rules) fn reveal(&mut self, unit: UnitId) {
        if let Some(profile) = self.secret(unit).cloned() {
            self.learn(unit, profile);
        }
    }

    pub(in crate::rules) fn learn(&mut self, unit: UnitId, profile: Profile) {
        *self.profile_mut(unit) = profile;
    }

    pub(in crate::rules) fn profile_mut(&mut self, unit: UnitId) -> &mut Profile {
        &mut Arc::make_mut(&mut self.known)[unit.index()]
    }

    pub(super) fn forget_secrets(&mut self) {
        self.secrets = None;
    }
}
