//! Reads the lines that are typed at the terminal.

use std::io::{self, BufRead, Read};

use crate::locale::tr;

/// The most bytes in a line, its ending aside. It leaves room for any path.
const LINE_LIMIT: usize = 8192;

/// A line that is too long is refused before it is read to its end, since it may never end.
pub(super) fn read_line(
    input: &mut impl BufRead,
    refuse: impl FnOnce(String) -> io::Result<()>,
) -> io::Result<Line> {
    let mut line = Vec::new();
    if input.take((LINE_LIMIT + "\r\n".len()) as u64).read_until(b'\n', &mut line)? == 0 {
        return Ok(Line::End);
    }
    let is_whole = line.pop_if(|last| *last == b'\n').is_some();
    line.pop_if(|last| *last == b'\r');
    if line.len() <= LINE_LIMIT {
        return Ok(Line::Text(
            String::from_utf8_lossy(&line).trim_start_matches('\u{FEFF}').into(),
        ));
    }
    refuse(tr!("terminal-long-line", limit = LINE_LIMIT))?;
    if !is_whole {
        input.skip_until(b'\n')?;
    }
    Ok(Line::Refused)
}

pub(super) enum Line {
    Text(String),
    Refused,
    End,
}
