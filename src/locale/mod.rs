//! What the game says, in the player's language.
//!
//! Every sentence of the game's own is written whole in `assets/locales`, as Fluent, and code only
//! names one and hands it typed values. What authors write stays as it is in their files and in
//! saves, and is looked up by its own wording as it is shown.

mod argument;
mod built_in;
mod in_force;
mod language;
mod outline;
#[cfg(test)]
mod tests;
mod translation;

use fluent_bundle::FluentArgs;

pub(crate) use argument::Argument;
pub(crate) use built_in::{built_in, languages};
#[cfg(test)]
pub(crate) use in_force::isolate;
pub(crate) use in_force::{bring, chosen, speak};
pub(crate) use language::Language;

pub(crate) use translation::{Flaw, Translation};

/// A message of the catalogue with its arguments, as in `tr!("hexes-copied", count = 3)`. A bare
/// `count` is short for `count = count`. A test holds every use against the catalogue.
macro_rules! tr {
    ($id:literal $(, $name:ident $(= $value:expr)?)* $(,)?) => {
        $crate::locale::message(
            $id,
            &[$((stringify!($name), &$crate::locale::tr!(@value $name $($value)?))),*],
        )
    };
    (@value $name:ident) => { $name };
    (@value $name:ident $value:expr) => { $value };
}
pub(crate) use tr;

/// What [`tr`] expands to.
pub(crate) fn message(id: &str, arguments: &[(&str, &dyn Argument)]) -> String {
    let arguments: FluentArgs =
        arguments.iter().map(|(name, it)| (*name, it.to_fluent())).collect();
    let english = || built_in(Language::ENGLISH)?.message(id, &arguments);
    in_force::find(|it| it.message(id, &arguments)).or_else(english).unwrap_or_else(|| id.into())
}

/// An author's text in the player's language, a line at a time, as far as anyone has translated it.
pub(crate) fn translated(text: &str) -> String {
    let find = |line: &str| in_force::find(|it| it.text(line));
    // Such as "Goblin 2".
    let numbered = |line: &str| {
        let (name, number) = line.rsplit_once(' ')?;
        Some(tr!("unit-numbered", number = number.parse::<u32>().ok()?, name = find(name)?))
    };
    let line = |line: &str| find(line).or_else(|| numbered(line)).unwrap_or_else(|| line.into());
    text.split('\n').map(line).collect::<Vec<_>>().join("\n")
}

/// What a language calls itself, or else its code.
pub(crate) fn native_name(language: Language, brought: &[std::sync::Arc<Translation>]) -> String {
    let all = built_in(language).into_iter().chain(brought.iter().map(|it| &**it));
    let mut own = all.filter(|it| it.language == language);
    own.find_map(|it| it.message("language-name", &FluentArgs::new()))
        .unwrap_or_else(|| language.to_string())
}
