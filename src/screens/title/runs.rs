//! The pages of campaigns and expeditions: starting a run, and those that are saved or over.

use std::path::PathBuf;

use bevy::prelude::*;

use super::action::{RunAction, TitleAction};
use crate::{
    campaign::{Campaign, Options, Run, RunSummary, seed_of_the_day},
    content::Mods,
    files::{LoadError, printable},
    input::UiAction,
    level::fresh_seed,
    locale::tr,
    navigation::{OpenRun, RunOrigin},
    preferences::UserFiles,
    rules::{Luck, Skill},
    ui::{theme::*, *},
    words,
};

/// Older runs stay in their folder, and are not read.
const LISTED: usize = 60;

pub(super) struct RunsPage {
    /// The built-in one, and then the user's own with their files. None on the page of expeditions.
    campaigns: Vec<(Option<PathBuf>, Result<Campaign, LoadError>)>,
    chosen: usize,
    options: Options,
    seed: String,
    runs: Vec<RunSummary>,
    mods: Mods,
}

impl RunsPage {
    pub(super) fn of_campaigns(files: &UserFiles, mods: &Mods) -> Self {
        let own = Campaign::own_files(files.home())
            .into_iter()
            .map(|path| (Some(path.clone()), Campaign::open(&path, mods)));
        Self::new([(None, Campaign::built_in(mods))].into_iter().chain(own).collect(), files, mods)
    }

    pub(super) fn of_expeditions(files: &UserFiles, mods: &Mods) -> Self {
        Self::new(Vec::new(), files, mods)
    }

    fn new(
        campaigns: Vec<(Option<PathBuf>, Result<Campaign, LoadError>)>,
        files: &UserFiles,
        mods: &Mods,
    ) -> Self {
        let (seed, mods) = (fresh_seed().to_string(), mods.clone());
        let mut page =
            Self { campaigns, chosen: 0, options: default(), seed, runs: Vec::new(), mods };
        page.list_runs(files);
        page
    }

    /// A damaged file could be of either sort, and is listed on both pages.
    pub(super) fn list_runs(&mut self, files: &UserFiles) {
        let belongs = |it: &RunSummary| {
            it.run
                .as_ref()
                .map_or(true, |(run, _)| run.campaign().is_none() == self.campaigns.is_empty())
        };
        self.runs = files.runs().list().filter(belongs).take(LISTED).collect();
    }

    pub(super) fn act(&mut self, action: RunAction, commands: &mut Commands) {
        match action {
            RunAction::Campaign(index) => self.chosen = index,
            RunAction::Options(options) => self.options = options,
            RunAction::Seed(seed) => self.seed = seed,
            RunAction::Begin => {
                self.start().into_iter().for_each(|run| {
                    _ = commands.write_message(OpenRun { run, origin: RunOrigin::New })
                });
            }
        }
    }

    fn problem(&self) -> Option<String> {
        let broken = self.campaigns.get(self.chosen).and_then(|it| it.1.as_ref().err());
        let broken = broken.and_then(|error| error.headlines().next()).map(String::from);
        broken.or_else(|| self.seed.trim().parse::<u64>().err().map(|_| tr!("setup-bad-seed")))
    }

    fn start(&self) -> Option<Run> {
        let seed = self.seed.trim().parse().ok()?;
        Some(match self.campaigns.get(self.chosen) {
            Some((_, campaign)) => {
                Run::of_campaign(campaign.as_ref().ok()?.clone().into(), seed, self.options)
            }
            None => Run::expedition(self.mods.clone(), seed, self.options),
        })
    }

    pub(super) fn describe(&self) -> Element {
        let is_campaign = !self.campaigns.is_empty();
        let (title, begin) = match is_campaign {
            true => (tr!("title-campaign"), tr!("runs-begin-campaign")),
            false => (tr!("title-expedition"), tr!("runs-begin-expedition")),
        };
        let about = (!is_campaign).then(|| {
            small(tr!(
                "runs-about-expeditions",
                battles = self.mods.rules.expedition().stages.len()
            ))
        });
        let begin = button(begin, TitleAction::Run(RunAction::Begin))
            .primary()
            .focused()
            .unless(self.problem());
        let new = column(GAP, about)
            .with(self.campaigns.iter().enumerate().map(|(index, it)| self.campaign(index, it)));
        let new = new.with(self.settings(is_campaign)).with([begin]);
        let body = row(24.0, [new.cell(430.0), self.saved().grow()]).aligned(AlignItems::Start);
        let make = is_campaign.then(|| button(tr!("runs-make-campaign"), TitleAction::NewCampaign));
        let buttons = make.into_iter().chain([button(tr!("button-back"), UiAction::Back)]);
        dialog(title, 1000.0, [body], buttons).on_submit(TitleAction::Run(RunAction::Begin))
    }

