//! The three calls by which `page/run.js` gets an [`answer`] from the WebAssembly module.

#![allow(unsafe_code, reason = "a function cannot be exported without naming it for the linker")]

use std::cell::RefCell;

use crate::answer;

thread_local! {
    /// The question, and then its answer.
    static TEXT: RefCell<Vec<u8>> = RefCell::default();
}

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
