//! The whole game without a window: orders in, one a line, and replies out.

use std::{
    io::{self, BufRead, IsTerminal, Read, Write},
    path::Path,
};

use super::{command::Command, fog, json, prose, reply::Reply, sight::SightReport};
use crate::{
    analysis::Hint,
    files::printable,
    level::Level,
    locale::tr,
    record::{Record, Save},
    rules::{Danger, Effort, Order, Position, Refusal, Route, Skill, UnitId, View},
    session::{Deployment, Playhead, Session},
    words,
};

/// The most bytes in a line of input, its line ending aside. It leaves room for any path.
const LINE_LIMIT: usize = 8192;
const HINT_SKILL: Skill = Skill::Hard;
const AUTO_SKILL: Skill = Skill::Normal;

/// Who reads what is printed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Audience {
    /// People at a screen, which is wiped before another team looks at it.
    Screen,
    /// Prose for a file or a pipe.
    Script,
    /// JSON.
    Bot,
}

impl Audience {
    pub(super) fn of_this_process(json: bool) -> Self {
        match io::stdin().is_terminal() && io::stdout().is_terminal() {
            _ if json => Self::Bot,
            true => Self::Screen,
            false => Self::Script,
        }
    }
}

struct Terminal<W> {
    session: Session,
    playhead: Playhead,
    audience: Audience,
    out: W,
}

/// Prints a battle from its opening to the state that it was left in.
pub(super) fn replay(record: Record, audience: Audience, out: impl Write) -> io::Result<()> {
    let (seed, opening) = (record.seed(), record.events_before(0));
    let session = Session::replay(record);
    let opened = Playhead::after(&session, opening);
    let mut terminal = Terminal { playhead: Playhead::after(&session, 0), session, audience, out };
    terminal.print(&opened.view(), &Reply::Briefing { seed })?;
    terminal.catch_up()?;
    terminal.say(&Reply::State)
}

pub(super) fn play(
    level: &Level,
    record: Record,
    audience: Audience,
    mut input: impl BufRead,
    out: impl Write,
) -> io::Result<()> {
    let (mut level, deployment) = (level.clone(), Deployment::of(level, &record));
    let (briefing, session) = (Reply::Briefing { seed: record.seed() }, Session::new(record));
    let mut terminal = Terminal { playhead: Playhead::joining(&session), session, audience, out };
    if terminal.session.curtain().is_some() && audience == Audience::Screen {
        terminal.draw_curtain(&mut input)?;
    }
    terminal.lift_curtain();
    terminal.say(&briefing)?;
    if audience != Audience::Bot {
        writeln!(terminal.out, "{}", tr!("terminal-welcome"))?;
    }
    terminal.retell_ending()?;
    if let Some(mut deployment) = deployment {
        if !terminal.deploy(&mut deployment, &mut input)? {
            return Ok(());
        }
        level = deployment.level().clone();
    }
    loop {
        terminal.catch_up()?;
        while terminal.session.play_computer() {
            terminal.catch_up()?;
        }
        if terminal.session.curtain().is_some() {
            if audience == Audience::Screen {
                terminal.pause(&tr!("terminal-curtain-due"), &mut input)?;
            }
            terminal.draw_curtain(&mut input)?;
            terminal.lift_curtain();
            continue;
        }
        if let Some(unit) = terminal.session.view().active() {
            terminal.say(&Reply::Ready(Some(unit)))?;
        }
        match terminal.read_command(&mut input)? {
            Some(Command::Quit) => return Ok(()),
            Some(command) => terminal.obey(command, &level)?,
            None => {}
        }
    }
}

impl<W: Write> Terminal<W> {
    /// `None` for a line that has been refused. The end of the input is `quit`.
    fn read_command(&mut self, input: &mut impl BufRead) -> io::Result<Option<Command>> {
        let mut line = Vec::new();
        if input.take((LINE_LIMIT + "\r\n".len()) as u64).read_until(b'\n', &mut line)? == 0 {
            return Ok(Some(Command::Quit));
        }
        let is_whole = line.pop_if(|last| *last == b'\n').is_some();
        line.pop_if(|last| *last == b'\r');
        if line.len() > LINE_LIMIT {
            // The refusal comes first, since the line may never end.
            self.say(&Reply::Refused(tr!("terminal-long-line", limit = LINE_LIMIT)))?;
            if !is_whole {
                input.skip_until(b'\n')?;
            }
            return Ok(None);
        }
        match String::from_utf8_lossy(&line).trim_start_matches('\u{FEFF}').parse::<Command>() {
            Ok(command) => Ok(Some(command)),
            Err(reason) => self.say(&Reply::Refused(printable(&reason))).map(|()| None),
        }
    }

    /// Returns whether the battle has begun, or else the player has quit.
    fn deploy(
        &mut self,
        deployment: &mut Deployment,
        input: &mut impl BufRead,
    ) -> io::Result<bool> {
        use Command::*;
        loop {
            self.say(&Reply::Choices(deployment))?;
            self.say(&Reply::Ready(None))?;
            match self.read_command(input)? {
                Some(Quit) => return Ok(false),
                Some(Begin) => {
                    self.session = Session::new(deployment.begin());
                    self.playhead = Playhead::joining(&self.session);
                    return Ok(true);
                }
                Some(Deploy(unit, to)) => match deployment.place(unit, to) {
                    Ok(()) => {
                        self.session = Session::new(deployment.record());
                        self.say(&Reply::State)?;
                    }
                    Err(reason) => self.say(&Reply::Refused(reason))?,
                },
                Some(question @ (Look(_) | Board | Sight { .. } | State | Help)) => {
                    self.obey(question, deployment.level())?;
                }
                Some(_) => self.say(&Reply::Refused(tr!("deploy-first")))?,
                None => {}
            }
        }
    }

