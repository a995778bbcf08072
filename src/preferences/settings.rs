//! The player's settings: their file, and putting them into effect.

use std::{io, ops::RangeInclusive, path::Path};

use bevy::{
    prelude::*,
    window::{MonitorSelection, WindowMode},
};

use serde::{Deserialize, Serialize};

use super::{FileWarnings, UserFiles};
use crate::{
    content::{Checker, Quantity},
    files::{self, Document, Place, Problem, Source},
    frame::Frame,
    input::{Bindings, PadRebinding, Rebinding},
    locale::{self, Language, tr},
};

const VERSION: u32 = 1;
/// Any larger, and the battle's panels would not fit the window.
const UI_SCALES: RangeInclusive<f32> = 0.6..=1.5;

pub(super) fn plugin(app: &mut App) {
    let (settings, warning) =
        Settings::load(&app.world().resource::<UserFiles>().home().settings());
    let quality = settings.quality.unwrap_or(app.world().resource::<SuitedQuality>().0);
    app.world_mut().resource_mut::<FileWarnings>().extend(warning);
    // At once, for whatever the first screen words as it opens.
    app.world_mut().get_resource_or_init::<Languages>().speak(&settings);
    let systems = (apply, store.run_if(not(resource_added::<Settings>)));
    app.insert_resource(settings)
        .insert_resource(quality)
        .add_systems(Update, systems.run_if(resource_changed::<Settings>).in_set(Frame::Stage));
}

#[derive(Resource, Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum Quality {
    /// No antialiasing, and shadows that are painted on the ground.
    Low,
    /// Antialiased.
    Medium,
    /// The sun casts shadows too.
    High,
}

/// What the setting of the language is weighed against.
#[derive(Resource, Default)]
pub(crate) struct Languages {
    /// By `--lang`. It holds until another is chosen in the settings.
    pub(crate) given: Option<Language>,
    /// The first of the system's that the game has.
    pub(crate) system: Option<Language>,
}

impl Languages {
    fn speak(&self, settings: &Settings) {
        locale::speak(
            self.given.or(settings.language).or(self.system).unwrap_or(Language::ENGLISH),
        );
    }
}

/// The quality that suits the graphics adapter.
#[derive(Resource)]
pub(crate) struct SuitedQuality(pub(crate) Quality);

#[derive(Resource, Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Settings {
    version: u32,
    /// `None` suits it to the graphics adapter.
    pub(crate) quality: Option<Quality>,
    pub(crate) full_screen: bool,
    /// On top of the scale that fits the window.
    pub(crate) ui_scale: f32,
    pub(crate) animation_speed: f32,
    pub(crate) effects_volume: f32,
    pub(crate) music_volume: f32,
    pub(crate) reduced_motion: bool,
    pub(crate) colour_blind: bool,
    pub(crate) keys: Vec<Rebinding>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub(crate) buttons: Vec<PadRebinding>,
    /// `None` follows the system.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(crate) language: Option<Language>,
    /// Whether a battle lists what the marks on its board mean.
    pub(crate) board_key: bool,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            version: VERSION,
            quality: None,
            full_screen: false,
            ui_scale: 1.0,
            animation_speed: 1.0,
            effects_volume: 0.9,
            music_volume: 0.7,
            reduced_motion: false,
            colour_blind: false,
            keys: Vec::new(),
            buttons: Vec::new(),
            language: None,
            board_key: true,
        }
    }
}

impl Settings {
    /// The settings and, if the file was unusable and has been set aside, lines that say so.
    fn load(path: &Path) -> (Self, Option<Vec<String>>) {
        files::read_or_set_aside(path, |path| {
            Document::read(Source::read(path)?, VERSION, Self::problems)
        })
    }

    fn problems(&self) -> Vec<Problem> {
        let (root, mut checker) = (Place::default(), Checker::default());
        checker.field(&root, "ui_scale", self.ui_scale, UI_SCALES);
        checker.field(&root, "animation_speed", self.animation_speed, 0.25..=8.0);
        checker.field(&root, "effects_volume", self.effects_volume, 0.0..=1.0);
        checker.field(&root, "music_volume", self.music_volume, 0.0..=1.0);
        checker.range(&Place::of("keys"), Quantity::Entries, self.keys.len(), 0..=200);
        checker.range(&Place::of("buttons"), Quantity::Entries, self.buttons.len(), 0..=200);
        checker.problems
    }

