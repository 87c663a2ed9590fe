//! All that a record says, whichever format it came in.

use std::fmt;
use std::str::FromStr;

use jiff::civil::Date;
use mancala_computer::Strength;
use mancala_rules::{Game, Outcome, Rules, Side};

use super::replay::Replay;
use super::written::Notation;
use super::{Caveat, Encoding, Reader, RecordError, Tree, own, pgn, the_only, tokens};

/// A game with its players, its result and all that was noted about it. It prints in our own format,
/// and parses from any.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Scoresheet {
    /// The moves that were played. They are written as the main line.
    pub game: Game,
    /// Variations, comments and marks, from the same start.
    pub tree: Tree,
    /// By [`Side::index`].
    pub players: [Player; 2],
    pub date: Option<Date>,
    /// It stands even if the moves stop early.
    pub result: Option<Outcome>,
    pub termination: Option<Termination>,
    /// The other tags, each as its name and value.
    pub tags: Vec<(String, String)>,
    /// What was amiss with the text that it was read from.
    pub caveats: Vec<Caveat>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Player {
    /// The name may be empty. It is written on one line, with single spaces.
    Person(String),
    /// This app's own.
    Computer(Strength),
}

/// Why a game ended that was not played out.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Termination {
    Resignation,
    Time,
    /// The players stopped, and each counted their own row.
    Count,
    /// The players agreed to a draw.
    Agreement,
}

/// A format that we write.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum RecordFormat {
    Own,
    /// Aualé's, for Oware.
    Ogn,
    /// PlayOK's, for Toguz Korgool.
    Pgn,
}

impl RecordFormat {
    pub(super) const OGN_GAME: &str = "oware";

    /// The format in which other programs read this game, if any does.
    pub fn of_peers(rules: Rules) -> Option<RecordFormat> {
        match Notation::of(rules) {
            Notation::Pits => None,
            Notation::Landings => Some(RecordFormat::Pgn),
            Notation::Letters => Some(RecordFormat::Ogn),
        }
    }

    pub fn extension(self) -> &'static str {
        match self {
            RecordFormat::Own => "txt",
            RecordFormat::Ogn => "ogn",
            RecordFormat::Pgn => "pgn",
        }
    }
}

impl Scoresheet {
    pub fn new(game: Game) -> Scoresheet {
        let tree = Tree::from(&game);
        Scoresheet::with_tree(game, tree)
    }

    /// `None` if the format is not for this game. Records that follow one another make a collection.
    pub fn write(&self, format: RecordFormat) -> Option<String> {
        match format {
            RecordFormat::Own => Some(self.to_string()),
            _ if RecordFormat::of_peers(self.game.rules()) != Some(format) => None,
            _ => Some(pgn::write(self, format)),
        }
    }

    /// `1-0`, `0-1`, `1/2-1/2` or `*`.
    pub fn written_result(&self) -> &'static str {
        tokens::written_result(self.result)
    }

    /// `is_whole` says whether the text had the last part that its format calls for.
    pub(super) fn replayed(
        replay: Replay,
        stated: Option<Outcome>,
        is_whole: bool,
    ) -> Result<Scoresheet, RecordError> {
        let at_end = replay.result.flatten();
        if stated.zip(at_end).is_some_and(|(stated, at_end)| stated != at_end) {
            let [one, other] = [stated, at_end].map(|it| tokens::written_result(it).into());
            return Err(RecordError::Conflict { name: "Result".into(), one, other });
        }
        let (after, more) = (replay.line.moves, replay.line.surplus);
        let mut sheet = Scoresheet::with_tree(replay.tree.game_to(replay.line.last), replay.tree);
        let on_board = sheet.result;
        sheet.result = stated.or(at_end).or(on_board);
        sheet.caveats.extend(match on_board {
            None => (!is_whole).then_some(Caveat::CutShort(after)),
            Some(_) if more > 0 => Some(Caveat::PlayedOn { after, more }),
            Some(_) => (sheet.result != on_board).then_some(Caveat::OtherResult),
        });
        Ok(sheet)
    }

    /// South's store and North's after the last move: `26-22`.
    pub(super) fn score(&self) -> String {
        let [south, north] = Side::BOTH.map(|side| self.game.position().board().store(side));
        format!("{south}-{north}")
    }

    fn with_tree(game: Game, tree: Tree) -> Scoresheet {
        let result = game.position().outcome();
        let (players, date, termination, tags, caveats) = Default::default();
        Scoresheet { game, tree, players, date, result, termination, tags, caveats }
    }
}

impl fmt::Display for Scoresheet {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        own::write(f, self, own::VERSION)
    }
}

impl FromStr for Scoresheet {
    type Err = RecordError;

    fn from_str(text: &str) -> Result<Scoresheet, RecordError> {
        the_only(Reader::new(text.as_bytes(), Encoding::default())?)
    }
}

impl Player {
    /// Empty for the computer, which each language has its own word for.
    pub fn name(&self) -> &str {
        match self {
            Player::Person(name) => name,
            Player::Computer(_) => "",
        }
    }
}

impl Default for Player {
    fn default() -> Player {
        Player::Person(String::new())
    }
}

impl Termination {
    /// The first of each is the one that is written.
    const WORDS: [(Termination, &[&str]); 4] = [
        (Termination::Resignation, &["resignation", "resign", "resigned"]),
        (Termination::Time, &["time forfeit", "time", "timeout"]),
        (Termination::Count, &["counted"]),
        (Termination::Agreement, &["agreement"]),
    ];

    pub(super) fn named(name: &str) -> Option<Termination> {
        let is_named = |words: &[&str]| words.iter().any(|it| it.eq_ignore_ascii_case(name));
        Termination::WORDS.into_iter().find_map(|(it, words)| is_named(words).then_some(it))
    }

    pub(super) fn name(self) -> &'static str {
        Termination::WORDS[self as usize].1[0]
    }
}

/// Only a date with its year first, since any other could mean two days.
pub(super) fn date(text: &str) -> Option<Date> {
    let mut parts = text.split(['.', '-', '–', '/']).map(str::trim);
    let year = parts.next().filter(|year| year.len() == 4)?.parse().ok()?;
    let date = Date::new(year, parts.next()?.parse().ok()?, parts.next()?.parse().ok()?);
    date.ok().filter(|_| parts.next().is_none())
}
