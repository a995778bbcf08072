//! A camera that pans, orbits and zooms, and eases toward wherever it is sent.

use std::{f32::consts::FRAC_PI_2, ops::RangeInclusive};

use bevy::{camera::CameraOutputMode, prelude::*};

use super::{
    keys::CameraAction,
    shapes::ring,
    stage::{Stage, bounds, centre, position_under},
};
use crate::{
    frame::Frame,
    input::HeldKeys,
    preferences::Settings,
    rules::{Board, Position},
};

pub(super) const FAR: f32 = 500.0;
const FIELD_OF_VIEW: f32 = 0.52;
const DISTANCES: RangeInclusive<f32> = 9.0..=130.0;
/// Beyond this, figures are too small to read, so a large board opens on a part of itself.
const OPENING_LIMIT: f32 = 75.0;
/// Asked to frame a board, the camera goes this far. Further, it would have to build a huge one whole.
const FRAMING_LIMIT: f32 = 220.0;
const PITCHES: RangeInclusive<f32> = 0.45..=FRAC_PI_2;
const OPENING_PITCH: f32 = 0.9;
const EASING_RATE: f32 = 9.0;
/// Lower than an editor's view, and a little turned, so that steps and faces show.
const BATTLE_POSE: CameraPose =
    CameraPose { focus: Vec3::ZERO, yaw: -0.16, pitch: 0.8, distance: 30.0 };
/// The ground that is kept in view round each unit.
const ELBOW_ROOM: f32 = 3.2;
/// How fast a shake dies away, for each second.
const SHAKE_DAMPING: f32 = 7.0;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<CameraRig>()
        .add_message::<Steered>()
        .add_systems(Startup, spawn_camera)
        .add_systems(Update, steer_by_keys.run_if(resource_exists::<Stage>).in_set(Frame::Act))
        .add_systems(Update, ease.run_if(resource_exists::<Stage>).in_set(Frame::Scene));
}

/// The player has moved the camera.
#[derive(Message)]
pub(crate) struct Steered;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct CameraPose {
    focus: Vec3,
    yaw: f32,
    pitch: f32,
    distance: f32,
}

impl Default for CameraPose {
    fn default() -> Self {
        Self { focus: Vec3::ZERO, yaw: 0.0, pitch: OPENING_PITCH, distance: 30.0 }
    }
}

impl CameraPose {
    fn transform(self) -> Transform {
        let rotation = Quat::from_euler(EulerRot::YXZ, self.yaw, -self.pitch, 0.0);
        Transform::from_translation(self.focus + rotation * Vec3::Z * self.distance)
            .with_rotation(rotation)
    }

    /// Where a point appears, from 0,0 at the top left of the window to 1,1.
    fn project(self, point: Vec3, aspect: f32) -> Vec2 {
        let seen = self.transform().compute_affine().inverse().transform_point3(point);
        let half_height = (-seen.z).max(0.01) * (FIELD_OF_VIEW / 2.0).tan();
        Vec2::new(seen.x / aspect, -seen.y) / half_height / 2.0 + 0.5
    }

    /// Moves the view so that the scene shifts by a share of the window's height.
    fn drag(&mut self, by: Vec2) {
        let span = 2.0 * self.distance * (FIELD_OF_VIEW / 2.0).tan();
        self.focus -=
            Quat::from_rotation_y(self.yaw) * Vec3::new(by.x, 0.0, by.y / self.pitch.sin()) * span;
    }
}

/// The shares of the window that panels cover: left, top, right and bottom.
#[derive(Clone, Copy, Default)]
pub(crate) struct Margins(pub(crate) [f32; 4]);

impl Margins {
    fn clear_area(self) -> Rect {
        let [left, top, right, bottom] = self.0;
        Rect::new(left, top, 1.0 - right, 1.0 - bottom)
    }
}

