//! From Rust and TypeScript to `www/dist`.

use std::{fs, thread};

use anyhow::Result;

use crate::shell::{node, root, run};
use crate::{prerequisites, wasm};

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
    let generated = root().join("www/generated");
    fs::create_dir_all(&generated)?;
    if profile == Profile::Quick {
        wasm::QUICK.build(&generated)?;
        return run(node("www/tools/bundle.js").arg("--readable"));
    }
    // Most of either build keeps just one core busy.
    thread::scope(|scope| {
        let small = scope.spawn(|| wasm::SMALL.build(&generated.join("small")));
        wasm::FAST.build(&generated).and(small.join().expect("a build does not panic"))
    })?;
    run(node("www/tools/bundle.js").arg("--small-embed"))
}
