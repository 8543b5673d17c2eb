//! The rules of `docs/architecture.md` that the compiler does not check.

use std::collections::BTreeSet;
use std::fs;
use std::path::Path;

use syn::visit::{self, Visit};
use syn::{Item, UseTree};

/// From the bottom up. A module may import only those before it.
const LAYERS: [&str; 9] =
    ["engine", "notation", "language", "grading", "classroom", "picture", "web", "tui", "cli"];

/// A path from the crate's root.
type Name = Vec<String>;

#[derive(Default)]
struct File {
    module: Name,
    imports: Vec<Name>,
    types: Vec<String>,
    /// Functions and constants.
    values: Vec<String>,
}

impl File {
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
            let mut file = File { module, ..File::default() };
            file.visit_file(&syn::parse_file(&fs::read_to_string(&path).unwrap()).unwrap());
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
    let layer = |path: &Name| LAYERS.iter().position(|&layer| layer == path[0]).unwrap();
    for file in files() {
        for import in &file.imports {
            assert!(layer(import) <= layer(&file.module), "{:?} imports {import:?}", file.module);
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
