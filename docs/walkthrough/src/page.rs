//! Puts the tasks, the runs, the module, the style and the scripts into one file.

use anyhow::Result;
use base64::prelude::{BASE64_STANDARD, Engine};
use itertools::Itertools;
use serde_json::{Value, json};

use crate::problem::Problem;
use crate::task;

/// This library, as `build_module.sh` has built it.
const MODULE: &[u8] = include_bytes!("../page/frames.wasm");

/// The page's scripts. Each must come after those that it imports.
const SCRIPTS: &[&str] = &[
    include_str!("../page/draw.js"),
    include_str!("../page/dice_map.js"),
    include_str!("../page/die_tipping.js"),
    include_str!("../page/find_operations.js"),
    include_str!("../page/hundred_game.js"),
    include_str!("../page/run.js"),
    include_str!("../page/dom.js"),
    include_str!("../page/tab.js"),
    include_str!("../page/address.js"),
    include_str!("../page/code.js"),
    include_str!("../page/copy.js"),
    include_str!("../page/editor.js"),
    include_str!("../page/keys.js"),
    include_str!("../page/output.js"),
    include_str!("../page/step.js"),
    include_str!("../page/page.js"),
];

const STYLES: &[&str] = &[
    include_str!("../page/page.css"),
    include_str!("../page/layout.css"),
    include_str!("../page/task.css"),
    include_str!("../page/pictures.css"),
];

/// A problem, with the input and the run that the page opens on.
pub struct Tab {
    pub problem: &'static Problem,
    pub input: String,
    pub run: Value,
}

/// Whether the page shows the solutions' code. A page to hand out to students does not.
#[derive(Clone, Copy)]
pub enum Code {
    Shown,
    Hidden,
}

/// Makes the whole page, by filling in the placeholders of `page.html`.
pub fn html(tabs: &[Tab], code: Code) -> Result<String> {
    let mut tabs_as_json = Vec::new();
    let mut tasks = String::new();
    for tab in tabs {
        tabs_as_json.push(tab_to_json(tab, code)?);
        tasks += &task::html(tab.problem)?;
    }

    // With `<` escaped, a `</script>` in the user's input cannot end the data's element.
    let data = Value::from(tabs_as_json).to_string().replace('<', "\\u003c");

    // The data goes in last, so that no word of the input is taken for a placeholder.
    Ok(include_str!("../page/page.html")
        .replace("/* STYLE */", &STYLES.concat())
        .replace("/* SCRIPT */", &join_scripts())
        .replace("<!-- TASKS -->", &tasks)
        .replace("/* MODULE */", &BASE64_STANDARD.encode(MODULE))
        .replace("/* DATA */", &data))
}

/// All the scripts as one. They then need not import each other, so those lines are left out.
fn join_scripts() -> String {
    let lines = SCRIPTS.iter().flat_map(|script| script.lines());
    lines.filter(|line| !line.starts_with("import ")).join("\n")
}

/// What the scripts need to know about one tab: the type `Problem` in `page/tab.js`.
fn tab_to_json(tab: &Tab, code: Code) -> Result<Value> {
    let problem = tab.problem;

    let mut examples = Vec::new();
    for example in problem.examples {
        examples.push(json!({"name": example.name, "input": example.input}));
    }

    let spots = match code {
        Code::Shown => {
            problem.spots.iter().map(|spot| spot.find(problem.side_by_side)).try_collect()?
        }
        Code::Hidden => Value::Null,
    };

    Ok(json!({
        "name": problem.name,
        "title": problem.title,
        "examples": examples,
        "input": tab.input,
        "run": tab.run,
        "spots": spots,
    }))
}
