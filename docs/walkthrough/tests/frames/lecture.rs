//! The lecture in `docs/teaching.md`. Each of its links quotes the step that it opens.

use std::fs;

use pulldown_cmark::{Event, Parser, Tag};
use test_support::workspace;

use crate::{sentence, steps_of};

/// Each link into the page, as its text and the part of its address after the `#`.
fn links_to_steps() -> Vec<(String, String)> {
    let manual = fs::read_to_string(workspace().join("docs/teaching.md")).unwrap();

    let mut links = Vec::new();
    let mut events = Parser::new(&manual);
    while let Some(event) = events.next() {
        let Event::Start(Tag::Link { dest_url, .. }) = event else { continue };
        let Some(address) = dest_url.strip_prefix("../walkthrough.html#") else { continue };
        let Some(Event::Code(words)) = events.next() else { panic!("{address} quotes nothing") };
        links.push((words.to_string(), address.to_owned()));
    }
    links
}

#[test]
fn each_link_opens_the_first_step_that_has_its_words() {
    let links = links_to_steps();
    assert!(links.len() >= 10);

    for (words, address) in links {
        let (problem, rest) = address.split_once('/').unwrap();
        let (step_number, input) = rest.split_once("?input=").unwrap();
        let steps = steps_of(problem, &input.replace('+', " ").replace("%0A", "\n"));

        let Some(index) = steps.iter().position(|step| sentence(step).contains(&words)) else {
            panic!("no step of {address} says {words:?}");
        };
        assert_eq!(step_number, (index + 1).to_string(), "{words}");
    }
}
