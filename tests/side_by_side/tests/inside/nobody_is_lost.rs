//! Nobody is lost, and nobody gets another's work.
//!
//! A class is made up from a seed, written out in each layout, and read back. Every file holds a
//! marker that says whose it is. This needs no compiler, and so is built into the checker's library.

use std::collections::BTreeSet;
use std::ffi::OsStr;
use std::fs::{self, File};
use std::io::Write;
use std::os::unix::ffi::OsStrExt;
use std::path::Path;

use fastrand::Rng;
use itertools::Itertools;
use zip::ZipWriter;
use zip::write::SimpleFileOptions;

use super::Download;
use crate::problems::hw08::PARTS;
use crate::submission::Files;

const NAMES: [&str; 10] = [
    "Ali Can",
    "Ali Can",
    ". Dot",
    "Gu\u{308}l",
    "O'Neil, Jo",
    "=1+1",
    "Release",
    "Li - Wu",
    "Late",
    "王芳",
];
/// The names that a student may give the two parts.
const FILES: [[&str; 2]; 4] = [
    ["HW08part1.c", "HW08part2.c"],
    ["part1.c", "Part_2.py"],
    ["171044_HW08part1.c", "171044_HW08part2.c"],
    ["game_2026_03_1_a.c", "search_LATE_2_3_b.c"],
];
const LITTER: [&str; 4] = [".DS_Store", "Thumbs.db", "shot_2025_03_14_1.png", "a.exe"];

#[derive(Clone, Copy, Debug, PartialEq)]
enum Layout {
    Moodle,
    MoodleFlat,
    Canvas,
    CanvasAnonymous,
    Blackboard,
    Brightspace,
    Folders,
    NotUtf8,
    // In the rest, names cannot tell the students apart, and so the teacher must be told.
    Sections,
    LooseFiles,
}
use Layout::*;

struct Upload {
    student: usize,
    name: String,
    /// Higher for a later one, across the class.
    number: usize,
    /// The content, for a file that must be marked.
    marker: Option<String>,
}

fn class(rng: &mut Rng, layout: Layout) -> Vec<Upload> {
    let mut uploads = Vec::new();
    for student in 0..rng.usize(4..=NAMES.len()) {
        let mut add = |name: &str, is_marked: bool| {
            let (name, number) = (name.to_owned(), uploads.len());
            let marker = is_marked.then(|| format!("{student} {number}"));
            uploads.push(Upload { student, name, number, marker });
        };
        let files = FILES[rng.usize(..FILES.len())];
        let has_order = [Canvas, CanvasAnonymous, Blackboard, Brightspace].contains(&layout);
        for file in &files[..rng.usize(1..=2)] {
            let is_sent_again = has_order && file.contains("art") && rng.bool();
            add(file, !is_sent_again);
            if is_sent_again {
                let ends =
                    ["-1.", " (1).", " (2)-3.", "-0f8fad5b-d9cb-469f-a165-70867728950e.", "."];
                let end = ends
                    [rng.usize(..if matches!(layout, Blackboard | Brightspace) { 5 } else { 4 })];
                add(&file.replace('.', end), true);
            }
        }
        if layout != LooseFiles {
            add(LITTER[rng.usize(..LITTER.len())], false);
        }
    }
    uploads
}

fn path(layout: Layout, Upload { student, name: file, number, .. }: &Upload) -> Vec<u8> {
    let (name, id, upload) = (NAMES[*student], 4100 + student, 90_000 + number);
    let small: String = name.to_lowercase().matches(|c: char| c.is_ascii_lowercase()).collect();
    let late = if number % 3 == 0 { "LATE_" } else { "" };
    // Later attempts cross noon, and the end of a month.
    let time = [
        "Mar 9, 2026 1159 AM",
        "Mar 9, 2026 1205 PM",
        "Mar 9, 2026 915 PM",
        "Mar 10, 2026 1201 AM",
        "Apr 1, 2026 100 AM",
    ];
    let time = time[number % 5].replace("2026", &(2026 + number / 5).to_string());
    let text = match layout {
        Moodle => format!("{name}_{id}_assignsubmission_file{}/{file}", ["", "_"][student % 2]),
        MoodleFlat => format!("{name}_{id}_assignsubmission_file_{file}"),
        Canvas => format!("{small}_{late}{id}_{upload}_{file}"),
        CanvasAnonymous => {
            format!("{late}anon_{}{student}_{upload}_{file}", ["aB3x", "7710"][student % 2])
        }
        Blackboard => {
            format!("HW_8_{student}{small}_x_attempt_2026-03-01-10-{number:02}-00_{file}")
        }
        Brightspace => format!("{id}-77 - {name} - {time}/{file}"),
        Folders => format!("{} {id}/{file}", name.trim_start_matches('.')),
        NotUtf8 => return [b"G", &[0xf0 + *student as u8][..], b"l/", file.as_bytes()].concat(),
        Sections => format!("section {}/{id}/{file}", student % 2),
        LooseFiles => format!("hw08_2024_{id}_{file}"),
    };
    text.into_bytes()
}

