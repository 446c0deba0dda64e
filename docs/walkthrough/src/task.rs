//! A problem's task, from its `starter/README.md`, as HTML that needs no other file.

use anyhow::{Result, bail};
use base64::prelude::{BASE64_STANDARD, Engine};
use pulldown_cmark::{Event, Options, Parser, Tag, TagEnd, html};

use crate::problem::Problem;

/// From here on, a task tells of the files that lie beside it.
const THE_FILES: &str = "\n## Write it";

pub fn html(problem: &Problem) -> Result<String> {
    let name = problem.name;
    let markdown = problem.task.split(THE_FILES).next().unwrap_or_default();

    let mut events = Vec::new();
    for mut event in Parser::new_ext(markdown, Options::ENABLE_TABLES) {
        match &mut event {
            // A link would lead nowhere, so only its words are kept.
            Event::Start(Tag::Link { .. }) | Event::End(TagEnd::Link) => continue,
            Event::Start(Tag::Image { dest_url, .. }) => {
                let Some(picture) = problem.task_picture else {
                    bail!("the task of {name} shows {dest_url}; give that as its `task_picture`");
                };
                let encoded = BASE64_STANDARD.encode(picture);
                *dest_url = format!("data:image/svg+xml;base64,{encoded}").into();
            }
            _ => {}
        }
        events.push(event);
    }

    let mut task = String::new();
    html::push_html(&mut task, events.into_iter());
    Ok(format!("<article class=\"task\" id=\"task-{name}\">\n{task}</article>\n"))
}

#[test]
fn a_forgotten_picture_is_an_error() {
    let problem = Problem { task_picture: None, ..crate::die_tipping::PROBLEM };
    assert_eq!(
        html(&problem).unwrap_err().to_string(),
        "the task of die_tipping shows move.svg; give that as its `task_picture`"
    );
}
