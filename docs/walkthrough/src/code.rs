//! Finds a step's code and its note in a `side-by-side.md`, which tests hold to the sources.

use anyhow::{Context, Result};
use itertools::Itertools;
use pulldown_cmark::{Event, Parser, Tag, TagEnd, html};
use serde_json::{Value, json};

/// The lines to mark in one section of the page.
pub struct Spot {
    /// How the section's heading begins.
    pub section: &'static str,
    /// Each names a line or, as in `first ... last`, the ends of a range. Each is looked for below
    /// the one before it: as a whole line or, failing that, as a part of one.
    pub c: &'static [&'static str],
    pub rust: &'static [&'static str],
}

/// Makes a table into `SPOTS`, and into an enum `At` of its indexes. Frames use only the enum, so
/// the WebAssembly module holds no word of the code.
macro_rules! spots {
    ($($section:literal { $($name:ident: $c:expr, $rust:expr;)+ })+) => {
        #[derive(Clone, Copy, PartialEq)]
        pub enum At {
            $($($name,)+)+
        }

        const SPOTS: &[$crate::code::Spot] =
            &[$($($crate::code::Spot { section: $section, c: &$c, rust: &$rust },)+)+];
    };
}
pub(crate) use spots;

impl Spot {
    pub fn find(&self, page: &str) -> Result<Value> {
        let section = page.split("\n## ").find(|section| section.starts_with(self.section));
        let section =
            section.with_context(|| format!("no section begins with {:?}", self.section))?;
        let (heading, rest) = section.split_once('\n').unwrap_or_default();
        let note = rest.trim_start().split("\n\n").next().unwrap_or_default();
        let (c, rust) = (listing(rest, "c", self.c)?, listing(rest, "rust", self.rust)?);
        Ok(json!({"heading": inline(heading), "note": inline(note), "c": c, "rust": rust}))
    }
}

/// The lines of the section's block in this language, and the indexes of those to mark.
fn listing(section: &str, language: &str, marks: &[&str]) -> Result<Value> {
    let block =
        section.split(&format!("```{language}\n")).nth(1).and_then(|it| it.split("```").next());
    let lines = block.with_context(|| format!("no {language} block"))?.lines().collect_vec();
    let line_with = |part: &str, from: usize| {
        let whole = (from..lines.len()).find(|&at| lines[at].trim() == part);
        let found = whole.or_else(|| (from..lines.len()).find(|&at| lines[at].contains(part)));
        found.with_context(|| format!("no line of the {language} has {part:?}"))
    };
    let mut marked = Vec::<usize>::new();
    for mark in marks {
        let (first, last) = mark.split_once(" ... ").unwrap_or((mark, mark));
        let first = line_with(first, marked.last().map_or(0, |at| at + 1))?;
        marked.extend(first..=line_with(last, first)?);
    }
    Ok(json!({"lines": lines, "marked": marked}))
}

/// One paragraph as HTML. Its links would lead nowhere, so only their words are kept.
fn inline(markdown: &str) -> String {
    let is_kept = |event: &Event| {
        !matches!(
            event,
            Event::Start(Tag::Link { .. } | Tag::Paragraph)
                | Event::End(TagEnd::Link | TagEnd::Paragraph)
        )
    };
    let mut text = String::new();
    html::push_html(&mut text, Parser::new(markdown).filter(is_kept));
    text
}

#[test]
fn every_marked_line_is_on_its_page_and_a_missing_one_is_an_error() {
    for problem in crate::PROBLEMS {
        for spot in problem.spots {
            spot.find(problem.page).unwrap();
            let line = spot.rust[0].split(" ... ").next().unwrap();
            assert!(spot.find(&problem.page.replace(line, "")).is_err());
        }
    }
}
