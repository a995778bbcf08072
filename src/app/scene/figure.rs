//! The miniatures: their models, bases, weapons and animation clips.

use std::time::Duration;

use bevy::{
    gltf::{Gltf, GltfMaterialName},
    platform::collections::HashMap,
    prelude::*,
    world_serialization::WorldInstanceReady,
};

use super::{Paints, Shapes, ground::brightened, material::Diorama, shapes::ring};
use crate::{
    app::{Frame, assets, ui::theme},
    rules::Id,
};

const BLEND: Duration = Duration::from_millis(140);
const BASE_HEIGHT: f32 = 0.09;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Models>().add_observer(find_parts).add_systems(
        Update,
        (add_bases, add_models, dress, play_clips).chain().in_set(Frame::Scene),
    );
}

/// Asks for a miniature at this entity.
#[derive(Component, Clone, PartialEq)]
#[require(Transform, Visibility, Pose)]
pub(crate) struct Figure {
    pub(crate) kind: Id,
    pub(crate) weapon: Id,
    pub(crate) cloth: Color,
    pub(crate) badge: Badge,
    /// Whether pointing at its body points at its hex.
    pub(crate) is_pickable: bool,
}

impl Figure {
    pub(crate) fn height(&self) -> f32 {
        match self.kind.as_str() {
            "goblin" | "spider" => 1.35,
            "ogre" => 2.2,
            _ => 1.85,
        }
    }
}

/// The shape that tells a side without its colour.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Badge {
    Own,
    Ally,
    Enemy,
    Neutral,
}

