//! Reads the mark sheet that `--csv` prints.

use std::collections::BTreeMap;

use itertools::Itertools;

/// A row of the CSV, by column.
pub struct Row(BTreeMap<String, String>);

impl Row {
    pub fn cell(&self, column: &str) -> &str {
        &self.0[column]
    }

    /// The requirements with this status, in alphabetical order.
    pub fn with(&self, status: &str) -> String {
        let mut requirements = Vec::new();
        for (column, cell) in &self.0 {
            if column != "result" && cell == status {
                requirements.push(column.as_str());
            }
        }
        requirements.join(" ")
    }

    pub fn text(&self) -> String {
        self.0.values().join(" ")
    }
}

pub fn rows(csv: &str) -> Vec<Row> {
    let rows = csv::Reader::from_reader(csv.as_bytes()).into_deserialize();
    rows.map(|row| Row(row.unwrap())).collect()
}
