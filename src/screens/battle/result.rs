//! The end of a battle: who won, what each unit did, and where to go from here.

use bevy::prelude::*;

use super::{
    BattleSystems,
    action::BattleAction,
    context::{BattleContext, BattleDialog},
    display::BattleDisplay,
};
use crate::{
    input::UiAction,
    level::{Level, following},
    locale::tr,
    navigation::{BattleMode, OpenBattle},
    play::{CurrentSession, Phase, Replay, Shown},
    preferences::{ChosenMods, Progress, level_won},
    record::Deeds,
    rules::{Battle, Control, Outcome, Presence, UnitId},
    ui::{theme::*, *},
    words,
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<BattleResult>()
        .add_systems(OnEnter(Phase::Over), |mut dialog: ResMut<BattleDialog>| {
            *dialog = BattleDialog::Result
        })
        // As soon as the rules have it, so that leaving during the last blow loses no victory.
        .add_systems(
            Update,
            conclude
                .run_if(resource_exists_and_changed::<CurrentSession>)
                .in_set(BattleSystems::Stage),
        )
        .add_systems(Update, go_on.in_set(BattleSystems::Act));
}

#[derive(Resource, Default)]
pub(super) struct BattleResult {
    deeds: Vec<Deeds>,
    shows_table: bool,
    /// The next level of the campaign or the next lesson, after a victory in one.
    next: Option<Level>,
}

pub(super) fn person_won(battle: &Battle, outcome: Outcome) -> bool {
    battle
        .scenario
        .factions
        .iter()
        .any(|faction| faction.control == Control::Human && Some(faction.team) == outcome.winner())
}

fn conclude(
    mut commands: Commands,
    (session, context, chosen): (Res<CurrentSession>, Res<BattleContext>, Res<ChosenMods>),
    (mut progress, replay): (ResMut<Progress>, Option<Res<Replay>>),
) {
    let Some(outcome) = session.outcome() else { return };
    let is_won = !context.is_play_test() && person_won(session.record().battle(), outcome);
    let won = outcome.winner().filter(|_| is_won).and_then(|team| level_won(&context.level, team));
    if let (Some(name), None) = (won, replay) {
        progress.win(name);
    }
    let next = won.and_then(following).and_then(|name| chosen.playable(name));
    commands.insert_resource(BattleResult {
        deeds: Deeds::in_battle(session.record()),
        shows_table: false,
        next,
    });
}

fn go_on(
    mut commands: Commands,
    mut actions: MessageReader<BattleAction>,
    (shown, context): (Res<Shown>, Res<BattleContext>),
    mut result: ResMut<BattleResult>,
) {
    for action in actions.read() {
        match (action, &result.next) {
            (BattleAction::NextLevel, Some(level)) => {
                context.open(&mut commands, OpenBattle::afresh(level.clone(), shown.scenario.luck))
            }
            (BattleAction::ToggleResultTable, _) => result.shows_table ^= true,
            _ => {}
        }
    }
}

pub(super) fn describe(view: &BattleDisplay, outcome: Outcome, result: &BattleResult) -> Element {
    let battle = view.battle();
    let people: Vec<_> = battle
        .scenario
        .factions
        .iter()
        .filter(|faction| faction.control == Control::Human)
        .collect();
    let title = match outcome.winner() {
        None => tr!("result-draw"),
        Some(team) if people.is_empty() || people.iter().any(|it| it.team != people[0].team) => {
            tr!("result-winner", team = words::team_name(battle, team))
        }
        Some(_) if person_won(battle, outcome) => tr!("result-victory"),
        Some(_) => tr!("result-defeat"),
    };
    let summary = text(tr!(
        "result-summary",
        outcome = words::outcome_text(battle, outcome),
        round = battle.round()
    ));
    let side_goals = (words::side_goals(battle, view.team()).into_iter())
        .map(|(line, is_met)| text(line).colour(if is_met { GOOD } else { MUTED }));
    let review = button(tr!("result-review"), BattleAction::Watch(BattleMode::Review))
        .tip([tr!("result-review"), tr!("result-review-tip")]);
    if view.context.is_in_run() {
        // The camp tells who did what.
        let onward = button(tr!("result-to-camp"), BattleAction::ToCamp).primary().focused();
        return dialog(
            title,
            560.0,
            [summary].into_iter().chain(side_goals),
            [button(tr!("result-see-board"), UiAction::Back), review, onward],
        )
        .lowered();
    }
    let mut buttons = vec![
        button(tr!("result-see-board"), UiAction::Back),
        button(tr!("result-replay"), BattleAction::Watch(BattleMode::Replay)),
        button(tr!("result-retry"), BattleAction::Retry),
        button(
            if view.is_play_test() { tr!("result-editor") } else { tr!("result-menu") },
            BattleAction::Leave,
        ),
        review,
    ];
    buttons.extend(
        result.next.as_ref().map(|next| {
            button(tr!("result-next-level"), BattleAction::NextLevel).tip([next.title()])
        }),
    );
    let last = buttons.pop().map(|button| button.primary().focused());
    let (account, switch) = match result.shows_table {
        true => (table(view, &result.deeds), tr!("result-hide-table")),
        false => (honours(view, &result.deeds), tr!("result-show-table")),
    };
    let summary = row(
        GAP,
        [summary.grow(), small_button(switch, BattleAction::ToggleResultTable).focusable()],
    );
    dialog(
        title,
        760.0,
        [summary].into_iter().chain(side_goals).chain([account]),
        buttons.into_iter().chain(last),
    )
    .lowered()
}

