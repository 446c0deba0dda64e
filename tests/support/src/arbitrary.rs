//! Damaged input.

use fastrand::Rng;

/// Seeded inputs for a parser: `sample`, damaged by anything from one byte to all.
pub fn arbitrary_inputs(sample: &str) -> impl Iterator<Item = Vec<u8>> {
    const LIKELY: &[u8] = b"0123456789 \n\r,;{}[]=+-\xff\xfe\xe2\x88\x92\x1a";
    let mut rng = Rng::with_seed(1);
    (0..5000).map(move |_| {
        let mut bytes = sample.as_bytes().to_vec();
        for _ in 0..1 << rng.u8(..7) {
            let byte = if rng.bool() { rng.u8(..) } else { LIKELY[rng.usize(..LIKELY.len())] };
            let at = rng.usize(..=bytes.len());
            bytes.splice(at..bytes.len().min(at + rng.usize(..3)), [byte]);
        }
        bytes
    })
}
