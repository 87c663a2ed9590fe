//! All that a record says, whichever format it came in.

use jiff::civil::Date;
use mancala_play::Ending;
use mancala_rules::{Game, Level, Outcome, Side};

use crate::result::{Verdict, written_result};
use crate::sequel::Sequel;
use crate::written::Notation;
use crate::{Caveat, Tree};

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
    /// South's stones and North's, if the result was written as a score that the board does not show.
    pub stated_score: Option<(u8, u8)>,
    pub(crate) termination: Option<Termination>,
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
    Computer(Level),
}

/// The word that a record has for an [`Ending`]. Who it was about follows from the result.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Termination {
    Resignation,
    Time,
    /// The players stopped, and each counted their own row.
    Count,
    /// The players agreed to a draw.
    Agreement,
}

impl Scoresheet {
    pub fn new(game: Game) -> Scoresheet {
        let tree = Tree::from(&game);
        Scoresheet::with_tree(game, tree)
    }

    /// How the game ended, if it has a result.
    pub fn ending(&self) -> Option<Ending> {
        let (result, on_board) = (self.result, self.game.position().outcome());
        if result.is_none() || result == on_board {
            return on_board.map(|_| Ending::PlayedOut);
        }
        let winner = result?.winner();
        let stated = match self.termination.filter(|_| on_board.is_none()) {
            Some(Termination::Resignation) => winner.map(|side| Ending::Resigned(!side)),
            Some(Termination::Time) => winner.map(|side| Ending::OutOfTime(!side)),
            Some(Termination::Agreement) => Some(Ending::Drawn),
            Some(Termination::Count) => Some(Ending::Agreed),
            None => None,
        };
        let fitting = stated.filter(|ending| ending.outcome(&self.game) == result);
        fitting.or(Some(Ending::Recorded(winner)))
    }

    /// Sets the result too.
    pub fn set_ending(&mut self, ending: Ending) {
        self.result = ending.outcome(&self.game);
        self.termination = match ending {
            Ending::Resigned(_) => Some(Termination::Resignation),
            Ending::OutOfTime(_) => Some(Termination::Time),
            Ending::Agreed => Some(Termination::Count),
            Ending::Drawn => Some(Termination::Agreement),
            Ending::PlayedOut | Ending::Recorded(_) => None,
        };
    }

    /// `1-0`, `0-1`, `1/2-1/2` or `*`.
    pub fn written_result(&self) -> &'static str {
        written_result(self.result)
    }

    /// Each move as players write it, such as `12... 87(10)`, where our format has more than its pit.
    pub fn written_moves(&self) -> Option<Vec<String>> {
        let tree = Tree::from(&self.game);
        let label = |node| format!("{} {}", tree.number(node), tree.written(node));
        let labels = || tree.path(tree.end_of(Tree::ROOT)).into_iter().map(label).collect();
        (Notation::of(self.game.rules()) == Notation::Landings).then(labels)
    }

    /// South's store and North's after the last move.
    pub(crate) fn stores(&self) -> (u8, u8) {
        Side::BOTH.map(|side| self.game.position().board().store(side)).into()
    }

    /// The stores as text: `26-22`.
    pub(crate) fn score(&self) -> String {
        Verdict::of_score(self.stores()).to_string()
    }

    /// The result, with the stated score for as long as that agrees with it.
    pub(crate) fn verdict(&self) -> Verdict {
        let stated = self.stated_score.map(Verdict::of_score);
        let plain = Verdict { outcome: self.result, score: None };
        stated.filter(|stated| stated.outcome == self.result).unwrap_or(plain)
    }

    /// Whether the board shows all that the result says.
    pub(crate) fn is_result_evident(&self) -> bool {
        self.verdict() == Verdict { outcome: self.game.position().outcome(), score: None }
    }

    /// What was played after our rules had ended the game.
    pub(crate) fn sequel(&self) -> Option<&Sequel> {
        self.tree.note(self.tree.find(self.game.moves())?)?.sequel.as_ref()
    }

    pub(crate) fn with_tree(game: Game, tree: Tree) -> Scoresheet {
        Scoresheet {
            result: game.position().outcome(),
            game,
            tree,
            players: Default::default(),
            date: None,
            stated_score: None,
            termination: None,
            tags: Vec::new(),
            caveats: Vec::new(),
        }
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
    const ALL: [Termination; 4] =
        [Termination::Resignation, Termination::Time, Termination::Count, Termination::Agreement];

    /// The first is the one that is written.
    fn words(self) -> &'static [&'static str] {
        match self {
            Termination::Resignation => &["resignation", "resign", "resigned"],
            Termination::Time => &["time forfeit", "time", "timeout"],
            Termination::Count => &["counted"],
            Termination::Agreement => &["agreement"],
        }
    }

    pub(crate) fn named(name: &str) -> Option<Termination> {
        let is_named =
            |it: &Termination| it.words().iter().any(|word| word.eq_ignore_ascii_case(name));
        Termination::ALL.into_iter().find(is_named)
    }

    pub(crate) fn name(self) -> &'static str {
        self.words()[0]
    }
}

/// Only a date with its year first, since any other could mean two days.
pub(crate) fn date(text: &str) -> Option<Date> {
    let mut parts = text.split(['.', '-', '–', '/']).map(str::trim);
    let year = parts.next().filter(|year| year.len() == 4)?.parse().ok()?;
    let date = Date::new(year, parts.next()?.parse().ok()?, parts.next()?.parse().ok()?);
    date.ok().filter(|_| parts.next().is_none())
}
