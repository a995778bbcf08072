//! What is amiss in the mods that are in force, without stopping play.

use super::{
    Mod, Mods, RulesFile,
    folder::{FOLDERS, known_files},
    media::{check_sound, is_picture},
};
use crate::{
    files::{Warning, unknown},
    locale::tr,
};

impl Mods {
    pub(crate) fn warnings(&self) -> Vec<Warning> {
        let unused = self.on().iter().flat_map(|owner| {
            owner.files().into_iter().filter_map(|file| {
                Some(Warning::new(&owner.shown(&file), &why_unused(owner, &file)?))
            })
        });
        let stand_ins = self.rules.kinds.entries().iter().filter_map(|kind| {
            let (reason, file) = (self.model_file(kind).err()?, RulesFile::Kinds.file());
            let file =
                self.origin(RulesFile::Kinds, &kind.id).map_or(file.clone(), |it| it.shown(&file));
            Some(Warning::new(&file, &tr!("mod-stand-in", kind = kind.id.as_str(), reason)))
        });
        let guesses = self.on().iter().flat_map(|owner| {
            known_files()
                .into_iter()
                .filter_map(|file| owner.source(&file)?.ok()?.encoding_warning())
        });
        let locales = self.on().iter().flat_map(|owner| owner.read_locales(&self.rules).1);
        unused.chain(guesses).chain(stand_ins).chain(locales).collect()
    }
}

/// Why the game will pass over a file, though its author surely meant it to be used.
fn why_unused(owner: &Mod, file: &str) -> Option<String> {
    let Some((folder, _)) = file.split_once('/') else {
        let known = known_files();
        let is_stray = file.to_lowercase().contains(".ron") && !known.iter().any(|it| it == file);
        return is_stray.then(|| unknown("rules file", file, known.iter().map(String::as_str)));
    };
    match *FOLDERS.iter().find(|it| it.eq_ignore_ascii_case(folder))? {
        meant if meant != folder => Some(tr!("mod-folder-case", folder = meant)),
        "sounds" => owner.check_media(file, check_sound)?.err(),
        "portraits" | "icons" if file.ends_with(".png") => {
            let check = |bytes: &[u8]| {
                is_picture(bytes, file).then_some(()).ok_or_else(|| tr!("mod-picture-unreadable"))
            };
            owner.check_media(file, check)?.err()
        }
        _ => None,
    }
}
