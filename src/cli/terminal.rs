//! The whole game without a window: orders in, one a line, and replies out.

use std::io::{self, BufRead, Write};

use super::{command::Command, json, prose};
use crate::{
    ai,
    files::printable,
    record::Record,
    rules::{Ability, Danger, Event, Impacts, Key, Order, Position, Refusal, Route, Terms, UnitId},
};

/// Something to tell the player, in prose or as JSON.
pub(super) enum Reply<'a> {
    Briefing,
    Ready(UnitId),
    Refused(String),
    Happened(&'a Event),
    Undone,
    Odds(UnitId, Terms),
    AbilityOdds(Key<Ability>, Impacts),
    Danger(Position, Danger),
    Options,
    State,
    Help,
}

struct Terminal<W> {
    record: Record,
    json: bool,
    out: W,
}

pub(super) fn play(
    record: Record,
    json: bool,
    mut input: impl BufRead,
    out: impl Write,
) -> io::Result<()> {
    let mut terminal = Terminal { record, json, out };
    terminal.say(&Reply::Briefing)?;
    terminal.tell_events_from(0)?;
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
        let battle = self.record.battle();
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

    fn tell_events_from(&mut self, first: usize) -> io::Result<()> {
        let events = self.record.events()[first..].to_vec();
        for (index, event) in events.iter().enumerate() {
            let walks_on = event.step().is_some()
                && events.get(index + 1).is_some_and(|next| next.step().is_some());
            if self.json || !walks_on {
                self.say(&Reply::Happened(event))?;
            }
        }
        Ok(())
    }

    fn give(&mut self, order: &Order) -> io::Result<Result<(), Refusal>> {
        let known = self.record.events().len();
        let result = self.record.order(order).map(drop);
        self.tell_events_from(known).map(|()| result)
    }

    fn let_the_computer_play(&mut self) -> io::Result<()> {
        while let Some(unit) =
            self.record.battle().active().filter(|_| !self.record.battle().awaits_person())
        {
            for order in ai::plan(self.record.battle()) {
                if self.record.battle().active() == Some(unit) {
                    self.give(&order)?.expect("the computer plans only legal orders");
                }
            }
        }
        Ok(())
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
