//! A mod: a folder of data, out of which no path leads.

use std::{
    fs,
    path::{Path, PathBuf},
    sync::Arc,
};

use serde::Deserialize;

use super::{RulesFile, file_cache::FileCache, model_file::ModelFile, paths::check_relative};
use crate::{
    files::{Document, LoadError, Place, Source, has_extension, printable, visible_entries},
    locale::tr,
    rules::Id,
};

const MANIFEST: &str = "mod.ron";
const VERSION: u32 = 1;
pub(super) const FOLDERS: [&str; 6] =
    ["levels", "locales", "models", "portraits", "icons", "sounds"];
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
    models: FileCache<Option<Result<Arc<ModelFile>, String>>>,
    /// Whether each sound and picture can be loaded.
    media: FileCache<Option<Result<(), String>>>,
}

#[derive(Default, Deserialize)]
struct Manifest {
    version: u32,
    /// Without one, the folder's name.
    id: Option<Id>,
    #[serde(default)]
    description: String,
}

pub(super) fn known_files() -> Vec<String> {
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
            LoadError::about(&name, tr!("mod-unreadable", cause = error.to_string()))
        })?;
        if !known_files()
            .iter()
            .map(String::as_str)
            .chain(FOLDERS)
            .any(|file| root.join(file).exists())
        {
            return Err(LoadError::about(&name, tr!("mod-not-a-mod")));
        }
        let id = Id::new(&root.file_name().unwrap_or_default().to_string_lossy());
        let (description, models, media) = Default::default();
        let found = Self { id, description, root, folder: folder.into(), models, media };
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

    pub(crate) fn folder_name(&self) -> String {
        self.root.file_name().unwrap_or_default().to_string_lossy().into()
    }

    /// How messages name one of its files.
    pub(super) fn shown(&self, relative: &str) -> String {
        self.folder.join(relative).display().to_string()
    }

    /// Where one of its files really is, if it has it.
    fn locate(&self, relative: &str) -> Option<Result<PathBuf, String>> {
        check_relative(relative).ok()?;
        let path = self.root.join(relative);
        path.symlink_metadata().ok()?;
        Some(match path.canonicalize() {
            Err(cause) => Err(tr!("mod-file-unreadable", cause = cause.to_string())),
            Ok(path) if !path.starts_with(&self.root) => Err(tr!("mod-link-leads-out")),
            Ok(path) if !path.is_file() => Err(tr!("mod-not-a-file")),
            Ok(path) => Ok(path),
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
        let named = |reason: String| tr!("mod-file-fault", file = self.shown(relative), reason);
        Some(self.bytes(relative)?.map_err(named))
    }

    fn bytes(&self, relative: &str) -> Option<Result<Vec<u8>, String>> {
        Some(self.locate(relative)?.and_then(|path| {
            match path.metadata().is_ok_and(|it| it.len() > ASSET_LIMIT_MIB << 20) {
                true => Err(tr!("mod-file-too-large", limit = ASSET_LIMIT_MIB)),
                false => {
                    fs::read(path).map_err(|it| tr!("mod-file-unreadable", cause = it.to_string()))
                }
            }
        }))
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

    /// Its model at a path, if it has one.
    pub(super) fn model(&self, file: &str) -> Option<Result<Arc<ModelFile>, String>> {
        self.models.get(&self.root, file, |needed| {
            let read = |other: &str| {
                needed.push(other.into());
                self.read(other)
            };
            let parse = |bytes| ModelFile::parse(&self.shown(file), file, bytes, read);
            Some(self.read(file)?.and_then(parse).map(Arc::new))
        })
    }

    /// What `check` says of a sound or a picture, if the mod has it.
    pub(super) fn check_media(
        &self,
        file: &str,
        check: impl FnOnce(&[u8]) -> Result<(), String>,
    ) -> Option<Result<(), String>> {
        self.media
            .get(&self.root, file, |_| Some(self.bytes(file)?.and_then(|bytes| check(&bytes))))
    }
}