    fn print(&mut self, view: &View, reply: &Reply) -> io::Result<()> {
        let text = if self.audience == Audience::Bot {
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
        self.playhead.pass_secrets(&self.session);
        while let Some(event) = self.playhead.advance(&self.session) {
            let view = self.playhead.view();
            self.playhead.pass_secrets(&self.session);
            let told = Vec::from_iter([event].into_iter().chain(self.playhead.next(&self.session)));
            if self.audience == Audience::Bot || !words::walks_on(&told, 0) {
                self.print(&view, &Reply::Happened(&told[0]))?;
            }
        }
        Ok(())
    }

    fn pause(&mut self, prompt: &str, input: &mut impl BufRead) -> io::Result<()> {
        writeln!(self.out, "{prompt}").and_then(|()| self.out.flush())?;
        input.skip_until(b'\n').map(drop)
    }

    /// Waits for the next person. A bot is not waited for, and a script's next order will do in
    /// place of an empty line.
    fn draw_curtain(&mut self, input: &mut impl BufRead) -> io::Result<()> {
        let Some(team) = self.session.curtain() else { return Ok(()) };
        if self.audience == Audience::Screen {
            write!(self.out, "{}", fog::WIPE)?;
        }
        self.say(&Reply::Curtain(team))?;
        if self.audience != Audience::Bot
            && matches!(input.fill_buf()?, [b'\n', ..] | [b'\r', b'\n', ..])
        {
            input.skip_until(b'\n')?;
        }
        Ok(())
    }

    fn lift_curtain(&mut self) {
        if let Some(told) = self.session.lift_curtain() {
            self.playhead = Playhead::after(&self.session, told);
        }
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
        match written.map(|kept| kept.iter().for_each(super::warn)) {
            Ok(()) => Reply::Saved(printable(&path.to_string_lossy())),
            Err(reason) => Reply::Refused(printable(&reason)),
        }
    }

    fn undo(&mut self) -> Result<(), Refusal> {
        self.session.undo()?;
        self.playhead = Playhead::at_end(&self.session);
        Ok(())
    }

    fn obey(&mut self, command: Command, level: &Level) -> io::Result<()> {
        let mut view = self.session.view();
        match self.answer(command, &mut view, level) {
            Ok(None) => Ok(()),
            Ok(Some(reply)) => self.print(&view, &reply),
            Err(refusal) => self.say(&Reply::Refused(view.explain(refusal))),
        }
    }

    /// `None` where the events are the answer. A supposition changes the `view` that it is told in.
    fn answer(
        &mut self,
        command: Command,
        view: &mut View,
        level: &Level,
    ) -> Result<Option<Reply<'static>>, Refusal> {
        let hex = |at| view.board().has_hex(at).then_some(at).ok_or(Refusal::OffBoard { at });
        Ok(Some(match command {
            Command::Order(order) => return self.session.order(&order).map(|()| None),
            Command::Auto => {
                view.commanded()?;
                self.session.play_rest_of_turn(AUTO_SKILL);
                return Ok(None);
            }
            Command::Quit => return Ok(None),
            Command::Deploy(..) | Command::Begin => Reply::Refused(tr!("deploy-too-late")),
            Command::Undo => self.undo().map(|()| Reply::Undone)?,
            Command::Odds { ability, at, from } => {
                if let Some(from) = from {
                    *view = view.with_active_at(from)?.view(view.team());
                }
                match ability {
                    None if view.is_bare_structure(at) => Reply::Blow(at, view.check_blow(at)?),
                    None => view.check_attack(at).map(|(unit, terms)| Reply::Odds(unit, terms))?,
                    Some(id) => {
                        view.check_use(&id, at).map(|(key, it)| Reply::AbilityOdds(key, at, it))?
                    }
                }
            }
            Command::Danger(at) => Reply::Danger(at, danger(view, at)?),
            Command::Look(at) => Reply::Look(hex(at)?),
            Command::Board => Reply::Board,
            Command::Hidden => Reply::Hidden(hidden(view)?),
            Command::Sight { from, range } => {
                Reply::Sight(SightReport::new(view.board(), hex(from)?, range))
            }
            Command::Hint => Reply::Hint(Hint::of(view, HINT_SKILL)?),
            Command::Options => view.commanded().map(|_| Reply::Options)?,
            Command::State => Reply::State,
            Command::Save(path) => self.save(&path, level),
            Command::Help => Reply::Help,
        }))
    }
}

fn danger(view: &View, at: Position) -> Result<Danger, Refusal> {
    let unit = view.commanded()?;
    if at == view.unit(unit).at {
        return Ok(view.danger(unit, &Route::staying(at), None, Effort::QUESTION));
    }
    view.check(&Order::Move(at))?;
    Ok(view.danger(unit, &view.route(unit, &[], at)?, None, Effort::QUESTION))
}

fn hidden(view: &View) -> Result<Vec<(Position, Vec<UnitId>)>, Refusal> {
    let unit = view.commanded()?;
    let mut hexes: Vec<_> = view.reach(unit).iter().map(|(at, _)| at).collect();
    hexes.sort();
    let blind = |at| view.hostiles(unit).filter(|&it| !view.can_see(view.stand(it), at)).collect();
    Ok(hexes.into_iter().map(|at| (at, blind(at))).collect())
}
