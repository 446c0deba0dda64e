//! Lists, such as `1 2 3`, `1,2,3,` and `{1; 2; 3}`.

use anyhow::{Result, bail};

use crate::{Reader, Word};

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
        reader.skip(char::is_whitespace)?;
        let opening = reader.take_if(|c| matches!(c, '{' | '['))?;
        Ok(Self {
            span,
            closing_bracket: opening.map(|c| if c == '{' { '}' } else { ']' }),
            has_items: false,
            gap: String::new(),
        })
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
            None | Some('\n' | '{' | '[') => Ok(None),
            Some('}' | ']') if self.in_brackets() => Ok(None),
            Some(_) => {
                self.has_items = true;
                reader.item().map(Some)
            }
        }
    }

    /// Reads what may follow the last item: a separator, the bracket, a separator.
    pub fn close(mut self, reader: &mut Reader) -> Result<()> {
        self.skip_gap(reader)?;
        if let Some(bracket) = self.closing_bracket {
            if reader.take_if(|c| c == bracket)?.is_none() {
                bail!(reader.unexpected(format!("\"{bracket}\" to close the list")));
            }
            if !reader.at_line_end()? {
                reader.take_if(is_separator)?;
            }
        }
        Ok(())
    }

    fn skip_gap(&mut self, reader: &mut Reader) -> Result<()> {
        self.gap.clear();
        if self.has_items {
            self.skip_space(reader)?;
            self.gap.extend(reader.take_if(is_separator)?);
        }
        self.skip_space(reader)?;
        if reader.peek()?.is_some_and(is_separator) {
            bail!(reader.unexpected("a number (a list has no empty items)"));
        }
        Ok(())
    }

    fn skip_space(&mut self, reader: &mut Reader) -> Result<()> {
        if reader.skip(|c| c.is_whitespace() && (c != '\n' || self.span == Span::Input))? {
            self.gap.extend(self.has_items.then_some(' '));
        }
        Ok(())
    }
}

fn is_separator(character: char) -> bool {
    matches!(character, ',' | ';')
}
