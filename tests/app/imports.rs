//! Imports run one way: down the folders of `src/`, never from one screen to another, and never in
//! a circle of files, here or in any crate.
//!
//! A file imports the file that defines a name which it uses, however many re-exports lie between
//! them. A bare `mod` or `pub use` imports nothing, and test code does not count.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::{Path, PathBuf};

/// Each may import those that follow it. `docs/architecture.md` lists them in the same order.
const TOP_TO_BOTTOM: [&str; 17] = [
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
    "settings",
    "animals",
    "widgets",
    "navigation",
    "flow",
    "platform",
    "i18n",
];

/// The folders of `src/screens/` that hold several screens.
const GROUPS: [&str; 4] = ["play", "learn", "study", "online"];

/// The text of each file, by its path within a `src` folder.
type Sources = BTreeMap<PathBuf, String>;
/// For each file and a file that it imports, the names that it takes from there.
type Imports = BTreeMap<(PathBuf, PathBuf), BTreeSet<String>>;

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

fn module_path(file: &Path) -> Vec<String> {
    let path = file.with_extension("");
    path.iter().map(|part| part.to_str().unwrap().into()).filter(|part| part != "mod").collect()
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

fn imports(sources: &Sources) -> Imports {
    let mut tree = Tree { sources, modules: Vec::new() };
    let is_root = |file: &&PathBuf| {
        matches!(file.file_name().and_then(|name| name.to_str()), Some("lib.rs" | "main.rs"))
            || file.parent() == Some(Path::new("bin"))
    };
    for file in sources.keys().filter(is_root) {
        tree.add(file, file.parent().unwrap(), None, &tokens(&sources[file]));
    }
    let mut imports = Imports::new();
    for (index, module) in tree.modules.iter().enumerate() {
        for path in &module.used {
            for found in tree.resolve(index, path, Kind::Item, &[]) {
                let Module { file, defined, .. } = &tree.modules[found];
                if *file != module.file {
                    let name = path.iter().rfind(|&name| defined.contains(name));
                    let names = imports.entry((module.file.clone(), file.clone())).or_default();
                    names.insert(name.unwrap_or(&path[0]).to_string());
                }
            }
        }
    }
    imports
}

/// The modules of one `src` folder. Each goes by its index.
struct Tree<'a> {
    sources: &'a Sources,
    modules: Vec<Module<'a>>,
}

#[derive(Default)]
struct Module<'a> {
    file: PathBuf,
    parent: Option<usize>,
    /// A name comes once for each platform's file.
    children: Vec<(&'a str, usize)>,
    defined: BTreeSet<&'a str>,
    /// Each name that a `use` brings in, or `*`, with its path.
    brought_in: Vec<(&'a str, Vec<&'a str>)>,
    /// The paths in its code, and those of each `use` that is not a re-export.
    used: BTreeSet<Vec<&'a str>>,
}

/// A module and a function may share a name.
#[derive(Clone, Copy, PartialEq)]
enum Kind {
    Module,
    Item,
}

