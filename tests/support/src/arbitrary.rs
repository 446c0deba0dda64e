//! Damaged input, for testing that a parser never panics.

use fastrand::Rng;

const INPUT_COUNT: usize = 5000;

/// Bytes that mean something to a parser: digits, blanks and punctuation, the byte order mark of
/// UTF-16, the three bytes of a Unicode minus sign, and Ctrl-Z.
const MEANINGFUL_BYTES: &[u8] = b"0123456789 \n\r,;{}[]=+-\xff\xfe\xe2\x88\x92\x1a";

/// Copies of `sample`, each with anything from one byte to all of them damaged.
///
/// The generator is seeded, so every call gives the same inputs.
pub fn arbitrary_inputs(sample: &str) -> impl Iterator<Item = Vec<u8>> {
    let mut rng = Rng::with_seed(1);
    (0..INPUT_COUNT).map(move |_| damaged_copy(sample, &mut rng))
}

fn damaged_copy(sample: &str, rng: &mut Rng) -> Vec<u8> {
    // 1, 2, 4 and so on up to 64, so that slight damage is as common as heavy damage.
    let edit_count = 1 << rng.u8(..7);

    let mut bytes = sample.as_bytes().to_vec();
    for _ in 0..edit_count {
        // The new byte takes the place of zero, one or two old ones.
        let new_byte = random_byte(rng);
        let start = rng.usize(..=bytes.len());
        let end = bytes.len().min(start + rng.usize(..3));
        bytes.splice(start..end, [new_byte]);
    }
    bytes
}

/// Any byte at all half of the time, and one of the meaningful bytes otherwise.
fn random_byte(rng: &mut Rng) -> u8 {
    if rng.bool() {
        return rng.u8(..);
    }
    MEANINGFUL_BYTES[rng.usize(..MEANINGFUL_BYTES.len())]
}