#[derive(Resource, Clone)]
pub(crate) struct CameraRig {
    now: CameraPose,
    goal: CameraPose,
    /// The goal as it was last framed. While it is unchanged, a resized window frames it again.
    framed: CameraPose,
    /// Whether the board was small enough to be framed whole.
    shows_all: bool,
    /// The greatest distance that it was to be framed from.
    framing_limit: f32,
    /// The points that it was to show, if not the whole board.
    subject: Vec<Vec3>,
    /// How far the view is thrown about, as a share of its distance.
    shake: f32,
    /// The goal that it goes back to, while it leans in on the action.
    rest: Option<CameraPose>,
    aspect: f32,
    margins: Margins,
}

impl Default for CameraRig {
    fn default() -> Self {
        Self {
            now: default(),
            goal: default(),
            framed: default(),
            shows_all: true,
            framing_limit: OPENING_LIMIT,
            subject: Vec::new(),
            shake: 0.0,
            rest: None,
            aspect: 16.0 / 9.0,
            margins: default(),
        }
    }
}

impl CameraRig {
    pub(super) fn transform(&self) -> Transform {
        self.now.transform()
    }

    /// The middle and the radius of a circle that holds all the ground in view.
    pub(super) fn ground_in_view(&self) -> (Vec2, f32) {
        (
            self.now.focus.xz(),
            16.0 + self.now.distance * (0.25 + 0.3 * self.aspect) / self.now.pitch.sin(),
        )
    }

    /// The direction on the ground that points at this angle on the screen, clockwise from the right.
    pub(crate) fn on_ground(&self, angle: f32) -> Vec2 {
        Vec2::from_angle(angle - self.goal.yaw)
    }

    /// Starts afresh on a board, framed between the panels.
    pub(crate) fn open_on(&mut self, board: &Board, margins: Margins) {
        self.open(board, CameraPose::default(), Vec::new(), margins);
    }

    /// Starts afresh on the part of a board that holds some hexes, or with none on all of it.
    pub(crate) fn open_on_fight(&mut self, board: &Board, hexes: &[Position], margins: Margins) {
        let (least, most) = bounds(board);
        let round = |&at: &Position| {
            let middle = centre(board, at);
            let ground = ring(middle, ELBOW_ROOM, 4, 0.0)
                .into_iter()
                .map(move |it| it.clamp(least, most).with_y(middle.y));
            ground.chain([middle + Vec3::Y * 3.8])
        };
        self.open(board, BATTLE_POSE, hexes.iter().flat_map(round).collect(), margins);
    }

    /// Starts afresh on a whole board, between the same panels.
    pub(crate) fn reopen_on(&mut self, board: &Board) {
        self.open_on_fight(board, &[], self.margins);
    }

    fn open(&mut self, board: &Board, pose: CameraPose, subject: Vec<Vec3>, margins: Margins) {
        (self.goal, self.subject, self.margins, self.rest) = (pose, subject, margins, None);
        self.frame_within(board, OPENING_LIMIT);
        self.now = CameraPose { distance: self.goal.distance * 1.15, ..self.goal };
    }

    /// Swoops to a point, and holds it above the lower half of the window.
    pub(crate) fn admire(&mut self, point: Vec3) {
        self.rest = None;
        self.goal = CameraPose { focus: point, pitch: 0.6, distance: 24.0, ..self.goal };
        self.goal.drag(Vec2::new(0.0, -0.08));
    }

    /// Goes part of the way toward a point, and a little nearer, until [`Self::lean_back`].
    pub(crate) fn lean_in(&mut self, point: Vec3) {
        let rest = *self.rest.get_or_insert(self.goal);
        self.goal.focus = rest.focus.lerp(point.with_y(0.0), 0.55);
        self.goal.distance = (rest.distance * 0.84).max(rest.distance.min(22.0));
    }

    /// Unless the player has moved the camera since.
    pub(crate) fn lean_back(&mut self) {
        if let Some(rest) = self.rest.take() {
            (self.goal.focus, self.goal.distance) = (rest.focus, rest.distance);
        }
    }

    /// `strength` is from 0 to 1.
    pub(crate) fn shake(&mut self, strength: f32) {
        self.shake = self.shake.max(0.008 * strength);
    }

