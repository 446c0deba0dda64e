//! Splits a course's download, a zip or a folder, into its students.

use std::collections::BTreeMap;
use std::fs::{self, File};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use itertools::Itertools;
use tempfile::TempDir;

use super::Signs;
use super::files::{self, LARGEST_INNER_ZIP, is_litter, is_read, is_tools_folder, is_work};
use super::listing::{Listing, Reach, Stored, is_zip, safe};
use super::sites::{Label, Site};
use super::student::{Student, is_ones_own};
use crate::run::scratch;

const MOST_STUDENTS: usize = 2000;
const NOT_CANVAS: &str = "Its files are named as by Canvas, but may not be from there. If they \
    are not one student's, make a folder for each student.";

/// Only the names are kept in memory. A student's files are fetched when their turn comes.
#[derive(Default)]
pub struct Download {
    listing: Listing,
    /// `None` for a file, a folder or a zip for each student.
    pub site: Option<Site>,
    pub students: Vec<Student>,
    /// Whether it is plainly of groups, or of students whom its site will not name.
    pub has_nobodies: bool,
    /// The documents that lie beside the students, and are in no row.
    pub strays: Vec<String>,
}

/// The first part of a path, with its `/`.
fn top(name: &str) -> &str {
    name.split_inclusive('/').next().unwrap_or(name)
}

fn has_a_label(top: &str) -> bool {
    Site::ALL.iter().any(|site| site.label(top).is_some())
}

/// Near the top, a folder called Release may be a student, and a name may begin with a dot.
fn is_no_student(top: &str) -> bool {
    let name = top.trim_end_matches('/');
    let is_a_systems = name.is_empty() || name == "__MACOSX" || name.starts_with("._");
    is_a_systems || (is_litter(name, false) && !has_a_label(top))
}

/// Takes away one folder around all the work, unless it is plainly a student's own.
/// Gives the documents that lay beside it.
fn unwrap(names: &mut Vec<(Stored, String)>, parts: &[Signs]) -> Vec<String> {
    let all = names.iter().map(|(_, name)| &**name);
    let (inside, beside): (Vec<_>, Vec<_>) = all.partition(|it| it.contains('/') || is_work(it));
    let is_own = |name: &&str| name.split('/').nth(1).is_some_and(|it| is_ones_own(it, parts));
    let wrapping = inside.iter().map(|it| top(it)).all_equal_value().unwrap_or_default().to_owned();
    if inside.iter().all(|it| *it == wrapping)
        || wrapping.is_empty()
        || has_a_label(&wrapping)
        || inside.iter().any(is_own)
    {
        return Vec::new();
    }
    let beside = beside.into_iter().map(str::to_owned).collect();
    names.retain_mut(|(_, name)| {
        *name = name.strip_prefix(&wrapping).unwrap_or_default().to_owned();
        !is_no_student(top(name))
    });
    beside
}

/// The one site that has written these names, if any has.
fn site_of(tops: &[&str]) -> Option<Site> {
    let site = Site::ALL.into_iter().find(|site| tops.iter().any(|it| site.label(it).is_some()))?;
    let labels = tops.iter().filter_map(|top| site.label(top)).collect_vec();
    let others =
        tops.iter().filter(|it| site.label(it).is_none() && (it.ends_with('/') || is_work(it)));
    // Canvas gives a number to one person, and a name to one of that person's files.
    let is_one_name = labels.iter().map(|it| &it.name).all_equal();
    let is_sound = labels.len() >= others.count()
        && (labels.iter().map(|it| (&it.id, &it.rest)).all_unique() || !is_one_name)
        && labels.iter().map(|it| (&it.id, &it.name)).unique().map(|it| it.0).all_unique();
    (site != Site::Canvas || is_sound).then_some(site)
}

