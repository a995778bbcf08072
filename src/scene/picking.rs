//! A `bevy_picking` backend for the board. No hex needs an entity, and panels block it by
//! themselves.

use bevy::{
    input::gestures::PinchGesture,
    picking::{
        PickingSystems,
        backend::{HitData, PointerHits, ray::RayMap},
        hover::HoverMap,
        pointer::PointerId,
    },
    prelude::*,
};

use super::{
    camera::{CameraRig, FAR},
    figure::Figure,
    ground::FLOOR,
    stage::{Stage, centre, footing, position_under},
};
use crate::{
    frame::Frame,
    play::Pointing,
    rules::{Board, GREATEST_HEIGHT, LEVEL, Position},
    ui::wheel_notches,
};

/// Pixels that the pointer may travel between press and release and still click.
const CLICK_SLOP: f32 = 6.0;
const MARCH_STEP: f32 = 0.04;
/// Wheel notches for a pinch that doubles the gap between the fingers.
const PINCH_NOTCHES: f32 = 7.0;
/// Slimmer than a figure, which leaves the ground behind it within reach.
const BODY_RADIUS: f32 = 0.32;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Hover>()
        .init_resource::<PinnedHover>()
        .init_resource::<Dragged>()
        .init_resource::<PrimaryDrag>()
        .add_message::<BoardClick>()
        .add_message::<BoardPress>()
        .add_systems(Startup, spawn_board)
        .add_systems(
            PreUpdate,
            cast_pointer_rays.run_if(resource_exists::<Stage>).in_set(PickingSystems::Backend),
        )
        .add_systems(
            Update,
            (find_hover, zoom_by_pinch).run_if(resource_exists::<Stage>).in_set(Frame::Listen),
        );
}

/// Stands for the whole scene in picking.
#[derive(Component)]
struct PickTarget;

/// The hex under the pointer, unless a panel is in the way.
#[derive(Resource, Default, PartialEq)]
pub(crate) struct Hover(pub(crate) Option<Pointing>);

/// The hex that keys have put the pointer on, until the mouse moves.
#[derive(Resource, Default)]
pub(crate) struct PinnedHover(pub(crate) Option<Position>);

#[derive(Message, Clone, Copy)]
pub(crate) struct BoardClick {
    pub(crate) button: PointerButton,
    pub(crate) on: Option<Pointing>,
}

/// The primary button went down on this position.
#[derive(Message, Clone, Copy)]
pub(crate) struct BoardPress(pub(crate) Position);

/// What dragging over the board with the primary button is for.
#[derive(Resource, Default, PartialEq)]
pub(crate) enum PrimaryDrag {
    #[default]
    Pans,
    /// The screen has its own use for it.
    Reserved,
}

/// Whether the pointer has been dragged since it was last pressed.
#[derive(Resource, Default)]
struct Dragged(bool);

fn spawn_board(mut commands: Commands) {
    commands
        .spawn(PickTarget)
        .observe(press)
        .observe(drag_camera)
        .observe(zoom_camera)
        .observe(click);
}

/// Where a ray meets the ground. Props are not picked, since those in the way fade.
pub(super) fn hit_ground(board: &Board, ray: Ray3d) -> Option<f32> {
    let reaches = |y: f32| ray.intersect_plane(Vec3::Y * y, InfinitePlane3d::new(Vec3::Y));
    let (near, far) =
        (reaches(f32::from(GREATEST_HEIGHT) * LEVEL).unwrap_or(0.0), reaches(FLOOR)?.min(FAR));
    let depths =
        (0..=((far - near) / MARCH_STEP) as u32 + 1).map(|step| near + step as f32 * MARCH_STEP);
    depths.into_iter().find(|&depth| {
        let point = ray.get_point(depth);
        let at = position_under(board, point);
        board.contains(at)
            && point.y <= if board.has_hex(at) { footing(board, at).y } else { FLOOR }
    })
}

fn hit_body(ray: Ray3d, foot: Vec3, height: f32) -> Option<f32> {
    let levels = [0.45, 0.65, 0.85].map(|share| foot + Vec3::Y * height * share);
    let depth = |middle: Vec3| {
        Some((middle - ray.origin).dot(*ray.direction))
            .filter(|&depth| ray.get_point(depth).distance(middle) < BODY_RADIUS)
    };
    levels.into_iter().find_map(depth)
}

