//! The whole game, drawing into an image, a frame at a time. It needs no display.

use std::sync::mpsc;

use bevy::{
    app::{PluginsState, TerminalCtrlCHandlerPlugin},
    audio::AudioPlugin,
    camera::RenderTarget,
    gilrs::GilrsPlugin,
    prelude::*,
    render::{
        RenderPlugin,
        render_resource::{PollType, TextureFormat},
        renderer::RenderDevice,
        view::screenshot::{Screenshot, ScreenshotCaptured},
    },
    tasks::tick_global_task_pools_on_main_thread,
    winit::WinitPlugin,
};
use tempfile::TempDir;

use super::launch::{engine, probe_adapter};
use crate::{art::embedded, content::ModSelection, files::Home, locale::tr, preferences::Quality};

/// A screenshot comes back within a few frames, unless the adapter has failed.
const PATIENCE: usize = 60;

pub(super) struct Offscreen {
    pub(super) app: App,
    target: Handle<Image>,
    /// The player's own settings must not change the result, nor their saves be written.
    _home: TempDir,
}

impl Offscreen {
    pub(super) fn new(size: UVec2, quality: Quality) -> Result<Self, String> {
        probe_adapter().ok_or_else(|| tr!("window-no-adapter"))?;
        let (mut app, folder) =
            (App::new(), tempfile::tempdir().map_err(|error| error.to_string())?);
        embedded::register(&mut app);
        app.add_plugins(
            engine()
                .set(RenderPlugin { synchronous_pipeline_compilation: true, ..default() })
                .disable::<WinitPlugin>()
                .disable::<GilrsPlugin>()
                .disable::<AudioPlugin>()
                .disable::<TerminalCtrlCHandlerPlugin>(),
        );
        let home = Home::at(folder.path().into());
        super::add_game(&mut app, home.clone(), ModSelection::new(home, Vec::new()), quality);
        while app.plugins_state() == PluginsState::Adding {
            tick_global_task_pools_on_main_thread();
        }
        app.finish();
        app.cleanup();
        app.update();

        let image = Image::new_target_texture(size.x, size.y, TextureFormat::Rgba8UnormSrgb, None);
        let target = app.world_mut().resource_mut::<Assets<Image>>().add(image);
        // Panels and framing go by the window, which is never opened.
        let aim = |In((target, size)): In<(Handle<Image>, Vec2)>,
                   mut commands: Commands,
                   camera: Single<Entity, With<Camera3d>>,
                   mut window: Single<&mut Window>| {
            window.resolution.set(size.x, size.y);
            commands.entity(*camera).insert((RenderTarget::from(target), IsDefaultUiCamera));
        };
        app.world_mut()
            .run_system_cached_with(aim, (target.clone(), size.as_vec2()))
            .map_err(|error| error.to_string())?;
        Ok(Self { app, target, _home: folder })
    }

    /// It waits for the adapter, as a window's swap chain would.
    pub(super) fn frame(&mut self) {
        self.app.update();
        self.app.world().resource::<RenderDevice>().poll(PollType::wait_indefinitely()).ok();
    }

    pub(super) fn capture(&mut self) -> Option<Image> {
        let (sender, receiver) = mpsc::channel();
        let request = Screenshot::image(self.target.clone());
        self.app
            .world_mut()
            .spawn(request)
            .observe(move |shot: On<ScreenshotCaptured>| _ = sender.send(shot.image.clone()));
        (0..PATIENCE).find_map(|_| {
            self.frame();
            receiver.try_recv().ok()
        })
    }
}
