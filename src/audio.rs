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
const FADE_SECONDS: f32 = 2.5;
/// The sounds of the land stay well under the effects.
const AMBIENCE_VOLUME: f32 = 0.5;

pub(crate) fn plugin(app: &mut App) {
    app.init_resource::<Soundscape>().add_message::<Sound>().add_message::<SoundOf>();
    if app.is_plugin_added::<bevy::audio::AudioPlugin>() {
        app.init_resource::<Library>().add_systems(
            PostUpdate,
            (stock_library, play, clear_away, start_loops, fade_loops).chain(),
        );
    }
}

/// The stem of a file in `sounds`.
#[derive(Message, Clone, Copy, PartialEq)]
pub(crate) struct Sound(pub(crate) &'static str);

/// A weapon or an ability is being used, and a mod may have a sound of its name.
#[derive(Message)]
pub(crate) struct SoundOf(pub(crate) Id);

/// The loops that should be playing. A change fades from one to the other.
#[derive(Resource, Default, PartialEq)]
pub(crate) struct Soundscape {
    pub(crate) music: &'static str,
    /// Music that plays on unheard, so that it is in step when its turn comes.
    pub(crate) in_reserve: &'static [&'static str],
    pub(crate) ambience: Option<&'static str>,
}

#[derive(Component)]
struct Looping {
    is_music: bool,
    /// From 0 to 1.
    level: f32,
}

#[derive(Resource, Default)]
struct Library {
    own: HashMap<String, Handle<AudioSource>>,
    modded: HashMap<String, Handle<AudioSource>>,
    /// That of the [`Art`] that `modded` came from.
    edition: Option<u32>,
}

impl Library {
    fn get(&self, name: &str) -> Option<&Handle<AudioSource>> {
        // A mod's one `music` stands for every tune that it does not replace by name.
        let tune = || self.modded.get("music").filter(|_| name.starts_with("music-"));
        self.modded.get(name).or_else(tune).or(self.own.get(name))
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
    art: Res<Art>,
    mut library: ResMut<Library>,
    mut sources: ResMut<Assets<AudioSource>>,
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
}

impl Soundscape {
    /// Each loop, with whether it is music.
    fn loops(&self) -> impl Iterator<Item = (&'static str, bool)> {
        let tunes = self.in_reserve.iter().copied().chain([self.music]);
        tunes.map(|name| (name, true)).chain(self.ambience.map(|name| (name, false)))
    }
}

fn start_loops(
    mut commands: Commands,
    (wanted, library): (Res<Soundscape>, Res<Library>),
    playing: Query<&AudioPlayer, With<Looping>>,
) {
    let mut playing: Vec<_> = playing.iter().map(|player| &player.0).collect();
    for (name, is_music) in wanted.loops() {
        if let Some(sound) = library.get(name).filter(|sound| !playing.contains(sound)) {
            playing.push(sound);
            let silently = PlaybackSettings::LOOP.with_volume(Volume::SILENT);
            commands.spawn((
                AudioPlayer(sound.clone()),
                silently,
                Looping { is_music, level: 0.0 },
            ));
        }
    }
}

fn fade_loops(
    mut commands: Commands,
    (wanted, library): (Res<Soundscape>, Res<Library>),
    (settings, time): (Res<Settings>, Res<Time<Real>>),
    mut loops: Query<(Entity, &AudioPlayer, &mut Looping, Option<&mut AudioSink>)>,
) {
    for (entity, player, mut looping, sink) in &mut loops {
        let is_it = |name| library.get(name) == Some(&player.0);
        let way =
            if is_it(wanted.music) || wanted.ambience.is_some_and(is_it) { 1.0 } else { -1.0 };
        looping.level = (looping.level + way * time.delta_secs() / FADE_SECONDS).clamp(0.0, 1.0);
        let full = if looping.is_music {
            settings.music_volume
        } else {
            settings.effects_volume * AMBIENCE_VOLUME
        };
        sink.into_iter().for_each(|mut sink| sink.set_volume(Volume::Linear(full * looping.level)));
        if looping.level == 0.0 && !wanted.loops().any(|(name, _)| is_it(name)) {
            commands.entity(entity).despawn();
        }
    }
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
