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
use crate::report::{gradescope, printable, table};
use crate::run::{parallel, signals};
use crate::verdict::{Obstacle, Outcome, Verdict};

/// Says whether all passed.
pub fn check(options: &Options, out: &mut impl Write) -> Result<bool> {
    let mut folder = options.out.as_deref().map(Folder::create).transpose()?;
    let (mut summary, mut all_pass, mut missing, mut no_tools) =
        (table::Summary::default(), true, 0, Vec::new());
    let (count, sheet) =
        (options.entries.len(), options.out.as_ref().map(|it| it.join("marks.csv")));
    let take = |index: usize, marked: Result<Marked>| {
        show_progress("");
        let entry = &options.entries[index];
        let marked = match (marked, &mut folder) {
            (Err(error), Some(folder)) if error.is::<Exit>() => {
                missing += 1;
                return folder.add(&unjudged(entry, options, ""), None);
            }
            // In a class, what goes wrong with one student costs one row.
            (Err(error), _) if !error.is::<Exit>() && options.is_a_class => {
                unjudged(entry, options, &format!("{error:#}"))
            }
            (marked, _) => marked?,
        };
        all_pass &= marked.outcome() == Outcome::Pass;
        summary.add(&marked);
        no_tools.extend(marked.parts.iter().find_map(|part| match &part.obstacle {
            Some(Obstacle::NoTool(message)) => Some(message.clone()),
            _ => None,
        }));
        if let Some(folder) = &mut folder {
            folder.add(&marked, Some(&feedback(&marked, options)))?;
        }
        write_report(options, index, &marked, out)?;
        if index + 1 < count {
            show_progress(&format!("checking {} of {count}", index + 2));
        }
        Ok(())
    };
    show_progress(&format!("checking 1 of {count}"));
    let entries = (&options.entries[..], parallel::cores());
    parallel::in_order(entries, |entry| mark(entry, options), |_| false, take)?;

    if options.form == Form::Table && (options.is_a_class || io::stdout().is_terminal()) {
        write!(out, "{}", summary.text())?;
        sheet.iter().try_for_each(|it| {
            writeln!(out, "\nThe marks are in {}, and the feedback beside it.", it.display())
        })?;
    }
    if missing > 0 {
        bail!(Exit {
            status: 130,
            message: format!(
                "interrupted: {missing} of {count} students are missing, as marks.csv says"
            )
        });
    } else if no_tools.len() == count {
        bail!(no_tools.remove(0));
    }
    Ok(all_pass)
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
    let mut marked = row(entry, options, entry.parts.iter().map(judge).try_collect()?);
    if let (Work::Submitted(path), 2..) = (work, entry.parts.len()) {
        marked.notes.extend(hw08::notes(&path));
    }
    Ok(marked)
}

/// A row in which nothing is judged, for this reason.
fn unjudged(entry: &Entry, options: &Options, reason: &str) -> Marked {
    let parts =
        entry.parts.iter().map(|part| engine::stopped(part, Obstacle::Unreadable(reason.into())));
    row(entry, options, parts.collect())
}

fn row(entry: &Entry, options: &Options, parts: Vec<Verdict>) -> Marked {
    let (id, notes) =
        options.student(entry).map(|(_, it)| (it.id.clone(), it.notes.clone())).unwrap_or_default();
    Marked { name: entry.name.clone(), id, parts, notes }
}

/// All that goes to one student, with none of the teacher's paths.
fn feedback(marked: &Marked, options: &Options) -> String {
    let look = Look {
        checker: "side_by_side".into(),
        work: None,
        carried: &options.carried,
        style: Style::Plain,
        is_brief: false,
        room: None,
    };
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
        Form::Table | Form::OurTable => {
            let first = match form {
                Form::OurTable => "C against Rust",
                _ if options.download.is_some() => "student",
                _ => "file",
            };
            let width = entries
                .iter()
                .map(|it| printable(&it.name).chars().count())
                .fold(first.len(), usize::max);
            if index == 0 {
                writeln!(out, "{}", table::heading(first, width))?;
            }
            writeln!(out, "{}", table::row(marked, width))?;
            if *form == Form::OurTable && marked.outcome() != Outcome::Pass {
                write!(out, "{}", reports(marked, &look))?;
            }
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
