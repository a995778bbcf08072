//! Regions, routes, hatching and rays, drawn over the board in one mesh.

use std::collections::BTreeSet;

use bevy::{camera::visibility::NoFrustumCulling, light::NotShadowCaster, prelude::*};

use super::{
    material::SceneMaterials,
    shapes::{Shapes, ring, strip},
    stage::{centre, corners, sides},
};
use crate::{
    frame::Frame,
    rules::{Battle, Board, Position, Sight},
    ui::theme::{ACCENT, INK},
};

/// Clear of the flat props, such as roads.
const LIFT: Vec3 = Vec3::new(0.0, 0.03, 0.0);

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Marks>()
        .add_systems(Update, show_marks.run_if(resource_changed::<Marks>).in_set(Frame::Scene));
}

/// What the current screen draws over the board. Later marks lie over earlier ones.
#[derive(Resource, Default, PartialEq)]
pub(crate) struct Marks(Shapes);

impl Marks {
    pub(crate) fn fill(&mut self, board: &Board, at: Position, scale: f32, colour: Color) {
        self.0.face(
            &corners(board).map(|corner| centre(board, at) + LIFT + corner * scale),
            Vec3::Y,
            colour,
        );
    }

    fn side(
        &mut self,
        board: &Board,
        at: Position,
        side: usize,
        [inner, outer]: [f32; 2],
        colour: Color,
    ) {
        let (from, to) = (corners(board)[side], corners(board)[(side + 1) % 6]);
        let band = [from * inner, to * inner, to * outer, from * outer];
        self.0.face(&band.map(|offset| centre(board, at) + LIFT + offset), Vec3::Y, colour);
    }

    /// A hexagonal band between two shares of the hex's size.
    pub(crate) fn ring(&mut self, board: &Board, at: Position, band: [f32; 2], colour: Color) {
        (0..6).for_each(|side| self.side(board, at, side, band, colour));
    }

    /// One outline round a set of hexes, over a faint wash.
    pub(crate) fn region(
        &mut self,
        board: &Board,
        hexes: impl IntoIterator<Item = Position>,
        colour: Color,
        wash: f32,
    ) {
        let hexes: BTreeSet<_> = hexes.into_iter().collect();
        for &at in &hexes {
            if wash > 0.0 {
                self.fill(board, at, 1.0, colour.with_alpha(wash));
            }
            for (side, _) in
                board.neighbours(at).iter().enumerate().filter(|(_, other)| !hexes.contains(*other))
            {
                // The dark edge is what shows on snow and sand.
                self.side(board, at, side, [0.86, 0.91], Color::BLACK.with_alpha(0.55));
                self.side(board, at, side, [0.91, 1.0], colour);
            }
        }
    }

    /// Stripes across a hex. Stripes of two different `slant`s make a cross-hatch.
    pub(crate) fn hatch(&mut self, board: &Board, at: Position, slant: usize, colour: Color) {
        let (along, across) =
            (corners(board)[slant % 6], sides(board)[(slant + 1) % 6].normalize());
        for offset in [-0.6, -0.2, 0.2, 0.6_f32] {
            let (middle, half) =
                (centre(board, at) + LIFT + across * offset, along * (0.88 - offset.abs() * 0.577));
            // The dark edge is what shows in grey, and to someone who cannot tell red from green.
            for (width, colour) in [(0.12, INK.with_alpha(0.8 * colour.alpha())), (0.06, colour)] {
                self.0.face(&strip(middle - half, middle + half, width), Vec3::Y, colour);
            }
        }
    }

    /// A round band between two radii, about any point.
    pub(crate) fn halo(&mut self, middle: Vec3, [inner, outer]: [f32; 2], colour: Color) {
        const SIDES: usize = 24;
        let [inner, outer] = [inner, outer].map(|radius| ring(middle + LIFT, radius, SIDES, 0.0));
        for (side, next) in (0..SIDES).map(|side| (side, (side + 1) % SIDES)) {
            self.0.face(&[inner[side], inner[next], outer[next], outer[side]], Vec3::Y, colour);
        }
    }

