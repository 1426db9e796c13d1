//! From Rust to `www/dist`: cargo, wasm-bindgen, wasm-opt, then the bundler.

use std::ffi::OsString;
use std::path::Path;

use anyhow::Result;

use crate::prerequisites::{self, WASM_TARGET};
use crate::shell::{cargo, node, root, run, target_dir};

#[derive(Clone, Copy, PartialEq)]
pub enum Profile {
    /// What ships.
    Release,
    /// Larger and a little slower, but built in a fraction of the time, and readable in a debugger.
    Quick,
}

pub fn site(profile: Profile) -> Result<()> {
    prerequisites::node_packages()?;
    prerequisites::wasm_target()?;
    let name = if profile == Profile::Quick { "quick" } else { "release" };
    run(&mut cargo(&format!("build -p sudoku-web --lib --target {WASM_TARGET} --profile {name}")))?;
    let compiled = target_dir().join(WASM_TARGET).join(name).join("sudoku_web.wasm");
    let generated = root().join("www/generated");
    bind(&compiled, &generated)?;
    if profile == Profile::Release {
        optimise(&generated.join("sudoku_web_bg.wasm"))?;
    }
    run(node("www/tools/bundle.js").args((profile == Profile::Quick).then_some("--readable")))
}

fn bind(wasm: &Path, folder: &Path) -> Result<()> {
    let flags = "wasm-bindgen --target web --omit-default-module-path \
                 --experimental-reset-state-function --out-dir";
    let args = flags.split(' ').map(OsString::from).chain([folder.into(), wasm.into()]);
    wasm_bindgen_cli::wasm_bindgen::run_cli_with_args(args)
}

fn optimise(wasm: &Path) -> Result<()> {
    let mut wasm_opt = node("node_modules/binaryen/bin/wasm-opt");
    run(wasm_opt.args(["-O3", "--strip-producers"]).arg(wasm).arg("-o").arg(wasm))
}
