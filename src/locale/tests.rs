//! Every use of `tr!` names a message and gives it exactly the arguments that it takes.

use std::collections::{BTreeMap, BTreeSet};

use super::ENGLISH;
use crate::tests::sources::sources;

type Arguments = BTreeSet<String>;

fn leading_word(text: &str) -> String {
    text.trim_start().chars().take_while(|&c| c.is_alphanumeric() || "_-".contains(c)).collect()
}

fn catalogue() -> BTreeMap<String, Arguments> {
    let (mut messages, mut id) = (BTreeMap::<_, Arguments>::new(), String::new());
    let lines = ENGLISH.files().flat_map(|file| file.contents_utf8().unwrap().lines());
    for line in lines.filter(|line| !line.is_empty() && !line.starts_with('#')) {
        if line.starts_with(char::is_alphabetic) {
            id = leading_word(line);
        }
        messages.entry(id.clone()).or_default().extend(line.split('$').skip(1).map(leading_word));
    }
    messages
}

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
    let (catalogue, mut used) = (catalogue(), BTreeSet::new());
    for source in sources().iter().filter(|source| source.module != ["locale"]) {
        let starts = source.code.match_indices("tr!(").map(|(start, _)| start);
        for start in starts.filter(|&start| !source.code[..start].ends_with(char::is_alphabetic)) {
            let (id, names) = parse_use(&source.code[start + 4..]);
            assert_eq!(catalogue.get(&id), Some(&names), "`{id}` in {}", source.path);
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