    /// Looks at a point from near by, whatever that leaves out of view.
    pub(crate) fn close_in(
        &mut self,
        point: Vec3,
        (distance, pitch): (f32, f32),
        margins: Margins,
    ) {
        (self.goal, self.margins) =
            (CameraPose { focus: point.with_y(0.0), distance, pitch, yaw: 0.0 }, margins);
        (0..2).for_each(|_| self.centre_on(point));
    }

    fn centre_on(&mut self, point: Vec3) {
        let offset = self.margins.clear_area().center() - self.goal.project(point, self.aspect);
        self.goal.drag(offset * Vec2::new(self.aspect, 1.0));
    }

    /// Chooses the part that a large board opens on.
    pub(crate) fn start_at(&mut self, point: Vec3) {
        if !self.shows_all {
            self.look_at(point);
            self.now.focus = self.goal.focus;
        }
    }

    pub(crate) fn hex_in_the_middle(&self, board: &Board) -> Position {
        position_under(board, self.goal.focus)
    }

    /// Returns whether it now looks down.
    pub(crate) fn toggle_view_from_above(&mut self) -> bool {
        self.goal.pitch = if self.goal.pitch < FRAC_PI_2 { FRAC_PI_2 } else { OPENING_PITCH };
        self.goal.yaw = 0.0;
        self.goal.pitch == FRAC_PI_2
    }

    /// As [`Self::look_at`], but a view of the whole fight is not given up for it.
    pub(crate) fn point_out(&mut self, point: Vec3) {
        if self.shows_all && self.goal.distance >= self.framed.distance {
            self.keep_in_view(point)
        } else {
            self.look_at(point)
        }
    }

    /// Brings a point to the middle of the clear area.
    pub(crate) fn look_at(&mut self, point: Vec3) {
        self.goal.focus = point.with_y(0.0);
        self.centre_on(point);
    }

    pub(crate) fn frame(&mut self, board: &Board) {
        self.rest = None;
        self.subject.clear();
        self.frame_within(board, FRAMING_LIMIT);
    }

    fn frame_within(&mut self, board: &Board, limit: f32) {
        let ((least, most), area) = (bounds(board), self.margins.clear_area());
        let corners = [least, most, least.with_x(most.x), most.with_x(least.x)];
        let highest = board.positions().map(|at| board.ground(at)).fold(0.0, f32::max);
        let whole =
            corners.iter().flat_map(|corner| [-0.8, highest + 1.6].map(|y| corner.with_y(y)));
        let subject = if self.subject.is_empty() { whole.collect() } else { self.subject.clone() };
        let view = &mut self.goal;
        (view.focus, view.distance) = (least.midpoint(most), least.distance(most) * 2.0);
        for _ in 0..12 {
            let points = subject.iter().map(|&point| view.project(point, self.aspect));
            let seen = points.fold(Rect::EMPTY, |seen, point| seen.union_point(point));
            view.drag((area.center() - seen.center()) * Vec2::new(self.aspect, 1.0) * 0.7);
            view.distance *= (seen.size() / area.size()).max_element().powf(0.7);
        }
        (self.shows_all, self.framing_limit) = (view.distance < limit, limit);
        view.distance = if self.shows_all {
            view.distance.max(if self.subject.is_empty() { 18.0 } else { 26.0 })
        } else {
            limit * 0.6
        };
        self.framed = self.goal;
    }

    /// Pans as little as it takes to bring a point out from under the panels.
    pub(crate) fn keep_in_view(&mut self, point: Vec3) {
        let area = self.margins.clear_area().inflate(-0.02);
        if !Rect::new(-0.3, -0.3, 1.3, 1.3).contains(self.goal.project(point, self.aspect)) {
            self.goal.focus = point.with_y(0.0);
        }
        for _ in 0..3 {
            let seen = self.goal.project(point, self.aspect);
            self.goal.drag((seen.clamp(area.min, area.max) - seen) * Vec2::new(self.aspect, 1.0));
        }
    }

    /// `by` is a share of the window's height.
    pub(super) fn drag(&mut self, by: Vec2) {
        self.rest = None;
        self.goal.drag(by);
    }

