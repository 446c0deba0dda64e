//! Draws the tries of the textbook search. For `2 3 4` and the target 1:
//!
//! ```text
//! 2
//! \_ + 3 = 5
//!   |_ + 4 = 9  dead end
//!   \_ - 4 = 1  the target!
//! ```
//!
//! A path is the operators that lead from the first number to one line of the tree.

use common::Style;

use crate::extras::fast::MOST_NUMBERS_IN_ORDER;
use crate::{Operator, step};

/// Up to this many numbers the tree is drawn whole. With more, one path is followed.
const MOST_NUMBERS_DRAWN_WHOLE: usize = 4;
/// With a longer path, the tree would not fit a screen.
const LONGEST_PATH: usize = 6;
/// With more operators left than this, their endings are counted as a power, like `3^10`.
const MOST_OPERATORS_MULTIPLIED_OUT: usize = 9;

/// A puzzle of at least one number, with a search's answer to it.
pub struct Tree<'a> {
    pub arr: &'a [i32],
    pub expected_val: i32,
    pub limit: i64,
    pub solution: Option<&'a [Operator]>,
    pub style: Style,
}

impl Tree<'_> {
    /// The tree, and under it what its marks mean.
    pub fn draw(&self) -> String {
        let first = i64::from(self.arr[0]);
        let branches = self.draw_branches(&[], first, "");
        let mut lines = format!("{first}\n{branches}");

        if branches.contains("too far") {
            let limit = self.limit;
            lines += &format!("too far: the value is not between -{limit} and {limit}.\n");
            lines += "         From there, + and - cannot get back to the target.\n";
        }
        if branches.contains("endings") {
            lines += "[ ]: the ways to go on from there, which are not drawn.\n";
        }
        lines
    }

    /// The branches from `current`, which `path_so_far` has made. Each begins with `indent`.
    fn draw_branches(&self, path_so_far: &[Operator], current: i64, indent: &str) -> String {
        let mut lines = String::new();
        let cursor = path_so_far.len() + 1;
        let Some(&number) = self.arr.get(cursor) else { return lines };

        // The largest whole tree is drawn in thirds, so that each fits a screen.
        let is_in_thirds = cursor == 1 && self.arr.len() == MOST_NUMBERS_DRAWN_WHOLE;

        for operator in Operator::ALL {
            if is_in_thirds && operator != Operator::Add {
                lines += &format!("\n{current}, again\n");
            }

            let path = [path_so_far, &[operator]].concat();
            let is_last_try = self.leads_to_solution(&path) || operator == Operator::Multiply;
            let fork = if is_last_try { "\\_" } else { "|_" };
            let below_fork = if is_last_try { "  " } else { "| " };

            lines += &format!("{indent}{fork} {} {number}", operator.symbol());
            match step(current, operator, number, self.limit) {
                Some(next) => lines += &self.draw_outcome(&path, next, indent, below_fork),
                None => lines += "  too far\n",
            }

            if is_last_try {
                break;
            }
        }
        lines
    }

    /// The rest of the line on which `path` has made `value`, and any branches under it.
    fn draw_outcome(
        &self,
        path: &[Operator],
        value: i64,
        indent: &str,
        below_fork: &str,
    ) -> String {
        if self.operators_left(path) == 0 {
            if value == i64::from(self.expected_val) {
                return format!(" = {value}  {}\n", self.style.highlight("the target!"));
            }
            return format!(" = {value}  dead end\n");
        }

        if !self.is_followed(path) {
            return format!(" = {value}  [{}]\n", self.describe_endings(path));
        }

        let deeper_indent = format!("{indent}{below_fork}");
        let branches = self.draw_branches(path, value, &deeper_indent);
        format!(" = {value}\n{branches}")
    }

    /// Whether the branches under `path` are drawn.
    fn is_followed(&self, path: &[Operator]) -> bool {
        if self.arr.len() <= MOST_NUMBERS_DRAWN_WHOLE {
            return true;
        }
        if path.len() >= LONGEST_PATH {
            return false;
        }
        if self.solution.is_none() {
            return path.ends_with(&[Operator::Add]); // follow the search's first try
        }
        self.leads_to_solution(path)
    }

    /// Stands for the branches under `path` when they are not drawn.
    fn describe_endings(&self, path: &[Operator]) -> String {
        let operators_left = self.operators_left(path);
        let count = if operators_left <= MOST_OPERATORS_MULTIPLIED_OUT {
            u32::pow(3, operators_left as u32).to_string()
        } else {
            format!("3^{operators_left}")
        };

        if self.leads_to_solution(path) {
            return format!("{count} endings, one works");
        }
        // For a long list, the fast search returns any solution and not the first.
        if self.solution.is_some() && self.arr.len() > MOST_NUMBERS_IN_ORDER {
            return format!("{count} endings, some may work");
        }
        format!("{count} endings, none works")
    }

    fn leads_to_solution(&self, path: &[Operator]) -> bool {
        match self.solution {
            Some(solution) => solution.starts_with(path),
            None => false,
        }
    }

    /// How many operators are still to be chosen after `path`.
    fn operators_left(&self, path: &[Operator]) -> usize {
        self.arr.len() - 1 - path.len()
    }
}
