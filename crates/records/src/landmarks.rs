//! What shows that a record, a field or a tag begins.

use mancala_rules::Rules;

use crate::Field;
use crate::text::*;

/// A word and its colon.
pub struct Label<'a> {
    pub word: &'a str,
    pub field: Option<Field>,
    pub after: &'a str,
}

impl<'a> Label<'a> {
    /// The label that `text` begins with.
    pub fn at(text: &'a str) -> Option<Label<'a>> {
        let (word, rest) = split_while(text, char::is_alphabetic);
        if word.is_empty() {
            return None;
        }
        let after = skip_margin(rest).strip_prefix(':')?;
        Some(Label { word, field: Field::labelled(word), after })
    }
}

/// Whether `text` begins with a tag or with our title.
pub fn begins_game(text: &str) -> bool {
    open_tag(text).is_some() || title(text).is_some()
}

/// Whether `text` begins as a record of ours does without its title: `Rules:` and a game's name.
pub fn begins_untitled(text: &str) -> bool {
    let Some(Label { field: Some(Field::Rules), after, .. }) = Label::at(text) else {
        return false;
    };
    split_while(skip_margin(after), char::is_alphabetic).0.parse::<Rules>().is_ok()
}

/// The version in the title that `text` begins with, and what follows.
pub fn title(text: &str) -> Option<(u32, &str)> {
    let rest = strip_word(skip_margin(strip_word(text, "Mancala")?), "record")?;
    let (version, rest) = split_while(skip_margin(rest), |c| c.is_ascii_digit());
    Some((version.parse().ok()?, rest))
}

/// The name of the tag that `text` begins with, and what follows its first quotation mark.
pub fn open_tag(text: &str) -> Option<(&str, &str)> {
    let (name, rest) = split_while(skip_margin(text.strip_prefix('[')?), is_in_tag_name);
    Some((name, skip_margin(rest).strip_prefix(QUOTES)?)).filter(|_| !name.is_empty())
}

pub fn is_in_tag_name(c: char) -> bool {
    c.is_alphanumeric() || c == '_' || c == '-'
}
