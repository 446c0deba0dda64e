//! Models of mistakes in find_operations. Any order of search is right, so a model says which
//! strings its search takes for solutions: it gives one of those, or spaces if there is none.

use find_operations::input::Puzzle;
use itertools::Itertools;

use super::NO_SOLUTION;
use super::arithmetic::{running_values, solves};
use crate::engine::case::{Model, Topic};

/// Whether a search takes these operators for a solution. They come with their running values.
type Takes = fn(&Puzzle, &str, &[i128]) -> bool;

/// Searches that miss solutions. Each also needs the operators to make the target.
const TOO_FEW: [(&str, Takes); 7] = [
    ("never tries *", |_, operators, _| !operators.contains('*')),
    ("never tries -", |_, operators, _| !operators.contains('-')),
    ("gives up where a value on the way is negative", |_, _, values| {
        on_the_way(values).iter().all(|&value| value >= 0)
    }),
    ("gives up where a value on the way is 0", |_, _, values| !on_the_way(values).contains(&0)),
    ("gives up where a value on the way is above the target", |puzzle, _, values| {
        on_the_way(values).iter().all(|&value| value <= puzzle.target.into())
    }),
    ("gives up where it meets the target early", |puzzle, _, values| {
        !on_the_way(values).contains(&puzzle.target.into())
    }),
    ("tries no further operator after one that meets the target early", |puzzle, operators, _| {
        (1..operators.len().saturating_sub(1)).all(|gap| {
            let mut earlier = "+-*".chars().take_while(|&it| !operators[gap..].starts_with(it));
            !earlier.any(|it| {
                let values = running_values(&puzzle.numbers, &format!("{}{it}", &operators[..gap]));
                values.last() == Some(&puzzle.target.into())
            })
        })
    }),
];

/// Searches that work their operators out wrongly.
const MISCOUNTS: [(&str, Takes); 7] = [
    ("swaps the two sides of a -", |puzzle, operators, _| {
        makes(puzzle, operators, |value, sign, number| {
            if sign == '-' { apply(number, sign, value) } else { apply(value, sign, number) }
        })
    }),
    (
        "takes a value of 0 for the first call, and begins again from arr[0]",
        |puzzle, operators, _| {
            let again = |value| if value == 0 { puzzle.numbers[0].into() } else { value };
            makes(puzzle, operators, |value, sign, number| again(apply(value, sign, number)))
        },
    ),
    ("puts an operator before the first number too", |puzzle, operators, _| {
        [1, 0, -1].iter().any(|sign| {
            let numbers =
                [&[puzzle.numbers[0].saturating_mul(*sign)], &puzzle.numbers[1..]].concat();
            makes(&Puzzle { numbers, target: puzzle.target }, operators, apply)
        })
    }),
    ("works * before + and -", |puzzle, operators, _| {
        let (mut sum, mut term) = (0, i64::from(puzzle.numbers[0]));
        for (sign, &number) in operators.chars().zip(&puzzle.numbers[1..]) {
            let number = i64::from(number);
            (sum, term) = if sign == '*' {
                (sum, term.saturating_mul(number))
            } else {
                (apply(sum, '+', term), apply(0, sign, number))
            };
        }
        apply(sum, '+', term) == i64::from(puzzle.target)
    }),
    ("writes its operators last to first", |puzzle, operators, _| {
        solves(puzzle, &operators.chars().rev().chain(['\n']).collect::<String>())
    }),
    ("leaves the last number out", |puzzle, _, values| {
        values[values.len() - 2] == puzzle.target.into()
    }),
    ("undoes a * by dividing, even with a remainder", |puzzle, operators, _| {
        let mut value = i64::from(puzzle.target);
        for (sign, &number) in operators.chars().rev().zip(puzzle.numbers.iter().rev()) {
            value = match (sign, i64::from(number)) {
                ('+', number) => value - number,
                ('-', number) => value + number,
                (_, 0) => return value == 0,
                (_, number) => value / number,
            };
        }
        value == i64::from(puzzle.numbers[0])
    }),
];

