//! Tells what a file is by its content, whatever its name.

use super::{
    encoding::decode_roughly,
    parser::{Shape, outline},
};

/// The bytes at the start of a file that tell its kind.
pub(super) const HEAD: usize = 1 << 18;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum FileKind {
    Save,
    Level,
    /// A page that `sim` wrote.
    Report,
    /// A zip file that opens with a level, as `export` writes it.
    Export,
}

impl FileKind {
    /// `None` for anything else.
    pub(super) fn of(bytes: &[u8]) -> Option<Self> {
        let head = &bytes[..bytes.len().min(HEAD)];
        match first_zip_entry(head) {
            Some(name) => name.ends_with(b".ron").then_some(Self::Export),
            None => Self::of_text(&decode_roughly(head)),
        }
    }

    pub(super) fn of_text(text: &str) -> Option<Self> {
        let head = &text[..text.floor_char_boundary(HEAD)];
        if head.starts_with('<') {
            return head.contains(REPORT_MARK).then_some(Self::Report);
        }
        let (root, fields) = outline(head)?;
        let Shape::Group(name) = root.shape else { return None };
        let mut kind = None;
        for word in std::iter::once(name).chain(fields.map(|field| field.key)) {
            match word.to_ascii_lowercase().as_str() {
                "save" | "saved" | "orders" => return Some(Self::Save),
                "level" | "terrain" => kind = Some(Self::Level),
                _ => {}
            }
        }
        kind
    }
}

const REPORT_MARK: &str = r#"<meta name="generator" content="Sightline">"#;

/// The name in a zip file's first header.
pub(super) fn first_zip_entry(bytes: &[u8]) -> Option<&[u8]> {
    let (header, rest) = bytes.strip_prefix(b"PK\x03\x04")?.split_first_chunk::<26>()?;
    rest.get(..u16::from_le_bytes([header[22], header[23]]).into())
}
