//! The crate's own source text, for the tests that check its structure.

use std::{fs, path::Path};

pub(crate) struct SourceFile {
    pub(crate) path: String,
    /// Its path from the crate's root, such as `["rules", "board"]`.
    pub(crate) module: Vec<String>,
    /// Without comments and tests.
    pub(crate) code: String,
}

/// Every file of the library that is not a test.
pub(crate) fn sources() -> Vec<SourceFile> {
    under(&Path::new(env!("CARGO_MANIFEST_DIR")).join("src"), &[])
}

fn under(folder: &Path, module: &[String]) -> Vec<SourceFile> {
    let read = |path: &Path| {
        let stem = path.file_stem().unwrap().to_str().unwrap();
        let module = match stem {
            "tests" | "bin" => return Vec::new(),
            "mod" | "lib" | "main" => module.to_vec(),
            _ => [module, &[stem.into()]].concat(),
        };
        if path.is_dir() {
            return under(path, &module);
        } else if path.extension().is_none_or(|extension| extension != "rs") {
            return Vec::new();
        }
        let text = fs::read_to_string(path).unwrap();
        let lines = text.lines().take_while(|&line| line != "mod tests {");
        let code = lines.filter(|line| !line.trim().starts_with("//")).collect();
        vec![SourceFile { path: path.display().to_string(), module, code }]
    };
    fs::read_dir(folder).unwrap().flat_map(|entry| read(&entry.unwrap().path())).collect()
}