pub fn all(topic: &Topic) -> Vec<Model<Puzzle>> {
    let mut models: Vec<Model<Puzzle>> = Vec::new();
    if topic.requirement == NO_SOLUTION {
        models.push(Model {
            mistake: "leaves its last try in the string",
            gives: Box::new(|puzzle, line| {
                line.len() == puzzle.numbers.len()
                    && line.trim().chars().all_equal_value().is_ok_and(|it| "+-*".contains(it))
                    && line.trim().len() + 1 == line.len()
            }),
        });
        models.push(Model {
            mistake: "stops as soon as it meets the target, with numbers left over",
            gives: Box::new(|puzzle, line| {
                let meets = |operators: &str| {
                    running_values(&puzzle.numbers, operators)[1..].contains(&puzzle.target.into())
                };
                let is_first = puzzle.numbers[0] == puzzle.target;
                if line.trim().is_empty() {
                    is_first || !strings(puzzle).any(|it| meets(&it))
                } else {
                    meets(line)
                }
            }),
        });
    } else {
        for (mistake, takes) in TOO_FEW {
            let solves = move |puzzle: &Puzzle, operators: &str, values: &[i128]| {
                values.last() == Some(&puzzle.target.into()) && takes(puzzle, operators, values)
            };
            models.push(Model {
                mistake,
                gives: Box::new(move |puzzle, line| gives(puzzle, line, &solves)),
            });
        }
    }
    for (mistake, takes) in MISCOUNTS {
        models.push(Model {
            mistake,
            gives: Box::new(move |puzzle, line| gives(puzzle, line, &takes)),
        });
    }
    models
}

fn apply(value: i64, sign: char, number: i64) -> i64 {
    match sign {
        '+' => value.saturating_add(number),
        '-' => value.saturating_sub(number),
        _ => value.saturating_mul(number),
    }
}

/// Whether the operators make the target when each is worked by `step`.
fn makes(puzzle: &Puzzle, operators: &str, step: impl Fn(i64, char, i64) -> i64) -> bool {
    let steps = operators.chars().zip(&puzzle.numbers[1..]);
    let end = steps
        .fold(puzzle.numbers[0].into(), |value, (sign, &number)| step(value, sign, number.into()));
    end == i64::from(puzzle.target)
}

fn on_the_way(values: &[i128]) -> &[i128] {
    values.get(1..values.len() - 1).unwrap_or_default()
}

/// Every string of operators, in the usual order.
fn strings(puzzle: &Puzzle) -> impl Iterator<Item = String> {
    (1..puzzle.numbers.len())
        .map(|_| "+-*".chars())
        .multi_cartesian_product()
        .map(String::from_iter)
}

/// The answer of a right search that tries the operators in the opposite order.
pub fn last_solution(puzzle: &Puzzle) -> String {
    let solutions = strings(puzzle).map(|it| it + "\n").filter(|line| solves(puzzle, line));
    solutions.last().unwrap_or(" ".repeat(puzzle.numbers.len() - 1) + "\n")
}

fn gives(puzzle: &Puzzle, line: &str, takes: &dyn Fn(&Puzzle, &str, &[i128]) -> bool) -> bool {
    let is_taken = |operators: &str| {
        let values = running_values(&puzzle.numbers, operators);
        values.len() == puzzle.numbers.len().max(2) && takes(puzzle, operators, &values)
    };
    // NULL or an empty line is a fault of its own, and stands for no solution.
    match line.trim() {
        _ if line.len() != puzzle.numbers.len() && !["(NULL)\n", "\n"].contains(&line) => false,
        "" | "(NULL)" => !strings(puzzle).any(|operators| is_taken(&operators)),
        operators => is_taken(operators),
    }
}

#[test]
fn each_model_is_named_and_its_near_miss_is_not() {
    use crate::engine::case::Case;
    let topics = Puzzle::suite().iter().map(Case::topic).dedup().take(2).collect_vec();
    let models = topics.iter().flat_map(|topic| all(topic)).unique_by(|model| model.mistake);
    for Model { mistake, gives } in models {
        crate::engine::near_miss::check(mistake, |puzzle: &Puzzle| {
            let is_its_topic = all(puzzle.topic()).iter().any(|model| model.mistake == mistake);
            let lines = [puzzle.expected(), " ".repeat(puzzle.numbers.len() - 1) + "\n"];
            let mut lines = lines.into_iter().chain(strings(puzzle).map(|it| it + "\n"));
            lines.find(|line| !is_its_topic || gives(puzzle, line)).unwrap()
        });
    }
}
