//! Serves the models, pictures and sounds from inside the binary, so that it runs from any folder.

use std::path::Path;

use bevy::{
    asset::io::{
        AssetSourceBuilder, AssetSourceId,
        memory::{self, MemoryAssetReader},
    },
    prelude::*,
};
use include_dir::{Dir, include_dir};

static FOLDERS: [(&str, Dir); 4] = [
    ("icons", include_dir!("$CARGO_MANIFEST_DIR/assets/icons")),
    ("models", include_dir!("$CARGO_MANIFEST_DIR/assets/models")),
    ("portraits", include_dir!("$CARGO_MANIFEST_DIR/assets/portraits")),
    ("sounds", include_dir!("$CARGO_MANIFEST_DIR/assets/sounds")),
];

/// Each embedded file's asset path and contents.
pub(crate) fn files() -> impl Iterator<Item = (String, &'static [u8])> {
    FOLDERS.iter().flat_map(|(folder, dir)| {
        dir.files()
            .map(move |file| (format!("{folder}/{}", file.path().display()), file.contents()))
    })
}

pub(crate) fn exists(path: &str) -> bool {
    let (folder, file) = path.split_once('/').unwrap_or_default();
    FOLDERS.iter().any(|(name, dir)| *name == folder && dir.contains(file))
}

/// Must run before Bevy's own plugins are added.
pub(crate) fn register(app: &mut App) {
    let root = memory::Dir::default();
    for (path, bytes) in files() {
        root.insert_asset(Path::new(&path), bytes);
    }
    app.insert_resource(super::Art::new(root.clone()));
    let source =
        AssetSourceBuilder::new(move || Box::new(MemoryAssetReader { root: root.clone() }));
    app.register_asset_source(AssetSourceId::Default, source).add_systems(Startup, preload);
}

/// Keeps everything loaded, so that nothing pops in a frame late.
#[derive(Resource)]
struct Preloaded(
    #[expect(dead_code, reason = "holding the handles is the point")] Vec<UntypedHandle>,
);

fn preload(mut commands: Commands, server: Res<AssetServer>) {
    let pictures = files().map(|(path, _)| path).filter(|path| path.ends_with(".png"));
    commands.insert_resource(Preloaded(
        pictures.map(|path| server.load::<Image>(path).untyped()).collect(),
    ));
}
