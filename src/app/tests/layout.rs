//! No text is clipped and no panel covers another, in any language, window or size of interface.

use std::{cell::RefCell, collections::BTreeSet};

use bevy::{prelude::*, text::TextLayoutInfo, ui_widgets::ScrollArea};

use super::{driver::Game, tour};
use crate::{preferences::Settings, ui::theme::PANEL};

/// The last is as a tour expects to find the game.
const CONDITIONS: [(&str, f32, f32, f32); 7] = [
    ("de", 1280.0, 800.0, 1.0),
    ("ru", 1024.0, 640.0, 1.0),
    ("es", 3840.0, 2160.0, 1.1),
    ("es", 1920.0, 1080.0, 1.25),
    ("de", 1280.0, 720.0, 1.5),
    ("ru", 1280.0, 720.0, 1.5),
    ("en", 1280.0, 720.0, 1.0),
];

fn area(world: &World, entity: Entity) -> Rect {
    let size = world.get::<ComputedNode>(entity).unwrap().size();
    Rect::from_center_size(world.get::<UiGlobalTransform>(entity).unwrap().translation, size)
}

fn ancestors(world: &World, entity: Entity) -> impl Iterator<Item = Entity> {
    let parent = |&it: &Entity| world.get::<ChildOf>(it).map(ChildOf::parent);
    std::iter::successors(parent(&entity), parent)
}

/// Labels over the scene, and the faces of the turn order, go where they are sent.
fn is_moved(world: &World, entity: Entity) -> bool {
    ancestors(world, entity)
        .chain([entity])
        .any(|it| world.get::<UiTransform>(it) != Some(&UiTransform::IDENTITY))
}

fn faults(game: &mut Game) -> Vec<String> {
    let window = Rect::from_corners(Vec2::ZERO, game.window().1.size());
    let (nodes, world, mut faults) = (game.nodes(), game.app.world(), Vec::new());
    let nodes = nodes.into_iter().filter(|&it| {
        world.get::<ComputedNode>(it).is_some_and(|node| !node.is_empty()) && !is_moved(world, it)
    });
    let (nodes, fill) = (Vec::from_iter(nodes), |it| {
        world.get::<BackgroundColor>(it).map_or(Color::NONE, |it| it.0)
    });
    let scrolls = |it: &Entity| world.get::<ScrollArea>(*it).is_some();
    let clips = |it: Entity| world.get::<Node>(it).unwrap().overflow == Overflow::clip();

    for (entity, words) in nodes.iter().filter_map(|&it| Some((it, game.text_of(it)?))) {
        let (own, laid_out) = (area(world, entity), world.get::<TextLayoutInfo>(entity).unwrap());
        // A line that may not break runs on past its node.
        let own = own.union_point(own.min + Vec2::X * laid_out.size.x * laid_out.scale_factor);
        let lines = laid_out.glyphs.last().map_or(0, |glyph| glyph.line_index + 1);
        if lines > words.split([' ', '-', '/', '\n']).count() {
            faults.push(format!("{words:?} is broken in mid-word"));
        }
        // A name or a path in a bar is cut off on purpose.
        let mut is_scrolled = false;
        let boxes = ancestors(world, entity).take_while(|&it| !clips(it)).filter_map(|it| {
            is_scrolled |= scrolls(&it);
            (fill(it).alpha() > 0.0 || scrolls(&it) || world.get::<ChildOf>(it).is_none())
                .then(|| (area(world, it), is_scrolled))
        });
        let sticks_out = |(room, is_scrolled): (Rect, bool)| {
            let out = (room.min - own.min).max(own.max - room.max);
            out.x > 2.0 || out.y > 2.0 && !is_scrolled
        };
        if Vec::from_iter(boxes).into_iter().any(sticks_out) {
            faults.push(format!("{words:?} sticks out"));
        }
    }
    let panels = Vec::from_iter(nodes.iter().filter(|&&it| {
        fill(it) == PANEL && ancestors(world, it).all(|it| fill(it).alpha() == 0.0)
    }));
    for (index, &&panel) in panels.iter().enumerate() {
        let own = area(world, panel).inflate(-1.0);
        let overlaps =
            panels[..index].iter().any(|&&other| !area(world, other).intersect(own).is_empty());
        if overlaps || window.union(own) != window {
            faults.push(format!("the panel at {:?} covers another, or leaves the window", own.min));
        }
    }
    faults
}

fn check(tour: fn(tour::Visit)) {
    let found = RefCell::new(BTreeSet::new());
    tour(&|game, place| {
        // A tip would come and go with the size.
        game.window().1.set_cursor_position(None);
        for (language, width, height, scale) in CONDITIONS {
            let mut settings = game.app.world_mut().resource_mut::<Settings>();
            (settings.language, settings.ui_scale) = (language.parse().ok(), scale);
            game.resize(width, height);
            found.borrow_mut().extend(
                faults(game).into_iter().map(|it| format!("{place}, {language} at {scale}: {it}")),
            );
        }
    });
    let found = found.into_inner();
    assert!(found.is_empty(), "{found:#?}");
}

#[test]
fn the_menus_and_the_camp_fit() {
    check(tour::menus);
}

#[test]
fn a_battle_fits() {
    check(tour::battles);
}

#[test]
fn the_editors_fit() {
    check(tour::editors);
}

#[test]
fn each_sort_of_fault_is_found() {
    use crate::ui::{column, panel, text};
    let narrow = [
        panel([text("Overlong").unbroken()]).width(40.0),
        panel([text("Broken")]).width(40.0),
        panel([]).sized(90.0, 90.0).floating(),
    ];
    let found = faults(&mut super::toolkit::showing(column(0.0, narrow))).join("\n");
    for expected in ["\"Overlong\" sticks out", "\"Broken\" is broken", "covers another"] {
        assert!(found.contains(expected), "{found}");
    }
}
