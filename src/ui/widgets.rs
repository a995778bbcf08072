//! Panels, buttons and dialogs in the game's one look.

use bevy::prelude::*;

use super::{
    element::{ButtonData, Content, Element, Focus, Motion, column, picture, row, text},
    theme::*,
};
use crate::{
    input::{Action, Bindings},
    locale::tr,
};

pub(crate) fn small(words: impl Into<String>) -> Element {
    text(words).size(SMALL).colour(MUTED)
}

/// A name that is cut short, with an ellipsis, if it has more than so many characters.
pub(crate) fn abridged(name: &str, most: usize) -> String {
    match name.chars().count() > most {
        true => name.chars().take(most - 1).chain(['…']).collect(),
        false => name.into(),
    }
}

pub(crate) fn heading(words: impl Into<String>) -> Element {
    text(words).size(HEADING).bold()
}

/// The icon of this name, or a plain star if there is none.
pub(crate) fn icon(name: &str, size: f32) -> Element {
    picture(format!("icons/{name}.png"), size).colour(TEXT)
}

pub(crate) fn logo(width: f32) -> Element {
    picture("icons/logo.png".into(), width).sized(width, width / 4.0)
}

pub(crate) fn portrait(kind: &str, cloth: Color, size: f32) -> Element {
    let layer = |suffix| picture(format!("portraits/{kind}{suffix}.png"), size).floating();
    Element::default().sized(size, size).with([layer(""), layer("-cloth").colour(cloth)])
}

pub(crate) fn panel(children: impl IntoIterator<Item = Element>) -> Element {
    // A border is drawn over the whole of its box, which costs a machine with no card dear.
    column(TIGHT, children)
        .fill(PANEL)
        .edge(1.0, Color::NONE)
        .rounded(ROUNDING)
        .padded(10.0, GAP)
        .solid()
}

pub(crate) fn rule() -> Element {
    Element::default().fill(EDGE).style(|node| (node.height, node.flex_shrink) = (px(1), 0.0))
}

/// A line of text after an icon.
pub(crate) fn fact(symbol: &str, words: impl Into<String>, colour: Color) -> Element {
    let symbol = icon(symbol, 14.0).colour(colour).style(|node| node.margin.top = px(1.5));
    row(6.0, [symbol, small(words).colour(colour).grow()]).aligned(AlignItems::Start)
}

/// A bar that is `share` full.
pub(crate) fn meter(share: f32, colour: Color, height: f32) -> Element {
    let level = Element::default()
        .fill(colour)
        .style(|node| node.width = percent(100.0 * share.clamp(0.0, 1.0)));
    Element::default()
        .fill(WELL)
        .edge(1.0, WELL)
        .style(|node| node.height = px(height))
        .with([level])
}

/// Stands an element on a point in the scene.
pub(crate) fn over(point: Vec3, element: Element) -> Element {
    let base =
        column(0.0, [element.style(|node| node.flex_shrink = 0.0)]).sized(0.0, 0.0).floating();
    base.aligned(AlignItems::Center)
        .style(|node| node.justify_content = JustifyContent::FlexEnd)
        .motion(Motion::Over(point))
}

/// A short label on a dark ground, for use over the scene.
pub(crate) fn chip(symbol: Option<&str>, words: impl Into<String>, colour: Color) -> Element {
    let symbol = symbol.map(|name| icon(name, 13.0).colour(colour));
    row(3.0, symbol)
        .with([small(words).bold().colour(colour).unbroken()])
        .fill(PANEL)
        .rounded(TIGHT)
        .padded(5.0, 1.0)
}

impl Element {
    /// Makes any box a button.
    pub(crate) fn pushes(mut self, action: impl Into<Action>) -> Self {
        self.data.content = Content::Button(ButtonData {
            action: action.into(),
            enabled: true,
            focus: Focus::Never,
        });
        self.solid()
    }

    /// Gives a box a button's look, too.
    pub(crate) fn button(self, action: impl Into<Action>) -> Self {
        self.pushes(action).fill(BUTTON).edge(1.5, EDGE).rounded(ROUNDING)
    }

    fn with_button_data(mut self, change: impl FnOnce(&mut ButtonData)) -> Self {
        if let Content::Button(button) = &mut self.data.content {
            change(button);
        }
        self
    }

