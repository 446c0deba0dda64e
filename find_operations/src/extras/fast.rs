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

use std::fmt::{self, Display};

use super::remainders::{Remainders, moduli};
use super::value_set::ValueSet;
use crate::{Operator, limit, step};

/// Up to this many numbers, the answer is the one that the textbook search finds.
pub(crate) const IN_ORDER: usize = 20;
/// The most steps that one puzzle may take: steps, not seconds, so that every machine
/// gives up on the same puzzles. Memory grows with the steps, so this limits it too.
const BUDGET: usize = 36_000_000;
/// A call is one step, but one that searches a table takes several times as long.
const STEPS_PER_LOOK_UP: usize = 4;

/// The search ran out of budget, so nobody knows whether there is a solution.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct GaveUp;

impl Display for GaveUp {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let why = "too many different values can be made, and a solution may still exist";
        write!(f, "gave up after {BUDGET} steps: {why}")
    }
}

impl std::error::Error for GaveUp {}

/// Finds a solution, if there is one. Up to 20 numbers it is the first one.
///
/// A long search calls `progress` now and then with the percent of its budget used.
pub fn solve(
    arr: &[i32],
    expected_val: i32,
    progress: &mut dyn FnMut(usize),
) -> Result<Option<Vec<Operator>>, GaveUp> {
    let [first, numbers @ ..] = arr else { return Ok(None) };
    let (mut current, limit, mut spent) = (i64::from(*first), limit(arr, expected_val), 0);
    let mut spend = |steps| {
        spent += steps;
        if spent % (BUDGET / 100) < steps {
            progress(spent / (BUDGET / 100));
        }
        if spent < BUDGET { Ok(()) } else { Err(GaveUp) }
    };
    let mut search = |start, numbers: &[i32]| {
        let (tables, asked) = (vec![vec![start]], vec![ValueSet::default(); numbers.len() + 1]);
        let mut search = Search { numbers, limit, tables, asked, ..Search::default() };
        let found = search.can_make(numbers.len(), expected_val.into(), &mut spend)?;
        Ok(found.then_some(search.operations))
    };

    let Some(mut solution) = search(current, numbers)? else { return Ok(None) };
    if arr.len() > IN_ORDER {
        return Ok(Some(solution));
    }
    // From the left, swap each operator for the first after which the rest can still work.
    for (index, &number) in numbers.iter().enumerate() {
        for operator in Operator::ALL {
            let Some(next) = step(current, operator, number, limit) else { continue };
            if operator != solution[index] {
                let Some(rest) = search(next, &numbers[index + 1..])? else { continue };
                solution.splice(index.., [operator].into_iter().chain(rest));
            }
            current = next;
            break;
        }
    }
    Ok(Some(solution))
}

/// Takes some steps from the budget.
type Spend<'a> = dyn FnMut(usize) -> Result<(), GaveUp> + 'a;

/// A backward search over a start value and the `numbers` that follow it.
#[derive(Default)]
struct Search<'a> {
    numbers: &'a [i32],
    limit: i64,
    /// `tables[k]` is all that the start and k numbers can make, in order.
    tables: Vec<Vec<i64>>,
    /// `asked[k]` is all that has been wanted from the start and k numbers.
    asked: Vec<ValueSet>,
    remainders: Vec<Remainders>,
    calls: usize,
    calls_at_last_table: usize,
    operations: Vec<Operator>,
}

impl Search<'_> {
    /// Can the start and `count` numbers make `wanted`? If so, `operations` says how.
    fn can_make(&mut self, count: usize, wanted: i64, spend: &mut Spend) -> Result<bool, GaveUp> {
        self.calls += 1;
        self.add_table_if_due();
        self.add_remainders_if_due();
        spend(if count < self.tables.len() { STEPS_PER_LOOK_UP } else { 1 })?;
        let worth_trying = match self.tables.get(count) {
            Some(table) => table.binary_search(&wanted).is_ok(),
            None if self.remainders.iter().any(|r| r.rule_out(count, wanted)) => false,
            None => self.asked[count].insert(wanted),
        };
        if !worth_trying || count == 0 {
            return Ok(worth_trying);
        }

        let number = i64::from(self.numbers[count - 1]);
        if number == 0 && wanted == 0 {
            // `* 0` cannot be undone, and need not be: anything may come before it.
            self.operations = vec![Operator::Add; count - 1];
            self.operations.push(Operator::Multiply);
            return Ok(true);
        }
        for (operator, before) in undo(wanted, number).into_iter().flatten() {
            if self.can_make(count - 1, before, spend)? {
                self.operations.push(operator);
                return Ok(true);
            }
        }
        Ok(false)
    }

    /// Adds a table once the search has worked about as hard as making it will be.
    /// So an easy puzzle pays for no tables, and a hard one meets in the middle.
    fn add_table_if_due(&mut self) {
        let count = self.tables.len() - 1;
        let (last, limit) = (&self.tables[count], self.limit);
        if count == self.numbers.len() || self.calls - self.calls_at_last_table < 4 * last.len() {
            return;
        }
        let number = self.numbers[count];
        let mut next = Vec::with_capacity(3 * last.len());
        for operator in Operator::ALL {
            next.extend(last.iter().filter_map(|&value| step(value, operator, number, limit)));
        }
        next.sort();
        next.dedup();
        next.shrink_to_fit();
        self.tables.push(next);
        self.asked[count + 1] = ValueSet::default(); // the table answers those from now on
        self.calls_at_last_table = self.calls;
    }

    /// Takes one more modulus each time the work has doubled. An easy puzzle pays for none.
    fn add_remainders_if_due(&mut self) {
        if self.calls >= 4096 && self.calls.is_power_of_two() {
            let (start, numbers) = (self.tables[0][0], self.numbers);
            let modulus = moduli(numbers).nth(self.remainders.len());
            self.remainders.extend(modulus.map(|m| Remainders::new(start, numbers, m)));
        }
    }
}

/// The last steps that give `wanted`, with the value before each, most hopeful first.
fn undo(wanted: i64, number: i64) -> [Option<(Operator, i64)>; 3] {
    let divides = number != 0 && wanted % number == 0;
    let product = divides.then(|| (Operator::Multiply, wanted / number));
    let (add, subtract) = ((Operator::Add, wanted - number), (Operator::Subtract, wanted + number));
    let (near, far) =
        if add.1.abs() <= subtract.1.abs() { (add, subtract) } else { (subtract, add) };
    [product, Some(near), Some(far)]
}
