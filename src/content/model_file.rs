//! Reads a glTF model with the library that the engine uses, and refuses what the engine would.

use std::collections::{BTreeMap, BTreeSet};

use base64::Engine;
use gltf::{
    Document, Gltf,
    json::{self, mesh::Semantic, validation::Checked},
    mesh::Mode,
};

use super::{media::is_picture, paths::joined};
use crate::locale::tr;

/// The extensions that a model may require. The library knows them only in a build with a window.
const EXTENSIONS: [&str; 6] = [
    "KHR_lights_punctual",
    "KHR_materials_emissive_strength",
    "KHR_materials_ior",
    "KHR_materials_transmission",
    "KHR_materials_unlit",
    "KHR_texture_transform",
];
/// The engine recurses through a model's nodes.
const DEPTH_LIMIT: usize = 128;

pub(super) struct ModelFile {
    pub(super) clips: Vec<String>,
    /// The model, and then the buffers and pictures that it refers to, by their paths in the mod.
    pub(super) files: Vec<(String, Vec<u8>)>,
}

impl ModelFile {
    /// `name` stands for `file` in messages, and `read` finds the mod's other files.
    pub(super) fn parse(
        name: &str,
        file: &str,
        bytes: Vec<u8>,
        mut read: impl FnMut(&str) -> Option<Result<Vec<u8>, String>>,
    ) -> Result<Self, String> {
        let Gltf { document, blob } = validated(name, &bytes)?;
        let root = document.as_json();
        let uris =
            root.buffers.iter().map(|it| &it.uri).chain(root.images.iter().map(|it| &it.uri));
        let (mut inline, mut external) = (BTreeMap::new(), BTreeMap::new());
        let mut paths = BTreeMap::new();
        for uri in uris.flatten() {
            let decoded = percent_encoding::percent_decode_str(uri).decode_utf8_lossy();
            if let Some(text) = decoded.strip_prefix("data:") {
                let data = inline_data(text).ok_or_else(|| tr!("mod-model-bad-data", name))?;
                inline.insert(uri, data);
                continue;
            }
            let path = joined(file, &decoded)?;
            if !external.contains_key(&path) {
                let bytes = read(&path).ok_or_else(|| tr!("mod-model-needs", file, path))??;
                external.insert(path.clone(), bytes);
            }
            paths.insert(uri, path);
        }
        let contents = |uri: &String| match inline.get(uri) {
            Some((bytes, _)) => &bytes[..],
            None => &external[&paths[uri]][..],
        };
        let blob = blob.unwrap_or_default();
        let buffers: Vec<_> =
            root.buffers.iter().map(|it| it.uri.as_ref().map_or(&blob[..], contents)).collect();
        let views = views(&document, &buffers).ok_or_else(|| tr!("mod-model-bad-data", name))?;
        // A picture that only an extension uses, such as a WebP, is never loaded.
        for index in root.textures.iter().map(|it| it.source.value()).collect::<BTreeSet<_>>() {
            let image = &root.images[index];
            let media_type = image.mime_type.as_ref().map(|it| &it.0);
            let found = match (image.buffer_view, &image.uri) {
                (Some(view), _) => media_type.map(|label| (views[view.value()], label)),
                (None, Some(uri)) => {
                    let label = paths.get(uri).or(media_type).unwrap_or_else(|| &inline[uri].1);
                    Some((contents(uri), label))
                }
                (None, None) => None,
            };
            if !found.is_some_and(|(bytes, label)| is_picture(bytes, label)) {
                return Err(tr!("mod-model-bad-picture", name, index));
            }
        }
        let files = [(file.to_owned(), bytes)].into_iter().chain(external).collect();
        let clips = document.animations().filter_map(|clip| clip.name()).map(String::from);
        Ok(Self { clips: clips.collect(), files })
    }
}

fn validated(name: &str, bytes: &[u8]) -> Result<Gltf, String> {
    let damaged = |cause: gltf::Error| {
        let cause: String = cause.to_string().chars().take(200).collect();
        tr!("mod-model-damaged", name, cause)
    };
    let Gltf { document, blob } = Gltf::from_slice_without_validation(bytes).map_err(damaged)?;
    let mut root = document.into_json();
    let mut required = std::mem::take(&mut root.extensions_required).into_iter();
    if let Some(extension) = required.find(|it| !EXTENSIONS.contains(&it.as_str())) {
        return Err(tr!("mod-model-extension", name, extension));
    } else if !has_its_positions(&root) {
        return Err(tr!("mod-model-bad-data", name));
    }
    let document = Document::from_json(root).map_err(damaged)?;
    let mut modes = document.meshes().flat_map(|mesh| mesh.primitives()).map(|it| it.mode());
    if document.scenes().len() == 0 {
        Err(tr!("mod-model-no-scene", name))
    } else if modes.any(|mode| matches!(mode, Mode::TriangleFan | Mode::LineLoop)) {
        Err(tr!("mod-model-fans", name))
    } else if !is_shallow(document.as_json()) {
        Err(tr!("mod-model-too-deep", name, limit = DEPTH_LIMIT))
    } else {
        Ok(Gltf { document, blob })
    }
}

/// The library's validation panics where this is false.
fn has_its_positions(root: &json::Root) -> bool {
    let primitives = root.meshes.iter().flat_map(|mesh| &mesh.primitives);
    primitives
        .filter_map(|it| it.attributes.get(&Checked::Valid(Semantic::Positions)))
        .all(|&accessor| root.get(accessor).is_some())
}

/// False too for nodes that are their own descendants.
fn is_shallow(root: &json::Root) -> bool {
    let mut generation: Vec<_> = (0..root.nodes.len()).collect();
    for _ in 0..DEPTH_LIMIT {
        let children =
            generation.iter().flat_map(|&node| root.nodes[node].children.iter().flatten());
        generation = children.map(|child| child.value()).collect();
        generation.sort_unstable();
        generation.dedup();
    }
    generation.is_empty()
}

/// The bytes of each buffer view, unless some data lies past the end of what holds it.
fn views<'a>(document: &Document, buffers: &[&'a [u8]]) -> Option<Vec<&'a [u8]>> {
    let bytes = |view: gltf::buffer::View| {
        buffers[view.buffer().index()].get(view.offset()..)?.get(..view.length())
    };
    document.accessors().all(fits_its_view).then(|| document.views().map(bytes).collect())?
}

fn fits_its_view(accessor: gltf::Accessor) -> bool {
    accessor.view().is_none_or(|view| {
        let stride = view.stride().unwrap_or(accessor.size());
        let last = stride.saturating_mul(accessor.count().saturating_sub(1));
        accessor.offset().saturating_add(last).saturating_add(accessor.size()) <= view.length()
    })
}

/// The bytes and the media type of what follows `data:`.
fn inline_data(text: &str) -> Option<(Vec<u8>, String)> {
    let (media_type, data) = text.split_once(";base64,")?;
    Some((base64::prelude::BASE64_STANDARD.decode(data).ok()?, media_type.into()))
}
