//! The rules of `docs/architecture.md` that the compiler does not check.

use std::collections::BTreeSet;
use std::fs;
use std::path::Path;

use syn::visit::{self, Visit};
use syn::{Item, UseTree};

/// Each room, and those that it may import.
const ROOMS: [(&str, &[&str]); 11] = [
    ("engine", &[]),
    ("notation", &["engine"]),
    ("language", &["engine", "notation"]),
    ("marking", &["engine", "notation", "language"]),
    ("homework", &["engine", "notation", "language", "marking"]),
    ("lab", &["engine", "notation", "language", "marking"]),
    ("classroom", &["engine", "notation", "language"]),
    ("picture", &["engine", "language", "classroom"]),
    ("web", &["engine", "notation", "language", "classroom", "picture"]),
    ("tui", &["engine", "notation", "language", "classroom", "picture"]),
    (
        "cli",
        &[
            "engine",
            "notation",
            "language",
            "marking",
            "homework",
            "lab",
            "classroom",
            "picture",
            "web",
            "tui",
        ],
    ),
];

/// The crates that only a front end may use, and the rooms that may.
const CRATES: [(&str, &[&str]); 4] = [
    ("ratatui", &["tui"]),
    ("crossterm", &["tui"]),
    ("clap", &["cli"]),
    ("maud", &["picture", "web"]),
];

/// A path from the crate's root.
type Name = Vec<String>;

#[derive(Default)]
struct File {
    module: Name,
    imports: Vec<Name>,
    types: Vec<String>,
    /// Functions and constants.
    values: Vec<String>,
    source: String,
}

impl File {
    fn may_use(&self, room: &str) -> bool {
        let (own, allowed) = ROOMS.iter().find(|(own, _)| *own == self.module[0]).unwrap();
        let is_worksheets = self.module == ["web", "sheets"];
        *own == room || allowed.contains(&room) || (is_worksheets && room == "homework")
    }

    /// The name and the wordings of each sentence in its `texts!`.
    fn sentences(&self) -> Vec<(&str, &str)> {
        let table = self.source.split_once("\ntexts! {").map_or("", |(_, rest)| rest);
        let entries = table.split("\n}").next().unwrap().split("\";\n");
        entries.filter_map(|entry| entry.trim_start().split_once('(')).collect()
    }

    fn import(&mut self, mut path: Name) {
        let mut base = self.module.clone();
        match path[0].as_str() {
            "crate" => base.clear(),
            "super" => drop(base.pop()),
            _ => return,
        }
        base.extend(path.split_off(1));
        self.imports.push(base);
    }

    fn import_tree(&mut self, mut path: Name, tree: &UseTree) {
        match tree {
            UseTree::Path(step) => {
                path.push(step.ident.to_string());
                self.import_tree(path, &step.tree);
            }
            UseTree::Group(group) => {
                group.items.iter().for_each(|item| self.import_tree(path.clone(), item));
            }
            UseTree::Name(last) => self.import([path, vec![last.ident.to_string()]].concat()),
            UseTree::Rename(last) => self.import([path, vec![last.ident.to_string()]].concat()),
            UseTree::Glob(_) => self.import(path),
        }
    }
}

impl Visit<'_> for File {
    fn visit_item(&mut self, item: &Item) {
        match item {
            // Tests may reach anywhere.
            Item::Mod(_) => return,
            Item::Use(import) => self.import_tree(Vec::new(), &import.tree),
            Item::Struct(it) => self.types.push(it.ident.to_string()),
            Item::Enum(it) => self.types.push(it.ident.to_string()),
            Item::Trait(it) => self.types.push(it.ident.to_string()),
            Item::Type(it) => self.types.push(it.ident.to_string()),
            Item::Fn(it) => self.values.push(it.sig.ident.to_string()),
            Item::Const(it) => self.values.push(it.ident.to_string()),
            _ => {}
        }
        visit::visit_item(self, item);
    }

    fn visit_path(&mut self, path: &syn::Path) {
        if path.segments.len() > 1 {
            self.import(path.segments.iter().map(|step| step.ident.to_string()).collect());
        }
        visit::visit_path(self, path);
    }
}

