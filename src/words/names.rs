//! What the things that files define are called: kinds, weapons, terrains, factions and the rest.

use crate::{
    files::printable,
    locale::{tr, translated},
    rules::{
        Battle, Board, Control, Faction, HAZE_HEIGHT, Haze, Id, Named, Position, Team, UnitId,
    },
};

/// A display name where it stands alone or opens a line, such as "Long bow".
pub(crate) fn name(entry: &impl Named) -> String {
    capitalised(&name_in_sentence(entry))
}

/// A display name in the player's language, as it stands in a sentence.
pub(crate) fn name_in_sentence(entry: &impl Named) -> String {
    translated(&original_name(entry))
}

/// A line that an author wrote, in the player's language and safe to show.
pub(crate) fn authored(text: &str) -> String {
    printable(&translated(text))
}

/// One of several of a name, as it is stored. It is translated as it is shown.
pub(crate) fn numbered(name: &str, number: usize) -> String {
    format!("{name} {number}")
}

impl Battle {
    /// A unit's name in the player's language.
    pub(crate) fn called(&self, unit: UnitId) -> String {
        translated(self.name(unit))
    }
}

/// A display name as its file writes it, or else one made from the id, such as "long bow".
pub(crate) fn original_name(entry: &impl Named) -> String {
    match entry.given_name().trim() {
        "" => spoken_id(entry.id()),
        name => printable(name),
    }
}

/// An id with spaces for its underscores.
pub(crate) fn spoken_id(id: &Id) -> String {
    match id.as_str().replace('_', " ").trim() {
        "" => id.to_string(),
        spaced => printable(spaced),
    }
}

/// A unit's faction and kind, such as "Blue archer". A kind that is still a secret is left out.
pub(crate) fn unit_title(battle: &Battle, unit: UnitId) -> String {
    let (profile, faction) = (battle.profile(unit), name(battle.faction(unit)));
    if profile.is_stand_in {
        return tr!("unit-title-unknown", faction);
    }
    tr!("unit-title", faction, kind = name_in_sentence(&battle.rules().kinds[profile.kind]))
}

/// A team goes by its factions: "Blue", or "Team 1 (Blue, Militia)".
pub(crate) fn team_name(battle: &Battle, team: Team) -> String {
    name_of_team(&battle.scenario.factions, team)
}

pub(crate) fn name_of_team(factions: &[Faction], team: Team) -> String {
    let members: Vec<_> =
        factions.iter().filter(|it| it.team == team && it.control != Control::Neutral).collect();
    match members[..] {
        [] => tr!("team-by-number", team),
        [only] => name(only),
        _ => tr!("team-of-factions", team, factions = list(members.into_iter().map(name))),
    }
}

pub(crate) fn haze_name(haze: Haze) -> String {
    match haze {
        Haze::Smoke => tr!("haze-smoke"),
        Haze::Fire => tr!("haze-fire"),
    }
}

/// What stands in the way at a hex: "a mountain", or "high ground".
pub(crate) fn obstacle_name(board: &Board, at: Position) -> String {
    if let Some(haze) = board.haze(at).filter(|_| board.terrain(at).obstacle <= HAZE_HEIGHT) {
        return haze_name(haze);
    }
    solid_name(board, at)
}

/// What stops a body at a hex, which smoke does not.
pub(super) fn solid_name(board: &Board, at: Position) -> String {
    if board.terrain(at).obstacle <= 0.0 {
        return tr!("obstacle-high-ground");
    }
    let terrain = name_in_sentence(board.terrain(at));
    let initial: String = terrain.chars().take(1).flat_map(char::to_lowercase).collect();
    tr!("obstacle-terrain", terrain, initial)
}

/// The text with its first letter in upper case.
pub(crate) fn capitalised(text: &str) -> String {
    let mut letters = text.chars();
    letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).collect()
}

/// Items with commas between them.
pub(crate) fn list(items: impl IntoIterator<Item = String>) -> String {
    items.into_iter().collect::<Vec<_>>().join(&tr!("list-separator"))
}

/// Hexes with spaces between them, since each has a comma of its own.
pub(crate) fn hex_list(hexes: &[Position]) -> String {
    let each: Vec<_> = hexes.iter().map(Position::to_string).collect();
    if each.is_empty() { tr!("map-no-hexes") } else { each.join(" ") }
}
