//! Imports run one way: down the folders of `src/`, never from one screen to another, and never in
//! a circle of files, here or in any crate.

mod graph;
mod tokens;

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::{Path, PathBuf};

use self::graph::{Imports, Sources, imports, module_path};

/// Each may import those that follow it. `docs/architecture.md` lists them in the same order.
const TOP_TO_BOTTOM: [&str; 19] = [
    "lib",
    "screens",
    "board",
    "animation",
    "sound",
    "backup",
    "seats",
    "saving",
    "game",
    "library",
    "outfit",
    "settings",
    "roster",
    "animals",
    "widgets",
    "navigation",
    "flow",
    "platform",
    "i18n",
];

/// The folders of `src/screens/` that hold several screens.
const GROUPS: [&str; 4] = ["play", "learn", "study", "online"];

#[test]
fn no_folder_imports_one_above_it_and_no_screen_imports_another() {
    let imports = imports(&read(&root().join("src")));
    assert_eq!(forbidden(&imports), [""; 0]);
}

#[test]
fn no_files_import_each_other() {
    let crates = fs::read_dir(root().join("crates")).unwrap().map(|entry| entry.unwrap().path());
    let mut report = String::new();
    for folder in crates.chain([root().into()]).map(|package| package.join("src")) {
        for circle in circles(&imports(&read(&folder))) {
            report += &format!("\nA circle in {}:\n{circle}", folder.display());
        }
    }
    assert!(report.is_empty(), "{report}");
}

#[test]
fn the_check_sees_each_way_of_reaching_upwards_or_across() {
    let app = [
        ("lib.rs", "mod game; mod screens; mod widgets; pub struct Plugin;"),
        ("game.rs", "pub struct Intent;"),
        ("widgets.rs", "pub struct Button;"),
        ("screens/mod.rs", "mod learn; mod menu; mod parts; mod study;"),
        ("screens/menu.rs", "pub struct Menu;"),
        ("screens/parts.rs", "pub struct Part;"),
        ("screens/learn/mod.rs", "mod rules; mod tips;"),
        ("screens/learn/rules.rs", "pub struct Page;"),
        ("screens/learn/tips.rs", ""),
        ("screens/study.rs", ""),
    ];
    for (file, code, faults) in [
        ("widgets.rs", "use crate::game::Intent;", 1),
        ("widgets.rs", "fn f() { crate::Plugin::new() }", 1),
        ("game.rs", "use crate::{screens::menu::Menu, widgets::Button};", 1),
        ("game.rs", "use super::screens; fn f(_: screens::menu::Menu) {}", 1),
        ("screens/menu.rs", "use super::learn::rules::Page;", 1),
        ("screens/learn/tips.rs", "use super::rules::Page;", 1),
        ("screens/study.rs", "use super::learn::rules::Page;", 1),
        ("screens/parts.rs", "use crate::screens::menu::Menu;", 1),
        ("screens/learn/tips.rs", "use crate::{game::Intent, screens::parts::Part};", 0),
        ("screens/learn/mod.rs", "fn f(_: rules::Page) {}", 0),
    ] {
        let mut sources = sources(&app);
        sources.get_mut(Path::new(file)).unwrap().push_str(code);
        assert_eq!(forbidden(&imports(&sources)).len(), faults, "{file}: {code}");
    }
}

