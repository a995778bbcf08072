//! The page that switches mods on and off.

use bevy::prelude::*;

use super::action::TitleAction;
use crate::{
    content::{Mod, ModSelection},
    files::{LoadError, Warning},
    input::UiAction,
    locale::tr,
    ui::{theme::*, *},
    words,
};

pub(super) struct ModsPage {
    available: Vec<Result<Mod, LoadError>>,
    warnings: Vec<Warning>,
}

impl ModsPage {
    pub(super) fn of(chosen: &ModSelection) -> Self {
        Self { available: chosen.available(), warnings: chosen.mods.warnings() }
    }

    pub(super) fn describe(&self, chosen: &ModSelection) -> Element {
        let entry = |found: &Result<Mod, LoadError>| match found {
            Err(error) => small(error.headlines().next().unwrap_or_default()).colour(BAD),
            Ok(it) => {
                let side = |(label, on)| {
                    small_button(label, TitleAction::SwitchMod(it.id.clone(), on))
                        .chosen(chosen.is_on(&it.id) == on)
                        .focusable()
                };
                let switch = if chosen.is_given(&it.id) {
                    small(tr!("title-mods-given")).unbroken()
                } else {
                    row(3.0, [(tr!("switch-off"), false), (tr!("switch-on"), true)].map(side))
                };
                let about = (!it.description.is_empty()).then(|| {
                    small(words::authored(&it.description).chars().take(300).collect::<String>())
                });
                row(GAP, [column(0.0, [text(it.id.as_str()).bold()]).with(about).grow(), switch])
                    .fill(WELL)
                    .rounded(ROUNDING)
                    .padded(12.0, GAP)
            }
        };
        let mut body: Vec<_> = self.available.iter().map(entry).collect();
        body.extend(body.is_empty().then(|| text(tr!("title-mods-none"))));
        body.extend(chosen.troubles.iter().take(8).map(|line| small(line).colour(BAD)));
        body.extend(self.warnings.iter().take(8).map(|it| small(it.to_string()).colour(ACCENT)));
        body.push(small(tr!("title-mods-folder", folder = chosen.folder().display().to_string())));
        dialog(
            tr!("title-mods"),
            680.0,
            body,
            [
                button(tr!("title-mods-reload"), TitleAction::Mods),
                button(tr!("button-back"), UiAction::Back).focused(),
            ],
        )
    }
}
