//! Parses one line of terminal play.

use std::path::PathBuf;

use crate::{
    files::unknown,
    locale::tr,
    rules::{Order, Position, UnitId},
};

#[derive(Debug, PartialEq)]
pub(super) enum Command {
    Order(Order),
    Undo,
    Deploy(UnitId, Position),
    Begin,
    /// Of the weapon in hand, unless an ability is named.
    Odds {
        ability: Option<String>,
        at: Position,
        from: Option<Position>,
    },
    Danger(Position),
    Look(Position),
    Board,
    Hidden,
    Sight {
        from: Position,
        range: u32,
    },
    Hint,
    Auto,
    Options,
    State,
    Save(PathBuf),
    Help,
    Quit,
    /// These three are only for the battles of a run.
    Squad,
    Camp,
    Concede,
}

/// Each command's form, and what it does.
pub(super) fn help(in_run: bool) -> Vec<(&'static str, String)> {
    let mut forms = vec![
        ("move C,R [via C,R ...]", tr!("terminal-help-move")),
        ("attack C,R", tr!("terminal-help-attack")),
        ("use ABILITY C,R", tr!("terminal-help-use")),
        ("equip WEAPON", tr!("terminal-help-equip")),
        ("evade", tr!("terminal-help-evade")),
        ("flee", tr!("terminal-help-flee")),
        ("delay ID", tr!("terminal-help-delay")),
        ("select ID", tr!("terminal-help-select")),
        ("end", tr!("terminal-help-end")),
        ("undo", tr!("terminal-help-undo")),
        ("odds [ABILITY] C,R", tr!("terminal-help-odds")),
        ("odds [ABILITY] C,R from C,R", tr!("terminal-help-odds-from")),
        ("danger C,R", tr!("terminal-help-danger")),
        ("look C,R", tr!("terminal-help-look")),
        ("board", tr!("terminal-help-board")),
        ("sight C,R RANGE", tr!("terminal-help-sight")),
        ("hidden", tr!("terminal-help-hidden")),
        ("hint", tr!("terminal-help-hint")),
        ("auto", tr!("terminal-help-auto")),
        ("options", tr!("terminal-help-options")),
        ("state", tr!("terminal-help-state")),
        ("deploy ID C,R", tr!("terminal-help-deploy")),
        ("begin", tr!("terminal-help-begin")),
        (
            "save FILE",
            if in_run { tr!("terminal-help-save-run") } else { tr!("terminal-help-save") },
        ),
        ("help", tr!("terminal-help-help")),
        ("quit", tr!("terminal-help-quit")),
    ];
    if in_run {
        forms.extend([
            ("squad", tr!("terminal-help-squad")),
            ("camp", tr!("terminal-help-camp")),
            ("concede", tr!("terminal-help-concede")),
        ]);
    }
    forms
}

impl Command {
    pub(super) fn read(line: &str, in_run: bool) -> Result<Self, String> {
        if let Some(path) = path_to_save(line) {
            return path.map(Self::Save);
        }
        let line = line.split(',').map(str::trim).collect::<Vec<_>>().join(",").to_lowercase();
        let words: Vec<_> = line.split_whitespace().collect();
        let (&verb, rest) = words.split_first().ok_or_else(|| tr!("terminal-empty-line"))?;
        match (verb, rest, in_run) {
            ("squad", [], true) => Ok(Self::Squad),
            ("camp", [], true) => Ok(Self::Camp),
            ("concede", [], true) => Ok(Self::Concede),
            _ => parse(verb, rest).ok_or_else(|| usage(verb, &help(in_run))),
        }
    }
}

