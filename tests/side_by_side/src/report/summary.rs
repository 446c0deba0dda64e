//! What a class did as a whole: which requirements it failed, and whose work needs a look.

use super::layout::wrap_and_indent;
use super::marks::Marked;
use crate::verdict::Status;

#[derive(Default)]
pub struct Summary {
    /// One for each requirement, in the order of the checklist.
    failures: Vec<FailureCount>,
    /// A line for each student whose work a teacher must look at.
    reviews: Vec<String>,
}

struct FailureCount {
    requirement_id: String,
    student_count: usize,
}

impl Summary {
    /// Counts the requirements that one student fails, and notes whether a teacher must look.
    pub fn add(&mut self, marked: &Marked) {
        for (index, mark) in marked.marks().into_iter().enumerate() {
            // Every student has the same requirements in the same order. So the list of counts
            // grows only for the first student, and `index` finds the right count for the others.
            if index == self.failures.len() {
                self.failures.push(FailureCount { requirement_id: mark.id, student_count: 0 });
            }
            if matches!(mark.status, Status::Fail(_)) {
                self.failures[index].student_count += 1;
            }
        }

        if marked.needs_review() {
            self.reviews.push(say_what_to_review(marked));
        }
    }

    /// Lays out the summary. It ends by naming any files of the download that are in no row.
    pub fn text(&self, files_in_no_row: &[String]) -> String {
        // The first student adds a count for every requirement, even if that count is 0.
        let has_anyone_been_marked = !self.failures.is_empty();
        let mut text = String::new();
        if has_anyone_been_marked {
            text += &self.describe_failures_and_reviews();
        }

        if !files_in_no_row.is_empty() {
            let files = wrap_and_indent(&files_in_no_row.join("\n"), 2);
            text +=
                &format!("\nThese files were not judged, and are in no student's row:\n{files}\n");
        }
        text
    }

    /// Lists how many students failed each requirement, and then whose work a teacher must look at.
    fn describe_failures_and_reviews(&self) -> String {
        let mut text = "\nHow many failed each requirement:\n".to_owned();
        let mut counts = Vec::new();
        for failure in &self.failures {
            counts.push(format!("{:5}  {}", failure.student_count, failure.requirement_id));
        }
        text += &counts.join("\n");

        let reviews =
            if self.reviews.is_empty() { "nobody".to_owned() } else { self.reviews.join("\n") };
        text += &format!("\n\nWho needs a look:\n{}\n", wrap_and_indent(&reviews, 2));
        text
    }
}

/// Gives a line such as `Ada Oak 123: recursive passed_over`.
fn say_what_to_review(marked: &Marked) -> String {
    let student = format!("{} {}", marked.name, marked.id);
    let student = student.trim();

    // Each requirement is worth one point, so `out_of` is also their number.
    let is_everything_left_to_teacher = marked.open_requirements().len() == marked.out_of();
    if is_everything_left_to_teacher {
        return format!("{student}: everything");
    }
    format!("{student}: {}", marked.reasons_for_review().join(" "))
}
