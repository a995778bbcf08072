//! Builds a small battle from a picture of it, and gives tests short words for playing it.
//!
//! A letter of the roster is a unit on grass: upper case for blue, a person's faction, and lower
//! case for red, the computer's. Ids count blue and then red, each in reading order, and units act
//! in that order unless given a speed.

use super::roster;
use crate::{
    Battle, Event, Level, Luck, Order, Position, Strike, Team, UnitId, ai,
    content::Mods,
    files::{Source, inline},
    record::{Record, Save},
    rules::{Cause, EventKind, Id, Skill, Terms},
};

#[derive(Clone)]
pub(crate) struct Scene {
    rows: Vec<Vec<char>>,
    units: Vec<SceneUnit>,
    factions: Vec<String>,
    fields: String,
    luck: Luck,
    seed: u64,
}

#[derive(Clone)]
struct SceneUnit {
    kind: String,
    faction: &'static str,
    at: Position,
    stats: String,
    fields: String,
}

pub(crate) fn scene(rows: &[&str]) -> Scene {
    let glyphs = |row: &&str| row.chars().filter(|glyph| *glyph != ' ').collect();
    let mut rows: Vec<Vec<char>> = rows.iter().map(glyphs).collect();
    let mut units = Vec::new();
    for (row, glyphs) in (0..).zip(&mut rows) {
        for (column, glyph) in (0..).zip(glyphs) {
            let letter = glyph.to_ascii_lowercase();
            if let Some((_, kind, _)) = roster::KINDS.iter().find(|kind| kind.0 == letter) {
                units.push(SceneUnit {
                    kind: format!("kind: {kind:?}"),
                    faction: if glyph.is_uppercase() { "blue" } else { "red" },
                    at: at(column, row),
                    stats: String::new(),
                    fields: String::new(),
                });
                *glyph = '.';
            }
        }
    }
    units.sort_by_key(|unit| unit.faction);
    let factions = vec![
        r#"(id: "blue", team: 1, control: Human)"#.into(),
        r#"(id: "red", team: 2, control: Ai)"#.into(),
    ];
    Scene { rows, units, factions, fields: String::new(), luck: Luck::Dice, seed: 1 }
}

impl Scene {
    /// Adds fields to the level, as a file would write them.
    pub(crate) fn with(mut self, fields: &str) -> Self {
        self.fields += &format!("{fields},\n");
        self
    }

    pub(crate) fn triggers(self, triggers: &str) -> Self {
        self.with(&format!("triggers: [{triggers}]"))
    }

    pub(crate) fn named(self, unit: usize, name: &str) -> Self {
        self.unit(unit, &format!("name: {name:?}"))
    }

    pub(crate) fn heights(self, rows: &[&str]) -> Self {
        self.with(&format!("heights: {rows:?}"))
    }

    pub(crate) fn teams(self) -> Self {
        self.with("turns: Teams")
    }

    pub(crate) fn steady(self) -> Self {
        Self { luck: Luck::Steady, ..self }
    }

    pub(crate) fn seed(self, seed: u64) -> Self {
        Self { seed, ..self }
    }

    /// Adds fields to one unit.
    pub(crate) fn unit(mut self, unit: usize, fields: &str) -> Self {
        self.units[unit].fields += &format!("{fields},");
        self
    }

    pub(crate) fn stats(mut self, unit: usize, stats: &str) -> Self {
        self.units[unit].stats += &format!("{stats},");
        self
    }

    pub(crate) fn ability(self, unit: usize, id: &str) -> Self {
        self.unit(unit, &format!("abilities: [{id:?}]"))
    }

    pub(crate) fn drawn_from(mut self, unit: usize, table: &str) -> Self {
        self.units[unit].kind = format!("table: {table:?}");
        self
    }

    /// Changes the terrain under a unit.
    pub(crate) fn standing_on(mut self, unit: usize, glyph: char) -> Self {
        let at = self.units[unit].at;
        self.rows[at.row as usize][at.column as usize] = glyph;
        self
    }

    /// Hands a unit to a new faction, which is listed last.
    pub(crate) fn faction(mut self, unit: usize, id: &'static str, fields: &str) -> Self {
        self.units[unit].faction = id;
        self.factions.push(format!("(id: {id:?}, {fields})"));
        self
    }

