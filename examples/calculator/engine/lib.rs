//! Passes bytes between `src/worker.ts` and the `page` module of the `vitals` command.

use std::cell::RefCell;

thread_local! {
    /// This holds a request and its file, which are then replaced by the answer.
    static BUFFER: RefCell<Vec<u8>> = RefCell::default();
}

#[cfg(target_family = "wasm")]
fn tell(percent: u32) {
    #[link(wasm_import_module = "page")]
    unsafe extern "C" {
        safe fn progress(percent: u32);
    }
    progress(percent);
}

/// This stand-in lets the workspace build for targets other than WebAssembly.
#[cfg(not(target_family = "wasm"))]
fn tell(_: u32) {}

/// Resizes the buffer without losing its contents, and returns its address.
#[unsafe(no_mangle)]
pub extern "C" fn buffer(length: usize) -> *mut u8 {
    BUFFER.with_borrow_mut(|buffer| {
        buffer.resize(length, 0);
        buffer.as_mut_ptr()
    })
}

/// Reads the request at the start of the buffer, and the file after it. Replaces them with the answer, and returns the
/// answer's length.
#[unsafe(no_mangle)]
pub extern "C" fn answer(request_length: usize) -> usize {
    BUFFER.with_borrow_mut(|buffer| {
        let file = buffer.split_off(request_length);
        *buffer = qud_vitals_sim::page::answer(buffer, file, tell);
        buffer.len()
    })
}
