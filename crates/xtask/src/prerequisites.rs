//! Installs what the tasks need, or says how to get it.

use std::fs;
use std::path::Path;

use anyhow::{Context, Result, ensure};

use crate::shell::{command, npm, output, root, run};

pub const WASM_TARGET: &str = "wasm32-unknown-unknown";
const OLDEST_NODE: u32 = 20;

pub fn wasm_target() -> Result<()> {
    let folder =
        output(command("rustc").args(["--print", "target-libdir", "--target", WASM_TARGET]));
    if folder.is_some_and(|folder| Path::new(&folder).is_dir()) {
        return Ok(());
    }
    run(command("rustup").args(["target", "add", WASM_TARGET])).context(
        "Rust's wasm32-unknown-unknown target is missing. Install Rust with rustup \
         (https://rustup.rs), or add that target with the package manager that your Rust came from",
    )
}

/// Checks Node, and installs the npm packages unless they already match the lock file.
pub fn node_packages() -> Result<()> {
    check_node(output(command("node").arg("--version")).as_deref())?;
    let lock =
        fs::read(root().join("package-lock.json")).context("cannot read package-lock.json")?;
    let installed = root().join("node_modules/.installed-lock.json");
    if fs::read(&installed).is_ok_and(|installed| installed == lock) {
        return Ok(());
    }
    output(&mut npm("--version"))
        .context("npm is missing. It comes with Node from https://nodejs.org")?;
    run(&mut npm("ci --include=dev --ignore-scripts --no-audit --no-fund"))?;
    Ok(fs::write(installed, lock)?)
}

fn check_node(version: Option<&str>) -> Result<()> {
    let advice = format!("Get Node {OLDEST_NODE} or later from https://nodejs.org");
    let version = version.with_context(|| format!("Node is missing. {advice}"))?;
    let major = version.trim_start_matches('v').split('.').next().and_then(|n| n.parse().ok());
    ensure!(major >= Some(OLDEST_NODE), "Node {version} is too old. {advice}");
    Ok(())
}

#[cfg(test)]
mod tests {
    use super::check_node;

    #[test]
    fn an_old_or_missing_node_says_where_to_get_one() {
        assert!(check_node(Some("v20.0.0")).is_ok());
        assert!(check_node(Some("v104.1.0")).is_ok());
        for version in [None, Some("v18.19.0"), Some("v8.1.0")] {
            assert!(check_node(version).unwrap_err().to_string().contains("https://nodejs.org"));
        }
    }
}