fn cast_pointer_rays(
    rays: Res<RayMap>,
    stage: Res<Stage>,
    backdrop: Single<Entity, With<PickTarget>>,
    figures: Query<(&Figure, &Transform)>,
    mut hits: MessageWriter<PointerHits>,
) {
    for (id, &ray) in rays.iter() {
        let bodies = (figures.iter().filter(|(figure, _)| figure.is_pickable)).filter_map(
            |(figure, place)| {
                Some((hit_body(ray, place.translation, figure.height)?, place.translation))
            },
        );
        let ground = hit_ground(&stage, ray).map(|depth| (depth, ray.get_point(depth)));
        let nearest = bodies.chain(ground).min_by(|a, b| a.0.total_cmp(&b.0));
        // A miss is a hit without a place, so that the camera can be dragged by the sky too.
        let hit = HitData::new(
            id.camera,
            nearest.map_or(FAR, |hit| hit.0),
            nearest.map(|hit| hit.1),
            None,
        );
        hits.write(PointerHits::new(id.pointer, vec![(*backdrop, hit)], 0.0));
    }
}

fn pointing(board: &Board, hit: &HitData) -> Option<Pointing> {
    let point = hit.position?;
    let at = position_under(board, point);
    Some(Pointing { at, lean: (point - centre(board, at)).xz() })
}

fn find_hover(
    hovers: Res<HoverMap>,
    stage: Res<Stage>,
    backdrop: Single<Entity, With<PickTarget>>,
    (mut moves, mut pinned): (MessageReader<CursorMoved>, ResMut<PinnedHover>),
    mut hover: ResMut<Hover>,
) {
    if moves.read().count() > 0 {
        pinned.0 = None;
    }
    let hit = hovers.get(&PointerId::Mouse).and_then(|hits| hits.get(&*backdrop));
    hover.set_if_neq(Hover(pinned.0.map(Pointing::from).or_else(|| pointing(&stage, hit?))));
}

fn press(
    press: On<Pointer<Press>>,
    stage: Res<Stage>,
    mut dragged: ResMut<Dragged>,
    mut presses: MessageWriter<BoardPress>,
) {
    dragged.0 = false;
    presses.write_batch(
        pointing(&stage, &press.hit)
            .filter(|_| press.button == PointerButton::Primary)
            .map(|on| BoardPress(on.at)),
    );
}

fn click(
    click: On<Pointer<Click>>,
    stage: Res<Stage>,
    dragged: Res<Dragged>,
    hovers: Res<HoverMap>,
    mut clicks: MessageWriter<BoardClick>,
) {
    // The event's own hit is from the frame before, which in a slow frame is somewhere else.
    if let Some(hit) = hovers
        .get(&click.pointer_id)
        .and_then(|hits| hits.get(&click.entity))
        .filter(|_| !dragged.0)
    {
        clicks.write(BoardClick { button: click.button, on: pointing(&stage, hit) });
    }
}

fn drag_camera(
    drag: On<Pointer<Drag>>,
    primary: Res<PrimaryDrag>,
    window: Single<&Window>,
    mut dragged: ResMut<Dragged>,
    mut rig: ResMut<CameraRig>,
    mut steered: MessageWriter<super::Steered>,
) {
    dragged.0 |= drag.distance.length() > CLICK_SLOP;
    steered.write_batch(dragged.0.then_some(super::Steered));
    let by = drag.delta / window.height().max(1.0);
    match drag.button {
        _ if !dragged.0 => {}
        PointerButton::Secondary => rig.orbit(-by.x * 4.0, by.y * 2.5),

        PointerButton::Primary if *primary == PrimaryDrag::Reserved => {}
        PointerButton::Middle | PointerButton::Primary => rig.drag(by),
    }
}

fn zoom_camera(
    scroll: On<Pointer<Scroll>>,
    mut rig: ResMut<CameraRig>,
    mut steered: MessageWriter<super::Steered>,
) {
    steered.write(super::Steered);

    rig.zoom(wheel_notches(&scroll), scroll.hit.position);
}

fn zoom_by_pinch(
    mut pinches: MessageReader<PinchGesture>,
    (hover, stage): (Res<Hover>, Res<Stage>),
    mut rig: ResMut<CameraRig>,
    mut steered: MessageWriter<super::Steered>,
) {
    for (pinch, on) in pinches.read().filter_map(|pinch| Some((pinch.0, hover.0?))) {
        rig.zoom(
            if pinch.is_finite() { pinch * PINCH_NOTCHES } else { 0.0 },
            Some(centre(&stage, on.at)),
        );
        steered.write(super::Steered);
    }
}
