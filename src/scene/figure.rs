//! The miniatures: their models, bases, weapons and animation clips.

use std::{sync::Arc, time::Duration};

use bevy::{gltf::GltfMaterialName, prelude::*, world_serialization::WorldInstanceReady};

use super::{
    Badge, Side,
    ground::brightened,
    material::{DioramaMaterial, Faces, SceneMaterials},
    models::{LoadedModel, ModelLoader},
    shapes::{Shapes, ring},
};
use crate::{
    frame::Frame,
    rules::{Id, Kind, Weapon},
    ui::theme,
};

const BLEND: Duration = Duration::from_millis(140);
const BASE_HEIGHT: f32 = 0.09;

pub(super) fn plugin(app: &mut App) {
    app.add_observer(find_parts).add_systems(
        Update,
        (add_bases, add_models, dress, play_clips).chain().in_set(Frame::Scene),
    );
}

/// Asks for a miniature at this entity.
#[derive(Component, Clone, PartialEq)]
#[require(Transform, Visibility, Pose)]
pub(crate) struct Figure {
    pub(crate) kind: Id,
    pub(crate) height: f32,
    pub(crate) weapon: Id,
    pub(crate) cloth: Color,
    pub(crate) badge: Badge,
    /// Whether pointing at its body points at its hex.
    pub(crate) is_pickable: bool,
}

impl Figure {
    pub(crate) fn new(kind: &Kind, weapon: &Weapon, side: Side) -> Self {
        Self {
            kind: kind.id.clone(),
            height: kind.look.height,
            weapon: weapon.looks_like().clone(),
            cloth: side.colour,
            badge: side.badge,
            is_pickable: false,
        }
    }
}

