//! One move, in each of the ways that players and programs write it.
//!
//! A move's shape shows its notation. Only its pit is needed, but whatever else it says must be right.

use mancala_rules::{
    AnyVariant, CaptureKind, IllegalMove, Pit, Place, Position, Rules, Side, Step,
};

use crate::MoveFault;
use crate::text::{is_margin, skip_margin, split_while};
use crate::tokens::Tokens;

/// The Latin and the Cyrillic letter, and the sign that looks like them.
const CLAIM_MARKS: [char; 5] = ['X', 'x', 'Х', 'х', '×'];
/// By [`Side::index`].
const FIRST_LETTERS: [u8; 2] = *b"Aa";

/// How a game's players write its moves.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Notation {
    /// The pit alone: `3 6 2`.
    Pits,
    /// With the pit of the last stone, and the store after a capture or `X` for a claim: `76(10)`.
    Landings,
    /// A capital for South's pit and a small letter for North's, with what it gains: `e+4`.
    Letters,
}

impl Notation {
    pub(crate) fn of(rules: Rules) -> Notation {
        match rules.variant() {
            AnyVariant::Oware(_) => Notation::Letters,
            AnyVariant::Toguz(_) | AnyVariant::Bestemshe(_) => Notation::Landings,
            AnyVariant::Kalah(_)
            | AnyVariant::Mangala(_)
            | AnyVariant::Avalanche(_)
            | AnyVariant::Congkak(_)
            | AnyVariant::Pallanguzhi(_)
            | AnyVariant::Bohnenspiel(_) => Notation::Pits,
        }
    }

    /// A move that ends the game sweeps the board, unless the record `plays_on` after it.
    pub(crate) fn write(self, from: &Position, pit: Pit, plays_on: bool) -> String {
        let Ok(done) = Effect::of(from, pit) else { return pit.to_string() };
        match self {
            Notation::Pits => pit.to_string(),
            Notation::Landings => {
                let landing = done.landing.map(|(_, pit)| pit.to_string()).unwrap_or_default();
                let store = if done.captures { format!("({})", done.store) } else { String::new() };
                format!("{pit}{landing}{store}{}", if done.claims { "X" } else { "" })
            }
            Notation::Letters => {
                let letter = letter(done.mover, pit);
                match if plays_on { done.store - from.board().store(done.mover) } else { done.gain }
                {
                    0 => letter.into(),
                    gain => format!("{letter}+{gain}"),
                }
            }
        }
    }
}

/// A move as its game's players write it: `3`, `e+4` or `87(10)`.
pub fn written_move(from: &Position, pit: Pit) -> String {
    Notation::of(from.rules()).write(from, pit, false)
}

/// A pit as its game's players name it: `5`, or `e` in Oware.
pub fn written_pit(rules: Rules, row: Side, pit: Pit) -> String {
    if Notation::of(rules) == Notation::Letters { letter(row, pit).into() } else { pit.to_string() }
}

/// What a move does, as far as any notation tells it.
struct Effect {
    mover: Side,
    landing: Option<(Side, Pit)>,
    /// The mover's, before any final sweep.
    store: u8,
    /// A final sweep included.
    gain: u8,
    captures: bool,
    claims: bool,
}

impl Effect {
    fn of(from: &Position, pit: Pit) -> Result<Effect, IllegalMove> {
        let mover = from.turn().ok_or(IllegalMove::GameOver)?;
        let store = from.board().store(mover);
        let gain = from.play(pit)?.board().store(mover) - store;
        let mut done = Effect { mover, landing: None, store, gain, captures: false, claims: false };
        for step in from.steps(pit)? {
            match step {
                Step::Drop { into: Place::Pit(row, pit) } => done.landing = Some((row, pit)),
                Step::Claim { .. } => done.claims = true,
                Step::Capture { stones, by, kind, .. } if by == mover => {
                    done.store += stones;
                    done.captures |= !matches!(kind, CaptureKind::Claim | CaptureKind::ClaimedPit);
                }
                _ => {}
            }
        }
        Ok(done)
    }
}

/// What a record says of one move.
#[derive(Clone, Copy)]
pub struct Written {
    pub pit: Pit,
    row: Option<Side>,
    landing: Option<(Option<Side>, Pit)>,
    store: Option<u8>,
    gain: Option<u8>,
    claims: bool,
}

