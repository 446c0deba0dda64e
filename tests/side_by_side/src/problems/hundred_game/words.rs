//! Splits a program's output into words, whatever signs and spaces it puts between them.

/// A number, or a run of letters.
pub struct Word<'a> {
    /// The signs and spaces between the word before and this one.
    pub gap_before: &'a str,
    pub text: &'a str,
}

/// The words of `text`, each with the gap before it. A word also ends where letters meet digits,
/// so `S12 (B)` has the three words `S`, `12` and `B`.
pub fn words_with_gaps(text: &str) -> Vec<Word<'_>> {
    let mut words = Vec::new();
    let mut rest = text;
    while let Some(start) = rest.find(char::is_alphanumeric) {
        let (gap_before, from_word) = rest.split_at(start);
        let (word, after_word) = from_word.split_at(first_word_length(from_word));
        words.push(Word { gap_before, text: word });
        rest = after_word;
    }
    words
}

/// The same words, without the gaps.
pub fn words(text: &str) -> Vec<&str> {
    words_with_gaps(text).into_iter().map(|word| word.text).collect()
}

/// The length in bytes of the word with which `text` begins.
fn first_word_length(text: &str) -> usize {
    let end = if text.starts_with(|first: char| first.is_ascii_digit()) {
        text.find(|next: char| !next.is_ascii_digit())
    } else {
        text.find(|next: char| next.is_ascii_digit() || !next.is_alphanumeric())
    };
    end.unwrap_or(text.len())
}
