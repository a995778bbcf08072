//! The `campaign` and `expedition` commands.

use std::{
    io::{self, Write},
    path::{Path, PathBuf},
};

use clap::Args;

use super::{Failure, camp, open_window, skills::parse_skill, terminal::Audience, warn};
use crate::{
    campaign::{Campaign, Options, Run, seed_of_the_day},
    content::Mods,
    files::{FileKind, LoadError},
    first_screen::FirstScreen,
    level::fresh_seed,
    locale::tr,
    rules::{Luck, Skill},
};

#[derive(Args)]
pub(super) struct CampaignArgs {
    /// Someone's own campaign, its export, or a saved run [default: the built-in campaign]
    #[arg(value_name = "FILE|SAVE")]
    file: Option<PathBuf>,
    #[command(flatten)]
    play: RunArgs,
}

#[derive(Args)]
pub(super) struct ExpeditionArgs {
    /// A saved run to go on with
    #[arg(value_name = "SAVE")]
    file: Option<PathBuf>,
    /// Use the seed of the day, which is the same for everyone
    #[arg(long, conflicts_with_all = ["seed", "file"])]
    daily: bool,
    #[command(flatten)]
    play: RunArgs,
}

#[derive(Args)]
struct RunArgs {
    /// Seed the run [default: a new seed each time]
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    #[command(flatten)]
    options: OptionArgs,
    /// Play in the terminal, one order a line
    #[arg(long)]
    text: bool,
    /// With --text, print one JSON object a line
    #[arg(long, requires = "text")]
    json: bool,
}

#[derive(Args)]
pub(super) struct OptionArgs {
    /// The opponent of a campaign or an expedition: easy, normal or hard [default: normal]
    #[arg(long, value_name = "SKILL", value_parser = parse_skill)]
    difficulty: Option<Skill>,
    /// A member of the squad who falls is only ever wounded
    #[arg(long)]
    no_deaths: bool,
    /// Steady luck for the run: every attack lands for its expected damage
    #[arg(long)]
    steady: bool,
}

impl OptionArgs {
    pub(super) fn are_given(&self) -> bool {
        self.difficulty.is_some() || self.no_deaths || self.steady
    }

    pub(super) fn options(&self) -> Options {
        Options {
            difficulty: self.difficulty.unwrap_or_default(),
            deaths: !self.no_deaths,
            luck: if self.steady { Luck::Steady } else { Luck::Dice },
        }
    }
}

/// With `None`, the built-in one.
pub(super) fn open_campaign(file: Option<&Path>, mods: &Mods) -> Result<Campaign, LoadError> {
    let campaign =
        file.map_or_else(|| Campaign::built_in(mods), |path| Campaign::open(path, mods))?;
    let own = campaign.document.iter().filter_map(|it| it.source().encoding_warning());
    own.chain(campaign.levels.iter().filter_map(|it| it.encoding_warning.clone()))
        .for_each(|it| warn(&it));
    Ok(campaign)
}

impl CampaignArgs {
    pub(super) fn run(&self, mods: &Mods, out: &mut impl Write) -> Result<(), Failure> {
        let file = self.file.as_deref();
        let is_save = file.is_some_and(|it| FileKind::at(it) == Some(FileKind::Run));
        self.play.run(file.filter(|_| is_save), mods, out, |mods, seed, options| {
            Ok(Run::of_campaign(open_campaign(file, mods)?.into(), seed, options))
        })
    }
}

impl ExpeditionArgs {
    pub(super) fn run(&self, mods: &Mods, out: &mut impl Write) -> Result<(), Failure> {
        self.play.run(self.file.as_deref(), mods, out, |mods, seed, options| {
            Ok(Run::expedition(
                mods.clone(),
                if self.daily { seed_of_the_day() } else { seed },
                options,
            ))
        })
    }
}

impl RunArgs {
    fn run(
        &self,
        save: Option<&Path>,
        mods: &Mods,
        out: &mut impl Write,
        begin: impl Fn(&Mods, u64, Options) -> Result<Run, LoadError>,
    ) -> Result<(), Failure> {
        let open = |mods: &Mods| match save {
            Some(_) if self.seed.is_some() || self.options.are_given() => {
                Err(Failure::Usage(tr!("command-run-takes-no-setup")))
            }
            Some(path) => Ok(Run::open(path, mods)?),
            None => Ok(begin(mods, self.seed.unwrap_or_else(fresh_seed), self.options.options())?),
        };
        match self.text {
            true => Ok(camp::play(
                open(mods)?,
                Audience::of_this_process(self.json),
                io::stdin().lock(),
                out,
            )?),
            false => open_window(mods, |mods| {
                Ok(FirstScreen::Run(open(mods)?.into(), save.map(PathBuf::from)))
            }),
        }
    }
}