impl Written {
    /// Reads the move that `word` begins with, and gives what is left. Letters may run together.
    pub fn read(word: &str, notation: Notation, width: usize) -> Option<(Written, &str)> {
        let bare =
            |pit| Written { pit, row: None, landing: None, store: None, gain: None, claims: false };
        let digit = |digit: u8| Pit::from_number(digit.wrapping_sub(b'0'));
        let plain = word.strip_suffix(CLAIM_MARKS).unwrap_or(word);
        let claims = plain != word;
        let written = match (notation, plain.as_bytes()) {
            (_, &[pit @ b'1'..=b'9']) => Written { claims, ..bare(digit(pit)?) },
            (Notation::Landings, &[pit @ b'1'..=b'9', landing]) => {
                Written { landing: Some((None, digit(landing)?)), claims, ..bare(digit(pit)?) }
            }
            (Notation::Pits, _) => return None,
            (_, &[file, rank @ (b'1' | b'2'), last_file, last_rank @ (b'1' | b'2')]) => {
                let (row, pit) = square(file, rank, width)?;
                let (last_row, last) = square(last_file, last_rank, width)?;
                Written {
                    row: Some(row),
                    landing: Some((Some(last_row), last)),
                    claims,
                    ..bare(pit)
                }
            }
            (Notation::Letters, &[letter, ..]) => {
                let row = if letter.is_ascii_uppercase() { Side::South } else { Side::North };
                let pit = nth(letter.checked_sub(FIRST_LETTERS[row.index()])?, width)?;
                let (gain, rest) = match word[1..].strip_prefix('+') {
                    Some(gain) => {
                        let rest = gain.trim_start_matches(|c: char| c.is_ascii_digit());
                        (Some(gain[..gain.len() - rest.len()].parse().ok()?), rest)
                    }
                    None => (None, &word[1..]),
                };
                let goes_on = rest.chars().next().is_none_or(|c| c.is_ascii_alphabetic());
                return goes_on.then_some((Written { row: Some(row), gain, ..bare(pit) }, rest));
            }
            _ => return None,
        };
        Some((written, ""))
    }

    /// Takes the `(10)` and the `X` that follow a move, and returns them. After a space, digits in
    /// brackets are a variation if they could be one and are not the store.
    pub fn read_suffix<'a>(&mut self, from: &Position, tokens: &mut Tokens<'a>) -> &'a str {
        let whole = tokens.rest;
        loop {
            let spaced = skip_margin(tokens.rest);
            if let Some(rest) = spaced.strip_prefix(CLAIM_MARKS) {
                (self.claims, tokens.rest) = (true, rest);
            } else if let Some((digits, rest)) = bracketed(spaced).filter(|_| self.store.is_none())
                && let Ok(store) = digits.parse()
                && (spaced.len() == tokens.rest.len()
                    || Effect::of(from, self.pit).is_ok_and(|done| done.store == store)
                    || !is_move(digits, from))
            {
                (self.store, tokens.rest) = (Some(store), rest);
            } else {
                return &whole[..whole.len() - tokens.rest.len()];
            }
        }
    }

    /// All that it says, in a notation that it may not have come in.
    pub fn text(self, notation: Notation) -> String {
        let Written { pit, row, landing, store, gain, claims } = self;
        let parts = match row.filter(|_| notation == Notation::Letters) {
            Some(row) => {
                [Some(letter(row, pit).into()), gain.map(|it| format!("+{it}")), None, None]
            }
            None => [
                Some(pit.to_string()),
                landing.map(|(_, pit)| pit.to_string()),
                store.map(|store| format!("({store})")),
                claims.then(|| "X".into()),
            ],
        };
        parts.into_iter().flatten().collect()
    }

    /// Programs differ on when and whether they sweep, so a last move's gain may be any.
    pub fn check(self, from: &Position, ends_game: bool) -> Result<(), MoveFault> {
        let done = Effect::of(from, self.pit)?;
        let misses = |(row, pit): (Side, Pit)| {
            self.landing.is_some_and(|said| said != (None, pit) && said != (Some(row), pit))
        };
        match done.landing {
            Some(landing) if misses(landing) => Err(MoveFault::Landing(landing.1)),
            _ if self.store.is_some_and(|it| it != done.store) => Err(MoveFault::Store(done.store)),
            _ if self.claims && !done.claims => Err(MoveFault::NoClaim),
            _ if self.gain.is_some_and(|it| it != done.gain) && !ends_game => {
                Err(MoveFault::Gain(done.gain))
            }
            _ => Ok(()),
        }
    }

    pub fn is_out_of_turn(self, from: &Position) -> bool {
        self.row.zip(from.turn()).is_some_and(|(row, mover)| row != mover)
    }

    /// Whether it is in squares, which several games share.
    pub fn names_squares(self) -> bool {
        matches!(self.landing, Some((Some(_), _)))
    }
}

/// The digits in the brackets that `text` begins with, and what follows.
fn bracketed(text: &str) -> Option<(&str, &str)> {
    let inside = text.strip_prefix('(')?.trim_start_matches(is_margin);
    let (digits, rest) = split_while(inside, |c| c.is_ascii_digit());
    Some((digits, skip_margin(rest).strip_prefix(')')?))
}

fn is_move(digits: &str, from: &Position) -> bool {
    let read = Written::read(digits, Notation::Landings, from.board().width());
    read.is_some_and(|(written, _)| written.check(from, false).is_ok())
}

fn letter(row: Side, pit: Pit) -> char {
    char::from(FIRST_LETTERS[row.index()] + pit.index() as u8)
}

/// Files run from South's first pit, so North's last pit is on the first file.
fn square(file: u8, rank: u8, width: usize) -> Option<(Side, Pit)> {
    let pit = nth(file.to_ascii_lowercase().checked_sub(b'a')?, width)?;
    Some(match rank {
        b'1' => (Side::South, pit),
        _ => (Side::North, Pit::from_index(width - 1 - pit.index())),
    })
}

fn nth(index: u8, width: usize) -> Option<Pit> {
    (usize::from(index) < width).then(|| Pit::from_index(index.into()))
}
