//! What Wesnoth's terrain codes, `Base[^Overlay]`, become.

use crate::{
    level::import::imported_map::terrain,
    rules::{Id, Ruleset, Scenery, Tile},
};

/// The start of a base code, its terrain and its height. The first that fits wins.
const BASES: [(&str, &str, u8); 18] = [
    ("G", "grass", 0),
    ("R", "road", 0),
    ("H", "grass", 1),
    ("Mv", "mountain", 2),
    ("M", "grass", 2),
    ("D", "sand", 0),
    ("A", "snow", 0),
    ("S", "swamp", 0),
    ("Ww", "shallows", 0),
    ("Wo", "water", 0),
    ("C", "castle", 0),
    ("K", "castle", 0),
    ("X", "wall", 0),
    ("Q", "water", 0),
    ("U", "road", 0),
    ("I", "road", 0),
    ("T", "forest", 0),
    ("_off", "void", 0),
];
/// Likewise for overlays. Those without a terrain only decorate.
const OVERLAYS: [(&str, Option<&str>); 15] = [
    ("V", Some("village")),
    ("F", Some("forest")),
    ("B", Some("bridge")),
    ("Xm", Some("mountain")),
    ("Xo", Some("wall")),
    ("Qov", Some("water")),
    ("Cov", Some("castle")),
    ("Kov", Some("castle")),
    ("_fme", Some("void")),
    ("P", Some("wall")),
    ("Eq", Some("wall")),
    ("Dr", None),
    ("E", None),
    ("Qh", None),
    ("_usr", None),
];
/// Overlays that have a closer match than the one above, unless a mod means something else by its id.
const CLOSER: [(&str, &str, Scenery); 3] = [
    ("P", "gate", Scenery::Gate),
    ("Eqp", "palisade", Scenery::Palisade),
    ("Dr", "rubble", Scenery::Rubble),
];
/// Guesses for codes that neither table has.
const NEAREST_BASES: [(&str, &str); 3] = [("W", "shallows"), ("F", "forest"), ("_", "void")];
const NEAREST_OVERLAYS: [(&str, &str); 4] =
    [("T", "forest"), ("Uf", "forest"), ("X", "wall"), ("Q", "water")];
/// The bases that nobody can walk or swim on: walls, chasms, volcanoes and what is off the map.
const IMPASSABLE_BASES: [&str; 4] = ["X", "Q", "Mv", "_"];

/// A code's tile, and the part of it that was not known.
pub(super) fn translate(code: &str, rules: &Ruleset) -> (Tile, Option<String>) {
    let (base, overlay) = code.split_once('^').unwrap_or((code, "E"));
    let nearest = |guesses: &[(&str, &'static str)], code: &str| {
        guesses.iter().find(|it| code.starts_with(it.0)).map(|it| it.1)
    };
    let mut stranger = None;
    let (below, height) = match BASES.iter().find(|it| base.starts_with(it.0)) {
        Some(&(_, id, height)) => (id, height),
        None => {
            stranger = Some(base.into());
            (nearest(&NEAREST_BASES, base).unwrap_or("grass"), 0)
        }
    };
    let above = match OVERLAYS.iter().find(|it| overlay.starts_with(it.0)) {
        Some(_) if is_open_gate(overlay) => None,
        Some(&(_, id)) => id,
        None => {
            stranger = Some(if stranger.is_some() { code.into() } else { format!("^{overlay}") });
            nearest(&NEAREST_OVERLAYS, overlay)
        }
    };
    let is_impassable = IMPASSABLE_BASES.iter().any(|it| base.starts_with(it));
    let id = match above.unwrap_or(below) {
        _ if is_impassable && !decides_movement(overlay) => below,
        plain => closer(overlay, plain, rules).unwrap_or(plain),
    };
    let height = if matches!(id, "water" | "void") { 0 } else { height };
    (Tile::new(terrain(rules, id), height), stranger)
}

/// What suits an overlay better than `plain`, and lets the same walkers pass.
fn closer(overlay: &str, plain: &str, rules: &Ruleset) -> Option<&'static str> {
    let &(_, id, scenery) = CLOSER.iter().find(|it| overlay.starts_with(it.0))?;
    let terrain = &rules.terrains[rules.terrains.find(&Id::new(id))?];
    let fits = match scenery {
        Scenery::Rubble => {
            terrain.cost.is_some() && matches!(plain, "grass" | "road" | "sand" | "snow")
        }
        _ => terrain.cost.is_none() && plain == "wall" && !is_open_gate(overlay),
    };
    (fits && terrain.scenery == scenery).then_some(id)
}

/// An open gate or door has the code of the closed one, and an `o`.
fn is_open_gate(overlay: &str) -> bool {
    overlay.starts_with('P') && overlay.ends_with('o')
}

/// Whether Wesnoth lets an overlay, and not its base, say who may enter. A wood, a keep's marker
/// and the like open no wall.
fn decides_movement(overlay: &str) -> bool {
    ["B", "V", "X", "P", "_fme"].iter().any(|it| overlay.starts_with(it))
        && !matches!(overlay, "Vm" | "Vov")
}
