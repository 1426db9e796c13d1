//! The wasm module and its glue: cargo, wasm-bindgen, wasm-opt and, where size counts most, LZMA.

use std::ffi::OsString;
use std::fs;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::io::Write;
use std::path::Path;

use anyhow::Result;
use lzma_rust2::{LzmaOptions, LzmaWriter};

use crate::prerequisites::WASM_TARGET;
use crate::shell::{cargo, node, run, target_dir};

/// One way to build the same source.
pub struct Recipe {
    cargo_profile: &'static str,
    keeps_panic_messages: bool,
    wasm_opt: Option<&'static str>,
    is_packed: bool,
}

/// For `engine.js` and the site.
pub const FAST: Recipe = Recipe {
    cargo_profile: "release",
    keeps_panic_messages: true,
    wasm_opt: Some("-O3"),
    is_packed: false,
};

/// For `sudoku.js`, which has a limit on its size.
pub const SMALL: Recipe = Recipe {
    cargo_profile: "small",
    keeps_panic_messages: false,
    wasm_opt: Some("-Oz"),
    is_packed: true,
};

pub const QUICK: Recipe =
    Recipe { cargo_profile: "quick", keeps_panic_messages: true, wasm_opt: None, is_packed: false };

impl Recipe {
    /// Fills the folder, unless it was last made from the same module in the same way.
    pub fn build(&self, folder: &Path) -> Result<()> {
        let profile = self.cargo_profile;
        let build = format!("build -p sudoku-web --lib --target {WASM_TARGET} --profile {profile}");
        run(&mut cargo(&build))?;
        let compiled = target_dir().join(WASM_TARGET).join(profile).join("sudoku_web.wasm");

        let mut hasher = DefaultHasher::new();
        (fs::read(&compiled)?, include_str!("wasm.rs")).hash(&mut hasher);
        let (stamp, source) = (folder.join("source.txt"), hasher.finish().to_string());
        if fs::read_to_string(&stamp).is_ok_and(|made_from| made_from == source) {
            return Ok(());
        }
        fs::create_dir_all(folder)?;
        fs::write(&stamp, "unfinished")?;
        self.finish(&compiled, folder)?;
        Ok(fs::write(stamp, source)?)
    }

    fn finish(&self, compiled: &Path, folder: &Path) -> Result<()> {
        bind(compiled, folder)?;
        let wasm = folder.join("sudoku_web_bg.wasm");
        if !self.keeps_panic_messages {
            silence_panics(&wasm)?;
        }
        if let Some(level) = self.wasm_opt {
            let mut wasm_opt = node("node_modules/binaryen/bin/wasm-opt");
            run(wasm_opt.args([level, "--strip-producers"]).arg(&wasm).arg("-o").arg(&wasm))?;
        }
        if self.is_packed {
            fs::write(wasm.with_extension("lzma"), pack(&fs::read(&wasm)?)?)?;
        }
        Ok(())
    }
}

fn bind(wasm: &Path, folder: &Path) -> Result<()> {
    let flags = "wasm-bindgen --target web --omit-default-module-path \
                 --experimental-reset-state-function --out-dir";
    let args = flags.split(' ').map(OsString::from).chain([folder.into(), wasm.into()]);
    wasm_bindgen_cli::wasm_bindgen::run_cli_with_args(args)
}

/// Makes each of the standard library's ways to panic a bare trap. Every check stays, but wasm-opt
/// can then drop the code that gathers a message at each of thousands of places.
fn silence_panics(wasm: &Path) -> Result<()> {
    let mut module = walrus::Module::from_file(wasm)?;
    for function in module.funcs.iter_mut() {
        if function.name.as_deref().is_some_and(is_panic) {
            let mut body = function.kind.unwrap_local_mut().builder_mut().func_body();
            body.instrs_mut().clear();
            body.unreachable();
        }
    }
    module.emit_wasm_file(wasm)
}

fn is_panic(function: &str) -> bool {
    const NEVER_RETURN: [&str; 6] = [
        "::panicking::",
        "::slice_index_fail",
        "::slice_error_fail",
        "::unwrap_failed",
        "::expect_failed",
        "::raw_vec::handle_error",
    ];
    let is_library = ["core:", "core[", "alloc:", "alloc["].iter().any(|c| function.starts_with(c));
    is_library && NEVER_RETURN.iter().any(|part| function.contains(part))
}

/// In the one form that `www/src/engine/lzma.ts` reads.
fn pack(bytes: &[u8]) -> Result<Vec<u8>> {
    let options = LzmaOptions { lc: 3, lp: 0, pb: 0, ..LzmaOptions::with_preset(6) };
    let mut writer = LzmaWriter::new_use_header(Vec::new(), &options, Some(bytes.len() as u64))?;
    writer.write_all(bytes)?;
    Ok(writer.finish()?)
}
