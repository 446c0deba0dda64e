//! Puts the tasks, the runs, the module, the style and the scripts into one file.

use anyhow::Result;
use base64::prelude::{BASE64_STANDARD, Engine};
use itertools::Itertools;
use serde_json::{Value, json};

use crate::problem::Problem;
use crate::task;

/// This library, as `build_module.sh` has built it.
const MODULE: &[u8] = include_bytes!("../page/frames.wasm");

/// Each after those that it imports.
const SCRIPTS: &[&str] = &[
    include_str!("../page/draw.js"),
    include_str!("../page/dice_map.js"),
    include_str!("../page/die_tipping.js"),
    include_str!("../page/find_operations.js"),
    include_str!("../page/hundred_game.js"),
    include_str!("../page/run.js"),
    include_str!("../page/dom.js"),
    include_str!("../page/address.js"),
    include_str!("../page/code.js"),
    include_str!("../page/editor.js"),
    include_str!("../page/keys.js"),
    include_str!("../page/output.js"),
    include_str!("../page/step.js"),
    include_str!("../page/tab.js"),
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

#[derive(Clone, Copy, PartialEq)]
pub enum Code {
    Shown,
    Hidden,
}

pub fn html(tabs: &[Tab], code: Code) -> Result<String> {
    let data: Value = tabs.iter().map(|tab| data(tab, code)).try_collect()?;
    let tasks: String = tabs.iter().map(|tab| task::html(tab.problem)).try_collect()?;

    // In one file, the modules need not import each other.
    let lines = SCRIPTS.iter().flat_map(|script| script.lines());
    let script = lines.filter(|line| !line.starts_with("import ")).join("\n");

    // The data comes last, and has no `<`, so no word of the input is taken for a part of the page.
    Ok(include_str!("../page/page.html")
        .replace("/* STYLE */", &STYLES.concat())
        .replace("/* SCRIPT */", &script)
        .replace("<!-- TASKS -->", &tasks)
        .replace("/* MODULE */", &BASE64_STANDARD.encode(MODULE))
        .replace("/* DATA */", &data.to_string().replace('<', "\\u003c")))
}

fn data(Tab { problem, input, run }: &Tab, code: Code) -> Result<Value> {
    let Problem { name, title, page, spots, examples, .. } = problem;
    let spots: Value = spots.iter().map(|spot| spot.find(page)).try_collect()?;
    let examples = examples.iter().map(|(name, input)| json!({"name": name, "input": input}));
    Ok(json!({
        "name": name, "title": title, "examples": examples.collect_vec(), "input": input, "run": run,
        "spots": (code == Code::Shown).then_some(spots),
    }))
}
