//! Finds the map in a Wesnoth scenario, which is written in WML. No macro is expanded.

use crate::{
    files::{LoadError, Source},
    locale::tr,
};

const SCENARIO_TAGS: [&str; 4] = ["scenario", "multiplayer", "test", "tutorial"];

/// Each holds a slice of the source.
pub(super) enum MapData<'a> {
    Rows(&'a str),
    /// The path of a file, as it was written.
    Elsewhere(&'a str),
}

/// How a scenario comes to name a map, the most telling first.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Mention {
    OwnKey,
    /// Campaigns wrap `map_data` in a macro of their own, as in `{MAP vale.map}`.
    MacroArgument,
    /// In an event, say, that replaces the map later.
    InnerKey,
}

/// What a file says of its map. A bare map is all rows.
pub(super) fn map_data<'a>(
    source: &'a Source,
    losses: &mut Vec<String>,
) -> Result<MapData<'a>, LoadError> {
    let (mut rest, mut tags) = (source.text.trim_start(), Vec::new());
    let (mut mentions, mut has_tags, mut generator) = (Vec::new(), false, None);
    while !rest.is_empty() {
        let (statement, after) = split_statement(rest);
        rest = after.trim_start();
        let is_own = tags.last().is_none_or(|tag| SCENARIO_TAGS.contains(tag));
        if let Some(tag) = statement.strip_prefix('[').and_then(|it| it.strip_suffix(']')) {
            has_tags = true;
            match tag.starts_with('/') {
                true => drop(tags.pop()),
                false => tags.push(tag.trim_start_matches('+').trim()),
            }
        } else if let Some(call) = inclusion(statement) {
            let file = call.split_whitespace().last().unwrap_or(call).trim_matches(['"', '(', ')']);
            if is_own && file.ends_with(".map") {
                mentions.push((Mention::MacroArgument, "map_file", file));
            }
        } else if let Some((key, value)) = statement.split_once('=') {
            let mention = if is_own { Mention::OwnKey } else { Mention::InnerKey };
            match key.trim() {
                // Wesnoth takes an empty value for none.
                _ if matches!(value.trim(), "" | "\"\"") => {}
                key @ ("map_data" | "map_file") => mentions.push((mention, key, value)),
                "map_generation" | "scenario_generation" => generator = Some(statement),
                _ => {}
            }
        }
    }
    let Some(&(mention, key, value)) = mentions.iter().min_by_key(|it| it.0) else {
        return match generator {
            Some(key) => Err(source.error(key, tr!("wesnoth-generated-map"))),
            None if has_tags => Err(LoadError::about(&source.name, tr!("wesnoth-no-map"))),
            None => Ok(MapData::Rows(&source.text)),
        };
    };
    if has_tags || mention == Mention::OwnKey {
        losses.push(tr!("wesnoth-only-the-map"));
    }
    if mentions.len() > 1 {
        losses.push(tr!("wesnoth-other-maps", count = mentions.len() - 1));
    }
    key_value(source, key, value)
}

/// A tag, or else all up to the end of the line or a comment, which quotes may put off.
fn split_statement(text: &str) -> (&str, &str) {
    let line_end = |from: usize| text[from..].find('\n').map_or(text.len(), |it| from + it);
    if text.starts_with("//") {
        return ("", &text[line_end(0)..]);
    } else if text.starts_with('[') {
        let end = text.find([']', '\n']).map_or(text.len(), |end| end + 1);
        return text.split_at(end);
    }
    let mut end = 0;
    while let Some(skipped) = text[end..].find(['\n', '#', '"', '<']) {
        end += skipped;
        let past = |from: usize, closing: &str| {
            text[from..].find(closing).map_or(text.len(), |it| from + it + closing.len())
        };
        end = match text.as_bytes()[end..] {
            [b'"', ..] => past(end + 1, "\""),
            [b'<', b'<', ..] => past(end + 2, ">>"),
            [b'<', ..] => end + 1,
            _ => return (text[..end].trim_end(), &text[line_end(end)..]),
        };
    }
    (text.trim_end(), "")
}

/// What stands between the braces, if the text is one inclusion of a file or a macro.
fn inclusion(text: &str) -> Option<&str> {
    let inside = text.trim().strip_prefix('{')?.strip_suffix('}')?;
    (!inside.contains(['{', '}'])).then(|| inside.trim())
}

fn key_value<'a>(source: &Source, key: &str, value: &'a str) -> Result<MapData<'a>, LoadError> {
    let mut value = value.trim();
    for (opening, closing) in [("\"", "\""), ("<<", ">>")] {
        if let Some(inside) = value.strip_prefix(opening) {
            let unclosed = || source.error(inside, tr!("wesnoth-unclosed-quote", key));
            value = inside.split_once(closing).ok_or_else(unclosed)?.0.trim();
        }
    }
    match inclusion(value) {
        Some(path) if path.contains(['/', '.']) => Ok(MapData::Elsewhere(path)),
        _ if value.contains('{') => Err(source.error(value, tr!("wesnoth-macro", key))),
        _ if key == "map_file" => Ok(MapData::Elsewhere(value)),
        _ => Ok(MapData::Rows(value)),
    }
}
