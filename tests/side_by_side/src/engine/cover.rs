//! For tests: proves that a suite *covers* a family of mistakes, which means that each of them
//! gives a wrong answer to some case of the suite.
//!
//! A generated family also has changes that never show in an answer. So a mistake counts only if
//! it shows on some case of a large *pool*.

use std::fmt::Debug;

use itertools::Itertools;

use super::case::{Case, Topic};

/// Returns how many mistakes of the `family` the suite catches. Panics if the `pool` catches one
/// that the suite misses, and names cases to add. Only cases of these `topics` are used.
pub fn check<C: Case, Mistake: Debug>(
    family: &[Mistake],
    topics: &[&Topic],
    pool: &[C],
    shows_on: impl Fn(&Mistake, &C) -> bool,
) -> usize {
    let is_of_topics = |case: &C| topics.contains(&case.topic());
    let suite = C::suite().into_iter().filter(is_of_topics).collect_vec();
    let pool = pool.iter().filter(|case| is_of_topics(case)).cloned().collect_vec();

    let (caught, mut missed): (Vec<_>, Vec<_>) =
        family.iter().partition(|mistake| suite.iter().any(|case| shows_on(mistake, case)));
    missed.retain(|mistake| pool.iter().any(|case| shows_on(mistake, case)));

    assert!(
        missed.is_empty(),
        "The suite misses {} mistakes, such as {:?}. Add these cases:\n{}",
        missed.len(),
        missed[0],
        cases_that_catch(&missed, &pool, &shows_on).iter().map(|case| case.input()).join("\n"),
    );
    caught.len()
}

/// Chooses a few cases of the `pool` that together catch the `mistakes`. Each time, it takes the
/// case that catches the most of those that are left.
fn cases_that_catch<'a, C: Case, Mistake>(
    mistakes: &[&Mistake],
    pool: &'a [C],
    shows_on: impl Fn(&Mistake, &C) -> bool,
) -> Vec<&'a C> {
    // For each case of the pool, the indexes of the mistakes that it catches.
    let mut catches = Vec::new();
    for case in pool {
        catches.push(mistakes.iter().positions(|mistake| shows_on(mistake, case)).collect_vec());
    }

    let mut chosen = Vec::new();
    while let Some(best) = catches.iter().position_max_by_key(|indexes| indexes.len()) {
        let newly_caught = catches[best].clone();
        if newly_caught.is_empty() {
            break;
        }
        for indexes in &mut catches {
            indexes.retain(|index| newly_caught.binary_search(index).is_err());
        }
        chosen.push(&pool[best]);
    }
    chosen
}
