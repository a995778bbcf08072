//! Carries a file's comments over to the text that the game writes in its place.
//!
//! That text has a field or an entry of a list to a line, so each comment is tied to such a line.

mod collect;
mod pairing;

use std::collections::{BTreeMap, BTreeSet};

use super::tokens::{TokenKind, token_at};

/// A line of the written text. Fields are named in lower case.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
enum Line {
    RootStart,
    /// The whole of a field, or the start of a list.
    Field(String),
    Entry(String, usize),
    ListEnd(String),
    RootEnd,
    /// The line after the last.
    End,
}

impl Line {
    fn field(&self) -> Option<&str> {
        match self {
            Self::Field(name) | Self::Entry(name, _) | Self::ListEnd(name) => Some(name),
            Self::RootStart | Self::RootEnd | Self::End => None,
        }
    }
}

#[derive(Clone, Debug)]
struct Comment {
    text: String,
    line: Line,
    /// Whether it ends its line, or else stands above it.
    is_beside: bool,
}

#[derive(Clone, Debug, Default)]
pub(crate) struct Comments {
    /// Those above the root, as they were written.
    preface: String,
    inner: Vec<Comment>,
    /// The written text before any edit, by which an entry is known again after others have gone.
    unedited: String,
}

impl Comments {
    pub(super) fn of(text: &str, written: impl FnOnce() -> String) -> Self {
        let mut root = token_at(text, 0);
        while root.kind == TokenKind::Comment {
            root = token_at(text, root.end());
        }
        let preface = match text[..root.offset].trim() {
            "" => String::new(),
            preface => format!("{preface}\n"),
        };
        let inner = collect::comments(text, root);
        let unedited = if inner.is_empty() { String::new() } else { written() };
        Self { preface, inner, unedited }
    }

    /// Such a field should be written even at its default, so that the comment keeps its subject.
    pub(crate) fn are_on(&self, field: &str) -> bool {
        self.inner.iter().any(|comment| comment.line.field() == Some(field))
    }

    /// The written text, with the comments in it.
    pub(crate) fn added_to(&self, written: &str) -> String {
        let lines = lines(written);
        let (moved, present) = (self.moved_entries(&lines), lines.iter().map(|it| &it.0).collect());
        let mut by_line = BTreeMap::<_, Vec<_>>::new();
        for comment in &self.inner {
            let (line, is_own) = destination(&comment.line, &moved, &present);
            by_line.entry(line).or_default().push((&comment.text, comment.is_beside && is_own));
        }
        let mut text = self.preface.clone();
        for (line, content) in &lines {
            let mut above = by_line.remove(line).unwrap_or_default();
            let beside = above.pop_if(|(_, is_beside)| *is_beside);
            let indent = match line {
                Line::RootStart | Line::End => "",
                Line::Field(_) | Line::RootEnd => "    ",
                Line::Entry(..) | Line::ListEnd(_) => "        ",
            };
            text.extend(above.into_iter().map(|(comment, _)| format!("{indent}{comment}\n")));
            match beside {
                Some((comment, _)) => text.extend([content, " ", comment.as_str(), "\n"]),
                None if *line == Line::End => {}
                None => text.extend([content, "\n"]),
            }
        }
        text
    }

    /// Where the entries of lists with comments are now, unless they are gone.
    fn moved_entries(&self, lines: &[(Line, &str)]) -> BTreeMap<Line, Line> {
        let unedited = self::lines(&self.unedited);
        let fields: BTreeSet<_> = self.inner.iter().filter_map(|it| it.line.field()).collect();
        let moves = fields.into_iter().flat_map(|field| {
            let entry = move |index| Line::Entry(field.into(), index);
            let pairs = pairing::pairs(&entries(&unedited, field), &entries(lines, field));
            pairs.into_iter().map(move |(old, new)| (entry(old), entry(new)))
        });
        moves.collect()
    }
}

/// The line that a comment goes to, and whether that is still the line that it was about.
fn destination(
    line: &Line,
    moved: &BTreeMap<Line, Line>,
    present: &BTreeSet<&Line>,
) -> (Line, bool) {
    let own = match line {
        Line::Entry(..) => moved.get(line),
        _ => Some(line).filter(|line| present.contains(line)),
    };
    let nearby = line
        .field()
        .into_iter()
        .flat_map(|field| [Line::ListEnd(field.into()), Line::Field(field.into())]);
    match own {
        Some(line) => (line.clone(), true),
        None => {
            (nearby.into_iter().find(|it| present.contains(it)).unwrap_or(Line::RootEnd), false)
        }
    }
}

fn entries<'a>(lines: &[(Line, &'a str)], field: &str) -> Vec<&'a str> {
    let is_entry = |line: &Line| matches!(line, Line::Entry(name, _) if name == field);
    lines.iter().filter(|(line, _)| is_entry(line)).map(|&(_, content)| content).collect()
}

/// Tells the lines of a written text apart by their indentation.
fn lines(written: &str) -> Vec<(Line, &str)> {
    let (mut lines, mut field, mut entries) = (Vec::new(), "", 0..);
    for content in written.lines() {
        let line = match content.strip_prefix("    ") {
            None if lines.is_empty() => Line::RootStart,
            None => Line::RootEnd,
            Some("],") => Line::ListEnd(field.into()),
            Some(rest) if rest.starts_with(' ') => {
                Line::Entry(field.into(), entries.next().unwrap_or_default())
            }
            Some(rest) => {
                (field, entries) = (rest.split(':').next().unwrap_or(rest), 0..);
                Line::Field(field.into())
            }
        };
        lines.push((line, content));
    }
    lines.push((Line::End, ""));
    lines
}
