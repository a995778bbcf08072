//! The whole game without a window: orders in, one a line, and replies out.

use std::io::{self, BufRead, Write};

use super::{command::Command, json, prose};
use crate::{
    files::printable,
    level::Level,
    record::{Record, Save},
    rules::{
        Ability, Battle, Danger, Event, Impacts, Key, Order, Position, Refusal, Route, Terms,
        UnitId,
    },
    words,
};

/// Something to tell the player, in prose or as JSON.
pub(super) enum Reply<'a> {
    Briefing,
    Ready(UnitId),
    Refused(String),
    Happened(&'a Event),
    Undone,
    Saved(String),
    Odds(UnitId, Terms),
    AbilityOdds(Key<Ability>, Impacts),
    Danger(Position, Danger),
    Options,
    State,
    Help,
}

struct Terminal<W> {
    level: Level,
    record: Record,
    voice: Voice<W>,
}

struct Voice<W> {
    json: bool,
    out: W,
}

impl<W: Write> Voice<W> {
    fn say(&mut self, battle: &Battle, reply: &Reply) -> io::Result<()> {
        let text = if self.json {
            json::reply(battle, reply).to_string()
        } else {
            prose::reply(battle, reply)
        };
        if !text.is_empty() {
            writeln!(self.out, "{text}")?;
        }
        self.out.flush()
    }

    fn tell_events_from(&mut self, record: &Record, first: usize) -> io::Result<()> {
        let events = record.events();
        for index in first..events.len() {
            if self.json || !words::walks_on(events, index) {
                self.say(record.battle(), &Reply::Happened(&events[index]))?;
            }
        }
        Ok(())
    }
}

/// Prints a battle from its opening to the state that it was left in.
pub(super) fn replay(record: &Record, json: bool, out: &mut impl Write) -> io::Result<()> {
    let mut voice = Voice { json, out };
    voice.say(record.branch(0, record.start().clone()).battle(), &Reply::Briefing)?;
    voice.tell_events_from(record, 0)?;
    voice.say(record.battle(), &Reply::State)
}

pub(super) fn play(
    level: Level,
    record: Record,
    json: bool,
    mut input: impl BufRead,
    out: impl Write,
) -> io::Result<()> {
    let mut voice = Voice { json, out };
    voice.say(record.battle(), &Reply::Briefing)?;
    if !json {
        writeln!(voice.out, "Type `help` for the orders.")?;
    }
    // Of a save's past, only its ending is told again.
    let told = if record.end() == 0 {
        0
    } else {
        record.events().len() - usize::from(record.battle().outcome().is_some())
    };
    voice.tell_events_from(&record, told)?;
    let mut terminal = Terminal { level, record, voice };
    let mut line = Vec::new();
    loop {
        terminal.let_the_computer_play()?;
        if let Some(unit) = terminal.record.battle().active() {
            terminal.say(&Reply::Ready(unit))?;
        }
        line.clear();
        if input.read_until(b'\n', &mut line)? == 0 {
            return Ok(());
        }
        match String::from_utf8_lossy(&line).trim_start_matches('\u{FEFF}').parse() {
            Ok(Command::Quit) => return Ok(()),
            Ok(command) => terminal.obey(command)?,
            Err(reason) => terminal.say(&Reply::Refused(printable(&reason)))?,
        }
    }
}

impl<W: Write> Terminal<W> {
    fn say(&mut self, reply: &Reply) -> io::Result<()> {
        self.voice.say(self.record.battle(), reply)
    }

    fn give(&mut self, order: &Order) -> io::Result<Result<(), Refusal>> {
        let known = self.record.events().len();
        let result = self.record.order(order).map(drop);
        self.voice.tell_events_from(&self.record, known).map(|()| result)
    }

    fn let_the_computer_play(&mut self) -> io::Result<()> {
        while self.record.battle().outcome().is_none() && !self.record.battle().awaits_person() {
            let known = self.record.events().len();
            self.record.play_computer();
            self.voice.tell_events_from(&self.record, known)?;
        }
        Ok(())
    }

    fn save(&self, path: &std::path::Path) -> Reply<'static> {
        let name = path.file_stem().unwrap_or_default().to_string_lossy();
        let written = Save::new(&name, &self.level, &self.record).write(path);
        written.map_or_else(Reply::Refused, |()| Reply::Saved(printable(&path.to_string_lossy())))
    }

    fn obey(&mut self, command: Command) -> io::Result<()> {
        let battle = self.record.battle();
        let reply = match command {
            Command::Order(order) => self.give(&order)?.map(|()| None),
            Command::Undo => self.record.undo().map(|()| Some(Reply::Undone)),
            Command::Odds(at) => {
                battle.check_attack(at).map(|(target, terms)| Some(Reply::Odds(target, terms)))
            }
            Command::AbilityOdds(id, at) => battle
                .check_use(&id, at)
                .map(|(key, impacts)| Some(Reply::AbilityOdds(key, impacts))),
            Command::Danger(at) => self.danger(at).map(|danger| Some(Reply::Danger(at, danger))),
            Command::Options => battle.commanded().map(|_| Some(Reply::Options)),
            Command::State => Ok(Some(Reply::State)),
            Command::Save(path) => Ok(Some(self.save(&path))),
            Command::Help => Ok(Some(Reply::Help)),
            Command::Quit => Ok(None),
        };
        let reply = reply
            .unwrap_or_else(|refusal| Some(Reply::Refused(self.record.battle().explain(refusal))));
        reply.map_or(Ok(()), |reply| self.say(&reply))
    }

    fn danger(&self, at: Position) -> Result<Danger, Refusal> {
        let battle = self.record.battle();
        let unit = battle.commanded()?;
        if at == battle.unit(unit).at {
            return Ok(battle.danger(unit, &Route::staying(at)));
        }
        battle.check(&Order::Move(at))?;
        Ok(battle.danger(unit, &battle.route(unit, &[], at)?))
    }
}
