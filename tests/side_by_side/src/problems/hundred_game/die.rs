//! The ways in which programs turn `rand()` into a roll.

use fastrand::Rng;
use itertools::iproduct;

pub const RAND_MAX: u32 = i32::MAX as u32;

/// A die that sorts the values of `rand()` into as many equal heaps as it has `faces`.
#[derive(Clone, PartialEq)]
pub struct Die {
    /// The heap of a value is `value / divisor % heaps`. Without one, it is the value's share of
    /// the range.
    divisor: Option<u32>,
    /// The face for each heap.
    pub faces: Vec<u8>,
}

impl Die {
    /// `rand() % 6 + 1`.
    pub fn usual() -> Self {
        Self { divisor: Some(1), faces: (1..=6).collect() }
    }

    /// The die of a program whose every use of `rand` is plainly the same `rand() % n + 1`.
    pub fn written_in(code: &[&str]) -> Option<Self> {
        let (text, uses) = (code.concat(), code.iter().filter(|token| **token == "rand").count());
        let forms = ["rand()%N+1", "(rand()%N)+1", "(rand()%N+1)", "1+rand()%N", "1+(rand()%N)"];
        let faces = (2..=12).find(|faces: &u8| {
            let forms = iproduct!(["=", "return"], forms, [";", ","]);
            let forms = forms.map(|(a, b, c)| [a, b, c].concat().replace('N', &faces.to_string()));
            uses > 0 && uses == forms.map(|form| text.matches(&form).count()).sum::<usize>()
        });
        faces.map(|faces| Self { divisor: Some(1), faces: (1..=faces).collect() })
    }

    /// Whether the two make the same heaps, whatever faces they give them.
    pub fn sorts_like(&self, other: &Self) -> bool {
        (self.divisor, self.faces.len()) == (other.divisor, other.faces.len())
    }

    /// Other makes, right and wrong.
    pub fn others() -> impl Iterator<Item = Self> {
        let sizes = [6, 7, 5, 12, 10, 8, 4, 9, 11, 13, 16, 18, 20];
        let sized = iproduct!([Some(1), None], sizes, [1, 0]).skip(1);
        let sized = sized.chain([(Some(1), 6, 2), (Some(1), 5, 2), (Some(1), 11, 2)]);
        let sized = sized.map(|(divisor, size, lowest)| Self {
            divisor,
            faces: (lowest..lowest + size).collect(),
        });
        let turned = iproduct!([1, 5], 0..6).map(|(way, first)| Self {
            faces: (0..6).map(|heap| (first + way * heap) % 6 + 1).collect(),
            ..Self::usual()
        });
        let divisors = (1..=24).map(|bits| 1 << bits).chain([3, 6, 7, 10, 100, 1000, 10_000]);
        sized
            .chain(turned)
            .chain(divisors.map(|divisor| Self { divisor: Some(divisor), ..Self::usual() }))
    }

    /// The faces from 1 to 6 that it has.
    pub fn ordinary_faces(&self) -> Vec<u8> {
        (1..=6).filter(|face| self.faces.contains(face)).collect()
    }

    /// A value that gives `face`, from anywhere in the range but the same for the same `seed`.
    pub fn value(&self, face: u8, seed: u64) -> u32 {
        let (mut rng, heaps) = (Rng::with_seed(seed), self.faces.len() as u32);
        let heap = self.faces.iter().position(|&it| it == face).unwrap_or(0) as u32;
        // The very top, and the borders between shares, are where fair dice round differently.
        match (self.divisor, RAND_MAX / heaps) {
            (Some(by), share) => (rng.u32(..share / by - 1) * heaps + heap) * by + rng.u32(..by),
            (None, share) => heap * share + rng.u32(share / 100..share - share / 100),
        }
    }
}
