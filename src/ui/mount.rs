//! Makes entities match a tree of elements, changing only what differs.

use std::mem::discriminant;

use bevy::{
    input_focus::{
        AutoFocus,
        tab_navigation::{TabGroup, TabIndex},
    },
    picking::hover::Hovered,
    prelude::*,
    text::{EditableText, TextCursorStyle, TextEdit},
    ui::InteractionDisabled,
    ui_widgets::{
        Button, ScrollArea, SelectAllOnFocus, Slider, SliderRange, SliderStep, SliderValue,
        TrackClick,
    },
};

use super::{
    element::{Content, Element, ElementData, Focus, TextStyle},
    inputs::Reported,
    interaction::Revealing,
    layer::Layer,
    theme::{self, Typeface},
};
use crate::{art::Art, frame::Frame};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, drop_unshown.after(Frame::Panels).before(Frame::Place));
}

/// The root of a tree that [`show`] keeps.
#[derive(Component)]
struct Mounted {
    /// Whether its system has run in this frame.
    is_shown: bool,
}

fn drop_unshown(mut commands: Commands, mut roots: Query<(Entity, &mut Mounted)>) {
    for (entity, mut root) in &mut roots {
        if !std::mem::take(&mut root.is_shown) {
            commands.entity(entity).despawn();
        }
    }
}

/// A system to pipe an element into. It shows it over the whole window for as long as it runs
/// in every frame.
pub(crate) fn show(layer: Layer) -> impl FnMut(In<Element>, &mut World) {
    let mut mounted: Option<(Entity, Element)> = None;
    move |In(element), world| {
        let element = Element::default().covering().with([element]).in_layer(layer);
        let (root, last) =
            mounted.take().filter(|(root, _)| world.get_entity(*root).is_ok()).unzip();
        let root = root.unwrap_or_else(|| world.spawn_empty().id());
        world.entity_mut(root).insert(Mounted { is_shown: true });
        if last.as_ref() != Some(&element) {
            update(world, root, &element);
        }
        mounted = Some((root, element));
    }
}

fn update(world: &mut World, entity: Entity, element: &Element) {
    if world.get::<ElementData>(entity) != Some(&element.data) {
        write_components(world, entity, &element.data);
    }
    let before: Vec<Entity> =
        world.get::<Children>(entity).map(|children| children.to_vec()).unwrap_or_default();
    let mut spare = before.clone();
    let mut after = Vec::with_capacity(element.children.len());
    for child in &element.children {
        let fits = |&old: &Entity| {
            world.get::<ElementData>(old).is_some_and(|data| data.can_become(&child.data))
        };
        let reused = spare.iter().position(fits).map(|index| spare.remove(index));
        let child_entity = reused.unwrap_or_else(|| world.spawn(ChildOf(entity)).id());
        update(world, child_entity, child);
        after.push(child_entity);
    }
    for unused in spare {
        world.despawn(unused);
    }
    if before != after && !after.is_empty() {
        world.entity_mut(entity).replace_children(&after);
    }
}

impl ElementData {
    fn can_become(&self, other: &Self) -> bool {
        let same_action = match (&self.content, &other.content) {
            // A press on one button must never be released as another.
            (Content::Button(one), Content::Button(other)) => one.action == other.action,
            (Content::TextField(one), Content::TextField(other)) => one.on_input == other.on_input,
            _ => true,
        };
        same_action
            && (self.key, self.layer) == (other.key, other.layer)
            && discriminant(&self.content) == discriminant(&other.content)
            && discriminant(&self.motion) == discriminant(&other.motion)
    }
}

