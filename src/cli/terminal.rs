//! The whole game without a window: orders in, one a line, and replies out.

use std::{
    io::{self, BufRead, Write},
    path::Path,
};

use super::{command::Command, json, prose, reply::Reply};
use crate::{
    files::printable,
    level::Level,
    record::{Record, Save},
    rules::{Danger, Order, Position, Refusal, Route, View},
    session::{Playhead, Session},
    words,
};

struct Terminal<W> {
    session: Session,
    playhead: Playhead,
    json: bool,
    out: W,
}

/// Prints a battle from its opening to the state that it was left in.
pub(super) fn replay(record: &Record, json: bool, out: impl Write) -> io::Result<()> {
    let session = Session::replay(record.clone());
    let mut opened = Playhead::at_start(&session);
    (0..record.events_before(0)).for_each(|_| _ = opened.advance(&session));
    let mut terminal = Terminal { playhead: Playhead::at_start(&session), session, json, out };
    terminal.print(&opened.view(), &Reply::Briefing { seed: record.seed() })?;
    terminal.catch_up()?;
    terminal.say(&Reply::State)
}

pub(super) fn play(
    level: &Level,
    record: Record,
    json: bool,
    mut input: impl BufRead,
    out: impl Write,
) -> io::Result<()> {
    let (briefing, session) = (Reply::Briefing { seed: record.seed() }, Session::new(record));
    let mut terminal = Terminal { playhead: Playhead::joining(&session), session, json, out };
    terminal.say(&briefing)?;
    if !json {
        writeln!(terminal.out, "Type `help` for the orders.")?;
    }
    terminal.retell_ending()?;
    let mut line = Vec::new();
    loop {
        terminal.catch_up()?;
        while terminal.session.play_computer() {
            terminal.catch_up()?;
        }
        if let Some(unit) = terminal.session.view().active() {
            terminal.say(&Reply::Ready(unit))?;
        }
        line.clear();
        if input.read_until(b'\n', &mut line)? == 0 {
            return Ok(());
        }
        match String::from_utf8_lossy(&line).trim_start_matches('\u{FEFF}').parse() {
            Ok(Command::Quit) => return Ok(()),
            Ok(command) => terminal.obey(command, level)?,
            Err(reason) => terminal.say(&Reply::Refused(printable(&reason)))?,
        }
    }
}

impl<W: Write> Terminal<W> {
    fn print(&mut self, view: &View, reply: &Reply) -> io::Result<()> {
        let text = if self.json {
            json::reply(view, reply).to_string()
        } else {
            prose::reply(view, reply)
        };
        if !text.is_empty() {
            writeln!(self.out, "{text}")?;
        }
        self.out.flush()
    }

    fn say(&mut self, reply: &Reply) -> io::Result<()> {
        self.print(&self.session.view(), reply)
    }

    /// Tells the events that have not been told, each against the battle of its own time.
    fn catch_up(&mut self) -> io::Result<()> {
        while let Some(event) = self.playhead.advance(&self.session).cloned() {
            if self.json || !words::walks_on(self.session.events(), self.playhead.told() - 1) {
                self.print(&self.playhead.view(), &Reply::Happened(&event))?;
            }
        }
        Ok(())
    }

    /// Of a save's past, only its ending is told again.
    fn retell_ending(&mut self) -> io::Result<()> {
        let last = self.session.events()[..self.playhead.told()].last().cloned();
        let ending = last.filter(|_| self.session.outcome().is_some());
        ending.map_or(Ok(()), |event| self.say(&Reply::Happened(&event)))
    }

    fn save(&self, path: &Path, level: &Level) -> Reply<'static> {
        let name = path.file_stem().unwrap_or_default().to_string_lossy();
        let written = Save::new(&name, level, self.session.record()).write(path);
        written.map_or_else(Reply::Refused, |()| Reply::Saved(printable(&path.to_string_lossy())))
    }

    fn undo(&mut self) -> Result<(), Refusal> {
        self.session.undo()?;
        self.playhead = Playhead::at_end(&self.session);
        Ok(())
    }

    fn obey(&mut self, command: Command, level: &Level) -> io::Result<()> {
        let view = self.session.view();
        let reply = match command {
            Command::Order(order) => self.session.order(&order).map(|()| None),
            Command::Undo => self.undo().map(|()| Some(Reply::Undone)),
            Command::Odds(at) => {
                view.check_attack(at).map(|(target, terms)| Some(Reply::Odds(target, terms)))
            }
            Command::AbilityOdds(id, at) => {
                view.check_use(&id, at).map(|(key, impacts)| Some(Reply::AbilityOdds(key, impacts)))
            }
            Command::Danger(at) => danger(&view, at).map(|danger| Some(Reply::Danger(at, danger))),
            Command::Options => view.commanded().map(|_| Some(Reply::Options)),
            Command::State => Ok(Some(Reply::State)),
            Command::Save(path) => Ok(Some(self.save(&path, level))),
            Command::Help => Ok(Some(Reply::Help)),
            Command::Quit => Ok(None),
        };
        let reply = reply.unwrap_or_else(|refusal| Some(Reply::Refused(view.explain(refusal))));
        reply.map_or(Ok(()), |reply| self.say(&reply))
    }
}

fn danger(view: &View, at: Position) -> Result<Danger, Refusal> {
    let unit = view.commanded()?;
    if at == view.unit(unit).at {
        return Ok(view.danger(unit, &Route::staying(at)));
    }
    view.check(&Order::Move(at))?;
    Ok(view.danger(unit, &view.route(unit, &[], at)?))
}
