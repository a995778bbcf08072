//! Opens the window, or says in one line why it cannot.

use std::panic::{self, AssertUnwindSafe};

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

use super::{
    ChosenMods, Screen, UserFiles, assets, battle,
    editor::{self, EditorSubject},
    scene::Quality,
    settings::SuitedQuality,
};
use crate::{content::ModSelection, first_screen::FirstScreen, level::editing::Recovery};

pub(crate) fn run(opening: FirstScreen, chosen: ModSelection) -> Result<(), String> {
    match build(opening, chosen)?.run() {
        AppExit::Success => Ok(()),
        AppExit::Error(_) => Err("the window closed after an error".into()),
    }
}

pub(super) fn build(opening: FirstScreen, chosen: ModSelection) -> Result<App, String> {
    if !names_a_display() {
        return Err("there is no display to open a window on".into());
    }
    let quality = probe_adapter().ok_or("no graphics adapter was found")?;
    let mut app = App::new();
    assets::register(&mut app);
    quietly(|| {
        app.add_plugins(engine());
    })
    .ok_or("the display could not be opened")?;
    let mut opening = Some(opening);
    app.insert_resource(quality)
        .insert_resource(ChosenMods(chosen))
        .insert_resource(SuitedQuality(quality))
        .add_plugins(super::plugin)
        .add_systems(Startup, move |world: &mut World| match opening.take() {
            Some(FirstScreen::Editor(opened)) => {
                // Work that a kill cut short comes first, unless another file was asked for.
                let wanted =
                    opened.as_ref().map(|it| it.origin.as_ref().map(|origin| origin.path.clone()));
                let found = Recovery::find(
                    world.resource::<UserFiles>().home(),
                    &world.resource::<ChosenMods>().mods,
                );
                if found.is_some_and(|found| wanted.is_none_or(|path| path == found.path)) {
                    return world.resource_mut::<NextState<Screen>>().set(Screen::Menu);
                }
                editor::open(world, opened.map_or(EditorSubject::New, EditorSubject::Level));
            }
            Some(FirstScreen::Battle(battle, file)) => {
                battle::resume(world, battle.0, battle.1, file)
            }
            Some(FirstScreen::Replay(battle)) => battle::watch(world, battle.0, battle.1, false),
            _ => world.resource_mut::<NextState<Screen>>().set(Screen::Menu),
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

fn engine() -> bevy::app::PluginGroupBuilder {
    let window = Window {
        title: "Sightline".into(),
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
fn probe_adapter() -> Option<Quality> {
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

/// For what Bevy offers no way to try but one that panics, such as reaching the display.
pub(super) fn quietly(attempt: impl FnOnce()) -> Option<()> {
    let hook = panic::take_hook();
    panic::set_hook(Box::new(|_| {}));
    let result = panic::catch_unwind(AssertUnwindSafe(attempt));
    panic::set_hook(hook);
    result.ok()
}
