//! Loads each kind's glTF model, or settles on a stand-in for it.

use std::sync::Arc;

use bevy::{
    asset::AssetPath,
    ecs::system::SystemParam,
    gltf::{Gltf, GltfLoaderSettings, GltfMaterial, GltfMesh},
    platform::collections::HashMap,
    prelude::*,
};

use super::material::{DioramaMaterial, Faces, MaterialHandle, SceneMaterials};
use crate::{
    art::{Art, embedded},
    rules::{Id, Look},
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Models>();
}

/// A model that is ready to spawn.
pub(super) struct LoadedModel {
    pub(super) scene: Handle<WorldAsset>,
    pub(super) look: Look,
    pub(super) graph: Handle<AnimationGraph>,
    /// In the order of [`super::FigureClip`].
    pub(super) clips: [Option<AnimationNodeIndex>; 7],
    /// By the mesh, and whether it is mirrored. Empty for the game's own models, whose colours
    /// are all in their vertices.
    pub(super) paints: HashMap<(AssetId<Mesh>, bool), (MaterialHandle, Faces)>,
}

#[derive(Clone)]
enum ModelState {
    Loading {
        file: Handle<Gltf>,
        look: Arc<Look>,
        is_modded: bool,
    },
    /// `None` for a stand-in.
    Settled(Option<Arc<LoadedModel>>),
}

#[derive(Resource)]
struct Models {
    /// Kept loaded, so that no figure pops in late.
    _own: Vec<Handle<Gltf>>,
    by_kind: HashMap<Id, ModelState>,
    /// That of the [`Art`] that `by_kind` came from.
    edition: u32,
}

impl FromWorld for Models {
    fn from_world(world: &mut World) -> Self {
        let (server, paths) =
            (world.resource::<AssetServer>(), embedded::files().map(|(path, _)| path));
        Self {
            _own: paths
                .filter(|path| path.starts_with("models/"))
                .map(|path| load_figure(server, path.into()))
                .collect(),
            by_kind: default(),
            edition: 0,
        }
    }
}

/// A model's camera would take over the window, and its lights would shine on the whole board.
fn load_figure(server: &AssetServer, path: AssetPath<'static>) -> Handle<Gltf> {
    let figure_only = |settings: &mut GltfLoaderSettings| {
        (settings.load_cameras, settings.load_lights) = (false, false);
    };
    server.load_builder().with_settings(figure_only).load(path)
}

#[derive(SystemParam)]
pub(super) struct ModelLoader<'w> {
    models: ResMut<'w, Models>,
    art: ResMut<'w, Art>,
    server: Res<'w, AssetServer>,
    files: Res<'w, Assets<Gltf>>,
    meshes: Res<'w, Assets<GltfMesh>>,
    finishes: Res<'w, Assets<GltfMaterial>>,
    paints: Res<'w, SceneMaterials>,
    materials: ResMut<'w, Assets<DioramaMaterial>>,
    graphs: ResMut<'w, Assets<AnimationGraph>>,
}

impl ModelLoader<'_> {
    /// `None` while the model loads, and then `Some(None)` if the kind must have a stand-in.
    pub(super) fn model(&mut self, kind: &Id) -> Option<Option<Arc<LoadedModel>>> {
        if std::mem::replace(&mut self.models.edition, self.art.edition()) != self.art.edition() {
            self.models.by_kind.clear();
        }
        let mut model = self
            .models
            .by_kind
            .get(kind)
            .cloned()
            .or_else(|| self.load(kind))
            .unwrap_or(ModelState::Settled(None));
        if let ModelState::Loading { file, look, is_modded } = &model {
            let state = self.server.recursive_dependency_load_state(file);
            if state.is_loaded() || state.is_failed() {
                model = ModelState::Settled(self.finish(file, look, *is_modded).map(Arc::new));
            }
        }
        self.models.by_kind.insert(kind.clone(), model.clone());
        if let ModelState::Settled(model) = model { Some(model) } else { None }
    }

    fn load(&mut self, kind: &Id) -> Option<ModelState> {
        let kind = self.art.kind(kind)?.clone();
        let files = self.art.mods().model(&kind).ok()?;
        let is_modded = !files.is_empty();
        let path = if is_modded { self.art.lend(files) } else { kind.model_file().into() };
        Some(ModelState::Loading {
            file: load_figure(&self.server, path),
            look: kind.look.into(),
            is_modded,
        })
    }

    fn finish(&mut self, file: &Handle<Gltf>, look: &Look, is_modded: bool) -> Option<LoadedModel> {
        let file = self.files.get(file)?;
        let (names, handles): (Vec<&str>, Vec<_>) =
            file.named_animations.iter().map(|(name, clip)| (&**name, clip)).unzip();
        let mut graph = AnimationGraph::new();
        let clips = look
            .clips
            .among(&names)
            .ok()?
            .map(|clip| Some(graph.add_clip(handles[clip?].clone(), 1.0, graph.root)));
        let primitives = file
            .meshes
            .iter()
            .filter(|_| is_modded)
            .filter_map(|mesh| self.meshes.get(mesh))
            .flat_map(|mesh| &mesh.primitives);
        let (mut paints, mut shared, usual) = (HashMap::new(), HashMap::new(), default());
        for (primitive, mirrored) in primitives.flat_map(|it| [(it, false), (it, true)]) {
            let id = primitive.material.as_ref().map(Handle::id);
            let material = id.and_then(|id| self.finishes.get(id)).unwrap_or(&usual);
            let faces = Faces { double_sided: material.double_sided, mirrored };
            let add = || MeshMaterial3d(self.materials.add(self.paints.like(material, faces)));
            let handle: &MaterialHandle = shared.entry((id, mirrored)).or_insert_with(add);
            paints.insert((primitive.mesh.id(), mirrored), (handle.clone(), faces));
        }
        let scene = file.default_scene.as_ref().or(file.scenes.first())?.clone();
        Some(LoadedModel {
            scene,
            look: look.clone(),
            graph: self.graphs.add(graph),
            clips,
            paints,
        })
    }
}
