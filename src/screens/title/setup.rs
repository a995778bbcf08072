//! The set-up page: who controls each faction, the seed, Steady luck and fog.

use bevy::prelude::*;

use super::{
    action::{SetupAction, TitleAction},
    backdrop::{ShowBackdrop, is_on_show},
};
use crate::{
    input::UiAction,
    level::{Level, fresh_seed},
    locale::tr,
    navigation::{BattleMode, OpenBattle},
    preferences::Settings,
    rules::{Control, Luck, Skill},
    scene::sides,
    session::Deployment,
    ui::{theme::*, *},
    words,
};

/// How many of an army's units are pictured.
const PORTRAITS: usize = 6;

pub(super) struct Setup {
    level: Level,
    luck: Luck,
    seed: String,
}

impl Setup {
    pub(super) fn of(level: &Level) -> Self {
        Self { level: level.clone(), luck: Luck::Dice, seed: fresh_seed().to_string() }
    }

    pub(super) fn act(&mut self, action: SetupAction, commands: &mut Commands) {
        match action {
            SetupAction::Seed(seed) => self.seed = seed,
            SetupAction::Begin => self.begin(commands),
            SetupAction::Luck(luck) => self.luck = luck,
            SetupAction::Fog(fog) => {
                self.level.spec.fog = fog;
                commands.trigger(ShowBackdrop(self.level.clone()));
            }
            SetupAction::Seat(index, skill) => {
                let faction = &mut self.level.spec.factions[index];
                (faction.control, faction.skill) =
                    skill.map_or((Control::Human, faction.skill), |skill| (Control::Ai, skill));
                if self.level.spec.fog {
                    commands.trigger(ShowBackdrop(self.level.clone()));
                }
            }
        }
    }

    fn seed(&self) -> Result<u64, String> {
        self.seed.trim().parse().map_err(|_| tr!("setup-bad-seed"))
    }

    fn begin(&self, commands: &mut Commands) {
        if let Ok(seed) = self.seed() {
            let (level, record) = (
                self.level.clone(),
                Deployment::first_record(&self.level, self.level.set_up_unchecked(seed, self.luck)),
            );
            commands.write_message(OpenBattle::new(level, record, BattleMode::Play));
        }
    }

    pub(super) fn describe(&self, settings: &Settings) -> Element {
        let spec = &self.level.spec;
        let option = |label: String, is_chosen, action| {
            small_button(label, TitleAction::Setup(action)).chosen(is_chosen).focusable()
        };
        let seats = spec.factions.iter().zip(sides(&spec.factions, settings)).enumerate().map(
            |(index, (faction, side))| {
                let seated = (faction.control == Control::Ai).then_some(faction.skill);
                let seats = [None, Some(Skill::Easy), Some(Skill::Normal), Some(Skill::Hard)];
                let seats = match faction.control {
                    Control::Neutral => small(tr!("setup-neutral")),
                    _ => row(
                        3.0,
                        seats.map(|skill| {
                            let label =
                                skill.map_or_else(|| tr!("setup-person"), words::skill_name);
                            option(label, skill == seated, SetupAction::Seat(index, skill))
                        }),
                    ),
                };
                let army = spec
                    .units
                    .iter()
                    .filter(|unit| unit.faction == faction.id)
                    .filter(|_| is_on_show(spec, faction))
                    .filter_map(|unit| unit.kind.as_ref());
                let unshown = army.clone().count().saturating_sub(PORTRAITS);
                let faces =
                    army.take(PORTRAITS).map(|kind| portrait(kind.as_str(), side.colour, 30.0));
                let more = (unshown > 0).then(|| small(format!("+{unshown}")).unbroken());
                let army = row(0.0, faces.chain(more)).width(205.0);
                let name = column(
                    0.0,
                    [
                        text(words::name(faction)).bold(),
                        small(tr!("team-by-number", team = faction.team)),
                    ],
                )
                .grow();
                row(
                    GAP,
                    [
                        icon(side.badge.icon(), 16.0).colour(side.colour),
                        name,
                        army,
                        seats.cell(270.0),
                    ],
                )
            },
        );
        let lucks = [
            option(tr!("setup-dice"), self.luck == Luck::Dice, SetupAction::Luck(Luck::Dice)),
            option(tr!("setup-steady"), self.luck == Luck::Steady, SetupAction::Luck(Luck::Steady)),
            small(if self.luck == Luck::Dice {
                tr!("setup-dice-meaning")
            } else {
                tr!("setup-steady-meaning")
            })
            .padded(GAP, 0.0),
        ];
        let fogs = [
            option(tr!("fog-off"), !spec.fog, SetupAction::Fog(false)),
            option(tr!("fog-on"), spec.fog, SetupAction::Fog(true)),
            small(if spec.fog { tr!("fog-on-meaning") } else { tr!("fog-off-meaning") })
                .padded(GAP, 0.0),
        ];
        let seed = row(
            GAP,
            [
                text_field(|seed| TitleAction::Setup(SetupAction::Seed(seed)), &self.seed, 1)
                    .width(170.0),
                small(tr!("setup-seed-meaning")),
            ],
        );
        let body = seats.chain([
            rule(),
            labelled(tr!("setup-luck"), row(3.0, lucks)),
            labelled(tr!("fog-name"), row(3.0, fogs)),
            labelled(tr!("setup-seed"), seed),
        ]);
        let begin = button(tr!("setup-begin"), TitleAction::Setup(SetupAction::Begin))
            .primary()
            .focused()
            .unless(self.seed().err());
        dialog(self.level.title(), 740.0, body, [button(tr!("button-back"), UiAction::Back), begin])
            .on_submit(TitleAction::Setup(SetupAction::Begin))
    }
}