/// The player's units that did the most, each with the deed that it will be remembered for.
fn honours(view: &BattleDisplay, deeds: &[Deeds]) -> Element {
    let battle = view.battle();
    let is_own = |&(unit, deeds): &(UnitId, &Deeds)| {
        deeds.fielded > 0 && battle.faction(unit).team == view.team()
    };
    let mut own: Vec<_> = battle.roster().zip(deeds).filter(is_own).collect();
    own.sort_by_key(|(_, deeds)| std::cmp::Reverse(deeds.dealt + deeds.healed));
    let card = |(unit, &Deeds { kills, dealt, healed, taken, .. }): (UnitId, &Deeds)| {
        let deed = match () {
            () if healed > dealt => tr!("result-deed-healed", healed),
            () if dealt > 0 => tr!("result-deed-dealt", kills, dealt),
            () if taken == 0 => tr!("result-deed-unharmed"),
            () => tr!("result-deed-taken", taken),
        };
        let fell = (battle.unit(unit).presence == Presence::Dead)
            .then(|| small(tr!("result-fell")).colour(BAD));
        let words = column(0.0, [text(battle.called(unit)).bold(), small(deed)]).with(fell);
        row(GAP, [view.portrait(unit, 44.0), words.grow()])
            .fill(WELL)
            .rounded(ROUNDING)
            .padded(6.0, 6.0)
            .grow()
    };
    row(GAP, own.into_iter().take(3).map(card)).aligned(AlignItems::Stretch)
}

fn table(view: &BattleDisplay, deeds: &[Deeds]) -> Element {
    let battle = view.battle();
    let line = |who: Element, cells: [Element; 5]| {
        row(GAP, [who.grow()]).with(cells.map(|cell| cell.cell(76.0)))
    };
    let unit_line = |(unit, deeds): (UnitId, &Deeds)| {
        let fate = match battle.unit(unit).presence {
            Presence::OnField => {
                small(tr!("result-survived", health = battle.unit(unit).health)).colour(GOOD)
            }
            Presence::Dead => small(tr!("result-fell")).colour(BAD),
            _ => small(tr!("result-left")),
        };
        let who = row(
            GAP,
            [view.portrait(unit, 26.0), view.badge(unit, 10.0), text(battle.called(unit)).grow()],
        );
        let [kills, dealt, taken, healed] = [deeds.kills, deeds.dealt, deeds.taken, deeds.healed]
            .map(|it| {
                if it == 0 {
                    small("–").colour(FAINT)
                } else {
                    small(it.to_string()).colour(TEXT)
                }
            });
        line(who, [kills, dealt, taken, healed, fate])
    };
    let header = line(
        Element::default(),
        [
            tr!("result-kills"),
            tr!("result-dealt"),
            tr!("result-taken"),
            tr!("result-healed"),
            tr!("result-fate"),
        ]
        .map(small),
    );
    column(2.0, [header])
        .with(battle.roster().zip(deeds).filter(|(_, deeds)| deeds.fielded > 0).map(unit_line))
}
