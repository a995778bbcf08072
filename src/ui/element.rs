//! A description of a piece of interface, as plain data.

use bevy::prelude::*;

use super::{layer::Layer, theme};
use crate::{
    input::{Action, Callback, Modal},
    rules::{Position, UnitId},
};

#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Element {
    pub(super) data: ElementData,
    pub(super) children: Vec<Element>,
}

/// An element without its children. Its entity keeps a copy, to compare and to act on.
#[derive(Component, Clone, Debug, Default, PartialEq)]
pub(super) struct ElementData {
    /// Tells it from its siblings when they come, go or change places.
    pub(super) key: Option<u64>,
    pub(super) node: Node,
    /// Without one, it is in its parent's.
    pub(super) layer: Option<Layer>,
    pub(super) fill: Option<Color>,
    pub(super) edge: Option<Color>,
    pub(super) content: Content,
    /// Whether it stops the pointer from reaching the board.
    pub(super) solid: bool,
    /// A heading, then further lines, each in its colour.
    pub(super) tip: Vec<(String, Color)>,
    /// The unit to light while this is hovered.
    pub(super) subject: Option<UnitId>,
    /// The hexes to light, likewise.
    pub(super) places: Vec<Position>,
    /// What the wheel does here, up and down.
    pub(super) wheel: Option<[Action; 2]>,
    pub(super) motion: Motion,
    /// Whether it is scrolled into view as it appears.
    pub(super) is_revealed: bool,
    /// These three are for a screen reader. An icon goes by its tip, whatever key is written on it.
    pub(super) is_icon: bool,
    pub(super) is_chosen: bool,
    pub(super) is_announced: bool,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub(super) enum Content {
    #[default]
    Box,
    /// Holds the keyboard focus among its buttons.
    Modal(Modal),
    /// Tab goes through its fields.
    Form,
    Scroller,
    /// Shows how far its parent is scrolled.
    Thumb,
    Text(TextStyle),
    /// A run of its parent's text.
    Span(TextStyle),
    Picture {
        path: String,
        tint: Color,
    },
    Drawing(Handle<Image>),
    Button(ButtonData),
    TextField(TextField),
    Slider {
        on_change: Callback<f32>,
        value: f32,
        range: std::ops::RangeInclusive<f32>,
    },
}

#[derive(Clone, Debug, PartialEq)]
pub(super) struct TextField {
    pub(super) on_input: Callback<String>,
    pub(super) value: String,
    pub(super) lines: u8,
    pub(super) takes_focus: bool,
}

#[derive(Clone, Debug, PartialEq)]
pub(super) struct TextStyle {
    pub(super) text: String,
    pub(super) size: f32,
    pub(super) colour: Color,
    pub(super) bold: bool,
    pub(super) wraps: bool,
    pub(super) shadow: bool,
    pub(super) is_centred: bool,
}

#[derive(Clone, Debug, PartialEq)]
pub(super) struct ButtonData {
    pub(super) action: Action,
    pub(super) enabled: bool,
    pub(super) focus: Focus,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Focus {
    /// It has a key of its own, and must not take Space or Enter from the board.
    Never,
    ByKeys,
    First,
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) enum Motion {
    #[default]
    Still,
    /// Stands over a point in the scene.
    Over(Vec3),
    /// Stands as near over a point as other labels leave room for. Those of a lower rank are placed first.
    Label {
        point: Vec3,
        rank: u8,
    },
    /// Eases to this many pixels from its place, at this scale.
    Glide {
        x: f32,
        scale: f32,
    },
    Pulse,
}

pub(crate) fn column(gap: f32, children: impl IntoIterator<Item = Element>) -> Element {
    let node = Node { flex_direction: FlexDirection::Column, row_gap: px(gap), ..default() };
    Element { data: ElementData { node, ..default() }, children: children.into_iter().collect() }
}

pub(crate) fn row(gap: f32, children: impl IntoIterator<Item = Element>) -> Element {
    let node = Node {
        align_items: AlignItems::Center,
        column_gap: px(gap),
        row_gap: px(gap),
        ..default()
    };
    Element { data: ElementData { node, ..default() }, children: children.into_iter().collect() }
}

/// Takes no room and shows nothing.
pub(crate) fn nothing() -> Element {
    Element::default().style(|node| node.display = Display::None)
}

/// Takes up the room that its siblings leave.
pub(crate) fn spring() -> Element {
    Element::default().grow()
}

pub(crate) fn text(text: impl Into<String>) -> Element {
    // Messages quote with backticks, which this typeface draws as accents on their neighbours.
    let text: String = text.into();
    let text_style = TextStyle {
        text: if text.contains('`') { text.replace('`', "'") } else { text },
        size: theme::BODY,
        colour: theme::TEXT,
        bold: false,
        wraps: true,
        shadow: false,
        is_centred: false,
    };
    Element::of(Content::Text(text_style))
}

/// One wrapping line made of several [`text`]s, each of which can be hovered.
pub(crate) fn sentence(runs: impl IntoIterator<Item = Element>) -> Element {
    let span = |mut run: Element| {
        if let Content::Text(text_style) = run.data.content {
            run.data.content = Content::Span(text_style);
        }
        run
    };
    text("").size(theme::SMALL).solid().with(runs.into_iter().map(span))
}

pub(crate) fn picture(path: String, size: f32) -> Element {
    Element::of(Content::Picture { path, tint: Color::WHITE }).sized(size, size)
}

/// A picture that was made while running.
pub(crate) fn drawing(image: Handle<Image>, width: f32, height: f32) -> Element {
    Element::of(Content::Drawing(image)).sized(width, height)
}

impl Element {
    pub(super) fn of(content: Content) -> Self {
        Self { data: ElementData { content, ..default() }, children: Vec::new() }
    }

