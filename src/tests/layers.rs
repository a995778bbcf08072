//! Imports point down, screens stand apart, and only the top layers know of entities.

use super::sources::{SourceFile, sources};

/// The lowest first. A module uses only those of lower layers, and never one beside it.
const LAYERS: &[&[&str]] = &[
    &["locale", "panics"],
    &["rules", "files"],
    &["words"],
    &["content"],
    &["level"],
    &["ai", "record"],
    &["session"],
    &["campaign"],
    &["first_screen"],
    &["play", "analysis"],
    &["frame", "art", "navigation"],
    &["input"],
    &["preferences"],
    &["audio"],
    &["ui"],
    &["scene"],
    &["screens"],
    &["app"],
    &["cli", "internals"],
];

/// The first layer that may use the ECS, and the modules from there up that must not.
const FIRST_WITH_ENTITIES: &str = "play";
const WITHOUT_ENTITIES: [&str; 3] = ["analysis", "cli", "internals"];

fn layer(module: &str) -> Result<usize, String> {
    let found = LAYERS.iter().position(|layer| layer.contains(&module));
    found.ok_or_else(|| format!("`{module}` has no layer"))
}

/// The paths that a text starts with: `a::{b, c::d}` gives `a::b` and `a::c::d`.
fn paths(text: &str) -> Vec<Vec<&str>> {
    let (mut found, mut groups, mut path) = (Vec::new(), Vec::<Vec<&str>>::new(), Vec::new());
    for piece in text.split_inclusive(|mark: char| !mark.is_alphanumeric() && mark != '_') {
        let word = piece.trim_end_matches(|mark: char| !mark.is_alphanumeric() && mark != '_');
        path.extend(Some(word).filter(|word| !word.is_empty()));
        match &piece[word.len()..] {
            "{" if word.is_empty() => groups.push(path.clone()),
            ":" => {}
            " " | "*" if !groups.is_empty() => {}
            end => {
                found.extend((groups.last() != Some(&path)).then(|| path.clone()));
                groups.pop_if(|_| end == "}");
                let Some(group) = groups.last() else { break };
                path.clone_from(group);
            }
        }
    }
    found
}

/// What a file names by `crate::` or `super::`, as paths from the crate's root.
fn used_by(source: &SourceFile) -> Vec<Vec<&str>> {
    let absolute = source.code.split("crate::").skip(1).flat_map(paths);
    let starts = source.code.match_indices("super::").map(|(start, _)| start);
    let relative = starts.filter(|&start| !source.code[..start].ends_with(':'));
    let resolved = relative.flat_map(|start| paths(&source.code[start..])).map(|path| {
        let ups = path.iter().take_while(|&&part| part == "super").count();
        let base = source.module[..source.module.len() - ups].iter().map(String::as_str);
        base.chain(path[ups..].iter().copied()).collect()
    });
    absolute.chain(resolved).collect()
}

fn check(source: &SourceFile) -> Result<(), String> {
    let Some(own) = source.module.first() else { return Ok(()) };
    let own_layer = layer(own)?;
    for path in used_by(source) {
        // The crate's root exports public types of `rules`, `files` and `level`, for the benchmarks.
        let is_export = own == "internals" && path[0].starts_with(char::is_uppercase);
        if !is_export && path[0] != own && layer(path[0])? >= own_layer {
            return Err(format!("`{}` is not below it", path[0]));
        }
        let screen = source.module.get(1).map(String::as_str);
        if path[0] == "screens" && own == "screens" && path.get(1).copied() != screen {
            return Err("it uses another screen".into());
        }
        if path[0] == "navigation" && own_layer < layer("screens")? && own != "navigation" {
            return Err("it knows of screens".into());
        }
    }
    let marks = ["bevy::prelude", "bevy::ecs", "use bevy::{"];
    let may_use_entities =
        own_layer >= layer(FIRST_WITH_ENTITIES)? && !WITHOUT_ENTITIES.contains(&own.as_str());
    match marks.iter().any(|mark| source.code.contains(mark)) && !may_use_entities {
        true => Err("it uses the ECS".into()),
        false => Ok(()),
    }
}

#[test]
fn imports_point_down() {
    for source in sources() {
        assert_eq!(check(&source), Ok(()), "{}", source.path);
    }
}

#[test]
fn each_breach_is_found_however_it_is_written() {
    for (module, code, breach) in [
        ("record::save", "use crate::{files::{a, b}, ai};", "`ai` is not below it"),
        ("rules::board", "fn f() { crate::app::run() }", "`app` is not below it"),
        ("ui", "use super::scene::*;", "`scene` is not below it"),
        ("screens::title", "use crate::screens::{title, battle::open};", "it uses another screen"),
        ("screens::title::levels", "use super::super::editor;", "it uses another screen"),
        ("scene::camera", "use crate::{navigation::Screen};", "it knows of screens"),
        ("session", "use bevy::prelude::*;", "it uses the ECS"),
        ("cli", "use crate::{camp::Squad};", "`camp` has no layer"),
        ("camp", "", "`camp` has no layer"),
    ] {
        let module = module.split("::").map(String::from).collect();
        let source = SourceFile { path: String::new(), module, code: code.into() };

        assert_eq!(check(&source), Err(breach.into()), "{code}");
    }
}
