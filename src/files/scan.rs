//! One quick pass before parsing, which tidies white space and refuses what is too big.

use super::problem::Mistake;

const NESTING_LIMIT: usize = 12;
pub(super) const VALUE_LIMIT: usize = 1_000_000;
/// About what a save of the greatest size holds.
pub(super) const SAVE_VALUE_LIMIT: usize = 24_000_000;

/// The text with its comments and unusual spaces blanked. Every byte keeps its offset.
///
/// `list_limits` gives the most entries for lists by the name of their field. The root has no name.
pub(super) fn scan(
    text: &str,
    list_limits: &[(&str, usize)],
    value_limit: usize,
) -> Result<String, Mistake> {
    let mut clean = String::with_capacity(text.len());
    let mut open: Vec<(usize, char)> = Vec::new();
    // The list that is being counted, with its depth.
    let (mut values, mut entries, mut list) = (0, 0, None::<(usize, (&str, usize))>);
    let mut last_mark = ' ';
    while let Some(next) = text[clean.len()..].chars().next() {
        let (offset, rest) = (clean.len(), &text[clean.len()..]);
        if let Some(length) = blank_length(rest, next).map_err(|why| Mistake::at(offset, why))? {
            clean.extend(rest[..length].bytes().map(|byte| if byte == b'\n' { '\n' } else { ' ' }));
            continue;
        }
        list = list.filter(|&(depth, _)| open.len() >= depth);
        if let Some((_, (name, limit))) = list.filter(|&(depth, _)| {
            open.len() == depth && matches!(last_mark, '[' | ',') && next != ']'
        }) {
            entries += 1;
            if entries > limit {
                let name = if name.is_empty() { "the list".into() } else { format!("`{name}`") };
                return Err(Mistake::at(
                    offset,
                    format!("{name} is over the limit of {limit} entries"),
                ));
            }
        }
        match next {
            '(' | '[' | '{' => {
                if next == '[' && list.is_none() && (last_mark == ':' || open.is_empty()) {
                    let field = clean.trim_end().trim_end_matches(':').trim_end();
                    // Decoding forgives the case of a field, so its limit must too.
                    let field = field.rsplit(|c: char| !c.is_alphabetic()).next().unwrap_or(field);
                    let limit =
                        list_limits.iter().copied().find(|it| field.eq_ignore_ascii_case(it.0));
                    (list, entries) = (limit.map(|limit| (open.len() + 1, limit)), 0);
                }
                open.push((offset, next));
            }
            ')' | ']' | '}' => close(open.pop(), next).map_err(|why| Mistake::at(offset, why))?,
            ',' => values += 1,
            '“' | '”' | '„' | '‘' | '’' => {
                return Err(Mistake::at(
                    offset,
                    format!("`{next}` is a curly quote; use a straight \""),
                ));
            }
            _ => {}
        }
        if open.len() > NESTING_LIMIT {
            return Err(Mistake::at(
                offset,
                format!("nested past the limit of {NESTING_LIMIT} brackets"),
            ));
        }
        if values > value_limit {
            return Err(Mistake::at(offset, format!("over the limit of {value_limit} values")));
        }
        let length =
            token_length(rest, next, last_mark).ok_or_else(|| unclosed_text(rest, offset))?;
        clean.push_str(&rest[..length]);
        last_mark = next;
    }
    match open.pop() {
        Some((offset, bracket)) => Err(Mistake::at(
            offset,
            format!("this `{bracket}` is never closed; is the file cut short?"),
        )),
        None => Ok(clean),
    }
}

/// The root's name, and the bare words directly inside it. The text may be cut short.
pub(super) fn root_words(mut rest: &str) -> impl Iterator<Item = &str> {
    let mut depth = 0;
    std::iter::from_fn(move || {
        loop {
            let next = rest.chars().next()?;
            let word =
                rest.find(|c: char| !c.is_ascii_alphabetic() && c != '_').unwrap_or(rest.len());
            let length = match blank_length(rest, next).ok()? {
                None if word > 1 => word,
                blank => blank.or_else(|| token_length(rest, next, ' '))?,
            };
            let token;
            (token, rest) = rest.split_at(length);
            depth += i32::from(matches!(next, '(' | '[')) - i32::from(matches!(next, ')' | ']'));
            if word > 1 && depth <= 1 {
                return Some(token);
            }
        }
    })
}

fn close(opened: Option<(usize, char)>, closer: char) -> Result<(), String> {
    match (opened.map(|(_, bracket)| bracket), closer) {
        (Some('('), ')') | (Some('['), ']') | (Some('{'), '}') => Ok(()),
        (Some(opener), _) => Err(format!("found `{closer}` while a `{opener}` is still open")),
        (None, _) => Err(format!("this `{closer}` closes nothing")),
    }
}

fn unclosed_text(rest: &str, offset: usize) -> Mistake {
    match rest.lines().next().is_some_and(|line| line.contains(['“', '”'])) {
        true => Mistake::at(offset, "this text ends with a curly quote; use a straight \""),
        false => Mistake::at(offset, "this text has no closing quote"),
    }
}

/// The length of the white space, comment or `#![..]` attribute that `rest` opens with.
fn blank_length(rest: &str, next: char) -> Result<Option<usize>, &'static str> {
    if next.is_whitespace() || matches!(next, '\u{200B}' | '\u{FEFF}') {
        Ok(Some(next.len_utf8()))
    } else if rest.starts_with("//") {
        Ok(Some(rest.find('\n').unwrap_or(rest.len())))
    } else if rest.starts_with("#![") {
        Ok(rest.find(']').map(|end| end + 1))
    } else if rest.starts_with("/*") {
        let (mut depth, mut length) = (1, 2);
        while depth > 0 {
            match rest.as_bytes().get(length..length + 2).ok_or("this comment is never closed")? {
                b"/*" => (depth, length) = (depth + 1, length + 2),
                b"*/" => (depth, length) = (depth - 1, length + 2),
                _ => length += 1,
            }
        }
        Ok(Some(length))
    } else {
        Ok(None)
    }
}

/// The length of the quoted text or single character that `rest` opens with.
pub(super) fn token_length(rest: &str, next: char, last_mark: char) -> Option<usize> {
    let hashes = || rest[1..].bytes().take_while(|&byte| byte == b'#').count();
    match next {
        '"' | '\'' => {
            let mut escaped = false;
            let closes = |c| {
                !std::mem::replace(&mut escaped, false) && {
                    escaped = c == '\\';
                    c == next
                }
            };
            rest[1..].find(closes).map(|end| end + 2)
        }
        'r' if !last_mark.is_alphanumeric() && rest[1 + hashes()..].starts_with('"') => {
            let (start, end) = (hashes() + 2, format!("\"{}", "#".repeat(hashes())));
            rest[start..].find(&end).map(|length| start + length + end.len())
        }
        _ => Some(next.len_utf8()),
    }
}
