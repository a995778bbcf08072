//! Tells what a file is by its content, whatever its name.

use std::{
    fs::File,
    io::{self, Read},
    path::Path,
};

use super::{
    encoding::decode_roughly,
    parser::{Shape, outline},
};

/// The bytes at the start of a file that tell its kind.
pub(super) const HEAD: usize = 1 << 18;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum FileKind {
    Save,
    /// A campaign or an expedition that is being played.
    Run,
    Level,
    Campaign,
    /// A page that `sim` wrote.
    Report,
    /// A zip file that opens with a level, as `export` writes it.
    Export,
    /// Any PNG file.
    Picture,
}

impl FileKind {
    /// `None` for anything else.
    pub(super) fn of(bytes: &[u8]) -> Option<Self> {
        let head = &bytes[..bytes.len().min(HEAD)];
        match first_zip_entry(head) {
            Some(entry) => entry.is_exported_level().then_some(Self::Export),
            None if head.starts_with(b"\x89PNG") => Some(Self::Picture),
            None => Self::of_text(&decode_roughly(head)),
        }
    }

    /// Of an ordinary file that can be read. A pipe would be used up by looking.
    pub(crate) fn at(path: &Path) -> Option<Self> {
        Self::of(&head_of(path).ok()??)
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
                "run" | "last_played" => return Some(Self::Run),
                "save" | "saved" | "orders" => return Some(Self::Save),
                "level" | "terrain" => kind = Some(Self::Level),
                "campaign" | "battles" => kind = Some(Self::Campaign),
                _ => {}
            }
        }
        kind
    }
}

const REPORT_MARK: &str = r#"<meta name="generator" content="Sightline">"#;

pub(super) struct ZipEntry<'a> {
    name: &'a [u8],
    /// Its time and date, as MS-DOS packs them.
    modified: &'a [u8],
}

impl ZipEntry<'_> {
    /// `export` writes `NAME/NAME.ron` first, with no date. A zip that someone made of their own
    /// files has the dates of those.
    fn is_exported_level(&self) -> bool {
        const NEW_YEAR_1980: [u8; 4] = [0, 0, 0x21, 0];
        let name = str::from_utf8(self.name).ok().and_then(|name| name.strip_suffix(".ron"));
        let parts = name.and_then(|name| name.split_once('/'));
        self.modified == NEW_YEAR_1980 && parts.is_some_and(|(folder, stem)| folder == stem)
    }
}

pub(super) fn first_zip_entry(bytes: &[u8]) -> Option<ZipEntry<'_>> {
    let (header, rest) = bytes.strip_prefix(b"PK\x03\x04")?.split_first_chunk::<26>()?;
    let name = rest.get(..u16::from_le_bytes([header[22], header[23]]).into())?;
    Some(ZipEntry { name, modified: &header[6..10] })
}

/// `None` if there is no file, or an empty one.
pub(super) fn head_of(path: &Path) -> io::Result<Option<Vec<u8>>> {
    let mut head = Vec::new();
    if path.is_file() {
        File::open(path)?.take(HEAD as u64).read_to_end(&mut head)?;
    }
    Ok(Some(head).filter(|head| !head.is_empty()))
}

#[cfg(test)]
mod tests {
    use std::io::Cursor;

    use zip::{DateTime, ZipWriter, write::SimpleFileOptions};

    use super::*;

    #[test]
    fn a_zip_of_someones_own_files_is_no_export() {
        let kind = |name: &str, year| {
            let date = DateTime::from_date_and_time(year, 1, 1, 0, 0, 0).unwrap();
            let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
            zip.start_file(name, SimpleFileOptions::default().last_modified_time(date)).unwrap();
            FileKind::of(zip.finish().unwrap().get_ref())
        };

        assert_eq!(kind("ford/ford.ron", 1980), Some(FileKind::Export));
        assert_eq!(kind("ford/ford.ron", 2026), None);
        assert_eq!([kind("kinds.ron", 1980), kind("frost/kinds.ron", 1980)], [None; 2]);
    }
}
