//! Follows the crate's imports from module to module. tests/node/architecture.test.mjs checks them by folder.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::Path;

use syn::visit::{self, Visit};
use syn::{ItemUse, UseTree, Visibility};

/// A module's path below the crate's root, such as `["draw", "scene"]`.
type Module = Vec<String>;

/// The paths that one file names.
#[derive(Default)]
struct Imports {
    /// Each name that a `use` brings in, re-exports included.
    names: BTreeMap<String, Vec<String>>,
    /// The paths that the file's own code depends on. A re-export is not one.
    used: Vec<Vec<String>>,
}

impl Imports {
    fn add(&mut self, tree: &UseTree, mut path: Vec<String>, is_used: bool) {
        let (ident, name) = match tree {
            UseTree::Group(group) => {
                return group.items.iter().for_each(|it| self.add(it, path.clone(), is_used));
            }
            UseTree::Path(step) => {
                return self.add(&step.tree, [path, vec![step.ident.to_string()]].concat(), is_used);
            }
            UseTree::Glob(_) => return,
            UseTree::Name(leaf) => (&leaf.ident, &leaf.ident),
            UseTree::Rename(leaf) => (&leaf.ident, &leaf.rename),
        };
        path.push(ident.to_string());
        self.names.insert(name.to_string(), path.clone());
        self.used.extend(is_used.then_some(path));
    }
}

impl Visit<'_> for Imports {
    fn visit_item_use(&mut self, item: &ItemUse) {
        self.add(&item.tree, Vec::new(), matches!(item.vis, Visibility::Inherited));
    }

    fn visit_path(&mut self, path: &syn::Path) {
        self.used.push(path.segments.iter().map(|segment| segment.ident.to_string()).collect());
        visit::visit_path(self, path);
    }

    fn visit_visibility(&mut self, _: &Visibility) {}
}

fn read_modules(path: &Path, module: Module, modules: &mut BTreeMap<Module, Imports>) {
    for entry in fs::read_dir(path).unwrap() {
        let path = entry.unwrap().path();
        let name = path.file_stem().unwrap().to_str().unwrap();
        let child = [module.clone(), vec![name.into()]].concat();
        if name == "tests" {
            continue;
        } else if path.is_dir() {
            read_modules(&path, child, modules);
        } else {
            let mut imports = Imports::default();
            imports.visit_file(&syn::parse_file(&fs::read_to_string(&path).unwrap()).unwrap());
            modules.insert(if matches!(name, "mod" | "lib") { module.clone() } else { child }, imports);
        }
    }
}

/// The module that defines what a path names, following re-exports.
fn resolve(modules: &BTreeMap<Module, Imports>, from: &[String], path: &[String]) -> Module {
    let Some((first, rest)) = path.split_first() else { return from.into() };
    let child = [from, &path[..1]].concat();
    match (first.as_str(), modules[from].names.get(first)) {
        ("crate", _) => resolve(modules, &[], rest),
        ("super", _) => resolve(modules, &from[..from.len() - 1], rest),
        _ if modules.contains_key(&child) => resolve(modules, &child, rest),
        (name, Some(original)) if name != "self" && original[0] != name => {
            resolve(modules, from, &[original, rest].concat())
        }
        _ => from.into(),
    }
}

/// Each module with the other modules that it uses.
fn dependencies() -> BTreeMap<Module, BTreeSet<Module>> {
    let mut modules = BTreeMap::new();
    read_modules(Path::new("src"), Vec::new(), &mut modules);
    let used = |module: &Module| {
        let all = modules[module].used.iter().map(|path| resolve(&modules, module, path));
        all.filter(|other| other != module).collect()
    };
    modules.keys().map(|module| (module.clone(), used(module))).collect()
}

#[test]
fn brute_force_knows_only_the_rules() {
    let used = &dependencies()[&["solver", "search"].map(String::from)[..]];
    assert!(used.iter().all(|module| module[0] == "tree" || module[1] == "game"), "{used:?}");
}

#[test]
fn no_modules_use_each_other_in_a_circle() {
    // Removing modules that use nothing, or that nothing uses, over and over, leaves only circles.
    let mut left = dependencies();
    loop {
        let before = left.clone();
        left.retain(|module, used| {
            used.iter().any(|other| before.contains_key(other))
                && before.values().any(|it| it.contains(module))
        });
        if left.len() == before.len() {
            break;
        }
    }
    assert_eq!(Vec::from_iter(left.keys().map(|module| module.join("::"))), [""; 0]);
}
