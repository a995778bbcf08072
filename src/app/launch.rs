//! Opens the window, or says in one line why it cannot.

use std::{
    io::IsTerminal,
    panic::{self, AssertUnwindSafe},
};

use bevy::{
    audio::AudioPlugin,
    ecs::system::NonSendMarker,
    image::ImageType,
    log::{Level as LogLevel, LogPlugin},
    pbr::PbrPlugin,
    prelude::*,
    tasks::block_on,
    window::{WindowCreated, WindowResizeConstraints},
    winit::WINIT_WINDOWS,
};
use native_dialog::{DialogBuilder, MessageLevel};

use crate::{
    art::embedded,
    content::ModSelection,
    files::{self, Home},
    first_screen::FirstScreen,
    locale::{self, Language, tr},
    panics::catch_quietly,
    preferences::{Languages, Quality, report_crashes},
};

pub(crate) fn run(opening: FirstScreen, chosen: ModSelection) -> Result<(), String> {
    let languages = Languages { given: locale::chosen(), system: system_language(&chosen) };
    let language = languages.given.or(languages.system).unwrap_or(Language::ENGLISH);
    let mut app = build(opening, chosen, languages).map_err(|obstacle| {
        let reason = obstacle.reason();
        tell_without_terminal(obstacle, language);
        reason
    })?;
    report_crashes(Home::find());
    // If it crashes at every start, no later window could tell of the report.
    let exit = panic::catch_unwind(AssertUnwindSafe(|| app.run())).unwrap_or_else(|crash| {
        if was_double_clicked() {
            alert(tr!(
                "window-crashed",
                path = Home::find().unread_crash_report().display().to_string()
            ));
        }
        panic::resume_unwind(crash)
    });
    match exit {
        AppExit::Success => Ok(()),
        AppExit::Error(_) => Err(tr!("window-closed-by-error")),
    }
}

#[derive(Clone, Copy, PartialEq)]
enum Obstacle {
    NoDisplay,
    NoAdapter,
    DisplayFailed,
}

impl Obstacle {
    fn reason(self) -> String {
        match self {
            Self::NoDisplay => tr!("window-no-display"),
            Self::NoAdapter => tr!("window-no-adapter"),
            Self::DisplayFailed => tr!("window-display-failed"),
        }
    }
}

/// Someone who double-clicked has given no arguments, and sees nothing that is printed.
fn was_double_clicked() -> bool {
    // The launcher on Windows gives the game a console that nobody sees, so only input tells.
    std::env::args_os().len() <= 1 && !std::io::stdin().is_terminal()
}

fn alert(message: String) {
    let dialog = DialogBuilder::message()
        .set_level(MessageLevel::Error)
        .set_title(tr!("window-title"))
        .set_text(message);
    dialog.alert().show().ok();
}

fn tell_without_terminal(obstacle: Obstacle, language: Language) {
    if obstacle == Obstacle::NoDisplay || !was_double_clicked() {
        return;
    }
    let spoken = locale::chosen().unwrap_or(Language::ENGLISH);
    locale::speak(language);
    let message = tr!("window-cannot-open", reason = obstacle.reason());
    files::store_text(&Home::find().launch_report(), &format!("{message}\n")).ok();
    alert(message);
    locale::speak(spoken);
}

fn system_language(chosen: &ModSelection) -> Option<Language> {
    let known = chosen.mods.languages();
    sys_locale::get_locales().filter_map(|code| code.parse().ok()).find(|it| known.contains(it))
}

