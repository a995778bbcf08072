//! Where the user's own files are kept.

use std::path::PathBuf;

use directories::ProjectDirs;

#[derive(Clone, Debug)]
pub(crate) struct Home {
    data: PathBuf,
    settings: PathBuf,
}

impl Home {
    /// `SIGHTLINE_HOME` if it is set, or else the platform's own folders.
    pub(crate) fn find() -> Self {
        match (
            std::env::var_os("SIGHTLINE_HOME").filter(|it| !it.is_empty()),
            ProjectDirs::from("", "", "Sightline"),
        ) {
            (Some(folder), _) => Self::at(folder.into()),
            (None, Some(folders)) => {
                Self { data: folders.data_dir().into(), settings: folders.config_dir().into() }
            }
            (None, None) => Self::at("sightline".into()),
        }
    }

    pub(crate) fn at(folder: PathBuf) -> Self {
        let folder = std::path::absolute(&folder).unwrap_or(folder);
        Self { data: folder.clone(), settings: folder }
    }

    pub(crate) fn levels(&self) -> PathBuf {
        self.data.join("levels")
    }

    pub(crate) fn saves(&self) -> PathBuf {
        self.data.join("saves")
    }

    pub(crate) fn runs(&self) -> PathBuf {
        self.data.join("runs")
    }

    pub(crate) fn campaigns(&self) -> PathBuf {
        self.data.join("campaigns")
    }

    pub(crate) fn mods(&self) -> PathBuf {
        self.data.join("mods")
    }

    pub(crate) fn progress(&self) -> PathBuf {
        self.data.join("progress.ron")
    }

    pub(crate) fn chosen_mods(&self) -> PathBuf {
        self.settings.join("mods.ron")
    }

    pub(crate) fn recovery(&self) -> PathBuf {
        self.data.join("recovery")
    }

    pub(crate) fn recent_files(&self) -> PathBuf {
        self.data.join("recent.txt")
    }

    /// Holds the path of the folder that the editor last opened a file from.
    pub(crate) fn last_folder(&self) -> PathBuf {
        self.data.join("last-folder.txt")
    }

    pub(crate) fn crash_report(&self) -> PathBuf {
        self.data.join("crash-report.txt")
    }

    /// A report's name until the player has been told of it.
    pub(crate) fn unread_crash_report(&self) -> PathBuf {
        self.data.join("crash-report-new.txt")
    }

    /// Says why the window last failed to open.
    pub(crate) fn launch_report(&self) -> PathBuf {
        self.data.join("cannot-start.txt")
    }

    pub(crate) fn settings(&self) -> PathBuf {
        self.settings.join("settings.ron")
    }
}
