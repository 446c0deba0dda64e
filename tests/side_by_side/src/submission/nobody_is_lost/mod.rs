//! Tests that nobody in a download is lost, and that nobody gets another's work.
//!
//! A class is made up from a seed, written out in each layout, and read back. Every file that
//! should be judged holds a marker that says whose it is, so no compiler is needed.
//!
//! A *row* is what the checker takes for one student. It is *doubted* if the teacher is warned that
//! its files may be several students'.

mod made_up_class;

use std::collections::BTreeSet;
use std::ffi::OsStr;
use std::fs::{self, File};
use std::io::Write;
use std::os::unix::ffi::OsStrExt;
use std::path::{Path, PathBuf};

use fastrand::Rng;
use itertools::Itertools;
use zip::ZipWriter;
use zip::write::SimpleFileOptions;

use self::made_up_class::{Class, Layout, NOT_TO_BE_JUDGED, Upload, pick};
use super::download::Download;
use super::files::Files;
use super::signs::Signs;
use super::student::Student;

/// The two parts of homework 8. Only their names matter to the reading of a download.
const PARTS: [Signs; 2] = [
    Signs {
        problem_name: "hundred_game",
        handout_name: "HW08part1",
        function: None,
        starters: &[],
    },
    Signs {
        problem_name: "find_operations",
        handout_name: "HW08part2",
        function: None,
        starters: &[],
    },
];

const SEEDS_PER_LAYOUT: u64 = 12;

/// A document that lies beside the students, and is nobody's work.
const CLASS_LIST: &str = "list.xlsx";

/// Blackboard's receipt for one more student, who has handed in no file.
const LONE_RECEIPT: &str = "HW_8_99idle_x_attempt_2026-03-01-10-00-00.txt";

#[test]
fn each_student_gets_just_their_own_files_or_the_teacher_is_told() {
    for layout in Layout::ALL {
        // Other systems refuse a name that is not valid UTF-8.
        if layout == Layout::NotUtf8 && !cfg!(target_os = "linux") {
            continue;
        }
        for seed in 0..SEEDS_PER_LAYOUT {
            check_made_up_class(layout, seed);
        }
    }
}

#[test]
fn names_that_could_mean_one_student_or_several_are_doubted() {
    // The files of a download, and then the names of its rows, with a `?` after each doubted one.
    for (paths, expected_rows) in [
        ("ali/part1/a.c ali/part2/b.c", "ali"),
        ("ali/part1.c ali/part2.c", "ali"),
        ("hw/ali_part1.c hw/can_part1.c", "ali_part1.c can_part1.c"),
        ("hw08_2024_1_a.c hw08_2024_2_a.c", "hw08_2024_1_a.c hw08_2024_2_a.c"),
        ("hw08_2024_1_a.c hw08_2024_2_b.c", "hw08?"),
        ("doe_101_1_a.c doe_101_2_a.c roe_102_3_a.c", "doe? roe"),
        ("ali_2024_3_a.c can_2024_4_b.c", "ali_2024_3_a.c can_2024_4_b.c"),
        ("ali/dice.c hw/ayse/a.c hw/can/a.c", "ali hw?"),
    ] {
        let folder = tempfile::tempdir().unwrap();
        let files = paths.split(' ').map(TestFile::not_to_be_judged).collect_vec();
        write_folder(&files, folder.path());

        let download = Download::open(folder.path(), &PARTS).unwrap();
        let rows = download.students.iter().map(name_with_doubt).join(" ");
        assert_eq!(rows, expected_rows, "{paths}");
    }
}

fn name_with_doubt(student: &Student) -> String {
    if student.doubt_about_owner.is_some() {
        format!("{}?", student.name)
    } else {
        student.name.clone()
    }
}

/// Makes up a class, writes its download, and checks that the download is read back rightly.
fn check_made_up_class(layout: Layout, seed: u64) {
    let rng = &mut Rng::with_seed(seed);
    let class = Class::make_up(layout, rng);
    let wrapping_folder = pick(&["", "hw/"], rng);
    let mut files = files_of_download(&class, wrapping_folder);

    // A class list may lie beside a wrapping folder, and Brightspace always puts a document beside
    // the students. It should be reported as nobody's.
    let mut expected_documents = Vec::new();
    if !wrapping_folder.is_empty() || layout == Layout::Brightspace {
        files.push(TestFile::not_to_be_judged(CLASS_LIST));
        expected_documents.push(CLASS_LIST);
    }
    rng.shuffle(&mut files);

    let scratch = tempfile::tempdir().unwrap();
    let path = write_zip_or_folder(&files, scratch.path(), layout, rng);
    let download = Download::open(&path, &PARTS).unwrap();

    let paths = files.iter().map(|file| String::from_utf8_lossy(&file.path)).sorted();
    let case = format!("{layout:?}, seed {seed}: {:#?}", paths.collect_vec());
    assert_each_file_is_in_the_right_row(&download, &class, &case);
    assert_one_row_for_each_student(&download, &class, &case);
    assert_eq!(download.stray_documents, expected_documents, "{case}");
}

