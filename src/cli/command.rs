//! Parses one line of terminal play.

use crate::{
    files::unknown,
    rules::{Order, Position, UnitId},
};

#[derive(Debug, PartialEq)]
pub(super) enum Command {
    Order(Order),
    Undo,
    Odds(Position),
    AbilityOdds(String, Position),
    Danger(Position),
    Options,
    State,
    Save(std::path::PathBuf),
    Help,
    Quit,
}

/// Each command's form, and what it does.
pub(super) const HELP: [(&str, &str); 18] = [
    ("move C,R [via C,R ...]", "walk the cheapest route, through any waypoints"),
    ("attack C,R", "attack with the weapon in hand"),
    ("use ABILITY C,R", "use an ability on a hex, which may be the unit's own"),
    ("equip WEAPON", "change weapons; free, once a turn"),
    ("evade", "raise evasion until the unit's next turn"),
    ("flee", "leave the field when the round ends"),
    ("delay ID", "act after that unit (Initiative)"),
    ("select ID", "give orders to another unit (Teams)"),
    ("end", "end the turn"),
    ("undo", "take back an order, as far as the last roll"),
    ("odds [ABILITY] C,R", "the forecast of an attack or an ability, with its working"),
    ("danger C,R", "the reaction strikes on the way to a hex, and the chance of dying there"),
    ("options", "the moves, attacks and abilities that are legal now"),
    ("state", "the board, the units and the objectives"),
    ("save FILE", "save the battle, replacing that file; `sightline play FILE` goes on with it"),
    ("help", "this list"),
    ("quit", "leave the game"),
    ("", "C,R is a hex as column,row, counted from 0 at the top left. ID is a unit's number."),
];

impl std::str::FromStr for Command {
    type Err = String;

    fn from_str(line: &str) -> Result<Self, String> {
        // A path keeps its letter case, spaces and commas.
        if let Some((verb, path)) = line.trim().split_once(char::is_whitespace)
            && verb.eq_ignore_ascii_case("save")
        {
            return Ok(Self::Save(path.trim_start().into()));
        }
        let line = line.split(',').map(str::trim).collect::<Vec<_>>().join(",").to_lowercase();
        let words: Vec<_> = line.split_whitespace().collect();
        let Some((&verb, rest)) = words.split_first() else {
            return Err("the line is empty; `help` lists the orders".into());
        };
        let verb_of = |form: &'static str| form.split(' ').next().unwrap_or_default();
        match HELP.iter().find(|(form, _)| verb_of(form) == verb) {
            Some((form, _)) => parse(verb, rest).ok_or_else(|| format!("write that as `{form}`")),
            None => Err(unknown(
                "order",
                verb,
                HELP.iter().map(|(form, _)| verb_of(form)).filter(|verb| !verb.is_empty()),
            )),
        }
    }
}

fn parse(verb: &str, rest: &[&str]) -> Option<Command> {
    let hex = |word: &str| word.parse::<Position>().ok();
    let unit = |word: &str| word.parse().ok().map(UnitId);
    let order = |order| Some(Command::Order(order));
    match (verb, rest) {
        ("move", [to]) => order(Order::Move(hex(to)?)),
        ("move", [to, "via", via @ ..]) if !via.is_empty() => order(Order::MoveVia(
            via.iter().map(|word| hex(word)).collect::<Option<_>>()?,
            hex(to)?,
        )),
        ("attack", [at]) => order(Order::Attack(hex(at)?)),
        ("use", [ability @ .., at]) if !ability.is_empty() => {
            order(Order::Use(ability.join(" "), hex(at)?))
        }
        ("equip", [_, ..]) => order(Order::Equip(rest.join(" "))),
        ("evade", []) => order(Order::Evade),
        ("flee", []) => order(Order::Flee),
        ("delay", [after]) => order(Order::Delay(unit(after)?)),
        ("select", [other]) => order(Order::Select(unit(other)?)),
        ("end", []) => order(Order::End),
        ("undo", []) => Some(Command::Undo),
        ("odds", [at]) => Some(Command::Odds(hex(at)?)),
        ("odds", [ability @ .., at]) => Some(Command::AbilityOdds(ability.join(" "), hex(at)?)),
        ("danger", [at]) => Some(Command::Danger(hex(at)?)),
        ("options", []) => Some(Command::Options),
        ("state", []) => Some(Command::State),
        ("help", []) => Some(Command::Help),
        ("quit", []) => Some(Command::Quit),
        _ => None,
    }
}
