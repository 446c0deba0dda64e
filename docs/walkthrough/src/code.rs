//! Finds a step's code and its note in a `side-by-side.md`, which tests hold to the sources.

use anyhow::{Result, bail};
use itertools::Itertools;
use pulldown_cmark::{Event, Parser, Tag, TagEnd, html};
use serde_json::{Value, json};

/// The lines that one kind of step marks, in one section of a `side-by-side.md`.
///
/// The lines are given as patterns, in order from the top. The pattern `"int sum"` is one line
/// with those words, and `"int sum ... return"` is all from that line to the next with `return`.
pub struct Spot {
    /// How the section's heading begins.
    pub section: &'static str,
    /// The patterns for the section's block of C.
    pub c: &'static [&'static str],
    /// The patterns for the section's block of Rust.
    pub rust: &'static [&'static str],
}

/// Makes two things from a problem's table: the list `SPOTS`, and an enum `Mark` with a name for
/// each of its entries, so that `mark as usize` is an index into `SPOTS`.
///
/// Frames use only the enum, so the WebAssembly module holds no word of the code.
macro_rules! spots {
    ($($section:literal { $($name:ident: $c:expr, $rust:expr;)+ })+) => {
        /// Which lines of the code a step marks.
        #[derive(Clone, Copy, PartialEq)]
        pub enum Mark {
            $($($name,)+)+
        }

        const SPOTS: &[$crate::code::Spot] =
            &[$($($crate::code::Spot { section: $section, c: &$c, rust: &$rust },)+)+];
    };
}
pub(crate) use spots;

impl Spot {
    /// Looks this spot up in the text of a `side-by-side.md`.
    ///
    /// Returns what the page shows for it: the type `Spot` in `page/code.js`.
    pub fn find(&self, side_by_side: &str) -> Result<Value> {
        let mut sections = side_by_side.split("\n## ");
        let Some(section) = sections.find(|section| section.starts_with(self.section)) else {
            bail!("no section begins with {:?}", self.section);
        };

        let (heading, body) = section.split_once('\n').unwrap_or_default();
        let first_paragraph = body.trim_start().split("\n\n").next().unwrap_or_default();

        Ok(json!({
            "heading": inline_html(heading),
            "note": inline_html(first_paragraph),
            "c": listing(body, "c", self.c)?,
            "rust": listing(body, "rust", self.rust)?,
        }))
    }
}

/// The lines of a section's code in one language, and the indexes of those that the patterns mark.
fn listing(section: &str, language: &str, patterns: &[&str]) -> Result<Value> {
    let block = CodeBlock::first_in(section, language)?;

    let mut marked_lines = Vec::new();
    let mut search_from = 0;
    for pattern in patterns {
        // A pattern without " ... " is a range that begins and ends on the same line.
        let (first_words, last_words) = pattern.split_once(" ... ").unwrap_or((pattern, pattern));
        let first_line = block.find_line(first_words, search_from)?;
        let last_line = block.find_line(last_words, first_line)?;

        marked_lines.extend(first_line..=last_line);
        search_from = last_line + 1;
    }
    Ok(json!({"lines": block.lines, "marked": marked_lines}))
}

/// The code between two fences in Markdown.
struct CodeBlock<'a> {
    language: &'a str,
    lines: Vec<&'a str>,
}

impl<'a> CodeBlock<'a> {
    /// The first block of this language in a section.
    fn first_in(section: &'a str, language: &'a str) -> Result<Self> {
        let opening_fence = format!("```{language}\n");
        let Some((_, after_fence)) = section.split_once(&opening_fence) else {
            bail!("no {language} block");
        };
        let code = after_fence.split("```").next().unwrap_or_default();
        Ok(Self { language, lines: code.lines().collect_vec() })
    }

    /// The index of a line that has these words, looking down from the index `start`.
    ///
    /// A line that has nothing but the words is preferred. So `sum` finds the `sum` that ends a
    /// Rust function, and not a `sum += …` above it.
    fn find_line(&self, words: &str, start: usize) -> Result<usize> {
        let lines = &self.lines[start..];
        if let Some(offset) = lines.iter().position(|line| line.trim() == words) {
            return Ok(start + offset);
        }
        if let Some(offset) = lines.iter().position(|line| line.contains(words)) {
            return Ok(start + offset);
        }
        bail!("no line of the {} has {words:?}", self.language)
    }
}

/// Turns one paragraph into HTML with no `<p>` around it.
///
/// Its links would lead nowhere, so only their words are kept.
fn inline_html(markdown: &str) -> String {
    let events = Parser::new(markdown).filter(|event| !is_link_or_paragraph_tag(event));
    let mut text = String::new();
    html::push_html(&mut text, events);
    text
}

fn is_link_or_paragraph_tag(event: &Event) -> bool {
    matches!(
        event,
        Event::Start(Tag::Link { .. } | Tag::Paragraph)
            | Event::End(TagEnd::Link | TagEnd::Paragraph)
    )
}

#[test]
fn every_marked_line_is_on_its_page_and_a_missing_one_is_an_error() {
    for problem in crate::PROBLEMS {
        for spot in problem.spots {
            spot.find(problem.side_by_side).unwrap();

            let first_words = spot.rust[0].split(" ... ").next().unwrap();
            let without_those_words = problem.side_by_side.replace(first_words, "");
            assert!(spot.find(&without_those_words).is_err());
        }
    }
}
