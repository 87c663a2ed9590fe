//! Which file imports which.
//!
//! A file imports the file that defines a name which it uses, however many re-exports lie between
//! them. A bare `mod` or `pub use` imports nothing, and test code does not count.

use std::collections::{BTreeMap, BTreeSet};
use std::path::{Path, PathBuf};

use super::tokens::{is_in_name, item_length, tokens, use_tree};

/// The text of each file, by its path within a `src` folder.
pub type Sources = BTreeMap<PathBuf, String>;
/// For each file and a file that it imports, the names that it takes from there.
pub type Imports = BTreeMap<(PathBuf, PathBuf), BTreeSet<String>>;

pub fn module_path(file: &Path) -> Vec<String> {
    let path = file.with_extension("");
    path.iter().map(|part| part.to_str().unwrap().into()).filter(|part| part != "mod").collect()
}

pub fn imports(sources: &Sources) -> Imports {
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
