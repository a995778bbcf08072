//! Writes stable, readable RON: a field or an entry of a list to a line.

use ron::{extensions::Extensions, ser::PrettyConfig};
use serde::Serialize;

/// With optional values bare.
pub(super) fn styled(value: &impl Serialize, style: PrettyConfig) -> String {
    let options = ron::Options::default().with_default_extension(Extensions::IMPLICIT_SOME);
    let text = options
        .to_string_pretty(value, style.new_line("\n"))
        .expect("stored values are plain data");
    // Every apostrophe comes out escaped, and only one that is a character by itself needs to be.
    text.split("'\\''").map(|part| part.replace("\\'", "'")).collect::<Vec<_>>().join("'\\''")
}

/// A value on one line.
pub(crate) fn inline(value: &impl Serialize) -> String {
    styled(value, PrettyConfig::new().compact_structs(true).compact_arrays(true))
}

pub(crate) fn field(name: &str, value: &impl Serialize) -> String {
    format!("    {name}: {},\n", inline(value))
}

/// Nothing for an empty list.
pub(crate) fn list(name: &str, items: impl IntoIterator<Item = impl Serialize>) -> String {
    let mut lines = items.into_iter().map(|item| format!("        {},\n", inline(&item)));
    let Some(first) = lines.next() else { return String::new() };
    let mut text = format!("    {name}: [\n{first}");
    text.extend(lines);
    text + "    ],\n"
}

/// A field whose value is the lines of other fields.
pub(crate) fn nested(name: &str, fields: &str) -> String {
    let lines: String = fields.lines().map(|line| format!("    {line}\n")).collect();
    format!("    {name}: (\n{lines}    ),\n")
}

/// A list whose every entry is the lines of some fields.
pub(crate) fn nested_list(name: &str, entries: impl IntoIterator<Item = String>) -> String {
    let entry = |fields: String| {
        let lines: String = fields.lines().map(|line| format!("        {line}\n")).collect();
        format!("        (\n{lines}        ),\n")
    };
    format!("    {name}: [\n{}    ],\n", entries.into_iter().map(entry).collect::<String>())
}