    pub(crate) fn dot(&mut self, board: &Board, at: Position, radius: f32, colour: Color) {
        self.0.face(&ring(centre(board, at) + LIFT, radius, 12, 0.0), Vec3::Y, colour);
    }

    /// A small diamond or disc beside a hex's middle. Each `slot` has its own place, so that several fit.
    pub(crate) fn pip(
        &mut self,
        board: &Board,
        at: Position,
        slot: usize,
        is_round: bool,
        colour: Color,
    ) {
        let middle = centre(board, at) + LIFT + corners(board)[(2 * slot + slot / 3) % 6] * 0.5;
        for (radius, colour) in [(0.22, INK.with_alpha(0.8)), (0.15, colour)] {
            let (radius, sides) = if is_round { (0.7 * radius, 10) } else { (radius, 4) };
            self.0.face(&ring(middle, radius, sides, 0.0), Vec3::Y, colour);
        }
    }

    /// Gold rings on the zones of a battle's objectives.
    pub(crate) fn objectives(&mut self, battle: &Battle) {
        let board = battle.board();
        for &at in battle.objective_zones().flatten() {
            self.fill(board, at, 0.74, ACCENT.with_alpha(0.3));
            self.ring(board, at, [0.72, 1.0], INK.with_alpha(0.8));
            self.ring(board, at, [0.77, 0.95], ACCENT);
        }
    }

    /// A skull in the middle of a hex, upright in the opening view.
    pub(crate) fn skull(&mut self, board: &Board, at: Position, size: f32, colour: Color) {
        // Drawn long, since the camera foreshortens it.
        let point = |x: f32, z: f32| centre(board, at) + LIFT + Vec3::new(x, 0.0, 1.25 * z) * size;
        let disc = |x, z, radius| -> Vec<_> {
            ring(Vec3::new(x, 0.0, z), radius, 8, 0.4).iter().map(|it| point(it.x, it.z)).collect()
        };
        for (rim, colour) in [(0.22, INK), (0.0, colour)] {
            self.0.face(&disc(0.0, -0.2, 1.0 + rim), Vec3::Y, colour);
            let jaw = strip(point(0.0, 0.0), point(0.0, 1.1 + rim), (1.0 + 2.0 * rim) * size);
            self.0.face(&jaw, Vec3::Y, colour);
        }
        for x in [-0.42, 0.42] {
            self.0.face(&disc(x, -0.05, 0.3), Vec3::Y, INK);
            let tooth = strip(point(0.4 * x, 0.7), point(0.4 * x, 1.2), 0.14 * size);
            self.0.face(&tooth, Vec3::Y, INK);
        }
    }

    /// A row of up to three triangles at the near side of a hex, upright in the opening view.
    pub(crate) fn peaks(&mut self, board: &Board, at: Position, count: u8) {
        let count = count.min(3);
        for index in 0..count {
            let along = 0.36 * (f32::from(index) - f32::from(count - 1) / 2.0);
            let middle = centre(board, at) + LIFT + Vec3::new(along, 0.0, 0.55);
            for (size, colour) in [(0.27, INK.with_alpha(0.85)), (0.16, Color::WHITE)] {
                let corners = [(-0.8, 0.6), (0.8, 0.6), (0.0, -1.3)];
                self.0.face(
                    &corners.map(|(x, z)| middle + Vec3::new(x, 0.0, z) * size),
                    Vec3::Y,
                    colour,
                );
            }
        }
    }

