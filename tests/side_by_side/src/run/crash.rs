//! Puts a crash into words.

use std::path::Path;

use signal_hook::consts::{SIGABRT, SIGBUS, SIGFPE, SIGILL, SIGKILL, SIGSEGV, SIGTERM, SIGTRAP};

const BAD_ADDRESS: &str = "it used memory that is not its own (segmentation fault)";

/// What a sanitizer may say, and what that means.
const MEANINGS: [(&str, &str); 10] = [
    ("stack-overflow", "the stack overflowed, most likely from endless recursion"),
    ("buffer-overflow", "it went outside an array"),
    ("buffer-underflow", "it went outside an array"),
    ("out of bounds", "it went outside an array"),
    ("use-after", "it used memory that had been freed or had gone out of scope"),
    ("division by zero", "it divided by zero"),
    ("integer overflow", "a number grew too big for its type"),
    ("null pointer", "it used a NULL pointer"),
    ("allocation-size", "it asked for too much memory"),
    ("SEGV", BAD_ADDRESS),
];

/// How the program crashed, if it did, judging by its status and standard error.
pub fn describe(status: i32, errors: &str) -> Option<String> {
    if let Some(line) = sanitizer_line(errors).filter(|_| status != 0) {
        let meaning = MEANINGS.iter().find(|(sign, _)| line.contains(sign));
        let words = meaning.map_or("it did something that C leaves undefined", |(_, words)| words);
        return Some(format!("{words}.\n{line}"));
    }
    let words = match status - 128 {
        SIGSEGV | SIGBUS => BAD_ADDRESS,
        SIGABRT => "it aborted",
        SIGFPE => "it made an arithmetic error, such as dividing by zero",
        SIGILL | SIGTRAP => "it met an illegal instruction",
        SIGKILL | SIGTERM => "it was killed",
        _ => return None,
    };
    Some(format!("{words}."))
}

/// The sanitizer's finding and the place in the source, without folders or addresses.
fn sanitizer_line(errors: &str) -> Option<String> {
    let file_name = |place: &str| Some(Path::new(place).file_name()?.to_str()?.to_owned());
    if let Some((place, what)) = errors.lines().find_map(|l| l.split_once(": runtime error: ")) {
        return Some(format!("{}: runtime error: {what}", file_name(place)?));
    }
    let summary = errors.split_once("SUMMARY: AddressSanitizer: ")?.1;
    let kind = summary.split_whitespace().next()?;
    // A frame reads "#1 0x55d0 in function /folder/file.c:12". Libraries come first.
    let frames = errors.lines().filter(|line| line.trim_start().starts_with('#'));
    let place = frames
        .filter_map(|frame| frame.split_once(" in ")?.1.split_once(' '))
        .find(|(function, place)| !function.starts_with('_') && place.starts_with('/'))
        .and_then(|(function, place)| Some(format!(" at {} in {function}", file_name(place)?)));
    Some(format!("AddressSanitizer: {kind}{}", place.unwrap_or_default()))
}
