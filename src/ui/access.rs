//! Describes the interface to a screen reader, through AccessKit, and takes its clicks.

use accesskit::{Live, Node as Description, Role, Toggled};
use bevy::{
    a11y::{AccessibilityNode, AccessibilityRequested, AccessibilitySystems, ActionRequest},
    input_focus::{FocusCause, InputFocus},
    prelude::*,
    ui::UiSystems,
    ui_widgets::Activate,
};

use super::element::{Content, ElementData};
use crate::frame::Frame;

pub(super) fn plugin(app: &mut App) {
    let is_heard = |requested: Res<AccessibilityRequested>| requested.get();
    // Only a real window would add the message.
    app.add_message::<ActionRequest>().add_systems(Update, obey.in_set(Frame::Listen)).add_systems(
        PostUpdate,
        describe.run_if(is_heard).after(UiSystems::PostLayout).before(AccessibilitySystems::Update),
    );
}

type Tree<'w, 's> =
    Query<'w, 's, (&'static ElementData, Option<&'static Children>, Option<&'static ChildOf>)>;

/// All the texts in an element, in reading order.
fn texts(tree: &Tree, entity: Entity) -> Vec<String> {
    let Ok((data, children, _)) = tree.get(entity) else { return Vec::new() };
    let inner = children.into_iter().flatten().flat_map(|&child| texts(tree, child));
    match &data.content {
        Content::Text(it) | Content::Span(it) => {
            vec![std::iter::once(it.text.clone()).chain(inner).collect()]
        }
        _ => inner.collect(),
    }
}

/// The nearest text before a control, which is where a form has its name.
fn caption(tree: &Tree, entity: Entity) -> Option<String> {
    let parent = tree.get(entity).ok()?.2?.parent();
    let earlier = tree.get(parent).ok()?.1?.iter().take_while(|&it| it != entity);
    earlier
        .flat_map(|it| texts(tree, it))
        .filter(|it| is_word(it))
        .last()
        .or_else(|| caption(tree, parent))
}

fn is_word(text: &str) -> bool {
    text.chars().filter(|it| it.is_alphabetic()).count() > 2
}

fn is_in_button(tree: &Tree, entity: Entity) -> bool {
    let parent = tree.get(entity).ok().and_then(|it| it.2).map(ChildOf::parent);
    parent.is_some_and(|it| {
        tree.get(it).is_ok_and(|it| matches!(it.0.content, Content::Button(_)))
            || is_in_button(tree, it)
    })
}

fn description(tree: &Tree, entity: Entity, data: &ElementData) -> Description {
    let own = || texts(tree, entity).into_iter();
    let title = data.tip.first().map(|it| it.0.clone());
    let (role, name) = match &data.content {
        Content::Button(_) if data.is_icon || !own().any(|it| is_word(&it)) => (
            Role::Button,
            title.or_else(|| {
                Some(caption(tree, entity).into_iter().chain(own()).collect::<Vec<_>>().join(" "))
            }),
        ),
        Content::Button(_) => (Role::Button, Some(own().collect::<Vec<_>>().join(", "))),
        Content::Modal(_) => (Role::Dialog, own().next()),
        Content::TextField(_) => (Role::TextInput, title.or_else(|| caption(tree, entity))),
        Content::Slider { .. } => (Role::Slider, caption(tree, entity)),
        Content::Text(_) if !is_in_button(tree, entity) => (Role::Label, None),
        _ if title.is_some() => (Role::Group, title),
        _ => (Role::GenericContainer, None),
    };

    let mut node = Description::new(role);
    name.into_iter().for_each(|name| node.set_label(name));
    if data.tip.len() > 1 {
        node.set_description(Vec::from_iter(data.tip[1..].iter().map(|it| &*it.0)).join("\n"));
    }
    match &data.content {
        Content::Button(button) if !button.enabled => node.set_disabled(),
        Content::Button(_) => [accesskit::Action::Click, accesskit::Action::Focus]
            .into_iter()
            .for_each(|it| node.add_action(it)),
        Content::Modal(_) => node.set_modal(),
        Content::TextField(field) => node.set_value(&*field.value),
        &Content::Slider { value, .. } => node.set_numeric_value(value.into()),
        Content::Text(_) if role == Role::Label => node.set_value(own().collect::<String>()),
        _ => {}
    }
    if data.is_chosen {
        node.set_toggled(Toggled::True);
    }
    if data.is_announced {
        node.set_live(Live::Polite);
    }
    node
}

/// Every box gets a node, since Bevy hangs one whose parent has none from the window, in no order.
fn describe(
    mut commands: Commands,
    tree: Tree,
    mut nodes: Query<(Entity, &ElementData, &ComputedNode, Option<&mut AccessibilityNode>)>,
) {
    for (entity, data, area, node) in &mut nodes {
        let (mut due, half) = (description(&tree, entity, data), area.size().as_dvec2() / 2.0);
        due.set_bounds(accesskit::Rect::new(-half.x, -half.y, half.x, half.y));
        match node {
            Some(mut node) => {
                node.transform().into_iter().for_each(|&it| due.set_transform(it));
                node.0 = due;
            }
            None => _ = commands.entity(entity).try_insert(AccessibilityNode(due)),
        }
    }
}

fn obey(
    mut commands: Commands,
    mut requests: MessageReader<ActionRequest>,
    elements: Query<&ElementData>,
    mut focus: ResMut<InputFocus>,
) {
    for request in requests.read() {
        let Some(entity) = Entity::try_from_bits(request.target_node.0) else { continue };
        match (request.action, elements.get(entity).map(|data| &data.content)) {
            (accesskit::Action::Click, Ok(Content::Button(button))) if button.enabled => {
                commands.trigger(Activate { entity })
            }
            (accesskit::Action::Focus, Ok(_)) => focus.set(entity, FocusCause::Navigated),
            _ => {}
        }
    }
}
