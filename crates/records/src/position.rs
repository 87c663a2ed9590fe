//! A position as a line of text: ours, Aualé's or PlayStrategy's.

use mancala_rules::{NotationError, Position, Rules, Side};

use crate::text::{DASHES, excerpt, is_blank, one_line};
use crate::{Encoding, RecordError, RecordFormat};

/// With its rules: `kalah | 4,4,4,4,4,4/4,4,4,4,4,4 0 0 S`.
pub fn write_position(position: &Position) -> String {
    format!("{} | {position}", position.rules())
}

/// Bytes. No position comes near it.
const LONGEST: usize = 1000;

/// Reads a position in any of the three forms. Unless it names its rules it has `usual`, if they fit
/// its board and its form. A text that does not mean to be one is [`RecordError::NotARecord`].
pub fn read_position(text: &str, usual: Rules) -> Result<Position, RecordError> {
    let text = Some(text).filter(|it| it.len() <= LONGEST).ok_or(RecordError::NotARecord)?;
    let text = one_line(&Encoding::default().decode(text.as_bytes()).0);
    let (named, text) = text.split_once('|').map_or((None, &*text), |(a, b)| (Some(a), b.trim()));
    let has_rows =
        text.matches(',').count() > 1 && text.contains('/') || text.matches(DASHES).count() > 9;
    if !has_rows || text.contains([':', '[', '.', '|']) {
        return Err(RecordError::NotARecord);
    }
    if let Some(rules) = named {
        return Ok(parse(rules.parse()?, text)?);
    }
    let is_theirs = from_dashes(text).or_else(|| from_ranks(text)).is_some();
    let if_it_fits = |rules| {
        let has_form = !is_theirs || RecordFormat::of_peers(rules).is_some();
        let read = has_form.then(|| parse(rules, text));
        read.filter(|it| !matches!(it, Err(NotationError::RowLength { .. })))
    };
    // Games of one width may differ in their number of stones.
    let other = || Rules::games().filter_map(if_it_fits).min_by_key(Result::is_err);
    Ok(if_it_fits(usual).or_else(other).unwrap_or_else(|| parse(usual, text))?)
}

pub(crate) fn parse(rules: Rules, text: &str) -> Result<Position, NotationError> {
    let text = one_line(&text[..text.floor_char_boundary(LONGEST)]);
    let theirs = from_dashes(&text).or_else(|| from_ranks(&text));
    let Some(theirs) = theirs else { return Position::parse(rules, &text) };
    Position::parse(rules, &theirs).map_err(|error| match error {
        NotationError::Shape { example, .. } => {
            NotationError::Shape { example, got: excerpt(&text) }
        }
        other => other,
    })
}

/// Aualé's `4-4-4-4-4-4-4-4-4-4-4-4-0-0-S`, in our notation.
fn from_dashes(text: &str) -> Option<String> {
    let parts = Vec::from_iter(text.split(DASHES).map(str::trim));
    let [pits @ .., south, north, mover] = &parts[..] else { return None };
    let (near, far) = pits.split_at(pits.len() / 2);
    Some(format!("{}/{} {south} {north} {mover}", near.join(","), far.join(",")))
}

/// PlayStrategy's `3,2S,1S,2S/1S,3,2S,3S 20 17 S 50`, in our notation.
fn from_ranks(text: &str) -> Option<String> {
    let text = text.replace(", ", ",");
    let mut parts = text.split(is_blank);
    let (north, south) = parts.next()?.split_once('/')?;
    let is_numbered =
        parts.clone().nth(2).is_some_and(|mover| mover.starts_with(char::is_alphabetic))
            && parts.clone().count() == 4;
    // Ours has neither letters for stones nor a move number.
    if !north.contains(['S', 's']) && !south.contains(['S', 's']) && !is_numbered {
        return None;
    }
    let row = |rank: &str| {
        let mut pits = Vec::new();
        for entry in rank.split(',') {
            match (entry.strip_suffix(['S', 's']), entry.parse::<u8>()) {
                (None, Ok(empty)) => pits.extend(vec!["0".to_owned(); empty.into()]),
                (stones, _) => pits.push(stones.unwrap_or(entry).to_owned()),
            }
        }
        pits
    };
    let (south, mut north) = (row(south), row(north));
    north.reverse();
    let rest = Vec::from_iter(parts.take(3)).join(" ");
    Some(format!("{}/{} {rest}", south.join(","), north.join(",")))
}

/// In neither form can a game be over, but one without stones in its pits is, whoever is to move.
fn mover(position: &Position) -> char {
    if position.turn() == Some(Side::North) { 'N' } else { 'S' }
}

pub(crate) fn in_dashes(position: &Position) -> String {
    let board = position.board();
    let pits = Side::BOTH.into_iter().flat_map(|side| board.row(side)).copied();
    let counts = pits.chain(Side::BOTH.map(|side| board.store(side)));
    String::from_iter(counts.map(|count| format!("{count}-"))) + &mover(position).to_string()
}

pub(crate) fn in_ranks(position: &Position) -> String {
    let board = position.board();
    let [south, north] = Side::BOTH.map(|side| {
        let mut pits = Vec::from_iter(board.pits().map(|pit| match board.row(side)[pit.index()] {
            _ if board.claimed(side) == Some(pit) => Some("t".to_owned()),
            0 => None,
            stones => Some(format!("{stones}S")),
        }));
        if side == Side::North {
            pits.reverse();
        }
        let runs = pits.chunk_by(|one, next| one.is_none() && next.is_none());
        Vec::from_iter(runs.map(|run| run[0].clone().unwrap_or(run.len().to_string()))).join(",")
    });
    let [south_store, north_store] = Side::BOTH.map(|side| board.store(side));
    format!("{north}/{south} {south_store} {north_store} {} 1", mover(position))
}
