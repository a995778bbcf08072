//! The settings page. It opens over any screen, and each change is stored at once.

use bevy::prelude::*;

use super::{Settings, SuitedQuality};
use crate::app::{
    Frame, UserFiles,
    action::{Action, Field},
    keys::{Bindings, Chord, Context},
    scene::Quality,
    ui::{theme::*, *},
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        (answer.in_set(Frame::Act), describe.pipe(show(Layer::Settings)).in_set(Frame::Panels)),
    );
}

#[derive(Resource, Clone, Debug, PartialEq)]
pub(crate) enum Page {
    Closed,
    General,
    Keys(Context),
    /// Waiting for the new key of one action in a group.
    Listening(Context, &'static str, usize),
    KeyRefused(Context, String),
    Warning(Vec<String>),
}

impl Page {
    pub(super) fn opening_with(warning: Option<Vec<String>>) -> Self {
        warning.map_or(Self::Closed, Self::Warning)
    }

    pub(crate) fn is_open(&self) -> bool {
        *self != Self::Closed
    }

    /// The action that a key stands for while the page is open, if the page takes it.
    pub(crate) fn intercept(&self, chord: Chord) -> Option<Action> {
        match *self {
            Self::Closed => None,
            Self::Listening(context, ..) if chord.key == KeyCode::Escape => {
                Some(SettingsAction::Show(Self::Keys(context)).into())
            }
            Self::Listening(..) => {
                (!chord.is_modifier()).then(|| SettingsAction::Bind(chord).into())
            }
            _ => (chord.key == KeyCode::Escape).then(|| SettingsAction::Show(Self::Closed).into()),
        }
    }
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum SettingsAction {
    Show(Page),
    Quality(Option<Quality>),
    FullScreen(bool),
    UiScale(f32),
    AnimationSpeed(f32),
    ReducedMotion(bool),
    ColourBlind(bool),
    Bind(Chord),
    ResetKeys,
}

fn answer(
    mut actions: MessageReader<Action>,
    (files, bindings): (Res<UserFiles>, Res<Bindings>),
    mut page: ResMut<Page>,
    mut stored: ResMut<Settings>,
) {
    use SettingsAction::*;
    for action in actions.read() {
        let mut settings = stored.clone();
        match *action {
            Action::Settings(Show(ref shown)) => *page = shown.clone(),
            Action::Settings(Quality(quality)) => settings.quality = quality,
            Action::Settings(FullScreen(is_on)) => settings.full_screen = is_on,
            Action::Settings(UiScale(scale)) => settings.ui_scale = scale,
            Action::Settings(AnimationSpeed(speed)) => settings.animation_speed = speed,
            Action::Settings(ReducedMotion(is_on)) => settings.reduced_motion = is_on,
            Action::Settings(ColourBlind(is_on)) => settings.colour_blind = is_on,
            Action::Settings(ResetKeys) => settings.keys.clear(),
            Action::Settings(Bind(chord)) if let Page::Listening(context, group, index) = *page => {
                match bindings.rebound(group, index, chord) {
                    Ok(keys) => (settings.keys, *page) = (keys, Page::Keys(context)),
                    Err(reason) => *page = Page::KeyRefused(context, reason),
                }
            }
            Action::Enter(Field::EffectsVolume, ref text) => {
                settings.effects_volume = text.parse().unwrap_or(1.0)
            }
            Action::Enter(Field::MusicVolume, ref text) => {
                settings.music_volume = text.parse().unwrap_or(1.0)
            }
            _ => {}
        }
        let path = files.home().settings();
        if stored.set_if_neq(settings)
            && let Err(error) = stored.store(&path)
        {
            *page = Page::Warning(vec![
                crate::files::unwritable(&path, error),
                "The change holds until the game is closed.".into(),
            ]);
        }
    }
}

fn describe(
    page: Res<Page>,
    settings: Res<Settings>,
    suited: Res<SuitedQuality>,
    bindings: Res<Bindings>,
) -> Element {
    let close = button("Done", SettingsAction::Show(Page::Closed)).primary().focused();
    let (context, body) = match *page {
        Page::Closed => return nothing(),
        Page::Warning(ref lines) => {
            return dialog(
                "One of your files has a problem",
                640.0,
                lines.iter().map(text),
                [close],
            );
        }
        Page::Listening(..) => {
            return dialog(
                "Press the new key",
                440.0,
                [text(
                    "An action that has that key already takes the old one. Esc keeps things as they are.",
                )],
                [],
            );
        }
        Page::KeyRefused(context, ref reason) => {
            let back = button("Back", SettingsAction::Show(Page::Keys(context))).focused();
            return dialog("That key cannot be used", 480.0, [text(reason)], [back]);
        }
        Page::General => (None, general(&settings, suited.0)),
        Page::Keys(context) => (Some(context), keys(&bindings, context)),
    };
    let tabs = [
        ("General", None),
        ("Battle keys", Some(Context::Battle)),
        ("Replay keys", Some(Context::Replay)),
        ("Editor keys", Some(Context::Editor)),
    ];
    let tabs = tabs.map(|(name, tab)| {
        button(name, SettingsAction::Show(tab.map_or(Page::General, Page::Keys)))
            .chosen(tab == context)
    });
    let reset = context.map(|_| button("Reset all keys", SettingsAction::ResetKeys));
    let body = column(10.0, body).scrolling().style(|node| node.height = px(330));
    dialog("Settings", 680.0, [row(TIGHT, tabs), rule(), body], reset.into_iter().chain([close]))
}

fn setting(name: &str, control: Element) -> Element {
    row(GAP, [text(name).cell(190.0), control])
}

fn options<T: Copy + PartialEq, S: Into<String>>(
    now: T,
    action: fn(T) -> SettingsAction,
    all: impl IntoIterator<Item = (S, T)>,
) -> Element {
    row(
        3.0,
        all.into_iter().map(|(label, value)| {
            small_button(label, action(value)).chosen(value == now).focusable()
        }),
    )
}

fn general(settings: &Settings, suited: Quality) -> Vec<Element> {
    let switch = |now, action| options(now, action, [("Off", false), ("On", true)]);
    let volume = |field, value: f32| {
        row(
            GAP,
            [slider(field, value, 0.0..=1.0), small(format!("{:.0}%", value * 100.0)).cell(40.0)],
        )
        .width(280.0)
    };
    let presets = [Quality::Low, Quality::Medium, Quality::High]
        .map(|quality| (format!("{quality:?}"), Some(quality)));
    let qualities = [(format!("Automatic ({suited:?})"), None)].into_iter().chain(presets);
    vec![
        setting(
            "Quality",
            options(settings.quality, SettingsAction::Quality, qualities)
                .tip(["Quality", "Medium smooths edges. High also has the sun cast shadows."]),
        ),
        setting("Full screen", switch(settings.full_screen, SettingsAction::FullScreen)),
        setting(
            "Interface size",
            options(
                settings.ui_scale,
                SettingsAction::UiScale,
                [0.6, 0.75, 0.9, 1.0, 1.1].map(|it: f32| (format!("{:.0}%", it * 100.0), it)),
            ),
        ),
        setting(
            "Animation speed",
            options(
                settings.animation_speed,
                SettingsAction::AnimationSpeed,
                [0.5, 1.0, 1.5, 2.0, 4.0].map(|it| (format!("{it}×"), it)),
            ),
        ),
        setting("Effects volume", volume(Field::EffectsVolume, settings.effects_volume)),
        setting("Music volume", volume(Field::MusicVolume, settings.music_volume)),
        setting(
            "Reduced motion",
            switch(settings.reduced_motion, SettingsAction::ReducedMotion).tip([
                "Reduced motion",
                "The camera cuts rather than glides, and nothing pulses, sparks or ripples.",
            ]),
        ),
        setting(
            "Colour-blind sides",
            switch(settings.colour_blind, SettingsAction::ColourBlind).tip([
                "Colour-blind sides",
                "Dresses the factions in colours that differ without red and green.",
            ]),
        ),
    ]
}

fn keys(bindings: &Bindings, context: Context) -> Vec<Element> {
    let line = |(group, meaning, labels): (&'static str, &str, Vec<String>)| {
        let key = |(index, label)| {
            small_button(label, SettingsAction::Show(Page::Listening(context, group, index)))
                .focusable()
        };
        row(
            GAP,
            [
                small(meaning).colour(TEXT).cell(230.0),
                row(3.0, labels.into_iter().enumerate().map(key)).wrapping().grow(),
            ],
        )
    };
    bindings.editable(context).map(line).collect()
}
