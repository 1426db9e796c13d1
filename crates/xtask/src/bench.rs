//! Builds what ships and the peer that it is compared with, then runs `tests/bench/run.js`.

use std::path::PathBuf;

use anyhow::{Result, bail, ensure};

use crate::build::{self, Profile};
use crate::prerequisites::WASM_TARGET;
use crate::shell::{cargo, node, root, run, target_dir};

pub fn bench(args: &[&str]) -> Result<()> {
    let (folder, sections) = match args {
        [] => (None, None),
        ["--only", sections] => (None, Some(sections)),
        [folder] if !folder.starts_with('-') => (Some(folder), None),
        [folder, "--only", sections] | ["--only", sections, folder] => {
            (Some(folder), Some(sections))
        }
        _ => bail!("usage: cargo xtask bench [FOLDER] [--only SECTION,SECTION...]"),
    };
    let folder = folder.map_or_else(|| root().join("tests/bench/puzzles"), PathBuf::from);
    ensure!(folder.is_dir(), "{} is not a folder", folder.display());
    build::site(Profile::Release)?;
    let mut runner = node("tests/bench/run.js");
    runner.arg(build_peer()?).arg(std::path::absolute(folder)?);
    run(runner.args(sections.into_iter().flat_map(|names| names.split(','))))
}

/// The peer gets the same compiler and flags, and a folder of its own so that none of it can ship.
fn build_peer() -> Result<PathBuf> {
    let folder = target_dir().join("peer");
    let mut build = cargo(&format!("build --release --locked --target {WASM_TARGET}"));
    build.args(["--manifest-path", "tests/bench/peer/Cargo.toml"]).env("CARGO_TARGET_DIR", &folder);
    run(&mut build)?;
    Ok(folder.join(WASM_TARGET).join("release/bench_peer.wasm"))
}
