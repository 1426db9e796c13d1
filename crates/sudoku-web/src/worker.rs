//! The worker's message loop. It takes `{ name, args }`, one call at a time.

use serde::Serialize;
use wasm_bindgen::prelude::*;
use web_sys::{DedicatedWorkerGlobalScope, MessageEvent};

use crate::args::Args;
use crate::reply::{envelope, object, reply};

/// Answers every later message to this worker.
#[wasm_bindgen]
pub fn listen() {
    let on_message = Closure::<dyn Fn(MessageEvent)>::new(|event: MessageEvent| {
        post(&answer(event.data()));
    });
    if let Some(scope) = worker_scope() {
        scope.set_onmessage(Some(on_message.into_js_value().unchecked_ref()));
        IS_LISTENING.set(true);
    }
}

/// Hands a report to the caller's `onProgress`. A call made outside the loop has nobody to tell.
pub fn report_progress(progress: &impl Serialize) {
    if IS_LISTENING.get()
        && let Ok(progress) = reply(progress)
    {
        post(&object(&[("progress", progress)]));
    }
}

thread_local! {
    static IS_LISTENING: std::cell::Cell<bool> = const { std::cell::Cell::new(false) };
}

fn answer(message: JsValue) -> JsValue {
    let request = Args::new("message", message)
        .and_then(|message| Ok((message.get::<String>("name")?, message.raw("args"))));
    match request {
        Ok((name, args)) => crate::call(&name, args),
        Err(error) => envelope(Err(error)),
    }
}

fn post(message: &JsValue) {
    if let Some(scope) = worker_scope() {
        scope.post_message(message).expect_throw("a reply is plain data");
    }
}

fn worker_scope() -> Option<DedicatedWorkerGlobalScope> {
    js_sys::global().dyn_into().ok()
}
