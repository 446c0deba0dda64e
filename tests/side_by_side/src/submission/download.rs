//! Splits a course's download, a zip or a folder, into its students.

use std::collections::BTreeMap;
use std::fs::{self, File};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use itertools::Itertools;
use tempfile::TempDir;

use super::files::{self, LARGEST_INNER_ZIP, is_litter, is_no_code};
use super::listing::{Listing, Stored, is_zip, safe};
use crate::run::scratch;

const MOST_STUDENTS: usize = 2000;

#[derive(Default)]
pub struct Student {
    pub name: String,
    /// The course's number for the student, or nothing.
    pub id: String,
    pub notes: Vec<String>,
    /// Each file, by the name that the student gave it.
    files: Vec<(Stored, String)>,
}

/// Only the names are kept in memory. A student's files are fetched when their turn comes.
pub struct Download {
    listing: Listing,
    pub students: Vec<Student>,
}

/// Canvas's number for an upload, and whether that was late.
type Upload = (u64, bool);

/// What a name at the top of a download tells.
struct Label {
    name: String,
    id: String,
    /// What is left of a file's name.
    rest: String,
    upload: Option<Upload>,
}

impl Label {
    /// `Full Name_12345_assignsubmission_file`, and then perhaps `_` and a file's name.
    fn of_moodle(top: &str) -> Option<Self> {
        let (student, rest) = top.split_once("_assignsubmission_")?;
        let (name, id) = student.rsplit_once('_').filter(|(_, id)| id.parse::<u64>().is_ok())?;
        let rest = rest.split_once('_').map_or("", |(_, rest)| rest);
        Some(Self { name: name.into(), id: id.into(), rest: rest.into(), upload: None })
    }

    /// `lastfirst_123_4567_HW08part1.c`, with perhaps `LATE_` after the name.
    fn of_canvas(top: &str) -> Option<Self> {
        let parts = top.split('_').collect_vec();
        let number = |at: usize| parts.get(at)?.parse::<u64>().ok();
        let is_id = |&at: &usize| {
            number(at).is_some()
                && match parts[at + 1..] {
                    ["text.html" | "link.html"] => true,
                    _ => number(at + 1).is_some() && at + 2 < parts.len(),
                }
        };
        let at = (1..parts.len()).find(is_id)?;
        let is_late = at > 1 && parts[at - 1].eq_ignore_ascii_case("late");
        let (name, rest) = (
            parts[..at - usize::from(is_late)].join("_"),
            parts[(at + 2).min(parts.len() - 1)..].join("_"),
        );
        // Canvas writes names in small letters, so `HW08_1_2_new.zip` is a student's own.
        let upload = Some((number(at + 1).unwrap_or(0), is_late));
        (!name.contains(char::is_uppercase)).then_some(Self {
            name,
            id: parts[at].into(),
            rest,
            upload,
        })
    }

    fn of(top: &str, is_file: bool) -> Self {
        let plain = || Self {
            name: top.into(),
            id: String::new(),
            rest: if is_file { top } else { "" }.into(),
            upload: None,
        };
        Self::of_moodle(top)
            .or_else(|| Self::of_canvas(top).filter(|_| is_file))
            .unwrap_or_else(plain)
    }
}

impl Download {
    /// `stems` are the handout's names for files.
    pub fn open(path: &Path, stems: &[&str]) -> Result<Self> {
        // Near the top, a folder called Release may be a student, or all of them.
        let mut listing = Listing::of(path, |name, depth| is_litter(name, depth > 1))?;
        let mut names = std::mem::take(&mut listing.entries);
        let top = |name: &str| name.split('/').next().unwrap_or_default().to_owned();
        names.retain(|(_, name)| {
            !top(name).is_empty() && !is_litter(&top(name), false) && top(name) != "__MACOSX"
        });

        // One folder around everything is a wrapping, unless it is plainly a student's own.
        let is_work = |name: &str| name.split('/').nth(1).is_some_and(|it| is_one_of(it, stems));
        if let Ok(wrapping) = names.iter().map(|(_, name)| top(name) + "/").all_equal_value() {
            let is_wrapped =
                |(_, name): &(_, String)| name.starts_with(&wrapping) && !is_work(name);
            if Label::of_moodle(&wrapping).is_none() && names.iter().all(is_wrapped) {
                names.iter_mut().for_each(|(_, name)| _ = name.drain(..wrapping.len()));
                names.retain(|(_, name)| !name.is_empty() && !is_litter(&top(name), false));
            }
        }

        let mut groups = BTreeMap::<_, Vec<_>>::new();
        for (stored, name) in names {
            let (top, inner) =
                name.split_once('/').map_or((&*name, None), |(top, inner)| (top, Some(inner)));
            let label = Label::of(top, inner.is_none());
            let name = inner.unwrap_or(&label.rest).to_owned();
            groups.entry((label.name.to_lowercase(), label.name, label.id)).or_default().push((
                label.upload,
                stored,
                name,
            ));
            ensure!(groups.len() <= MOST_STUDENTS, "it has more than {MOST_STUDENTS} students");
        }
        let students = groups.into_iter().map(|((_, name, id), files)| Student {
            name,
            id,
            ..Student::of(files, stems)
        });
        Ok(Self { listing, students: students.collect() })
    }

