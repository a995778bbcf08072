//! Walks RON text one value at a time. It builds no tree, so it needs no memory besides the text.

use super::{
    problem::Mistake,
    syntax_errors::{Expected, syntax_error},
    tokens::{Token, TokenKind, token_at},
};

/// The start of a value. The entries of a list or a group are the parser's next.
#[derive(Clone, Copy, Debug)]
pub(super) struct Node<'a> {
    /// Empty unless it is a named field.
    pub(super) key: &'a str,
    pub(super) key_offset: usize,
    pub(super) offset: usize,
    /// The number of brackets round it.
    pub(super) depth: usize,
    /// Its place among the entries of the innermost of them.
    pub(super) index: usize,
    pub(super) shape: Shape<'a>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Shape<'a> {
    /// With its quotes.
    Quoted(&'a str),
    Word(&'a str),
    List,
    /// Values in round brackets, with the name in front of them, which may be empty.
    Group(&'a str),
}

impl Node<'_> {
    pub(super) fn is_field(&self, name: &str) -> bool {
        self.key.eq_ignore_ascii_case(name)
    }
}

struct OpenBracket<'a> {
    token: Token<'a>,
    closer: u8,
    entries: usize,
}

pub(super) struct Parser<'a> {
    text: &'a str,
    last: Token<'a>,
    next: Token<'a>,
    open: Vec<OpenBracket<'a>>,
}

impl<'a> Parser<'a> {
    /// A parser that has read the start of the root, and that root.
    pub(super) fn start(text: &'a str) -> Result<(Self, Node<'a>), Mistake> {
        let nothing = Token { kind: TokenKind::End, offset: 0, text: "" };
        let mut parser = Self { text, last: nothing, next: nothing, open: Vec::new() };
        parser.advance();
        let root = parser.node(0)?;
        Ok((parser, root))
    }

    /// The next entry of a list or a group, past whatever is left of the one before.
    pub(super) fn entry_of(&mut self, parent: &Node) -> Result<Option<Node<'a>>, Mistake> {
        while self.open.len() > parent.depth {
            if let Some(node) = self.entry()?.filter(|node| node.depth == parent.depth + 1) {
                return Ok(Some(node));
            }
        }
        Ok(None)
    }

    /// The next value at any depth, until the file ends with its root.
    pub(super) fn next_node(&mut self) -> Result<Option<Node<'a>>, Mistake> {
        while !self.open.is_empty() {
            if let Some(node) = self.entry()? {
                return Ok(Some(node));
            }
        }
        match self.next.kind {
            TokenKind::End => Ok(None),
            _ => Err(self.expected(Expected::End)),
        }
    }

    /// The text after the last token that was read.
    pub(super) fn rest(&self) -> &'a str {
        &self.text[self.last.end()..]
    }

    /// The next entry in the innermost bracket, or `None` once that is closed.
    fn entry(&mut self) -> Result<Option<Node<'a>>, Mistake> {
        let Some(bracket) = self.open.last_mut() else { return Ok(None) };
        let (index, closer) = (bracket.entries, bracket.closer);
        bracket.entries += 1;
        let is_separated = index == 0 || self.takes(b',');
        if self.takes(closer) {
            self.open.pop();
            Ok(None)
        } else if is_separated {
            self.node(index).map(Some)
        } else {
            Err(self.expected(Expected::Comma))
        }
    }

    fn node(&mut self, index: usize) -> Result<Node<'a>, Mistake> {
        let (depth, key_offset) = (self.open.len(), self.next.offset);
        let (mut key, mut offset, mut word) = ("", key_offset, self.word());
        let is_in_group = self.open.last().is_some_and(|bracket| bracket.closer == b')');
        if !word.is_empty() && is_in_group && self.takes(b':') {
            (key, offset, word) = (word, self.next.offset, self.word());
        }
        let shape = match (word, self.next.kind) {
            (name, TokenKind::Mark(b'(')) => {
                self.enter(b')');
                Shape::Group(name)
            }
            ("", TokenKind::Mark(b'[')) => {
                self.enter(b']');
                Shape::List
            }
            ("", TokenKind::Quoted) => Shape::Quoted(self.advance().text),
            ("", _) => return Err(self.expected(Expected::Value)),
            (word, _) => Shape::Word(word),
        };
        Ok(Node { key, key_offset, offset, depth, index, shape })
    }

    /// Empty if no word is next. A raw identifier loses its `r#`.
    fn word(&mut self) -> &'a str {
        let word = if self.next.kind == TokenKind::Word { self.advance().text } else { "" };
        word.strip_prefix("r#").unwrap_or(word)
    }

    fn enter(&mut self, closer: u8) {
        let token = self.advance();
        self.open.push(OpenBracket { token, closer, entries: 0 });
    }

    fn takes(&mut self, mark: u8) -> bool {
        let is_next = matches!(self.next.kind, TokenKind::Mark(next) if next == mark);
        if is_next {
            self.advance();
        }
        is_next
    }

    fn advance(&mut self) -> Token<'a> {
        self.last = self.next;
        loop {
            self.next = token_at(self.text, self.next.end());
            if !matches!(self.next.kind, TokenKind::Comment) {
                return self.last;
            }
        }
    }

    fn expected(&self, expected: Expected) -> Mistake {
        let open = self.open.last().map(|bracket| bracket.token);
        syntax_error(self.text, [self.last, self.next], open, expected)
    }
}

/// The root and its entries, for as far as they can be made out. The text may be cut short.
pub(super) fn outline(text: &str) -> Option<(Node<'_>, impl Iterator<Item = Node<'_>>)> {
    let (mut parser, root) = Parser::start(text).ok()?;
    Some((root, std::iter::from_fn(move || parser.entry_of(&root).ok()?)))
}
