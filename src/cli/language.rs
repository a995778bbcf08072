//! The language of a command, and of the window that it opens.

use clap::ArgMatches;

use crate::{
    content::Mods,
    files::unknown,
    locale::{self, Language},
};

/// JSON is an interface, and so is the same whatever language is asked for.
pub(super) fn asks_for_json(matches: &ArgMatches) -> bool {
    matches.subcommand().is_some_and(|(_, job)| matches!(job.try_get_one("json"), Ok(Some(true))))
}

/// Fails if neither the game nor a mod has the language.
pub(super) fn speak(language: Language, mods: &Mods) -> Result<(), String> {
    let known = mods.languages();
    if !known.contains(&language) {
        let codes = Vec::from_iter(known.iter().map(Language::to_string));
        return Err(unknown("language", &language.to_string(), codes.iter().map(String::as_str)));
    }
    locale::bring(mods.translations());
    locale::speak(language);
    Ok(())
}