impl Download {
    pub fn open(path: &Path, parts: &[Signs]) -> Result<Self> {
        let shuns = |name: &str, depth| {
            if depth > 1 { is_tools_folder(name) } else { is_no_student(&format!("{name}/")) }
        };
        let mut listing = Listing::of(path, Reach { shuns, links: 1 })?;
        let mut names = std::mem::take(&mut listing.entries);
        names.retain(|(_, name)| !is_no_student(top(name)));
        let strays = unwrap(&mut names, parts);
        let site = site_of(&names.iter().map(|(_, name)| top(name)).unique().collect_vec());
        let mut download = Self { listing, site, strays, ..Self::default() };

        let mut groups = BTreeMap::<_, Vec<_>>::new();
        for (stored, name) in names {
            let (own, inner) = name.split_once('/').map_or((&*name, None), |it| (it.0, Some(it.1)));
            let label = site.and_then(|site| site.label(top(&name)));
            let is_labelled = label.is_some();
            if !is_labelled && is_litter(own, false) {
                continue;
            } else if !is_labelled && site.is_some() && inner.is_none() && !is_work(own) {
                download.strays.push(name);
                continue;
            }
            let label =
                label.unwrap_or(Label { name: own.into(), rest: own.into(), ..Label::default() });
            download.has_nobodies |= label.is_nobody;
            let key =
                (label.name.to_lowercase(), label.name.clone(), label.id.clone(), is_labelled);
            let rest = inner.unwrap_or(&label.rest).to_owned();
            groups.entry(key).or_default().push((Label { rest, ..label }, stored));
            ensure!(groups.len() <= MOST_STUDENTS, "it has more than {MOST_STUDENTS} students");
        }
        for ((.., is_labelled), uploads) in groups {
            let has_twins = !uploads.iter().map(|(label, _)| &label.rest).all_unique();
            let mut student = Student::of(uploads, parts);
            student.doubt = (has_twins && site == Some(Site::Canvas)).then(|| NOT_CANVAS.into());
            if !is_labelled {
                student.doubt_its_folders(parts);
                let is_loose =
                    parts.len() > 1 && student.files.iter().any(|it| it.1 == safe(&student.name));
                student.elsewhere =
                    (is_loose && !is_zip(&student.name)).then_some("in another row");
            }
            download.students.push(student);
        }
        download.settle_names();
        Ok(download)
    }

    /// What only all the names together tell.
    fn settle_names(&mut self) {
        let names = self.students.iter().map(|it| it.name.clone()).collect_vec();
        for student in &mut self.students {
            let namesakes = names.iter().filter(|it| **it == student.name).count();
            let is_odd =
                namesakes == names.len() && student.files.len() > 1 && student.name != "anon";
            if self.site == Some(Site::Canvas)
                && (is_odd || (namesakes > 1 && student.name.contains('_')))
            {
                student.doubt = Some(NOT_CANVAS.into());
            } else if self.site == Some(Site::Blackboard) && student.last_upload > 0 {
                // The assignment's name is the start that they share.
                let ends = student.name.rmatch_indices('_').map(|(at, _)| &student.name[..=at]);
                let shared = |start: &&str| {
                    names.iter().filter(|it| it.contains('_')).all(|it| it.starts_with(start))
                };
                let length = ends.into_iter().find(shared).map_or(0, str::len);
                student.name.drain(..length);
            }
        }
    }

    /// One student, who has handed in these loose files.
    pub fn of_files(paths: &[PathBuf]) -> Self {
        let own_name = |path: &Path| safe(&path.file_name().unwrap_or_default().to_string_lossy());
        let files = paths.iter().map(|it| (Stored::At(it.clone()), own_name(it))).collect();
        let name = paths.iter().map(|path| path.display()).join(" ");
        Self { students: vec![Student { name, files, ..Student::default() }], ..Self::default() }
    }

    /// Whether a site has surely put several students into it.
    pub fn is_a_courses(&self) -> bool {
        let is_labelled = |it: &&Student| it.last_upload > 0 || !it.id.is_empty();
        self.site.is_some_and(|it| it != Site::Canvas)
            && self.students.iter().filter(is_labelled).count() > 1
    }

    /// What was read, in a line.
    pub fn in_words(&self) -> String {
        let files: usize = self.students.iter().map(|student| student.files.len()).sum();
        let kind = self.site.map_or("a file, folder or zip for each student".to_owned(), |site| {
            format!("a download from {site:?}")
        });
        format!("Read as {kind}. Students: {}. Files: {files}.", self.students.len())
    }

    /// A folder with the student's files. Documents and binaries are there only by name.
    pub fn fetch(&self, student: &Student) -> Result<TempDir> {
        let (folder, mut room) = (scratch()?, LARGEST_INNER_ZIP);
        let most = files::MOST_ENTRIES;
        ensure!(student.files.len() <= 2 * most, "it has more than {most} entries");
        for (stored, name) in &student.files {
            let path = folder.path().join(safe(name));
            let most = room.min(files::MOST_BYTES + 1) * u64::from(is_read(name));
            let most = if is_zip(name) { room } else { most };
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

#[cfg(test)]
#[path = "../../tests/inside/nobody_is_lost.rs"]
mod nobody_is_lost;
