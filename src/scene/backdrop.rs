//! The country beyond the board. Its light and haze are painted on, so it costs no more to draw
//! than a plain sky.

use std::f32::consts::TAU;

use bevy::{light::NotShadowCaster, prelude::*};

use super::{
    air::Air,
    ground::{FLOOR, HexRng, PLINTH_HEIGHT, ROCK, SNOW, SOOT, brightened},
    material::SceneMaterials,
    shapes::Shapes,
    stage::{Stage, StageSet, bounds},
};
use crate::{level::Country, preferences::Quality, rules::Position, ui::theme::rgb};

/// How far each loop of the land lies beyond the board.
const MARGINS: [f32; 12] = [0.0, 2.5, 5.0, 8.0, 11.5, 15.5, 20.0, 26.0, 34.0, 45.0, 62.0, 90.0];
const SPOKES: usize = 56;
const GROUND: f32 = FLOOR - PLINTH_HEIGHT;
/// Of the haze, even on the nearest land, so that the board stands out from it.
const LEAST_HAZE: f32 = 0.06;

pub(super) fn plugin(app: &mut App) {
    app.add_observer(replace);
}

#[derive(Component)]
struct Backdrop;

struct Landform {
    low: Color,
    high: Color,
    /// Rise for each unit of distance. Above about a third, it could hide the board.
    slope: f32,
    /// The share of places where something stands.
    density: f32,
    prop: Prop,
}

#[derive(Clone, Copy)]
enum Prop {
    Tree(Color),
    Reeds,
    Crag(Color),
}

impl Landform {
    fn of(country: Country) -> Self {
        let (low, high, slope, density, prop) = match country {
            Country::Valley => (rgb(0x4E7040), rgb(0x7C9250), 0.16, 0.3, Prop::Tree(rgb(0x3A6238))),
            Country::Forest => (rgb(0x2F4A32), rgb(0x46623A), 0.1, 0.9, Prop::Tree(rgb(0x2C5036))),
            Country::Marsh => (rgb(0x33514F), rgb(0x58663F), 0.03, 0.6, Prop::Reeds),
            Country::Desert => (rgb(0xA8804E), rgb(0xD0AE74), 0.2, 0.08, Prop::Crag(rgb(0xA06C46))),
            Country::Highlands => (rgb(0x5C6866), SNOW, 0.3, 0.25, Prop::Crag(ROCK)),
            Country::Ashlands => (rgb(0x3A3332), rgb(0x62544E), 0.22, 0.25, Prop::Crag(SOOT)),
            Country::Coast => (rgb(0x1F5572), rgb(0x37809A), 0.012, 0.04, Prop::Crag(ROCK)),
        };
        Self { low, high, slope, density, prop }
    }
}

impl Prop {
    fn build(self, foot: Vec3, rng: &mut HexRng, shapes: &mut Shapes) {
        let (size, turn) = (rng.between(0.7, 1.3), rng.turn());
        match self {
            Self::Tree(colour) => {
                let colour = rng.shade(colour, 0.25);
                shapes.cone(foot, size * 0.9, size * 1.7, 5, turn, colour);
                shapes.cone(
                    foot + Vec3::Y * size,
                    size * 0.62,
                    size * 1.4,
                    5,
                    turn,
                    brightened(colour, 1.2),
                );
            }
            Self::Reeds => {
                for _ in 0..3 {
                    let root =
                        foot + Vec3::new(rng.between(-0.5, 0.5), 0.0, rng.between(-0.5, 0.5));
                    shapes.cone(root, 0.13, rng.between(0.7, 1.3), 3, turn, rgb(0x848E4C));
                }
            }
            Self::Crag(colour) => {
                shapes.cone(
                    foot - Vec3::Y * 0.4,
                    size * 1.3,
                    size * 2.2,
                    5,
                    turn,
                    rng.shade(colour, 0.2),
                );
                shapes.cone(foot + Vec3::new(size, -0.4, 0.4), size, size * 1.3, 4, turn, colour);
            }
        }
    }
}

fn replace(
    _: On<StageSet>,
    mut commands: Commands,
    (stage, paints, quality): (Res<Stage>, Res<SceneMaterials>, Res<Quality>),
    mut meshes: ResMut<Assets<Mesh>>,
    old: Query<Entity, With<Backdrop>>,
) {
    old.iter().for_each(|entity| commands.entity(entity).despawn());
    let (least, most) = bounds(&stage);
    let (plot, air) =
        (Rect::from_corners(least.xz(), most.xz()), Air::of(stage.mood, stage.country));
    let mut shapes = land(plot, &Landform::of(stage.country), *quality);
    paint_air(&mut shapes, plot, &air);
    commands.spawn((
        Backdrop,
        Mesh3d(meshes.add(shapes.mesh())),
        paints.sky.clone(),
        NotShadowCaster,
    ));
}

fn land(plot: Rect, form: &Landform, quality: Quality) -> Shapes {
    let mut rng = HexRng::of(Position::new(0, 0));
    // Each point has its share of the height that it might have.
    let loops = MARGINS.map(|margin| -> Vec<(Vec3, f32)> {
        let point = |spoke: usize| {
            let way = Vec2::from_angle(TAU * spoke as f32 / SPOKES as f32);
            let edge = plot.center() + way / way.abs().max_element() * plot.half_size();
            let at = edge + way * margin * rng.between(0.9, 1.1);
            let swell = (at.x * 0.21 + (at.y * 0.13).sin() * 2.0).sin() * (at.y * 0.17 + 1.0).cos();
            let share = (0.45 + 0.4 * swell + rng.between(-0.15, 0.15)).clamp(0.0, 1.0);
            let rise = (margin - MARGINS[1]).clamp(0.0, 22.0) * form.slope * share;
            (Vec3::new(at.x, GROUND + rise, at.y), share)
        };
        (0..SPOKES).map(point).collect()
    });
    let mut shapes = Shapes::default();
    for (index, pair) in loops.windows(2).enumerate() {
        for (spoke, next) in (0..SPOKES).map(|spoke| (spoke, (spoke + 1) % SPOKES)) {
            let [a, b, c, d] = [pair[0][spoke], pair[0][next], pair[1][next], pair[1][spoke]];
            for corners in [[a, b, c], [a, c, d]] {
                let share = corners.iter().map(|it| it.1).sum::<f32>() / 3.0;
                shapes.face(
                    &corners.map(|it| it.0),
                    Vec3::Y,
                    form.low.mix(&form.high, share * share),
                );
            }
            let furthest = if quality == Quality::Low { 4 } else { 8 };
            if (2..=furthest).contains(&index) && rng.chance(form.density) {
                form.prop.build(a.0.lerp(c.0, rng.between(0.1, 0.9)), &mut rng, &mut shapes);
            }
        }
    }
    shapes
}

fn paint_air(shapes: &mut Shapes, plot: Rect, air: &Air) {
    let vertices = shapes.positions.iter().zip(&shapes.normals).zip(&mut shapes.colours);
    for ((point, &normal), colour) in vertices {
        let beyond = point.xz().distance(point.xz().clamp(plot.min, plot.max));
        let depth = (beyond / (80.0 - 120.0 * air.mist)).min(1.0).powf(1.6);
        let lit = air.lit(Vec4::from(*colour).xyz(), normal);
        let hazy = lit
            .lerp(air.haze.to_linear().to_vec3(), (LEAST_HAZE + air.mist / 2.0).lerp(1.0, depth));
        // The plinth's own shade.
        *colour = (hazy * (0.4 + 0.24 * beyond).min(1.0)).extend(1.0).to_array();
    }
}
