//! Reads the text of a map, and of the files that it refers to.

use std::{io::ErrorKind, path::Path};

use crate::{
    files::{LoadError, SIZE_LIMIT_MIB, Source},
    locale::tr,
};

pub(super) fn with_plain_spaces(mut source: Source) -> Source {
    source.text = source.text.replace('\u{A0}', " ");
    source
}

/// A file that a map names, and not the user, so that it may be anything at all.
pub(super) fn referenced(path: &Path, losses: &mut Vec<String>) -> Result<Source, LoadError> {
    let reason = match path.metadata() {
        Err(error) if error.kind() == ErrorKind::NotFound => tr!("import-no-such-file"),
        Err(error) => tr!("import-unreadable", cause = error.to_string()),
        // Merely opening a pipe can wait for ever.
        Ok(file) if !file.is_file() => tr!("import-not-a-file"),
        // The endless files that a system makes up as they are read claim to be empty.
        Ok(file) if file.len() == 0 => tr!("import-empty-file"),
        Ok(file) if file.len() > SIZE_LIMIT_MIB << 20 => {
            tr!("import-file-too-large", limit = SIZE_LIMIT_MIB)
        }
        Ok(_) => {
            let source = Source::read(path)?;
            let guess = source.encoding_warning();
            losses.extend(
                guess.map(|it| tr!("import-in-file", file = it.file, message = it.message)),
            );
            return Ok(with_plain_spaces(source));
        }
    };
    Err(LoadError::about(&path.display().to_string(), reason))
}
