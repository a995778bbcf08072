//! The paths that a mod may name.

/// Whether a path stays inside its folder on every system, as far as its text can tell.
pub(super) fn check_relative(path: &str) -> Result<(), String> {
    match path.starts_with('/')
        || path.contains(['\\', ':'])
        || path.split('/').any(|part| part == "..")
    {
        true => Err(format!(
            "`{path}` must stay inside the mod's folder: write a path such as \"models/hero.glb\""
        )),
        false => Ok(()),
    }
}
