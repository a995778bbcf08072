//! Finds the file that a scenario refers to, by how Wesnoth lays out its folders:
//! `data/add-ons/NAME` or `data/campaigns/NAME`, each with `scenarios` and `maps`.

use std::path::{Path, PathBuf};

use crate::locale::tr;

/// The folders that hold one folder for each add-on or campaign.
const COLLECTIONS: [&str; 2] = ["add-ons", "campaigns"];
/// How far above a scenario its add-on's folder is looked for.
const DEPTH_LIMIT: usize = 4;

pub(super) fn find(
    reference: &str,
    scenario: &Path,
    losses: &mut Vec<String>,
) -> Result<PathBuf, String> {
    let written = reference.replace('\\', "/");
    let folder = scenario.parent().unwrap_or(scenario);
    if written.starts_with("./") || written.starts_with("../") || Path::new(&written).has_root() {
        return Ok(folder.join(written.trim_start_matches("./")));
    }
    // `~` and the older `@` stand for the user's `data`, and no mark for the game's own.
    let from_data = Path::new(written.trim_start_matches(['~', '@', '/']));
    let folder = Path::new(".").join(folder);
    let folder = folder.canonicalize().unwrap_or(folder);
    let is_root = |folder: &Path| {
        folder.join("_main.cfg").exists()
            || folder.parent().is_some_and(|it| COLLECTIONS.iter().any(|name| it.ends_with(name)))
    };
    let depth = folder.ancestors().take(DEPTH_LIMIT).position(is_root).unwrap_or(DEPTH_LIMIT - 1);
    let own_folders = || folder.ancestors().take(depth + 1);
    // A broken link counts, so that it is reported and not passed over.
    let exists = |path: &PathBuf| path.symlink_metadata().is_ok();

    let in_maps = own_folders().map(|it| it.join("maps").join(from_data));
    let in_data = (folder.ancestors().filter(|_| from_data.components().count() > 1))
        .flat_map(|it| [it.join(from_data), it.join("data").join(from_data)]);
    if let Some(path) = in_maps.chain(in_data).chain([folder.join(from_data)]).find(exists) {
        return Ok(path);
    }

    // An add-on that was downloaded alone often has another name, or has lost its folders.
    let in_collection = COLLECTIONS.iter().find_map(|name| from_data.strip_prefix(name).ok());
    let in_add_on: PathBuf = match in_collection {
        Some(path) => path.components().skip(1).collect(),
        None => from_data.components().skip(1).collect(),
    };
    let beside = from_data.file_name().map(|name| folder.join(name));
    let found = own_folders().map(|it| it.join(&in_add_on)).chain(beside).find(|it| it.is_file());
    let path = found.ok_or_else(|| tr!("wesnoth-map-not-found", reference))?;
    losses.push(tr!("wesnoth-map-found-elsewhere", reference, path = path.display().to_string()));
    Ok(path)
}
