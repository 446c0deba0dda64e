//! Prints Markdown tables, a row at a time. Cells are given as one text, with ` | ` between them.

use std::io::{self, Write};

use anyhow::Result;

/// Begins a table. The columns of labels come first and are aligned to the left. The columns of
/// figures follow and are aligned to the right.
pub fn print_heading(labels: &str, figures: &str) -> Result<()> {
    print_row(&format!("{labels} | {figures}"))?;

    let left_aligned = vec!["---"; labels.split('|').count()];
    let right_aligned = vec!["--:"; figures.split('|').count()];
    print_row(&[left_aligned, right_aligned].concat().join(" | "))
}

pub fn print_row(cells: &str) -> Result<()> {
    Ok(writeln!(io::stdout(), "| {cells} |")?)
}

/// Separates a table from the one before it.
pub fn print_blank_line() -> Result<()> {
    Ok(writeln!(io::stdout())?)
}
