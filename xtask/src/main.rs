//! `xtask WASM OUT_DIR`: writes what the front end imports from the core.
//!
//! Using wasm-bindgen as a library needs no global install, and Cargo.lock keeps it at the core's version.

use std::{env, error::Error, fs, path::PathBuf};

use tree_coloring_game::scene::palette;
use wasm_bindgen_cli_support::Bindgen;

fn main() -> Result<(), Box<dyn Error>> {
    let arguments: Vec<PathBuf> = env::args_os().skip(1).map(PathBuf::from).collect();
    let [wasm, out_dir] = &arguments[..] else { return Err("usage: xtask WASM OUT_DIR".into()) };
    Bindgen::new()
        .input_path(wasm)
        .out_name("core")
        .web(true)?
        .typescript(true)
        .omit_default_module_path(true)
        .generate(out_dir)?;
    fs::write(out_dir.join("palette.css"), palette::stylesheet())?;
    Ok(())
}
