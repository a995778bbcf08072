//! Turns bytes into text, and says so whenever that took a guess.

use std::borrow::Cow;

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::{Encoding, UTF_8, UTF_16BE, UTF_16LE};

use super::{Severity, problem::Mistake};
use crate::locale::tr;

/// Bytes that a guess is made from. More would only take longer.
const SAMPLE: usize = 1 << 18;

/// Enough to make out the words in ASCII, whatever the encoding.
pub(super) fn decode_roughly(bytes: &[u8]) -> Cow<'_, str> {
    unmarked_utf_16(bytes).unwrap_or(UTF_8).decode(bytes).0
}

/// The text with plain line ends, and an error if it is damaged or a warning if it was guessed.
pub(super) fn decode(bytes: &[u8]) -> (String, Option<Mistake>) {
    let is_marked = Encoding::for_bom(bytes).is_some();
    let guess = match is_marked {
        true => None,
        false => unmarked_utf_16(bytes).or_else(|| legacy_encoding(bytes)),
    };
    let (text, used, is_damaged) = guess.unwrap_or(UTF_8).decode(bytes);
    let text = text.trim_start_matches('\u{FEFF}').replace("\r\n", "\n");
    let text = if text.contains('\r') { text.replace('\r', "\n") } else { text };

    let (encoding, damage) = (used.name(), || text.find(char::REPLACEMENT_CHARACTER));
    let (severity, offset, message) = match (guess, is_damaged) {
        (None, false) => return (text, None),
        (None, true) if !is_marked => (Severity::Warning, damage(), tr!("encoding-stray-byte")),
        (_, true) => (Severity::Error, damage(), tr!("encoding-damaged", encoding)),
        (Some(_), false) => {
            let first = text.find(|c: char| !c.is_ascii());
            (Severity::Warning, first, tr!("encoding-guessed", encoding))
        }
    };
    (text, Some(Mistake { offset: offset.unwrap_or(0), severity, message }))
}

/// Every file opens with ASCII, which gives away UTF-16 that has no byte order mark.
fn unmarked_utf_16(bytes: &[u8]) -> Option<&'static Encoding> {
    match bytes {
        [1..=255, 0, ..] => Some(UTF_16LE),
        [0, 1..=255, ..] => Some(UTF_16BE),
        _ => None,
    }
}

/// `None` for UTF-8, also if a few stray bytes have got in among its letters.
fn legacy_encoding(bytes: &[u8]) -> Option<&'static Encoding> {
    str::from_utf8(bytes).err()?;
    // Single letters of other encodings are often valid by chance, but whole words seldom.
    let words = bytes.split(u8::is_ascii).filter(|word| !word.is_empty());
    if words.map(|word| if str::from_utf8(word).is_ok() { 1 } else { -1 }).sum::<i64>() >= 0 {
        return None;
    }
    let lines = bytes.split_inclusive(|&byte| byte == b'\n').filter(|line| !line.is_ascii());
    let sample: Vec<u8> = lines.flatten().copied().take(SAMPLE).collect();
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(&sample, false);
    // A Western domain keeps a short text in Windows-1252 from passing for another Latin code page.
    Some(detector.guess(Some(b"fr"), Utf8Detection::Deny))
}
