//! A problem's task, from its `starter/README.md`, as HTML that needs no other file.

use anyhow::{Result, bail};
use base64::prelude::{BASE64_STANDARD, Engine};
use pulldown_cmark::{Event, Options, Parser, Tag, TagEnd, html};

use crate::problem::Problem;

/// From this heading on, a task is about the starter's files, which do not come with the page.
const FIRST_HEADING_LEFT_OUT: &str = "\n## Write it";

/// Turns the problem's task into an `<article>`, with its picture inside and without its links.
pub fn html(problem: &Problem) -> Result<String> {
    let name = problem.name;
    let markdown = problem.task.split(FIRST_HEADING_LEFT_OUT).next().unwrap_or_default();

    let mut events = Vec::new();
    for mut event in Parser::new_ext(markdown, Options::ENABLE_TABLES) {
        // A link would lead nowhere, so only its words are kept.
        if matches!(event, Event::Start(Tag::Link { .. }) | Event::End(TagEnd::Link)) {
            continue;
        }
        if let Event::Start(Tag::Image { dest_url, .. }) = &mut event {
            let Some(picture) = problem.task_picture else {
                bail!("the task of {name} shows {dest_url}; give that as its `task_picture`");
            };
            *dest_url = data_url(picture).into();
        }
        events.push(event);
    }

    let mut task = String::new();
    html::push_html(&mut task, events.into_iter());
    Ok(format!("<article class=\"task\" id=\"task-{name}\">\n{task}</article>\n"))
}

/// An address that holds the whole picture, so that the browser has no file to fetch.
fn data_url(svg: &str) -> String {
    format!("data:image/svg+xml;base64,{}", BASE64_STANDARD.encode(svg))
}

#[test]
fn a_forgotten_picture_is_an_error() {
    let problem = Problem { task_picture: None, ..crate::die_tipping::PROBLEM };
    assert_eq!(
        html(&problem).unwrap_err().to_string(),
        "the task of die_tipping shows move.svg; give that as its `task_picture`"
    );
}