fn build(
    opening: FirstScreen,
    chosen: ModSelection,
    languages: Languages,
) -> Result<App, Obstacle> {
    if !names_a_display() {
        return Err(Obstacle::NoDisplay);
    }
    let quality = probe_adapter().ok_or(Obstacle::NoAdapter)?;
    let mut app = App::new();
    embedded::register(&mut app);
    catch_quietly(|| _ = app.add_plugins(engine())).ok_or(Obstacle::DisplayFailed)?;
    super::add_game(app.insert_resource(languages), Home::find(), chosen, quality);

    let mut opening = Some(opening);
    app.add_plugins(super::idle::plugin).add_systems(Startup, move |world: &mut World| {
        opening.take().into_iter().for_each(|screen| super::show_first(world, screen));
    });
    app.add_systems(Update, set_window_icon.run_if(on_message::<WindowCreated>));
    Ok(app)
}

fn set_window_icon(_main_thread: NonSendMarker) -> Result {
    let bytes = include_bytes!("../../assets/icons/window.png");
    let image = Image::from_buffer(
        bytes,
        ImageType::Extension("png"),
        default(),
        true,
        default(),
        default(),
    )?;
    let icon = winit::window::Icon::from_rgba(
        image.data.clone().unwrap_or_default(),
        image.width(),
        image.height(),
    )?;
    WINIT_WINDOWS.with_borrow(|all| {
        all.windows.values().for_each(|window| window.set_window_icon(Some(icon.clone())))
    });
    Ok(())
}

pub(super) fn engine() -> bevy::app::PluginGroupBuilder {
    let window = Window {
        title: tr!("window-title"),
        // Ties the window to the desktop entry.
        name: Some("sightline".into()),
        resolution: (1280, 720).into(),
        resize_constraints: WindowResizeConstraints {
            min_width: 800.0,
            min_height: 500.0,
            ..default()
        },
        ..default()
    };
    let plugins = DefaultPlugins
        .set(WindowPlugin {
            primary_window: Some(window),
            close_when_requested: false,
            ..default()
        })
        .set(LogPlugin { level: LogLevel::WARN, ..default() })
        .set(PbrPlugin { gltf_enable_standard_materials: false, ..default() });
    if may_have_sound() { plugins } else { plugins.disable::<AudioPlugin>() }
}

fn is_set(variable: &str) -> bool {
    std::env::var_os(variable).is_some_and(|value| !value.is_empty())
}

fn names_a_display() -> bool {
    cfg!(any(windows, target_os = "macos"))
        || ["DISPLAY", "WAYLAND_DISPLAY", "WAYLAND_SOCKET"].into_iter().any(is_set)
}

/// ALSA prints a page of errors when it is asked for a device and there is none.
fn may_have_sound() -> bool {
    let exists = |variable, name| {
        std::env::var_os(variable)
            .is_some_and(|folder| std::path::Path::new(&folder).join(name).exists())
    };
    let has_card = std::fs::read_dir("/dev/snd").is_ok_and(|mut devices| {
        devices.any(|device| {
            device.is_ok_and(|it| it.file_name().to_string_lossy().starts_with("pcm"))
        })
    });
    !cfg!(target_os = "linux")
        || has_card
        || is_set("PULSE_SERVER")
        || exists("XDG_RUNTIME_DIR", "pulse/native")
        || exists("XDG_RUNTIME_DIR", "pipewire-0")
        || exists("HOME", ".asoundrc")
}

/// The quality that suits the graphics adapter, if there is one.
pub(super) fn probe_adapter() -> Option<Quality> {
    let instance =
        wgpu::Instance::new(wgpu::InstanceDescriptor::new_without_display_handle_from_env());
    let options = wgpu::RequestAdapterOptions {
        power_preference: wgpu::PowerPreference::HighPerformance,
        ..default()
    };
    let adapter = block_on(instance.request_adapter(&options)).ok()?.get_info();
    Some(match adapter.device_type {
        wgpu::DeviceType::DiscreteGpu => Quality::High,
        wgpu::DeviceType::IntegratedGpu if adapter.backend == wgpu::Backend::Metal => Quality::High,
        wgpu::DeviceType::IntegratedGpu if adapter.backend != wgpu::Backend::Gl => Quality::Medium,
        _ => Quality::Low,
    })
}
