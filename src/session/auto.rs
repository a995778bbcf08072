//! Lets the computer finish a turn that is a person's.

use super::Session;
use crate::{
    ai,
    rules::{Event, EventKind, Order, Skill, Turns},
};

impl Session {
    /// The rest of the active unit's turn under `Initiative`, and of its faction's under `Teams`.
    pub(crate) fn play_rest_of_turn(&mut self, skill: Skill) {
        let (start, battle) = (self.events().len(), self.record.battle());
        // The computer works down a faction's list, and a person may have begun anywhere in it.
        let mut has_skipped =
            battle.turns() == Turns::Teams && battle.acting_units().next() != battle.active();
        while !self.events()[start..].iter().any(passes_the_turn)
            && let Some(view) = self.view_to_move()
        {
            let mut orders = ai::plan(&view, skill);
            if let Some(last @ Order::End) = orders.last_mut()
                && std::mem::take(&mut has_skipped)
                && let Some(first) = view.acting_units().next()
            {
                *last = Order::Select(first);
            }
            self.order_all(orders).expect("the computer plans only legal orders");
        }
    }
}

fn passes_the_turn(event: &Event) -> bool {
    matches!(event.0, EventKind::TurnEnded | EventKind::Delayed { .. })
}
