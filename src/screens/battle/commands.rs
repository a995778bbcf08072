//! Turns clicks and actions into intents, and says why when it cannot.

use bevy::{ecs::system::SystemParam, prelude::*};

use super::{
    BattleSystems,
    action::{BattleAction, Heading},
    context::BattleDialog,
    cursor,
    notice::Notice,
    orders::{harm_to_allies, idle_units, intent_for},
};
use crate::{
    audio::Sound,
    input::{HeldKeys, UiAction},
    locale::tr,
    play::{Choice, Cursor, Intent, Playback, Pointing, Proposal, Readiness},
    rules::{Battle, Gait, Impact, Order, Refusal, Turns, UnitId},
    scene::{BoardClick, CameraRig, centre},
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        (skip_on_click, hand_on, answer_input).chain().in_set(BattleSystems::Act),
    );
}

#[derive(SystemParam)]
struct OrderInput<'w> {
    choice: Res<'w, Choice>,
    cursor: ResMut<'w, Cursor>,
    dialog: ResMut<'w, BattleDialog>,
    rig: ResMut<'w, CameraRig>,
}

type Answer = Result<Option<Intent>, String>;

impl OrderInput<'_> {
    fn act(&mut self, battle: &Battle, unit: UnitId, action: BattleAction) -> Answer {
        use BattleAction::*;
        match action {
            End if !idle_units(battle).is_empty() => {
                *self.dialog = BattleDialog::ConfirmEnd;
                Ok(None)
            }
            // One press may both push the focused button and be the key that ends the turn.
            EndAnyway if *self.dialog == BattleDialog::ConfirmEnd => {
                *self.dialog = BattleDialog::None;
                intent_for(battle, End).map(Some)
            }
            HarmAnyway if let BattleDialog::ConfirmHarm(orders, _) = self.dialog.clone() => {
                *self.dialog = BattleDialog::None;
                Ok(Some(Intent::Give(orders)))
            }
            Move | Melee | Ranged | Ability(_) | Equip(_) | Delay | Evade | Flee | End => {
                match intent_for(battle, action)? {
                    // A second press confirms what needs no aim, and backs out of anything else.
                    Intent::Choose(choice) if choice == *self.choice => {
                        match choice.aimed_at(battle, None) {
                            Some(own_hex) => self.confirm(battle, Some(own_hex)),
                            None => Ok(Some(Intent::Choose(Choice::Free))),
                        }
                    }
                    intent => Ok(Some(intent)),
                }
            }
            Undo => Ok(Some(Intent::Undo)),
            Confirm => self.confirm(battle, self.cursor.pointing),
            Waypoint => self.add_waypoint(battle, self.cursor.pointing),
            StepUnit(heading) => self.step_unit(battle, unit, heading),
            NextUnit => {
                Ok(next_unit(battle, unit).map(|next| Intent::Give(vec![Order::Select(next)])))
            }
            Pick(other) if *self.choice == Choice::Place => {
                Ok(Some(Intent::Give(vec![Order::Delay(other)])))
            }
            Pick(other) => {
                self.rig.keep_in_view(centre(battle.board(), battle.unit(other).at));
                let select = Order::Select(other);
                Ok(battle.check(&select).is_ok().then(|| Intent::Give(vec![select])))
            }
            _ => Ok(None),
        }
    }

    fn confirm(&mut self, battle: &Battle, pointing: Option<Pointing>) -> Answer {
        let Some(pointing) = self.choice.aimed_at(battle, pointing) else {
            return Ok(None);
        };
        let proposal = Proposal::new(battle, *self.choice, &self.cursor.waypoints, pointing);
        let proposal = proposal.map_err(|refusal| battle.explain_on_board(refusal))?;
        let orders = proposal.orders(battle, &self.cursor.waypoints);
        let harmed = match (&proposal, battle.active()) {
            (Proposal::Walk { route, .. }, _) if route.end() != pointing.at => {
                return Err(tr!("battle-out-of-reach"));
            }
            (Proposal::Use { impacts, .. }, Some(user)) => {
                let harm = |it: &Impact| Some((it.target, it.forecast(battle)?));
                harm_to_allies(battle, user, impacts).filter_map(harm).collect()
            }
            _ => Vec::new(),
        };
        if !harmed.is_empty() {
            *self.dialog = BattleDialog::ConfirmHarm(orders, harmed);
            return Ok(None);
        }
        Ok((!orders.is_empty()).then_some(Intent::Give(orders)))
    }

    fn add_waypoint(&mut self, battle: &Battle, pointing: Option<Pointing>) -> Answer {
        if let Some(Pointing { at, .. }) =
            pointing.filter(|_| matches!(*self.choice, Choice::Free | Choice::Destination))
        {
            battle
                .check(&Order::MoveVia(self.cursor.waypoints.clone(), at))
                .map_err(|refusal| battle.explain_on_board(refusal))?;
            self.cursor.waypoints.push(at);
        }
        Ok(None)
    }

    fn step_unit(&mut self, battle: &Battle, unit: UnitId, heading: Heading) -> Answer {
        let (board, from, mover) =
            (battle.board(), battle.unit(unit).at, battle.profile(unit).mover);
        let to = cursor::step(
            board,
            &self.rig,
            from,
            Heading { corner: heading.corner || mover.gait == Gait::Corners, ..heading },
        );
        self.cursor.jump_to(if battle.unit_at(to).is_some() { to } else { from });
        let mut is_one_step = false;
        mover.steps_from(board, from, |at, _| is_one_step |= at == to);
        match battle.check(&Order::Move(to)) {
            Ok(()) | Err(Refusal::TooFar { .. } | Refusal::NoRoute { .. }) if !is_one_step => {
                Err(tr!("battle-not-one-step", unit = battle.called(unit)))
            }
            _ => Ok(Some(Intent::Give(vec![Order::Move(to)]))),
        }
    }

    /// Drops the last waypoint, or else the choice. `None` if there is neither.
    fn back_out(&mut self) -> Option<Option<Intent>> {
        match self.cursor.waypoints.pop() {
            Some(_) => Some(None),
            None => (*self.choice != Choice::Free).then_some(Some(Intent::Choose(Choice::Free))),
        }
    }
}