    pub(crate) fn with(mut self, children: impl IntoIterator<Item = Element>) -> Self {
        self.children.extend(children);
        self
    }

    /// In characters, for judging the room that it needs before it is laid out.
    pub(crate) fn longest_text(&self) -> usize {
        let own =
            if let Content::Text(it) = &self.data.content { it.text.chars().count() } else { 0 };
        self.children.iter().map(Self::longest_text).fold(own, usize::max)
    }

    pub(crate) fn when(self, condition: bool, change: impl FnOnce(Self) -> Self) -> Self {
        if condition { change(self) } else { self }
    }

    pub(crate) fn style(mut self, change: impl FnOnce(&mut Node)) -> Self {
        change(&mut self.data.node);
        self
    }

    pub(crate) fn width(self, width: f32) -> Self {
        self.style(|node| (node.width, node.flex_shrink) = (px(width), 0.0))
    }

    /// A width for a part of a row that holds wrapping text. Given a plain width, Bevy makes
    /// such text as tall as it would be at its narrowest.
    pub(crate) fn cell(self, width: f32) -> Self {
        column(0.0, [self]).style(|node| {
            (node.flex_basis, node.flex_shrink, node.min_width) = (px(width), 0.0, px(0))
        })
    }

    pub(crate) fn sized(self, width: f32, height: f32) -> Self {
        self.width(width).style(|node| node.height = px(height))
    }

    /// Fills the room along its parent's direction, and never asks for more.
    pub(crate) fn grow(self) -> Self {
        // Bevy measures text at its least width, if it is given one.
        let least = if matches!(self.data.content, Content::Text(_) | Content::TextField(_)) {
            Val::Auto
        } else {
            px(0)
        };
        self.style(|node| {
            (node.flex_grow, node.flex_basis, node.min_width, node.min_height) =
                (1.0, px(0), least, least)
        })
    }

    pub(crate) fn padded(self, across: f32, down: f32) -> Self {
        self.style(|node| node.padding = UiRect::axes(px(across), px(down)))
    }

    pub(crate) fn rounded(self, radius: f32) -> Self {
        self.style(|node| node.border_radius = BorderRadius::all(px(radius)))
    }

    pub(crate) fn centred(self) -> Self {
        self.style(|node| {
            (node.align_items, node.justify_content) = (AlignItems::Center, JustifyContent::Center)
        })
    }

    pub(crate) fn aligned(self, items: AlignItems) -> Self {
        self.style(|node| node.align_items = items)
    }

    pub(crate) fn wrapping(self) -> Self {
        self.style(|node| node.flex_wrap = FlexWrap::Wrap)
    }

    /// Takes it out of its parent's flow.
    pub(crate) fn floating(self) -> Self {
        self.style(|node| node.position_type = PositionType::Absolute)
    }