fn write_components(world: &mut World, entity: Entity, data: &ElementData) {
    let (typeface, server) =
        (world.resource::<Typeface>(), world.resource::<AssetServer>().clone());
    let fonts = [typeface.regular.clone(), typeface.bold.clone()];
    let letters = |it: &TextStyle| {
        let font = fonts[usize::from(it.bold)].clone().into();
        (TextFont { font, font_size: FontSize::Px(it.size), ..default() }, TextColor(it.colour))
    };
    let picture = match &data.content {
        Content::Picture { path, .. } => world.resource_mut::<Art>().picture(path, &server),
        _ => None,
    };
    let mut entity = world.entity_mut(entity);
    let before = entity.get::<ElementData>().cloned();
    entity.insert(data.clone());
    if let Some(layer) = data.layer {
        entity.insert_if_new(GlobalZIndex(layer as i32));
    }
    if data.is_revealed && before.as_ref().is_none_or(|before| !before.is_revealed) {
        entity.insert(Revealing);
    }
    if !matches!(data.content, Content::Span(_)) {
        if before.as_ref().is_none_or(|before| before.node != data.node) {
            entity.insert(data.node.clone());
        }
        entity.insert((
            BackgroundColor(data.fill.unwrap_or(Color::NONE)),
            BorderColor::all(data.edge.unwrap_or(Color::NONE)),
            if data.solid { Pickable::default() } else { Pickable::IGNORE },
        ));
    }
    if before.is_some_and(|before| before.content == data.content) {
        return;
    }
    match &data.content {
        Content::Box => &mut entity,
        Content::Thumb => entity.insert(super::motion::Thumb),
        Content::Modal(modal) => entity.insert((modal.clone(), TabGroup::modal())),
        Content::Form => entity.insert(TabGroup::new(0)),
        Content::Scroller => entity.insert(ScrollArea),
        Content::Span(it) => entity.insert((TextSpan(it.text.clone()), letters(it))),
        Content::Text(it) => {
            let layout = TextLayout::linebreak(if it.wraps {
                LineBreak::WordOrCharacter
            } else {
                LineBreak::NoWrap
            })
            .with_justify(if it.is_centred { Justify::Center } else { Justify::Left });
            let shadow = TextShadow {
                offset: Vec2::splat(1.0 + it.size / 24.0),
                color: Color::BLACK.with_alpha(it.colour.alpha()),
            };
            entity.insert((Text(it.text.clone()), letters(it), layout)).remove::<TextShadow>();
            if it.shadow { entity.insert(shadow) } else { &mut entity }
        }
        Content::Picture { tint, .. } => {
            entity.insert(picture.map_or_else(ImageNode::default, ImageNode::new).with_color(*tint))
        }
        Content::Drawing(image) => entity.insert(ImageNode::new(image.clone())),
        &Content::Slider { value, ref range, .. } => {
            let slider = Slider { track_click: TrackClick::Snap, ..default() };
            entity
                .insert_if_new((slider, SliderStep(0.05), TabIndex(0)))
                .insert((SliderValue(value), SliderRange::from_range(range.clone())))
        }
        Content::TextField(_) if entity.contains::<EditableText>() => &mut entity,
        Content::TextField(entry) => {
            let mut editable = EditableText {
                allow_newlines: entry.lines > 1,
                visible_lines: Some(entry.lines.into()),
                max_characters: Some(4000),
                ..EditableText::new(&entry.value)
            };
            editable.queue_edit(TextEdit::TextStart(false));
            let font = TextFont {
                font: fonts[0].clone().into(),
                font_size: FontSize::Px(13.0),
                ..default()
            };
            let cursor = TextCursorStyle {
                color: theme::ACCENT,
                selection_color: theme::OWN.with_alpha(0.5),
                unfocused_selection_color: Color::NONE,
                selected_text_color: None,
            };
            entity.insert((
                editable,
                font,
                TextColor(theme::TEXT),
                cursor,
                Reported(entry.value.clone()),
                TabIndex(0),
            ));
            if entry.lines == 1 {
                entity.insert((TextLayout::no_wrap(), SelectAllOnFocus));
            }
            if entry.takes_focus { entity.insert(AutoFocus) } else { &mut entity }
        }
        Content::Button(button) => {
            entity.insert_if_new((Button, Hovered::default()));
            match button.focus {
                Focus::Never => &mut entity,
                Focus::ByKeys => entity.insert_if_new(TabIndex(0)),
                Focus::First => entity.insert_if_new((TabIndex(0), AutoFocus)),
            };
            if button.enabled {
                entity.remove::<InteractionDisabled>()
            } else {
                entity.insert(InteractionDisabled)
            }
        }
    };
}
