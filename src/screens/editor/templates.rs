//! Each sort of event, condition and action as it starts out, with its name in a list.

use crate::{
    level::{Actor, ByName, LevelSpec, Zone},
    locale::tr,
    rules::{
        Comparison, Condition, Control, Faction, Id, Position, Stance, Stat, Team, TriggerAction,
        When,
    },
    session::first_person,
};

/// Off any board, so that it is asked for.
const NOWHERE: Position = Position::new(-1, -1);

/// The player's faction and team, and the faction of an enemy of theirs.
fn sides(spec: &LevelSpec) -> (Id, Team, Id) {
    let own = first_person(&spec.factions);
    let team = own.map_or(Team(1), |faction| faction.team);
    let enemy = spec.factions.iter().find(|it| it.team != team && it.control != Control::Neutral);
    let id = |faction: Option<&Faction>| faction.map(|it| it.id.clone()).unwrap_or_default();
    (id(own), team, id(enemy))
}

pub(super) fn events(spec: &LevelSpec) -> [(String, When<ByName>); 9] {
    let ((own, team, _), unit) = (sides(spec), || Some(String::new()));
    [
        (tr!("sort-start"), When::Start),
        (tr!("sort-round"), When::Round(2)),
        (
            tr!("sort-enters"),
            When::Enters { zone: Zone::default(), unit: None, faction: Some(own) },
        ),
        (tr!("sort-dies"), When::Dies { unit: unit(), faction: None }),
        (tr!("sort-attacked"), When::Attacked { unit: unit(), faction: None }),
        (tr!("sort-health-below"), When::HealthBelow { unit: unit(), faction: None, percent: 50 }),
        (tr!("sort-sighted"), When::Sighted { unit: unit(), faction: None, by: None }),
        (tr!("sort-end"), When::End),
        (tr!("sort-won"), When::Won(team)),
    ]
}

pub(super) fn conditions(spec: &LevelSpec) -> [(String, Condition<ByName>); 7] {
    use Condition::*;
    [
        (tr!("sort-flag"), Flag(Id::default())),
        (tr!("sort-not-flag"), NotFlag(Id::default())),
        (tr!("sort-counter"), Counter { counter: Id::default(), is: Comparison::AtLeast(1) }),
        (tr!("sort-alive"), Alive(String::new())),
        (tr!("sort-dead"), Dead(String::new())),
        (tr!("sort-units"), Units { faction: sides(spec).2, are: Comparison::AtMost(1) }),
        (tr!("sort-met"), Met(Id::default())),
    ]
}

/// In groups, each with its heading.
pub(super) fn actions(spec: &LevelSpec) -> [(String, Vec<(String, TriggerAction<ByName>)>); 4] {
    use TriggerAction as Action;
    let (own, team, enemy) = sides(spec);
    let (unit, id, zone) = (|| Actor::Named(String::new()), Id::default, Zone::default);
    let scene = vec![
        (tr!("sort-say"), Action::Say { unit: None, text: "".into() }),
        (tr!("sort-camera"), Action::Camera(NOWHERE)),
        (tr!("sort-ground"), Action::Ground { zone: zone(), to: Id::new("road"), height: None }),
        (tr!("sort-reveal"), Action::Reveal { zone: zone(), team: Some(team) }),
    ];
    let units = vec![
        (tr!("sort-arrive"), Action::Arrive(String::new())),
        (tr!("sort-arrive-in"), Action::ArriveIn { zone: zone() }),
        (tr!("sort-remove"), Action::Remove(unit())),
        (tr!("sort-move"), Action::Move { unit: unit(), to: NOWHERE }),
        (tr!("sort-stat"), Action::Stat { unit: unit(), stat: Stat::Attack, by: 2 }),
        (tr!("sort-grant"), Action::Grant { unit: unit(), ability: id() }),
        (tr!("sort-revoke"), Action::Revoke { unit: unit(), ability: id() }),
        (
            tr!("sort-stance"),
            Action::Stance { unit: None, faction: Some(enemy), to: Stance::Advance },
        ),
        (tr!("sort-join"), Action::Join { unit: unit(), faction: own }),
    ];
    let goals = vec![
        (tr!("sort-add-objective"), Action::AddObjective(id())),
        (tr!("sort-drop-objective"), Action::DropObjective(id())),
        (tr!("sort-win"), Action::Win(team)),
        (tr!("sort-lose"), Action::Lose(team)),
    ];
    let memory = vec![
        (tr!("sort-set"), Action::Set(id())),
        (tr!("sort-clear"), Action::Clear(id())),
        (tr!("sort-count"), Action::Count { counter: id(), by: 1 }),
        (tr!("sort-set-counter"), Action::SetCounter { counter: id(), to: 0 }),
    ];
    [
        (tr!("sorts-scene"), scene),
        (tr!("sorts-units"), units),
        (tr!("sorts-goals"), goals),
        (tr!("sorts-memory"), memory),
    ]
}
