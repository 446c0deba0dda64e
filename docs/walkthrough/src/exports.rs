//! The three calls by which `page/run.js` gets an [`answer`] from the WebAssembly module, and the
//! one by which it stops an answer that takes too long.

#![allow(unsafe_code, reason = "only the linker can join a function to the script")]

use std::cell::RefCell;

use crate::answer;

thread_local! {
    /// The question, and then its answer.
    static TEXT: RefCell<Vec<u8>> = RefCell::default();
}

#[cfg(target_family = "wasm")]
#[link(wasm_import_module = "page")]
unsafe extern "C" {
    /// Does not return if the page has waited long enough: the script then throws the module away.
    pub safe fn stop_if_too_slow();
}

/// The command waits for as long as a run takes.
#[cfg(not(target_family = "wasm"))]
pub fn stop_if_too_slow() {}

/// Makes room for a question of this many bytes.
#[unsafe(no_mangle)]
extern "C" fn frames_make_room(length: usize) {
    TEXT.set(vec![0; length]);
}

/// The address at which the script writes the question, and later reads the answer.
#[unsafe(no_mangle)]
extern "C" fn frames_address() -> *mut u8 {
    TEXT.with_borrow_mut(Vec::as_mut_ptr)
}

/// Puts the answer in the place of the question, and gives its length.
#[unsafe(no_mangle)]
extern "C" fn frames_answer() -> usize {
    let question = TEXT.take();
    let answer = answer(&String::from_utf8_lossy(&question));
    TEXT.set(answer.into_bytes());
    TEXT.with_borrow(Vec::len)
}
