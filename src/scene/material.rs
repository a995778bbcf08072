//! The one small material of the diorama: vertex colour, a sun, an ambient fill, and shadows if
//! the quality allows. It is what keeps the game playable without a graphics card.

use bevy::{
    asset::{embedded_asset, load_internal_asset, uuid_handle},
    gltf::GltfMaterial,
    mesh::{MeshVertexBufferLayoutRef, UvChannel},
    pbr::{MaterialPipeline, MaterialPipelineKey, MeshPipelineKey},
    platform::collections::HashMap,
    prelude::*,
    render::render_resource::{
        AsBindGroup, FrontFace, RenderPipelineDescriptor, ShaderType, SpecializedMeshPipelineError,
    },
    shader::{ShaderRef, load_shader_library},
};

use super::air::Air;
use crate::{
    frame::Frame,
    preferences::{Quality, Settings},
};

pub(super) const GLOW_LIMIT: usize = 8;
/// How much of a faded prop remains.
const GHOST_ALPHA: f32 = 0.3;
/// Below this alpha, a translucent part of a model hides nothing behind it.
const INVISIBLE: f32 = 0.02;

const PLAIN_SHADER: Handle<Shader> = uuid_handle!("6f0c1a52-93b7-4d0e-8a41-5e2d7c9b3f18");

pub(super) fn plugin(app: &mut App) {
    embedded_asset!(app, "diorama.wgsl");
    load_shader_library!(app, "light.wgsl");
    load_shader_library!(app, "placing.wgsl");
    load_internal_asset!(app, PLAIN_SHADER, "plain.wgsl", Shader::from_wgsl);
    app.add_plugins(MaterialPlugin::<DioramaMaterial>::default())
        .init_resource::<SceneMaterials>()
        .add_systems(
            Update,
            refinish
                .run_if(resource_changed::<Quality>.or_else(resource_changed::<Settings>))
                .in_set(Frame::Scene),
        );
}

#[derive(Asset, TypePath, AsBindGroup, Clone)]
#[bind_group_data(Finish)]
pub(crate) struct DioramaMaterial {
    #[uniform(0)]
    tint: LinearRgba,
    #[uniform(0)]
    to_sun: Vec3,
    /// The least alpha that is drawn, if the finish is cut out.
    #[uniform(0)]
    cutoff: f32,
    #[uniform(0)]
    uv_transform: Mat3,
    /// The columns of [`Mask::to_axial`].
    #[uniform(0)]
    to_axial: Vec4,
    #[uniform(0)]
    mask_origin: IVec2,
    #[uniform(0)]
    sun: Vec3,
    #[uniform(0)]
    ambient: Vec3,
    /// The haze, and how much of it lies on the lowest ground.
    #[uniform(0)]
    mist: Vec4,
    #[uniform(0)]
    pub(super) glows: Glows,
    #[texture(3)]
    mask: Option<Handle<Image>>,
    #[texture(1)]
    #[sampler(2)]
    texture: Option<Handle<Image>>,
    finish: Finish,
    alpha_mode: AlphaMode,
}

/// Small lights. The first with a radius of 0 ends the list.
#[derive(Clone, Copy, Default, PartialEq, ShaderType)]
pub(super) struct Glows {
    /// With the radius last.
    pub(super) places: [Vec4; GLOW_LIMIT],
    pub(super) colours: [Vec4; GLOW_LIMIT],
}

/// Says which hexes are bright, with a texel for each.
#[derive(Clone, PartialEq)]
pub(super) struct Mask {
    pub(super) texels: Handle<Image>,
    /// From a point on the ground to its hex's axial coordinates.
    pub(super) to_axial: Mat2,
    /// Those of the first texel and the last.
    pub(super) bounds: IRect,
}

impl DioramaMaterial {
    pub(super) fn breathe(&mut self, air: &Air) {
        (self.sun, self.ambient, self.to_sun) = (air.sun, air.ambient, air.to_sun);
        self.mist = air.haze.to_linear().to_vec3().extend(air.mist);
    }

    pub(super) fn veil_with(&mut self, mask: Option<Mask>) {
        self.finish.veiled = mask.is_some();
        if let Some(mask) = &mask {
            (self.to_axial, self.mask_origin) =
                (mask.to_axial.to_cols_array().into(), mask.bounds.min);
        }
        self.mask = mask.map(|mask| mask.texels);
    }
}

/// What selects a variant of the shader.
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub(crate) struct Finish {
    lit: bool,
    rippling: bool,
    textured: bool,
    second_uvs: bool,
    cut_out: bool,
    shadowed: bool,
    /// With mist and small lights.
    is_rich: bool,
    veiled: bool,
    /// Its meshes are built where they stand, so Low need not read their transforms.
    is_fixed: bool,
    faces: Faces,
}