impl Badge {
    pub(crate) fn icon(self) -> &'static str {
        match self {
            Self::Own => "side-own",
            Self::Ally => "side-ally",
            Self::Enemy => "side-enemy",
            Self::Neutral => "side-neutral",
        }
    }

    /// Round, square, a spiked star or a hexagon.
    fn base(self, colour: Color) -> Shapes {
        let outlines: &[(usize, f32, f32)] = match self {
            Self::Own => &[(16, 0.56, 0.0)],
            Self::Ally => &[(4, 0.68, 0.785)],
            Self::Enemy => &[(3, 0.72, 0.0), (3, 0.72, 1.047)],
            Self::Neutral => &[(6, 0.56, 0.0)],
        };
        let mut shapes = Shapes::default();
        for &(sides, radius, turn) in outlines {
            shapes.prism(&ring(Vec3::ZERO, radius + 0.07, sides, turn), 0.04, theme::INK);
            shapes.prism(
                &ring(Vec3::ZERO, radius, sides, turn),
                BASE_HEIGHT,
                brightened(colour, 0.9),
            );
        }
        shapes
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Clip {
    #[default]
    Idle,
    Run,
    Attack,
    Shoot,
    Hit,
    Death,
}

impl Clip {
    /// In the order of the variants.
    pub(super) const NAMES: [&str; 6] = ["idle", "run", "attack", "shoot", "hit", "death"];
}

/// What a figure is doing. A clip that does not loop gives way to idling, except death.
#[derive(Component, Clone, Copy, PartialEq)]
pub(crate) struct Pose {
    pub(crate) clip: Clip,
    pub(crate) speed: f32,
}

impl Default for Pose {
    fn default() -> Self {
        Self { clip: Clip::Idle, speed: 1.0 }
    }
}

#[derive(Resource)]
struct Models {
    files: HashMap<String, Handle<Gltf>>,
    clips: HashMap<Id, Clips>,
}

#[derive(Component, Clone)]
struct Clips {
    graph: Handle<AnimationGraph>,
    nodes: Vec<AnimationNodeIndex>,
}

impl FromWorld for Models {
    fn from_world(world: &mut World) -> Self {
        let server = world.resource::<AssetServer>();
        let model = |(path, _): (String, _)| {
            Some((path.strip_prefix("models/")?.strip_suffix(".glb")?.into(), server.load(&path)))
        };
        Self { files: assets::files().filter_map(model).collect(), clips: default() }
    }
}

/// The parts of a model that has been spawned.
#[derive(Component)]
struct Parts {
    player: Entity,
    weapons: Vec<(Id, Entity)>,
    cloth: Vec<Entity>,
}

#[derive(Component)]
struct Base(Badge, Color);

fn add_bases(
    mut commands: Commands,
    figures: Query<(Entity, &Figure, Option<&Base>), Changed<Figure>>,
    paints: Res<Paints>,
    mut meshes: ResMut<Assets<Mesh>>,
) {
    for (entity, figure, base) in &figures {
        if base.is_none_or(|base| (base.0, base.1) != (figure.badge, figure.cloth)) {
            let mesh = Mesh3d(meshes.add(figure.badge.base(figure.cloth).mesh()));
            commands.entity(entity).insert((
                Base(figure.badge, figure.cloth),
                mesh,
                paints.solid.clone(),
            ));
        }
    }
}

fn add_models(
    mut commands: Commands,
    figures: Query<(Entity, &Figure), Without<Clips>>,
    files: Res<Assets<Gltf>>,
    mut models: ResMut<Models>,
    mut graphs: ResMut<Assets<AnimationGraph>>,
) {
    for (entity, figure) in &figures {
        let Some(file) =
            models.files.get(figure.kind.as_str()).and_then(|handle| files.get(handle))
        else {
            continue;
        };
        let clips = models.clips.entry(figure.kind.clone()).or_insert_with(|| {
            let (graph, nodes) = AnimationGraph::from_clips(
                Clip::NAMES.map(|name| file.named_animations[name].clone()),
            );
            Clips { graph: graphs.add(graph), nodes }
        });
        let model =
            (WorldAssetRoot(file.scenes[0].clone()), Transform::from_xyz(0.0, BASE_HEIGHT, 0.0));
        commands.entity(entity).insert(clips.clone()).with_child(model);
    }
}

fn find_parts(
    ready: On<WorldInstanceReady>,
    mut commands: Commands,
    (parents, children): (Query<&ChildOf>, Query<&Children>),
    figures: Query<&Clips>,
    nodes: Query<(Option<&Name>, Option<&GltfMaterialName>, Has<AnimationPlayer>)>,
    paints: Res<Paints>,
) -> Result {
    let owner = parents.get(ready.entity)?.parent();
    let clips = figures.get(owner)?;
    let mut parts = Parts { player: ready.entity, weapons: Vec::new(), cloth: Vec::new() };
    for entity in children.iter_descendants(ready.entity) {
        let (name, material, is_player) = nodes.get(entity)?;
        if let Some(material) = material {
            commands.entity(entity).insert(paints.solid.clone());
            parts.cloth.extend((material.0 == "cloth").then_some(entity));
        } else if let Some(weapon) = name.and_then(|name| name.strip_prefix("weapon.")) {
            parts.weapons.push((Id::new(weapon), entity));
        }
        if is_player {
            commands
                .entity(entity)
                .insert((AnimationGraphHandle(clips.graph.clone()), AnimationTransitions::new()));
            parts.player = entity;
        }
    }
    commands.entity(owner).insert(parts);
    Ok(())
}

fn dress(
    mut commands: Commands,
    (mut paints, mut materials): (ResMut<Paints>, ResMut<Assets<Diorama>>),
    figures: Query<(&Figure, &Parts), Or<(Changed<Figure>, Added<Parts>)>>,
    mut visibilities: Query<&mut Visibility>,
) {
    for (figure, parts) in &figures {
        for &cloth in &parts.cloth {
            commands.entity(cloth).try_insert(paints.cloth(figure.cloth, &mut materials));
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
    mut figures: Query<(Entity, &mut Pose, Ref<Parts>, &Clips)>,
    mut players: Query<(&mut AnimationPlayer, &mut AnimationTransitions)>,
) {
    for (entity, mut pose, parts, clips) in &mut figures {
        let Ok((mut player, mut transitions)) = players.get_mut(parts.player) else {
            continue;
        };
        let has_ended = player
            .animation(clips.nodes[pose.clip as usize])
            .is_some_and(|clip| clip.is_finished());
        if has_ended && !pose.is_changed() && pose.clip != Clip::Death {
            *pose = Pose::default();
        }
        if pose.is_changed() || parts.is_added() {
            let clip = transitions
                .play(&mut player, clips.nodes[pose.clip as usize], BLEND)
                .set_speed(pose.speed);
            if matches!(pose.clip, Clip::Idle | Clip::Run) {
                // Out of step with one another, or an army would breathe as one.
                clip.repeat().set_seek_time((entity.to_bits() % 7) as f32 * 0.08);
            }
        }
    }
}
