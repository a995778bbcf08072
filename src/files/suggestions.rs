//! What to say of a name that is not known.

use super::tokens::is_invisible;
use crate::locale::tr;

/// The most characters of someone's own word that a message repeats.
const QUOTED: usize = 60;
const LISTED: usize = 16;

pub(crate) fn shortened(word: &str) -> String {
    match word.char_indices().nth(QUOTED) {
        Some((end, _)) => format!("{}…", &word[..end]),
        None => word.into(),
    }
}

pub(super) fn code_point(c: char) -> String {
    format!("U+{:04X}", u32::from(c))
}

/// Says that a name is not known, with the nearest known one or else a list of them. `what` chooses
/// among the variants of the message `unknown-name`.
pub(crate) fn unknown<'a>(
    what: &str,
    name: &str,
    known: impl IntoIterator<Item = &'a str>,
) -> String {
    let name = shortened(name);
    let known: Vec<_> = known.into_iter().map(shortened).collect();
    let (unknown, nearest) = (tr!("unknown-name", what, name), nearest(&name, &known));
    let invisible = |name: &str| name.chars().find(|&c| is_invisible(c)).map(code_point);
    match (invisible(&name).or_else(|| invisible(nearest?)), nearest) {
        (Some(code), _) => tr!("unknown-invisible", unknown, code),
        (None, Some(nearest)) => tr!("unknown-nearest", unknown, nearest),
        (None, None) if known.is_empty() => tr!("unknown-none", unknown),
        (None, None) => {
            let more = if known.len() > LISTED { ", …" } else { "" };
            let listed = known[..known.len().min(LISTED)].join(", ") + more;
            tr!("unknown-listed", unknown, listed)
        }
    }
}

/// Unless more than a third of the name would have to change.
fn nearest<'a>(name: &str, known: &'a [String]) -> Option<&'a str> {
    let (most, name) = (name.chars().count().div_ceil(3), name.to_lowercase());
    let edits = known.iter().map(|it| (strsim::osa_distance(&name, &it.to_lowercase()), it));
    edits.filter(|it| it.0 <= most).min_by_key(|it| it.0).map(|(_, nearest)| nearest.as_str())
}
