//! How a kind is drawn. It is part of the kind's entry, but no rule reads it.

use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Look {
    pub(crate) file: Option<String>,
    pub(crate) scale: f32,
    /// Degrees to turn the model by, so that it looks along +Z.
    pub(crate) facing: f32,
    /// Where its health bar stands, and how tall it is to the pointer.
    pub(crate) height: f32,
    pub(crate) clips: ClipNames,
    /// Nodes of the model to leave out, such as spare weapons.
    pub(crate) hide: Vec<String>,
}

impl Default for Look {
    fn default() -> Self {
        let (file, clips, hide) = Default::default();
        Self { file, scale: 1.0, facing: 0.0, height: 1.85, clips, hide }
    }
}

/// What a model calls each clip. An empty name says that it has none.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct ClipNames {
    idle: String,
    run: String,
    attack: String,
    /// Without one, a clip called `shoot` serves, or else the attack.
    shoot: Option<String>,
    hit: String,
    death: String,
}

impl Default for ClipNames {
    fn default() -> Self {
        let [idle, run, attack, hit, death] =
            ["idle", "run", "attack", "hit", "death"].map(String::from);
        Self { idle, run, attack, shoot: None, hit, death }
    }
}

impl ClipNames {
    /// The places among a model's clips of idle, run, attack, shoot, hit, death and cheer, or else the
    /// name of one that it lacks.
    pub(crate) fn among(&self, clips: &[&str]) -> Result<[Option<usize>; 7], &str> {
        let find =
            |name: &str| clips.iter().position(|clip| clip.eq_ignore_ascii_case(name.trim()));
        let usual_shot = if find("shoot").is_some() { "shoot" } else { &self.attack };
        let shoot = self.shoot.as_deref().unwrap_or(usual_shot);
        let cheer = if find("cheer").is_some() { "cheer" } else { &self.idle };
        let names = [&*self.idle, &self.run, &self.attack, shoot, &self.hit, &self.death, cheer];
        match names.into_iter().find(|name| !name.is_empty() && find(name).is_none()) {
            Some(missing) => Err(missing),
            None => Ok(names.map(|name| find(name).filter(|_| !name.is_empty()))),
        }
    }
}
