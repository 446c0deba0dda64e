//! The fast search: work backwards from the target, and meet the start halfway.
//!
//! The textbook search makes three calls for every number, 3^(n-1) in all.
//! Four ideas cut that down.
//!
//! 1. **Go backwards.** The last operator can be `*` only if the last number
//!    divides the target, which is rare. So there are mostly two branches, not
//!    three, and we can try first the one that leads nearer to zero.
//! 2. **Remember.** Many routes ask the same question: can the first k numbers
//!    make this value? If it comes up again, the answer was no.
//! 3. **Meet in the middle.** Keep sorted tables of all that the first few
//!    numbers can make. Once the search reaches a table, one look-up settles
//!    it, so 2^n becomes about 2 × 2^(n/2).
//! 4. **Check the remainder.** Prices in fives can make only multiples of 5. If
//!    they are asked for 72, the answer is no at once. See `remainders.rs`.
//!
//! For `25 12 6 10 32 8` and the target 44, with tables for the first three:
//!
//! ```text
//! want 44 from 25 12 6 10 32 8   8 does not divide 44; undo + 8
//! want 36 from 25 12 6 10 32     32 does not divide 36; undo + 32
//! want  4 from 25 12 6 10        undo + 10 or - 10: no -6 or 14 in the table
//! want 68 from 25 12 6 10        back up, and undo - 32 instead
//! want 58 from 25 12 6           undo + 10: not in the table
//! want 78 from 25 12 6           undo - 10: in the table, as (25 - 12) * 6
//! ```
//!
//! The problem is NP-hard: no known method is fast on every puzzle. So the
//! search gives up after a fixed amount of work.
//!
//! The search itself is in `fast/backward.rs`, and `fast/budget.rs` counts its work.
//! This file makes sure that a short puzzle gets the same answer as from the textbook.
mod backward;
mod budget;

use crate::{Operator, limit, step};
use backward::search;
use budget::Budget;
pub use budget::GaveUp;

/// Up to this many numbers, the answer is the one that the textbook search finds.
pub(crate) const MOST_NUMBERS_IN_ORDER: usize = 20;

/// Finds a solution, if there is one. Up to 20 numbers it is the first one.
///
/// A long search calls `progress` now and then with the percent of its budget used.
pub fn solve(
    arr: &[i32],
    expected_val: i32,
    progress: &mut dyn FnMut(usize),
) -> Result<Option<Vec<Operator>>, GaveUp> {
    if arr.is_empty() {
        return Ok(None);
    }
    let start = i64::from(arr[0]);
    let limit = limit(arr, expected_val);
    let mut budget = Budget::new(progress);

    let Some(mut solution) = search(start, &arr[1..], expected_val, limit, &mut budget)? else {
        return Ok(None);
    };
    if arr.len() <= MOST_NUMBERS_IN_ORDER {
        change_to_first_solution(&mut solution, arr, expected_val, limit, &mut budget)?;
    }
    Ok(Some(solution))
}

/// Changes any solution into the one that the textbook search finds first.
///
/// From the left, each place gets the first operator after which the rest can still work.
fn change_to_first_solution(
    solution: &mut Vec<Operator>,
    arr: &[i32],
    expected_val: i32,
    limit: i64,
    budget: &mut Budget,
) -> Result<(), GaveUp> {
    let mut current = i64::from(arr[0]);

    for cursor in 1..arr.len() {
        let place = cursor - 1; // of the operator before `arr[cursor]`
        let later_numbers = &arr[cursor + 1..];

        for operator in Operator::ALL {
            let Some(next) = step(current, operator, arr[cursor], limit) else { continue };

            // The solution's own operator is known to work. An earlier one needs a search.
            if operator != solution[place] {
                let ending = search(next, later_numbers, expected_val, limit, budget)?;
                let Some(ending) = ending else { continue };
                solution.truncate(place);
                solution.push(operator);
                solution.extend(ending);
            }

            current = next;
            break;
        }
    }
    Ok(())
}
