//! Plays sounds by name. Without a sound device the game runs silent.

use bevy::{audio::Volume, platform::collections::HashMap, prelude::*};

use crate::{
    art::{Art, embedded},
    content::check_sound,
    preferences::Settings,
    rules::Id,
};

/// Seconds after which a sound is cleared away even if no device played it.
const LIFETIME: f32 = 8.0;

pub(crate) fn plugin(app: &mut App) {
    app.add_message::<Sound>().add_message::<SoundOf>();
    if app.is_plugin_added::<bevy::audio::AudioPlugin>() {
        app.init_resource::<Library>()
            .add_systems(PostUpdate, (stock_library, play, clear_away, set_music_volume).chain());
    }
}

/// The stem of a file in `sounds`.
#[derive(Message, Clone, Copy, PartialEq)]
pub(crate) struct Sound(pub(crate) &'static str);

/// A weapon or an ability is being used, and a mod may have a sound of its name.
#[derive(Message)]
pub(crate) struct SoundOf(pub(crate) Id);

#[derive(Resource, Default)]
struct Library {
    own: HashMap<String, Handle<AudioSource>>,
    modded: HashMap<String, Handle<AudioSource>>,
    /// That of the [`Art`] that `modded` came from.
    edition: Option<u32>,
}

impl Library {
    fn get(&self, name: &str) -> Option<&Handle<AudioSource>> {
        self.modded.get(name).or(self.own.get(name))
    }
}

#[derive(Component)]
struct StartedAt(f32);

fn stem(path: &str) -> Option<String> {
    Some(path.strip_prefix("sounds/")?.rsplit_once('.')?.0.to_lowercase())
}

/// Bevy panics when it comes to play a file that does not decode, so each is tried first.
fn playable(bytes: Vec<u8>) -> Option<AudioSource> {
    check_sound(&bytes).is_ok().then(|| AudioSource { bytes: bytes.into() })
}

fn stock_library(
    mut commands: Commands,
    art: Res<Art>,
    mut library: ResMut<Library>,
    mut sources: ResMut<Assets<AudioSource>>,
    music: Query<(Entity, &AudioPlayer), Without<StartedAt>>,
) {
    if library.edition.replace(art.edition()) == Some(art.edition()) {
        return;
    }
    if library.own.is_empty() {
        library.own = embedded::files()
            .filter_map(|(path, bytes)| {
                Some((stem(&path)?, sources.add(AudioSource { bytes: bytes.into() })))
            })
            .collect();
    }
    let files = art
        .mods()
        .on()
        .iter()
        .flat_map(|owner| owner.files().into_iter().map(move |file| (owner, file)));
    library.modded = files
        .filter_map(|(owner, file)| {
            Some((stem(&file)?, sources.add(playable(owner.read(&file)?.ok()?)?)))
        })
        .collect();
    if let Some(tune) =
        library.get("music").filter(|&tune| music.iter().all(|(_, playing)| playing.0 != *tune))
    {
        music.iter().for_each(|(entity, _)| commands.entity(entity).despawn());
        commands
            .spawn((AudioPlayer(tune.clone()), PlaybackSettings::LOOP.with_volume(Volume::SILENT)));
    }
}

fn set_music_volume(settings: Res<Settings>, mut music: Query<&mut AudioSink, Without<StartedAt>>) {
    music.iter_mut().for_each(|mut sink| sink.set_volume(Volume::Linear(settings.music_volume)));
}

fn play(
    mut commands: Commands,
    (mut sounds, mut uses): (MessageReader<Sound>, MessageReader<SoundOf>),
    (library, settings): (Res<Library>, Res<Settings>),
    time: Res<Time<Real>>,
) {
    let named = sounds.read().filter_map(|sound| library.get(sound.0));
    let mut played = Vec::new();
    for sound in named.chain(uses.read().filter_map(|used| library.modded.get(used.0.as_str()))) {
        // A skipped walk lands all its steps in one frame, and copies of a sound add up.
        if !played.contains(&sound) {
            played.push(sound);
            let volume =
                PlaybackSettings::ONCE.with_volume(Volume::Linear(settings.effects_volume));
            commands.spawn((AudioPlayer(sound.clone()), volume, StartedAt(time.elapsed_secs())));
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

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_sound_that_does_not_decode_is_never_played() {
        let (_, sound) = embedded::files().find(|(path, _)| path == "sounds/click.ogg").unwrap();

        assert!(playable(sound.to_vec()).is_some());
        assert!(playable(b"OggS and then nonsense".to_vec()).is_none());
    }
}
