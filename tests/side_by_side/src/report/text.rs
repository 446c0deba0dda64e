//! One verdict as text: all of it, or what fits a screen.

use common::{Style, WIDTH};
use itertools::Itertools;

use super::marks::{Marked, points};
use super::{comparison, indented, printable, prose, told, warnings, wrong_call};
use crate::engine::format::without_colour;
use crate::source::file_name;
use crate::verdict::{About, Finding, Gap, MEMORY, Requirement, Status, Verdict};
use crate::verdict::{ChecklistLine, ComparedInput};

/// The lines of a small terminal, less one for the next prompt.
const SCREEN: usize = 23;
const LONGEST_TRANSCRIPT: usize = 300;

/// How a student's reports are to look.
pub struct Look<'a> {
    /// The checker, as the reader starts it.
    pub checker: String,
    /// The arguments that name the work, if the reader can use them.
    pub work: Option<Vec<String>>,
    /// The options that a repeat needs, each with the one problem that it is for, if any.
    pub carried: &'a [(Option<&'a str>, String)],
    pub style: Style,
    pub is_brief: bool,
    /// The rows and columns that each part must fit into.
    pub room: Option<(usize, usize)>,
}

/// The report on each part.
pub fn reports(marked: &Marked, look: &Look) -> String {
    let is_whole = marked.parts.len() > 1;
    let parts = marked.parts.iter().map(|verdict| {
        let own_files = match &verdict.files[..] {
            [file] => vec![format!("./{}", file_name(file))],
            _ => vec![".".to_owned()],
        };
        let carried =
            look.carried.iter().filter(|(only, _)| only.is_none_or(|it| it == verdict.problem));
        let carried = carried.map(|(_, word)| word.clone()).collect_vec();
        let start = [look.checker.clone(), verdict.problem.to_owned()];
        let words =
            [&start[..], look.work.as_ref().unwrap_or(&own_files), &carried, &verdict.repeat_with]
                .concat();
        let name = if is_whole {
            format!("{}, {}", marked.name, verdict.problem)
        } else {
            marked.name.clone()
        };
        let command = words.iter().map(|it| quote(it)).join(" ");
        let report = Report { name, verdict, command, look };
        let text = if look.is_brief { report.in_brief() } else { report.in_full() };
        look.room.and_then(|room| cut_to(room, &text)).unwrap_or(text)
    });
    let notes = marked.notes.iter().map(|note| prose(&format!("Note: {note}"), 0) + "\n").join("");
    parts.chain([notes]).filter(|text| !text.is_empty()).join("\n")
}

/// The start of a text that is too long for these rows and columns.
fn cut_to((rows, columns): (usize, usize), text: &str) -> Option<String> {
    let height = |line: &str| without_colour(line).chars().count().div_ceil(columns).max(1);
    let mut ends = text.lines().map(height).collect_vec();
    (1..ends.len()).for_each(|line| ends[line] += ends[line - 1]);
    let kept = text.lines().take(ends.partition_point(|&end| end < rows).max(1)).join("\n");
    (*ends.last()? > rows).then(|| kept + "\n... To see the rest, check once without --watch.\n")
}

/// The points, and why any line that does not fail earns none.
pub fn total(marked: &Marked) -> String {
    let parts = marked
        .parts
        .iter()
        .map(|it| format!("{} {} of {}", it.problem, points(it), it.checklist.len()));
    let parts =
        if marked.parts.len() > 1 { format!(" ({})", parts.format(", ")) } else { String::new() };
    let mut text = format!("Points: {} of {}{parts}.", marked.points(), marked.out_of());
    let idle = marked
        .marks()
        .into_iter()
        .filter(|it| !it.is_earned && it.requirement.about == About::Absence);
    let idle = idle.filter(|it| matches!(it.status, Status::Pass)).map(|it| it.id).join(", ");
    if !idle.is_empty() && marked.parts.iter().all(|part| part.no_marks().is_none()) {
        text += &format!("\nNo point until some of the program works: {idle}.");
    }
    if !marked.open().is_empty() {
        text += &format!("\nNo point until a teacher has looked: {}.", marked.open().join(", "));
    }
    if !marked.review().is_empty() {
        text += "\nThis mark is not final: a teacher must look at the work first.";
    }
    prose(&text, 0) + "\n"
}

