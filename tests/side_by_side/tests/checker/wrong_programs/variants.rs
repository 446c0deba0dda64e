//! Makes variants of a right C program, each with one change that is more than a token.
//!
//! The program marks the parts that may change, and suggests what a student might add there:
//!
//! ```c
//! /* CONDITIONS: at == 0; turn == 4
//!    EXTRAS: at = 0; break */
//! at += die;
//! /* END */
//! ```

use fastrand::Rng;

/// A changed program, which may be wrong, still right, or refused by the compiler.
pub struct Variant {
    pub code: String,
    /// What was changed, in words.
    pub change: String,
}

/// A part of the program that may change.
struct Part<'a> {
    code_before: &'a str,
    lines: Vec<&'a str>,
    code_after: &'a str,
    conditions: Vec<&'a str>,
    /// Statements that keep or reset some state, or cut the work short.
    extras: Vec<&'a str>,
}

/// Makes one change in one of the program's parts.
pub fn random_variant(program: &str, rng: &mut Rng) -> Variant {
    let part = rng.choice(parts(program)).unwrap();
    let mut lines = part.lines.clone();

    let index = random_statement(&lines, rng);
    let other_index = random_statement(&lines, rng);
    let statement = lines[index];
    let other = lines[other_index];
    let condition = rng.choice(&part.conditions).unwrap();
    let extra = rng.choice(&part.extras).unwrap();

    let with_condition = format!("if (!({condition})) {{ {statement} }}");
    let added = format!("if ({condition}) {{ {extra}; }}");
    // The last two kinds come more often, since there are many more of them.
    let change = match rng.u8(0..12) {
        0 => {
            lines.remove(index);
            format!("`{statement}` is left out")
        }
        1 => {
            lines.swap(index, other_index);
            format!("`{statement}` is swapped with `{other}`")
        }
        2 => {
            lines.remove(index);
            lines.insert(other_index, statement);
            format!("`{statement}` is moved past `{other}`")
        }
        3..8 => {
            lines[index] = &with_condition;
            format!("`{statement}` is skipped when `{condition}`")
        }
        _ => {
            let place = rng.usize(0..=lines.len());
            lines.insert(place, &added);
            format!("`{added}` is added after {place} lines")
        }
    };

    let code = [part.code_before, &lines.join("\n"), part.code_after].join("\n");
    Variant { code, change }
}

fn parts(program: &str) -> Vec<Part<'_>> {
    let mut parts = Vec::new();
    for (start, mark) in program.match_indices("/* CONDITIONS:") {
        let rest = &program[start + mark.len()..];
        let (conditions, rest) = rest.split_once("EXTRAS:").unwrap();
        let (extras, rest) = rest.split_once("*/").unwrap();
        let (code, code_after) = rest.split_once("/* END */").unwrap();

        parts.push(Part {
            code_before: &program[..start],
            lines: code.trim().lines().map(str::trim).collect(),
            code_after,
            conditions: conditions.split(';').map(str::trim).collect(),
            extras: extras.split(';').map(str::trim).collect(),
        });
    }
    parts
}

/// The index of a line that is a whole statement, and not the start or the end of a loop.
fn random_statement(lines: &[&str], rng: &mut Rng) -> usize {
    loop {
        let index = rng.usize(0..lines.len());
        if !lines[index].ends_with('{') && lines[index] != "}" {
            return index;
        }
    }
}
