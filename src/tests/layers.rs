//! Imports point down, and only the top layers know of entities.

use std::{fs, path::Path};

/// The lowest first. A module may use those of its own layer.
const LAYERS: [&[&str]; 6] = [
    &["locale", "rules", "files"],
    &["content", "words"],
    &["level"],
    &["ai", "record"],
    &["session", "play", "analysis", "first_screen"],
    &["app", "cli", "internals"],
];

fn layer(module: &str) -> Option<usize> {
    LAYERS.iter().position(|layer| layer.contains(&module))
}

/// Each file under a path with its code, comments and tests left out.
fn sources(path: &Path) -> Vec<(String, String)> {
    if path.file_stem().is_some_and(|stem| stem == "tests") {
        return Vec::new();
    } else if path.is_dir() {
        return fs::read_dir(path)
            .unwrap()
            .flat_map(|entry| sources(&entry.unwrap().path()))
            .collect();
    }
    let text = fs::read_to_string(path).unwrap();
    let code = text
        .split("#[cfg(test)]\nmod tests {")
        .next()
        .unwrap()
        .lines()
        .filter(|line| !line.trim().starts_with("//"));
    vec![(path.display().to_string(), code.collect())]
}

/// The first segment of each path from the crate's root, those in braces included.
fn modules_used(code: &str) -> Vec<String> {
    let word = |text: &str| {
        text.trim_start().split(|c: char| !c.is_alphanumeric()).next().unwrap().to_owned()
    };
    let mut used = Vec::new();
    for path in code.split("crate::").skip(1) {
        used.push(word(path));
        let mut depth = 0;
        for (offset, mark) in path.char_indices().take_while(|_| path.starts_with('{')) {
            depth += i32::from(mark == '{') - i32::from(mark == '}');
            match (depth, mark) {
                (0, _) => break,
                (1, '{' | ',') => used.push(word(&path[offset + 1..])),
                _ => {}
            }
        }
    }
    used
}

#[test]
fn a_use_is_found_however_it_is_grouped() {
    let used = modules_used("use crate::{files::{ai, b}, play}; crate::app::run()");

    assert_eq!(used, ["", "files", "play", "app"]);
}

#[test]
fn imports_point_down() {
    for entry in fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/src")).unwrap() {
        let path = entry.unwrap().path();
        let module = path.file_stem().unwrap().to_str().unwrap();
        for (file, code) in
            sources(&path).into_iter().filter(|_| !["lib", "main"].contains(&module))
        {
            let own = layer(module).unwrap_or_else(|| panic!("{module} has no layer"));
            for used in modules_used(&code) {
                assert!(layer(&used) <= Some(own), "{file} uses {used}");
            }
            let knows_entities = code.contains("bevy::prelude")
                || code.contains("bevy::ecs")
                || code.contains("use bevy::{");
            assert!(!knows_entities || ["app", "play"].contains(&module), "{file} uses the ECS");
        }
    }
}
