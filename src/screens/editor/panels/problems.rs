//! The live list of what `check` would report.

use bevy::prelude::*;

use crate::{
    level::Finding,
    locale::tr,
    screens::editor::action::{EditorAction, Tab},
    ui::{theme::*, *},
    words::capitalised,
};

const LISTED: usize = 50;

pub(super) fn list(findings: &[Finding]) -> Element {
    if findings.is_empty() {
        return panel([small(tr!("editor-no-problems")).colour(GOOD)]);
    }
    let errors = findings.iter().filter(|finding| finding.is_error()).count();
    let title = small(tr!("editor-problems", errors, warnings = findings.len() - errors)).bold();
    let entries = column(2.0, findings.iter().take(LISTED).map(entry)).scrolling();
    panel([title, entries]).style(|node| (node.max_height, node.flex_shrink) = (px(150), 0.0))
}

fn entry(finding: &Finding) -> Element {
    let reveal = |unit, tab| EditorAction::Reveal(finding.at, unit, tab);
    let (message, root) = (capitalised(&finding.problem.message), finding.problem.place.root());
    let action = match root {
        Some(("units", unit)) => reveal(unit, Tab::Units),
        Some(("objectives", _)) => reveal(None, Tab::Goals),
        Some(("factions", _)) => reveal(None, Tab::Sides),
        Some(("triggers", trigger)) => EditorAction::Open(Tab::Triggers, trigger),
        Some(("lessons", lesson)) => EditorAction::Open(Tab::Lessons, lesson),
        Some(("zones" | "deployment", zone)) => EditorAction::PaintZone(zone.unwrap_or(0)),
        _ => reveal(None, Tab::Level),
    };
    let message = match root {
        Some(("triggers", Some(index))) => {
            tr!("editor-problem-of-trigger", number = index + 1, message = finding.problem.message)
        }
        _ => message,
    };
    let symbol = if finding.is_error() {
        icon("close", 13.0).colour(BAD)
    } else {
        icon("warning", 13.0).colour(ACCENT)
    };
    row(6.0, [symbol, small(message).colour(TEXT).grow()]).padded(6.0, 2.0).button(action)
}
