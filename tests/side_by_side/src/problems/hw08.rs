//! Homework 8 as a whole: its two parts, and the handout's rules for handing in.

use std::path::Path;

use itertools::Itertools;

use super::{find_operations, hundred_game};
use crate::engine::Problem;
use crate::source::Language;
use crate::source::{Source, file_name};
use crate::submission::{Files, is_zip};

pub const NAME: &str = "hw08";
pub static PARTS: [&Problem; 2] = [&hundred_game::PROBLEM, &find_operations::PROBLEM];

/// The rules that a folder or a zip breaks. They cost no points.
pub fn notes(path: &Path, judged: &[&str]) -> Vec<String> {
    let Ok(mut files) = Files::read(path, false) else { return Vec::new() };
    let own_name = path.file_name().unwrap_or_default().to_string_lossy().into_owned();
    let mut zip = Some(own_name).filter(|name| is_zip(name));
    let has_code = files.content.keys().any(|name| Language::of(name).is_some());
    if let (false, Ok(inner)) =
        (has_code, files.unread.iter().filter(|it| is_zip(it)).exactly_one())
    {
        zip = Some(file_name(inner).to_owned());
        files = Files::read(path, true).unwrap_or_default();
    }

    let wanted = PARTS.map(|part| format!("{}.c", part.handout_name));
    let names = files.names().map(file_name).collect_vec();
    let own =
        wanted.iter().map(|it| &**it).chain(judged.iter().map(|it| file_name(it))).collect_vec();
    let number = zip.as_ref().and_then(|name| name.strip_prefix("HW08_")?.strip_suffix(".zip"));
    let is_named =
        number.is_some_and(|it| !it.is_empty() && it.chars().all(|c| c.is_ascii_digit()));
    let is_foreign = |(name, bytes): &(&String, &Vec<u8>)| {
        Language::of(name).is_some() && !Source::decode(name, bytes).text.is_ascii()
    };
    let zip = zip.iter().filter(|_| !is_named).join("");
    let missing = wanted.iter().filter(|it| !names.contains(&it.as_str())).join(" or ");
    let extra = names.iter().filter(|it| !own.contains(it)).take(6).join(", ");
    let foreign =
        files.content.iter().filter(is_foreign).map(|it| file_name(it.0)).take(6).join(", ");
    let broken = [
        ("The zip must be called HW08_studentnumber.zip, and is", zip),
        ("No file has exactly the handout's name", missing),
        ("The handout asks for nothing but its two files. There is also", extra),
        ("The handout allows no non-English characters. There are some in", foreign),
    ];
    let broken = broken.into_iter().filter(|it| !it.1.is_empty());
    broken.map(|(rule, names)| format!("{rule} {names}.")).collect()
}
