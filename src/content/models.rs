//! Finds a kind's glTF model, and checks it without drawing it.

use std::sync::Arc;

use super::{Mods, built_in, model_file::ModelFile};
use crate::{files::unknown, locale::tr, rules::Kind};

impl Mods {
    /// A mod's model, and then the buffers and pictures that it refers to, by their paths in the mod.
    /// There are none for one of the game's own. Fails with the reason for a stand-in.
    pub(crate) fn model(&self, kind: &Kind) -> Result<Vec<(String, Vec<u8>)>, String> {
        Ok(self.model_file(kind)?.map(|model| model.files.clone()).unwrap_or_default())
    }

    /// `None` for one of the game's own.
    pub(super) fn model_file(&self, kind: &Kind) -> Result<Option<Arc<ModelFile>>, String> {
        let file = kind.model_file();
        let model = self.on().iter().rev().find_map(|it| it.model(&file)).transpose()?;
        let clips = match &model {
            Some(model) => model.clips.iter().map(String::as_str).collect(),
            None if built_in().kinds.entries().iter().any(|own| own.model_file() == file) => {
                vec!["idle", "run", "attack", "shoot", "hit", "death", "cheer"]
            }
            None => return Err(tr!("mod-model-missing", file)),
        };
        let found = kind.look.clips.among(&clips);
        found.map_err(|missing| unknown("clip", missing, clips.iter().copied()))?;
        Ok(model)
    }
}