    pub(crate) fn red_is(mut self, fields: &str) -> Self {
        self.factions[1] = format!(r#"(id: "red", team: 2, {fields})"#);
        self
    }

    pub(crate) fn level(&self) -> Level {
        let rows: Vec<String> = self.rows.iter().map(String::from_iter).collect();
        let unit = |(index, unit): (usize, &SceneUnit)| {
            let SceneUnit { kind, faction, at, stats, fields } = unit;
            let speed = format!("speed: {}", 50 - index);
            let speed = if stats.contains("speed") { "" } else { &speed };
            format!("({kind}, faction: {faction:?}, at: ({at}), {fields} stats: ({stats} {speed}))")
        };
        let units: Vec<_> = self.units.iter().enumerate().map(unit).collect();
        let text = format!(
            "Level(version: 1, name: \"Scene\", terrain: {rows:?},\n{}factions: [{}],\nunits: [{}])",
            self.fields,
            self.factions.join(",\n"),
            units.join(",\n"),
        );
        Level::read(Source::decode("scene", text.as_bytes()).unwrap(), roster::rules()).unwrap()
    }

    pub(crate) fn battle(&self) -> Battle {
        self.level().battle(self.seed, self.luck).unwrap()
    }

    pub(crate) fn record(&self) -> Record {
        Record::begin(self.level().set_up(self.seed, self.luck).unwrap())
    }
}

pub(crate) fn at(column: i16, row: i16) -> Position {
    Position::new(column, row)
}

pub(crate) fn walk(column: i16, row: i16) -> Order {
    Order::Move(at(column, row))
}

pub(crate) fn attack(column: i16, row: i16) -> Order {
    Order::Attack(at(column, row))
}

pub(crate) fn cast(ability: &str, column: i16, row: i16) -> Order {
    Order::Use(ability.into(), at(column, row))
}

pub(crate) fn equip(weapon: &str) -> Order {
    Order::Equip(weapon.into())
}

pub(crate) fn ground_becomes(battle: &Battle, at: Position, terrain: &str) -> Event {
    let terrain = battle.rules().terrains.find(&Id::new(terrain)).unwrap();
    Event(EventKind::GroundChanged { at, terrain, height: battle.board().height(at) })
}

/// A scene's record after one step to the right, with one more event written into its save.
pub(crate) fn with_event(scene: &Scene, event: Event) -> Record {
    let mut record = scene.record();
    record.order(&walk(1, 0)).unwrap();
    let text = Save::new("", &scene.level(), &record).to_ron();
    let text = text.replace("cost: 1)]", &format!("cost: 1), {}]", inline(&event.0)));
    Save::read(Source::decode("save", text.as_bytes()).unwrap(), &Mods::default()).unwrap().record
}

pub(crate) fn strikes(events: &[Event]) -> Vec<&Strike> {
    events.iter().filter_map(Event::strike).collect()
}

pub(crate) fn steps(events: &[Event]) -> Vec<Position> {
    events.iter().filter_map(Event::step).map(|(_, to)| to).collect()
}

#[track_caller]
pub(crate) fn assert_chance(found: f64, expected: f64) {
    assert!((found - expected).abs() < 1e-9, "the chance is {found}, and not {expected}");
}

impl Battle {
    /// Gives orders that must all be accepted, and returns their events.
    #[track_caller]
    pub(crate) fn play(&mut self, orders: &[Order]) -> Vec<Event> {
        let mut events = Vec::new();
        for order in orders {
            assert_eq!(self.order_into(order, &mut events), Ok(()), "{order:?}");
        }
        events
    }

    /// What the computer would order, knowing what the active unit's team knows.
    pub(crate) fn plan(&self, skill: Skill) -> Vec<Order> {
        self.active()
            .map_or(Vec::new(), |unit| ai::plan(&self.view(self.faction(unit).team), skill))
    }

    pub(crate) fn end_round(&mut self) -> Vec<Event> {
        let (round, mut events) = (self.round(), Vec::new());
        while self.round() == round && self.outcome().is_none() {
            events.extend(self.play(&[Order::End]));
        }
        events
    }

    /// The health of each unit of the level, with 0 for one that is not on the field.
    pub(crate) fn healths(&self) -> Vec<i16> {
        self.roster().map(|unit| self.health(unit).unwrap_or(0)).collect()
    }

    /// What it costs the first unit to get to a hex, however many turns that takes.
    pub(crate) fn cost_to(&self, column: i16, row: i16) -> Option<u32> {
        self.route(UnitId(0), &[], at(column, row)).ok().map(|route| route.cost())
    }

    #[track_caller]
    pub(crate) fn terms_against(&self, column: i16, row: i16) -> Terms {
        self.check_attack(at(column, row)).unwrap().1
    }

    #[track_caller]
    pub(crate) fn modifiers(&self, column: i16, row: i16) -> Vec<(i16, Cause)> {
        self.terms_against(column, row).modifiers.iter().map(|it| (it.by, it.cause)).collect()
    }

    /// The winning team's number, or `None` for a draw. The battle must be over.
    #[track_caller]
    pub(crate) fn winner(&self) -> Option<u32> {
        self.outcome().expect("the battle is over").winner().map(|Team(number)| number)
    }
}
