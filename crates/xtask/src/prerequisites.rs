//! Installs what the tasks need, or says how to get it.

use std::path::Path;
use std::{env, fs};

use anyhow::{Context, Result, bail, ensure};

use crate::shell::{cargo, command, node, npm, output, playwright, root, run};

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

pub fn linters() -> Result<()> {
    if output(&mut cargo("fmt --version")).and(output(&mut cargo("clippy --version"))).is_some() {
        return Ok(());
    }
    run(command("rustup").args(["component", "add", "rustfmt", "clippy"])).context(
        "rustfmt or clippy is missing. Install Rust with rustup (https://rustup.rs), or add them \
         with the package manager that your Rust came from",
    )
}

/// Leaves a Chromium where `tests/support/chromium.js` finds it.
pub fn chromium() -> Result<()> {
    let is_there = || output(&mut node("tests/support/has-chromium.js")).is_some();
    if is_there() {
        return Ok(());
    }
    if let Some(setting) = env::var_os("CHROMIUM").filter(|setting| !setting.is_empty()) {
        bail!("CHROMIUM is set to {}, but there is no such file", setting.display());
    }
    let installs = |package| apt_install(&[package]).is_ok() && is_there();
    if installs("chromium-headless-shell") || installs("chromium") {
        return Ok(());
    }
    run(playwright().args(["install", "--no-shell", "chromium"])).context(
        "no Chromium was found, and none could be fetched. Install Chromium or Chrome, and put it \
         on PATH or set CHROMIUM to its executable",
    )
}

pub fn firefox_and_webkit() -> Result<()> {
    let has = |program| {
        let folders = env::var_os("PATH").unwrap_or_default();
        env::split_paths(&folders).any(|folder| folder.join(program).is_file())
    };
    let needs = [
        ("firefox-esr", has("firefox-esr") || has("firefox")),
        ("webkit2gtk-driver", has("WebKitWebDriver")),
        ("xvfb", has("Xvfb")),
    ];
    let missing: Vec<_> = needs.iter().filter(|need| !need.1).map(|need| need.0).collect();
    if missing.is_empty() {
        return Ok(());
    }
    apt_install(&missing).with_context(|| {
        format!("a browser is missing. On Debian: sudo apt-get install {}", missing.join(" "))
    })
}

/// Only root gets this far, as in a container: a task never asks for a password.
fn apt_install(packages: &[&str]) -> Result<()> {
    ensure!(output(command("id").arg("-u")).as_deref() == Some("0"), "only root can install it");
    let apt = |args: &str| {
        let mut apt = command("apt-get");
        apt.env("DEBIAN_FRONTEND", "noninteractive").args(args.split(' '));
        apt
    };
    run(&mut apt("update -qq"))?;
    run(apt("install -qq --yes --no-install-recommends").args(packages))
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