    fn inked(mut self, colour: Color) -> Self {
        self.children = self.children.into_iter().map(|child| child.inked(colour)).collect();
        self.colour(colour)
    }

    /// The button that Enter presses when its dialog opens.
    pub(crate) fn focused(mut self) -> Self {
        if let Content::TextField(entry) = &mut self.data.content {
            entry.takes_focus = true;
        }
        self.with_button_data(|button| button.focus = Focus::First)
    }

    pub(crate) fn focusable(self) -> Self {
        self.with_button_data(|button| button.focus = Focus::ByKeys)
    }

    pub(crate) fn primary(self) -> Self {
        self.fill(ACCENT).inked(INK)
    }

    pub(crate) fn chosen(mut self, is_chosen: bool) -> Self {
        self.data.is_chosen = is_chosen;
        self.when(is_chosen, |button| button.edge(1.5, ACCENT).fill(BUTTON.mix(&ACCENT, 0.22)))
    }

    /// Draws the eye to each button inside that sends an action.
    pub(crate) fn beckoning(mut self, action: &Action) -> Self {
        self.children = self.children.into_iter().map(|child| child.beckoning(action)).collect();
        let is_it = matches!(&self.data.content, Content::Button(button) if button.action == *action && button.enabled);
        self.when(is_it, |button| {
            let halo = Element::default()
                .edge(3.0, ACCENT)
                .rounded(ROUNDING + 2.0)
                .floating()
                .motion(Motion::Pulse);
            button.with([halo.style(|node| {
                (node.left, node.right, node.top, node.bottom) = (px(-3), px(-3), px(-3), px(-3))
            })])
        })
    }

    /// Disables a button if there is a reason to, and adds the reason to its tip.
    pub(crate) fn unless(self, reason: Option<String>) -> Self {
        match reason {
            Some(reason) => self
                .with_button_data(|button| button.enabled = false)
                .inked(FAINT)
                .coloured_tip([(tr!("widget-disabled", reason), BAD)]),
            None => self,
        }
    }
}

/// A button for a menu or a dialog.
pub(crate) fn button(label: impl Into<String>, action: impl Into<Action>) -> Element {
    row(GAP, [text(label).bold().unbroken()]).centred().padded(WIDE, 7.0).button(action).focusable()
}

/// A small button beside an entry of a list, whose tip names it.
pub(crate) fn icon_button(symbol: &str, tip: String, action: impl Into<Action>) -> Element {
    row(0.0, [icon(symbol, 14.0).colour(MUTED)])
        .centred()
        .sized(28.0, 28.0)
        .button(action)
        .focusable()
        .tip([tip])
}

/// A label with the key that does the same, such as "Quick save (F8)".
pub(crate) fn with_key(label: &str, action: &Action, bindings: &Bindings) -> String {
    tr!("widget-with-key", label, key = bindings.label(action))
}

/// A button that shows its icon and its key.
pub(crate) fn key_button(symbol: &str, action: impl Into<Action>, bindings: &Bindings) -> Element {
    let action = action.into();
    // A gamepad's chords are too long for a row of these, and are left to the list of buttons.
    let key = Some(bindings.label(&action)).filter(|it| !bindings.is_on_pad() || !it.contains('+'));
    let mut button = row(2.0, [icon(symbol, 17.0)])
        .with(key.map(|it| small(it).size(11.0).unbroken()))
        .padded(5.0, 6.0)
        .button(action);
    button.data.is_icon = true;
    button
}

/// One of an editor's commands. Where there is no room for its name, that is left to its tip.
pub(crate) fn command(
    symbol: &str,
    label: String,
    action: Action,
    bindings: &Bindings,
    has_room: bool,
) -> Element {
    let key = Some(bindings.label(&action)).filter(|key| !key.is_empty());
    let tip = if key.is_some() { with_key(&label, &action, bindings) } else { label.clone() };
    let face = column(0.0, [small(label).colour(TEXT).unbroken()])
        .with(key.map(|key| small(key).size(9.0).unbroken()));
    let face = row(5.0, [icon(symbol, 17.0)]).with(has_room.then_some(face)).padded(7.0, 1.0);
    face.style(|node| (node.min_height, node.flex_shrink) = (px(30), 0.0)).button(action).tip([tip])
}