    /// A row of dots across a hex's middle.
    pub(crate) fn tally(&mut self, board: &Board, at: Position, count: usize, colour: Color) {
        for index in 0..count {
            let along = 0.26 * (index as f32 - (count as f32 - 1.0) / 2.0);
            let middle = centre(board, at) + LIFT + Vec3::new(along, 0.0, 0.3);
            for (radius, colour) in [(0.13, INK), (0.09, colour)] {
                self.0.face(&ring(middle, radius, 8, 0.0), Vec3::Y, colour);
            }
        }
    }

    /// A line through the middles of hexes, which steps up and down with the ground.
    pub(crate) fn line(&mut self, board: &Board, hexes: &[Position], width: f32, colour: Color) {
        for pair in hexes.windows(2) {
            let [from, to] = [pair[0], pair[1]].map(|at| centre(board, at) + LIFT);
            let brink =
                from.lerp(to, if from.y < to.y { 0.42 } else { 0.58 }).with_y(from.y.max(to.y));
            self.0.face(&strip(from, brink, width), Vec3::Y, colour);
            self.0.face(&strip(brink, to, width), Vec3::Y, colour);
            self.dot(board, pair[1], width / 2.0, colour);
        }
    }

    /// An arrowhead on the ground, on the way from one hex to another.
    pub(crate) fn arrow(&mut self, board: &Board, from: Position, to: Position, colour: Color) {
        let [from, to] = [from, to].map(|at| centre(board, at) + LIFT);
        let (along, middle) = (
            (to - from).with_y(0.0).normalize_or(Vec3::X),
            from.midpoint(to).with_y(from.y.max(to.y) + 0.08),
        );
        let (base, across) = (middle - along * 0.3, along.cross(Vec3::Y) * 0.32);
        self.0.face(&[base - across, base + across, middle + along * 0.3], Vec3::Y, colour);
    }

    /// A whole arrow from one hex to another, which floats clear of the ground.
    pub(crate) fn dart(&mut self, board: &Board, from: Position, to: Position, colour: Color) {
        let [from, to] = [from, to].map(|at| centre(board, at) + Vec3::Y * 0.4);
        let along = (to - from).normalize_or(Vec3::X);
        let across = along.cross(Vec3::Y).normalize_or(Vec3::Z);
        for (rim, colour) in [(0.06, INK), (0.0, colour)] {
            let (neck, tip) = (to - along * (0.95 + rim), to - along * (0.45 - 2.0 * rim));
            self.0.face(
                &strip(from - along * rim, neck + along * 0.1, 0.13 + 2.0 * rim),
                Vec3::Y,
                colour,
            );
            let wing = across * (0.26 + 2.0 * rim);
            self.0.face(&[neck - wing, neck + wing, tip], Vec3::Y, colour);
        }
    }

    /// A few drops on the ground. Each `draw` scatters them in its own way.
    pub(crate) fn splash(
        &mut self,
        board: &Board,
        at: Position,
        draw: usize,
        size: f32,
        colour: Color,
    ) {
        let turn = 2.4 * draw as f32;
        let middle = ring(centre(board, at) + LIFT, 0.55, 1, turn)[0];
        let drops = ring(middle, size * 1.3, 3, turn).into_iter().zip([0.45, 0.3, 0.2]);
        for (point, share) in drops.chain([(middle, 1.0)]) {
            self.0.face(&ring(point, size * share, 7, turn), Vec3::Y, colour);
        }
    }

    /// Two crossed bars on the ground.
    pub(crate) fn cross(&mut self, board: &Board, at: Position, colour: Color) {
        let middle = centre(board, at) + LIFT;
        for (rim, colour) in [(0.04, INK.with_alpha(0.7)), (0.0, colour)] {
            for arm in ring(Vec3::ZERO, 0.34 + rim, 4, 0.785).into_iter().take(2) {
                self.0.face(&strip(middle - arm, middle + arm, 0.11 + 2.0 * rim), Vec3::Y, colour);
            }
        }
    }

