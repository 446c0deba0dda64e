//! The ways in which programs turn a value of `rand()` into a roll.

use std::ops::RangeInclusive;

use fastrand::Rng;
use itertools::iproduct;

pub const RAND_MAX: u32 = i32::MAX as u32;
/// The faces of a right die.
pub const ORDINARY_FACES: RangeInclusive<u8> = 1..=6;
/// The values of `n` for which `rand() % n + 1` is recognised in the code.
const WRITTEN_FACE_COUNTS: RangeInclusive<u8> = 2..=12;
/// The numbers of faces that are tried for an unknown die, with the likeliest first.
const TRIED_FACE_COUNTS: [u8; 13] = [6, 7, 5, 12, 10, 8, 4, 9, 11, 13, 16, 18, 20];

/// How a value of `rand()` picks one of a die's `n` faces.
#[derive(Clone, Copy, PartialEq)]
enum Formula {
    /// `value / divisor % n`.
    Remainder { divisor: u32 },
    /// `value * n / (RAND_MAX + 1.0)`, which cuts the range into `n` equal slices.
    Scaled,
}

/// `rand() % n`.
const PLAIN_REMAINDER: Formula = Formula::Remainder { divisor: 1 };

#[derive(Clone, PartialEq)]
pub struct Die {
    formula: Formula,
    /// The roll for each result of the formula. A wrong die may have faces such as 0 or 7.
    pub faces: Vec<u8>,
}

impl Die {
    /// A die whose faces count up from `lowest_face`.
    fn counting_up(formula: Formula, face_count: u8, lowest_face: u8) -> Self {
        Self { formula, faces: (lowest_face..lowest_face + face_count).collect() }
    }

    /// `rand() % 6 + 1`.
    pub fn usual() -> Self {
        Self { formula: PLAIN_REMAINDER, faces: ORDINARY_FACES.collect() }
    }

    /// The die of a program whose every use of `rand` is plainly the same `rand() % n + 1`.
    /// Such a program is sure to roll that die on every square. `code` is its tokens.
    pub fn written_in(code: &[&str]) -> Option<Self> {
        let use_count = code.iter().filter(|token| **token == "rand").count();
        if use_count == 0 {
            return None;
        }

        let code_without_spaces = code.concat();
        for face_count in WRITTEN_FACE_COUNTS {
            if count_plain_rolls(&code_without_spaces, face_count) == use_count {
                return Some(Self::counting_up(PLAIN_REMAINDER, face_count, 1));
            }
        }
        None
    }

    /// The dice, right and wrong, to try when the usual one does not fit. The likeliest are first.
    pub fn alternatives() -> Vec<Self> {
        // Other sizes, with or without the `+ 1`: `rand() % 6`, `rand() % 7 + 1`, and so on.
        let mut dice = Vec::new();
        for formula in [PLAIN_REMAINDER, Formula::Scaled] {
            for face_count in TRIED_FACE_COUNTS {
                dice.push(Self::counting_up(formula, face_count, 1));
                dice.push(Self::counting_up(formula, face_count, 0));
            }
        }
        dice.retain(|die| *die != Self::usual());

        // Dice that begin at 2: one too high (2 to 7), one without a 1 (2 to 6), and one that
        // stands for the sum of two dice (2 to 12).
        for face_count in [6, 5, 11] {
            dice.push(Self::counting_up(PLAIN_REMAINDER, face_count, 2));
        }

        dice.extend(Self::with_faces_in_other_orders());

        // Dice that drop the low bits or digits first, such as `(rand() >> 8) % 6 + 1`.
        let powers_of_two = (1..=24).map(|bit_count| 1 << bit_count);
        for divisor in powers_of_two.chain([3, 6, 7, 10, 100, 1000, 10_000]) {
            dice.push(Self { formula: Formula::Remainder { divisor }, ..Self::usual() });
        }
        dice
    }

    /// The fair dice that count up or down from any face, as `6 - rand() % 6` does.
    fn with_faces_in_other_orders() -> Vec<Self> {
        let mut dice = Vec::new();
        // Among six faces, five steps up are one step down.
        for step in [1, 5] {
            for offset in 0..6 {
                let faces = (0..6).map(|remainder| (offset + step * remainder) % 6 + 1).collect();
                dice.push(Self { formula: PLAIN_REMAINDER, faces });
            }
        }
        dice
    }

    /// Whether the two dice differ at most in the numbers on their faces.
    pub fn has_same_formula_as(&self, other: &Self) -> bool {
        self.formula == other.formula && self.faces.len() == other.faces.len()
    }

    /// The faces from 1 to 6 that it has.
    pub fn ordinary_faces(&self) -> Vec<u8> {
        ORDINARY_FACES.filter(|face| self.faces.contains(face)).collect()
    }

    pub fn has_all_ordinary_faces(&self) -> bool {
        ORDINARY_FACES.into_iter().all(|face| self.faces.contains(&face))
    }

    /// A value of `rand()` that makes this die show `face`. It is drawn by `seed` from nearly all
    /// such values, so that a program with another die is unlikely to roll the same.
    pub fn value_for(&self, face: u8, seed: u64) -> u32 {
        let mut rng = Rng::with_seed(seed);
        let face_count = self.faces.len() as u32;
        // We ask for a face that the die lacks only for a roll that the program throws away. Any
        // face will do for such a roll, so the first is taken.
        let face_index = self.faces.iter().position(|&other| other == face).unwrap_or(0) as u32;
        let values_per_face = RAND_MAX / face_count;

        match self.formula {
            Formula::Remainder { divisor } => {
                // This undoes `value / divisor % face_count`. The `- 1` keeps away from the very
                // top of the range, which some programs reject to make their die fair.
                let quotient = rng.u32(..values_per_face / divisor - 1);
                let dropped_by_division = rng.u32(..divisor);
                (quotient * face_count + face_index) * divisor + dropped_by_division
            }
            Formula::Scaled => {
                // Each face has an equal slice of the range of `rand()`. Programs round differently
                // at the borders of a slice, so keep 1% away from them.
                let margin = values_per_face / 100;
                face_index * values_per_face + rng.u32(margin..values_per_face - margin)
            }
        }
    }
}

/// How often `rand() % face_count + 1`, in one of its usual spellings, is a whole value: it follows
/// `=` or `return` and ends at `;` or `,`, as in `roll=rand()%6+1;`.
fn count_plain_rolls(code_without_spaces: &str, face_count: u8) -> usize {
    let spellings = [
        format!("rand()%{face_count}+1"),
        format!("(rand()%{face_count})+1"),
        format!("(rand()%{face_count}+1)"),
        format!("1+rand()%{face_count}"),
        format!("1+(rand()%{face_count})"),
    ];

    let mut count = 0;
    for (before, spelling, after) in iproduct!(["=", "return"], &spellings, [";", ","]) {
        count += code_without_spaces.matches(&format!("{before}{spelling}{after}")).count();
    }
    count
}
