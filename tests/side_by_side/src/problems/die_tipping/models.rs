//! Models of mistakes in Die Tipping: the rules again, with one of them changed.

use die_tipping::input::Command;
use itertools::iproduct;

use super::{Session, VIEW};
use crate::engine::case::Model;

/// A row and a column, which a wrong program may take off the grid.
type Place = (i32, i32);

#[derive(Clone, Copy)]
struct Rules {
    fill: u8,
    /// Where the input's row and column go.
    centre: fn(i32, i32) -> Place,
    start: Place,
    /// In quarter turns clockwise from the top of the grid.
    heading: usize,
    /// The upper face, and the faces towards the top and the right.
    die: [u8; 3],
    /// The new value, from the square and the upper face.
    add: fn(u8, u8) -> u8,
    writes: bool,
    /// The new heading, from the old one, the square's old value and its new one.
    turn: fn(usize, u8, u8) -> usize,
    /// Which way the faces turn for each heading, if they do.
    tip: [Option<usize>; 4],
    /// What a move towards the top adds to the row.
    up: i32,
    /// How many moves a command makes.
    count: fn(i32) -> i32,
    forgets_heading: bool,
    views_each_move: bool,
    views_the_start: bool,
    wrap: fn(i32) -> i32,
    /// The square that is shown at an offset from the die, if one is.
    view: fn(Place, Place) -> Option<Place>,
    /// The moves for a command that should be ignored, or `Some(-1)` to end the program.
    other: fn(&str) -> Option<i32>,
    stops: bool,
    views_at_zero: bool,
}

const QUARTERS: [usize; 7] = [0, 0, 1, 2, 2, 3, 0];

const RIGHT: Rules = Rules {
    fill: 1,
    centre: |row, column| (4 + row, 4 + column),
    start: (5, 5),
    heading: 0,
    die: [1, 2, 4],
    add: |square, up| if square + up > 6 { square + up - 6 } else { square + up },
    writes: true,
    turn: |heading, _, value| heading + QUARTERS[usize::from(value)],
    tip: [Some(0), Some(1), Some(2), Some(3)],
    up: -1,
    count: |count| count,
    forgets_heading: false,
    views_each_move: false,
    views_the_start: false,
    wrap: |at| at.rem_euclid(11),
    view: |die, offset| shown_within(0, 10, die, offset),
    other: |_| None,
    stops: true,
    views_at_zero: false,
};

#[rustfmt::skip]
const MISTAKES: [(&str, Rules); 37] = [
    ("fills the grid with zeros, not with ones", Rules { fill: 0, ..RIGHT }),
    ("reads the centre with rows and columns swapped", Rules { centre: |r, c| (4 + c, 4 + r), ..RIGHT }),
    ("puts the centre at C's [5][5] to [7][7], not [4][4] to [6][6]", Rules { centre: |r, c| (5 + r, 5 + c), ..RIGHT }),
    ("puts the centre at C's [3][3] to [5][5], not [4][4] to [6][6]", Rules { centre: |r, c| (3 + r, 3 + c), ..RIGHT }),
    ("loses the centre that it has read", Rules { centre: |_, _| (-1, -1), ..RIGHT }),
    ("starts one square down and right, at C's [6][6], not [5][5]", Rules { start: (6, 6), ..RIGHT }),
    ("starts one square up and left, at C's [4][4], not [5][5]", Rules { start: (4, 4), ..RIGHT }),
    ("starts with the heading to the right", Rules { heading: 1, ..RIGHT }),
    ("starts with the heading to the bottom", Rules { heading: 2, ..RIGHT }),
    ("swaps the die's left and right, at the start or when tipping", Rules { die: [1, 2, 3], ..RIGHT }),
    ("swaps the faces towards the top and the bottom, at the start or when tipping", Rules { die: [1, 5, 4], ..RIGHT }),
    ("takes the sum % 6, so that 6 becomes 0", Rules { add: |square, up| (square + up) % 6, ..RIGHT }),
    ("takes 6 off a sum of exactly 6 too", Rules { add: |square, up| (square + up).checked_sub(6).unwrap_or(square + up), ..RIGHT }),
    ("takes the sum % 6 + 1, which is one too many", Rules { add: |square, up| (square + up) % 6 + 1, ..RIGHT }),
    ("never writes the new value into the square", Rules { writes: false, ..RIGHT }),
    ("swaps clockwise and anticlockwise", Rules { turn: |heading, _, new| heading + 4 - QUARTERS[usize::from(new)], ..RIGHT }),
    ("turns from the top of the grid, not from its heading", Rules { turn: |_, _, new| QUARTERS[usize::from(new)], ..RIGHT }),
    ("turns by the square's old value", Rules { turn: |heading, old, _| heading + QUARTERS[usize::from(old)], ..RIGHT }),
    ("forgets its heading between commands", Rules { forgets_heading: true, ..RIGHT }),
    ("moves the die without turning its faces", Rules { tip: [None; 4], ..RIGHT }),
    ("tips the faces the wrong way round", Rules { tip: [Some(2), Some(3), Some(0), Some(1)], ..RIGHT }),
    ("adds 1 to the row to go towards the top", Rules { up: 1, ..RIGHT }),
    ("makes one move too many", Rules { count: |count| count + 1, ..RIGHT }),
    ("makes one move too few", Rules { count: |count| count - 1, ..RIGHT }),
    ("prints a view after every move", Rules { views_each_move: true, ..RIGHT }),
    ("prints a view before the first command", Rules { views_the_start: true, ..RIGHT }),
    ("prints the view with rows and columns swapped", Rules { view: |die, (r, c)| shown_within(0, 10, die, (c, r)), ..RIGHT }),
    ("stops at the edge, and does not wrap", Rules { wrap: |at| at.clamp(0, 10), ..RIGHT }),
    ("wraps the view too, and so shows no X", Rules { view: |die, (r, c)| Some(((die.0 + r + 11) % 11, (die.1 + c + 11) % 11)), ..RIGHT }),
    ("shows X for the last row and column, C's index 10", Rules { view: |die, offset| shown_within(0, 9, die, offset), ..RIGHT }),
    ("shows X for the first row and column, C's index 0", Rules { view: |die, offset| shown_within(1, 10, die, offset), ..RIGHT }),
    ("shows X for the outermost rows and columns, C's indexes 0 and 10", Rules { view: |die, offset| shown_within(1, 9, die, offset), ..RIGHT }),
    ("prints one more view at 0", Rules { views_at_zero: true, ..RIGHT }),
    ("ignores 0 and reads on", Rules { stops: false, ..RIGHT }),
    ("obeys numbers above 100", Rules { other: |word| word.parse().ok().filter(|&count| count > 100), ..RIGHT }),
    ("ends at any command that it should ignore", Rules { other: |_| Some(-1), ..RIGHT }),
    ("ends at a command that is not a number", Rules { other: |word| word.parse::<i32>().is_err().then_some(-1), ..RIGHT }),
];

