//! Judges all entries on all cores, and reports them in the order in which they were given.

use std::collections::BTreeMap;
use std::io::{self, IsTerminal, Write};
use std::sync::{Mutex, mpsc};
use std::thread;

use anyhow::{Result, bail};
use common::Style;

use crate::engine::{self, Entry};
use crate::options::{Form, Options};
use crate::problems;
use crate::report::text::Report;
use crate::report::{gradescope, table};
use crate::verdict::{Obstacle, Outcome, Verdict};

/// Says whether all passed.
pub fn check(options: &Options, out: &mut impl Write) -> Result<bool> {
    let Options { entries, settings, .. } = options;
    let (mut all_pass, mut missing_tools) = (true, Vec::new());
    let judge = |entry: &Entry| engine::judge(entry, settings, problems::ALL);
    in_order(entries, judge, |index, verdict| {
        let verdict = verdict?;
        all_pass &= verdict.outcome() == Outcome::Pass;
        if let Some(Obstacle::NoTool(message)) = &verdict.obstacle {
            missing_tools.push(message.clone());
        }
        Ok(write_report(options, index, &verdict, out)?)
    })?;
    if missing_tools.len() == entries.len() {
        bail!(missing_tools.remove(0));
    }
    Ok(all_pass)
}

fn write_report(
    options: &Options,
    index: usize,
    verdict: &Verdict,
    out: &mut impl Write,
) -> io::Result<()> {
    let Options { entries, form, carried, .. } = options;
    let report = Report::new(&entries[index], verdict, carried, Style::for_stdout());
    match form {
        Form::Text if io::stdout().is_terminal() && !options.all => {
            write!(out, "{}", report.in_brief())
        }
        Form::Text => write!(out, "{}", report.in_full()),
        Form::Table => table::row("file", entries, index, verdict, out),
        Form::OurTable => {
            table::row("C against Rust", entries, index, verdict, out)?;
            if verdict.outcome() != Outcome::Pass {
                write!(out, "{}", report.in_full())?;
            }
            Ok(())
        }
        Form::Csv => table::csv_row(entries, index, verdict, out),
        Form::Gradescope => gradescope::write(verdict, out),
    }
}

/// Does `work` on each item, a thread to a core, and hands the results to `take` in order.
fn in_order<Item: Sync, Done: Send>(
    items: &[Item],
    work: impl Fn(&Item) -> Done + Sync,
    mut take: impl FnMut(usize, Done) -> Result<()>,
) -> Result<()> {
    let queue = Mutex::new(items.iter().enumerate());
    let (next_item, work) = (&|| queue.lock().ok()?.next(), &work);
    thread::scope(|scope| {
        let (sender, receiver) = mpsc::channel();
        for _ in 0..thread::available_parallelism().map_or(1, usize::from).min(items.len()) {
            let sender = sender.clone();
            scope.spawn(move || {
                let mut results = std::iter::from_fn(next_item).map(|(i, item)| (i, work(item)));
                results.try_for_each(|result| sender.send(result).ok())
            });
        }
        drop(sender);

        let mut early = BTreeMap::new();
        for index in 0..items.len() {
            show_progress(&format!("checking {} of {}", index + 1, items.len()));
            let done = loop {
                match early.remove(&index) {
                    Some(done) => break done,
                    None => early.extend([receiver.recv()?]),
                }
            };
            show_progress("");
            take(index, done)?;
        }
        Ok(())
    })
}

/// Replaces the terminal's last line.
pub fn show_progress(text: &str) {
    if io::stderr().is_terminal() {
        let _ = write!(io::stderr(), "\r{:40}\r{text}", "");
    }
}
