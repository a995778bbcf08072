//! The parts of a board between which there is no way, so that no search need find that out.

use crate::rules::{Board, Mover, Position};

const UNLABELLED: u32 = 0;

impl Mover {
    /// Whether it could get from one hex to the other if nobody were in the way and every
    /// structure were broken. The first call for a board labels all of it.
    pub(crate) fn may_connect(self, board: &Board, from: Position, to: Position) -> bool {
        let labels = board.step_cache.regions(self, || self.label(board));
        labels[board.index(from)] == labels[board.index(to)]
    }

    fn label(self, board: &Board) -> Box<[u32]> {
        let is_structure = |at| board.contains(at) && board.terrain(at).is_structure();
        let mut labels = vec![UNLABELLED; board.area()];
        let mut open = Vec::new();
        for (first, label) in board.positions().zip(1..) {
            open.extend((is_structure(first) || self.can_stand(board, first)).then_some(first));
            while let Some(at) = open.pop() {
                if labels[board.index(at)] != UNLABELLED {
                    continue;
                }
                labels[board.index(at)] = label;
                if self.can_stand(board, at) {
                    self.steps_from(board, at, |to, _| open.push(to));
                }
                let leads_on = |&to: &Position| {
                    is_structure(to) || (is_structure(at) && self.can_stand(board, to))
                };
                open.extend(board.neighbours(at).into_iter().filter(leads_on));
            }
        }
        labels.into()
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::tests::scene::{at, scene};

    #[test]
    fn water_parts_a_board_and_a_gate_does_not() {
        let board = scene(&["K + . ~ g"]).level().board;

        let joined =
            [2, 4].map(|column| Mover::default().may_connect(&board, at(0, 0), at(column, 0)));

        assert_eq!(joined, [true, false]);
    }
}
