//! Is `1,500` one number or two?
//!
//! Commas and blanks separate numbers, so we always read it as two. But whoever typed
//! it may have meant one, and the rest of the line gives a hint:
//!
//! ```text
//! 1,500,2,500    only commas separate, so these are four numbers
//! 1,500, 2,500   may be two numbers: read as four, with a note
//! 1 000          may be one number: read as two, with a note
//! 1,500 2,500    a blank separates, so the commas likely mark thousands: an error
//! 1,000          nobody writes zero as 000: an error
//! ```

use anyhow::{Result, bail};
use common::{BadInput, Word};

/// Collects the neighbouring numbers of one line, and judges them at its end.
#[derive(Default)]
pub struct ThousandsCheck {
    /// The pairs that could be one number.
    pairs: Vec<Pair>,
    /// Whether some numbers have only blanks between them, as in `1 2`.
    has_blank_gap: bool,
    /// Whether some numbers have anything but a bare comma between them, as in `1, 2`.
    has_other_gap_than_comma: bool,
}

impl ThousandsCheck {
    /// Takes note of two neighbouring numbers, and the `gap` between them.
    pub fn add_pair(&mut self, left: i32, gap: &str, right: Word) {
        if gap == " " {
            self.has_blank_gap = true;
        }
        if gap != "," {
            self.has_other_gap_than_comma = true;
        }

        if is_joined_by_comma(gap, &right) || has_leading_zero(&right) {
            self.pairs.push(Pair { left, gap: gap.to_owned(), right });
        }
    }

    /// An error if a pair is likely one number. Otherwise a note on the first that may be.
    pub fn finish(&self) -> Result<Option<String>> {
        for pair in &self.pairs {
            if self.is_likely_one_number(pair) {
                let expected = "numbers without thousands separators";
                bail!(BadInput::at(pair.right.line, expected, pair.quoted()));
            }
        }

        for pair in &self.pairs {
            if self.may_be_one_number(pair) {
                let line = pair.right.line;
                let quoted = pair.quoted();
                let advice = "write thousands without a separator";
                return Ok(Some(format!("line {line}: read {quoted} as two numbers; {advice}")));
            }
        }
        Ok(None)
    }

    fn is_likely_one_number(&self, pair: &Pair) -> bool {
        if pair.gap.ends_with(',') && has_leading_zero(&pair.right) {
            return true; // 1,000
        }
        is_joined_by_comma(&pair.gap, &pair.right) && self.has_blank_gap // 1,500 2,500
    }

    fn may_be_one_number(&self, pair: &Pair) -> bool {
        if pair.right.text.len() != 3 {
            return false; // thousands come in groups of three digits
        }
        if has_leading_zero(&pair.right) {
            return true; // 1 000
        }
        is_joined_by_comma(&pair.gap, &pair.right) && self.has_other_gap_than_comma // 1,500, 2
    }
}

/// Two neighbouring numbers, and what stood between them.
struct Pair {
    left: i32,
    gap: String,
    right: Word,
}

impl Pair {
    fn quoted(&self) -> String {
        format!("\"{}{}{}\"", self.left, self.gap, self.right.text)
    }
}

/// Whether a comma stands directly between two digits: `1,5`, but not `1, 5` or `1,-5`.
fn is_joined_by_comma(gap: &str, right: &Word) -> bool {
    gap == "," && !right.text.starts_with(['+', '-'])
}

/// As in `050`. A lone `0` is an ordinary number.
fn has_leading_zero(word: &Word) -> bool {
    word.text.starts_with('0') && word.text.len() > 1
}
