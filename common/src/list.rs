//! Lists, such as `1 2 3`, `1,2,3,` and `{1; 2; 3}`.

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
        let opening = reader.take_if(|c| matches!(c, '{' | '['))?;
        let closing_bracket = opening.map(|c| if c == '{' { '}' } else { ']' });
        Ok(Self { span, closing_bracket, has_items: false, gap: String::new() })
    }

    /// Skips lines that are blank or all separators, and says whether the input has ended.
    pub fn none_left(reader: &mut Reader) -> Result<bool> {
        while !reader.at_end()? && skip_padding(reader)? {}
        reader.at_end()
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
        match reader.peek()? {
            None | Some('\n' | '{' | '[') => return Ok(None),
            Some('}' | ']') if self.in_brackets() => return Ok(None),
            Some(_) => self.has_items = true,
        }
        reader.item().map(Some)
    }

    /// Reads what may follow the last item: the bracket, and separators that end the line.
    pub fn close(self, reader: &mut Reader) -> Result<()> {
        self.close_before_words(reader).and_then(|()| skip_padding(reader).map(drop))
    }

    /// The same, but reads only one separator after the bracket: a second may begin a word.
    pub fn close_before_words(mut self, reader: &mut Reader) -> Result<()> {
        self.skip_gap(reader)?;
        let Some(bracket) = self.closing_bracket else { return Ok(()) };
        if reader.take_if(|c| c == bracket)?.is_none() {
            bail!(reader.unexpected(format!("\"{bracket}\" to close the list")));
        }
        reader.at_line_end().and_then(|_| reader.take_if(is_separator)).map(drop)
    }

    fn skip_gap(&mut self, reader: &mut Reader) -> Result<()> {
        self.gap.clear();
        self.skip_space(reader)?;
        if reader.peek()?.is_some_and(|c| c.is_ascii_digit() || c == '\n') {
            return Ok(()); // the usual case, and a quick one
        }
        self.gap.extend(reader.take_if(|c| self.has_items && is_separator(c))?);
        self.skip_space(reader)?;
        while skip_padding(reader)? {
            self.skip_space(reader)?;
        }
        Ok(())
    }

    fn skip_space(&mut self, reader: &mut Reader) -> Result<()> {
        let is_space = |c: char| c.is_whitespace() && (c != '\n' || self.span == Span::Input);
        if self.has_items && reader.peek()?.is_some_and(is_space) && !self.gap.ends_with(' ') {
            self.gap.push(' ');
        }
        reader.skip(is_space)
    }
}

/// Skips the separators that end a spreadsheet's short row, and says whether there were any.
fn skip_padding(reader: &mut Reader) -> Result<bool> {
    if reader.at_line_end()? || !reader.peek()?.is_some_and(is_separator) {
        return Ok(false);
    }
    let (first, mut count) = (reader.item()?, 1);
    while !reader.at_line_end()? {
        count += 1;
        if count > MOST_PADDING || reader.take_if(is_separator)?.is_none() {
            bail!(first.unexpected("a number (a list has no empty items)"));
        }
    }
    Ok(true)
}

fn is_separator(character: char) -> bool {
    matches!(character, ',' | ';')
}
