//! Comments: where one ends, and how its words and paragraphs are read and written.

use crate::dialect::Dialect;
use crate::landmarks::{begins_game, begins_untitled};
use crate::result::Verdict;
use crate::text::*;

/// Within a comment of our own format. PGN has none.
const ESCAPES: [(char, char); 3] = [('}', '}'), ('\\', '\\'), ('n', '\n')];

/// A comment as it stands in a record.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Comment<'a> {
    /// The last line of `lead` shows how deeply a mail quotes the record here.
    Braced { inside: &'a str, lead: &'a str },
    /// Lines that each begin with `;`.
    Lines(&'a str),
}

impl<'a> Comment<'a> {
    pub fn text(self, dialect: Dialect) -> String {
        match (self, dialect) {
            (Comment::Braced { inside, lead }, Dialect::Own) => {
                unescaped(&paragraphs(inside, lead), &ESCAPES)
            }
            (Comment::Braced { inside, lead }, Dialect::Pgn) => paragraphs(inside, lead),
            (Comment::Lines(run), _) => {
                let words = lines(run).filter_map(|line| skip_margin(line).strip_prefix(';'));
                Vec::from_iter(words.map(one_line)).join("\n").trim().into()
            }
        }
    }

    /// What stands before a second `{`. If the first has lost its partner, there are moves in it.
    pub fn before_inner_brace(self) -> Option<&'a str> {
        let Comment::Braced { inside, .. } = self else { return None };
        inside.split_once('{').map(|(before, _)| before)
    }
}

/// A comment with its signs. If it ends with a line end, nothing may follow on its line.
pub fn written(text: &str, dialect: Dialect) -> String {
    let text = Vec::from_iter(lines(text).map(one_line)).join("\n");
    if dialect == Dialect::Own {
        return format!("{{{}}}", escaped(&text, &ESCAPES));
    }
    let closes_at_end = braced_length(&format!("{text}}}"), dialect) == (text.len(), true);
    if closes_at_end && paragraphs(&text, "") == text {
        return format!("{{{text}}}");
    }
    // PGN's braces cannot hold a `}` or keep a single line break, but its `;` can.
    lines(&text).map(|line| format!("; {line}").trim_end().to_owned() + "\n").collect()
}

/// How long the comment is that `inside` begins with, and whether its brace closes it. One that is
/// left open stops before the next game, so as not to swallow it.
pub fn braced_length(inside: &str, dialect: Dialect) -> (usize, bool) {
    let (mut is_escaped, mut in_margin) = (false, false);
    // A comment may well have such a line, so it counts only if no brace of its own closes it.
    let mut likely_game = None;
    for (at, c) in inside.char_indices() {
        let (before, rest) = inside.split_at(at);
        if c == '}' && !is_escaped {
            return (at, true);
        }
        let is_first = in_margin && !is_margin(c);
        if is_first && begins_game(rest) || c == '{' && likely_game.is_some() {
            return (likely_game.unwrap_or(at), false);
        }
        if is_first && (begins_untitled(rest) || rest.starts_with("1.") && ends_in_result(before)) {
            likely_game.get_or_insert(at);
        }
        is_escaped = c == '\\' && !is_escaped && dialect == Dialect::Own;
        in_margin = LINE_ENDS.contains(&c) || in_margin && is_margin(c);
    }
    (likely_game.unwrap_or(inside.len()), false)
}

/// How long the run of `;` lines is that `text` begins with.
pub fn lines_length(text: &str) -> usize {
    let mut rest = split_line(text).1;
    while let (gap, next) = split_while(rest, is_margin)
        && next.starts_with(';')
        && !has_blank_line(gap)
    {
        rest = split_line(next).1;
    }
    text.len() - rest.len()
}

fn ends_in_result(text: &str) -> bool {
    text.trim_end_matches(is_margin).rsplit(is_blank).next().and_then(Verdict::read).is_some()
}

/// Programs and mail wrap lines anywhere, so only a blank line or a quotation begins a new one.
fn paragraphs(inside: &str, lead: &str) -> String {
    let later = || lines(inside).skip(1);
    // The marks that the record's own lines have, or that all of these share, are the mail's.
    let depth = later().map(quote_depth).min().map_or(0, |shared| {
        match quote_depth(lead.rsplit(LINE_ENDS).next().unwrap_or(lead)) {
            0 => 0,
            around => around.max(shared),
        }
    });
    let all = lines(inside).take(1).chain(later().map(|line| unquoted(line, depth)));
    let (mut text, mut gap) = (String::new(), " ");
    for line in all.map(one_line) {
        if line.is_empty() {
            gap = "\n\n";
            continue;
        }
        let own_gap = if line.starts_with('>') { "\n" } else { " " };
        if !text.is_empty() {
            text.push_str(if gap == " " { own_gap } else { gap });
        }
        text.push_str(&line);
        gap = own_gap;
    }
    text
}

fn quote_depth(line: &str) -> usize {
    split_while(line, is_margin).0.matches('>').count()
}

fn unquoted(line: &str, depth: usize) -> &str {
    line.splitn(1 + depth.min(quote_depth(line)), '>').last().unwrap_or(line)
}
