//! Judges all entries on all cores, and reports them in the order in which they were given.

use std::env;
use std::io::{self, IsTerminal, Write};

use anyhow::{Context, Result, bail};
use common::{Exit, Style};
use itertools::Itertools;
use rustix::termios::tcgetwinsize;

use crate::engine::{self, Work};
use crate::options::{Entry, Form, Options, Origin};
use crate::problems::{self, hw08};
use crate::report::folder::Folder;
use crate::report::marks::Marked;
use crate::report::text::{Look, reports, total};
use crate::report::upload::{self, Upload};
use crate::report::{gradescope, printable, prose, table};
use crate::run::{self, parallel, signals};
use crate::source::file_name;
use crate::submission::student::Student;
use crate::submission::{Files, list};
use crate::verdict::{Obstacle, Outcome};

/// What has become of the entries so far.
#[derive(Default)]
struct Tally {
    folder: Option<Folder>,
    upload: Option<Upload>,
    summary: table::Summary,
    has_failed: bool,
    /// Whether any code has been judged, if only by a compiler.
    has_judged: bool,
    /// How many entries an interrupt has left out.
    missing: usize,
    /// For each entry that this machine cannot judge, why not.
    no_tools: Vec<String>,
}

/// Says whether all passed.
pub fn check(options: &Options, out: &mut impl Write) -> Result<bool> {
    let (mut tally, count) = (Tally::begin(options)?, options.entries.len());
    let download = options.download.as_ref().filter(|_| options.is_a_class);
    // A sheet on standard output must hold nothing else.
    let say = |text: &str, out: &mut dyn Write| match options.form {
        Form::Table if options.is_a_class || io::stdout().is_terminal() => write!(out, "{text}"),
        Form::Csv if download.is_some() => write!(io::stderr(), "{text}"),
        _ => Ok(()),
    };
    download.iter().try_for_each(|it| say(&format!("{}\n\n", it.in_words()), out))?;
    let progress = |done| (done < count).then(|| format!("checking {} of {count}", done + 1));
    show_progress(&progress(0).unwrap_or_default());
    let take = |index, marked| {
        show_progress("");
        tally.add(options, index, marked, out)?;
        progress(index + 1).inspect(|text| show_progress(text));
        Ok(())
    };
    parallel::in_order(
        &options.entries,
        parallel::cores(),
        |entry| mark(entry, options),
        |_| false,
        take,
    )?;

    let Tally { folder, upload, summary, has_judged, missing, mut no_tools, .. } = tally;
    let upload = upload.map(Upload::finish).transpose()?.or(download.and_then(upload::refusal));
    say(&summary.text(download.map_or(&[], |it| &it.strays)), out)?;
    let is_void = missing == count || (!has_judged && !no_tools.is_empty());
    if let (Some(folder), Some(path)) = (folder, &options.out) {
        let sheet = path.join("marks.csv");
        let sheet = format!("The marks are in {}, and the feedback beside it.", sheet.display());
        let mut text = [sheet].into_iter().chain(upload).join("\n");
        if is_void {
            folder.remove();
            text = "Nobody was judged, so no marks were written.".to_owned();
        }
        say(&format!("\n{}\n", prose(&text, 0)), out)?;
    }
    if missing > 0 {
        let sheet = if is_void { "" } else { ", as marks.csv says" };
        let message = format!("interrupted: {missing} of {count} students are missing{sheet}");
        bail!(Exit { status: 130, message });
    } else if no_tools.len() == count || (is_void && options.out.is_some()) {
        bail!(no_tools.remove(0));
    }
    Ok(!tally.has_failed)
}

impl Tally {
    fn begin(options: &Options) -> Result<Self> {
        let Some(path) = &options.out else { return Ok(Self::default()) };
        run::check_room()?;
        let (folder, parts) = (Some(Folder::create(path)?), &options.entries[0].parts);
        let assignment = if parts.len() > 1 { hw08::NAME } else { parts[0].name };
        let download = options.download.as_ref().filter(|it| upload::refusal(it).is_none());
        let upload = download.map(|it| Upload::create(path, it, assignment)).transpose()?;
        Ok(Self { folder, upload, ..Self::default() })
    }

    fn add(
        &mut self,
        options: &Options,
        index: usize,
        marked: Result<Marked>,
        out: &mut impl Write,
    ) -> Result<()> {
        let entry = &options.entries[index];
        let marked = match (marked, &mut self.folder) {
            (Err(error), Some(folder)) if error.is::<Exit>() => {
                self.missing += 1;
                return folder.add(&unjudged(entry, options, ""), None);
            }
            // In a class, what goes wrong with one student costs one row.
            (Err(error), _) if !error.is::<Exit>() && options.is_a_class => {
                unjudged(entry, options, &format!("{error:#}"))
            }
            (marked, _) => marked?,
        };
        self.has_failed |= marked.outcome() != Outcome::Pass;
        self.has_judged |=
            marked.parts.iter().any(|it| it.obstacle.is_none() || it.failures().count() > 0);
        self.summary.add(&marked);
        self.no_tools.extend(marked.parts.iter().find_map(|part| match &part.obstacle {
            Some(Obstacle::NoTool(message)) => Some(message.clone()),
            _ => None,
        }));
        if let Some(folder) = &mut self.folder {
            let most = options.out_of.unwrap_or(marked.out_of() as f64);
            let grade = (100.0 * most * marked.points() as f64 / marked.out_of() as f64).round();
            let grade = (grade / 100.0).min(most).to_string();
            let is_scaled = options.out_of.is_some() && marked.review().is_empty();
            let head =
                if is_scaled { format!("Grade: {grade} of {most}.\n") } else { String::new() };
            let text = head + &feedback(&marked, options);
            folder.add(&marked, Some(&text))?;
            let attachment = student(entry, options).last_upload;
            self.upload.iter_mut().try_for_each(|it| it.add(&marked, attachment, &grade, &text))?;
        }
        write_report(options, index, &marked, out)
    }
}

