//! A problem's task, from its `starter/README.md`, as HTML that needs no other file.

use base64::prelude::{BASE64_STANDARD, Engine};
use pulldown_cmark::{Event, Options, Parser, Tag, TagEnd, html};

/// Each task, and its picture if it has one.
const TASKS: [(&str, &str, &str); 4] = [
    ("dice_map", include_str!("../../../dice_map/starter/README.md"), ""),
    (
        "die_tipping",
        include_str!("../../../die_tipping/starter/README.md"),
        include_str!("../../../die_tipping/starter/move.svg"),
    ),
    ("find_operations", include_str!("../../../find_operations/starter/README.md"), ""),
    (
        "hundred_game",
        include_str!("../../../hundred_game/starter/README.md"),
        include_str!("../../../hundred_game/starter/board.svg"),
    ),
];
/// From here on, a task tells of the files that lie beside it.
const THE_FILES: &str = "\n## Write it";

pub fn html(problem: &str) -> String {
    let (_, text, picture) = TASKS.into_iter().find(|it| it.0 == problem).unwrap_or_default();
    let picture = format!("data:image/svg+xml;base64,{}", BASE64_STANDARD.encode(picture));
    let text = text.split(THE_FILES).next().unwrap_or_default();
    let events = Parser::new_ext(text, Options::ENABLE_TABLES).filter_map(|event| match event {
        Event::Start(Tag::Link { .. }) | Event::End(TagEnd::Link) => None,
        Event::Start(Tag::Image { link_type, title, id, .. }) => Some(Event::Start(Tag::Image {
            link_type,
            dest_url: picture.as_str().into(),
            title,
            id,
        })),
        other => Some(other),
    });
    let mut task = String::new();
    html::push_html(&mut task, events);
    format!("<article class=\"task\" id=\"task-{problem}\">\n{task}</article>\n")
}
