//! `--out`: a sheet of marks, and a file of feedback for each student.

use std::collections::BTreeMap;
use std::fs::{self, File};
use std::io::{ErrorKind, Write};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail};
use itertools::Itertools;

use super::marks::{Marked, points};
use super::table::{named, point_cells, status_cells, write_csv};

pub struct Folder {
    path: PathBuf,
    sheet: File,
    /// The feedback files so far, by their names in small letters, since some disks know no others.
    taken: BTreeMap<String, String>,
    rows: usize,
}

impl Folder {
    pub fn create(path: &Path) -> Result<Self> {
        fs::create_dir_all(path).with_context(|| format!("cannot make {path:?}"))?;
        let name = path.join("marks.csv");
        let mut sheet = match File::create_new(&name) {
            Err(error) if error.kind() == ErrorKind::AlreadyExists => {
                bail!(
                    "{name:?} is there already, and may have your edits; move it, or give another --out"
                )
            }
            sheet => sheet.with_context(|| format!("cannot write {name:?}"))?,
        };
        sheet.write_all("\u{feff}".as_bytes())?; // Without this mark, Excel does not read UTF-8.
        Ok(Self { path: path.into(), sheet, taken: BTreeMap::new(), rows: 0 })
    }

    /// Without feedback, the student was not judged, and gets a row that says so.
    pub fn add(&mut self, marked: &Marked, feedback: Option<&str>) -> Result<()> {
        let file = self.name_for(marked);
        let parts =
            marked.parts.iter().map(|part| (part.problem.to_owned(), points(part).to_string()));
        let mut cells = named([("student", marked.name.clone())])
            .chain(point_cells(marked))
            .chain(named([("id", marked.id.clone())]))
            .chain(parts)
            .chain(status_cells(marked))
            .chain(named([
                ("notes", marked.all_notes()),
                ("judged", marked.files()),
                ("feedback", file.clone()),
            ]))
            .collect_vec();
        match feedback {
            Some(text) => fs::write(self.path.join(&file), text)
                .with_context(|| format!("cannot write {file:?}"))?,
            None => cells.iter_mut().for_each(|(column, cell)| match &**column {
                "student" | "out_of" | "id" => {}
                "review" => *cell = "missing: the run was interrupted".to_owned(),
                _ => cell.clear(),
            }),
        }
        self.rows += 1;
        write_csv(&cells, self.rows == 1, &mut self.sheet)
    }

    /// Takes away all that it has written, so that nothing is in the way of another try.
    pub fn remove(self) {
        let written = ["marks.csv", "upload/grades.csv", "upload/feedback.zip"].into_iter();
        let written = written.chain(self.taken.values().map(String::as_str));
        written.for_each(|name| _ = fs::remove_file(self.path.join(name)));
        let _ = fs::remove_dir(self.path.join("upload"));
    }

    /// A name of the student's own, which can lead nowhere else and is good on any system.
    fn name_for(&mut self, marked: &Marked) -> String {
        let is_plain =
            |c: char| c.is_alphanumeric() || c == '-' || ('\u{300}'..='\u{36f}').contains(&c);
        let words =
            marked.name.split(|c| !is_plain(c)).chain([&*marked.id]).filter(|it| !it.is_empty());
        let stem: String =
            words.collect_vec().join("_").trim_start_matches('-').chars().take(60).collect();
        let names = (1..).map(|count| match (count, stem.len()) {
            (1, 5..) => format!("{stem}.txt"), // Windows keeps some short names, such as CON.
            _ => format!("{stem}_{count}.txt"),
        });
        let name = names.into_iter().find(|it| !self.taken.contains_key(&it.to_lowercase()));
        let name = name.unwrap_or_default();
        self.taken.entry(name.to_lowercase()).or_insert(name).clone()
    }
}