fn student(entry: &Entry, options: &Options) -> Student {
    let mut student = options.student(entry).map(|(_, it)| it.clone()).unwrap_or_default();
    student.name.clone_from(&entry.name);
    student
}

fn mark(entry: &Entry, options: &Options) -> Result<Marked> {
    signals::check()?;
    let (work, _fetched) = match (&entry.origin, options.student(entry)) {
        (Origin::Given(work), _) => (work.clone(), None),
        (_, student) => {
            let (download, student) = student.context("there is no such student")?;
            let folder = download.fetch(student)?;
            (Work::Submitted(folder.path().into()), Some(folder))
        }
    };
    let judge = |part: &&_| engine::judge(part, &work, &options.settings, problems::ALL);
    let mut marked =
        Marked::new(student(entry, options), entry.parts.iter().map(judge).try_collect()?);
    let Work::Submitted(path) = work else { return Ok(marked) };
    if entry.parts.len() > 1 {
        let judged = marked.parts.iter().flat_map(|part| &part.files).map(String::as_str);
        marked.notes.extend(hw08::notes(&path, &judged.collect_vec()));
    }
    if options.is_a_class {
        let (told, files) =
            (marked.files() + &marked.all_notes(), Files::read(&path, true).unwrap_or_default());
        let rest = files.names().filter(|it| !told.contains(file_name(it))).collect_vec();
        marked
            .notes
            .extend(rest.first().map(|_| format!("Also handed in: {}.", list(rest.clone()))));
    }
    Ok(marked)
}

/// A row in which nothing is judged, for this reason.
fn unjudged(entry: &Entry, options: &Options, reason: &str) -> Marked {
    let stopped = |part: &&_| engine::stopped(part, Obstacle::Unreadable(reason.into()));
    Marked::new(student(entry, options), entry.parts.iter().map(stopped).collect())
}

/// All that goes to one student, with none of the teacher's paths.
fn feedback(marked: &Marked, options: &Options) -> String {
    let (checker, carried) = ("side_by_side".into(), &options.carried);
    let look =
        Look { checker, work: None, carried, style: Style::Plain, is_brief: false, room: None };
    let text = format!("{}\n{}", total(marked), reports(marked, &look));
    text.replace(&*env::temp_dir().join("side_by_side.").to_string_lossy(), "")
}

fn write_report(
    options: &Options,
    index: usize,
    marked: &Marked,
    out: &mut impl Write,
) -> Result<()> {
    let Options { entries, form, carried, .. } = options;
    let work = match &entries[index].origin {
        Origin::Given(Work::Ours) => Some(Vec::new()),
        Origin::Given(Work::Command(line)) => Some(vec!["--run".to_owned(), line.clone()]),
        Origin::Given(Work::Submitted(path)) if path.to_string_lossy().starts_with('-') => {
            Some(vec![format!("./{}", path.display())])
        }
        Origin::Given(Work::Submitted(path)) => Some(vec![path.display().to_string()]),
        Origin::Student(_) => None,
    };
    let checker = env::args_os().next().unwrap_or("side_by_side".into()).to_string_lossy().into();
    let is_brief = *form == Form::Text && io::stdout().is_terminal() && !options.all;
    // Under `--watch`, the verdict must stay on the screen, and so must the lines after the report.
    let size = tcgetwinsize(io::stdout()).ok().filter(|_| is_brief && !options.watch.is_empty());
    let (parts, size) = (marked.parts.len(), size.filter(|it| it.ws_row > 0 && it.ws_col > 0));
    let after = if parts > 1 { 7 + 2 * marked.notes.len() } else { 1 };
    let room =
        size.map(|it| (usize::from(it.ws_row).saturating_sub(after) / parts, it.ws_col.into()));
    let look = Look { checker, work, carried, style: Style::for_stdout(), is_brief, room };
    match form {
        Form::Text if marked.parts.len() > 1 => {
            write!(out, "{}\n{}", reports(marked, &look), total(marked))?
        }
        Form::Text => write!(out, "{}", reports(marked, &look))?,
        Form::Table => {
            let first = if options.download.is_some() { "student" } else { "file" };
            let width = entries
                .iter()
                .map(|it| printable(&it.name).chars().count())
                .fold(first.len(), usize::max);
            if index == 0 {
                writeln!(out, "{}", table::heading(first, width))?;
            }
            writeln!(out, "{}", table::row(marked, width))?;
        }
        Form::Csv => {
            let is_one_assignment = entries.iter().map(|entry| entry.parts[0].name).all_equal();
            table::write_csv(&table::csv_cells(marked, is_one_assignment), index == 0, out)?;
        }
        Form::Gradescope => write!(out, "{}", gradescope::results(marked))?,
    }
    Ok(())
}

/// Replaces the terminal's last line.
pub fn show_progress(text: &str) {
    if io::stderr().is_terminal() {
        let _ = write!(io::stderr(), "\r{:40}\r{text}", "");
    }
}
