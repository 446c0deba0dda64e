//! Judges all entries on all cores, and reports them in the order in which they were given.
//!
//! An *entry* is the work that gets one row or report: mostly, one student's.
//! A check of one student's file comes through here too, as a class of one.

mod marking;
mod printer;
mod tally;

use std::io::Write;

use anyhow::{Context, Result};
use common::Exit;

use self::printer::Printer;
use self::tally::Tally;
use crate::plan::{Entry, Plan};
use crate::problems::hw08;
use crate::report::folder::Folder;
use crate::report::marks::Marked;
use crate::report::summary::Summary;
use crate::run::{self, parallel};
use crate::terminal;

const MARKS_ARE_INCOMPLETE: &str =
    "the marks are incomplete, so there is nothing to upload; run it again with another --out";

/// Judges and reports every entry of the plan. Returns whether they all passed.
pub fn check(plan: &Plan, out: &mut impl Write) -> Result<bool> {
    let entry_count = plan.entries.len();
    let mut recorder = Recorder::start(plan, out)?;
    show_progress(0, entry_count);

    let mark_entry = |entry: &Entry| marking::mark(entry, plan);
    let never_stop_early = |_: &Result<Marked>| false;
    let report_entry = |index, result| {
        terminal::erase_progress();
        recorder.record(index, result)?;
        show_progress(index + 1, entry_count);
        Ok(())
    };
    let cores = parallel::cores();
    parallel::in_order(&plan.entries, cores, mark_entry, never_stop_early, report_entry)?;

    recorder.finish()
}

fn show_progress(done_count: usize, entry_count: usize) {
    if done_count < entry_count {
        terminal::show_progress(&format!("checking {} of {entry_count}", done_count + 1));
    }
}

/// Takes the result of each entry in turn, and passes it on to everything that needs it.
struct Recorder<'a> {
    plan: &'a Plan,
    printer: Printer<'a>,
    /// There is one only under `--out`.
    folder: Option<Folder<'a>>,
    summary: Summary,
    tally: Tally,
}

impl<'a> Recorder<'a> {
    fn start(plan: &'a Plan, out: &'a mut dyn Write) -> Result<Self> {
        let folder = create_marks_folder(plan)?;
        let mut printer = Printer::new(plan, out);
        printer.print_kind_of_download()?;
        Ok(Self { plan, printer, folder, summary: Summary::default(), tally: Tally::default() })
    }

    /// Records the marks of the entry at `index`, or the error that kept it from getting any.
    fn record(&mut self, index: usize, result: Result<Marked>) -> Result<()> {
        let marked = match result {
            Ok(marked) => marked,
            // Ctrl-C arrives as an `Exit`.
            Err(error) if error.is::<Exit>() => return self.record_interrupt(index, error),
            // In a class, what goes wrong with one student costs only that student's row.
            Err(error) if self.plan.is_a_class => {
                marking::leave_unjudged(&self.plan.entries[index], &format!("{error:#}"))
            }
            Err(error) => return Err(error),
        };

        self.tally.add(&marked);
        self.summary.add(&marked);
        if let Some(folder) = &mut self.folder {
            folder.add(index, &marked).context(MARKS_ARE_INCOMPLETE)?;
        }
        self.printer.print_entry(index, &marked)
    }

    /// After Ctrl-C, each student who is left still gets a row in `marks.csv`, so that nobody is
    /// lost. Where there is no such sheet, the interrupt ends the run at once.
    fn record_interrupt(&mut self, index: usize, interrupt: anyhow::Error) -> Result<()> {
        let Some(folder) = &mut self.folder else { return Err(interrupt) };

        self.tally.add_missing();
        let marked = marking::leave_unjudged(&self.plan.entries[index], "");
        folder.add_missing(index, &marked).context(MARKS_ARE_INCOMPLETE)
    }

    /// Closes the marks folder if there is one, and prints the summary. Returns whether all entries
    /// passed, or an error if an interrupt or a fault of this machine has spoiled the run.
    fn finish(mut self) -> Result<bool> {
        // The closing words tell the teacher what became of the marks.
        let mut closing_words = None;
        if let Some(folder) = self.folder {
            let words = if self.tally.is_nobody_judged() {
                // The files are useless, and would be in the way of another try.
                folder.discard()
            } else if self.tally.is_anyone_missing() {
                folder.close_incomplete()
            } else {
                folder.close()?
            };
            closing_words = Some(words);
        }

        // With students missing, its counts and its "nobody" would mislead.
        if !self.tally.is_anyone_missing() {
            self.printer.print_summary(&self.summary)?;
        }
        if let Some(words) = closing_words {
            self.printer.print_closing_words(&words)?;
        }

        self.tally.fail_if_incomplete(self.plan)?;
        Ok(self.tally.have_all_passed())
    }
}

/// Creates the folder that `--out` names, if it was given. For a download from a course's site,
/// it also begins the files by which the marks go back there.
fn create_marks_folder(plan: &Plan) -> Result<Option<Folder<'_>>> {
    let Some(path) = &plan.marks_folder else { return Ok(None) };
    // With a full scratch folder nobody could be judged, so that is found out before any writing.
    run::check_room()?;

    // A plan has at least one entry, and every entry has the same parts, one for each problem.
    // `hw08` is the only assignment with several.
    let assignment = match plan.entries[0].parts.as_slice() {
        [only_part] => only_part.name,
        _ => hw08::NAME,
    };
    let students = plan.entries.iter().map(|entry| &entry.student).collect();
    let mut folder = Folder::create(path, students, plan.full_grade)?;
    if let Some(download) = &plan.download {
        folder.start_upload(download, assignment);
    }
    Ok(Some(folder))
}
