//! The set-up page: who controls each faction, the seed, and Steady luck.

use bevy::prelude::*;

use super::action::{SetupAction, TitleAction};
use crate::{
    input::UiAction,
    level::{Level, fresh_seed},
    navigation::{BattleMode, OpenBattle},
    preferences::Settings,
    record::Record,
    rules::{Control, Luck, Skill, capitalised},
    scene::sides,
    ui::{theme::*, *},
};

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
            SetupAction::Seat(index, skill) => {
                let faction = &mut self.level.spec.factions[index];
                (faction.control, faction.skill) =
                    skill.map_or((Control::Human, faction.skill), |skill| (Control::Ai, skill));
            }
        }
    }

    fn seed(&self) -> Result<u64, String> {
        self.seed.trim().parse().map_err(|_| "the seed must be a whole number".into())
    }

    fn begin(&self, commands: &mut Commands) {
        if let Ok(seed) = self.seed() {
            let (level, record) =
                (self.level.clone(), Record::begin(self.level.set_up_unchecked(seed, self.luck)));
            commands.write_message(OpenBattle::new(level, record, BattleMode::Play));
        }
    }

    pub(super) fn describe(&self, settings: &Settings) -> Element {
        let spec = &self.level.spec;
        let option = |label: &str, is_chosen, action| {
            small_button(label, TitleAction::Setup(action)).chosen(is_chosen).focusable()
        };
        let seats = spec.factions.iter().zip(sides(&spec.factions, settings)).enumerate().map(
            |(index, (faction, side))| {
                let seated = (faction.control == Control::Ai).then_some(faction.skill);
                let seats = [
                    ("Person", None),
                    ("Easy", Some(Skill::Easy)),
                    ("Normal", Some(Skill::Normal)),
                    ("Hard", Some(Skill::Hard)),
                ];
                let seats = match faction.control {
                    Control::Neutral => small("Neutral: fights only if attacked"),
                    _ => row(
                        3.0,
                        seats.map(|(label, skill)| {
                            option(label, skill == seated, SetupAction::Seat(index, skill))
                        }),
                    ),
                };
                let army = spec
                    .units
                    .iter()
                    .filter(|unit| unit.faction == faction.id)
                    .filter_map(|unit| unit.kind.as_ref());
                let army =
                    row(0.0, army.take(6).map(|kind| portrait(kind.as_str(), side.colour, 30.0)))
                        .width(180.0);
                let name = column(
                    0.0,
                    [
                        text(capitalised(faction.id.as_str())).bold(),
                        small(format!("Team {}", faction.team)),
                    ],
                )
                .grow();
                row(
                    GAP,
                    [
                        icon(side.badge.icon(), 16.0).colour(side.colour),
                        name,
                        army,
                        seats.cell(230.0),
                    ],
                )
            },
        );
        let lucks = [
            option("Dice", self.luck == Luck::Dice, SetupAction::Luck(Luck::Dice)),
            option("Steady luck", self.luck == Luck::Steady, SetupAction::Luck(Luck::Steady)),
            small(if self.luck == Luck::Dice {
                "No skill level bends them."
            } else {
                "Every attack lands for its expected damage."
            })
            .padded(GAP, 0.0),
        ];
        let seed = row(
            GAP,
            [
                text_field(|seed| TitleAction::Setup(SetupAction::Seed(seed)), &self.seed, 1)
                    .width(170.0),
                small("The same seed and orders give the same battle."),
            ],
        );
        let body = seats.chain([rule(), labelled("Luck", row(3.0, lucks)), labelled("Seed", seed)]);
        let begin = button("Begin", TitleAction::Setup(SetupAction::Begin))
            .primary()
            .focused()
            .unless(self.seed().err());
        dialog(self.level.name(), 660.0, body, [button("Back", UiAction::Back), begin])
            .on_submit(TitleAction::Setup(SetupAction::Begin))
    }
}
