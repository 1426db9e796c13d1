//! The WebAssembly face of `sudoku-core`. Only this crate knows the wire format.
//!
//! JavaScript asks for a call by name, with one object of arguments: through [`call`] on its own
//! thread, or by a message to a worker. `www/src/engine/calls.ts` gives the calls their types.

mod args;
mod calls;
mod reply;
mod worker;

use js_sys::Object;
use wasm_bindgen::prelude::*;

pub use worker::listen;

/// Makes a call, and fills `envelope` with `result` or `error: { code, message }`. It throws only
/// if the module has crashed.
///
/// Nothing is returned because Node 20 aborts when it deoptimises a caller that awaits a reference
/// from wasm.
#[wasm_bindgen]
pub fn call(name: &str, args: JsValue, envelope: &Object) {
    let reply = calls::find(name).and_then(|call| call(&args::Args::new("arguments", args)?));
    reply::enclose(reply, envelope);
}

/// Without this a panic would reach JavaScript as a bare "unreachable".
#[wasm_bindgen(start)]
fn name_panics() {
    std::panic::set_hook(Box::new(|panic| wasm_bindgen::throw_str(&panic.to_string())));
}
