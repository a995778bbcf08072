//! The user's folder of runs, each in a file of its own. Finished ones stay, as a record.

use std::{
    cmp::Reverse,
    path::{Path, PathBuf},
};

use jiff::Timestamp;

use super::Run;
use crate::{
    content::Mods,
    files::{Home, LoadError, Source, has_extension, visible_entries},
};

#[derive(Clone, Debug)]
pub(crate) struct Runs(PathBuf);

#[derive(Debug)]
pub(crate) struct RunSummary {
    pub(crate) path: PathBuf,
    /// With the time that it was last played at.
    pub(crate) run: Result<(Run, Timestamp), LoadError>,
}

impl Runs {
    pub(crate) fn of(home: &Home) -> Self {
        Self(home.runs())
    }

    /// Where a run goes on saving itself: in the file that it came from, if that is one of these,
    /// and otherwise in a new one. So a copy never replaces the run that it was made of.
    pub(crate) fn file_for(&self, origin: Option<&Path>) -> PathBuf {
        let origin = origin.and_then(|path| std::path::absolute(path).ok());
        let fresh =
            || self.0.join(format!("run-{}.ron", crate::record::BattleId::fresh().as_str()));
        origin.filter(|path| path.parent() == Some(&self.0)).unwrap_or_else(fresh)
    }

    /// The one that was written last comes first. Each is read only when it is asked for.
    pub(crate) fn list(&self) -> impl Iterator<Item = RunSummary> + use<> {
        let mut paths = visible_entries(&self.0).unwrap_or_default();
        paths.retain(|path| has_extension(path, "ron") && path.is_file());
        paths.sort_by_cached_key(|path| Reverse(path.metadata().and_then(|it| it.modified()).ok()));
        paths.into_iter().map(|path| {
            let run = Source::read(&path).and_then(|source| Run::read(source, &Mods::default()));
            RunSummary { path, run }
        })
    }
}
