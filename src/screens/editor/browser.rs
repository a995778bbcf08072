//! The file browser, for opening and for saving.

use std::{
    path::{Path, PathBuf},
    sync::LazyLock,
};

use bevy::prelude::*;

use super::action::{Destination, EditorField, FileAction};
use crate::{
    files::{file_stem_for, has_extension, with_suffix},
    input::UiAction,
    level::{
        Level, built_in_names,
        editing::{LevelFiles, Origin},
    },
    locale::{tr, translated},
    ui::{theme::*, *},
};

/// The most entries of a folder that are listed. Any other can still be typed.
const LISTED: usize = 200;

/// What opens each built-in level, and what it is called.
static BUILT_IN: LazyLock<Vec<(&str, String)>> = LazyLock::new(|| {
    let named = |id| Some((id, Level::named(id, &Default::default()).ok()?.name().into()));
    built_in_names().filter_map(named).collect()
});

#[derive(Clone, Debug, PartialEq)]
pub(super) struct Browser {
    /// When saving, where to go afterwards.
    pub(super) saving: Option<Option<Destination>>,
    pub(super) typed: String,
    folder: PathBuf,
    entries: Result<Vec<(PathBuf, bool)>, String>,
    own_folder: PathBuf,
    recent: Vec<PathBuf>,
}

fn home_folder() -> Option<PathBuf> {
    std::env::home_dir()
}

fn name_of(path: &Path) -> String {
    path.file_name().unwrap_or(path.as_os_str()).to_string_lossy().into()
}

impl Browser {
    pub(super) fn for_opening(level_files: &LevelFiles) -> Self {
        Self::at(level_files.last_folder(), level_files)
    }

    fn at(folder: PathBuf, level_files: &LevelFiles) -> Self {
        let own_folder = level_files.0.levels();
        let mut browser = Self {
            saving: None,
            typed: String::new(),
            folder: default(),
            entries: Ok(Vec::new()),
            own_folder,
            recent: level_files.recent(),
        };
        browser.go_to(folder);
        browser
    }

    pub(super) fn for_saving(
        level_files: &LevelFiles,
        origin: Option<&Origin>,
        name: &str,
        then: Option<Destination>,
    ) -> Self {
        let mut browser = Self {
            saving: Some(then),
            typed: file_stem_for(name) + ".ron",
            ..Self::at(level_files.0.levels(), level_files)
        };
        if let Some(Origin { path, .. }) = origin {
            browser.typed = name_of(path);
            path.parent().into_iter().for_each(|folder| browser.go_to(folder.into()));
        }
        browser
    }

    fn go_to(&mut self, folder: PathBuf) {
        self.entries = match LevelFiles::browse(&folder) {
            // The user's own folder is made by the first save.
            Err(error) if error.kind() == std::io::ErrorKind::NotFound => Ok(Vec::new()),
            entries => {
                entries.map_err(|error| tr!("browser-unreadable", reason = error.to_string()))
            }
        };
        self.folder = folder;
    }

    /// Enters a folder, opens a file, or takes a file's name for saving.
    pub(super) fn pick(&mut self, path: PathBuf) -> Option<FileAction> {
        if path.is_dir() || path == self.own_folder {
            self.go_to(path);
        } else if self.saving.is_some() {
            self.typed = name_of(&path);
        } else {
            return Some(FileAction::Depart(Destination::Open(path)));
        }
        None
    }

    /// The file that was typed. A folder is entered instead.
    pub(super) fn chosen(&mut self) -> Option<PathBuf> {
        let typed = self.typed.trim().trim_matches('"');
        let in_home =
            typed.strip_prefix("~/").zip(home_folder()).map(|(rest, home)| home.join(rest));
        let path = in_home.unwrap_or_else(|| self.folder.join(typed));
        if typed.is_empty() || path.is_dir() {
            self.typed.clear();
            self.go_to(path);
            return None;
        }
        // Only files that end so are listed as levels.
        let is_whole = has_extension(&path, "ron")
            || if LevelFiles::is_converted(&path) { self.saving.is_none() } else { path.is_file() };
        Some(if !is_whole { with_suffix(&path, ".ron") } else { path })
    }

    pub(super) fn describe(&self) -> Element {
        let entry = |symbol, label: String, action: FileAction| {
            row(GAP, [icon(symbol, 14.0).colour(MUTED), small(label).colour(TEXT).grow()])
                .padded(GAP, 3.0)
                .button(action)
                .edge(1.0, Color::NONE)
        };
        let folder =
            |label: String, path: PathBuf| entry("folder", label, FileAction::Browse(path));
        let mut places =
            vec![small(tr!("browser-places")), folder(tr!("levels-own"), self.own_folder.clone())];
        places.extend(home_folder().map(|home| folder(tr!("browser-home"), home)));
        places.extend(
            std::env::current_dir().ok().map(|here| folder(tr!("browser-working-folder"), here)),
        );
        if self.saving.is_none() {
            let open =
                |label, path| entry("file", label, FileAction::Depart(Destination::Open(path)));
            places.extend((!self.recent.is_empty()).then(|| small(tr!("browser-recent"))));
            places.extend(
                self.recent.iter().map(|path| {
                    open(name_of(path), path.clone()).tip([path.display().to_string()])
                }),
            );
            places.push(small(tr!("browser-built-in")));
            places.extend(BUILT_IN.iter().map(|(id, name)| open(translated(name), id.into())));
        }
        let mut files: Vec<_> = self
            .folder
            .parent()
            .map(|parent| folder("..".into(), parent.into()))
            .into_iter()
            .collect();
        match &self.entries {
            Err(reason) => files.push(small(reason).colour(BAD)),
            Ok(entries) if entries.is_empty() => files.push(small(tr!("browser-empty"))),
            Ok(entries) => {
                let listed = |(path, is_folder): &(PathBuf, bool)| {
                    entry(
                        if *is_folder { "folder" } else { "file" },
                        name_of(path),
                        FileAction::Browse(path.clone()),
                    )
                };
                files.extend(entries.iter().take(LISTED).map(listed));
                files.extend(
                    (entries.len() > LISTED)
                        .then(|| small(tr!("browser-unlisted", count = entries.len() - LISTED))),
                );
            }
        }
        let files = column(2.0, files).scrolling().grow().fill(WELL).padded(TIGHT, TIGHT);
        let lists = row(12.0, [column(2.0, places).scrolling().width(190.0), files])
            .aligned(AlignItems::Stretch)
            .style(|node| node.height = px(320));
        let path =
            titled(tr!("browser-path"), text_field(EditorField::Path, &self.typed, 1).focused());
        let (title, verb) = if self.saving.is_some() {
            (tr!("browser-save"), tr!("button-save"))
        } else {
            (tr!("browser-open"), tr!("editor-open"))
        };
        dialog(
            title,
            720.0,
            [small(self.folder.display().to_string()), lists, path],
            [
                button(tr!("button-cancel"), UiAction::Back),
                button(verb, FileAction::Submit).primary(),
            ],
        )
        .on_submit(FileAction::Submit)
    }
}