    fn store(&self, path: &Path) -> io::Result<()> {
        files::store(path, self)
    }
}

fn apply(
    (settings, suited, languages): (Res<Settings>, Res<SuitedQuality>, Res<Languages>),
    mut window: Single<&mut Window>,
    (mut quality, mut bindings): (ResMut<Quality>, ResMut<Bindings>),
) {
    quality.set_if_neq(settings.quality.unwrap_or(suited.0));
    bindings.apply(&settings.keys);
    bindings.apply_buttons(&settings.buttons);
    languages.speak(&settings);
    let mode = if settings.full_screen {
        WindowMode::BorderlessFullscreen(MonitorSelection::Current)
    } else {
        WindowMode::Windowed
    };
    if window.mode != mode {
        window.mode = mode;
    }
}

fn store(settings: Res<Settings>, files: Res<UserFiles>, mut warnings: ResMut<FileWarnings>) {
    let path = files.home().settings();
    if let Err(error) = settings.store(&path) {
        warnings.push_back(vec![files::unwritable(&path, error), tr!("settings-not-stored")]);
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::input::control;

    fn load(text: &str) -> (tempfile::TempDir, Settings, Option<Vec<String>>) {
        let folder = tempfile::tempdir().unwrap();
        std::fs::write(folder.path().join("settings.ron"), text).unwrap();
        let (settings, warning) = Settings::load(&folder.path().join("settings.ron"));
        (folder, settings, warning)
    }

    #[test]
    fn a_version_1_file_opens_whole_and_is_stored_as_it_was_read() {
        let (folder, settings, warning) = load(include_str!("../../tests/fixtures/settings-1.ron"));

        let keys = vec![Rebinding { group: "move".into(), keys: vec![control(KeyCode::KeyK)] }];
        let expected = Settings {
            version: 1,
            quality: Some(Quality::Medium),
            full_screen: true,
            ui_scale: 0.9,
            animation_speed: 2.0,
            effects_volume: 0.5,
            music_volume: 0.0,
            reduced_motion: true,
            colour_blind: true,
            board_key: true,
            buttons: Vec::new(),
            language: None,
            keys,
        };
        assert_eq!((&settings, warning), (&expected, None));
        settings.store(&folder.path().join("again.ron")).unwrap();
        assert_eq!(Settings::load(&folder.path().join("again.ron")), (expected, None));
    }

    #[test]
    fn a_file_reads_the_same_however_it_was_saved_and_no_mutant_panics() {
        use crate::tests::mutations::{as_editors_save, mutants};
        let text = include_str!("../../tests/fixtures/settings-1.ron");
        let mut bindings = Bindings::default();
        bindings.bind(
            "move",
            &[],
            String::new,
            [(control(KeyCode::KeyM), crate::input::UiAction::Back)],
        );
        let read = |bytes: Vec<u8>| {
            Document::read(Source::decode("a", &bytes).ok()?, VERSION, Settings::problems).ok()
        };

        assert!(
            as_editors_save(text, "// Mine")
                .into_iter()
                .all(|bytes| read(bytes) == Some(load(text).1))
        );
        assert!(
            mutants(text, 500)
                .filter_map(read)
                .inspect(|settings| bindings.clone().apply(&settings.keys))
                .count()
                > 20
        );
    }

    #[test]
    fn a_damaged_file_is_set_aside_with_its_cause() {
        for (text, cause) in [
            ("(version: 1, ui_scale: 40.0)", "`ui_scale` is 40"),
            ("(version: 1, music_volume: NaN)", "a finite number"),
            ("(version: 1, qual", "never closed"),
        ] {
            let (folder, settings, warning) = load(text);

            assert_eq!(settings, Settings::default());
            assert!(warning.as_ref().unwrap()[0].contains(cause), "{warning:?}");
            assert_eq!(
                std::fs::read_to_string(folder.path().join("settings.ron.damaged-1")).unwrap(),
                text
            );
            assert!(!folder.path().join("settings.ron").exists());
        }
    }
}