/// Checks each row, and that every file that should be judged is in exactly one of them.
fn assert_each_file_is_in_the_right_row(download: &Download, class: &Class, case: &str) {
    let mut found_markers = Vec::new();
    for row in &download.students {
        let markers = read_markers(download, row);
        assert!(is_row_right(row, &markers, class), "{}: {markers:?} in {case}", row.name);
        found_markers.extend(markers);
    }
    found_markers.sort();

    let judged_uploads = class.uploads.iter().filter(|upload| upload.should_be_judged);
    let expected_markers = judged_uploads.map(Upload::content).sorted().collect_vec();
    assert_eq!(found_markers, expected_markers, "{case}");
}

fn assert_one_row_for_each_student(download: &Download, class: &Class, case: &str) {
    let expected_row_count = match class.layout {
        // Here the names cannot tell the students apart.
        Layout::Sections | Layout::LooseFiles => return,
        // The lone receipt gets a row too.
        Layout::Blackboard => class.student_count + 1,
        _ => class.student_count,
    };
    assert_eq!(download.students.len(), expected_row_count, "{case}");
}

/// Whether a row holds just one student's work or, where the names cannot show that, warns the
/// teacher. `markers` are the contents of the row's files.
fn is_row_right(row: &Student, markers: &BTreeSet<String>, class: &Class) -> bool {
    let is_one_whole_student = is_all_work_of_one_student(markers, class);
    let is_doubted = row.doubt_about_owner.is_some();

    match class.layout {
        Layout::Sections => is_doubted,
        Layout::LooseFiles => {
            let is_one_file_with_warning =
                markers.len() == 1 && row.where_missing_part_may_be.is_some();
            is_one_whole_student || is_doubted || is_one_file_with_warning
        }
        _ => is_one_whole_student && !is_doubted,
    }
}

/// Whether the markers are exactly those of one student's files that should be judged. Having no
/// markers is right too, as in the row of [`LONE_RECEIPT`].
fn is_all_work_of_one_student(markers: &BTreeSet<String>, class: &Class) -> bool {
    let Some(first_marker) = markers.first() else { return true };
    let Some(first_upload) = class.uploads.iter().find(|upload| upload.content() == *first_marker)
    else {
        return false;
    };

    let expected_uploads = class
        .uploads
        .iter()
        .filter(|upload| upload.student == first_upload.student && upload.should_be_judged);
    *markers == expected_uploads.map(Upload::content).collect()
}

/// Fetches a row's files as the checker would, and returns their contents. Blackboard's receipt is
/// left out, since it is not the student's work.
fn read_markers(download: &Download, row: &Student) -> BTreeSet<String> {
    let folder = download.fetch(row).unwrap();
    let files = Files::read(folder.path()).unwrap();

    let mut markers = BTreeSet::new();
    for (name, content) in files.content {
        if !name.contains("receipt") {
            markers.insert(String::from_utf8(content).unwrap());
        }
    }
    markers
}

struct TestFile {
    /// Bytes, because a path need not be valid UTF-8.
    path: Vec<u8>,
    content: String,
}

impl TestFile {
    fn not_to_be_judged(path: &str) -> Self {
        Self { path: path.into(), content: NOT_TO_BE_JUDGED.to_owned() }
    }
}

/// The uploads of a class, and what macOS and the site add to them. `wrapping_folder` goes before
/// each path, and may be empty.
fn files_of_download(class: &Class, wrapping_folder: &str) -> Vec<TestFile> {
    let mut files = Vec::new();
    for upload in &class.uploads {
        let path = [wrapping_folder.as_bytes(), &upload.path(class.layout)].concat();
        files.push(TestFile { path, content: upload.content() });
    }

    let macos_copy = format!("__MACOSX/{wrapping_folder}._Ali Can_1_assignsubmission_file");
    files.push(TestFile::not_to_be_judged(&macos_copy));
    files.push(TestFile::not_to_be_judged(&format!("{wrapping_folder}.DS_Store")));
    if class.layout == Layout::Blackboard {
        files.push(TestFile::not_to_be_judged(&format!("{wrapping_folder}{LONE_RECEIPT}")));
    }
    files
}

/// Writes the files under `scratch`, at random as a zip or as a folder, and returns its path.
fn write_zip_or_folder(
    files: &[TestFile],
    scratch: &Path,
    layout: Layout,
    rng: &mut Rng,
) -> PathBuf {
    // The library that writes zips takes only names in UTF-8.
    if layout != Layout::NotUtf8 && rng.bool() {
        let zip = scratch.join("all.zip");
        write_zip(files, &zip);
        return zip;
    }

    let folder = scratch.join("all");
    write_folder(files, &folder);
    folder
}

fn write_zip(files: &[TestFile], path: &Path) {
    let mut zip = ZipWriter::new(File::create(path).unwrap());
    for file in files {
        let name = std::str::from_utf8(&file.path).unwrap();
        zip.start_file(name, SimpleFileOptions::default()).unwrap();
        zip.write_all(file.content.as_bytes()).unwrap();
    }
    zip.finish().unwrap();
}

fn write_folder(files: &[TestFile], folder: &Path) {
    for file in files {
        let path = folder.join(OsStr::from_bytes(&file.path));
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, &file.content).unwrap();
    }
}
