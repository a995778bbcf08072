//! Runs: growth and falling, choices in camp, campaign files, expeditions and saves.

mod camp;
mod expeditions;
mod files;
mod growth;
mod saves;

use std::{fs, path::Path};

use super::{Campaign, Choice, Fitness, MemberId, Options, Run};
use crate::{
    Order,
    content::Mods,
    files::LoadError,
    record::Record,
    rules::{Id, Luck},
    session::Session,
};

/// It is won by lasting two rounds. Whoever steps on 1,0 is sent next to a goblin that kills at one
/// blow, and the side goal is to step on 0,2.
const FIELD: &str = r#"Level(version: 1, name: "Field", turns: Teams,
    terrain: [". . . . . . . . . .", ". . . . . . . . . .", ". . . . . . . . . ."],
    factions: [(id: "blue", team: 1, control: Human), (id: "red", team: 2, control: Ai)],
    deployment: [(0, 0), (0, 1), (1, 1)],
    units: [
        (kind: "knight", faction: "blue", at: (0, 0), name: "Aldith"),
        (kind: "archer", faction: "blue", at: (0, 1), name: "Wren"),
        (kind: "goblin", faction: "red", at: (9, 0), stance: Hold, abilities: [], stats: (attack: 99, accuracy: 99)),
    ],
    objectives: [
        (team: 1, goal: Survive(rounds: 2)),
        (team: 1, goal: Reach(zone: [(0, 2)]), optional: true),
    ],
    triggers: [
        (when: Start, then: [Say(unit: "Aldith", text: "Onward.")]),
        (when: Enters(zone: [(1, 0)]), then: [Move(unit: Subject, to: (8, 0))]),
    ],
)"#;

const SAGA: &str = r#"Campaign(version: 1, name: "Saga",
    squad: [(name: "Aldith", kind: "knight"), (name: "Wren", kind: "archer"), (name: "Tam", kind: "scout")],
    battles: [
        (id: "a", level: "field.ron", rewards: [Item("greatsword")], side_rewards: [Item("mail_shirt")], next: ["b", "c"]),
        (id: "b", level: "field.ron", next: ["d"]),
        (id: "c", level: "field.ron", rewards: [Rest], next: ["d"]),
        (id: "d", level: "field.ron", rewards: [Recruit(name: "Orla", kind: "cleric")], next: ["e"]),
        (id: "e", level: "field.ron"),
    ],
)"#;

const ALDITH: MemberId = MemberId(0);
const WREN: MemberId = MemberId(1);
const TAM: MemberId = MemberId(2);

fn open_in(folder: &Path, campaign: &str, level: &str) -> Result<Campaign, LoadError> {
    fs::write(folder.join("field.ron"), level).unwrap();
    fs::write(folder.join("saga.ron"), campaign).unwrap();
    Campaign::open(&folder.join("saga.ron"), &Mods::default())
}

fn open(campaign: &str, level: &str) -> Result<Campaign, LoadError> {
    open_in(tempfile::tempdir().unwrap().path(), campaign, level)
}

fn saga_with(options: Options) -> Run {
    Run::of_campaign(
        open(SAGA, FIELD).unwrap().into(),
        1,
        Options { luck: Luck::Steady, ..options },
    )
}

fn saga() -> Run {
    saga_with(Options::default())
}

/// Marches, begins and gives orders, and then everyone passes until the battle is over.
fn fight(run: &mut Run, offer: usize, orders: &[Order]) {
    run.prepare_for(offer);
    run.choose(&Choice::March(offer)).unwrap();
    let battle = run.battle().unwrap().clone();
    let mut session = Session::new(Record::begin(battle.record.start().clone()));
    orders.iter().for_each(|order| session.order(order).unwrap());
    while session.play_computer() || session.order(&Order::End).is_ok() {}
    run.follow(&battle.level, session.record());
    run.conclude();
}

/// The first of the party walks into the trap, and the goblin kills them.
fn fall() -> [Order; 1] {
    [crate::tests::scene::walk(1, 0)]
}

fn meet_side_goal() -> [Order; 2] {
    [Order::Select(crate::UnitId(1)), crate::tests::scene::walk(0, 2)]
}

fn fitness(run: &Run) -> Vec<Fitness> {
    run.squad().all().map(|(_, member)| member.fitness).collect()
}

fn id(text: &str) -> Id {
    Id::new(text)
}