fn write(files: &[(Vec<u8>, String)], place: &Path, is_zip: bool) {
    let mut zip = is_zip.then(|| ZipWriter::new(File::create(place).unwrap()));
    for (name, content) in files {
        if let Some(zip) = &mut zip {
            zip.start_file(std::str::from_utf8(name).unwrap(), SimpleFileOptions::default())
                .unwrap();
            zip.write_all(content.as_bytes()).unwrap();
        } else {
            let path = place.join(OsStr::from_bytes(name));
            fs::create_dir_all(path.parent().unwrap()).unwrap();
            fs::write(path, content).unwrap();
        }
    }
}

fn holds(layout: Layout, seed: u64) {
    let rng = &mut Rng::with_seed(seed);
    let (uploads, wrapping) = (class(rng, layout), ["", "hw/"][rng.usize(..2)]);
    let named = |it: &Upload| [wrapping.as_bytes(), &path(layout, it)].concat();
    let mut files = uploads
        .iter()
        .map(|it| (named(it), it.marker.clone().unwrap_or("old".into())))
        .collect_vec();
    let receipt = format!("{wrapping}HW_8_99idle_x_attempt_2026-03-01-10-00-00.txt");
    let has_a_list = !wrapping.is_empty() || layout == Brightspace;
    let extras = [
        (true, format!("__MACOSX/{wrapping}._Ali Can_1_assignsubmission_file")),
        (true, format!("{wrapping}.DS_Store")),
        (has_a_list, "list.xlsx".to_owned()),
        (layout == Blackboard, receipt),
    ];
    files.extend(extras.into_iter().filter(|it| it.0).map(|it| (it.1.into_bytes(), "old".into())));
    rng.shuffle(&mut files);
    let (folder, is_zip) = (tempfile::tempdir().unwrap(), layout != NotUtf8 && rng.bool());
    let place = folder.path().join(if is_zip { "all.zip" } else { "all" });
    write(&files, &place, is_zip);

    let download = Download::open(&place, &PARTS.map(|part| part.signs())).unwrap();
    let case = format!(
        "{layout:?}, seed {seed}: {:#?}",
        files.iter().map(|it| String::from_utf8_lossy(&it.0)).sorted().collect_vec()
    );
    let markers_of = |student: usize| {
        uploads.iter().filter(move |it| it.student == student).filter_map(|it| it.marker.clone())
    };
    let mut seen = Vec::new();
    for row in &download.students {
        let content = Files::read(download.fetch(row).unwrap().path(), false).unwrap().content;
        let content = content.into_iter().filter(|(name, _)| !name.contains("receipt"));
        let markers: BTreeSet<_> = content.map(|it| String::from_utf8(it.1).unwrap()).collect();
        let owner = markers.first().and_then(|it| it.split(' ').next()?.parse().ok());
        let is_just_its_own = markers == owner.into_iter().flat_map(markers_of).collect();
        match layout {
            Sections => assert!(row.doubt.is_some(), "{} in {case}", row.name),
            LooseFiles => assert!(
                is_just_its_own
                    || row.doubt.is_some()
                    || (markers.len() == 1 && row.elsewhere.is_some()),
                "{} in {case}",
                row.name
            ),
            _ => assert!(
                is_just_its_own && row.doubt.is_none(),
                "{}: {markers:?} in {case}",
                row.name
            ),
        }
        seen.extend(markers);
    }
    let all = uploads.iter().filter_map(|it| it.marker.clone());
    assert_eq!(seen.into_iter().sorted().collect_vec(), all.sorted().collect_vec(), "{case}");
    assert_eq!(download.strays, has_a_list.then_some("list.xlsx").as_slice(), "{case}");
    if ![Sections, LooseFiles].contains(&layout) {
        let count = uploads.last().unwrap().student + 1 + usize::from(layout == Blackboard);
        assert_eq!(download.students.len(), count, "{case}");
    }
}

#[test]
fn each_student_gets_just_their_own_files_or_the_teacher_is_told() {
    let layouts = [
        Moodle,
        MoodleFlat,
        Canvas,
        CanvasAnonymous,
        Blackboard,
        Brightspace,
        Folders,
        NotUtf8,
        Sections,
        LooseFiles,
    ];
    // Other systems refuse a name that is no UTF-8.
    for layout in layouts.into_iter().filter(|it| *it != NotUtf8 || cfg!(target_os = "linux")) {
        (0..12).for_each(|seed| holds(layout, seed));
    }
}

#[test]
fn names_that_could_mean_one_student_or_several_are_doubted() {
    for (names, rows) in [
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
        let files = names.split(' ').map(|name| (name.into(), String::new())).collect_vec();
        write(&files, folder.path(), false);
        let download = Download::open(folder.path(), &PARTS.map(|part| part.signs())).unwrap();
        let mark = |doubt: &Option<_>| if doubt.is_some() { "?" } else { "" };
        let read = download.students.iter().map(|it| it.name.clone() + mark(&it.doubt)).join(" ");
        assert_eq!(read, rows, "{names}");
    }
}
