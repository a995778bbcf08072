//! Splits RON text into tokens that remember where they stood.

pub(super) const CURLY_QUOTES: [char; 5] = ['“', '”', '„', '‘', '’'];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum TokenKind {
    /// A bracket, a comma or a colon.
    Mark(u8),
    /// A number, or a name such as `Teams` or `true`.
    Word,
    /// A string or a character, with its quotes.
    Quoted,
    /// Also a `#![..]` attribute, which says nothing that is needed.
    Comment,
    CurlyQuote,
    /// A string or a comment that runs to the end of the file.
    Unclosed,
    End,
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Token<'a> {
    pub(super) kind: TokenKind,
    pub(super) offset: usize,
    pub(super) text: &'a str,
}

impl Token<'_> {
    pub(super) fn end(&self) -> usize {
        self.offset + self.text.len()
    }
}

/// Whether a character has no width. Text copied from a web page or a chat brings these along.
pub(super) fn is_invisible(c: char) -> bool {
    matches!(c, '\u{AD}' | '\u{200B}'..='\u{200F}' | '\u{2060}' | '\u{FEFF}')
}

pub(crate) fn is_blank(c: char) -> bool {
    c.is_whitespace() || is_invisible(c)
}

/// The first token at or after an offset.
pub(super) fn token_at(text: &str, offset: usize) -> Token<'_> {
    let rest = match text[offset..].trim_ascii_start() {
        rest if rest.as_bytes().first().is_some_and(u8::is_ascii_graphic) => rest,
        rest => rest.trim_start_matches(is_blank),
    };
    let (kind, length) = match *rest.as_bytes() {
        [] => (TokenKind::End, Some(0)),
        [mark, ..] if is_mark(mark) => (TokenKind::Mark(mark), Some(1)),
        [b'"' | b'\'', ..] => (TokenKind::Quoted, quoted_length(rest)),
        [b'r', b'"' | b'#', ..] if rest[1..].trim_start_matches('#').starts_with('"') => {
            (TokenKind::Quoted, raw_string_length(rest))
        }
        // A byte is a number.
        [b'b', b'\'', ..] => (TokenKind::Word, quoted_length(&rest[1..]).map(|length| length + 1)),
        [b'/', b'/', ..] => (TokenKind::Comment, Some(rest.find('\n').unwrap_or(rest.len()))),
        [b'/', b'*', ..] => (TokenKind::Comment, block_comment_length(rest)),
        [b'#', ..] if opens_an_attribute(rest) => {
            (TokenKind::Comment, rest.find(']').map(|end| end + 1))
        }
        [0x80..=0xFF, ..] if rest.starts_with(CURLY_QUOTES) => {
            (TokenKind::CurlyQuote, Some(rest.ceil_char_boundary(1)))
        }
        _ => (TokenKind::Word, Some(word_length(rest))),
    };
    let (kind, length) = length.map_or((TokenKind::Unclosed, rest.len()), |length| (kind, length));
    Token { kind, offset: text.len() - rest.len(), text: &rest[..length] }
}

#[inline]
fn is_mark(byte: u8) -> bool {
    matches!(byte, b'(' | b')' | b'[' | b']' | b'{' | b'}' | b',' | b':')
}

fn word_length(rest: &str) -> usize {
    let (bytes, mut length) = (rest.as_bytes(), 0);
    while let Some(&byte) = bytes.get(length) {
        let ends = match byte {
            b'/' => matches!(bytes.get(length + 1), Some(b'/' | b'*')),
            b'#' => rest[length..].starts_with("#!["),
            // In `1'000` it opens nothing.
            b'\'' => !bytes[0].is_ascii_digit(),
            b' ' | b'\t'..=b'\r' | b'"' => true,
            // The first byte of a character outside ASCII.
            0xC0.. => rest[length..].starts_with(|c| is_blank(c) || CURLY_QUOTES.contains(&c)),
            _ => is_mark(byte),
        };
        if ends {
            break;
        }
        length += 1;
    }
    length
}

fn quoted_length(rest: &str) -> Option<usize> {
    let (bytes, mut length) = (rest.as_bytes(), 1);
    loop {
        match *bytes.get(length)? {
            b'\\' => length += 2,
            byte if byte == bytes[0] => return Some(length + 1),
            _ => length += 1,
        }
    }
}

fn raw_string_length(rest: &str) -> Option<usize> {
    let (opener, inside) = rest.split_once('"')?;
    let closer = opener.replace('r', "\"");
    inside.find(&closer).map(|length| opener.len() + 1 + length + closer.len())
}

fn block_comment_length(rest: &str) -> Option<usize> {
    let (mut depth, mut length) = (1, 2);
    while depth > 0 {
        match rest.as_bytes().get(length..length + 2)? {
            b"/*" => (depth, length) = (depth + 1, length + 2),
            b"*/" => (depth, length) = (depth - 1, length + 2),
            _ => length += 1,
        }
    }
    Some(length)
}

fn opens_an_attribute(rest: &str) -> bool {
    rest.chars().filter(|c| !c.is_whitespace()).take(3).eq("#![".chars())
}
