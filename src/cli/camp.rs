//! A campaign or an expedition in the terminal: its camps, and the battles between them.

use std::{
    io::{self, BufRead, Write},
    path::PathBuf,
};

use super::{
    camp_json, camp_prose,
    camp_reply::{CampReply, help},
    command::{path_to_save, usage},
    input::{Line, read_line},
    terminal::{self, Audience, Exit, report_save},
};
use crate::{
    analysis::OfferOdds,
    campaign::{Choice, Engagement, MemberId, Run},
    files::printable,
    locale::{self, tr},
    rules::{Id, KitSlot},
};

#[derive(Debug, PartialEq)]
enum CampCommand {
    Choose(Choice),
    Auto,
    Squad,
    Offers,
    Save(PathBuf),
    Help,
    Quit,
}

impl std::str::FromStr for CampCommand {
    type Err = String;

    fn from_str(line: &str) -> Result<Self, String> {
        if let Some(path) = path_to_save(line) {
            return path.map(Self::Save);
        }
        let line = line.trim().to_lowercase();
        let (verb, rest) = first_word(&line);
        let (number, name) = first_word(rest);
        let (number, name) = (number.parse::<usize>().ok(), Id::new(name));
        Ok(match (verb, number, name.as_str()) {
            ("", ..) => return Err(tr!("terminal-empty-line")),
            // 0 is no offer's number, and is refused as any other would be.
            ("march", Some(number), "") => Self::Choose(Choice::March(number.wrapping_sub(1))),
            ("field", Some(id), "") => Self::Choose(Choice::Field(MemberId(id))),
            ("bench", Some(id), "") => Self::Choose(Choice::Bench(MemberId(id))),
            ("stow", Some(id), "weapon") => {
                Self::Choose(Choice::Stow(MemberId(id), KitSlot::Weapon))
            }
            ("stow", Some(id), "item") => Self::Choose(Choice::Stow(MemberId(id), KitSlot::Item)),
            ("perk", Some(id), given) if !given.is_empty() => {
                Self::Choose(Choice::Perk(MemberId(id), name))
            }
            ("give", Some(id), given) if !given.is_empty() => {
                Self::Choose(Choice::Give(MemberId(id), name))
            }
            _ if !rest.is_empty() => return Err(usage(verb, &help())),
            ("auto", ..) => Self::Auto,
            ("squad", ..) => Self::Squad,
            ("offers" | "state", ..) => Self::Offers,
            ("help", ..) => Self::Help,
            ("quit", ..) => Self::Quit,
            _ => return Err(usage(verb, &help())),
        })
    }
}

fn first_word(text: &str) -> (&str, &str) {
    text.split_once(char::is_whitespace)
        .map_or((text, ""), |(word, rest)| (word, rest.trim_start()))
}

struct Camp<W> {
    run: Run,
    audience: Audience,
    out: W,
}

pub(super) fn play(
    run: Run,
    audience: Audience,
    mut input: impl BufRead,
    out: impl Write,
) -> io::Result<()> {
    if audience != Audience::Bot {
        locale::bring(run.translations());
    }
    let mut camp = Camp { run, audience, out };
    camp.say(&CampReply::Opening)?;
    loop {
        if camp.run.battle().is_none() && !camp.rest(&mut input)? {
            return Ok(());
        }
        let Some(Engagement { level, record, .. }) = camp.run.battle().cloned() else { continue };
        match terminal::play_within(
            Some(&mut camp.run),
            &level,
            record,
            audience,
            &mut input,
            &mut camp.out,
        )? {
            Exit::Quit => return Ok(()),
            Exit::Finished => camp.run.conclude(),
            Exit::Withdrew => _ = camp.run.withdraw(),
        }
    }
}

impl<W: Write> Camp<W> {
    fn say(&mut self, reply: &CampReply) -> io::Result<()> {
        let text = match self.audience {
            Audience::Bot => camp_json::reply(&self.run, reply).to_string(),
            Audience::Screen | Audience::Script => camp_prose::reply(&self.run, reply).join("\n"),
        };
        writeln!(self.out, "{text}").and_then(|()| self.out.flush())
    }

    fn show_offers(&mut self, is_rated: bool) -> io::Result<()> {
        let ratings = if is_rated { OfferOdds::start(&self.run)?.finish() } else { Vec::new() };
        self.say(&CampReply::Offers(&ratings))
    }

    /// Returns whether the squad has marched, or else the player has quit.
    fn rest(&mut self, input: &mut impl BufRead) -> io::Result<bool> {
        if let Some(debrief) = self.run.debrief.take() {
            self.say(&CampReply::Debrief(&debrief))?;
        }
        if let Some(won) = self.run.verdict() {
            self.say(&CampReply::Finished(won))?;
        }
        // Rating takes a moment, so it waits until the squad is ready to march.
        let mut are_offers_due = true;
        while self.run.battle().is_none() {
            if self.run.verdict().is_none() {
                let is_ready = matches!(self.run.suggested(0), Some(Choice::March(_)));
                if is_ready && std::mem::take(&mut are_offers_due) {
                    self.show_offers(self.run.campaign().is_none())?;
                }
                self.say(&CampReply::Choices)?;
                self.say(&CampReply::Ready)?;
            }
            let command = match read_line(input, |reason| self.say(&CampReply::Refused(reason)))? {
                Line::Text(line) => line.parse(),
                Line::Refused => continue,
                Line::End => Ok(CampCommand::Quit),
            };
            match command {
                Ok(CampCommand::Quit) => return Ok(false),
                Ok(command) => self.obey(command)?,
                Err(reason) => self.say(&CampReply::Refused(printable(&reason)))?,
            }
        }
        Ok(true)
    }

    fn obey(&mut self, command: CampCommand) -> io::Result<()> {
        let choice = match command {
            CampCommand::Choose(choice) => choice,
            CampCommand::Auto => self.run.suggested(0).unwrap_or(Choice::March(0)),
            CampCommand::Squad => return self.say(&CampReply::Squad),
            CampCommand::Offers => return self.show_offers(true),
            CampCommand::Save(path) => {
                let saved = report_save(&path, self.run.write(&path));
                return self.say(&saved.map_or_else(CampReply::Refused, CampReply::Saved));
            }
            CampCommand::Help | CampCommand::Quit => return self.say(&CampReply::Help),
        };
        match self.run.choose(&choice) {
            Ok(()) => self.say(&CampReply::Chosen(&choice)),
            Err(reason) => self.say(&CampReply::Refused(printable(&reason))),
        }
    }
}
