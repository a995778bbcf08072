//! Finds a kind's glTF model, and checks it without drawing it.

use serde::Deserialize;

use super::{Mods, built_in, paths::check_relative};
use crate::{files::unknown, rules::Kind};

#[derive(Default, Deserialize)]
#[serde(default)]
struct Contents {
    scenes: Vec<GltfEntry>,
    animations: Vec<GltfEntry>,
    buffers: Vec<GltfEntry>,
    images: Vec<GltfEntry>,
}

#[derive(Default, Deserialize)]
#[serde(default)]
struct GltfEntry {
    name: String,
    uri: Option<String>,
}

impl Mods {
    /// A mod's model, and then the buffers and pictures that it refers to, by their paths in the mod.
    /// There are none for one of the game's own. Fails with the reason for a stand-in.
    pub(crate) fn model(&self, kind: &Kind) -> Result<Vec<(String, Vec<u8>)>, String> {
        let file = kind.model_file();
        let Some((owner, bytes)) = self.read(&file) else {
            if built_in().kinds.entries().iter().all(|own| own.model_file() != file) {
                return Err(format!("no mod has the model {file}"));
            }
            check_clips(kind, &["idle", "run", "attack", "shoot", "hit", "death"])?;
            return Ok(Vec::new());
        };
        let bytes = bytes?;
        let contents =
            contents(&bytes).ok_or(format!("{} is not a whole glTF model", owner.shown(&file)))?;
        check_clips(
            kind,
            &contents.animations.iter().map(|clip| clip.name.as_str()).collect::<Vec<_>>(),
        )?;
        let folder = &file[..file.rfind('/').map_or(0, |slash| slash + 1)];
        let mut files = vec![(file.clone(), bytes)];
        let uris = contents
            .buffers
            .iter()
            .chain(&contents.images)
            .filter_map(|entry| entry.uri.as_deref());
        for uri in uris.filter(|uri| !uri.starts_with("data:")) {
            let path =
                joined(folder, &percent_encoding::percent_decode_str(uri).decode_utf8_lossy())?;
            let bytes =
                owner.read(&path).ok_or(format!("{file} needs {path}, which is missing"))??;
            files.push((path, bytes));
        }
        Ok(files)
    }
}

fn check_clips(kind: &Kind, clips: &[&str]) -> Result<(), String> {
    let found = kind.look.clips.among(clips);
    found.map(drop).map_err(|missing| unknown("clip", missing, clips.iter().copied()))
}

fn contents(bytes: &[u8]) -> Option<Contents> {
    let number = |at: usize| Some(u32::from_le_bytes(*bytes.get(at..)?.first_chunk()?) as usize);
    let json = match bytes.starts_with(b"glTF") {
        true => bytes.get(..number(8)?)?.get(20..)?.get(..number(12)?)?,
        false => bytes,
    };
    serde_json::from_slice(json).ok().filter(|it: &Contents| !it.scenes.is_empty())
}

/// A path from a model's own folder, which may go up as far as the mod's.
fn joined(folder: &str, relative: &str) -> Result<String, String> {
    let mut parts: Vec<_> = folder.split_terminator('/').collect();
    for part in relative.split('/') {
        match part {
            "." => {}
            ".." if parts.pop().is_some() => {}
            part => parts.push(part),
        }
    }
    let path = if relative.starts_with('/') { relative.into() } else { parts.join("/") };
    check_relative(&path).map(|()| path)
}