    fn campaign(
        &self,
        index: usize,
        (path, campaign): &(Option<PathBuf>, Result<Campaign, LoadError>),
    ) -> Element {
        let words = match campaign {
            Ok(it) => [
                text(it.name()).bold(),
                small(tr!("runs-campaign-length", battles = it.spec.longest_from(None))),
            ],
            Err(error) => {
                let name = path
                    .as_ref()
                    .and_then(|it| it.file_name())
                    .unwrap_or_default()
                    .to_string_lossy();
                let cause = error.clone().into_warning().map(|it| words::capitalised(&it.message));
                [text(printable(&name)).bold(), small(cause.unwrap_or_default()).colour(BAD)]
            }
        };
        let card =
            row(12.0, [icon("campaign", 22.0), column(0.0, words).grow()]).padded(12.0, 6.0).grow();
        let card = card
            .button(TitleAction::Run(RunAction::Campaign(index)))
            .focusable()
            .chosen(index == self.chosen);
        let edit = path
            .clone()
            .map(|path| icon_button("brush", tr!("levels-edit"), TitleAction::Edit(path)));
        row(3.0, [card]).with(edit)
    }

    fn settings(&self, is_campaign: bool) -> Vec<Element> {
        let now = self.options;
        let option = |label: String, options| {
            small_button(label, TitleAction::Run(RunAction::Options(options)))
                .chosen(options == now)
                .focusable()
        };
        let setting = |label, options: Vec<Element>, meaning| {
            labelled(
                label,
                column(2.0, [row(3.0, options).wrapping(), small(meaning).size(11.0)]).grow(),
            )
        };
        let skills = [Skill::Easy, Skill::Normal, Skill::Hard]
            .map(|it| option(words::skill_name(it), Options { difficulty: it, ..now }));
        let health =
            <[u16; 3]>::from(self.mods.rules.squad().enemy_health)[now.difficulty as usize];
        let deaths = [(tr!("switch-on"), true), (tr!("switch-off"), false)]
            .map(|(label, deaths)| option(label, Options { deaths, ..now }));
        let lucks = [(tr!("setup-dice"), Luck::Dice), (tr!("setup-steady"), Luck::Steady)]
            .map(|(label, luck)| option(label, Options { luck, ..now }));
        let type_seed = |seed| TitleAction::Run(RunAction::Seed(seed));
        let today = seed_of_the_day().to_string();
        let daily = small_button(tr!("runs-daily"), type_seed(today.clone()))
            .chosen(self.seed == today)
            .focusable();
        let seed = vec![
            text_field(type_seed, &self.seed, 1).width(150.0),
            daily.when(is_campaign, |_| nothing()),
        ];
        vec![
            setting(
                tr!("runs-difficulty"),
                skills.into(),
                tr!(
                    "runs-difficulty-meaning",
                    skill = words::skill_in_sentence(now.difficulty),
                    health
                ),
            ),
            setting(
                tr!("runs-deaths"),
                deaths.into(),
                if now.deaths { tr!("runs-deaths-on") } else { tr!("camp-falls-wound") },
            ),
            setting(
                tr!("setup-luck"),
                lucks.into(),
                if now.luck == Luck::Dice {
                    tr!("setup-dice-meaning")
                } else {
                    tr!("setup-steady-meaning")
                },
            ),
            setting(tr!("setup-seed"), seed, tr!("runs-seed-meaning")),
        ]
    }

    fn saved(&self) -> Element {
        let (over, going): (Vec<_>, Vec<_>) = self
            .runs
            .iter()
            .partition(|it| it.run.as_ref().is_ok_and(|(run, _)| run.verdict().is_some()));
        let mut lines = vec![heading(tr!("runs-under-way"))];
        lines.extend(going.is_empty().then(|| small(tr!("runs-none"))));
        lines.extend(going.into_iter().map(entry));
        lines.extend((!over.is_empty()).then(|| heading(tr!("runs-past"))));
        column(6.0, lines).with(over.into_iter().map(entry))
    }
}

fn entry(RunSummary { path, run }: &RunSummary) -> Element {
    let (symbol, name, details) = match run {
        Ok((run, played)) => {
            let date = words::date(*played);
            let dead = run.squad().all().filter(|it| !it.1.is_alive()).count();
            let record =
                [run.conditions(), tr!("runs-dead", dead), date].join(&tr!("widget-separator"));
            let symbol = match run.verdict() {
                None => icon("play", 20.0).colour(ACCENT),
                Some(true) => icon("crown", 20.0).colour(GOOD),
                Some(false) => icon("skull", 20.0).colour(MUTED),
            };
            (
                symbol,
                run.title(),
                vec![small(run.whereabouts()).colour(TEXT), small(record).size(11.0)],
            )
        }
        Err(error) => {
            let cause = error
                .clone()
                .into_warning()
                .map(|it| words::capitalised(&it.message))
                .unwrap_or_default();
            let file = printable(&path.file_name().unwrap_or_default().to_string_lossy());
            (icon("warning", 20.0).colour(BAD), file, vec![small(cause).colour(BAD)])
        }
    };
    let card = row(12.0, [symbol, column(0.0, [text(&name).bold()]).with(details).grow()])
        .padded(12.0, 5.0)
        .grow();
    let delete =
        icon_button("delete", tr!("button-delete"), TitleAction::AskToDelete(path.clone(), name));
    row(3.0, [card.button(TitleAction::Resume(path.clone())).focusable(), delete])
}
