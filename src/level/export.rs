//! Packs a level together with the mods that it needs, to send to a friend.

use std::{
    collections::BTreeSet,
    io::{Cursor, Write},
    path::Path,
};

use zip::{ZipArchive, ZipWriter, write::SimpleFileOptions};

use super::{Level, unpack::level_entry};
use crate::{
    content::{Mod, Mods},
    files::{Kept, file_stem_for, unwritable, write_atomically},
    rules::Id,
};

impl Level {
    /// Writes a zip file of one folder, with `NAME.ron` and beside it `mods`, where a level looks first.
    pub(crate) fn export(&self, path: &Path) -> Result<Option<Kept>, String> {
        let stem = file_stem_for(self.name());
        export(
            path,
            &stem,
            vec![(format!("{stem}.ron"), self.naming_all_mods().to_ron())],
            &self.mods,
        )
    }
}

/// Writes a zip file of the folder `stem`, with some texts and the mods.
pub(crate) fn export(
    path: &Path,
    stem: &str,
    texts: Vec<(String, String)>,
    mods: &Mods,
) -> Result<Option<Kept>, String> {
    let mut files: Vec<_> =
        texts.into_iter().map(|(name, text)| (name, text.into_bytes())).collect();
    // All of them, since one may change only a modifier or a model, or be what another builds on.
    for (packed, folder) in mods.on().iter().zip(folder_names(mods.on())) {
        for file in packed.files().into_iter().filter(|file| !is_named_zip(file)) {
            if let Some(bytes) = packed.read(&file).transpose()?.filter(|it| !is_export(it)) {
                files.push((format!("mods/{folder}/{file}"), bytes));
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

/// A name for each mod's folder, none of them alike even where letter case is ignored.
fn folder_names(mods: &[Mod]) -> Vec<String> {
    // A mod with no id of its own goes by its folder's name, so that must not change.
    let is_fixed = |it: &Mod| Id::new(&it.folder_name()) == it.id;
    let mut taken: BTreeSet<_> =
        mods.iter().filter(|it| is_fixed(it)).map(|it| it.id.clone()).collect();
    let name = |it: &Mod| {
        if is_fixed(it) {
            return it.folder_name();
        }
        // A hidden folder would not be searched.
        let usual = file_stem_for(&it.folder_name());
        let mut names =
            [usual.clone()].into_iter().chain((2..).map(|number| format!("{usual}-{number}")));
        names.find(|name| taken.insert(Id::new(name))).unwrap_or(usual)
    };
    mods.iter().map(name).collect()
}

/// The game reads no zip file in a mod, nor a copy of one such as `a.zip.bak`.
fn is_named_zip(file: &str) -> bool {
    let name = file.rsplit('/').next().unwrap_or(file).to_lowercase();
    name.ends_with(".zip") || name.ends_with(".zip.bak")
}

/// An earlier export, whatever it was named.
fn is_export(bytes: &[u8]) -> bool {
    bytes.starts_with(b"PK")
        && ZipArchive::new(Cursor::new(bytes))
            .is_ok_and(|it| level_entry(it.file_names()).is_some())
}