    /// One student, who has handed in these loose files.
    pub fn of_files(paths: &[PathBuf]) -> Self {
        let files = paths.iter().map(|it| {
            (Stored::At(it.clone()), safe(&it.file_name().unwrap_or_default().to_string_lossy()))
        });
        let name = paths.iter().map(|path| path.display()).join(" ");
        Self {
            listing: Listing::default(),
            students: vec![Student { name, files: files.collect(), ..Student::default() }],
        }
    }

    /// Whether a course's website has put several students into it.
    pub fn is_a_courses(&self) -> bool {
        self.students.iter().filter(|student| !student.id.is_empty()).count() > 1
    }

    /// A folder with the student's files. Documents and binaries are there only by name.
    pub fn fetch(&self, student: &Student) -> Result<TempDir> {
        let (folder, mut room) = (scratch()?, LARGEST_INNER_ZIP);
        ensure!(
            student.files.len() <= 2 * files::MOST_ENTRIES,
            "it has more than {} entries",
            files::MOST_ENTRIES
        );
        for (stored, name) in &student.files {
            let path = folder.path().join(safe(name));
            let most = if is_zip(name) {
                room
            } else {
                room.min(files::MOST_BYTES + 1) * u64::from(!is_no_code(name))
            };
            let copy = || -> Result<u64> {
                fs::create_dir_all(path.parent().unwrap_or(folder.path()))?;
                self.listing.copy(stored, most, &mut File::create(&path)?)
            };
            room -= copy().with_context(|| format!("cannot unpack {name}"))?;
            ensure!(room > 0, "it holds more than {} MiB", LARGEST_INNER_ZIP >> 20);
        }
        Ok(folder)
    }
}

impl Student {
    /// Canvas adds `-1` to a file that is handed in again. Of the handout's files, the last counts.
    fn of(mut uploads: Vec<(Option<Upload>, Stored, String)>, stems: &[&str]) -> Self {
        uploads.sort_by_key(|(upload, ..)| std::cmp::Reverse(*upload));
        let is_late = uploads.iter().any(|(upload, ..)| upload.is_some_and(|(_, is_late)| is_late));
        let mut student = Self {
            notes: is_late.then(|| "Canvas marks it as late.".into()).into_iter().collect(),
            ..Self::default()
        };
        let first_name = |name: &str| {
            let (stem, extension) = name.rsplit_once('.')?;
            let (stem, _) =
                stem.rsplit_once('-').filter(|(_, it)| it.len() < 3 && it.parse::<u8>().is_ok())?;
            Some(format!("{stem}.{extension}"))
        };
        let names = uploads
            .iter()
            .map(|(upload, _, name)| upload.and(first_name(name)).unwrap_or(name.clone()))
            .collect_vec();
        let counts = names.iter().counts();
        for ((upload, stored, name), plain) in uploads.into_iter().zip(&names) {
            let is_the_same_file = counts[plain] == 1 || is_zip(plain) || is_one_of(plain, stems);
            if upload.is_some()
                && is_the_same_file
                && student.files.iter().any(|(_, it)| it == plain)
            {
                student.notes.push(format!("An earlier upload of {plain} was passed over."));
            } else {
                student.files.push((stored, if is_the_same_file { plain.clone() } else { name }));
            }
        }
        files::drop_litter(&mut student.files);
        student
    }
}

fn is_one_of(file: &str, stems: &[&str]) -> bool {
    file.rsplit_once('.')
        .is_some_and(|(stem, _)| stems.iter().any(|it| it.eq_ignore_ascii_case(stem)))
}
