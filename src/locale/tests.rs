//! Every use of `tr!` names a message and gives it exactly the arguments that it takes.

use std::collections::BTreeSet;

use super::{
    Flaw, Language, Translation, bring,
    built_in::{ENGLISH, source},
    isolate, languages,
    outline::{Outline, leading_word},
    speak, tr, translated,
};
use crate::tests::sources::sources;

type Arguments = BTreeSet<String>;

/// The id and the argument names of a use, from the text after its `tr!(`.
fn parse_use(text: &str) -> (String, Arguments) {
    let (id, rest) = text.trim_start().trim_start_matches('"').split_once('"').unwrap();
    let (mut names, mut depth, mut is_quoted) = (Arguments::new(), 1, false);
    for (offset, mark) in rest.char_indices() {
        match mark {
            '"' => is_quoted = !is_quoted,
            _ if is_quoted => {}
            '(' | '[' | '{' => depth += 1,
            ')' if depth == 1 => break,
            ')' | ']' | '}' => depth -= 1,
            ',' if depth == 1 => _ = names.insert(leading_word(&rest[offset + 1..])),
            _ => {}
        }
    }
    names.remove("");
    (id.into(), names)
}

#[test]
fn the_code_and_the_catalogue_agree() {
    // The catalogue asks for these two itself.
    let (catalogue, mut used) =
        (&ENGLISH.0, BTreeSet::from(["language-name", "unit-numbered"].map(String::from)));
    for source in sources().iter().filter(|source| source.module != ["locale"]) {
        let starts = source.code.match_indices("tr!(").map(|(start, _)| start);
        for start in starts.filter(|&start| !source.code[..start].ends_with(char::is_alphabetic)) {
            let (id, names) = parse_use(&source.code[start + 4..]);
            assert_eq!(
                catalogue.get(&id).map(|it| &it.arguments),
                Some(&names),
                "`{id}` in {}",
                source.path
            );
            used.insert(id);
        }
    }

    let unused: Vec<_> = catalogue.keys().filter(|&id| !used.contains(id)).collect();
    assert!(unused.is_empty(), "never used: {unused:?}");
}

#[test]
fn a_use_is_parsed_through_nested_calls_and_strings() {
    let (id, names) =
        parse_use(r#""a-b", one, two = f(x, ", )"), three = [1, 2],) + tr!("c", four)"#);

    assert_eq!((id.as_str(), names), ("a-b", ["one", "two", "three"].map(String::from).into()));
}

#[test]
fn a_large_number_is_not_rounded() {
    use super::Argument;

    assert_eq!(u64::MAX.to_fluent(), "18446744073709551615".into());
}

#[test]
fn every_language_has_every_message_with_every_argument() {
    for language in languages() {
        let (source, mut translation) = (source(language), Translation::new(language));
        assert_eq!(translation.add_messages(&source), [], "{language}");
        assert_eq!(Vec::from_iter(translation.missing_messages()), [""; 0], "{language}");
        for (id, message) in Outline::of(&source).0 {
            // Only English chooses an article by a word's first letter.
            let mut dropped = ENGLISH.0[&id].arguments.difference(&message.arguments);
            assert!(dropped.all(|it| it == "initial"), "{language}: {id}");
        }
    }
}

#[test]
fn russian_counts_in_three_forms() {
    isolate();
    speak("ru".parse().unwrap());
    let noun = |rounds: u8| tr!("objective-survive", rounds).rsplit(' ').next().map(String::from);
    assert_eq!([21, 3, 11].map(|it| noun(it).unwrap()), ["раунд", "раунда", "раундов"]);
}

#[test]
fn a_broken_or_missing_message_falls_back_to_english() {
    isolate();
    let mut french = Translation::new("fr_CA.UTF-8".parse().unwrap());
    let flaws = french.add_messages(
        "button-close = Fermer\nbutton-back = { $oops }\nbutton-save = {\nbutton-keys = {\"\\u0001\"}\nnope = Non\n",
    );
    speak(french.language);
    bring(vec![french.into()]);

    let shown = [
        tr!("button-close"),
        tr!("button-back"),
        tr!("button-save"),
        tr!("button-keys"),
        tr!("button-delete"),
    ];
    assert_eq!(shown, ["Fermer", "Back", "Save", "Keys", "Delete"]);
    let flaws: Vec<_> = flaws.into_iter().map(|it| it.1).collect();
    assert!(matches!(&flaws[0], Flaw::Syntax { id, .. } if id == "button-save"), "{flaws:?}");
    assert_eq!(
        flaws[1..],
        [Flaw::UnknownArgument("oops".into()), Flaw::Controls, Flaw::UnknownMessage("nope".into())]
    );
}

#[test]
fn an_authors_text_is_translated_by_the_line_whatever_its_case_or_number() {
    isolate();
    let mut own = Translation::new(Language::ENGLISH);
    own.add_text("eisgeist", "ice imp".into());
    bring(vec![own.into()]);
    assert_eq!(translated("Eisgeist 2\neisgeist\nWolf 2"), "Ice imp 2\nice imp\nWolf 2");
}

#[test]
fn spacing_tells_no_two_originals_apart() {
    let mut german = Translation::new("de".parse().unwrap());
    german.add_text("Hold\u{a0}the  bridge ", "Haltet die Brücke".into());

    assert_eq!(german.text("Hold the bridge").as_deref(), Some("Haltet die Brücke"));
}
