//! Scales a student's points to the grade that the course uses.

use super::marks::Marked;

/// Scales the points so that all of them give `full_grade`, and rounds to two decimal places.
/// For example, 4 points of 5 are a grade of 10 out of 12.5.
pub fn scale_points(marked: &Marked, full_grade: f64) -> f64 {
    let hundredths = 100.0 * full_grade * marked.points() as f64 / marked.out_of() as f64;
    let grade = hundredths.round() / 100.0;

    // Rounding up could pass a full grade such as 9.999, and Moodle would skip that student.
    grade.min(full_grade)
}
