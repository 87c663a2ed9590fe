//! Finding the `Label: value` pairs of our own format. Mail moves line ends, so they count only
//! where nothing else tells a record from the words around it.

use crate::comment::braced_length;
use crate::dialect::Dialect;
use crate::landmarks::{Label, begins_untitled, open_tag, title};
use crate::text::*;
use crate::{Field, RecordError, tags};

#[derive(Default)]
pub struct Fields<'a> {
    values: [Option<&'a str>; Field::ALL.len()],
    /// What stands between the title and the first label.
    lead: &'a str,
    /// What stands between the title and the label of the moves.
    pub before_moves: &'a str,
    fault: Option<RecordError>,
}

impl<'a> Fields<'a> {
    /// Reads one record's fields from after its title. Returns what follows them.
    pub fn find(text: &'a str, version: Option<u32>) -> (Fields<'a>, &'a str) {
        let mut fields = Fields::default();
        let mut rest;
        (fields.lead, rest) = split_value(text, None);
        // The last field, if a remark could follow its value.
        let mut last = None;
        while let Some(label) = Label::at(rest) {
            let is_whole = fields.has(Field::Rules) && fields.has(Field::Moves);
            let is_closed = is_whole && fields.has(Field::Score);
            let Some(field) = label.field else {
                if is_closed {
                    break;
                }
                if fields.has_any() && !fields.has(Field::Score) {
                    fields.fault.get_or_insert(RecordError::UnknownField(excerpt(label.word)));
                }
                (last, rest) = (None, split_value(label.after, None).1);
                continue;
            };
            let may_follow = field.is_in_version_1() || version != Some(1) && field != Field::Date;
            if is_closed && (fields.has(field) || !may_follow) {
                break;
            }
            if fields.get(field).is_some_and(|value| !skip_margin(value).is_empty()) {
                if is_whole && (field == Field::Rules || fields.drop_remark(last)) {
                    break;
                }
                fields.fault.get_or_insert(RecordError::Repeated(field));
            }
            if field == Field::Moves {
                fields.before_moves = &text[..text.len() - rest.len()];
            }
            let value;
            (value, rest) = split_value(label.after, Some(field));
            (fields.values[field as usize], last) = (Some(value), Some(field));
            if field == Field::Score && is_whole {
                let after = &label.after[score_length(value)..];
                if skip_margin(after).len() != rest.len() {
                    return (fields, after);
                }
            }
        }
        (fields, rest)
    }

    pub fn get(&self, field: Field) -> Option<&'a str> {
        self.values[field as usize]
    }

    pub fn has(&self, field: Field) -> bool {
        self.get(field).is_some()
    }

    pub fn require(&self, field: Field) -> Result<&'a str, RecordError> {
        self.get(field).ok_or(RecordError::Missing(field))
    }

    /// A line that has lost its colon has run into the value before it.
    pub fn check(&self) -> Result<(), RecordError> {
        let is_unlabelled = |line: &&str| {
            let word = split_while(line, char::is_alphabetic).0;
            Field::labelled(word).is_some_and(|field| !self.has(field))
        };
        let values = Field::ALL.into_iter().filter(|&field| field != Field::Score);
        let values = values.filter_map(|field| self.get(field)).chain([self.lead]);
        // Only up to any comment, whose lines may say anything.
        let values =
            values.filter_map(|value| after_tags(after_quotation(value)).split('{').next());
        let mut lines =
            values.flat_map(|value| split_line(value).1.split(LINE_ENDS).map(skip_margin));
        match (&self.fault, lines.find(is_unlabelled)) {
            (Some(fault), _) => Err(fault.clone()),
            (None, Some(line)) => Err(RecordError::NoLabel(excerpt(line))),
            (None, None) => Ok(()),
        }
    }

    fn has_any(&self) -> bool {
        self.values.iter().any(Option::is_some)
    }

    /// In `My best moves: the first two`, the words before the label are no part of the value that
    /// they follow. Returns whether there were such words.
    fn drop_remark(&mut self, last: Option<Field>) -> bool {
        let Some(value) = last.and_then(|last| self.values[last as usize].as_mut()) else {
            return false;
        };
        let lines = value.rsplit_once(LINE_ENDS);
        let kept = lines.filter(|(_, last)| skip_margin(last).starts_with(char::is_alphabetic));
        kept.map(|(kept, _)| *value = kept).is_some()
    }
}

/// A field's value, and the rest from the next label or game.
fn split_value(text: &str, field: Option<Field>) -> (&str, &str) {
    let mut rest = match field {
        Some(Field::South | Field::North) => after_quotation(text),
        Some(Field::Tags) => after_tags(text),
        _ => text,
    };
    while let Some(first) = rest.chars().next() {
        let before = &text[..text.len() - rest.len()];
        if Label::at(rest).is_some()
            || title(rest).is_some()
            || open_tag(rest).is_some() && ends_in_margin(before)
        {
            break;
        }
        rest = match first {
            '{' if field == Some(Field::Moves) => {
                &rest[1 + braced_length(&rest[1..], Dialect::Own).0..]
            }
            _ if first.is_alphabetic() => split_while(rest, char::is_alphabetic).1,
            _ => &rest[first.len_utf8()..],
        };
    }
    text.split_at(text.len() - rest.len())
}

/// What follows the quotation that `text` opens with, or all of it if there is none.
fn after_quotation(text: &str) -> &str {
    let (mut rest, mut open) = (text, skip_margin(text));
    // A doubled quotation mark closes one quotation and opens the next.
    while let Some((inside, after)) = open.strip_prefix('"').and_then(|open| open.split_once('"'))
        // One that is left open must not swallow the next name or the next record.
        && !after.starts_with(char::is_alphanumeric)
        && !lines(inside).skip(1).any(|line| title(line).is_some() || begins_untitled(line))
    {
        (rest, open) = (after, after);
    }
    rest
}

fn after_tags(mut text: &str) -> &str {
    while let Some((_, _, after)) = tags::tag(skip_margin(text)) {
        text = after;
    }
    text
}

/// Only the first two numbers count, since a mail may go on after them.
pub fn score_length(value: &str) -> usize {
    let is_digit = |c: char| c.is_ascii_digit();
    let after_number = |text| split_while(split_while(text, |c| !is_digit(c)).1, is_digit).1;
    value.len() - after_number(after_number(value)).len()
}
