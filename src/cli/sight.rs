//! What is seen from a hex, for the `sight` command and the `sight` order alike.

use serde_json::{Value, json};

use crate::{
    locale::tr,
    rules::{Board, Position, Sight},
    words::{hex_list, obstacle_name},
};

/// The other walkable hexes in range, in reading order.
#[derive(Default)]
pub(super) struct SightReport {
    clear: Vec<Position>,
    cover: Vec<Position>,
    /// Each with the hex that hides it.
    blocked: Vec<(Position, Position)>,
}

impl SightReport {
    pub(super) fn new(board: &Board, from: Position, range: u32) -> Self {
        let mut report = Self::default();
        for (at, sight) in board.field_of_view(from, range) {
            match sight {
                Sight::Clear => report.clear.push(at),
                Sight::Cover { .. } => report.cover.push(at),
                Sight::Blocked { by } => report.blocked.push((at, by)),
            }
        }
        report
    }

    pub(super) fn json(&self) -> Value {
        let blocked: Vec<_> = self.blocked.iter().map(|(at, _)| at).collect();
        json!({"clear": self.clear, "cover": self.cover, "blocked": blocked})
    }

    pub(super) fn lines(&self, board: &Board) -> Vec<String> {
        let headings = [
            tr!("sight-clear", hexes = hex_list(&self.clear)),
            tr!("sight-cover", hexes = hex_list(&self.cover)),
            tr!("sight-blocked"),
        ];
        let blocked = self.blocked.iter().map(|&(at, by)| {
            format!("  {}", tr!("sight-blocked-by", at, obstacle = obstacle_name(board, by), by))
        });
        headings.into_iter().chain(blocked).collect()
    }
}
