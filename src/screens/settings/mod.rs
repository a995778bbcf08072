//! The settings page. It opens over any screen, and each change is stored at once.

use bevy::prelude::*;

use crate::{
    frame::Frame,
    input::{Bindings, KeyContext, Keystroke, UiAction},
    locale::tr,
    navigation::{Overlay, ShowOverlay},
    preferences::{FileWarnings, Quality, Settings, SuitedQuality},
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
        .add_systems(OnExit(Overlay::Settings), |mut page: ResMut<SettingsPage>| *page = default());
}

#[derive(Resource, Clone, Debug, Default, PartialEq)]
enum SettingsPage {
    #[default]
    General,
    Keys(KeyContext),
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
    Bind(Keystroke),
    EffectsVolume(f32),
    MusicVolume(f32),
    ResetKeys,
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
    mut stored: ResMut<Settings>,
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
            Bind(_) => {}
            EffectsVolume(volume) => settings.effects_volume = volume,
            MusicVolume(volume) => settings.music_volume = volume,
        }
        stored.set_if_neq(settings);
    }
}

fn describe(
    page: Res<SettingsPage>,
    settings: Res<Settings>,
    suited: Res<SuitedQuality>,
    bindings: Res<Bindings>,
) -> Element {
    let close = button(tr!("settings-done"), ShowOverlay(Overlay::None)).primary().focused();
    let (context, body) = match *page {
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
        SettingsPage::General => (None, general(&settings, suited.0)),
        SettingsPage::Keys(context) => (Some(context), keys(&bindings, context)),
    };
    let keymaps =
        bindings.keymaps().into_iter().map(|it| ((it.title)(), Some(KeyContext::Board(it))));
    let tabs = [(tr!("settings-general"), None)].into_iter().chain(keymaps).map(|(name, tab)| {
        button(name, SettingsAction::Show(tab.map_or(SettingsPage::General, SettingsPage::Keys)))
            .chosen(tab == context)
    });
    let reset = context.map(|_| button(tr!("settings-reset-keys"), SettingsAction::ResetKeys));
    let body = column(10.0, body).scrolling().style(|node| node.height = px(330));
    dialog(
        tr!("settings-title"),
        680.0,
        [row(TIGHT, tabs), rule(), body],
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
                [0.6, 0.75, 0.9, 1.0, 1.1].map(|it: f32| (words::percent(it.into()), it)),
            ),
        ),
        setting(
            tr!("settings-animation-speed"),
            options(
                settings.animation_speed,
                SettingsAction::AnimationSpeed,
                [0.5, 1.0, 1.5, 2.0, 4.0]
                    .map(|it| (tr!("widget-times", factor = it.to_string()), it)),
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
        setting(
            tr!("settings-colour-blind"),
            switch(settings.colour_blind, SettingsAction::ColourBlind)
                .tip([tr!("settings-colour-blind"), tr!("settings-colour-blind-tip")]),
        ),
    ]
}

fn keys(bindings: &Bindings, context: KeyContext) -> Vec<Element> {
    let line = |(group, meaning, labels): (&'static str, &str, Vec<String>)| {
        let key = |(index, label)| {
            small_button(
                label,
                SettingsAction::Show(SettingsPage::Listening(context, group, index)),
            )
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
