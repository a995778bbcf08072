//! Prints mistakes: a `file:line:column: error:` line for scripts, and an excerpt for people.

use annotate_snippets::{AnnotationKind, Group, Level, Renderer, Snippet};

use super::{PROBLEM_LIMIT, Severity, Warning, printable, problem::Mistake};
use crate::locale::tr;

/// Characters of a long line that are shown on each side of a problem.
const EXCERPT: usize = 60;

/// A place in a text. It only moves forward, so that any number of mistakes cost one pass.
struct Cursor<'a> {
    text: &'a str,
    offset: usize,
    line: usize,
    column: usize,
}

impl<'a> Cursor<'a> {
    fn new(text: &'a str) -> Self {
        Self { text, offset: 0, line: 1, column: 1 }
    }

    fn advance_to(&mut self, offset: usize) {
        let offset = self.text.floor_char_boundary(offset);
        let passed = &self.text[self.offset..offset];
        self.line += passed.matches('\n').count();
        self.column = match passed.rsplit_once('\n') {
            Some((_, left)) => 1 + left.chars().count(),
            None => self.column + passed.chars().count(),
        };
        self.offset = offset;
    }

    /// Its form is an interface, and so is the same in every language.
    fn headline(&self, name: &str, Mistake { severity, message, .. }: &Mistake) -> String {
        let severity = match severity {
            Severity::Error => "error",
            Severity::Warning => "warning",
        };
        printable(&format!("{name}:{}:{}: {severity}: {message}", self.line, self.column))
    }

    fn excerpt(&self) -> String {
        let (before, after) = self.text.split_at(self.offset);
        let start = before.char_indices().rev().take((self.column - 1).min(EXCERPT)).last();
        let left = printable(start.map_or("", |(start, _)| &before[start..]));
        let right: String = after.chars().take_while(|&c| c != '\n').take(EXCERPT).collect();
        let snippet = Snippet::source(format!("{left}{}", printable(&right)))
            .line_start(self.line)
            .annotation(AnnotationKind::Primary.span(left.len()..left.len()));
        Renderer::plain().render(&[Group::with_level(Level::ERROR).element(snippet)])
    }
}

pub(super) fn warning(name: &str, text: &str, mistake: &Mistake) -> Warning {
    let mut cursor = Cursor::new(text);
    cursor.advance_to(mistake.offset);
    Warning::new(&format!("{name}:{}:{}", cursor.line, cursor.column), &mistake.message)
}

/// Each mistake with its excerpt, errors first.
pub(super) fn render(name: &str, text: &str, mut mistakes: Vec<Mistake>) -> Vec<String> {
    let has_more = mistakes.len() > PROBLEM_LIMIT;
    mistakes.sort_by_key(|mistake| (mistake.severity, mistake.offset));
    mistakes.truncate(PROBLEM_LIMIT);
    let mut reports = Vec::new();
    for alike in mistakes.chunk_by(|one, other| one.severity == other.severity) {
        let mut cursor = Cursor::new(text);
        for mistake in alike {
            cursor.advance_to(mistake.offset);
            reports.push(format!("{}\n{}", cursor.headline(name, mistake), cursor.excerpt()));
        }
    }
    reports.extend(has_more.then(|| tr!("limit-problems", limit = PROBLEM_LIMIT)));
    reports
}
