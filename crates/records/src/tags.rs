//! Tags such as `[Event "Club"]`, which PGN and our own format share.

use crate::text::*;
use crate::tokens::*;

pub const MOST_TAGS: usize = 200;
/// The tags that change what the moves mean.
const TELLING: [&str; 5] = ["Variant", "Rules", "FEN", "SetUp", "Result"];

/// The name and the value of the tag that `text` begins with, and what follows it.
pub fn tag(text: &str) -> Option<(&str, &str, &str)> {
    let (name, inside) = open_tag(text)?;
    let mut is_escaped = false;
    for (at, c) in inside.char_indices() {
        let closes = |after| skip_margin(after).strip_prefix(']');
        if QUOTES.contains(&c)
            && !is_escaped
            && let Some(after) = closes(&inside[at + c.len_utf8()..])
        {
            return Some((name, &inside[..at], after));
        }
        if open_tag(&inside[at..]).is_some_and(|(_, value)| closes(value).is_none()) {
            break;
        }
        is_escaped = c == '\\' && !is_escaped;
    }
    None
}

pub fn written_tag(name: &str, value: &str) -> String {
    let name = String::from_iter(name.chars().filter(|&c| is_in_tag_name(c)));
    // Beside a bracket, a curly quotation mark would end the value as a straight one does.
    let value = if value.contains(['[', ']']) { &value.replace(QUOTES, "\"") } else { value };
    format!("[{name} \"{}\"]", escaped(value, &TAG_ESCAPES))
}

/// Whether a tag of this name changes what the moves mean.
pub fn is_telling(name: &str) -> bool {
    TELLING.iter().any(|it| it.eq_ignore_ascii_case(name))
}
