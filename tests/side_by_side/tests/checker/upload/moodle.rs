//! What Moodle does with an upload. The rules are those of its `importgradeslib.php`,
//! `locallib.php` and `importziplib.php`, and nothing here uses the checker's code.

use std::collections::BTreeMap;
use std::time::{Duration, SystemTime};

use itertools::Itertools;

use super::unzip;
use crate::parse_sheet;

/// How much newer than the sheet's date a grade record may be, and still be replaced.
const LEEWAY: Duration = Duration::from_secs(60);

/// An assignment on a site.
pub struct Assignment {
    pub highest_grade: f64,
    /// When each participant's grade record last changed. Moodle makes such a record long before
    /// there is a grade: when Annotate PDF converts the work, or when feedback is uploaded.
    pub record_times: BTreeMap<u64, SystemTime>,
}

impl Assignment {
    /// The grades that "Upload grading worksheet" sets, by participant.
    pub fn import_grades(&self, sheet: &str) -> BTreeMap<u64, f64> {
        let mut grades = BTreeMap::new();
        for row in parse_sheet(sheet) {
            let Some(id) = row.cell("Identifier").strip_prefix("Participant ") else { continue };
            let Ok(id) = id.parse() else { continue };
            let Ok(grade) = row.cell("Grade").parse() else { continue };

            // What is no date, such as `-`, is older than any record.
            let date = humantime::parse_rfc3339(row.cell("Last modified (grade)"));
            let date = date.unwrap_or(SystemTime::UNIX_EPOCH);
            let is_stale = self.record_times.get(&id).is_some_and(|time| *time > date + LEEWAY);
            if !is_stale && grade <= self.highest_grade {
                grades.insert(id, grade);
            }
        }
        grades
    }
}

/// The letters that "Upload feedback files in a zip" hands out, by participant.
pub fn import_letters(zip: &[u8]) -> BTreeMap<u64, String> {
    let mut letters = BTreeMap::new();
    for (path, content) in unzip(zip) {
        let file_name = path.rsplit('/').next().unwrap();
        if file_name.starts_with(['.', '~']) {
            continue;
        }
        // Versions before 4.1 need all five fields, and so a `_` after `file`.
        let fields = path.splitn(5, '_').collect_vec();
        let [_name, id, "assignsubmission", "file", _rest] = fields[..] else { continue };
        let Ok(id) = id.parse() else { continue };
        letters.insert(id, String::from_utf8(content).unwrap());
    }
    letters
}