/// Which sides of a mesh's triangles are drawn.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(super) struct Faces {
    pub(super) double_sided: bool,
    /// A negative scale reverses the winding that tells front from back.
    pub(super) mirrored: bool,
}

impl From<&DioramaMaterial> for Finish {
    fn from(material: &DioramaMaterial) -> Self {
        material.finish
    }
}

impl Material for DioramaMaterial {
    fn fragment_shader() -> ShaderRef {
        "embedded://sightline/scene/diorama.wgsl".into()
    }

    fn alpha_mode(&self) -> AlphaMode {
        self.alpha_mode
    }

    /// Faded props are drawn after the marks on the ground, which show through them.
    fn depth_bias(&self) -> f32 {
        if self.alpha_mode == AlphaMode::Blend && self.finish.lit { 1000.0 } else { 0.0 }
    }

    fn specialize(
        _: &MaterialPipeline,
        descriptor: &mut RenderPipelineDescriptor,
        layout: &MeshVertexBufferLayoutRef,
        key: MaterialPipelineKey<Self>,
    ) -> Result<(), SpecializedMeshPipelineError> {
        let Finish {
            lit,
            rippling,
            textured,
            second_uvs,
            cut_out,
            shadowed,
            is_rich,
            veiled,
            is_fixed,
            faces,
        } = key.bind_group_data;
        if faces.double_sided {
            descriptor.primitive.cull_mode = None;
        }
        if faces.mirrored {
            descriptor.primitive.front_face = FrontFace::Cw;
        }
        // Nothing sorts the triangles of a translucent model, so its far side would show on top.
        if cut_out && let Some(depth) = &mut descriptor.depth_stencil {
            depth.depth_write_enabled = Some(true);
        }
        if let Some(fragment) = &mut descriptor.fragment {
            let flags = [
                (lit, "LIT"),
                (rippling, "RIPPLING"),
                (textured, "TEXTURED"),
                (second_uvs, "SECOND_UVS"),
                (cut_out, "CUT_OUT"),
                (faces.double_sided, "DOUBLE_SIDED"),
                (shadowed, "SHADOWED"),
                (is_rich, "RICH"),
                (veiled, "VEILED"),
                (is_fixed, "FIXED"),
            ];
            fragment
                .shader_defs
                .extend(flags.into_iter().filter(|flag| flag.0).map(|flag| flag.1.into()));

            let needs_pixels = rippling
                || textured
                || cut_out
                || shadowed
                || is_rich
                || veiled
                || faces.double_sided;
            let is_main_pass = !fragment.shader_defs.contains(&"PREPASS_PIPELINE".into());
            let is_simple_mesh = layout.0.contains(Mesh::ATTRIBUTE_NORMAL)
                && !key.mesh_key.contains(MeshPipelineKey::MORPH_TARGETS);
            if is_main_pass && is_simple_mesh && !needs_pixels {
                (descriptor.vertex.shader, fragment.shader) = (PLAIN_SHADER, PLAIN_SHADER);
                descriptor.vertex.shader_defs.clone_from(&fragment.shader_defs);
            }
        }
        Ok(())
    }
}

pub(crate) type MaterialHandle = MeshMaterial3d<DioramaMaterial>;

/// The few materials that everything shares.
#[derive(Resource)]
pub(crate) struct SceneMaterials {
    pub(crate) solid: MaterialHandle,
    pub(super) smoke: MaterialHandle,
    /// Smoke that is in the way.
    pub(super) thin_smoke: MaterialHandle,
    /// Flames that are in the way.
    pub(super) faint_glow: MaterialHandle,
    /// Unlit and opaque.
    pub(crate) glow: MaterialHandle,
    /// This and those below are only for meshes that are built where they stand.
    pub(super) ground: MaterialHandle,
    pub(super) water: MaterialHandle,
    pub(super) ghost: MaterialHandle,
    /// Unlit and translucent.
    pub(super) mark: MaterialHandle,
    pub(super) plinth: MaterialHandle,
    pub(super) sky: MaterialHandle,
    plain: DioramaMaterial,
    cloths: HashMap<([u8; 4], Faces), MaterialHandle>,
}

impl SceneMaterials {
    /// Those that are yet to be made, too.
    pub(super) fn change_all(
        &mut self,
        materials: &mut Assets<DioramaMaterial>,
        change: impl Fn(&mut DioramaMaterial),
    ) {
        change(&mut self.plain);
        materials.iter_mut().for_each(|(_, material)| change(material));
    }