fn is_spent(battle: &Battle, unit: UnitId) -> bool {
    battle.unit(unit).has_acted
        && battle.reach(unit).iter().all(|(at, _)| at == battle.unit(unit).at)
}

/// The next of the side's units, and one with something left to do if there is any.
fn next_unit(battle: &Battle, after: UnitId) -> Option<UnitId> {
    battle
        .acting_units()
        .min_by_key(|&other| (other == after, is_spent(battle, other), other < after))
}

/// Under `Teams`, a unit that its orders have left with nothing to do hands on to the next. One that
/// was selected, or returned to by Undo, stays selected.
fn hand_on(
    mut intents: ParamSet<(MessageReader<Intent>, MessageWriter<Intent>)>,
    readiness: Readiness,
    mut is_due: Local<bool>,
) {
    if let Some(intent) = intents.p0().read().last() {
        *is_due = matches!(intent, Intent::Give(orders) if !matches!(orders[..], [Order::Select(_) | Order::End]));
    }
    if let Some(battle) = readiness.awaiting()
        && std::mem::take(&mut *is_due)
        && battle.turns() == Turns::Teams
        && let Some(unit) = battle.active().filter(|&unit| is_spent(battle, unit))
        && let Some(next) = next_unit(battle, unit).filter(|&next| !is_spent(battle, next))
    {
        intents.p1().write(Intent::Give(vec![Order::Select(next)]));
    }
}

fn skip_on_click(mut clicks: MessageReader<BoardClick>, mut playback: ResMut<Playback>) {
    if clicks.read().count() > 0 && !playback.is_idle() {
        playback.skip();
    }
}

fn answer_input(
    (mut actions, mut ui_actions): (MessageReader<BattleAction>, MessageReader<UiAction>),
    mut clicks: MessageReader<BoardClick>,
    (readiness, held): (Readiness, Res<HeldKeys>),
    mut input: OrderInput,
    mut notice: ResMut<Notice>,
    (mut intents, mut sounds): (MessageWriter<Intent>, MessageWriter<Sound>),
) {
    let awaiting = readiness.awaiting().and_then(|battle| Some((battle, battle.active()?)));
    let mut answers = Vec::new();
    for _ in ui_actions.read().filter(|&&action| action == UiAction::Back) {
        if *input.dialog != BattleDialog::None {
            *input.dialog = BattleDialog::None;
        } else if let Some(intent) = input.back_out() {
            answers.push(Ok(intent));
        } else {
            *input.dialog = BattleDialog::Pause;
        }
    }
    for &action in actions.read() {
        answers.extend(awaiting.map(|(battle, unit)| input.act(battle, unit, action)));
    }
    for click in clicks.read() {
        match (click.button, awaiting) {
            (PointerButton::Secondary, _) => answers.extend(input.back_out().map(Ok)),
            (PointerButton::Primary, Some((battle, _))) if held.shift => {
                answers.push(input.add_waypoint(battle, click.on))
            }
            (PointerButton::Primary, Some((battle, _))) => {
                answers.push(input.confirm(battle, click.on))
            }
            _ => {}
        }
    }
    for answer in answers {
        match answer {
            Ok(Some(intent)) => {
                notice.text = None;
                intents.write(intent);
            }
            Ok(None) => {}
            Err(reason) => notice.post(&reason, &mut sounds),
        }
    }
}
