//! Finds a text's comments, and the written line that each is about.

use super::{Comment, Line};
use crate::files::tokens::{Token, TokenKind, token_at};

/// Those after the root's first token. A comment that ends a line is about what came before it, and
/// any other about what follows.
pub(super) fn comments(text: &str, root: Token) -> Vec<Comment> {
    let (mut comments, mut waiting) = (Vec::new(), Vec::<Token>::new());
    let (mut position, mut token, mut last_end) = (Position::default(), root, root.offset);
    loop {
        if token.kind == TokenKind::Comment {
            waiting.push(token);
        } else {
            let before = (!waiting.is_empty()).then(|| position.line());
            position.pass(token);
            if let Some(before) = before {
                let line_end = text[last_end..token.offset].find('\n').map(|end| last_end + end);
                comments.extend(waiting.drain(..).map(|comment| {
                    let is_beside = line_end.is_some_and(|end| comment.offset < end);
                    let line = if is_beside { before.clone() } else { position.line() };
                    Comment { text: comment.text.trim_end().into(), line, is_beside }
                }));
            }
            last_end = token.end();
        }
        match token.kind {
            TokenKind::End => return comments,
            _ => token = token_at(text, token.end()),
        }
    }
}

/// Where the last token stood, in a text whose root is a group of named fields.
#[derive(Default)]
struct Position<'a> {
    depth: usize,
    field: &'a str,
    part: Part,
    is_in_list: bool,
    /// Whether the next token opens a field or an entry, if it closes nothing.
    is_between: bool,
}

#[derive(Clone, Copy, Default)]
enum Part {
    #[default]
    RootStart,
    Field,
    Entry(usize),
    ListEnd,
    RootEnd,
    End,
}

impl<'a> Position<'a> {
    fn pass(&mut self, token: Token<'a>) {
        let is_between = std::mem::take(&mut self.is_between);
        match (token.text, self.depth, self.part) {
            ("", ..) => self.part = Part::End,
            (")", 1, _) => self.part = Part::RootEnd,
            ("]", 2, _) if self.is_in_list => (self.part, self.is_in_list) = (Part::ListEnd, false),
            ("[", 1, _) => (self.is_in_list, self.is_between) = (true, true),
            ("(", 0, _) | (",", 1, _) => self.is_between = true,
            (",", 2, _) => self.is_between = self.is_in_list,
            (name, 1, _) if is_between => (self.field, self.part) = (name, Part::Field),
            (_, _, Part::Entry(index)) if is_between => self.part = Part::Entry(index + 1),
            _ if is_between => self.part = Part::Entry(0),
            _ => {}
        }
        match token.text {
            "(" | "[" => self.depth += 1,
            ")" | "]" => self.depth -= 1,
            _ => {}
        }
    }

    fn line(&self) -> Line {
        let field = self.field.trim_start_matches("r#").to_ascii_lowercase();
        match self.part {
            Part::RootStart => Line::RootStart,
            Part::Field => Line::Field(field),
            Part::Entry(index) => Line::Entry(field, index),
            Part::ListEnd => Line::ListEnd(field),
            Part::RootEnd => Line::RootEnd,
            Part::End => Line::End,
        }
    }
}
