//! What the core needs of its host: memory, a clock, and somewhere to report a panic.

use std::cell::Cell;
use std::panic;

use wasm_bindgen::prelude::*;
use web_sys::Window;

/// It grows the memory in smaller steps than the standard allocator, and is a third of the size.
#[cfg(target_family = "wasm")]
#[global_allocator]
static ALLOCATOR: talc::wasm::WasmDynamicTalc = talc::wasm::new_wasm_dynamic_allocator();

thread_local! {
    static LAST_PANIC: Cell<Option<String>> = const { Cell::new(None) };
}

#[wasm_bindgen(start)]
fn start() {
    panic::set_hook(Box::new(|info| {
        console_error_panic_hook::hook(info);
        LAST_PANIC.set(Some(info.to_string()));
    }));
}

/// JavaScript sees a panic only as a trap, and asks here for its message. A trap without one is a failed allocation.
#[wasm_bindgen(js_name = takePanic)]
pub fn take_panic() -> Option<String> {
    LAST_PANIC.take()
}

/// The time in milliseconds.
pub(super) fn now() -> f64 {
    // Node and workers have no window, but their global object has the same clock.
    let global: Window = js_sys::global().unchecked_into();
    global.performance().expect("every host has a clock").now()
}
