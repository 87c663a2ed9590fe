//! The modules of `src/` import only downwards, so they form no circle.

use std::fs;
use std::path::{Path, PathBuf};

/// Each may import those that follow it. `docs/architecture.md` draws the same order.
const TOP_TO_BOTTOM: [&str; 16] = [
    "screens",
    "board",
    "animation",
    "sound",
    "backup",
    "seats",
    "saving",
    "game",
    "library",
    "settings",
    "animals",
    "widgets",
    "navigation",
    "flow",
    "platform",
    "i18n",
];

fn files(folder: &Path) -> Vec<PathBuf> {
    let paths = fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
    paths.flat_map(|path| if path.is_dir() { files(&path) } else { vec![path] }).collect()
}

/// Every path that the code of `module` names from `crate` or `super`, made absolute. A group in
/// braces straight after either counts as the name `{`, which is never allowed across modules.
fn imports(module: &[&str], source: &str) -> Vec<Vec<String>> {
    let code = source.split("#[cfg(test)]\nmod tests {").next().unwrap().replace("::{", "::{ ");
    let lines = code.lines().filter(|line| !line.trim_start().starts_with("//"));
    let is_in_path = |c: char| c.is_alphanumeric() || "_:{".contains(c);
    let paths = lines.flat_map(|line| line.split(|c| !is_in_path(c)));
    let absolute = |path: &str| {
        let parts = Vec::from_iter(path.trim_start_matches('{').split("::"));
        let ups = parts.iter().take_while(|&&part| part == "super").count();
        let (base, rest) = match parts[0] {
            "crate" if parts.len() > 1 => (&[][..], &parts[1..]),
            "super" if parts.len() > 1 => {
                (&module[..module.len().saturating_sub(ups)], &parts[ups..])
            }
            _ => return None,
        };
        Some(base.iter().chain(rest).map(|&part| part.to_owned()).collect())
    };
    paths.filter_map(absolute).collect()
}

fn faults(module: &[&str], source: &str) -> Vec<String> {
    let row = |name: &str| TOP_TO_BOTTOM.iter().position(|&known| known == name);
    let own = row(module[0]).unwrap_or_else(|| panic!("give `{}` its place", module[0]));
    let is_allowed = |path: &Vec<String>| match (module, &path[..]) {
        (["screens", screen, ..], [top, other, ..]) if top == "screens" => {
            other == screen || other == "parts"
        }
        ([.., "tests"], _) => true,
        (_, [top, ..]) => row(top).is_some_and(|row| row >= own),
        (_, []) => false,
    };
    let forbidden = imports(module, source).into_iter().filter(|path| !is_allowed(path));
    forbidden.map(|path| format!("{} imports {}", module.join("::"), path.join("::"))).collect()
}

#[test]
fn no_module_imports_one_above_it_and_no_screen_imports_another() {
    let source = Path::new(env!("CARGO_MANIFEST_DIR")).join("src");
    let mut found = Vec::new();
    for file in files(&source) {
        let name = file.strip_prefix(&source).unwrap().with_extension("");
        let parts = name.iter().map(|part| part.to_str().unwrap());
        let module = Vec::from_iter(parts.filter(|&part| part != "mod"));
        if !matches!(module[..], ["lib" | "main"]) {
            found.extend(faults(&module, &fs::read_to_string(&file).unwrap()));
        }
    }
    assert_eq!(found, [""; 0]);
}

#[test]
fn the_check_sees_each_way_of_reaching_upwards() {
    for (module, source) in [
        (&["widgets", "page"][..], "use crate::game::Intent;"),
        (&["platform"], "fn f() { crate::MancalaPlugin::new() }"),
        (&["game"], "use crate::{flow, screens};"),
        (&["game", "intent"], "use super::super::board::Offer;"),
        (&["screens", "menu"], "use super::review::Subject;"),
        (&["screens", "parts", "links"], "use crate::screens::play::Scene;"),
    ] {
        assert_eq!(faults(module, source).len(), 1, "{source}");
    }
}
