//! A match is its terms and its games. A single game is a match of one.

use std::cmp::Ordering;
use std::time::Duration;

use mancala_rules::{Outcome, Position, Rules, Side};
use serde::{Deserialize, Serialize};

use crate::{Ending, Format, MatchGame, Requests, Score, Series, Terms, is_default};

/// Only [`Match::after`] changes one.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Match {
    #[serde(default, skip_serializing_if = "is_default")]
    pub(crate) terms: Terms,
    #[serde(default, skip_serializing_if = "is_default")]
    pub(crate) earlier: Vec<EarlierGame>,
    pub(crate) latest: MatchGame,
    #[serde(default, skip_serializing_if = "is_default")]
    pub(crate) requests: Requests,
    /// Who left before the match was decided, and so lost it.
    #[serde(default, skip_serializing_if = "is_default")]
    pub(crate) forfeited: Option<Side>,
    /// An organiser's result, as an ending that is `Recorded`. It stands whatever the games show.
    #[serde(default, skip_serializing_if = "is_default")]
    pub(crate) awarded: Option<Ending>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum EarlierGame {
    Whole(MatchGame),
    /// Its moves are not known here. A draw has no winner.
    WonBy(Option<Side>),
}

impl EarlierGame {
    pub fn whole(&self) -> Option<&MatchGame> {
        match self {
            EarlierGame::Whole(game) => Some(game),
            EarlierGame::WonBy(_) => None,
        }
    }

    fn outcome(&self) -> Option<Outcome> {
        match self {
            EarlierGame::Whole(game) => game.outcome(),
            EarlierGame::WonBy(winner) => Some(Outcome::won_by(*winner)),
        }
    }
}

impl Match {
    pub fn new(start: Position, terms: Terms) -> Match {
        Match::under_way(terms, Vec::new(), MatchGame::new(start, terms.clock))
    }

    /// A match that was begun elsewhere.
    pub fn under_way(terms: Terms, earlier: Vec<EarlierGame>, latest: MatchGame) -> Match {
        Match {
            terms,
            earlier,
            latest,
            requests: Requests::default(),
            forfeited: None,
            awarded: None,
        }
    }

    /// This match with the result that an organiser has given it. A game in play ends so too.
    pub fn awarded(&self, outcome: Outcome) -> Match {
        let ending = Ending::Recorded(outcome.winner());
        let mut awarded =
            Match { requests: Requests::default(), awarded: Some(ending), ..self.clone() };
        if self.turn().is_some() || self.terms.format == Format::Single {
            awarded.latest.stop(ending);
        }
        awarded
    }

    /// For a match that was begun elsewhere. Only a finished game can await another.
    pub fn awaiting(self, mut requests: Requests, forfeited: Option<Side>) -> Match {
        if self.turn().is_none() {
            requests.take_back = None;
            for offers in &mut requests.offers {
                (offers.count, offers.draw) = (false, false);
            }
        }
        Match { requests, forfeited, ..self }
    }

    /// This match with the moves of its earlier games, as far as `older`, an older copy, has them.
    pub fn with_games_from(mut self, older: &Match) -> Match {
        for (index, earlier) in self.earlier.iter_mut().enumerate() {
            if let (&mut EarlierGame::WonBy(winner), Some(game)) =
                (&mut *earlier, older.game(index))
            {
                let ending = game.ending().unwrap_or(Ending::Recorded(winner));
                *earlier = EarlierGame::Whole(game.clone().ended(Some(ending)));
            }
        }
        self
    }

    pub fn terms(&self) -> Terms {
        self.terms
    }

    pub fn rules(&self) -> Rules {
        self.latest.game().rules()
    }

    /// The game that is being played, or was played last.
    pub fn latest(&self) -> &MatchGame {
        &self.latest
    }

    /// The index of the latest game.
    pub fn latest_index(&self) -> usize {
        self.earlier.len()
    }

    /// `None` unless its moves are known.
    pub fn game(&self, index: usize) -> Option<&MatchGame> {
        let latest = (index == self.latest_index()).then_some(&self.latest);
        latest.or_else(|| self.earlier.get(index)?.whole())
    }

    /// Each game whose moves are known, with its index.
    pub fn games(&self) -> impl DoubleEndedIterator<Item = (usize, &MatchGame)> {
        (0..=self.latest_index()).filter_map(|index| Some((index, self.game(index)?)))
    }

    /// Whether each game of `earlier` is here, as it was or as it has been played on since.
    pub fn continues(&self, earlier: &Match) -> bool {
        earlier.games().all(|(index, game)| self.game(index).is_some_and(|it| it.continues(game)))
    }

    pub fn requests(&self) -> Requests {
        self.requests
    }

    pub fn is_awarded(&self) -> bool {
        self.awarded.is_some()
    }

    pub fn forfeited(&self) -> Option<Side> {
        self.forfeited
    }

    /// The player to move, unless the latest game is over.
    pub fn turn(&self) -> Option<Side> {
        self.latest.turn()
    }

    /// The result of each finished game.
    pub fn outcomes(&self) -> impl Iterator<Item = Outcome> {
        self.earlier.iter().filter_map(EarlierGame::outcome).chain(self.latest.outcome())
    }

    /// How it stood for `side` after so many games.
    pub fn series(&self, side: Side, games: usize) -> Series {
        Series { format: self.terms.format, score: Score::of(side, self.outcomes().take(games)) }
    }

    /// The result of the whole match, once it has one.
    pub fn outcome(&self) -> Option<Outcome> {
        self.latest.ending()?;
        if let Some(awarded) = self.awarded {
            return awarded.outcome(self.latest.game());
        }
        let series = self.series(Side::South, usize::MAX);
        if !series.is_over() {
            return self.forfeited.map(|loser| Outcome::Win(!loser));
        }
        Some(match series.score.wins.cmp(&series.score.losses) {
            Ordering::Greater => Outcome::Win(Side::South),
            Ordering::Less => Outcome::Win(Side::North),
            Ordering::Equal => Outcome::Draw,
        })
    }

    /// Whether a game is over, and another is still to be played.
    pub fn is_between_games(&self) -> bool {
        self.turn().is_none() && self.outcome().is_none()
    }

    /// Whose time is running, and how much they have. None runs before a game's first move, so that
    /// nobody loses any on the way to the board.
    pub fn running(&self) -> Option<(Side, Duration)> {
        let side = self.turn().filter(|_| !self.latest.game().moves().is_empty())?;
        Some((side, self.latest.clock()?.left(side)))
    }
}
