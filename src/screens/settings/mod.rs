//! The settings page. It opens over any screen, and each change is stored at once.

use std::collections::BTreeSet;

use bevy::prelude::*;

use crate::{
    frame::Frame,
    input::{Bindings, KeyContext, Keystroke, PadChord, UiAction},
    locale::{self, Language, tr},
    navigation::{Overlay, ShowOverlay},
    preferences::{ChosenMods, FileWarnings, Languages, Quality, Settings, SuitedQuality},
    ui::{theme::*, *},
    words,
};

pub(super) fn plugin(app: &mut App) {
    let (answer, describe) =
        (answer.in_set(Frame::Act), describe.pipe(show(Layer::Overlay)).in_set(Frame::Panels));
    app.init_resource::<SettingsPage>()
        .add_message::<SettingsAction>()
        .add_systems(Update, (answer, describe).run_if(in_state(Overlay::Settings)))
        .add_systems(Update, show_warnings.in_set(Frame::Stage))
        .init_resource::<LanguageNames>()
        .add_systems(OnEnter(Overlay::Settings), list_languages)
        .add_systems(OnExit(Overlay::Settings), |mut page: ResMut<SettingsPage>| *page = default());
}

#[derive(Resource, Clone, Debug, Default, PartialEq)]
enum SettingsPage {
    #[default]
    General,
    Keys(KeyContext),
    /// A gamepad's, for every screen that it plays.
    Buttons,
    ListeningToPad(&'static str, usize),
    /// Waiting for the new key of one action in a group.
    Listening(KeyContext, &'static str, usize),
    KeyRefused(KeyContext, String),
    Warning(Vec<String>),
}

#[derive(Message, Clone, Debug, PartialEq)]
enum SettingsAction {
    Show(SettingsPage),
    Quality(Option<Quality>),
    FullScreen(bool),
    UiScale(f32),
    AnimationSpeed(f32),
    ReducedMotion(bool),
    ColourBlind(bool),
    BoardKey(bool),
    Language(Option<Language>),
    Bind(Keystroke),
    BindButton(PadChord),
    ResetButtons,
    EffectsVolume(f32),
    MusicVolume(f32),
    ResetKeys,
}

/// Each language that can be chosen, as it calls itself.
#[derive(Resource, Default)]
struct LanguageNames(Vec<(String, Option<Language>)>);

fn list_languages(chosen: Res<ChosenMods>, mut names: ResMut<LanguageNames>) {
    let brought = chosen.mods.translations();
    let named = |language| (locale::native_name(language, &brought), Some(language));
    names.0 = chosen.mods.languages().into_iter().map(named).collect();
}

fn show_warnings(
    mut warnings: ResMut<FileWarnings>,
    mut page: ResMut<SettingsPage>,
    mut requests: MessageWriter<ShowOverlay>,
) {
    if !matches!(*page, SettingsPage::Warning(_))
        && let Some(lines) = warnings.pop_front()
    {
        *page = SettingsPage::Warning(lines);
        requests.write(ShowOverlay(Overlay::Settings));
    }
}

fn answer(
    mut actions: MessageReader<SettingsAction>,
    bindings: Res<Bindings>,
    mut page: ResMut<SettingsPage>,
    (mut stored, mut languages): (ResMut<Settings>, ResMut<Languages>),
) {
    use SettingsAction::*;
    for action in actions.read() {
        let mut settings = stored.clone();
        match *action {
            Show(ref shown) => *page = shown.clone(),
            Quality(quality) => settings.quality = quality,
            FullScreen(is_on) => settings.full_screen = is_on,
            UiScale(scale) => settings.ui_scale = scale,
            AnimationSpeed(speed) => settings.animation_speed = speed,
            ReducedMotion(is_on) => settings.reduced_motion = is_on,
            ColourBlind(is_on) => settings.colour_blind = is_on,
            ResetKeys => settings.keys.clear(),
            Bind(stroke) if let SettingsPage::Listening(context, group, index) = *page => {
                match bindings.rebound(group, index, stroke) {
                    Ok(keys) => (settings.keys, *page) = (keys, SettingsPage::Keys(context)),
                    Err(reason) => *page = SettingsPage::KeyRefused(context, reason),
                }
            }
            BindButton(chord) if let SettingsPage::ListeningToPad(group, index) = *page => {
                (settings.buttons, *page) =
                    (bindings.rebound_button(group, index, chord), SettingsPage::Buttons);
            }
            Bind(_) | BindButton(_) => {}
            ResetButtons => settings.buttons.clear(),
            BoardKey(is_on) => settings.board_key = is_on,
            Language(language) => {
                (settings.language, languages.given) = (language, None);
                stored.set_changed();
            }
            EffectsVolume(volume) => settings.effects_volume = volume,
            MusicVolume(volume) => settings.music_volume = volume,
        }
        stored.set_if_neq(settings);
    }
}

fn describe(
    page: Res<SettingsPage>,
    settings: Res<Settings>,
    (suited, names, languages): (Res<SuitedQuality>, Res<LanguageNames>, Res<Languages>),
    bindings: Res<Bindings>,
) -> Element {
    let close = button(tr!("settings-done"), ShowOverlay(Overlay::None)).primary().focused();
    let (tab, body) = match *page {
        SettingsPage::Warning(ref lines) => {
            return dialog(tr!("settings-file-problem"), 640.0, lines.iter().map(text), [close])
                .on_cancel(ShowOverlay(Overlay::None));
        }
        SettingsPage::Listening(context, ..) => {
            return dialog(
                tr!("settings-new-key"),
                440.0,
                [text(tr!(
                    "settings-new-key-explanation",
                    back = bindings.label(&UiAction::Back.into())
                ))],
                [],
            )
            .on_any_key(SettingsAction::Bind)
            .on_cancel(SettingsAction::Show(SettingsPage::Keys(context)));
        }
        SettingsPage::KeyRefused(context, ref reason) => {
            let back =
                button(tr!("button-back"), SettingsAction::Show(SettingsPage::Keys(context)))
                    .focused();
            return dialog(tr!("settings-key-refused"), 480.0, [text(reason)], [back])
                .on_cancel(SettingsAction::Show(SettingsPage::Keys(context)));
        }
        SettingsPage::ListeningToPad(..) => {
            let back = bindings.label(&UiAction::Back.into());
            return dialog(
                tr!("settings-new-button"),
                440.0,
                [text(tr!("settings-new-button-explanation", back))],
                [],
            )
            .on_any_button(SettingsAction::BindButton)
            .on_cancel(SettingsAction::Show(SettingsPage::Buttons));
        }
        SettingsPage::General => {
            let automatic = [(tr!("settings-language-automatic"), None)].into_iter();
            let language = options(
                languages.given.or(settings.language),
                SettingsAction::Language,
                automatic.chain(names.0.clone()),
            );
            (
                SettingsPage::General,
                [vec![setting(tr!("settings-language"), language)], general(&settings, suited.0)]
                    .concat(),
            )
        }
        SettingsPage::Keys(context) => {
            let listen = |group, index| SettingsPage::Listening(context, group, index);
            (page.clone(), bindings.editable(context).map(|it| binding(it, listen)).collect())
        }
        SettingsPage::Buttons => (SettingsPage::Buttons, buttons(&bindings)),
    };
    let keymaps = bindings
        .keymaps()
        .into_iter()
        .map(|it| ((it.title)(), SettingsPage::Keys(KeyContext::Board(it))));
    let tabs = [
        (tr!("settings-general"), SettingsPage::General),
        (tr!("settings-gamepad"), SettingsPage::Buttons),
    ]
    .into_iter()
    .chain(keymaps)
    .map(|(name, it)| {
        small_button(name, SettingsAction::Show(it.clone()))
            .padded(GAP, 6.0)
            .focusable()
            .chosen(it == tab)
    });
    let reset = match tab {
        SettingsPage::Keys(_) => {
            Some(button(tr!("settings-reset-keys"), SettingsAction::ResetKeys))
        }
        SettingsPage::Buttons => {
            Some(button(tr!("settings-reset-buttons"), SettingsAction::ResetButtons))
        }
        _ => None,
    };
    let body = column(10.0, body).scrolling().style(|node| node.height = vh(50));
    dialog(
        tr!("settings-title"),
        760.0,
        [row(TIGHT, tabs).wrapping(), rule(), body],
        reset.into_iter().chain([close]),
    )
    .on_cancel(ShowOverlay(Overlay::None))
}

fn quality_name(quality: Quality) -> String {
    match quality {
        Quality::Low => tr!("settings-quality-low"),
        Quality::Medium => tr!("settings-quality-medium"),
        Quality::High => tr!("settings-quality-high"),
    }
}

fn setting(name: String, control: Element) -> Element {
    row(GAP, [text(name).cell(220.0), control])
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
    .wrapping()
    .grow()
}

fn general(settings: &Settings, suited: Quality) -> Vec<Element> {
    let switch =
        |now, action| options(now, action, [(tr!("switch-off"), false), (tr!("switch-on"), true)]);
    let volume = |action: fn(f32) -> SettingsAction, value: f32| {
        row(GAP, [slider(action, value, 0.0..=1.0), small(words::percent(value.into())).cell(40.0)])
            .width(280.0)
    };
    let presets = [Quality::Low, Quality::Medium, Quality::High]
        .map(|quality| (quality_name(quality), Some(quality)));
    let qualities = [(tr!("settings-quality-automatic", quality = quality_name(suited)), None)]
        .into_iter()
        .chain(presets);
    vec![
        setting(
            tr!("settings-quality"),
            options(settings.quality, SettingsAction::Quality, qualities)
                .tip([tr!("settings-quality"), tr!("settings-quality-tip")]),
        ),
        setting(
            tr!("settings-full-screen"),
            switch(settings.full_screen, SettingsAction::FullScreen),
        ),
        setting(
            tr!("settings-interface-size"),
            options(
                settings.ui_scale,
                SettingsAction::UiScale,
                [0.6, 0.75, 0.9, 1.0, 1.1, 1.25, 1.5]
                    .map(|it: f32| (words::percent(it.into()), it)),
            ),
        ),
        setting(
            tr!("settings-animation-speed"),
            options(
                settings.animation_speed,
                SettingsAction::AnimationSpeed,
                [0.5, 1.0, 1.5, 2.0, 4.0]
                    .map(|it| (tr!("widget-times", factor = words::fraction(it)), it)),
            ),
        ),
        setting(
            tr!("settings-effects-volume"),
            volume(SettingsAction::EffectsVolume, settings.effects_volume),
        ),
        setting(
            tr!("settings-music-volume"),
            volume(SettingsAction::MusicVolume, settings.music_volume),
        ),
        setting(
            tr!("settings-reduced-motion"),
            switch(settings.reduced_motion, SettingsAction::ReducedMotion)
                .tip([tr!("settings-reduced-motion"), tr!("settings-reduced-motion-tip")]),
        ),
        setting(tr!("settings-board-key"), switch(settings.board_key, SettingsAction::BoardKey)),
        setting(
            tr!("settings-colour-blind"),
            switch(settings.colour_blind, SettingsAction::ColourBlind)
                .tip([tr!("settings-colour-blind"), tr!("settings-colour-blind-tip")]),
        ),
    ]
}

/// What a group does, and a button for each of its keys.
fn binding(
    (group, meaning, labels): (&'static str, String, Vec<String>),
    listen: impl Fn(&'static str, usize) -> SettingsPage,
) -> Element {
    let key = |(index, label)| {
        small_button(label, SettingsAction::Show(listen(group, index))).focusable()
    };
    row(
        GAP,
        [
            small(meaning).colour(TEXT).cell(260.0),
            row(3.0, labels.into_iter().enumerate().map(key)).wrapping().grow(),
        ],
    )
}

fn buttons(bindings: &Bindings) -> Vec<Element> {
    let contexts = bindings
        .keymaps()
        .into_iter()
        .map(KeyContext::Board)
        .filter(|&it| bindings.has_buttons(it));
    let mut listed = BTreeSet::new();
    let groups = contexts.chain([KeyContext::Dialog]).flat_map(|it| bindings.editable_buttons(it));
    let lines =
        groups.filter(|it| listed.insert(it.0)).map(|it| binding(it, SettingsPage::ListeningToPad));
    [small(tr!("settings-gamepad-fixed"))].into_iter().chain(lines).collect()
}