/// How a command is written, or else that there is none of the name.
pub(super) fn usage(verb: &str, help: &[(&'static str, String)]) -> String {
    let verb_of = |form: &'static str| form.split(' ').next().unwrap_or_default();
    let forms = || help.iter().map(|(form, _)| *form);
    match Vec::from_iter(forms().filter(|form| verb_of(form) == verb))[..] {
        [] => {
            let mut verbs: Vec<_> = forms().map(verb_of).collect();
            verbs.dedup();
            unknown("order", verb, verbs)
        }
        [form] => tr!("terminal-usage", form),
        [form, other, ..] => tr!("terminal-usage-either", form, other),
    }
}

/// `None` unless the line is a `save` with a path, which keeps its letter case, spaces and commas.
pub(super) fn path_to_save(line: &str) -> Option<Result<PathBuf, String>> {
    let (verb, path) = line.trim().split_once(char::is_whitespace)?;
    verb.eq_ignore_ascii_case("save").then(|| parse_path(path.trim_start()))
}

/// No shell stands between the player and this, so it does the two things that one would.
fn parse_path(text: &str) -> Result<PathBuf, String> {
    let unquoted = ['"', '\''].into_iter().find_map(|it| text.strip_prefix(it)?.strip_suffix(it));
    let path = PathBuf::from(unquoted.unwrap_or(text));
    match path.strip_prefix("~") {
        Ok(rest) => Ok(std::env::home_dir().ok_or_else(|| tr!("terminal-no-home"))?.join(rest)),
        Err(_) if path.as_os_str().is_empty() => Err(usage("save", &help(false))),
        Err(_) => Ok(path),
    }
}

fn parse(verb: &str, rest: &[&str]) -> Option<Command> {
    let hex = |word: &str| word.parse::<Position>().ok();
    let unit = |word: &str| word.parse().ok().map(UnitId);
    let order = |order| Some(Command::Order(order));
    let odds = |ability: &[&str], at, from| {
        let ability = (!ability.is_empty()).then(|| ability.join(" "));
        Some(Command::Odds { ability, at, from })
    };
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
        ("deploy", [id, at]) => Some(Command::Deploy(unit(id)?, hex(at)?)),
        ("begin", []) => Some(Command::Begin),
        ("undo", []) => Some(Command::Undo),
        ("odds", [ability @ .., at, "from", from]) if let Some(at) = hex(at) => {
            odds(ability, at, Some(hex(from)?))
        }
        ("odds", [ability @ .., at]) => odds(ability, hex(at)?, None),
        ("danger", [at]) => Some(Command::Danger(hex(at)?)),
        ("look", [at]) => Some(Command::Look(hex(at)?)),
        ("board", []) => Some(Command::Board),
        ("sight", [from, range]) => {
            Some(Command::Sight { from: hex(from)?, range: range.parse().ok()? })
        }
        ("hidden", []) => Some(Command::Hidden),
        ("hint", []) => Some(Command::Hint),
        ("auto", []) => Some(Command::Auto),
        ("options", []) => Some(Command::Options),
        ("state", []) => Some(Command::State),
        ("help", []) => Some(Command::Help),
        ("quit", []) => Some(Command::Quit),
        _ => None,
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::tests::scene::{at, attack, cast, equip, walk};

    #[test]
    fn every_order_is_read_back_from_its_line() {
        let orders = [
            Order::Select(UnitId(3)),
            walk(1, 2),
            Order::MoveVia(vec![at(0, 1), at(2, 2)], at(3, 4)),
            attack(5, 0),
            cast("ice lance", 1, 1),
            equip("long bow"),
            Order::Evade,
            Order::Flee,
            Order::Delay(UnitId(7)),
            Order::End,
        ];

        for order in orders {
            assert_eq!(
                Command::read(&crate::words::command_line(&order), false),
                Ok(Command::Order(order))
            );
        }
    }

    #[test]
    fn a_path_loses_enclosing_quotes_and_only_a_leading_tilde_is_home() {
        let home = std::env::home_dir().unwrap();
        let cases = [
            (r#"save "My battle, 2""#, "My battle, 2".into()),
            ("save 'a b'", "a b".into()),
            ("save Wren's", "Wren's".into()),
            ("save ~/x", home.join("x")),
            (r#"save "~/a b""#, home.join("a b")),
            ("save ~x", "~x".into()),
            ("save a/~/x", "a/~/x".into()),
        ];

        for (line, path) in cases {
            assert_eq!(Command::read(line, false), Ok(Command::Save(path)), "{line}");
        }
        assert_eq!(Command::read(r#"save """#, false), Err("write that as `save FILE`".into()));
    }
}
