//! Prints each entry's report in the form that the plan has chosen, and the remarks around them.
//!
//! An *entry* is the work that gets one row or report: mostly, one student's.

use std::env;
use std::io::{self, IsTerminal, Write};

use anyhow::Result;
use common::Style;
use itertools::Itertools;

use crate::engine::Work;
use crate::plan::{Entry, Form, Origin, Plan};
use crate::report::marks::Marked;
use crate::report::sheet::Row;
use crate::report::summary::Summary;
use crate::report::table::Table;
use crate::report::{CommandLine, Length, TextSettings, gradescope, text, wrap_and_indent};
use crate::submission::download::Download;
use crate::terminal;

pub struct Printer<'a> {
    plan: &'a Plan,
    out: &'a mut dyn Write,
    table: Table,
}

impl<'a> Printer<'a> {
    pub fn new(plan: &'a Plan, out: &'a mut dyn Write) -> Self {
        let name_heading = if plan.download.is_some() { "student" } else { "file" };
        let names = plan.entries.iter().map(|entry| entry.student.name.as_str());
        Self { plan, out, table: Table::new(name_heading, names) }
    }

    /// Prints the report on the entry at `index`. Before the first come the headings, if any.
    pub fn print_entry(&mut self, index: usize, marked: &Marked) -> Result<()> {
        let is_first = index == 0;
        match self.plan.form {
            Form::Text => {
                let settings = choose_text_settings(self.plan, &self.plan.entries[index]);
                write!(self.out, "{}", text::for_screen(marked, &settings))?;
            }
            Form::Table => {
                if is_first {
                    writeln!(self.out, "{}", self.table.headings())?;
                }
                writeln!(self.out, "{}", self.table.row(marked))?;
            }
            Form::Csv => {
                let row = csv_row(self.plan, marked);
                if is_first {
                    row.write_headings(self.out)?;
                }
                row.write_cells(self.out)?;
            }
            Form::Gradescope => write!(self.out, "{}", gradescope::results(marked))?,
        }
        Ok(())
    }

    /// Says how a class's download was read, so that the teacher can see at once if that is wrong.
    pub fn print_kind_of_download(&mut self) -> io::Result<()> {
        let Some(download) = download_of_class(self.plan) else { return Ok(()) };
        self.print_remark(&format!("{}\n\n", download.in_words()))
    }

    pub fn print_summary(&mut self, summary: &Summary) -> io::Result<()> {
        let files_in_no_row = match download_of_class(self.plan) {
            Some(download) => download.stray_documents.as_slice(),
            None => &[],
        };
        self.print_remark(&summary.text(files_in_no_row))
    }

    pub fn print_closing_words(&mut self, words: &str) -> io::Result<()> {
        self.print_remark(&format!("\n{}\n", wrap_and_indent(words, 0)))
    }

    /// Prints something about the rows as a whole, such as their summary, if a person is there to
    /// read it. It never goes where it would disturb a program that reads the rows.
    fn print_remark(&mut self, remark: &str) -> io::Result<()> {
        match self.plan.form {
            Form::Table => {
                // A person reads the table if it is shown on a terminal, or if a teacher is marking
                // a class. Otherwise a program may be reading it, and would expect only rows.
                if self.plan.is_a_class || io::stdout().is_terminal() {
                    write!(self.out, "{remark}")?;
                }
            }
            Form::Csv => {
                // Standard output must stay a valid sheet. Only a teacher who marks a class's
                // download needs the remark, and gets it on standard error.
                if download_of_class(self.plan).is_some() {
                    write!(io::stderr(), "{remark}")?;
                }
            }
            // These forms have no rows: each report stands alone.
            Form::Text | Form::Gradescope => {}
        }
        Ok(())
    }
}

/// Returns the plan's download, unless that only gathers the files of a student who checks them.
fn download_of_class(plan: &Plan) -> Option<&Download> {
    if plan.is_a_class { plan.download.as_deref() } else { None }
}

/// The requirements get columns of their own only if all the rows have the same requirements.
fn csv_row(plan: &Plan, marked: &Marked) -> Row {
    let is_one_assignment = plan.entries.iter().map(|entry| entry.parts[0].name).all_equal();
    if is_one_assignment {
        Row::with_requirements(marked)
    } else {
        Row::without_requirements(marked)
    }
}

/// Chooses the colours and the length of a text report, and gathers what it needs to offer a
/// command that repeats a failure.
fn choose_text_settings<'a>(plan: &'a Plan, entry: &Entry) -> TextSettings<'a> {
    let checker = env::args_os().next().unwrap_or("side_by_side".into());
    let command_line = CommandLine {
        name_of_checker: checker.to_string_lossy().into_owned(),
        arguments_that_name_work: arguments_that_name_work(&entry.origin),
        judging_options: &plan.judging_options,
    };
    TextSettings {
        command_line: Some(command_line),
        style: Style::for_stdout(),
        length: choose_length(plan),
    }
}

/// A terminal gets only the first failure, unless `--all` was given. A file or a pipe gets all.
fn choose_length(plan: &Plan) -> Length {
    if plan.shows_all_failures || !io::stdout().is_terminal() {
        return Length::Full;
    }
    // Under `--watch` nobody scrolls back, so the verdict at the top must stay on the screen.
    match terminal::size() {
        Some(size) if plan.is_watching() => Length::BriefWithin(size),
        _ => Length::Brief,
    }
}

/// Returns the arguments that would give the checker the same work again. There are none for work
/// from a download, which lay in a scratch folder.
fn arguments_that_name_work(origin: &Origin) -> Option<Vec<String>> {
    match origin {
        Origin::Download(_) => None,
        // With no work named, the checker takes our own solution.
        Origin::Given(Work::Ours) => Some(Vec::new()),
        Origin::Given(Work::Command(command)) => Some(vec!["--run".to_owned(), command.clone()]),
        Origin::Given(Work::Submitted(path)) => {
            let mut path = path.display().to_string();
            // A path that begins with a minus would be taken for a flag.
            if path.starts_with('-') {
                path.insert_str(0, "./");
            }
            Some(vec![path])
        }
    }
}