struct Report<'a> {
    name: String,
    verdict: &'a Verdict,
    /// The checker's command line for this part alone.
    command: String,
    look: &'a Look<'a>,
}

impl Report<'_> {
    fn in_full(&self) -> String {
        let verdict = self.verdict;
        let start =
            [wrong_call(verdict, usize::MAX), self.no_marks(), warnings(verdict, usize::MAX)];
        let parts = start.into_iter().flatten().chain(self.findings()).chain(self.notes());
        [self.head()].into_iter().chain(parts).join("\n\n") + "\n"
    }

    /// Only the first failure. A wrong call stands for that, and then it all fits a screen.
    fn in_brief(&self) -> String {
        let (verdict, findings) = (self.verdict, self.findings());
        let more = |count: usize| {
            let what = if count == 1 { "finding" } else { "findings" };
            (count > 0).then(|| format!("Add --all to see {count} more {what}."))
        };
        let head = || Some(self.head());
        if verdict.wrong_call.is_none() || verdict.failures().next().is_none() {
            let start =
                [head(), wrong_call(verdict, 3), self.no_marks(), warnings(verdict, usize::MAX)];
            let rest =
                [findings.first().cloned(), self.notes(), more(findings.len().saturating_sub(1))];
            return start.into_iter().chain(rest).flatten().join("\n\n") + "\n";
        }
        let fit = |(most, gap): (usize, &str)| {
            let parts =
                [head(), wrong_call(verdict, most), warnings(verdict, most), more(findings.len())];
            parts.into_iter().flatten().join("\n\n").replace("\n\n", gap) + "\n"
        };
        let close = (1..=8).rev().map(|most| (most, "\n"));
        let ways = [(8, "\n\n"), (3, "\n\n")].into_iter().chain(close);
        let fits = |text: &String| cut_to((SCREEN, WIDTH), text).is_none();
        ways.map(fit).find(fits).unwrap_or_else(|| fit((0, "\n")))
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
        for ComparedInput { input, comparison: both } in &verdict.comparisons {
            parts.push(format!("  Input:\n{}\n\n{}", prose(input, 4), comparison(both, 1000)));
        }
        parts.join("\n\n")
    }

    fn checklist(&self) -> String {
        let checklist = &self.verdict.checklist;
        let width = checklist.iter().map(|line| line.requirement.id.len()).fold(0, usize::max);
        let mut lines = checklist.iter().map(|line @ ChecklistLine { requirement, status }| {
            let (word, text) =
                (self.coloured(status.word(), 10), prose(Verdict::remark(line), 16 + width));
            format!("  {word}  {:width$}  {}", requirement.id, text.trim_start())
        });
        lines.join("\n")
    }

    fn coloured(&self, word: &str, width: usize) -> String {
        let code = match word {
            _ if self.look.style == Style::Plain => return format!("{word:width$}"),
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
        let doubts = verdict.checklist.iter().filter_map(
            |ChecklistLine { requirement: Requirement { id, .. }, status }| match status {
                Status::NotJudged(Gap::Open, it)
                    if it.input.is_some() || !it.printed.is_empty() =>
                {
                    Some((format!("{id} is not judged: "), &**it))
                }
                _ => None,
            },
        );
        failures
            .chain(doubts)
            .map(|(prefix, it)| told(&prefix, it) + &self.repeat(it).unwrap_or_default())
            .collect()
    }

    fn repeat(&self, finding: &Finding) -> Option<String> {
        let (input, command) = (finding.input.as_ref()?.replace('\n', "\\n"), &self.command);
        // `printf` would take a leading minus for an option.
        let printf = if input.starts_with('-') { "printf --" } else { "printf" };
        let line = format!("{printf} '{input}' | {command} --input -");
        if self.look.work.is_some() {
            return Some(format!("\n\n  To repeat it:\n    {line}"));
        }
        let (what, input) = (self.verdict.input_is, prose(finding.input.as_ref()?, 4));
        let own = prose(
            &format!("To repeat it, try your own program on this input, which is {what}:"),
            2,
        );
        Some(format!("\n\n{own}\n{input}\n  Or, if you have the checker:\n    {line}"))
    }

    fn notes(&self) -> Option<String> {
        let mut notes =
            self.verdict.notes.iter().unique().map(|it| prose(&format!("Note: {it}"), 0));
        Some(notes.join("\n")).filter(|text| !text.is_empty())
    }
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
