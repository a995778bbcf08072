//! Keeps whatever is printed from steering the terminal, whichever file or name it came from.

use std::io::{self, Write};

use crate::files::steers_terminal;

/// Writes a control character as `\u001b`, which inside a JSON string still means the same.
/// Line feeds and tabs pass.
pub(super) struct Escaping<W>(pub(super) W);

impl<W: Write> Write for Escaping<W> {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        let mut escaped = String::with_capacity(bytes.len());
        for letter in String::from_utf8_lossy(bytes).chars() {
            match letter {
                '\n' | '\t' => escaped.push(letter),
                _ if steers_terminal(letter) => escaped += &format!("\\u{:04x}", u32::from(letter)),
                _ => escaped.push(letter),
            }
        }
        self.0.write_all(escaped.as_bytes()).map(|()| bytes.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        self.0.flush()
    }
}
