//! What Canvas does with an upload. The rules are those of its `gradebook_importer.rb` and
//! `infer_comment_context_from_filename`, and nothing here uses the checker's code.

use std::collections::BTreeMap;

use itertools::Itertools;

use super::unzip;

/// A file that a user has handed in.
#[derive(Debug)]
pub struct Attachment {
    pub user: u64,
    pub number: u64,
    pub file_name: String,
}

/// The grades that the gradebook's import sets, by user.
pub fn import_grades(sheet: &str) -> BTreeMap<u64, f64> {
    let mut reader = csv::Reader::from_reader(sheet.as_bytes());
    let headings = reader.headers().unwrap().iter().collect_vec();
    // Any further column would be taken for another assignment.
    assert!(matches!(headings[..], ["Student", "ID", "Section", _]), "{sheet}");

    let mut grades = BTreeMap::new();
    for row in reader.records() {
        let row = row.unwrap();
        let earlier_grade = grades.insert(row[1].parse().unwrap(), row[3].parse().unwrap());
        assert_eq!(earlier_grade, None, "{sheet}");
    }
    grades
}

/// What each user reads after "Re-upload submissions". Every letter must arrive, and must open.
pub fn import_letters(zip: &[u8], attachments: &[Attachment]) -> BTreeMap<u64, String> {
    let mut letters = BTreeMap::new();
    for (name, content) in unzip(zip) {
        let mut numbers = name.split('_').filter_map(|field| field.parse::<u64>().ok());
        let user = numbers.next();
        let number = numbers.next();
        let is_named = |file: &&Attachment| Some(file.user) == user && Some(file.number) == number;
        let Some(attachment) = attachments.iter().find(is_named) else {
            panic!("nobody gets {name} among {attachments:#?}");
        };

        // The letter is shown under the name of the attachment, whatever its own name was.
        let earlier_letter = letters.insert(attachment.user, open(&attachment.file_name, content));
        assert_eq!(earlier_letter, None, "a second comment: {name}");
    }
    letters
}

/// Opens a file as a student's computer would: by the end of its name.
fn open(name: &str, content: Vec<u8>) -> String {
    match name.to_lowercase().rsplit('.').next().unwrap() {
        "c" => String::from_utf8(content).unwrap(),
        "zip" => {
            let (inner_name, letter) = unzip(&content).into_iter().exactly_one().unwrap();
            assert!(inner_name.ends_with(".txt"), "{inner_name}");
            String::from_utf8(letter).unwrap()
        }
        _ => panic!("a letter that is called {name} cannot be opened"),
    }
}
