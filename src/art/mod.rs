//! Finds each picture, model and sound in the mods that are in force, or else among the game's own.

pub(crate) mod embedded;

use std::path::PathBuf;

use bevy::{
    asset::{AssetPath, io::memory::Dir},
    platform::collections::HashMap,
    prelude::*,
};

use crate::{
    content::Mods,
    rules::{Id, Kind},
};

#[derive(Resource)]
pub(crate) struct Art {
    /// What the asset server reads from. It never sees the disk, so no path can lead it astray.
    store: Dir,
    mods: Mods,
    /// Changes whenever what was found before may no longer hold.
    edition: u32,
    lent: Vec<PathBuf>,
    pictures: HashMap<String, Option<Handle<Image>>>,
}

impl Art {
    pub(crate) fn new(store: Dir) -> Self {
        Self { store, mods: Mods::default(), edition: 0, lent: Vec::new(), pictures: default() }
    }

    /// Files are read afresh each time, so that a modder sees an edit in the next battle.
    pub(crate) fn use_mods(&mut self, mods: &Mods) {
        if !mods.on().is_empty() || !self.mods.on().is_empty() || mods.rules != self.mods.rules {
            self.lent.drain(..).for_each(|path| drop(self.store.remove_asset(&path)));
            (self.mods, self.edition, self.pictures) = (mods.clone(), self.edition + 1, default());
        }
    }

    pub(crate) fn mods(&self) -> &Mods {
        &self.mods
    }

    pub(crate) fn edition(&self) -> u32 {
        self.edition
    }

    pub(crate) fn kind(&self, id: &Id) -> Option<&Kind> {
        let kinds = &self.mods.rules.kinds;
        kinds.find(id).map(|key| &kinds[key])
    }

    /// Lets the asset server read files that refer to one another, and returns the first's path.
    pub(crate) fn lend(&mut self, files: Vec<(String, Vec<u8>)>) -> AssetPath<'static> {
        let (folder, first) =
            (PathBuf::from(format!("lent/{}-{}", self.edition, self.lent.len())), self.lent.len());
        for (file, bytes) in files {
            self.store.insert_asset(&folder.join(&file), bytes);
            self.lent.push(folder.join(file));
        }
        AssetPath::from_path_buf(self.lent[first].clone())
    }

    fn find_picture(&mut self, path: &str, server: &AssetServer) -> Option<Handle<Image>> {
        if !self.pictures.contains_key(path) {
            let found = match self.mods.read(path).and_then(|(_, bytes)| bytes.ok()) {
                Some(bytes) => Some(server.load(self.lend(vec![(path.into(), bytes)]))),
                None => embedded::exists(path).then(|| server.load(path.to_owned())),
            };
            self.pictures.insert(path.into(), found);
        }
        self.pictures[path].clone()
    }

    /// An icon or a layer of a portrait, or what stands in for it. `None` if nothing should.
    pub(crate) fn picture(&mut self, path: &str, server: &AssetServer) -> Option<Handle<Image>> {
        let Some(name) = path.strip_prefix("portraits/").and_then(|it| it.strip_suffix(".png"))
        else {
            return self
                .find_picture(path, server)
                .or_else(|| self.find_picture("icons/ability.png", server));
        };
        let (id, layer) = name.strip_suffix("-cloth").map_or((name, ""), |id| (id, "-cloth"));
        // A kind that borrows a model borrows its portrait too.
        let model = self.kind(&Id::new(id)).map(Kind::model_file).unwrap_or_default();
        let lender =
            model.strip_prefix("models/").and_then(|it| it.strip_suffix(".glb")).unwrap_or(id);
        match [id, lender]
            .into_iter()
            .find(|id| self.find_picture(&format!("portraits/{id}.png"), server).is_some())
        {
            // The game's cloth would not fit a mod's face.
            Some(id)
                if self.mods.read(&format!("portraits/{id}.png")).is_some()
                    && self.mods.read(&format!("portraits/{id}{layer}.png")).is_none() =>
            {
                None
            }
            Some(id) => self.find_picture(&format!("portraits/{id}{layer}.png"), server),
            None if layer.is_empty() => None,
            None => self.find_picture("icons/unit.png", server),
        }
    }
}
