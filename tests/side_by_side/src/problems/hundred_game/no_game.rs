//! Judges `squares` for a program that was never seen to roll a die.

use super::follow::{MenuSearch, Trace};
use crate::verdict::Status;

/// Parts of the names that sources of chance have. `fopen` is here for `/dev/urandom`.
const SIGNS_OF_CHANCE: [&str; 6] = ["rand", "seed", "rng", "entropy", "mt19937", "fopen"];
/// The names that belong to the ordinary `rand`, in lower case.
const NAMES_OF_RAND: [&str; 3] = ["rand", "srand", "rand_max"];

/// The status of `squares` for a program in which `menu_search` found no game, whatever keys it
/// typed. `code` is the tokens of the program's source.
///
/// The program fails if it crashed. Otherwise it is not judged if it may have a game that the
/// checker cannot see, and fails if there is no sign of one.
pub fn explain(menu_search: &MenuSearch, code: &[&str]) -> Status {
    if let Some(crash) = menu_search.first_crashed_run().and_then(Trace::crash) {
        return crash.into();
    }

    // Its game may lie behind a menu whose keys were not found.
    let mentions_rand = code.contains(&"rand") || code.contains(&"random");
    if menu_search.asks_for_input && mentions_rand {
        return Status::open_with_hint(
            "the checker could not find what to type to play a game and then quit",
            "give those keys with --stdin",
        );
    }

    if may_have_a_die_of_its_own(menu_search, code) {
        return Status::open(
            "the checker can test only a die that uses rand(), and could not find one; check \
             the moves by hand",
        );
    }
    Status::fail(
        "The checker could not find a game: it did not see the program roll a die with rand(). \
         Check that main starts the game, and that each roll calls rand().",
    )
}

/// Whether the program may play with a die that does not come from `rand`, such as `std::mt19937`,
/// a formula of its own, or rolls that the user types.
fn may_have_a_die_of_its_own(menu_search: &MenuSearch, code: &[&str]) -> bool {
    // With no `rand` in the code, any sign of a game is enough.
    let mentions_rand = code.contains(&"rand") || code.contains(&"srand");
    if !mentions_rand {
        return menu_search.asks_for_input || menu_search.prints_more_than_a_board();
    }

    let mentions_another_source = code.iter().any(|token| is_another_source_of_chance(token));
    mentions_another_source && menu_search.prints_more_than_a_board()
}

fn is_another_source_of_chance(token: &str) -> bool {
    let name = token.to_lowercase();
    let suggests_chance = SIGNS_OF_CHANCE.iter().any(|sign| name.contains(sign));
    suggests_chance && !NAMES_OF_RAND.contains(&name.as_str())
}
