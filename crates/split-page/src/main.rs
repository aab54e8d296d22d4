//! Cuts the page's program at its `#[wasm_split]` function. `scripts/website/program.py` runs this.

use std::{env, error::Error, fs, path::PathBuf};

use wasm_split_cli_support::{Options, transform};

fn main() -> Result<(), Box<dyn Error>> {
    let arguments: Vec<_> = env::args_os().skip(1).map(PathBuf::from).collect();
    let [program, folder] = &arguments[..] else {
        return Err("usage: split-page PROGRAM.wasm FOLDER".into());
    };
    let (program, first) = (fs::read(program)?, folder.join("studio.wasm"));
    let mut options = Options::new(&program);
    (options.output_dir, options.main_out_path) = (folder, &first);
    (options.main_module, options.link_name) = ("./studio.js", "./later.js");
    transform(options)?;
    Ok(())
}
