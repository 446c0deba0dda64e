//! One verdict as text: all of it, or what fits a screen.

use std::env;

use common::Style;
use itertools::Itertools;

use super::{comparison, indented, printable, prose, told, warnings, wrong_call};
use crate::engine::{Entry, Work};
use crate::verdict::{Finding, Gap, MEMORY, Requirement, Status, Verdict};

/// The lines of a small terminal, less one for the next prompt.
const SCREEN: usize = 23;
const LONGEST_TRANSCRIPT: usize = 300;

pub struct Report<'a> {
    pub name: String,
    pub verdict: &'a Verdict,
    /// The checker's command line for this entry alone, if the reader can run it.
    pub command: Option<String>,
    pub style: Style,
}

impl<'a> Report<'a> {
    /// `carried` are the options that a command to repeat a failure needs.
    pub fn new(entry: &Entry, verdict: &'a Verdict, carried: &[String], style: Style) -> Self {
        let words = [&command_for(entry), carried, &verdict.repeat_with].concat();
        Self {
            name: entry.name(),
            verdict,
            command: Some(words.iter().map(|it| quote(it)).join(" ")),
            style,
        }
    }

    pub fn in_full(&self) -> String {
        let verdict = self.verdict;
        let start =
            [wrong_call(verdict, usize::MAX), self.no_marks(), warnings(verdict, usize::MAX)];
        let parts = start.into_iter().flatten().chain(self.findings()).chain(self.notes());
        [self.head()].into_iter().chain(parts).join("\n\n") + "\n"
    }

    /// Only the first failure. A wrong call stands for that, and then it all fits a screen.
    pub fn in_brief(&self) -> String {
        let (verdict, findings) = (self.verdict, self.findings());
        let more = |count: usize| {
            let what = if count == 1 {
                "1 more finding".to_owned()
            } else {
                format!("{count} more findings")
            };
            (count > 0).then(|| format!("Add --all to see {what}."))
        };
        if verdict.wrong_call.is_none() || verdict.failures().next().is_none() {
            let start = [
                Some(self.head()),
                wrong_call(verdict, 3),
                self.no_marks(),
                warnings(verdict, usize::MAX),
            ];
            let rest =
                [findings.first().cloned(), self.notes(), more(findings.len().saturating_sub(1))];
            return start.into_iter().chain(rest).flatten().join("\n\n") + "\n";
        }
        let fit = |(most, gap): (usize, &str)| {
            let parts = [
                Some(self.head()),
                wrong_call(verdict, most),
                warnings(verdict, most),
                more(findings.len()),
            ];
            parts.into_iter().flatten().join("\n\n").replace("\n\n", gap) + "\n"
        };
        let ways = [(3, "\n\n"), (2, "\n\n"), (1, "\n\n"), (1, "\n")].into_iter();
        ways.map(fit).find(|text| text.lines().count() <= SCREEN).unwrap_or_else(|| fit((0, "\n")))
    }

    /// The result, and then the checklist or what `--input` gave.
    fn head(&self) -> String {
        let Self { name, verdict, .. } = self;
        let mut head =
            format!("{}: {}", printable(name), self.coloured(verdict.outcome().word(), 0));
        if verdict.files.iter().any(|file| !name.ends_with(file)) {
            head += &format!("\n{}", prose(&format!("Judged: {}", verdict.files.join(", ")), 0));
        }
        let mut parts = vec![head];
        parts.extend(verdict.comparisons.is_empty().then(|| self.checklist()));
        if !verdict.transcript.trim().is_empty() {
            let mut lines = verdict.transcript.trim_end().lines();
            let shown = indented(&lines.by_ref().take(LONGEST_TRANSCRIPT).join("\n"), 4);
            let rest = Some(lines.count())
                .filter(|left| *left > 0)
                .map(|left| format!("\n    (lines left out: {left})"));
            parts.push(format!(
                "  All that it printed, as it came:\n{shown}{}",
                rest.unwrap_or_default()
            ));
        }
        for (input, both) in &verdict.comparisons {
            parts.push(format!("  Input:\n{}\n\n{}", prose(input, 4), comparison(both, 1000)));
        }
        parts.join("\n\n")
    }

