//! Passes bytes between `src/worker.ts` and the `page` module of the `vitals` command.

use std::cell::RefCell;

thread_local! {
    /// A request and its file, and then the answer.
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

/// So that the workspace builds for any target.
#[cfg(not(target_family = "wasm"))]
fn tell(_: u32) {}

/// Makes the buffer so long, keeping what it holds, and says where it is.
#[unsafe(no_mangle)]
pub extern "C" fn buffer(length: usize) -> *mut u8 {
    BUFFER.with_borrow_mut(|buffer| {
        buffer.resize(length, 0);
        buffer.as_mut_ptr()
    })
}

/// Replaces the request at the start of the buffer, and the file after it, with the answer. Gives that one's length.
#[unsafe(no_mangle)]
pub extern "C" fn answer(request_length: usize) -> usize {
    BUFFER.with_borrow_mut(|buffer| {
        let file = buffer.split_off(request_length);
        *buffer = qud_vitals_sim::page::answer(buffer, file, tell);
        buffer.len()
    })
}
