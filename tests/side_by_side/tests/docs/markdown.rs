//! Finds the parts of a page that the tests check.

/// The text of each fenced block that is marked with this language.
pub fn blocks<'a>(page: &'a str, language: &str) -> Vec<&'a str> {
    let mark = format!("{language}\n");
    // Cut at its fences, a page is prose, a block, prose, a block, and so on.
    let fenced = page.split("```").skip(1).step_by(2);
    fenced.filter_map(|block| block.strip_prefix(&mark)).collect()
}

/// A `$ command` of a `console` block, and the lines shown under it.
pub struct Example {
    pub command: String,
    pub shown: String,
}

/// The examples in all the `console` blocks of a page.
pub fn examples(page: &str) -> Vec<Example> {
    // With a line break in front, the first command begins like all the others.
    let all_blocks = format!("\n{}", blocks(page, "console").concat());

    let mut examples = Vec::new();
    for part in all_blocks.split("\n$ ").skip(1) {
        let (command, shown) = part.split_once('\n').unwrap_or((part, ""));
        examples.push(Example { command: command.to_owned(), shown: shown.to_owned() });
    }
    examples
}

/// Where each link and picture leads: the `target` of each `[text](target)` outside the blocks.
pub fn links(page: &str) -> Vec<&str> {
    let mut links = Vec::new();
    for prose in page.split("```").step_by(2) {
        for rest in prose.split("](").skip(1) {
            let (link, _) = rest.split_once(')').unwrap_or((rest, ""));
            links.push(link);
        }
    }
    links
}

/// The name by which a link reaches each heading, as `typical-mistakes`.
pub fn anchors(page: &str) -> Vec<String> {
    let mut anchors = Vec::new();
    for heading in page.lines().filter(|line| line.starts_with('#')) {
        if let Some((_, words)) = heading.split_once(' ') {
            let mut anchor = words.to_lowercase().replace(' ', "-");
            anchor.retain(|character| character.is_alphanumeric() || "-_".contains(character));
            anchors.push(anchor);
        }
    }
    anchors
}
