//! Plays sounds by name. Without a sound device the game runs silent.

use bevy::{audio::Volume, platform::collections::HashMap, prelude::*};

use super::{assets, settings::Settings};

/// Seconds after which a sound is cleared away even if no device played it.
const LIFETIME: f32 = 8.0;

pub(super) fn plugin(app: &mut App) {
    app.add_message::<Sound>();
    if app.is_plugin_added::<bevy::audio::AudioPlugin>() {
        app.init_resource::<Library>()
            .add_systems(Startup, start_music)
            .add_systems(PostUpdate, (play, clear_away, set_music_volume));
    }
}

/// The stem of a file in `assets/sounds`.
#[derive(Message, Clone, Copy, PartialEq)]
pub(super) struct Sound(pub(super) &'static str);

#[derive(Resource)]
struct Library(HashMap<String, Handle<AudioSource>>);

impl FromWorld for Library {
    fn from_world(world: &mut World) -> Self {
        let server = world.resource::<AssetServer>();
        let sound = |(path, _): (String, _)| {
            Some((path.strip_prefix("sounds/")?.strip_suffix(".ogg")?.into(), server.load(&path)))
        };
        Self(assets::files().filter_map(sound).collect())
    }
}

#[derive(Component)]
struct StartedAt(f32);

fn start_music(mut commands: Commands, library: Res<Library>) {
    commands.spawn((
        AudioPlayer(library.0["music"].clone()),
        PlaybackSettings::LOOP.with_volume(Volume::SILENT),
    ));
}

fn set_music_volume(settings: Res<Settings>, mut music: Query<&mut AudioSink, Without<StartedAt>>) {
    music.iter_mut().for_each(|mut sink| sink.set_volume(Volume::Linear(settings.music_volume)));
}

fn play(
    settings: Res<Settings>,
    mut commands: Commands,
    mut sounds: MessageReader<Sound>,
    library: Res<Library>,
    time: Res<Time<Real>>,
) {
    let mut played = Vec::new();
    for &sound in sounds.read() {
        // A skipped walk lands all its steps in one frame, and copies of a sound add up.
        if !played.contains(&sound) {
            played.push(sound);
            commands.spawn((
                AudioPlayer(library.0[sound.0].clone()),
                PlaybackSettings::ONCE.with_volume(Volume::Linear(settings.effects_volume)),
                StartedAt(time.elapsed_secs()),
            ));
        }
    }
}

fn clear_away(mut commands: Commands, sounds: Query<(Entity, &StartedAt)>, time: Res<Time<Real>>) {
    for (sound, _) in
        sounds.iter().filter(|(_, started)| time.elapsed_secs() - started.0 > LIFETIME)
    {
        commands.entity(sound).despawn();
    }
}
