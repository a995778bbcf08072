//! The whole game without a window: orders in, one a line, and replies out.

use std::{
    io::{self, BufRead, IsTerminal, Write},
    path::Path,
};

use super::{
    command::Command,
    fog,
    input::{Line, read_line},
    json, prose,
    reply::Reply,
    sight::SightReport,
};
use crate::{
    analysis::Hint,
    campaign::Run,
    files::{Kept, printable},
    level::Level,
    locale::{self, tr},
    record::{Record, Save},
    rules::{Danger, Effort, Order, Position, Refusal, Route, Skill, UnitId, View},
    session::{Deployment, Playhead, Session},
    words::{self, Medium},
};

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

/// How a battle was left.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Exit {
    Quit,
    /// A run's battle is over, or has been given up.
    Finished,
    /// A run's squad has gone back to camp from its deployment.
    Withdrew,
}

struct Terminal<'a, W> {
    /// The run that the battle is a part of.
    run: Option<&'a mut Run>,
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
    let mut terminal =
        Terminal { run: None, playhead: Playhead::after(&session, 0), session, audience, out };
    terminal.print(&opened.view(), &Reply::Briefing { seed })?;
    terminal.catch_up()?;
    terminal.say(&Reply::State)
}

pub(super) fn play(
    level: &Level,
    record: Record,
    audience: Audience,
    input: impl BufRead,
    out: impl Write,
) -> io::Result<()> {
    play_within(None, level, record, audience, input, out).map(drop)
}

/// A run is told how its battle stands before this returns.
pub(super) fn play_within(
    run: Option<&mut Run>,
    level: &Level,
    record: Record,
    audience: Audience,
    mut input: impl BufRead,
    out: impl Write,
) -> io::Result<Exit> {
    if audience != Audience::Bot && run.is_none() {
        locale::bring(level.translations());
    }
    let (mut level, deployment) = (level.clone(), Deployment::of(level, &record));
    let (briefing, session) = (Reply::Briefing { seed: record.seed() }, Session::new(record));
    let mut terminal =
        Terminal { run, playhead: Playhead::joining(&session), session, audience, out };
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
        if let Some(exit) = terminal.deploy(&mut deployment, &mut input)? {
            return Ok(exit);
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
        match terminal.session.view().active() {
            Some(unit) => terminal.say(&Reply::Ready(Some(unit)))?,
            None if terminal.run.is_some() => break,
            None => {}
        }
        match terminal.read_command(&mut input)? {
            Some(Command::Quit) => return Ok(Exit::Quit),
            Some(Command::Concede) => break,
            Some(command) => terminal.obey(command, &level)?,
            None => {}
        }
    }
    terminal.tell_run(&level);
    Ok(Exit::Finished)
}

impl<W: Write> Terminal<'_, W> {
    fn tell_run(&mut self, level: &Level) {
        self.run.iter_mut().for_each(|run| run.follow(level, self.session.record()));
    }

    /// `None` for a line that has been refused. The end of the input is `quit`.
    fn read_command(&mut self, input: &mut impl BufRead) -> io::Result<Option<Command>> {
        let line = match read_line(input, |reason| self.say(&Reply::Refused(reason)))? {
            Line::Text(line) => line,
            Line::Refused => return Ok(None),
            Line::End => return Ok(Some(Command::Quit)),
        };
        match Command::read(&line, self.run.is_some()) {
            Ok(command) => Ok(Some(command)),
            Err(reason) => self.say(&Reply::Refused(printable(&reason))).map(|()| None),
        }
    }

    /// `None` once the battle has begun.
    fn deploy(
        &mut self,
        deployment: &mut Deployment,
        input: &mut impl BufRead,
    ) -> io::Result<Option<Exit>> {
        use Command::*;
        loop {
            self.say(&Reply::Choices(deployment))?;
            self.say(&Reply::Ready(None))?;
            match self.read_command(input)? {
                Some(Quit) => return Ok(Some(Exit::Quit)),
                Some(Camp) => return Ok(Some(Exit::Withdrew)),
                Some(order @ (Begin | Auto)) if order == Begin || self.run.is_some() => {
                    self.session = Session::new(deployment.begin());
                    self.playhead = Playhead::joining(&self.session);
                    return Ok(None);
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
                Some(order @ (Squad | Save(_))) if self.run.is_some() => {
                    self.obey(order, deployment.level())?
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

    fn save(&mut self, path: &Path, level: &Level) -> Reply<'static> {
        let name = path.file_stem().unwrap_or_default().to_string_lossy();
        self.tell_run(level);
        let written = match &self.run {
            Some(run) => run.write(path),
            None => Save::new(&name, level, self.session.record()).write(path),
        };
        match report_save(path, written) {
            Ok(path) => Reply::Saved(path),
            Err(reason) => Reply::Refused(reason),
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
            Command::Quit | Command::Concede => return Ok(None),
            Command::Camp => Reply::Refused(tr!("terminal-camp-too-late")),
            Command::Squad => {
                return Ok(self.run.as_deref().map(|run| Reply::Squad(run.clone().into())));
            }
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
            Command::Hint => Reply::Hint(Hint::of(view, HINT_SKILL, Medium::Text)?),
            Command::Options => view.commanded().map(|_| Reply::Options)?,
            Command::State => Reply::State,
            Command::Save(path) => self.save(&path, level),
            Command::Help => Reply::Help { in_run: self.run.is_some() },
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

/// The path that was written, or why it was not.
pub(super) fn report_save(
    path: &Path,
    written: Result<Option<Kept>, String>,
) -> Result<String, String> {
    written.map_err(|reason| printable(&reason))?.iter().for_each(super::warn);
    Ok(printable(&path.to_string_lossy()))
}