    pub(crate) fn orbit(&mut self, yaw: f32, pitch: f32) {
        self.goal.yaw += yaw;
        self.goal.pitch = (self.goal.pitch + pitch).clamp(*PITCHES.start(), *PITCHES.end());
    }

    /// Moves in by a number of wheel notches, toward a point if there is one.
    pub(super) fn zoom(&mut self, notches: f32, toward: Option<Vec3>) {
        let distance = (self.goal.distance * 0.87_f32.powf(notches))
            .clamp(*DISTANCES.start(), DISTANCES.end().max(self.goal.distance));
        if let Some(point) = toward {
            self.goal.focus =
                point.with_y(0.0).lerp(self.goal.focus, distance / self.goal.distance);
        }
        (self.goal.distance, self.rest) = (distance, None);
    }
}

fn spawn_camera(mut commands: Commands) {
    let lens = PerspectiveProjection { fov: FIELD_OF_VIEW, near: 1.0, far: FAR, ..default() };
    // The finished frame is copied over the whole window, so that needs no clearing.
    let output_mode =
        CameraOutputMode::Write { blend_state: None, clear_color: ClearColorConfig::None };
    let camera = Camera { output_mode, ..default() };
    commands.spawn((Camera3d::default(), camera, Projection::from(lens)));
}

fn steer_by_keys(
    mut actions: MessageReader<CameraAction>,
    held: Res<HeldKeys>,
    time: Res<Time<Real>>,
    stage: Res<Stage>,
    mut rig: ResMut<CameraRig>,
    mut steered: MessageWriter<Steered>,
) {
    // A tap counts for a moment, even if it is over within the frame.
    let taps = actions.read().map(|action| (action, 0.05));
    for (action, seconds) in
        taps.chain(held.actions().map(|action| (action, time.delta_secs().min(0.2))))
    {
        steered.write(Steered);
        match *action {
            CameraAction::Pan(right, away) => {
                rig.drag(Vec2::new(-f32::from(right), away.into()) * seconds * 0.7)
            }
            CameraAction::Orbit(way) => rig.orbit(f32::from(way) * seconds * 1.6, 0.0),
            CameraAction::Tilt(way) => rig.orbit(0.0, f32::from(way) * seconds),
            CameraAction::Zoom(way) => rig.zoom(f32::from(way) * seconds * 7.0, None),
            CameraAction::Frame => rig.frame(&stage),
        }
    }
}

fn ease(
    (time, settings): (Res<Time<Real>>, Res<Settings>),
    stage: Res<Stage>,
    window: Single<&Window>,
    mut rig: ResMut<CameraRig>,
    mut camera: Single<&mut Transform, With<Camera3d>>,
) {
    let (least, most) = bounds(&stage);
    // A minimised window has no size on Windows.
    let aspect = if window.size().min_element() > 0.0 {
        window.width() / window.height()
    } else {
        rig.aspect
    };
    if std::mem::replace(&mut rig.aspect, aspect) != aspect && rig.goal == rig.framed {
        let limit = rig.framing_limit;
        rig.frame_within(&stage, limit);
    }
    rig.goal.focus = rig.goal.focus.clamp(least - 12.0, most + 12.0);
    let (now, goal, share) = (rig.now, rig.goal, 1.0 - (-EASING_RATE * time.delta_secs()).exp());
    rig.now = match settings.reduced_motion
        || now.transform().translation.distance(goal.transform().translation) < 0.01
    {
        true => goal,
        false => CameraPose {
            focus: now.focus.lerp(goal.focus, share),
            yaw: now.yaw.lerp(goal.yaw, share),
            pitch: now.pitch.lerp(goal.pitch, share),
            distance: now.distance.lerp(goal.distance, share),
        },
    };
    rig.shake = Some(rig.shake * (-SHAKE_DAMPING * time.delta_secs()).exp())
        .filter(|&it| it > 2e-4)
        .unwrap_or(0.0);
    let (mut view, phase) = (rig.transform(), time.elapsed_secs_wrapped() * 47.0);
    view.translation += view.rotation
        * Vec3::new(phase.sin(), (1.3 * phase).cos(), 0.0)
        * rig.shake
        * rig.now.distance;
    camera.set_if_neq(view);
}
