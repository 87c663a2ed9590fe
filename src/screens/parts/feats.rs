//! The feats. All derive from the library and the solved puzzles, so none is stored.

use mancala_rules::{Outcome, Position, Rules, Side};
use mancala_save::{Opponent, Participant, Player, SavedGame, Tally};

use super::teaching::longest_streak;
use crate::i18n::{Words, say};
use crate::library::Library;

/// A win by no more stones than this is a narrow one.
const NARROW: i16 = 2;

/// Something of which a player has a count, or a best.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Deed {
    Games,
    /// Against the computer.
    Wins,
    /// The highest that was beaten without Hint or Undo.
    Level,
    /// Of the different games, against the computer.
    GamesWon,
    /// Turns in a row.
    Chain,
    /// Stones in one turn, before the end.
    Haul,
    /// The stones by which they were behind in a game that they won.
    Comeback,
    NarrowWins,
    Draws,
    WithFriends,
    FarAway,
    Puzzles,
    Streak,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Feat(pub Deed, pub u32);

pub const FEATS: [Feat; 20] = {
    use Deed::*;
    [
        Feat(Games, 10),
        Feat(Games, 100),
        Feat(Wins, 1),
        Feat(Wins, 25),
        Feat(Chain, 3),
        Feat(Chain, 5),
        Feat(Haul, 10),
        Feat(Haul, 20),
        Feat(Comeback, 10),
        Feat(NarrowWins, 1),
        Feat(Draws, 1),
        Feat(WithFriends, 1),
        Feat(FarAway, 1),
        Feat(Level, 6),
        Feat(Level, 9),
        Feat(Level, 10),
        Feat(GamesWon, 3),
        Feat(GamesWon, 9),
        Feat(Puzzles, 5),
        Feat(Streak, 3),
    ]
};

impl Feat {
    /// What it asks.
    pub fn in_words(self, words: &Words) -> String {
        let id = match self.0 {
            Deed::Games => "earn-finished",
            Deed::Wins => "earn-wins",
            Deed::Level => "earn-level",
            Deed::GamesWon => "earn-games",
            Deed::Chain => "earn-chain",
            Deed::Haul => "earn-haul",
            Deed::Comeback => "earn-comeback",
            Deed::NarrowWins => "earn-narrow-win",
            Deed::Draws => "earn-draw",
            Deed::WithFriends => "earn-friend",
            Deed::FarAway => "earn-far-away",
            Deed::Puzzles => "earn-puzzles",
            Deed::Streak => "earn-streak",
        };
        say!(words, id, number = self.1)
    }
}

/// How far a player has come with each [`Deed`].
#[derive(Default)]
pub struct Deeds([u32; Deed::Streak as usize + 1]);

impl Deeds {
    /// The library must have been read.
    pub fn of(player: &Player, library: &Library) -> Deeds {
        let games = || library.games().filter(|game| game.of.belongs_to(player.id()));
        let tallies = Tally::all(player.id(), &player.earlier_results, games());
        let mut deeds = Deeds::default();
        for tally in &tallies {
            let (games, opponent) = (tally.score.games(), tally.opponent());
            deeds.add(Deed::Games, games);
            deeds.add(Deed::Draws, tally.score.draws);
            match opponent {
                Opponent::Friend => deeds.add(Deed::WithFriends, games),
                Opponent::Online => deeds.add(Deed::FarAway, games),
                Opponent::Computer(_) => deeds.add(Deed::Wins, tally.score.wins),
            }
            if let Some(level) = opponent.level().filter(|_| tally.unaided_wins() > 0) {
                deeds.reach(Deed::Level, level.number().into());
            }
        }
        let is_won = |it: &&Tally| it.opponent().level().is_some() && it.score.wins > 0;
        let has_won = |game: &Rules| tallies.iter().filter(is_won).any(|it| it.game == *game);
        deeds.reach(Deed::GamesWon, Rules::games().filter(has_won).count() as u32);
        deeds.reach(Deed::Puzzles, player.progress.puzzles.len() as u32);
        deeds.reach(Deed::Streak, longest_streak(&player.progress));
        for game @ SavedGame { of, played, .. } in games().filter(|game| game.counts()) {
            let is_far = of.players()[1] == Participant::Player(player.id());
            let side = if is_far { !of.near() } else { of.near() };
            deeds.follow(played.game().positions(), side, game.played.outcome());
        }
        deeds
    }

    pub fn get(&self, deed: Deed) -> u32 {
        self.0[deed as usize]
    }

    pub fn has(&self, Feat(deed, wanted): Feat) -> bool {
        self.get(deed) >= wanted
    }

    /// Takes in what `side` did on the board in one game.
    fn follow(&mut self, positions: &[Position], side: Side, outcome: Option<Outcome>) {
        let moves = Vec::from_iter(positions.windows(2));
        let turns = moves.chunk_by(|one, next| one[0].turn() == next[0].turn());
        for turn in turns.filter(|turn| turn[0][0].turn() == Some(side)) {
            self.reach(Deed::Chain, turn.len() as u32);
            // The count at the end of a game is no haul.
            let stored = |at: &Position| at.board().store(side);
            let latest = turn.iter().map(|it| &it[1]).rfind(|it| it.turn().is_some());
            self.reach(Deed::Haul, latest.map_or(0, |it| stored(it) - stored(&turn[0][0])).into());
        }
        if outcome == Some(Outcome::Win(side)) {
            let behind = positions.iter().map(|it| it.lead(!side)).fold(0, i16::max);
            self.reach(Deed::Comeback, behind.unsigned_abs().into());
            let is_narrow = |end: &Position| end.turn().is_none() && end.lead(side) <= NARROW;
            self.add(Deed::NarrowWins, positions.last().is_some_and(is_narrow).into());
        }
    }

    fn add(&mut self, deed: Deed, more: u32) {
        self.0[deed as usize] = self.get(deed).saturating_add(more);
    }

    fn reach(&mut self, deed: Deed, best: u32) {
        self.0[deed as usize] = self.get(deed).max(best);
    }
}

#[cfg(test)]
mod tests {
    use mancala_rules::Game;

    use super::*;

    #[test]
    fn a_game_counts_only_for_the_side_that_did_it() {
        let start = Position::parse(Rules::default(), "0,1,0,0,2,1/0,0,0,9,0,1 12 22 S").unwrap();
        let game = Game::parse(start, "6 5 6 2".split(' ')).unwrap();
        let of = |side| {
            let mut deeds = Deeds::default();
            deeds.follow(game.positions(), side, game.position().outcome());
            [Deed::Chain, Deed::Haul, Deed::Comeback, Deed::NarrowWins].map(|it| deeds.get(it))
        };
        assert_eq!(game.position().lead(Side::South), 2);
        assert_eq!([of(Side::South), of(Side::North)], [[4, 3, 10, 1], [0; 4]]);
    }
}
