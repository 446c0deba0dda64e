//! Counts what has become of the entries, to decide how the whole run ends.
//!
//! An *entry* is the work that gets one row or report: mostly, one student's.
//! A *machine fault*, such as a missing compiler, keeps this computer from judging an entry.

use anyhow::{Result, bail};
use common::Exit;

use crate::plan::Plan;
use crate::report::marks::Marked;
use crate::verdict::{Obstacle, Outcome};

/// The exit status that a shell gives a program that was ended by Ctrl-C.
const INTERRUPTED: u8 = 130;

#[derive(Default)]
pub struct Tally {
    /// How many entries got a row of marks, even if nothing in that row could be judged.
    marked_count: usize,
    passed_count: usize,
    /// How many entries an interrupt has left out.
    missing_count: usize,
    /// Whether any code has been judged, if only by a compiler that refused it.
    has_judged_code: bool,
    /// For each entry that this machine cannot judge, the reason, such as a missing compiler.
    machine_faults: Vec<String>,
}

impl Tally {
    /// Counts one entry that has got its marks. It has a part for each problem that was asked for.
    pub fn add(&mut self, marked: &Marked) {
        self.marked_count += 1;
        if marked.outcome() == Outcome::Pass {
            self.passed_count += 1;
        }

        for part in &marked.parts {
            // An obstacle is what kept the code from being run. Such code still counts as judged
            // if it has failed a requirement, for example by not compiling.
            let was_run = part.obstacle.is_none();
            if was_run || part.failures().next().is_some() {
                self.has_judged_code = true;
            }
        }

        if let Some(fault) = find_machine_fault(marked) {
            self.machine_faults.push(fault.to_owned());
        }
    }

    pub fn add_missing(&mut self) {
        self.missing_count += 1;
    }

    pub fn is_anyone_missing(&self) -> bool {
        self.missing_count > 0
    }

    pub fn have_all_passed(&self) -> bool {
        self.passed_count == self.marked_count
    }

    /// Whether an interrupt or a fault of this machine has kept everyone from being judged.
    pub fn is_nobody_judged(&self) -> bool {
        let is_machine_to_blame = !self.has_judged_code && !self.machine_faults.is_empty();
        self.marked_count == 0 || is_machine_to_blame
    }

    /// Fails if the run was interrupted. Also fails, with the first machine fault, if every entry
    /// had such a fault or if the faults have left no marks to save.
    pub fn fail_if_incomplete(&self, plan: &Plan) -> Result<()> {
        let entry_count = plan.entries.len();

        if self.is_anyone_missing() {
            let missing_count = self.missing_count;
            let mut message =
                format!("interrupted: {missing_count} of {entry_count} students are missing");
            if !self.is_nobody_judged() {
                message += " from the marks. To mark them, run it again with another --out";
            }
            bail!(Exit { status: INTERRUPTED, message });
        }

        let Some(first_fault) = self.machine_faults.first() else { return Ok(()) };
        // An entry adds at most one fault.
        let has_hit_every_entry = self.machine_faults.len() == entry_count;
        // If some entries had a fault and the rest had no code, nobody was judged. The caller
        // then removes the files of `--out`, so the user must be told why there are no marks.
        let were_marks_discarded = plan.marks_folder.is_some() && self.is_nobody_judged();
        if has_hit_every_entry || were_marks_discarded {
            bail!("{first_fault}");
        }
        Ok(())
    }
}

/// Returns why this machine could not judge a part of the entry, if that happened.
fn find_machine_fault(marked: &Marked) -> Option<&str> {
    for part in &marked.parts {
        if let Some(Obstacle::NoTool(reason)) = &part.obstacle {
            return Some(reason);
        }
    }
    None
}
