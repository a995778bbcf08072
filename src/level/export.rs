//! Packs a level together with the mods that it needs, to send to a friend.

use std::{
    io::{Cursor, Write},
    path::Path,
};

use zip::{ZipWriter, write::SimpleFileOptions};

use super::Level;
use crate::files::{Kept, file_stem_for, unwritable, write_atomically};

impl Level {
    /// Writes a zip file of one folder, with `NAME.ron` and beside it `mods`, where a level looks first.
    pub(crate) fn export(&self, path: &Path) -> Result<Option<Kept>, String> {
        let stem = file_stem_for(self.name());
        let mut files = vec![(format!("{stem}.ron"), self.naming_all_mods().to_ron().into_bytes())];
        // All of them, since one may change only a modifier or a model, or be what another builds on.
        for packed in self.mods.on() {
            // A mod with no id of its own goes by its folder's name, so that must not change.
            let folder = packed.root.file_name().unwrap_or_default().to_string_lossy();
            for file in packed.files() {
                if let Some(bytes) = packed.read(&file) {
                    files.push((format!("mods/{folder}/{file}"), bytes?));
                }
            }
        }
        let write = || -> Result<_, Box<dyn std::error::Error>> {
            let mut archive = ZipWriter::new(Cursor::new(Vec::new()));
            for (name, bytes) in files {
                archive.start_file(format!("{stem}/{name}"), SimpleFileOptions::default())?;
                archive.write_all(&bytes)?;
            }
            Ok(write_atomically(path, archive.finish()?.get_ref())?)
        };
        write().map_err(|error| unwritable(path, error))
    }
}
