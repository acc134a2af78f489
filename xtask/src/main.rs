//! Writes what the front end imports from the core: the bindings, their types, the palette and the checker's cases.
//!
//! Using wasm-bindgen as a library needs no global install, and Cargo.lock keeps it at the core's version.

mod checker;

use std::{env, error::Error, fs, path::PathBuf};

use tree_coloring_game::stylesheet;
use wasm_bindgen_cli_support::Bindgen;

fn main() -> Result<(), Box<dyn Error>> {
    let [wasm, out_dir] = &Vec::from_iter(env::args().skip(1).map(PathBuf::from))[..] else {
        return Err("usage: xtask WASM OUT_DIR".into());
    };
    let mut bindgen = Bindgen::new();
    bindgen.input_path(wasm).out_name("core").typescript(true).omit_default_module_path(true);
    bindgen.web(true)?.generate(out_dir)?;
    // A bundler's declarations leave out the loader, whose DOM types a Node project may lack.
    let for_bundler = Bindgen::new().input_path(wasm).typescript(true).bundler(true)?.generate_output()?;
    fs::write(out_dir.join("types.d.ts"), for_bundler.ts().unwrap_or_default())?;
    fs::write(out_dir.join("checker-cases.txt"), checker::cases())?;
    Ok(fs::write(out_dir.join("palette.css"), stylesheet())?)
}
