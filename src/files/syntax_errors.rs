//! Finds the cause of a syntax error, which often lies before the token that did not fit.

use super::{
    problem::Mistake,
    suggestions::code_point,
    tokens::{CURLY_QUOTES, Token, TokenKind, is_invisible, token_at},
};
use crate::locale::tr;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Expected {
    Value,
    Comma,
    End,
}

/// `next` is the token that did not fit, and `open` the innermost bracket.
pub(super) fn syntax_error(
    text: &str,
    [last, next]: [Token; 2],
    open: Option<Token>,
    expected: Expected,
) -> Mistake {
    let gap = &text[last.end()..next.offset];
    let cause = foreign_syntax(token_at(text, 0))
        .or_else(|| foreign_syntax(last))
        .or_else(|| runaway_text(last).filter(|_| !gap.contains('\n')))
        .or_else(|| foreign_syntax(next))
        .or_else(|| split_word(last, gap, next));
    if let Some(cause) = cause {
        return cause;
    }
    let found = next.text;
    let message = match (next.kind, open) {
        (TokenKind::End, Some(open)) => {
            return Mistake::at(open.offset, tr!("syntax-never-closed", bracket = open.text));
        }
        (TokenKind::End, None) => return Mistake::at(0, tr!("file-empty")),
        (TokenKind::Unclosed, _) if found.starts_with(['/', '#']) => tr!("syntax-open-comment"),
        (TokenKind::Unclosed, _) => unclosed_text(next),
        (TokenKind::CurlyQuote, _) => tr!("syntax-curly-quote", found),
        (TokenKind::Mark(b'{'), _) => tr!("syntax-braces"),
        (TokenKind::Mark(b')' | b']' | b'}'), None) => tr!("syntax-closes-nothing", found),
        (TokenKind::Mark(b')' | b']' | b'}'), Some(open))
            if !matches!((open.text, found), ("(", ")") | ("[", "]")) =>
        {
            tr!("syntax-wrong-closer", found, bracket = open.text)
        }
        (_, None) if last.kind == TokenKind::Word => {
            return Mistake::at(last.offset, tr!("syntax-leading-text"));
        }
        _ => match expected {
            Expected::Value => tr!("syntax-expected-value"),
            Expected::Comma if found == ":" => tr!("syntax-stray-colon"),
            Expected::Comma => tr!("syntax-expected-comma"),
            Expected::End => tr!("syntax-expected-end"),
        },
    };
    Mistake::at(next.offset, message)
}

/// What belongs to Markdown, to another format's comments, or to a terminal.
fn foreign_syntax(token: Token) -> Option<Mistake> {
    let message = match token.text.as_bytes() {
        [b'`', b'`', b'`', ..] | [b'~', b'~', b'~', ..] => tr!("syntax-markdown-fence"),
        [b'#', ..] if token.kind == TokenKind::Word => tr!("syntax-hash-comment"),
        _ if token.kind == TokenKind::Word => {
            let (offset, control) = token.text.char_indices().find(|(_, c)| c.is_control())?;
            let message = tr!("syntax-control-character", code = code_point(control));
            return Some(Mistake::at(token.offset + offset, message));
        }
        _ => return None,
    };
    Some(Mistake::at(token.offset, message))
}

/// A string without its closing quote ends at the next string's opening one, on a later line.
fn runaway_text(token: Token) -> Option<Mistake> {
    (token.kind == TokenKind::Quoted && token.text.contains('\n'))
        .then(|| Mistake::at(token.offset, unclosed_text(token)))
}

fn unclosed_text(token: Token) -> String {
    match token.text.lines().next().is_some_and(|line| line.contains(&CURLY_QUOTES[..2])) {
        true => tr!("syntax-curly-closing-quote"),
        false => tr!("syntax-open-text"),
    }
}

fn split_word(last: Token, gap: &str, next: Token) -> Option<Mistake> {
    let first = gap.chars().next()?;
    let is_digits = |token: Token| token.text.bytes().all(|byte| byte.is_ascii_digit());
    if (last.kind, next.kind) != (TokenKind::Word, TokenKind::Word) {
        None
    } else if gap.chars().all(is_invisible) {
        Some(Mistake::at(last.end(), tr!("syntax-invisible", code = code_point(first))))
    } else if is_digits(last) && is_digits(next) && next.text.len() == 3 && !gap.contains('\n') {
        Some(Mistake::at(last.offset, tr!("syntax-space-in-number")))
    } else {
        None
    }
}
