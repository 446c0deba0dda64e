//! Puts the frames, the style and the scripts into one file.

use anyhow::{Context, Result};
use itertools::Itertools;
use serde_json::{Value, json};

use crate::Problem;
use crate::film::Film;

/// Each after those that it imports.
const SCRIPTS: [&str; 7] = [
    include_str!("../page/draw.js"),
    include_str!("../page/code.js"),
    include_str!("../page/dice_map.js"),
    include_str!("../page/die_tipping.js"),
    include_str!("../page/find_operations.js"),
    include_str!("../page/hundred_game.js"),
    include_str!("../page/page.js"),
];

pub fn html(films: &[(&Problem, Film)]) -> Result<String> {
    let data: Value = films.iter().map(|(problem, film)| data(problem, film)).try_collect()?;
    // In one file, the modules need not import each other.
    let script = SCRIPTS
        .iter()
        .flat_map(|it| it.lines())
        .filter(|line| !line.starts_with("import "))
        .join("\n");
    // With no `<` in the data, no word of the input can end its element.
    Ok(include_str!("../page/page.html")
        .replace("/* STYLE */", include_str!("../page/page.css"))
        .replace("/* SCRIPT */", &script)
        .replace("/* DATA */", &data.to_string().replace('<', "\\u003c")))
}

fn data(problem: &Problem, film: &Film) -> Result<Value> {
    let spots: Vec<_> = problem.spots.iter().map(|spot| spot.find(problem.page)).try_collect()?;
    let steps = film.steps.iter().map(|step| {
        let spot = problem.spots.iter().position(|spot| *spot == step.moment.spot);
        spot.map(|spot| step.to_json(spot)).context("a frame marks a spot that is not listed")
    });
    let steps: Vec<_> = steps.try_collect()?;
    Ok(
        json!({"name": problem.name, "title": problem.title, "spots": spots, "scenery": film.scenery, "steps": steps}),
    )
}
