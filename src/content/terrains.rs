//! Checks terrains: their glyphs, their numbers, and what they burn and break into.

use super::Checker;
use crate::{
    files::Place,
    locale::tr,
    rules::{CATALOGUE_LIMIT, Catalogue, Id, OBSTACLE_LIMIT, Terrain},
};

/// Gives another glyph to each earlier terrain that yields its own to one of these.
pub(super) fn make_way(terrains: &[Terrain], earlier: &mut Catalogue<Terrain>) {
    let is_wanted = |old: &&Terrain| {
        old.yields_glyph && terrains.iter().any(|new| new.glyph == old.glyph && new.id != old.id)
    };
    for terrain in earlier.entries().iter().filter(is_wanted).cloned().collect::<Vec<_>>() {
        let is_free =
            |glyph: &char| terrains.iter().chain(earlier.entries()).all(|it| it.glyph != *glyph);
        let glyph = ('À'..).find(is_free).expect("there are more letters than terrains");
        earlier.put(Terrain { glyph, ..terrain });
    }
}

/// Checks the glyphs of terrains that are about to be laid over `earlier` ones.
pub(super) fn glyphs(
    checker: &mut Checker,
    list: &Place,
    terrains: &[Terrain],
    earlier: &Catalogue<Terrain>,
) {
    let terrains = &terrains[..terrains.len().min(CATALOGUE_LIMIT)];
    let kept: Vec<_> = earlier
        .entries()
        .iter()
        .filter(|old| terrains.iter().all(|new| new.id != old.id))
        .collect();
    if terrains.is_empty() && kept.is_empty() {
        checker.error(list, tr!("rules-no-terrain"));
    }
    for (index, terrain) in terrains.iter().enumerate() {
        let (place, glyph) = (list.item(index).field("glyph"), terrain.glyph);
        let mut others = kept.iter().copied().chain(&terrains[..index]);
        if glyph.is_whitespace() || matches!(glyph, '"' | '\\') {
            checker.error(&place, tr!("rules-bad-glyph"));
        } else if let Some(other) = others.find(|other| other.glyph == glyph) {
            let (glyph, terrain) = (glyph.to_string(), other.id.as_str());
            checker.error(&place, tr!("rules-glyph-taken", glyph, terrain));
        }
        checker.plain_text(&place, &glyph.to_string());
    }
}

pub(super) fn terrain(checker: &mut Checker, place: &Place, terrain: Terrain) -> Terrain {
    checker.field(place, "cost", terrain.cost.unwrap_or(1), 1..=30);
    checker.field(place, "obstacle", terrain.obstacle, 0.0..=OBSTACLE_LIMIT);
    checker.field(place, "heals", terrain.heals, 0..=99);
    checker.field(place, "plunge_damage", terrain.plunge_damage, 0..=99);
    checker.field(place, "health", terrain.health, 0..=999);
    if terrain.health > 0 && terrain.breaks_to.is_none() {
        checker.error(&place.field("health"), tr!("rules-health-without-remains"));
    }
    if terrain.is_void() && (terrain.cost.is_some() || terrain.wet) {
        checker.error(place, tr!("rules-enterable-void"));
    }
    terrain
}

/// Checks what the terrains of one file, listed by id, turn into among `all` that there now are.
pub(super) fn remains(checker: &mut Checker, list: &Place, ids: &[Id], all: &Catalogue<Terrain>) {
    let entry = |id: &Id| all.find(id).map(|key| &all[key]);
    for (index, terrain) in
        ids.iter().enumerate().filter_map(|(index, id)| Some((index, entry(id)?)))
    {
        let place = list.item(index);
        for (field, id) in [("burns_to", &terrain.burns_to), ("breaks_to", &terrain.breaks_to)] {
            let key = id.as_ref().and_then(|id| checker.find(&place.field(field), id, all));
            if let Some(void) = key.map(|key| &all[key]).filter(|it| it.is_void()) {
                checker
                    .error(&place.field(field), tr!("rules-becomes-void", id = void.id.as_str()));
            }
        }
        if terrain.breaks_to.as_ref() == Some(&terrain.id) {
            checker.error(&place.field("breaks_to"), tr!("rules-breaks-to-itself"));
        }
        let burnt = std::iter::successors(Some(terrain), |it| entry(it.burns_to.as_ref()?));
        let burnt: Vec<_> = burnt.take(all.entries().len() + 1).map(|it| it.id.as_str()).collect();
        if let Some(again) = burnt[1..].iter().position(|&id| id == burnt[0]) {
            let chain = burnt[..again + 2].join(" → ");
            checker.error(&place.field("burns_to"), tr!("rules-burns-for-ever", chain));
        }
    }
}

/// A mod may make a void of what earlier terrains left. They then no longer burn or break.
pub(super) fn forget_voids(all: &mut Catalogue<Terrain>) {
    for mut terrain in all.entries().to_vec() {
        let is_void = |id: &mut Id| all.find(id).is_some_and(|key| all[key].is_void());
        terrain.burns_to.take_if(is_void);
        if terrain.breaks_to.take_if(is_void).is_some() {
            terrain.health = 0;
        }
        all.put(terrain);
    }
}
