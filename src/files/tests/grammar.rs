//! All that RON allows for a value is read, and each common slip is named with its place.

use serde::Deserialize;

use crate::files::{Document, LoadError, Source};

#[derive(Debug, Default, PartialEq, Deserialize)]
#[serde(default)]
struct Sample {
    count: i32,
    seed: u64,
    scale: f32,
    name: String,
    at: (i16, i16),
    stance: Option<Stance>,
}

#[derive(Debug, PartialEq, Deserialize)]
enum Stance {
    Hold,
    Wait(u16),
}

fn read(text: &str) -> Result<Sample, LoadError> {
    Document::read(Source::decode("a", text.as_bytes())?, 1, |_| Vec::new())
}

#[test]
fn what_ron_reads_is_read_the_same() {
    for field in [
        "count: 0x1F",
        "count: -0b1_01",
        "count: +0o17",
        "count: 1_000i32",
        "seed: 0xFFFF_FFFF_FFFF_FFFF",
        "scale: 1_000.0",
        "scale: .5",
        "scale: 5.",
        "scale: -2.5e-1f32",
        "scale: 1E+2",
        r##"name: r#"a "b" \n"#"##,
        r#"name: r"//""#,
        r#"name: "\u{1F3F9}\x41\t\'\"""#,
        "name: \"a\\\n      b\"",
        "name: \"two\nlines\"",
        "r#name: \"raw\"",
        "stance: Some(r#Hold)",
        "stance: Some ( Wait ( 3 , ) )",
        "at: (1,000)",
        "count/* a /* nested */ comment */:\u{200E}\u{2028}1// another\n",
    ] {
        let text = format!("# ! [enable(implicit_some)]\nSample({field})");

        assert_eq!(read(&text).unwrap(), ron::from_str(&text).unwrap(), "{field}");
    }
}

#[test]
fn a_suffix_need_not_name_the_type_that_the_game_uses() {
    let counts = ["5u8", "5i64", "5u128", "b'\\x05'"].map(|it| read(&format!("(count: {it})")));

    assert_eq!(counts.map(|sample| sample.unwrap().count), [5; 4]);
    assert_eq!(read("(scale: 0x10)").unwrap().scale, 16.0);
}

#[test]
fn each_slip_is_named_with_its_place_and_cause() {
    for (text, place, cause) in [
        ("(\nscale: 0,9,\n)", "2:8", "a number is written with a point, as in 0.9"),
        ("(scale: 0,850)", "1:9", "as in 0.850"),
        ("(count: 1,000, seed: 1)", "1:9", "write 1000"),
        ("(count: 1,000,000)", "1:9", "write 1000000"),
        ("(stance: Wait(1,000))", "1:15", "write 1000"),
        ("(count: 1\u{A0}000)", "1:9", "without spaces"),
        ("(count: 1'000)", "1:9", "expected a whole number"),
        ("(count: 1, 5)", "1:12", "expected named fields"),
        ("(count: 0x1_0000_0000)", "1:9", "too large"),
        ("```ron\n(count: 1)\n```", "1:1", "Markdown"),
        ("```ron\nSample(count: 1)\n```", "1:1", "Markdown"),
        ("(count: 1)\n```", "2:1", "Markdown"),
        ("Here it is:\n```\n(count: 1)\n```", "1:1", "delete any text"),
        ("(co\u{200B}unt: 1)", "1:4", "U+200B"),
        ("(stance: Ho\u{AD}ld)", "1:12", "U+00AD"),
        ("(stance: \"Ho\u{200B}ld\")", "1:10", "U+200B"),
        ("(\n# a note\ncount: 1)", "2:1", "starts with //"),
        ("(name: \"a,\nstance: \"Hold\")", "1:8", "no closing quote"),
        ("(name: \"a”,\nstance: \"Hold\")", "1:8", "ends with a curly quote"),
        ("(at: [1, 2))", "1:11", "while a \"[\" is still open"),
        ("(\u{1B}[32mcount: 1)", "1:2", "control character here, U+001B"),
        ("{count: 1}", "1:1", "round brackets"),
        ("(count: 1) /* end", "1:12", "comment is never closed"),
    ] {
        let error = read(text).unwrap_err();

        let headline = error.headlines().next().unwrap();
        let is_right =
            headline.starts_with(&format!("a:{place}: error: ")) && headline.contains(cause);
        assert!(is_right, "{text}: {headline}");
    }
}

#[test]
fn the_excerpt_points_at_the_mistake_also_after_wide_letters() {
    let error = read("(\n  name: \"橋\", count: x,\n)").unwrap_err().to_string();

    let expected = [
        "a:2:21: error: expected a whole number, found \"x\"",
        "  |",
        "2 |   name: \"橋\", count: x,",
        "  |                      ^",
    ];
    assert_eq!(error.lines().collect::<Vec<_>>(), expected);
}
