//! Tags such as `[Event "Club"]`, which PGN and our own format share.

use crate::landmarks::{is_in_tag_name, open_tag};
use crate::text::*;

pub const MOST_TAGS: usize = 200;
/// Within a tag's value.
const ESCAPES: [(char, char); 2] = [('"', '"'), ('\\', '\\')];
/// The tags that change what the moves mean.
const TELLING: [&str; 5] = ["Variant", "Rules", "FEN", "SetUp", "Result"];

/// The name and the value of the tag that `text` begins with, and what follows it.
pub fn tag(text: &str) -> Option<(&str, String, &str)> {
    let (name, inside) = open_tag(text)?;
    let closes = |after| skip_margin(after).strip_prefix(']');
    let (mut is_escaped, mut first_escaped) = (false, None);
    for (at, c) in inside.char_indices() {
        if QUOTES.contains(&c) {
            let (value, after) = (&inside[..at], closes(&inside[at + c.len_utf8()..]));
            if is_escaped {
                first_escaped.get_or_insert((value, after));
            } else if let Some(after) = after {
                return Some((name, unescaped(&one_line(value), &ESCAPES), after));
            }
        }
        if open_tag(&inside[at..]).is_some_and(|(_, value)| closes(value).is_none()) {
            break;
        }
        is_escaped = c == '\\' && !is_escaped;
    }
    // Nothing else closes `"Robot\"]`, so its writer knows no escapes, and each backslash is itself.
    let (value, after) = first_escaped?;
    Some((name, one_line(value), after?))
}

pub fn written_tag(name: &str, value: &str) -> String {
    let name = String::from_iter(name.chars().filter(|&c| is_in_tag_name(c)));
    // Beside a bracket, a curly quotation mark would end the value as a straight one does.
    let value = if value.contains(['[', ']']) { &value.replace(QUOTES, "\"") } else { value };
    format!("[{name} \"{}\"]", escaped(value, &ESCAPES))
}

/// Whether a tag of this name changes what the moves mean.
pub fn is_telling(name: &str) -> bool {
    TELLING.iter().any(|it| it.eq_ignore_ascii_case(name))
}
