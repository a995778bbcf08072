//! The ids of a Fluent file's messages, and the arguments that each takes.

use std::collections::{BTreeMap, BTreeSet};

#[derive(Debug, Default, PartialEq)]
pub(crate) struct Outline(pub(crate) BTreeMap<String, MessageOutline>);

#[derive(Debug, Default, PartialEq)]
pub(crate) struct MessageOutline {
    /// The byte at which it starts.
    pub(super) offset: usize,
    pub(super) arguments: BTreeSet<String>,
    /// The keys of its choices.
    pub(super) variants: BTreeSet<String>,
    /// Whether it has a control character or an escape for one, which could pass for a marker.
    pub(super) has_controls: bool,
}

pub(super) fn leading_word(text: &str) -> String {
    text.trim_start().chars().take_while(|&c| c.is_alphanumeric() || "_-".contains(c)).collect()
}

impl Outline {
    pub(crate) fn of(source: &str) -> Self {
        let (mut messages, mut id, mut offset) = (BTreeMap::<_, MessageOutline>::new(), None, 0);
        for line in source.split_inclusive('\n') {
            if line.starts_with(['#', '-']) {
                id = None;
            } else if line.starts_with(|c: char| c.is_ascii_alphabetic()) && line.contains('=') {
                messages.entry(id.insert(leading_word(line)).clone()).or_default().offset = offset;
            }
            if let Some(message) = id.as_ref().and_then(|id| messages.get_mut(id)) {
                let names = line
                    .split('$')
                    .skip(1)
                    .filter(|it| it.starts_with(|c: char| c.is_ascii_alphabetic()));
                message.arguments.extend(names.map(leading_word));
                message.variants.extend(line.split('[').skip(1).map(leading_word));
                message.has_controls |= line.contains("\\u")
                    || line.contains("\\U")
                    || line.contains(|c: char| c.is_control() && !c.is_whitespace());
            }
            offset += line.len();
        }
        Self(messages)
    }
}
