//! Plays a battle out from any point, with imagined dice.

use super::job::Cancellation;
use crate::{
    rules::{Control, Dice, Order, Outcome, Skill, Turns},
    session::{ImaginedDice, Seat, Session},
};

/// One turn in this many is played at `Easy`. Players slip too, and without slips every playout
/// under Steady luck would be the same.
const SLIP: usize = 6;

/// `None` if it was called off.
pub(super) fn play_out(
    mut session: Session,
    dice: ImaginedDice,
    cancellation: &Cancellation,
) -> Option<Outcome> {
    // The computer goes through a faction's units from the active one on. Starting with the first
    // leaves none out, so which one a player had selected makes no difference.
    let battle = session.record().battle();
    let first = battle.acting_units().next().filter(|_| battle.turns() == Turns::Teams);
    if let Some(first) = first {
        session
            .order(&Order::Select(first))
            .expect("any unit of the acting faction can be selected");
    }
    while let Some(unit) = session.record().battle().active() {
        cancellation.check()?;
        let battle = session.record().battle();
        let (faction, slips) =
            (battle.faction(unit), Dice::new(dice.turn_seed(battle)?).below(SLIP) == 0);
        // `Hard` is far too slow to play thousands of battles.
        let is_easy = slips || (faction.control != Control::Human && faction.skill == Skill::Easy);
        let skill = if is_easy { Skill::Easy } else { Skill::Normal };
        session.seat(battle.unit(unit).faction, Seat::Computer(skill));
        session.play_computer();
    }
    session.outcome()
}