pub fn all() -> Vec<Model<Session>> {
    let model = |(mistake, rules): (_, Rules)| -> Model<Session> {
        Model { mistake, gives: Box::new(move |session, values| rules.play(session) == values) }
    };
    MISTAKES.map(model).into()
}

fn shown_within(first: i32, last: i32, die: Place, offset: Place) -> Option<Place> {
    let (row, column) = (die.0 + offset.0, die.1 + offset.1);
    ((first..=last).contains(&row) && (first..=last).contains(&column)).then_some((row, column))
}

struct Game {
    rules: Rules,
    grid: [[u8; 11]; 11],
    at: Place,
    heading: usize,
    die: [u8; 3],
}

impl Rules {
    /// All that a program with these rules prints.
    fn play(self, session: &Session) -> String {
        let Self { start: at, heading, die, .. } = self;
        let mut game = Game { rules: self, grid: [[self.fill; 11]; 11], at, heading, die };
        for (row, column) in iproduct!(0..3, 0..3) {
            if let Some(square) = game.square((self.centre)(row, column)) {
                *square = session.centre[row as usize][column as usize];
            }
        }
        let mut views = if self.views_the_start { game.view() } else { String::new() };
        for command in session.commands.iter().chain([&Command::Stop]) {
            let count = match command {
                Command::Moves(count) => (self.count)(i32::from(*count)),
                Command::Stop if self.views_at_zero => return views + &game.view(),
                Command::Stop if self.stops => break,
                Command::Stop => continue,
                Command::Other(word) => match (self.other)(word) {
                    None => continue,
                    Some(-1) => break,
                    Some(count) => count,
                },
            };
            game.heading = if self.forgets_heading { 0 } else { game.heading };
            for made in 1..=count {
                game.step();
                views.extend((self.views_each_move && made < count).then(|| game.view()));
            }
            views += &game.view();
        }
        views
    }
}

impl Game {
    fn square(&mut self, (row, column): Place) -> Option<&mut u8> {
        self.grid.get_mut(row as usize)?.get_mut(column as usize)
    }

    fn step(&mut self) {
        let (rules, [up, top, right]) = (self.rules, self.die);
        let Some(square) = self.square(self.at) else { return };
        let (old, new) = (*square, (rules.add)(*square, up));
        *square = if rules.writes { new } else { old };
        self.heading = (rules.turn)(self.heading, old, new) % 4;
        let tipped = [
            [7 - top, up, right],
            [7 - right, top, up],
            [top, 7 - up, right],
            [right, top, 7 - up],
        ];
        self.die = rules.tip[self.heading].map_or(self.die, |way| tipped[way]);
        let (down, across) = [(rules.up, 0), (0, 1), (-rules.up, 0), (0, -1)][self.heading];
        self.at = ((rules.wrap)(self.at.0 + down), (rules.wrap)(self.at.1 + across));
    }

    fn view(&mut self) -> String {
        let mut view = String::with_capacity(VIEW);
        for offset in iproduct!(-1..=1, -1..=1) {
            let square = (self.rules.view)(self.at, offset).and_then(|place| self.square(place));
            view.push(square.map_or('X', |value| char::from(b'0' + *value)));
            view.extend((offset.1 == 1).then_some('\n'));
        }
        view
    }
}

#[test]
fn the_unchanged_rules_are_the_real_ones() {
    use crate::engine::case::Case;
    for session in Session::suite() {
        assert_eq!(RIGHT.play(&session), session.expected());
    }
}

#[test]
fn each_model_is_named_and_its_near_miss_is_not() {
    for (mistake, rules) in MISTAKES {
        crate::engine::near_miss::check(mistake, |session| rules.play(session));
    }
}