    fn checklist(&self) -> String {
        let checklist = &self.verdict.checklist;
        let width = checklist.iter().map(|(it, _)| it.id.len()).fold(0, usize::max);
        let mut lines = checklist.iter().map(|line @ (requirement, status)| {
            let (word, text) =
                (self.coloured(status.word(), 10), prose(Verdict::remark(line), 16 + width));
            format!("  {word}  {:width$}  {}", requirement.id, text.trim_start())
        });
        lines.join("\n")
    }

    fn coloured(&self, word: &str, width: usize) -> String {
        let code = match word {
            _ if self.style == Style::Plain => return format!("{word:width$}"),
            "pass" => "32",
            "not judged" | "could not judge" => "33",
            _ => "1;31",
        };
        format!("\x1b[{code}m{word:width$}\x1b[0m")
    }

    fn no_marks(&self) -> Option<String> {
        self.verdict.no_marks().map(|text| prose(&text, 0))
    }

    /// Each failure, and then what the program did where a requirement is left to a person.
    fn findings(&self) -> Vec<String> {
        let verdict = self.verdict;
        let failures = verdict.failures().flat_map(|(requirement, findings)| {
            let is_named = verdict.comparisons.is_empty() || requirement == MEMORY;
            findings.iter().map(move |it| {
                (if is_named { format!("{}: ", requirement.id) } else { String::new() }, it)
            })
        });
        let doubts =
            verdict.checklist.iter().filter_map(|(Requirement { id, .. }, status)| match status {
                Status::NotJudged(Gap::Open, it)
                    if it.input.is_some() || !it.printed.is_empty() =>
                {
                    Some((format!("{id} is not judged: "), &**it))
                }
                _ => None,
            });
        failures
            .chain(doubts)
            .map(|(prefix, it)| told(&prefix, it) + &self.repeat(it).unwrap_or_default())
            .collect()
    }

    fn repeat(&self, finding: &Finding) -> Option<String> {
        let (input, command) =
            (finding.input.as_ref()?.replace('\n', "\\n"), self.command.as_ref()?);
        // `printf` would take a leading minus for an option.
        let printf = if input.starts_with('-') { "printf --" } else { "printf" };
        Some(format!("\n\n  To repeat it:\n    {printf} '{input}' | {command} --input -"))
    }

    fn notes(&self) -> Option<String> {
        let mut notes =
            self.verdict.notes.iter().unique().map(|it| prose(&format!("Note: {it}"), 0));
        Some(notes.join("\n")).filter(|text| !text.is_empty())
    }
}

/// The checker's command line for this entry alone.
fn command_for(entry: &Entry) -> Vec<String> {
    let checker = env::args_os().next().unwrap_or("side_by_side".into());
    let work = match entry.work {
        Work::Ours => vec![],
        Work::Submitted(_) if entry.name().starts_with('-') => vec![format!("./{}", entry.name())],
        Work::Submitted(_) => vec![entry.name()],
        Work::Command(_) => vec!["--run".to_owned(), entry.name()],
    };
    [vec![checker.to_string_lossy().into(), entry.problem.name.to_owned()], work].concat()
}

/// `word` as a shell needs it, with any control character spelt out.
fn quote(word: &str) -> String {
    if !word.is_empty() && word.chars().all(|c| c.is_alphanumeric() || "_-./,".contains(c)) {
        word.to_owned()
    } else if word.contains(char::is_control) {
        let escapes = word.bytes().map(|byte| format!("\\{byte:03o}")).join("");
        format!("\"$(printf '{escapes}')\"")
    } else {
        format!("'{}'", word.replace('\'', "'\\''"))
    }
}
