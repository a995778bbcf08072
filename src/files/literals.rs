//! Numbers and quoted text. Plain ones are read directly, and `ron` reads the rest of its grammar.

use std::borrow::Cow;

use serde::de::DeserializeOwned;

use super::suggestions::shortened;
use crate::locale::tr;

fn number<T: DeserializeOwned>(word: &str) -> Option<T> {
    ron::from_str::<ron::Value>(word).ok()?.into_rust().ok()
}

pub(super) fn integer(word: &str) -> Option<i128> {
    // `ron` is built without its widest integers.
    let narrow = || word.trim_end_matches("i128").trim_end_matches("u128");
    (word.parse::<i64>().map(i128::from).ok())
        .or_else(|| word.replace('_', "").parse().ok())
        .or_else(|| number::<i64>(narrow()).map(i128::from))
        .or_else(|| number::<u64>(narrow()).map(i128::from))
}

pub(super) fn finite_float(word: &str) -> Option<f32> {
    word.parse().ok().or_else(|| number(word)).filter(|value: &f32| value.is_finite())
}

pub(super) fn unquoted(quoted: &str) -> Result<Cow<'_, str>, String> {
    match quoted.as_bytes()[0] {
        b'"' if !quoted.contains('\\') => Ok(quoted[1..quoted.len() - 1].into()),
        b'\'' => ron::from_str(quoted)
            .map(|character: char| character.to_string().into())
            .map_err(|_| tr!("value-single-quotes")),
        _ => ron::from_str(quoted)
            .map(Cow::Owned)
            .map_err(|error| tr!("value-bad-text", reason = error.code.to_string())),
    }
}

/// The complaint, if a number runs on through a comma into `rest`, as in `0,9` or `1,000`.
pub(super) fn comma_in_number(word: &str, rest: &str) -> Option<String> {
    let tail = rest.strip_prefix(',').filter(|tail| tail.starts_with(char::is_numeric))?;
    let length = tail.find(|c| !matches!(c, '0'..='9' | ',' | '.')).unwrap_or(tail.len());
    let tail = tail[..length].trim_end_matches(',');
    let is_grouped = word.trim_start_matches('-') != "0"
        && tail.split('.').next()?.split(',').all(|group| group.len() == 3);
    let found = shortened(&format!("{word},{tail}"));
    Some(match is_grouped {
        true => tr!("value-thousands-comma", found, meant = found.replace(',', "")),
        false => tr!("value-decimal-comma", found, meant = found.replace(',', ".")),
    })
}