impl<'a> Tree<'a> {
    /// Adds a module and all those under it, whose files are in `folder`.
    fn add(
        &mut self,
        file: &Path,
        folder: &Path,
        parent: Option<usize>,
        code: &[&'a str],
    ) -> usize {
        const DEFINES: [&str; 7] = ["fn", "struct", "enum", "trait", "type", "const", "static"];
        let index = self.modules.len();
        self.modules.push(Module::default());
        let mut module = Module { file: file.into(), parent, ..Module::default() };
        let mut elsewhere = Vec::new();
        let (mut at, mut depth) = (0, 0);
        while at < code.len() {
            let before = if at > 0 { code[at - 1] } else { "" };
            let rest = &code[at..];
            let mut length = 1;
            match *rest {
                ["#", "[", "cfg", "(", "test", ")", "]", ..]
                | ["#", "[", "cfg", "(", "all", "(", "test", ..] => length = item_length(rest),
                ["path", "=", text, ..] if depth == 0 => {
                    elsewhere.push(file.with_file_name(text.trim_matches('"')));
                }
                ["mod", name, ";", ..] => {
                    let usual = [format!("{name}.rs"), format!("{name}/mod.rs")];
                    for file in elsewhere.drain(..).chain(usual.map(|file| folder.join(file))) {
                        if let Some(text) = self.sources.get(&file) {
                            let folder = PathBuf::from_iter(module_path(&file));
                            let child = self.add(&file, &folder, Some(index), &tokens(text));
                            module.children.push((name, child));
                        }
                    }
                    length = 3;
                }
                ["mod", name, "{", ..] => {
                    length = item_length(rest);
                    let inside = &rest[3..length - 1];
                    let child = self.add(file, &folder.join(name), Some(index), inside);
                    module.children.push((name, child));
                }
                ["use", next, ..] if next != "<" => {
                    length = rest.iter().position(|&token| token == ";").unwrap();
                    let names = use_tree(&rest[1..length]);
                    if !matches!(before, "pub" | ")") {
                        module.used.extend(names.iter().map(|(_, path)| path.clone()));
                    }
                    module.brought_in.extend(names);
                }
                ["macro_rules", "!", name, ..] => {
                    module.defined.insert(name);
                }
                [keyword, name, ..] if depth == 0 && DEFINES.contains(&keyword) => {
                    module.defined.insert(name);
                }
                ["{", ..] => depth += 1,
                ["}", ..] => depth -= 1,
                // A method or a field may have the name of an item.
                [_, ":", ..] => {}
                [first, ..] if first.starts_with(is_in_name) && !matches!(before, "." | "fn") => {
                    while matches!(rest[length..], ["::", name, ..] if name.starts_with(is_in_name))
                    {
                        length += 2;
                    }
                    module.used.insert(rest[..length].iter().step_by(2).copied().collect());
                }
                _ => {}
            }
            at += length;
        }
        self.modules[index] = module;
        index
    }

    /// The modules that `path` names from within module `from`, or those that define the item that
    /// it names. `asked` keeps glob imports from leading round for ever.
    fn resolve(
        &self,
        from: usize,
        path: &[&str],
        kind: Kind,
        asked: &[(usize, &str)],
    ) -> Vec<usize> {
        let Some((&name, rest)) = path.split_first() else {
            return if kind == Kind::Module { vec![from] } else { Vec::new() };
        };
        let modules = self.look_up(from, name, Kind::Module, asked).into_iter();
        let mut found = Vec::from_iter(modules.flat_map(|it| self.resolve(it, rest, kind, asked)));
        if kind == Kind::Item && found.is_empty() {
            // The rest is a variant or an associated item.
            found = self.look_up(from, name, Kind::Item, asked);
        }
        found
    }

    fn look_up(&self, from: usize, name: &str, kind: Kind, asked: &[(usize, &str)]) -> Vec<usize> {
        let module = &self.modules[from];
        let outwards = std::iter::successors(Some(from), |&it| self.modules[it].parent);
        let own: Vec<usize> = match (kind, name) {
            (Kind::Module, "crate") => outwards.last().into_iter().collect(),
            (Kind::Module, "super") => module.parent.into_iter().collect(),
            (Kind::Module, "self") => vec![from],
            (Kind::Module, _) => {
                module.children.iter().filter(|it| it.0 == name).map(|it| it.1).collect()
            }
            (Kind::Item, _) => module.defined.get(name).map(|_| from).into_iter().collect(),
        };
        if !own.is_empty() || asked.contains(&(from, name)) {
            return own;
        }
        let asked = &[asked, &[(from, name)]].concat();
        let paths = |wanted| module.brought_in.iter().filter(move |it| it.0 == wanted);
        if paths(name).next().is_some() {
            return paths(name)
                .flat_map(|(_, path)| self.resolve(from, path, kind, asked))
                .collect();
        }
        let asked_of_globs = &[asked, &[(from, "*")][..]].concat();
        let globs = paths("*").filter(|_| !asked.contains(&(from, "*")));
        let globbed =
            globs.flat_map(|(_, it)| self.resolve(from, it, Kind::Module, asked_of_globs));
        globbed.flat_map(|other| self.look_up(other, name, kind, asked)).collect()
    }
}

/// Each name that a `use` brings in, or `*`, with its path.
fn use_tree<'a>(code: &[&'a str]) -> Vec<(&'a str, Vec<&'a str>)> {
    let mut names = Vec::new();
    let mut path = Vec::new();
    // The length of the path before each brace that is open.
    let mut stems = Vec::new();
    let mut name = None;
    let mut tokens = code.iter().copied().chain([","]);
    while let Some(token) = tokens.next() {
        match token {
            "::" => name = None,
            "{" => stems.push(path.len()),
            "," | "}" => {
                names.extend(name.take().map(|name| (name, path.clone())));
                let stem = if token == "}" { stems.pop() } else { stems.last().copied() };
                path.truncate(stem.unwrap_or(0));
            }
            "as" => name = tokens.next(),
            "*" => name = Some("*"),
            "self" if !path.is_empty() => name = path.last().copied(),
            _ => {
                path.push(token);
                name = Some(token);
            }
        }
    }
    names
}

/// How many tokens there are up to the end of the first item, field or statement.
fn item_length(code: &[&str]) -> usize {
    let mut depth = 0;
    for (index, &token) in code.iter().enumerate() {
        match token {
            "(" | "[" | "{" => depth += 1,
            "}" if depth == 0 => return index,
            "}" if depth == 1 => return index + 1,
            ")" | "]" | "}" => depth -= 1,
            ";" if depth == 0 => return index + 1,
            _ => {}
        }
    }
    code.len()
}

fn is_in_name(letter: char) -> bool {
    letter.is_alphanumeric() || letter == '_'
}

/// Names, literals, `::`, `..` and single signs, without the comments.
fn tokens(mut text: &str) -> Vec<&str> {
    let mut tokens = Vec::new();
    loop {
        text = text.trim_start();
        let Some(first) = text.chars().next() else { return tokens };
        let past = |end: &str, from: usize| from + text[from..].find(end).unwrap() + end.len();
        let raw = text.trim_start_matches('b').strip_prefix('r').and_then(|rest| {
            let hashes = &rest[..rest.find(|it| it != '#')?];
            rest[hashes.len()..].starts_with('"').then_some(hashes)
        });
        let length = match first {
            '/' if text.starts_with("//") => text.find('\n').unwrap_or(text.len()),
            '/' if text.starts_with("/*") => past("*/", 2),
            ':' | '.' if text[1..].starts_with(first) => 2,
            '"' => string_length(text),
            '\'' if text[1..].starts_with('\\') => past("'", 3),
            '\'' if text.chars().nth(2) == Some('\'') => past("'", 1),
            _ if let Some(hashes) = raw => past(&format!("\"{hashes}"), past("\"", 0)),
            _ if first == '\'' || is_in_name(first) => {
                let start = first.len_utf8();
                text[start..].find(|it| !is_in_name(it)).map_or(text.len(), |end| start + end)
            }
            _ => first.len_utf8(),
        };
        let (token, rest) = text.split_at(length);
        if !token.starts_with("//") && !token.starts_with("/*") {
            tokens.push(token);
        }
        text = rest;
    }
}

fn string_length(text: &str) -> usize {
    let mut at = 1;
    while text.as_bytes()[at] != b'"' {
        at += if text.as_bytes()[at] == b'\\' { 2 } else { 1 };
    }
    at + 1
}