    /// Lies over the whole of its parent.
    pub(crate) fn covering(self) -> Self {
        self.floating().style(|node| (node.width, node.height) = (percent(100), percent(100)))
    }

    fn thumb() -> Self {
        let bar = Self::of(Content::Thumb).fill(theme::FAINT).rounded(2.0).width(4.0);
        bar.floating().style(|node| (node.top, node.right) = (px(0), px(0)))
    }

    /// Gives a field of several lines a bar that shows how much more it holds.
    pub(crate) fn with_scroll_bar(self) -> Self {
        Self::default()
            .style(|node| node.flex_direction = FlexDirection::Column)
            .with([self, Self::thumb()])
    }

    pub(crate) fn scrolling(mut self) -> Self {
        self.data.content = Content::Scroller;
        for child in &mut self.children {
            child.data.node.flex_shrink = 0.0;
        }
        self.with([Self::thumb()]).solid().style(|node| {
            (node.overflow, node.min_height, node.padding.right) =
                (Overflow::scroll_y(), px(0), px(7))
        })
    }

    /// Has Tab and Shift+Tab go through the fields inside.
    pub(crate) fn form(mut self) -> Self {
        self.data.content = Content::Form;
        self
    }

    pub(crate) fn fill(mut self, colour: Color) -> Self {
        self.data.fill = Some(colour);
        self
    }

    pub(crate) fn edge(mut self, width: f32, colour: Color) -> Self {
        self.data.edge = Some(colour);
        self.style(|node| node.border = UiRect::all(px(width)))
    }

    pub(crate) fn solid(mut self) -> Self {
        self.data.solid = true;
        self
    }

    pub(crate) fn revealed(mut self) -> Self {
        self.data.is_revealed = true;
        self
    }

    /// Has a screen reader say a text as it appears or changes.
    pub(crate) fn announced(mut self) -> Self {
        self.data.is_announced = true;
        self
    }

    pub(super) fn in_layer(mut self, layer: Layer) -> Self {
        self.data.layer = Some(layer);
        self
    }

    pub(crate) fn key(mut self, key: u64) -> Self {
        self.data.key = Some(key);
        self
    }

    pub(crate) fn tip<S: Into<String>>(self, lines: impl IntoIterator<Item = S>) -> Self {
        self.coloured_tip(lines.into_iter().map(|line| (line.into(), theme::TEXT)))
    }

    pub(crate) fn coloured_tip(mut self, lines: impl IntoIterator<Item = (String, Color)>) -> Self {
        self.data.tip.extend(lines);
        self.solid()
    }

    pub(crate) fn about(mut self, unit: UnitId) -> Self {
        self.data.subject = Some(unit);
        self.solid()
    }

    pub(crate) fn about_hexes(mut self, hexes: impl IntoIterator<Item = Position>) -> Self {
        self.data.places.extend(hexes);
        self.solid()
    }

    pub(crate) fn on_wheel(mut self, up: impl Into<Action>, down: impl Into<Action>) -> Self {
        self.data.wheel = Some([up.into(), down.into()]);
        self.solid()
    }

    pub(crate) fn motion(mut self, motion: Motion) -> Self {
        self.data.motion = motion;
        self
    }

    fn with_text_style(mut self, change: impl FnOnce(&mut TextStyle)) -> Self {
        if let Content::Text(text_style) = &mut self.data.content {
            change(text_style);
        }
        self
    }

    pub(crate) fn size(self, size: f32) -> Self {
        self.with_text_style(|it| it.size = size)
    }

    pub(crate) fn bold(self) -> Self {
        self.with_text_style(|it| it.bold = true)
    }

    pub(crate) fn unbroken(self) -> Self {
        self.with_text_style(|it| it.wraps = false).style(|node| node.flex_shrink = 0.0)
    }

    /// Centres each line of a text.
    pub(crate) fn justified(self) -> Self {
        self.with_text_style(|it| it.is_centred = true)
    }

    /// For text that stands on the scene rather than on a panel.
    pub(crate) fn shadowed(self) -> Self {
        self.with_text_style(|it| it.shadow = true)
    }

    /// The colour of text, or the tint of a picture.
    pub(crate) fn colour(mut self, colour: Color) -> Self {
        if let Content::Picture { tint, .. } = &mut self.data.content {
            *tint = colour;
        }
        self.with_text_style(|it| it.colour = colour)
    }
}