/// Round, square, a spiked star or a hexagon.
fn base_shape(badge: Badge, colour: Color) -> Shapes {
    let outlines: &[(usize, f32, f32)] = match badge {
        Badge::Own => &[(16, 0.56, 0.0)],
        Badge::Ally => &[(4, 0.68, 0.785)],
        Badge::Enemy => &[(3, 0.72, 0.0), (3, 0.72, 1.047)],
        Badge::Neutral => &[(6, 0.56, 0.0)],
    };
    let mut shapes = Shapes::default();
    for &(sides, radius, turn) in outlines {
        shapes.prism(&ring(Vec3::ZERO, radius + 0.07, sides, turn), 0.04, theme::INK);
        shapes.prism(&ring(Vec3::ZERO, radius, sides, turn), BASE_HEIGHT, brightened(colour, 0.9));
    }
    shapes
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum FigureClip {
    #[default]
    Idle,
    Run,
    Attack,
    Shoot,
    Hit,
    Death,
    Cheer,
}

/// What a figure is doing. A clip that does not loop gives way to idling, except death.
#[derive(Component, Clone, Copy, PartialEq)]
pub(crate) struct Pose {
    pub(crate) clip: FigureClip,
    pub(crate) speed: f32,
}

impl Default for Pose {
    fn default() -> Self {
        Self { clip: FigureClip::Idle, speed: 1.0 }
    }
}

/// What a figure was made from. `None` for a stand-in.
#[derive(Component)]
struct FigureModel(Option<Arc<LoadedModel>>);

/// The parts of a model that has been spawned.
#[derive(Component, Default)]
pub(super) struct ModelParts {
    players: Vec<Entity>,
    weapons: Vec<(Id, Entity)>,
    cloth: Vec<(Entity, Faces)>,
}

#[derive(Component)]
struct Base(Badge, Color);

/// Whether every figure's model has loaded, or has been given a stand-in.
pub(crate) fn are_figures_ready(world: &mut World) -> bool {
    world.query_filtered::<(), (With<Figure>, Without<ModelParts>)>().iter(world).next().is_none()
}

fn add_bases(
    mut commands: Commands,
    figures: Query<(Entity, &Figure, Option<&Base>), Changed<Figure>>,
    paints: Res<SceneMaterials>,
    mut meshes: ResMut<Assets<Mesh>>,
) {
    for (entity, figure, base) in &figures {
        if base.is_none_or(|base| (base.0, base.1) != (figure.badge, figure.cloth)) {
            let mesh = Mesh3d(meshes.add(base_shape(figure.badge, figure.cloth).mesh()));
            commands.entity(entity).insert((
                Base(figure.badge, figure.cloth),
                mesh,
                paints.solid.clone(),
            ));
        }
    }
}

/// A plain pawn, for a kind whose model cannot be used.
fn stand_in(height: f32) -> Shapes {
    let mut shapes = Shapes::default();
    let level = |(share, radius): (f32, f32)| ring(Vec3::Y * share * height * 0.92, radius, 8, 0.0);
    let outline = [
        (0.0, 0.42),
        (0.1, 0.42),
        (0.2, 0.27),
        (0.58, 0.15),
        (0.62, 0.33),
        (0.66, 0.14),
        (0.74, 0.29),
        (0.9, 0.29),
        (1.0, 0.01),
    ];
    outline.windows(2).for_each(|pair| shapes.loft(&level(pair[0]), &level(pair[1]), Color::WHITE));
    shapes
}

fn add_models(
    mut commands: Commands,
    figures: Query<(Entity, &Figure), Without<FigureModel>>,
    mut loader: ModelLoader,
    mut meshes: ResMut<Assets<Mesh>>,
) {
    for (entity, figure) in &figures {
        let Some(model) = loader.model(&figure.kind) else { continue };
        let place = Transform::from_xyz(0.0, BASE_HEIGHT, 0.0);
        if let Some(LoadedModel { scene, look, .. }) = model.as_deref() {
            let place = place
                .with_rotation(Quat::from_rotation_y(look.facing.to_radians()))
                .with_scale(Vec3::splat(look.scale));
            commands.spawn((WorldAssetRoot(scene.clone()), place, ChildOf(entity)));
        } else {
            let pawn = commands
                .spawn((Mesh3d(meshes.add(stand_in(figure.height).mesh())), place, ChildOf(entity)))
                .id();
            commands
                .entity(entity)
                .insert(ModelParts { cloth: vec![(pawn, default())], ..default() });
        }
        commands.entity(entity).insert(FigureModel(model));
    }
}

fn find_parts(
    ready: On<WorldInstanceReady>,
    mut commands: Commands,
    (parents, children): (Query<&ChildOf>, Query<&Children>),
    (figures, transforms): (Query<&FigureModel>, Query<&Transform>),
    nodes: Query<(Option<&Name>, Option<&Mesh3d>, Option<&GltfMaterialName>, Has<AnimationPlayer>)>,
    paints: Res<SceneMaterials>,
) -> Result {
    let owner = parents.get(ready.entity)?.parent();
    let FigureModel(Some(model)) = figures.get(owner)? else { return Ok(()) };
    let mut parts = ModelParts::default();
    for entity in children.iter_descendants(ready.entity) {
        let (name, mesh, material, is_player) = nodes.get(entity)?;
        let name = name.map_or("", Name::as_str);
        if let Some(mesh) = mesh {
            let above = parents.iter_ancestors(entity).take_while(|&it| it != ready.entity);
            let scale: Vec3 = transforms.iter_many(above).map(|it| it.scale.signum()).product();
            let found = model.paints.get(&(mesh.id(), scale.element_product() < 0.0)).cloned();
            let (paint, faces) = found.unwrap_or_else(|| (paints.solid.clone(), default()));
            commands.entity(entity).insert(paint);
            parts
                .cloth
                .extend(material.is_some_and(|it| it.0 == "cloth").then_some((entity, faces)));
        } else if model.look.hide.iter().any(|hidden| hidden.trim().eq_ignore_ascii_case(name)) {
            commands.entity(entity).insert(Visibility::Hidden);
        } else if let Some(weapon) = name.strip_prefix("weapon.") {
            parts.weapons.push((Id::new(weapon), entity));
        }
        if is_player {
            commands
                .entity(entity)
                .insert((AnimationGraphHandle(model.graph.clone()), AnimationTransitions::new()));
            parts.players.push(entity);
        }
    }
    commands.entity(owner).insert(parts);
    Ok(())
}

fn dress(
    mut commands: Commands,
    (mut paints, mut materials): (ResMut<SceneMaterials>, ResMut<Assets<DioramaMaterial>>),
    figures: Query<(&Figure, &ModelParts), Or<(Changed<Figure>, Added<ModelParts>)>>,
    mut visibilities: Query<&mut Visibility>,
) {
    for (figure, parts) in &figures {
        for &(cloth, faces) in &parts.cloth {
            commands.entity(cloth).try_insert(paints.cloth(figure.cloth, faces, &mut materials));
        }
        // A level may give a unit a weapon that its model lacks, and then it keeps its usual one.
        let held = parts.weapons.iter().position(|(id, _)| *id == figure.weapon).unwrap_or(0);
        for (index, &(_, weapon)) in parts.weapons.iter().enumerate() {
            if let Ok(mut visibility) = visibilities.get_mut(weapon) {
                *visibility =
                    if index == held { Visibility::Inherited } else { Visibility::Hidden };
            }
        }
    }
}

fn play_clips(
    mut figures: Query<(Entity, &mut Pose, Ref<ModelParts>, &FigureModel)>,
    mut players: Query<(&mut AnimationPlayer, &mut AnimationTransitions)>,
) {
    for (entity, mut pose, parts, made) in &mut figures {
        let clips = made.0.as_ref().map_or([None; 7], |model| model.clips);
        let is_playing = |clip| {
            players
                .iter_many(&parts.players)
                .any(|(player, _)| player.animation(clip).is_some_and(|it| !it.is_finished()))
        };
        let is_passing =
            matches!(pose.clip, FigureClip::Attack | FigureClip::Shoot | FigureClip::Hit);
        if is_passing && !pose.is_changed() && !clips[pose.clip as usize].is_some_and(is_playing) {
            *pose = Pose::default();
        }
        let Some(clip) =
            clips[pose.clip as usize].filter(|_| pose.is_changed() || parts.is_added())
        else {
            continue;
        };
        let mut own = players.iter_many_mut(&parts.players);
        while let Some((mut player, mut transitions)) = own.fetch_next() {
            let clip = transitions.play(&mut player, clip, BLEND).set_speed(pose.speed);
            if matches!(pose.clip, FigureClip::Idle | FigureClip::Run | FigureClip::Cheer) {
                // Out of step with one another, or an army would breathe as one.
                clip.repeat().set_seek_time((entity.to_bits() % 7) as f32 * 0.08);
            }
        }
    }
}