fn gather(folder: &Path, module: &Name, files: &mut Vec<File>) {
    for path in fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path()) {
        let stem = path.file_stem().unwrap().to_string_lossy().into_owned();
        let inner = [&module[..], std::slice::from_ref(&stem)].concat();
        if path.is_dir() {
            gather(&path, &inner, files);
        } else if !["lib", "main", "tests", "testing"].contains(&stem.as_str()) {
            let module = if stem == "mod" { module.clone() } else { inner };
            let source = fs::read_to_string(&path).unwrap();
            let parsed = syn::parse_file(&source).unwrap();
            let mut file = File { module, source, ..File::default() };
            file.visit_file(&parsed);
            files.push(file);
        }
    }
}

fn files() -> Vec<File> {
    let mut files = Vec::new();
    gather(&Path::new(env!("CARGO_MANIFEST_DIR")).join("src"), &Vec::new(), &mut files);
    assert!(files.len() > 100);
    files
}

/// The file that defines what a path names, through any re-export.
fn home<'a>(path: &Name, files: &'a [File]) -> &'a File {
    let within = files.iter().filter(|file| path.starts_with(&file.module));
    let named = within.max_by_key(|file| file.module.len()).unwrap();
    let Some(item) = path.get(named.module.len()) else { return named };
    let defines = |file: &&File| file.types.contains(item) || file.values.contains(item);
    let below = files.iter().filter(|file| file.module.starts_with(&named.module));
    below.filter(defines).min_by_key(|file| file.module.len()).unwrap_or(named)
}

#[test]
fn imports_point_downward() {
    for file in files() {
        for import in &file.imports {
            assert!(file.may_use(&import[0]), "{:?} imports {import:?}", file.module);
        }
        for (name, rooms) in CRATES {
            let is_allowed = rooms.contains(&file.module[0].as_str());
            assert!(is_allowed || !file.source.contains(&format!("{name}::")), "{:?}", file.module);
        }
    }
}

#[test]
fn the_engine_and_the_classroom_touch_no_files() {
    for file in files().iter().filter(|file| ["engine", "classroom"].contains(&&*file.module[0])) {
        assert!(
            !["std::fs", "std::io"].iter().any(|io| file.source.contains(io)),
            "{:?}",
            file.module
        );
    }
}

/// A sentence is a method of `Lang`, which any room could call with no import.
#[test]
fn a_room_says_no_sentence_of_a_room_that_it_may_not_import() {
    let (files, mut sentences) = (files(), 0);
    for home in &files {
        for (name, _) in home.sentences() {
            sentences += 1;
            let calls = [format!("lang.{name}("), format!("Lang::{name},"), format!("L::{name})")];
            // Inside `impl Lang`, a sentence is called on `self`.
            let own_call = format!("self.{name}(");
            for file in files.iter().filter(|file| !file.may_use(&home.module[0])) {
                let is_said = calls.iter().any(|call| file.source.contains(call))
                    || (file.source.contains("impl Lang") && file.source.contains(&own_call));
                assert!(!is_said, "{:?} says {name}", file.module);
            }
        }
    }
    assert!(sentences > 500);
}

#[test]
fn no_sentence_spells_out_a_key() {
    let named = ["Esc", "Enter", "Space", "Backspace", "Tab", "PageUp", "PageDown", "Home", "Ctrl"];
    for file in files() {
        for (name, wordings) in file.sentences() {
            let words = Vec::from_iter(wordings.split(|c: char| !c.is_alphanumeric() && c != '{'));
            let is_pressed =
                |pair: &[&str]| ["Press", "press", "按"].contains(&pair[0]) && pair[1].len() == 1;
            assert!(
                !words.iter().any(|word| named.contains(word)) && !words.windows(2).any(is_pressed),
                "{name}"
            );
        }
    }
}

#[test]
fn no_two_files_import_each_other() {
    let (files, mut edges) = (files(), BTreeSet::new());
    for file in &files {
        for import in &file.imports {
            edges.insert((&file.module, &home(import, &files).module));
        }
    }
    assert!(edges.len() > files.len());
    let mutual: Vec<_> = edges.iter().filter(|&&(a, b)| a < b && edges.contains(&(b, a))).collect();
    assert!(mutual.is_empty(), "{mutual:?}");
}
