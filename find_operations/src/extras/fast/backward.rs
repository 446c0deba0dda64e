//! The search from the target back to the start. `fast.rs` lists its four ideas.

use super::budget::{Budget, GaveUp};
use crate::extras::remainders::{Remainders, next_modulus};
use crate::extras::value_set::ValueSet;
use crate::{Operator, step};

/// A call is one step, but one that searches a table takes several times as long.
const STEPS_PER_LOOK_UP: usize = 4;
/// A new table is made after this many calls for each value in the last one.
const CALLS_PER_TABLE_VALUE: usize = 4;
/// A search that ends sooner than this never looks at remainders.
const CALLS_BEFORE_REMAINDERS: usize = 4096;

/// Finds an operator to put before each of `numbers`, so that they take `start` to `target`.
pub fn search(
    start: i64,
    numbers: &[i32],
    target: i32,
    limit: i64,
    budget: &mut Budget,
) -> Result<Option<Vec<Operator>>, GaveUp> {
    let mut search = Search {
        start,
        numbers,
        limit,
        tables: vec![vec![start]], // with no numbers, the start makes only itself
        already_asked: vec![ValueSet::default(); numbers.len() + 1],
        remainders: Vec::new(),
        calls: 0,
        calls_at_last_table: 0,
        operations: Vec::new(),
    };

    if search.can_make(numbers.len(), i64::from(target), budget)? {
        return Ok(Some(search.operations));
    }
    Ok(None)
}

/// The puzzle, and all that the search has learned about it.
struct Search<'a> {
    start: i64,
    numbers: &'a [i32],
    limit: i64,

    /// `tables[count]` is all that the start and the first `count` numbers can make, sorted.
    /// There are tables only for the smallest counts.
    tables: Vec<Vec<i64>>,
    /// `already_asked[count]` is all that has been wanted from the start and `count` numbers.
    already_asked: Vec<ValueSet>,
    /// One entry for each modulus that is in use.
    remainders: Vec<Remainders>,

    /// How often `can_make` has been called, which tells how hard the puzzle is.
    calls: usize,
    calls_at_last_table: usize,

    /// The solution. It is filled in from the left, as the successful calls return.
    operations: Vec<Operator>,
}

impl Search<'_> {
    /// Can the start and the first `count` numbers make `wanted`? If so, `operations` says how.
    fn can_make(&mut self, count: usize, wanted: i64, budget: &mut Budget) -> Result<bool, GaveUp> {
        self.calls += 1;
        if self.is_table_due() {
            self.add_table();
        }
        if self.is_modulus_due() {
            self.add_modulus();
        }

        if !self.is_worth_trying(count, wanted, budget)? {
            return Ok(false);
        }
        if count == 0 {
            return Ok(true); // `wanted` is in the first table, so it is the start
        }

        let last_number = i64::from(self.numbers[count - 1]);
        if last_number == 0 && wanted == 0 {
            // Anything times 0 is 0, so the earlier operators do not matter. We take `+`.
            self.operations = vec![Operator::Add; count - 1];
            self.operations.push(Operator::Multiply);
            return Ok(true);
        }

        for operator in most_hopeful_first(wanted, last_number) {
            let Some(value_before) = undo(wanted, operator, last_number) else { continue };
            if self.can_make(count - 1, value_before, budget)? {
                self.operations.push(operator);
                return Ok(true);
            }
        }
        Ok(false)
    }

    /// False if we can tell, with no search, that `count` numbers cannot make `wanted`.
    fn is_worth_trying(
        &mut self,
        count: usize,
        wanted: i64,
        budget: &mut Budget,
    ) -> Result<bool, GaveUp> {
        // A table knows whether the value can be made, though not how.
        if count < self.tables.len() {
            budget.spend(STEPS_PER_LOOK_UP)?;
            let is_in_table = self.tables[count].binary_search(&wanted).is_ok();
            return Ok(is_in_table);
        }

        budget.spend(1)?;
        for remainders in &self.remainders {
            if remainders.rule_out(count, wanted) {
                return Ok(false);
            }
        }

        // A yes ends the whole search. So if this was asked before, the answer was no.
        let is_new_question = self.already_asked[count].insert(wanted);
        Ok(is_new_question)
    }

    /// A table is due once the search has worked about as hard as making it will be.
    /// So an easy puzzle pays for no tables, and a hard one meets in the middle.
    fn is_table_due(&self) -> bool {
        let last_count = self.tables.len() - 1;
        if last_count == self.numbers.len() {
            return false; // every count has its table
        }

        let calls_since_last_table = self.calls - self.calls_at_last_table;
        calls_since_last_table >= CALLS_PER_TABLE_VALUE * self.tables[last_count].len()
    }

    /// Makes the next table: each value of the last one, with each operator and the next number.
    fn add_table(&mut self) {
        let last_count = self.tables.len() - 1;
        let last_table = &self.tables[last_count];
        let number = self.numbers[last_count];

        let mut table = Vec::with_capacity(Operator::ALL.len() * last_table.len());
        for operator in Operator::ALL {
            for &value in last_table {
                if let Some(next) = step(value, operator, number, self.limit) {
                    table.push(next);
                }
            }
        }
        table.sort();
        table.dedup();
        table.shrink_to_fit();

        self.tables.push(table);
        self.calls_at_last_table = self.calls;
        // The table answers these questions from here on, so free their memory.
        self.already_asked[last_count + 1] = ValueSet::default();
    }

    /// One more modulus is due each time the work has doubled. An easy puzzle pays for none.
    fn is_modulus_due(&self) -> bool {
        self.calls >= CALLS_BEFORE_REMAINDERS && self.calls.is_power_of_two()
    }

    fn add_modulus(&mut self) {
        if let Some(modulus) = next_modulus(self.numbers, &self.remainders) {
            self.remainders.push(Remainders::new(self.start, self.numbers, modulus));
        }
    }
}

/// The order in which to undo the operators. A value near zero is the easiest to make, so
/// `*` comes first, and then whichever of `+` and `-` leaves the smaller value to be made.
fn most_hopeful_first(wanted: i64, number: i64) -> [Operator; 3] {
    let before_adding = wanted - number;
    let before_subtracting = wanted + number;

    if before_adding.abs() <= before_subtracting.abs() {
        [Operator::Multiply, Operator::Add, Operator::Subtract]
    } else {
        [Operator::Multiply, Operator::Subtract, Operator::Add]
    }
}

/// The opposite of `step`: the value that `operator` and `number` turn into `wanted`, if any.
fn undo(wanted: i64, operator: Operator, number: i64) -> Option<i64> {
    match operator {
        Operator::Add => Some(wanted - number),
        Operator::Subtract => Some(wanted + number),
        Operator::Multiply => {
            if number == 0 || wanted % number != 0 {
                return None;
            }
            Some(wanted / number)
        }
    }
}
