//! Text is read right, or with a message about its encoding.

use encoding_rs::{Encoding, GBK, SHIFT_JIS, WINDOWS_1251, WINDOWS_1252};

use crate::files::Source;

fn file(name: &str) -> String {
    format!("Level(\n    name: \"{name}\",\n)\n")
}

#[track_caller]
fn assert_guessed(encoding: &'static Encoding, name: &str) {
    let source = Source::decode("a.ron", &encoding.encode(&file(name)).0).unwrap();

    assert_eq!(source.text, file(name));
    let warning = source.encoding_warning().unwrap().to_string();
    assert!(warning.starts_with("a.ron:2:") && warning.contains(encoding.name()), "{warning}");
}

#[test]
fn other_scripts_are_read_right_and_the_guess_is_told() {
    assert_guessed(WINDOWS_1251, "Старая мельница");
    assert_guessed(GBK, "河边的战斗");
    assert_guessed(SHIFT_JIS, "古い水車小屋の戦い。敵は川を渡って来る。");
}

#[test]
fn a_text_too_short_to_guess_from_is_warned_of_all_the_same() {
    let source = Source::decode("a.ron", &SHIFT_JIS.encode(&file("川のほとり")).0).unwrap();

    assert!(
        source
            .encoding_warning()
            .unwrap()
            .to_string()
            .starts_with("a.ron:2:12: warning: the file is not")
    );
}

#[test]
fn short_texts_in_windows_1252_are_not_taken_for_another_encoding() {
    let names = [
        "Café",
        "Zoë",
        "Señor",
        "Þór",
        "Ærø",
        "São João",
        "Größe",
        "Åsa",
        "à",
        "£5",
        "20°",
        "½",
        "it’s",
        "“Ford”",
        "a – b",
        "é è",
        "Œuvre",
        "Ääni",
        "ÉÉ",
        "\u{A0}\u{A0}x",
        "¿Qué?",
        "Ñu",
        "3×4",
        "€",
        "ÅÄÖ",
        "åäö",
        "©",
        "« Été »",
        "Über",
        "Ça",
        "Île",
        "…",
    ];
    let read = |name| Source::decode("a", &WINDOWS_1252.encode(&file(name)).0).unwrap().text;

    let misread: Vec<_> = names.into_iter().filter(|name| read(name) != file(name)).collect();

    assert_eq!(misread, [""; 0]);
}

#[test]
fn a_stray_byte_is_named_by_its_line_and_garbles_nothing_else() {
    let bytes = [file("Café").as_bytes(), b"// it\x92s\n"].concat();

    let source = Source::decode("a.ron", &bytes).unwrap();

    assert!(source.text.starts_with(&file("Café")));
    assert!(
        source
            .encoding_warning()
            .unwrap()
            .to_string()
            .starts_with("a.ron:4:6: warning: a byte here")
    );
}

#[test]
fn a_file_that_breaks_its_own_byte_order_mark_is_refused_at_that_line() {
    let error = Source::decode("a.ron", b"\xEF\xBB\xBF(\n\n// \xFF\n)").unwrap_err().to_string();

    assert!(error.starts_with("a.ron:3:4: error: this is not valid text"), "{error}");
}

#[test]
fn only_a_guess_is_warned_of() {
    let utf_16 = |text: String| Vec::from_iter(text.encode_utf16().flat_map(u16::to_le_bytes));
    let marked = format!("\u{FEFF}{}", file("橋"));
    let files = [file("橋").into(), marked.clone().into(), utf_16(marked), utf_16(file("橋"))];

    let sources = files.map(|bytes: Vec<u8>| Source::decode("a", &bytes).unwrap());

    assert!(sources.iter().all(|source| source.text == file("橋")));
    assert_eq!(sources.map(|it| it.encoding_warning().is_some()), [false, false, false, true]);
}