    /// The nearest that the diorama comes to the material of a mod's model.
    pub(super) fn like(&self, model: &GltfMaterial, faces: Faces) -> DioramaMaterial {
        let texture = model.base_color_texture.clone();
        let cutoff = match model.alpha_mode {
            AlphaMode::Opaque => None,
            AlphaMode::Mask(cutoff) => Some(cutoff),
            _ => Some(INVISIBLE),
        };
        let finish = Finish {
            lit: !model.unlit,
            textured: texture.is_some(),
            second_uvs: model.base_color_channel == UvChannel::Uv1,
            cut_out: cutoff.is_some(),
            faces,
            ..self.plain.finish
        };
        DioramaMaterial {
            tint: model.base_color.to_linear(),
            cutoff: cutoff.unwrap_or_default(),
            uv_transform: model.uv_transform.into(),
            texture,
            finish,
            alpha_mode: model.alpha_mode,
            ..self.plain.clone()
        }
    }

    pub(super) fn cloth(
        &mut self,
        colour: Color,
        faces: Faces,
        materials: &mut Assets<DioramaMaterial>,
    ) -> MaterialHandle {
        let dyed = || {
            let (tint, finish) = (colour.to_linear(), Finish { faces, ..self.plain.finish });
            MeshMaterial3d(materials.add(DioramaMaterial { tint, finish, ..self.plain.clone() }))
        };
        let key = (colour.to_srgba().to_u8_array(), faces);
        self.cloths.entry(key).or_insert_with(dyed).clone()
    }
}

impl FromWorld for SceneMaterials {
    fn from_world(world: &mut World) -> Self {
        use AlphaMode::{Blend, Opaque};
        // Nothing is masked, but that phase follows the opaque one, so the board hides most of
        // these two before they are shaded.
        let last = AlphaMode::Mask(0.0);
        let lit = Finish { lit: true, ..default() };
        let unlit = Finish { lit: false, ..lit };
        let fixed = |finish| Finish { is_fixed: true, ..finish };
        let air = Air::default();
        let plain = DioramaMaterial {
            tint: LinearRgba::WHITE,
            to_sun: air.to_sun,
            sun: air.sun,
            ambient: air.ambient,
            mist: Vec4::ZERO,
            glows: default(),
            cutoff: 0.0,
            uv_transform: Mat3::IDENTITY,
            to_axial: Vec4::ZERO,
            mask_origin: IVec2::ZERO,
            mask: None,
            texture: None,
            finish: lit,
            alpha_mode: Opaque,
        };
        let mut materials = world.resource_mut::<Assets<DioramaMaterial>>();
        let mut add = |finish, alpha_mode, alpha| {
            MeshMaterial3d(materials.add(DioramaMaterial {
                finish,
                alpha_mode,
                tint: plain.tint.with_alpha(alpha),
                ..plain.clone()
            }))
        };
        Self {
            solid: add(lit, Opaque, 1.0),
            smoke: add(lit, Blend, 0.5),
            thin_smoke: add(lit, Blend, 0.16),
            faint_glow: add(unlit, Blend, 0.45),
            glow: add(unlit, Opaque, 1.0),
            ground: add(fixed(lit), Opaque, 1.0),
            water: add(fixed(Finish { rippling: true, ..lit }), Opaque, 1.0),
            ghost: add(fixed(lit), Blend, GHOST_ALPHA),
            mark: add(fixed(unlit), Blend, 1.0),
            plinth: add(fixed(lit), last, 1.0),
            sky: add(fixed(unlit), last, 1.0),
            plain,
            cloths: default(),
        }
    }
}

fn refinish(
    quality: Res<Quality>,
    settings: Res<Settings>,
    mut paints: ResMut<SceneMaterials>,
    mut materials: ResMut<Assets<DioramaMaterial>>,
) {
    paints.change_all(&mut materials, |material| {
        material.finish.shadowed = *quality == Quality::High && material.finish.lit;
        material.finish.is_rich = *quality != Quality::Low;
    });
    if let Some(mut water) = materials.get_mut(paints.water.id()) {
        water.finish.rippling = !settings.reduced_motion;
    }
}

#[cfg(feature = "internals")]
impl DioramaMaterial {
    /// The nearest that Bevy's own material comes to it.
    pub(crate) fn as_standard(&self) -> StandardMaterial {
        StandardMaterial {
            base_color: self.tint.into(),
            alpha_mode: self.alpha_mode(),
            unlit: !self.finish.lit,
            ..default()
        }
    }
}

#[cfg(test)]
impl DioramaMaterial {
    /// Its faces, and the alpha below which it is cut out.
    pub(super) fn outline(&self) -> (Faces, Option<f32>) {
        (self.finish.faces, self.finish.cut_out.then_some(self.cutoff))
    }
}
