//! One quick pass before decoding, which refuses bad syntax and what is too big.

use super::{
    parser::{Node, Parser, Shape},
    problem::Mistake,
};
use crate::locale::tr;

const NESTING_LIMIT: usize = 12;
pub(super) const VALUE_LIMIT: usize = 1_000_000;
/// About what a save of the greatest size holds.
pub(super) const SAVE_VALUE_LIMIT: usize = 24_000_000;

/// `list_limits` gives the most entries for lists by the name of their field. The root has no name.
pub(super) fn check(
    text: &str,
    list_limits: &[(&str, usize)],
    value_limit: usize,
) -> Result<(), Mistake> {
    let limit_of = |node: &Node| {
        let can_be_named = node.shape == Shape::List && (node.depth == 0 || !node.key.is_empty());
        let &(name, limit) = can_be_named
            .then(|| list_limits.iter().find(|(name, _)| node.is_field(name)))
            .flatten()?;
        Some(CountedList { name, limit, depth: node.depth })
    };
    let (mut parser, root) = Parser::start(text)?;
    let (mut list, mut commas) = (limit_of(&root), 0);
    while let Some(node) = parser.next_node()? {
        commas += usize::from(node.index > 0);
        list = list.filter(|list| node.depth > list.depth);
        let message = match list {
            Some(list) if node.depth == list.depth + 1 && node.index == list.limit => {
                list.refusal()
            }
            _ if node.depth > NESTING_LIMIT => tr!("limit-nesting", limit = NESTING_LIMIT),
            _ if commas > value_limit => tr!("limit-values", limit = value_limit),
            _ => {
                list = list.or_else(|| limit_of(&node));
                continue;
            }
        };
        return Err(Mistake::at(node.key_offset, message));
    }
    Ok(())
}

#[derive(Clone, Copy)]
struct CountedList<'a> {
    name: &'a str,
    limit: usize,
    depth: usize,
}

impl CountedList<'_> {
    fn refusal(self) -> String {
        match self {
            Self { name: "", limit, .. } => tr!("limit-root-list", limit),
            Self { name, limit, .. } => tr!("limit-list", name, limit),
        }
    }
}
