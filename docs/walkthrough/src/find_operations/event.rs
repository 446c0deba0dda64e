//! The things that can happen in a step of the search.

use find_operations::Operator;

/// What happens in one step.
pub enum Event {
    /// A puzzle has been read.
    Start,
    /// The limit has been worked out: how far from zero a value may get.
    Limit,
    /// The first call is about to be made.
    FirstCall,
    /// A call begins, and has a number to try the operators on.
    Enter,
    /// A call begins, and finds that every number has been used.
    NoNumberLeft { is_target: bool },
    /// A call works out what an operator makes of the next number.
    Apply(Try),
    /// That value is too far from zero, so no call is made for it.
    Skip(Operator),
    /// A further call is made, to go on from this value.
    GoDeeper { value: i64 },
    /// The further call has failed, so the operator is taken back.
    Undo(Operator),
    /// The further call has found a solution, so the operator stays.
    Keep(Operator),
    /// A call has tried every operator in vain.
    Fail,
    /// The first call has returned.
    SearchOver { is_solved: bool },
    /// The answer is printed.
    Answer(Answer),
}

/// The answer to a puzzle.
pub struct Answer {
    /// What the program prints, without the end of the line.
    pub line: String,
    pub is_solved: bool,
    pub source: AnswerSource,
}

/// Which search an answer comes from.
#[derive(Clone, Copy)]
pub enum AnswerSource {
    /// The textbook search, which the steps have followed to its end.
    FollowedSearch,
    /// The fast search, because the textbook search took too many tries.
    FastSearch,
}

/// One call of the search.
#[derive(Clone)]
pub struct Call {
    /// What the numbers before the cursor make.
    pub current: i64,
    /// The operators that the call has tried so far.
    pub tries: Vec<Try>,
}

/// One operator that a call has tried.
#[derive(Clone, Copy)]
pub struct Try {
    pub operator: Operator,
    /// What it makes, or `None` if that is too far from zero.
    pub value: Option<i64>,
    pub result: TryResult,
}

/// What the calls below a try have found.
#[derive(Clone, Copy)]
pub enum TryResult {
    /// Nothing: they are still searching, or the try got no call.
    Unknown,
    Failed {
        tries_below: u32,
    },
    Works,
}
