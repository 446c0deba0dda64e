//! One student's files in a download: which of several uploads count.

use std::cmp::Reverse;
use std::collections::HashMap;

use itertools::Itertools;

use super::Signs;
use super::files::{drop_litter, is_work};
use super::listing::{Stored, is_zip, safe};
use super::sites::{Label, RECEIPT};
use crate::source::stem;

/// Folders into which one student may sort their work.
const OWN_FOLDERS: [&str; 6] = ["src", "include", "inc", "lib", "test", "tests"];

#[derive(Clone, Default)]
pub struct Student {
    pub name: String,
    /// The course's number for the student, or nothing.
    pub id: String,
    /// The order of the last upload.
    pub last_upload: u64,
    pub notes: Vec<String>,
    /// Why these may not be the files of one whole student.
    pub doubt: Option<String>,
    /// Where a part may be, should it be missing.
    pub elsewhere: Option<&'static str>,
    /// Each file, by the name that the student gave it.
    pub(super) files: Vec<(Stored, String)>,
}

/// Whether a file or a folder is named for a piece of one student's work, and not for a student.
pub fn is_ones_own(name: &str, parts: &[Signs]) -> bool {
    let is_a_part = |part: &Signs| part.is_name(name) || (part.ends(name) && stem(name).len() < 7);
    OWN_FOLDERS.contains(&&*name.to_lowercase()) || parts.iter().any(is_a_part)
}

/// A name without what a site or a browser adds to a second copy: `-1`, a UUID, or ` (1)`.
fn first_name(name: &str) -> Option<String> {
    let (stem, extension) = name.rsplit_once('.')?;
    let is_count = |it: &(&str, &str)| it.1.len() < 3 && it.1.parse::<u8>().is_ok();
    let is_uuid = |it: &(&str, &str)| it.1.split('-').map(str::len).eq([0, 8, 4, 4, 4, 12]);
    let copied = stem.strip_suffix(')').and_then(|it| it.rsplit_once('('));
    let long = stem.len().checked_sub(37).and_then(|at| stem.split_at_checked(at));
    let (stem, _) = long.filter(is_uuid).or(copied.or(stem.rsplit_once('-')).filter(is_count))?;
    let name = format!("{}.{extension}", stem.trim_end());
    Some(first_name(&name).unwrap_or(name))
}

impl Student {
    /// Each label's `rest` is the file's own name. Of a file that came again, the last counts.
    pub(super) fn of(mut uploads: Vec<(Label, Stored)>, parts: &[Signs]) -> Self {
        uploads.sort_by_key(|(label, _)| Reverse(label.order));
        let Label { name, id, order, .. } = &uploads[0].0;
        let mut student =
            Self { name: name.clone(), id: id.clone(), last_upload: *order, ..Self::default() };
        if uploads.iter().any(|(label, _)| label.is_late) {
            student.notes.push("Canvas marks it as late.".to_owned());
        }
        let files = uploads.into_iter().map(|(label, stored)| ((label.order, stored), label.rest));
        let mut files = files.collect_vec();
        drop_litter(&mut files);
        if files.iter().any(|(_, name)| name != RECEIPT) {
            files.retain(|(_, name)| name != RECEIPT);
        }

        let plain =
            |order: u64, name: &str| first_name(name).filter(|_| order > 0).unwrap_or(safe(name));
        let counts = files.iter().map(|((order, _), name)| plain(*order, name)).counts();
        let mut orders = HashMap::new();
        for (index, ((order, stored), name)) in files.into_iter().enumerate() {
            // `part-1.c` and `part-2.c` are two files, but the handout's names stand for one each.
            let plain = plain(order, &name);
            let is_one =
                counts[&plain] == 1 || is_zip(&plain) || parts.iter().any(|it| it.ends(&plain));
            let name = if is_one { plain } else { safe(&name) };
            match orders.get(&name) {
                Some(&later) if later > order => {
                    student.notes.push(format!("An earlier upload of {name} was passed over."));
                    student.elsewhere =
                        student.elsewhere.or(is_zip(&name).then_some("in an earlier upload"));
                }
                Some(_) => student.files.push((stored, format!("copy {index}/{name}"))),
                None => {
                    orders.insert(name.clone(), order);
                    student.files.push((stored, name));
                }
            }
        }
        student
    }

    /// Doubts a folder with work in several places, which may be those of several students.
    pub(super) fn doubt_its_folders(&mut self, parts: &[Signs]) {
        let work = self.files.iter().map(|(_, name)| name).filter(|name| is_work(name));
        let places = work
            .map(|name| name.split_once('/').map(|it| it.0).filter(|it| !is_ones_own(it, parts)));
        let places = places.unique().collect_vec();
        self.doubt = (places.len() > 1).then(|| {
            let (name, folders) = (&self.name, super::list(places.into_iter().flatten()));
            format!(
                "It has work in {folders}. If those are students, give --class the folder {name}."
            )
        });
    }
}
