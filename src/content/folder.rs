//! A mod: a folder of data, out of which no path leads.

use std::{
    fs,
    path::{Path, PathBuf},
};

use serde::Deserialize;

use super::{RulesFile, paths::check_relative};
use crate::{
    files::{
        Document, LoadError, Place, Source, has_extension, printable, unknown, visible_entries,
    },
    rules::Id,
};

const MANIFEST: &str = "mod.ron";
const VERSION: u32 = 1;
const FOLDERS: [&str; 5] = ["levels", "models", "portraits", "icons", "sounds"];
const ASSET_LIMIT_MIB: u64 = 64;
/// Links can make a folder hold itself.
const DEPTH_LIMIT: usize = 6;

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Mod {
    pub(crate) id: Id,
    pub(crate) description: String,
    /// With every link resolved.
    pub(crate) root: PathBuf,
    /// As it was given, for messages.
    folder: PathBuf,
}

#[derive(Default, Deserialize)]
struct Manifest {
    version: u32,
    /// Without one, the folder's name.
    id: Option<Id>,
    #[serde(default)]
    description: String,
}

fn known_files() -> Vec<String> {
    RulesFile::ALL.map(RulesFile::file).into_iter().chain([MANIFEST.into()]).collect()
}

impl Mod {
    /// Whether a file is one that only a mod's folder holds.
    pub(crate) fn is_part(path: &Path) -> bool {
        known_files()
            .iter()
            .any(|known| path.file_name().is_some_and(|name| name == known.as_str()))
    }

    pub(crate) fn open(folder: &Path) -> Result<Self, LoadError> {
        let name = folder.display().to_string();
        let root = folder.canonicalize().map_err(|error| {
            LoadError::about(&name, format!("this mod cannot be read: {error}"))
        })?;
        if !known_files()
            .iter()
            .map(String::as_str)
            .chain(FOLDERS)
            .any(|file| root.join(file).exists())
        {
            let reason = "is not a mod, which is a folder with mod.ron, a rules file such as kinds.ron, or a folder of levels, models or sounds";
            return Err(LoadError::about(&name, reason));
        }
        let id = Id::new(&root.file_name().unwrap_or_default().to_string_lossy());
        let found = Self { id, description: String::new(), root, folder: folder.into() };
        let check = |it: &Manifest| {
            Vec::from_iter(Place::of("version").check_range(
                "`version`",
                it.version,
                &(1..=VERSION),
            ))
        };
        let manifest = found.source(MANIFEST).map(|source| Document::read(source?, VERSION, check));
        let Manifest { id, description, .. } = manifest.transpose()?.unwrap_or_default();
        let id = id.filter(|id| !id.as_str().is_empty()).unwrap_or(found.id.clone());
        Ok(Self {
            id: Id::new(&printable(id.as_str())),
            description: printable(&description),
            ..found
        })
    }

    /// The text of a `mod.ron` to start from.
    pub(crate) fn blank_manifest(folder: &Path) -> (&'static str, String) {
        let id = crate::files::inline(&folder.file_name().unwrap_or_default().to_string_lossy());
        (
            MANIFEST,
            format!("Mod(\n    version: {VERSION},\n    id: {id},\n    description: \"\",\n)\n"),
        )
    }

    /// How messages name one of its files.
    pub(super) fn shown(&self, relative: &str) -> String {
        self.folder.join(relative).display().to_string()
    }

    /// Where one of its files really is, if it has it.
    fn locate(&self, relative: &str) -> Option<Result<PathBuf, String>> {
        check_relative(relative).ok()?;
        let path = self.root.join(relative).canonicalize().ok().filter(|path| path.is_file())?;
        Some(if path.starts_with(&self.root) {
            Ok(path)
        } else {
            Err("is a link that leads out of the mod's folder".into())
        })
    }

    pub(crate) fn source(&self, relative: &str) -> Option<Result<Source, LoadError>> {
        let name = self.shown(relative);
        let path = self.locate(relative)?.map_err(|reason| LoadError::about(&name, reason));
        Some(path.and_then(|path| Source::read(&path)).map(|mut source| {
            source.name = name;
            source
        }))
    }

    pub(crate) fn read(&self, relative: &str) -> Option<Result<Vec<u8>, String>> {
        let read = |path: PathBuf| match path
            .metadata()
            .is_ok_and(|it| it.len() > ASSET_LIMIT_MIB << 20)
        {
            true => Err(format!("is over the limit of {ASSET_LIMIT_MIB} MiB")),
            false => fs::read(path).map_err(|error| format!("cannot be read: {error}")),
        };
        Some(
            self.locate(relative)?
                .and_then(read)
                .map_err(|reason| format!("{} {reason}", self.shown(relative))),
        )
    }

    /// The relative paths of its files, hidden ones left out.
    pub(crate) fn files(&self) -> Vec<String> {
        let (mut files, mut open) = (Vec::new(), vec![String::new()]);
        while let Some(prefix) = open.pop() {
            for path in visible_entries(&self.root.join(&prefix)).unwrap_or_default() {
                let relative =
                    format!("{prefix}{}", path.file_name().unwrap_or_default().to_string_lossy());
                if !path.is_dir() {
                    files.push(relative);
                } else if !path.is_symlink() && prefix.matches('/').count() < DEPTH_LIMIT {
                    open.push(relative + "/");
                }
            }
        }
        files
    }

    /// The stem and the relative path of each of its levels.
    pub(crate) fn levels(&self) -> Vec<(String, String)> {
        let level = |path: PathBuf| {
            Some((
                path.file_stem()?.to_str()?.into(),
                format!("levels/{}", path.file_name()?.to_str()?),
            ))
        };
        let paths = visible_entries(&self.root.join("levels")).unwrap_or_default().into_iter();
        paths.filter(|path| has_extension(path, "ron")).filter_map(level).collect()
    }

    /// Files that the game will pass over, though their author surely meant them to be used.
    pub(super) fn warnings(&self) -> Vec<String> {
        let known = known_files();
        let complaint = |file: &String| {
            if let Some((folder, _)) = file.split_once('/')
                && let Some(meant) =
                    FOLDERS.iter().find(|it| **it != folder && it.eq_ignore_ascii_case(folder))
            {
                return Some(format!("its folder must be called `{meant}`, in lower case"));
            }
            if !file.contains('/') && file.to_lowercase().contains(".ron") && !known.contains(file)
            {
                return Some(unknown("rules file", file, known.iter().map(String::as_str)));
            }
            let is_sound =
                |bytes: Vec<u8>| bytes.starts_with(b"OggS") || bytes.starts_with(b"RIFF");
            (file.starts_with("sounds/") && !self.read(file)?.is_ok_and(is_sound))
                .then(|| "this is not an Ogg Vorbis or WAV sound that can be read".into())
        };
        let warning =
            |file: String| Some(format!("{}: warning: {}", self.shown(&file), complaint(&file)?));
        let guesses = known.iter().filter_map(|file| self.source(file)?.ok()?.encoding_warning());
        self.files().into_iter().filter_map(warning).chain(guesses).collect()
    }
}