    /// A line through the air that ends in a bead.
    pub(crate) fn ray(&mut self, from: Vec3, to: Vec3, radius: f32, colour: Color) {
        // A dark line just under it shows on any ground, and in grey.
        let under = Vec3::NEG_Y * 2.0 * radius;
        self.0.face(&strip(from + under, to + under, 5.0 * radius), Vec3::Y, INK);
        self.0.rod(from, to, [radius; 2], colour);
        self.0.gem(to, radius * 3.0, colour);
    }

    /// A dotted arc through the air, which rises by `height` half way.
    pub(crate) fn arc(&mut self, from: Vec3, to: Vec3, height: f32, colour: Color) {
        let beads = ((from.distance(to) + height) * 2.5) as u16;
        for share in (1..beads).map(|bead| f32::from(bead) / f32::from(beads)) {
            let rise = Vec3::Y * height * 4.0 * share * (1.0 - share);
            self.0.gem(from.lerp(to, share) + rise, 0.08, colour);
        }
    }

    /// Clear hexes are bright, those in cover striped, and blocked ones dark and cross-hatched.
    pub(crate) fn field_of_view(&mut self, board: &Board, hexes: &[(Position, Sight)]) {
        for &(at, sight) in hexes {
            match sight {
                Sight::Clear => self.fill(board, at, 0.92, Color::WHITE.with_alpha(0.16)),
                Sight::Cover { .. } => self.hatch(board, at, 0, ACCENT.with_alpha(0.9)),
                Sight::Blocked { .. } => {
                    self.fill(board, at, 1.0, INK.with_alpha(0.6));
                    (0..2).for_each(|slant| self.hatch(board, at, slant, INK.with_alpha(0.5)));
                }
            }
        }
        self.region(board, hexes.iter().map(|(at, _)| *at), Color::WHITE, 0.0);
    }

    /// A hex's collider and its halves of the joins to its neighbours, above its ground.
    pub(crate) fn collider_with_joins(&mut self, board: &Board, at: Position, colour: Color) {
        self.collider(board, at, colour);
        let (middle, scale) = (centre(board, at), board.obstacle_scale());
        for (neighbour, side) in board.neighbours(at).into_iter().zip(sides(board)) {
            let height =
                board.top(at).zip(board.top(neighbour)).map_or(0.0, |(own, other)| own.min(other))
                    - middle.y;
            if height > 0.0 {
                self.0.beam(
                    middle + side / 2.0 * scale,
                    middle + side / 2.0,
                    scale,
                    height + 0.04,
                    colour,
                );
            }
        }
    }

    /// The collider of a hex, as glass.
    pub(crate) fn collider(&mut self, board: &Board, at: Position, colour: Color) {
        let stands_on_it = board.terrain(at).obstacle > 0.0 || board.haze(at).is_some();
        let foot = centre(board, at).with_y(if stands_on_it { board.ground(at) } else { 0.0 });
        let outline = corners(board).map(|corner| foot + corner * (board.obstacle_scale() + 0.02));
        self.0.prism(&outline, board.top(at).unwrap_or(0.0) - foot.y + 0.04, colour);
        let lid = outline.map(|corner| corner.with_y(board.top(at).unwrap_or(0.0) + 0.05));
        for side in 0..6 {
            self.0.face(
                &strip(lid[side], lid[(side + 1) % 6], 0.05),
                Vec3::Y,
                colour.with_alpha(0.9),
            );
        }
    }
}

fn show_marks(
    mut commands: Commands,
    marks: Res<Marks>,
    paints: Res<SceneMaterials>,
    mut meshes: ResMut<Assets<Mesh>>,
    mut shown: Local<Option<Entity>>,
) {
    if let Some(old) = shown.take() {
        commands.entity(old).despawn();
    }
    if !marks.0.is_empty() {
        *shown = Some(
            commands
                .spawn((
                    Mesh3d(meshes.add(marks.0.clone().mesh())),
                    paints.mark.clone(),
                    NotShadowCaster,
                    NoFrustumCulling,
                ))
                .id(),
        );
    }
}