#[test]
fn the_check_sees_each_kind_of_circle() {
    let is_circle = |folder: &str, a: &str, b: &str| {
        let sources = sources(&[
            ("lib.rs", "mod folder; pub use folder::a::A as First;"),
            ("folder/mod.rs", &format!("pub mod a; mod b; pub struct Shared; {folder}")),
            ("folder/a.rs", &format!("pub struct A; {a}")),
            ("folder/b.rs", &format!("pub struct B; {b}")),
            ("folder/unix.rs", "use super::Shared; pub fn run() {}"),
        ]);
        !circles(&imports(&sources)).is_empty()
    };
    // Between siblings: by `use`, by a path, and through each kind of re-export.
    assert!(is_circle("", "use super::b::B;", "use super::{a::A, Shared};"));
    assert!(is_circle("", "use super::b; fn f(_: b::B) {}", "fn f(_: crate::folder::a::A) {}"));
    assert!(is_circle("pub use b::B;", "use super::B;", "use crate::First;"));
    assert!(is_circle("pub use self::b::*;", "use super::*; fn f(_: B) {}", "use super::a::A;"));
    // With the folder's own file, and by way of a third.
    assert!(is_circle("fn f(_: a::A) {}", "use super::Shared;", ""));
    assert!(is_circle("pub use a::A; fn f(_: A) {}", "use super::Shared;", ""));
    assert!(is_circle("use a::A;", "use super::b::B;", "use super::Shared;"));
    assert!(is_circle(r#"#[cfg_attr(unix, path = "unix.rs")] mod os; use os::run;"#, "", ""));

    assert!(!is_circle("pub use a::A; pub use b::B;", "use super::{B, Shared};", ""));
    assert!(!is_circle("", "use super::b::B;", "#[cfg(test)] mod tests { use crate::First; }"));
    assert!(!is_circle(
        "",
        "use super::b::B;",
        "// crate::First\nconst C: &str = \"crate::First\";"
    ));
}

fn root() -> &'static Path {
    Path::new(env!("CARGO_MANIFEST_DIR"))
}

fn sources(files: &[(&str, &str)]) -> Sources {
    files.iter().map(|&(file, text)| (file.into(), text.into())).collect()
}

fn read(src: &Path) -> Sources {
    let mut sources = Sources::new();
    let mut paths = vec![src.to_owned()];
    while let Some(path) = paths.pop() {
        if path.is_dir() {
            paths.extend(fs::read_dir(path).unwrap().map(|entry| entry.unwrap().path()));
        } else if path.extension().is_some_and(|extension| extension == "rs") {
            let text = fs::read_to_string(&path).unwrap();
            sources.insert(path.strip_prefix(src).unwrap().into(), text);
        }
    }
    sources
}

/// The app's imports that lead up, or into another screen.
fn forbidden(imports: &Imports) -> Vec<String> {
    let row = |file: &Path| {
        let top = &module_path(file)[0];
        let row = TOP_TO_BOTTOM.iter().position(|known| known == top);
        row.unwrap_or_else(|| panic!("give `{top}` its place"))
    };
    let is_allowed = |from: &Path, to: &Path| match (screen_of(from), screen_of(to)) {
        (Some(own), Some(other)) => other.starts_with(&own) || other == ["parts"],
        _ => row(from) <= row(to),
    };
    let faults = imports.iter().filter(|((from, to), _)| !is_allowed(from, to));
    faults.map(|((from, to), names)| describe(from, to, names)).collect()
}

/// Such as `menu` or `learn`, `tips`. It is shorter for the `mod.rs` that gathers screens.
fn screen_of(file: &Path) -> Option<Vec<String>> {
    let mut path = module_path(file.strip_prefix("screens").ok()?);
    let is_grouped = path.first().is_some_and(|first| GROUPS.contains(&first.as_str()));
    path.truncate(if is_grouped { 2 } else { 1 });
    Some(path)
}

/// Each set of files that all lead to one another, as the imports among them.
fn circles(imports: &Imports) -> Vec<String> {
    let mut imported_by = BTreeMap::<&PathBuf, Vec<&PathBuf>>::new();
    for (from, to) in imports.keys() {
        imported_by.entry(from).or_default().push(to);
    }
    let reached_from = |start| {
        let mut reached = BTreeSet::new();
        let mut waiting = vec![start];
        while let Some(file) = waiting.pop() {
            let next = imported_by.get(file).into_iter().flatten().copied();
            waiting.extend(next.filter(|&to| reached.insert(to)));
        }
        reached
    };
    let reach = BTreeMap::from_iter(imported_by.keys().map(|&file| (file, reached_from(file))));
    // The files of one circle all reach the same files.
    let mut circles = BTreeMap::<_, String>::new();
    for ((from, to), names) in imports {
        if let Some(reached) = reach.get(to).filter(|reached| reached.contains(from)) {
            *circles.entry(reached).or_default() += &format!("  {}\n", describe(from, to, names));
        }
    }
    circles.into_values().collect()
}

fn describe(from: &Path, to: &Path, names: &BTreeSet<String>) -> String {
    format!("{} imports {names:?} from {}", from.display(), to.display())
}
