//! The packages: a zip of the site and an npm tarball.

use std::path::PathBuf;

use anyhow::Result;

use crate::build::{self, Profile};
use crate::prerequisites;
use crate::shell::{node, playwright, run, target_dir};

pub fn pack() -> Result<()> {
    build::site(Profile::Release)?;
    run(node("www/tools/pack.js").arg(folder()))
}

/// Uses each package, and the crate, as a stranger would.
pub fn check() -> Result<()> {
    pack()?;
    prerequisites::chromium()?;
    run(playwright().args(["test", "--project=packages"]).env("PACKAGES", folder()))
}

fn folder() -> PathBuf {
    target_dir().join("dist")
}
