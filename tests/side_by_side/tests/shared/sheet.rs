//! Reads the mark sheet that `--csv` prints.

use std::collections::BTreeMap;

use itertools::Itertools;

/// A row of the sheet, which is about one submission.
pub struct Row {
    cells_by_column: BTreeMap<String, String>,
}

impl Row {
    pub fn cell(&self, column: &str) -> &str {
        &self.cells_by_column[column]
    }

    /// The requirements with this status, in alphabetical order, as in `"end squares"`.
    pub fn requirements_with(&self, status: &str) -> String {
        let mut requirements = Vec::new();
        for (column, cell) in &self.cells_by_column {
            // The overall result can be `pass` or `FAIL` too, but it is no requirement.
            if column != "result" && cell == status {
                requirements.push(column.as_str());
            }
        }
        requirements.join(" ")
    }

    /// All the cells, with spaces between them.
    pub fn text(&self) -> String {
        self.cells_by_column.values().join(" ")
    }
}

pub fn parse_sheet(csv: &str) -> Vec<Row> {
    let records = csv::Reader::from_reader(csv.as_bytes()).into_deserialize();
    records.map(|record| Row { cells_by_column: record.unwrap() }).collect()
}
