//! From Rust to `www/dist`: cargo, wasm-bindgen, wasm-opt, then the bundler.

use std::ffi::OsString;
use std::fs;
use std::hash::{DefaultHasher, Hash, Hasher};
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
    finish_wasm(&compiled, profile)?;
    run(node("www/tools/bundle.js").args((profile == Profile::Quick).then_some("--readable")))
}

/// Writes `www/generated`, unless it was last made from the same module by the same xtask.
fn finish_wasm(compiled: &Path, profile: Profile) -> Result<()> {
    let generated = root().join("www/generated");
    let mut hasher = DefaultHasher::new();
    (fs::read(compiled)?, include_str!("build.rs")).hash(&mut hasher);
    let (stamp, source) = (generated.join("source.txt"), hasher.finish().to_string());
    if fs::read_to_string(&stamp).is_ok_and(|made_from| made_from == source) {
        return Ok(());
    }
    if generated.exists() {
        fs::remove_dir_all(&generated)?;
    }
    bind(compiled, &generated)?;
    if profile == Profile::Release {
        optimise(&generated.join("sudoku_web_bg.wasm"))?;
    }
    Ok(fs::write(stamp, source)?)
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
