//! What stands in a camp: its fire, tents and graves.

use bevy::{light::NotShadowCaster, prelude::*};

use super::{
    SceneMaterials, Shapes,
    ground::{ROCK, SOOT, TIMBER, brightened},
    haze,
    lighting::Glow,
    shapes::ring,
};
use crate::{frame::Frame, preferences::Settings, rules::Haze, ui::theme::rgb};

const CANVAS: Color = rgb(0xD8C9A3);

pub(super) fn plugin(app: &mut App) {
    app.add_observer(build).add_systems(Update, flicker.in_set(Frame::Scene));
}

/// Asks for a prop at this entity. Each faces +Z.
#[derive(Component, Clone, Copy)]
#[require(Transform, Visibility)]
pub(crate) enum CampProp {
    Fire,
    Tent(Color),
    Grave,
}

/// With its phase.
#[derive(Component)]
struct Flame(f32);

fn build(
    added: On<Add, CampProp>,
    mut commands: Commands,
    (props, paints): (Query<&CampProp>, Res<SceneMaterials>),
    mut meshes: ResMut<Assets<Mesh>>,
) -> Result {
    let shapes = match *props.get(added.entity)? {
        CampProp::Tent(cloth) => tent(cloth),
        CampProp::Grave => grave(),
        CampProp::Fire => {
            for layer in 0..haze::LAYERS {
                let mesh = Mesh3d(meshes.add(haze::layer(Haze::Fire, layer).mesh()));
                let flame = (Flame(2.1 * layer as f32), mesh, paints.glow.clone(), NotShadowCaster);
                commands.spawn((flame, ChildOf(added.entity)));
            }
            commands
                .entity(added.entity)
                .insert(Glow { colour: haze::FLAME.mix(&Color::WHITE, 0.2), radius: 11.0 });
            hearth()
        }
    };
    commands.entity(added.entity).insert((Mesh3d(meshes.add(shapes.mesh())), paints.solid.clone()));
    Ok(())
}

fn flicker(time: Res<Time>, settings: Res<Settings>, mut flames: Query<(&Flame, &mut Transform)>) {
    let now = if settings.reduced_motion { 0.0 } else { time.elapsed_secs() };
    for (&Flame(phase), mut place) in &mut flames {
        let height = 0.5 + 0.05 * (9.0 * now + phase).sin() + 0.03 * (14.3 * now + phase).sin();
        place.set_if_neq(
            Transform::from_rotation(Quat::from_rotation_y(phase + 0.2 * now))
                .with_scale(Vec3::new(0.4, height, 0.4)),
        );
    }
}

fn hearth() -> Shapes {
    let mut shapes = Shapes::default();
    shapes.prism(&ring(Vec3::ZERO, 0.7, 9, 0.0), 0.02, SOOT);
    for (index, stone) in ring(Vec3::Y * 0.06, 0.72, 9, 0.3).into_iter().enumerate() {
        shapes.gem(
            stone,
            0.16 + 0.03 * (index % 3) as f32,
            brightened(ROCK, 0.8 + 0.15 * (index % 2) as f32),
        );
    }
    for foot in ring(Vec3::Y * 0.05, 0.55, 5, 0.0) {
        shapes.rod(foot, Vec3::Y * 0.45 + foot * 0.1, [0.08, 0.06], brightened(TIMBER, 0.5));
    }
    shapes
}

fn tent(cloth: Color) -> Shapes {
    let mut shapes = Shapes::default();
    let gable = |z, size: f32| {
        [
            Vec3::new(-1.1 * size, 0.0, z),
            Vec3::new(0.0, 1.55 * size, z),
            Vec3::new(1.1 * size, 0.0, z),
        ]
    };
    shapes.loft(&gable(-0.9, 1.0), &gable(0.55, 1.0), CANVAS);
    shapes.loft(&gable(0.55, 1.0), &gable(0.9, 1.0), cloth);
    shapes.face(&gable(-0.9, 1.0), Vec3::NEG_Z, CANVAS);
    shapes.face(&gable(0.9, 1.0), Vec3::Z, brightened(CANVAS, 0.85));
    shapes.face(&gable(0.91, 0.62).map(|point| point.with_x(point.x * 0.7)), Vec3::Z, SOOT);
    shapes.rod(Vec3::new(0.0, 1.4, 0.9), Vec3::new(0.0, 2.15, 0.9), [0.035; 2], TIMBER);
    shapes.face(
        &[(0.0, 2.12), (0.55, 1.98), (0.0, 1.84)].map(|(x, y)| Vec3::new(x, y, 0.9)),
        Vec3::Z,
        cloth,
    );
    shapes
}

fn grave() -> Shapes {
    let mut shapes = Shapes::default();
    shapes.loft(&ring(Vec3::Z * 0.2, 0.45, 7, 0.0), &[Vec3::new(0.0, 0.25, 0.2)], ROCK);
    shapes.rod(Vec3::ZERO, Vec3::Y * 1.05, [0.07; 2], TIMBER);
    shapes.rod(Vec3::new(-0.3, 0.75, 0.0), Vec3::new(0.3, 0.75, 0.0), [0.06; 2], TIMBER);
    shapes
}
