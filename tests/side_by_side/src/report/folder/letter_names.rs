//! Names the files of feedback that lie beside `marks.csv`.

use std::collections::BTreeSet;
use std::ops::RangeInclusive;

use itertools::Itertools;

use crate::report::layout::first_characters;
use crate::submission::student::Student;

/// How many characters of a student's name and number go into the name of a feedback file.
const LONGEST_STEM: usize = 60;
/// No name that Windows forbids is longer than `LPT1`.
const LONGEST_RESERVED_NAME: usize = 4;
/// The accents that are characters of their own, as when macOS writes ü as u and two dots.
const COMBINING_ACCENTS: RangeInclusive<char> = '\u{300}'..='\u{36f}';

/// Chooses for each student a name that no other has. The first Ada Oak gets `Ada_Oak.txt`, and the
/// second `Ada_Oak_2.txt`.
pub fn choose(students: &[&Student]) -> Vec<String> {
    let mut names = Vec::new();
    // On some disks, names that differ only in letter case are the same file.
    let mut taken_in_small_letters = BTreeSet::new();

    for student in students {
        let stem = stem(student);
        // Windows forbids some short names, such as `CON.txt`, so a short one always gets a number.
        let may_be_reserved = stem.len() <= LONGEST_RESERVED_NAME;
        let mut name =
            if may_be_reserved { format!("{stem}_1.txt") } else { format!("{stem}.txt") };

        let mut number = 1;
        while taken_in_small_letters.contains(&name.to_lowercase()) {
            number += 1;
            name = format!("{stem}_{number}.txt");
        }

        taken_in_small_letters.insert(name.to_lowercase());
        names.push(name);
    }
    names
}

/// Joins the words of a student's name and their number, as in `Ada_Oak_123`.
/// No dot or slash is kept, so the name cannot lead out of the folder, and is good on any system.
fn stem(student: &Student) -> String {
    let mut words = student.name.split(|character| !is_part_of_a_word(character)).collect_vec();
    words.push(&student.id);
    words.retain(|word| !word.is_empty());

    // A command would take a name that begins with a minus for a flag.
    let stem = words.join("_");
    first_characters(stem.trim_start_matches('-'), LONGEST_STEM)
}

fn is_part_of_a_word(character: char) -> bool {
    character.is_alphanumeric() || character == '-' || COMBINING_ACCENTS.contains(&character)
}
