//! The two build steps that are best done in Rust.

use std::{env, error::Error, fs, io::Write, path::Path};

use lzma_rust2::{LzmaOptions, LzmaWriter};
use tree_coloring_game::scene::palette;
use wasm_bindgen_cli_support::Bindgen;

fn main() -> Result<(), Box<dyn Error>> {
    match &env::args().skip(1).collect::<Vec<_>>()[..] {
        [task, wasm, out_dir] if task == "bind" => bind(wasm.as_ref(), out_dir.as_ref()),
        [task, wasm, packed] if task == "pack" => pack(wasm.as_ref(), packed.as_ref()),
        _ => Err("usage: xtask bind WASM OUT_DIR | xtask pack WASM OUT_FILE".into()),
    }
}

/// Writes what the front end imports from the core: the bindings and the palette.
///
/// Using wasm-bindgen as a library needs no global install, and Cargo.lock keeps it at the core's version.
fn bind(wasm: &Path, out_dir: &Path) -> Result<(), Box<dyn Error>> {
    Bindgen::new()
        .input_path(wasm)
        .out_name("core")
        .web(true)?
        .typescript(true)
        .omit_default_module_path(true)
        .generate(out_dir)?;
    Ok(fs::write(out_dir.join("palette.css"), palette::stylesheet())?)
}

/// Compresses the wasm for `www/api/lzma.ts`, which assumes these settings.
fn pack(wasm: &Path, packed: &Path) -> Result<(), Box<dyn Error>> {
    let options =
        LzmaOptions { dict_size: 1 << 20, lc: 4, lp: 0, pb: 0, nice_len: 96, ..LzmaOptions::with_preset(9) };
    let mut writer = LzmaWriter::new_no_header(Vec::new(), &options, false)?;
    writer.write_all(&fs::read(wasm)?)?;
    Ok(fs::write(packed, writer.finish()?)?)
}
