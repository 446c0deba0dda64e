//! Lists, such as `1 2 3`, `1,2,3,` and `{1; 2; 3}`.
//!
//! A *separator* is a comma or a semicolon. The *gap* is all that stands between two items.
//! *Padding* is the separators with which a spreadsheet fills up a short row, as in `44,,,,,`.

use anyhow::{Result, bail};

use crate::{Reader, Word};

/// A line may end in this many separators: enough to pad it to the longest list.
const MOST_PADDING: usize = 1 << 20;

/// How far a list may reach.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Span {
    /// To the end of its line.
    Line,
    /// Over any number of lines.
    Input,
}

/// A list that is being read, an item at a time.
pub struct List {
    span: Span,
    closing_bracket: Option<char>,
    has_items: bool,
    gap: String,
}

impl List {
    /// Skips blank lines, and the opening bracket if there is one.
    pub fn open(reader: &mut Reader, span: Span) -> Result<Self> {
        Self::none_left(reader)?;

        let closing_bracket = match reader.take_if(is_opening_bracket)? {
            Some('{') => Some('}'),
            Some('[') => Some(']'),
            _ => None,
        };
        Ok(Self { span, closing_bracket, has_items: false, gap: String::new() })
    }

    /// Skips lines that are blank or all separators, and says whether the input has ended.
    pub fn none_left(reader: &mut Reader) -> Result<bool> {
        while !reader.at_end()? {
            let was_padding = skip_padding(reader)?;
            if !was_padding {
                return Ok(false);
            }
        }
        Ok(true)
    }

    /// Whether the list began with a bracket.
    pub fn in_brackets(&self) -> bool {
        self.closing_bracket.is_some()
    }

    /// What stood before the latest item, with white space shown as one blank.
    pub fn gap(&self) -> &str {
        &self.gap
    }

    /// The next item, or `None` at the list's end, where [`Self::close`] is due.
    pub fn next(&mut self, reader: &mut Reader) -> Result<Option<Word>> {
        self.skip_gap(reader)?;

        let has_ended = match reader.peek()? {
            None | Some('\n') => true,
            Some('{' | '[') => true, // another list begins
            Some('}' | ']') => self.in_brackets(),
            Some(_) => false,
        };
        if has_ended {
            return Ok(None);
        }

        self.has_items = true;
        Ok(Some(reader.item()?))
    }

    /// Reads what may follow the last item: the bracket, and separators that end the line.
    pub fn close(self, reader: &mut Reader) -> Result<()> {
        self.close_before_words(reader)?;
        skip_padding(reader)?;
        Ok(())
    }

    /// The same, but reads only one separator after the bracket: a second may begin a word.
    pub fn close_before_words(mut self, reader: &mut Reader) -> Result<()> {
        self.skip_gap(reader)?;

        let Some(bracket) = self.closing_bracket else {
            return Ok(());
        };
        if reader.take_if(|character| character == bracket)?.is_none() {
            bail!(reader.unexpected(format!("\"{bracket}\" to close the list")));
        }

        reader.skip_blanks()?;
        reader.take_if(is_separator)?;
        Ok(())
    }

    /// Skips to the next item or the list's end, and records the way there in `self.gap`.
    fn skip_gap(&mut self, reader: &mut Reader) -> Result<()> {
        self.gap.clear();
        self.skip_space(reader)?;
        if matches!(reader.peek()?, Some('0'..='9' | '\n')) {
            return Ok(()); // the usual case, and a quick one
        }

        // One separator may follow an item. Any other has to be padding.
        if self.has_items {
            if let Some(separator) = reader.take_if(is_separator)? {
                self.gap.push(separator);
            }
        }
        self.skip_space(reader)?;
        while skip_padding(reader)? {
            self.skip_space(reader)?;
        }
        Ok(())
    }

    /// Skips white space, as far as this list may reach.
    fn skip_space(&mut self, reader: &mut Reader) -> Result<()> {
        let mut found_space = false;
        while reader.take_if(|character| self.may_skip(character))?.is_some() {
            found_space = true;
        }

        if found_space && self.has_items && !self.gap.ends_with(' ') {
            self.gap.push(' ');
        }
        Ok(())
    }

    fn may_skip(&self, character: char) -> bool {
        if character == '\n' {
            return self.span == Span::Input;
        }
        character.is_whitespace()
    }
}

/// Skips the separators that end a spreadsheet's short row, and says whether there were any.
fn skip_padding(reader: &mut Reader) -> Result<bool> {
    reader.skip_blanks()?;
    if !reader.next_is(is_separator)? {
        return Ok(false);
    }

    let first_separator = reader.item()?;
    let mut count = 1;
    while !reader.at_line_end()? {
        if count == MOST_PADDING || !reader.next_is(is_separator)? {
            bail!(first_separator.unexpected("a number (a list has no empty items)"));
        }
        reader.take_if(is_separator)?;
        count += 1;
    }
    Ok(true)
}

fn is_opening_bracket(character: char) -> bool {
    matches!(character, '{' | '[')
}

fn is_separator(character: char) -> bool {
    matches!(character, ',' | ';')
}
