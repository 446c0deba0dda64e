//! What each step of the search says.

use find_operations::Operator;
use find_operations::input::Puzzle;

use super::event::{Answer, AnswerSource, Event, Try};
use super::moment::Moment;
use crate::film::shorten;

/// A sentence has room for this many characters of a puzzle's numbers, with a space after each.
const MOST_CHARACTERS_OF_NUMBERS: usize = 40;

/// A sentence has room for this many operators of an answer.
const MOST_OPERATORS_QUOTED: usize = 30;

/// The last sentence has room for this many characters of the sum: enough for any 12 numbers.
const MOST_CHARACTERS_OF_SUM: usize = 190;

/// The sentence for one step.
pub fn sentence(moment: &Moment) -> String {
    let Moment { limit, cursor, .. } = moment;
    let Puzzle { numbers, target } = &*moment.puzzle;
    let current = moment.current();
    let number = moment.next_number();

    match &moment.event {
        Event::Start => {
            format!("Can {} make {target}? The answer starts out blank.", list_numbers(numbers))
        }
        Event::Limit => format!(
            "Our search adds a limit, which yours need not: {limit}, \
             the sum of the numbers and the target without their signs."
        ),
        Event::FirstCall => format!("The first call has cursor 1 and current {current}."),

        Event::Enter => {
            format!(
                "Call {cursor} has {current}, and tries +, - and * on the next number, {number}."
            )
        }
        Event::NoNumberLeft { is_target: true } => {
            format!("No number is left, and {current} is the target: it works.")
        }
        Event::NoNumberLeft { is_target: false } => {
            format!("No number is left, and {current} is not {target}: a dead end.")
        }
        Event::Fail => {
            format!("No operator works between {current} and {number}, so call {cursor} fails.")
        }

        Event::Apply(this_try) => describe_try(moment, *this_try),
        Event::Skip(operator) => describe_skip(moment, *operator),
        Event::GoDeeper { value } => {
            format!("Call {} is to search the rest, from {value}.", cursor + 1)
        }
        Event::Undo(operator) => describe_undo(moment, *operator),
        Event::Keep(operator) => describe_keep(moment, *operator),

        Event::SearchOver { is_solved: false } => {
            format!("The search is over, and nothing makes {target}.")
        }
        Event::SearchOver { is_solved: true } => describe_success(numbers.len()).into(),
        Event::Answer(answer) => describe_answer(answer, &moment.puzzle),
    }
}

fn describe_try(moment: &Moment, this_try: Try) -> String {
    let calculation = calculation(moment, this_try.operator);
    let limit = moment.limit;
    match this_try.value {
        Some(value) => format!("Try {calculation} = {value}."),
        None => format!(
            "Try {calculation}: that is more than {limit} from zero, too far to come back. \
             This limit is our own."
        ),
    }
}

fn describe_skip(moment: &Moment, operator: Operator) -> String {
    format!("So {} gets no call. {}.", calculation(moment, operator), what_comes_after(operator))
}

fn describe_undo(moment: &Moment, operator: Operator) -> String {
    let cursor = moment.cursor;
    let calculation = calculation(moment, operator);
    let next = what_comes_after(operator);
    format!("Back in call {cursor}: {calculation} has failed, and is undone. {next}.")
}

fn describe_keep(moment: &Moment, operator: Operator) -> String {
    let cursor = moment.cursor;
    let calculation = calculation(moment, operator);
    let sign = operator.symbol();
    format!("Back in call {cursor}: the rest works after {calculation}, so that gap gets {sign}.")
}

fn describe_success(number_count: usize) -> &'static str {
    if number_count == 1 {
        "The search is over, and no operator is needed."
    } else {
        "The search is over, and every gap has its operator."
    }
}

fn describe_answer(answer: &Answer, puzzle: &Puzzle) -> String {
    // A quotation would not show an answer that is blank.
    let printed = if puzzle.numbers.len() == 1 {
        "an empty line, as one number has no gaps".into()
    } else if answer.is_solved {
        format!("\"{}\"", shorten(&answer.line, MOST_OPERATORS_QUOTED))
    } else {
        "a space for each gap".into()
    };

    let outcome = if answer.is_solved {
        let sum = shorten(&whole_sum(&puzzle.numbers, &answer.line), MOST_CHARACTERS_OF_SUM);
        format!("From left to right, {sum} = {}. The program prints {printed}.", puzzle.target)
    } else {
        format!("There is no solution, so the program prints {printed}.")
    };

    match answer.source {
        AnswerSource::FollowedSearch => outcome,
        AnswerSource::FastSearch => {
            format!("This search is too long to follow, so a faster one answers. {outcome}")
        }
    }
}

/// The numbers with these operators between them, such as `2 + 3 * (-4)`.
fn whole_sum(numbers: &[i32], operators: &str) -> String {
    let mut sum = numbers[0].to_string();
    for (sign, &number) in operators.chars().zip(&numbers[1..]) {
        sum += &format!(" {sign} {}", operand(number));
    }
    sum
}

/// What the call that acts works out with this operator, such as `5 + 3` or `5 - (-3)`.
fn calculation(moment: &Moment, operator: Operator) -> String {
    format!("{} {} {}", moment.current(), operator.symbol(), operand(moment.next_number()))
}

/// A number as it is written after an operator.
fn operand(number: i32) -> String {
    if number < 0 { format!("({number})") } else { number.to_string() }
}

/// What a call does once this operator has failed. It tries `*` last.
fn what_comes_after(operator: Operator) -> &'static str {
    match operator {
        Operator::Add | Operator::Subtract => "On to the next operator",
        Operator::Multiply => "No operator is left",
    }
}

/// As many of the numbers as fit a sentence, and a count of the rest: `1 2 3 and 40 more`.
fn list_numbers(numbers: &[i32]) -> String {
    let mut shown = Vec::new();
    let mut width = 0;
    for number in numbers {
        let word = number.to_string();
        width += word.len() + 1;
        if width > MOST_CHARACTERS_OF_NUMBERS {
            break;
        }
        shown.push(word);
    }

    let list = shown.join(" ");
    let left_out_count = numbers.len() - shown.len();
    if left_out_count == 0 {
        return list;
    }
    format!("{list} and {left_out_count} more")
}
