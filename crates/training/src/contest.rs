//! Matches between the computer's levels and some simple players.

use std::cmp::Ordering;
use std::str::FromStr;
use std::time::{Duration, Instant};

use mancala_computer::Thinker;
use mancala_computer::handicap::Skill;
use mancala_computer::network::Network;
use mancala_computer::search::Search;
use mancala_rules::{Game, Level, Pit, Position, Rules, Side};
use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::IteratorRandom;
use rand::{Rng, SeedableRng};

/// Several times the length of a long game.
pub const MOVE_LIMIT: usize = 1000;

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum Player {
    Level(Level),
    /// The computer between its levels.
    Skilled(Skill),
    Random,
    /// Takes an extra turn if there is one, nearest the store first, and otherwise the largest gain.
    Greedy,
    /// Plain Monte-Carlo tree search, given as long for a move as its opponent takes on average.
    Mcts,
}

/// The time that a player has taken so far in a match.
#[derive(Clone, Copy, Default)]
struct Pace {
    spent: Duration,
    moves: u32,
}

impl Pace {
    /// Before any move, it is about Hard's.
    fn a_move(self) -> Duration {
        self.spent.checked_div(self.moves).unwrap_or(Duration::from_millis(500))
    }
}

/// How a match is played.
#[derive(Clone, Copy)]
pub struct Terms {
    pub seed: u64,
    pub move_limit: usize,
    /// So many random moves open each pair of games, and each player has both sides of them.
    pub random_moves: usize,
}

impl Default for Terms {
    fn default() -> Terms {
        Terms { seed: 0, move_limit: MOVE_LIMIT, random_moves: 0 }
    }
}

/// One game of a match.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Played {
    /// The first player's stones against the other's.
    pub result: Ordering,
    pub was_stopped: bool,
}

/// An endless match, in which the first player starts and then the first move alternates. A
/// game that reaches the move limit is counted, with each player taking their own row.
pub fn contest(
    rules: Rules,
    players: [Player; 2],
    Terms { seed, move_limit, random_moves }: Terms,
) -> impl Iterator<Item = Played> {
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(seed);
    let mut paces = [Pace::default(); 2];
    let mut opening = Game::new(Position::start(rules));
    Side::BOTH.into_iter().cycle().map(move |first_side| {
        if first_side == Side::South {
            opening = random_opening(rules, random_moves, &mut rng);
        }
        let mut game = opening.clone();
        while let Some(side) = game.position().turn()
            && game.moves().len() < move_limit
        {
            let (nth, began) = (usize::from(side != first_side), Instant::now());
            let pit = players[nth].choose(&game, paces[1 - nth], &mut rng);
            paces[nth].spent += began.elapsed();
            paces[nth].moves += 1;
            let pit = pit.expect("an unfinished game has a move");
            game.play(pit).expect("every player picks a legal move");
        }
        let last = game.position();
        Played { result: last.counted_lead(first_side).cmp(&0), was_stopped: last.turn().is_some() }
    })
}

/// It is shorter if the game ends sooner.
fn random_opening(rules: Rules, moves: usize, rng: &mut impl Rng) -> Game {
    let mut game = Game::new(Position::start(rules));
    while game.moves().len() < moves
        && let Some(pit) = game.position().moves().choose(rng)
    {
        game.play(pit).expect("a position offers only legal moves");
    }
    game
}

impl Player {
    fn choose(self, game: &Game, opponent: Pace, rng: &mut impl Rng) -> Option<Pit> {
        let thinker = match self {
            Player::Level(level) => Thinker::at(game, level, rng.next_u64()),
            Player::Skilled(skill) => Thinker::with_skill(game, Some(skill), rng.next_u64()),
            Player::Random => return game.position().moves().choose(rng),
            Player::Greedy => return greedy(game.position(), rng),
            Player::Mcts => return mcts(game.position(), opponent.a_move(), rng),
        };
        Some(thinker?.finish().pit)
    }
}

fn mcts(position: &Position, time: Duration, rng: &mut impl Rng) -> Option<Pit> {
    let (search, began) = (Search::new(position.rules(), Network::blank()), Instant::now());
    search.mcts(position, |_| began.elapsed() < time, rng)
}

fn greedy(position: &Position, rng: &mut impl Rng) -> Option<Pit> {
    let mover = position.turn()?;
    let extra_turn = position.successors().rfind(|(_, next)| next.turn() == Some(mover));
    let largest_gain = || {
        let stored = |(_, next): &(Pit, Position)| (next.board().store(mover), rng.next_u32());
        position.successors().max_by_key(stored)
    };
    extra_turn.or_else(largest_gain).map(|(pit, _)| pit)
}

impl FromStr for Player {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Player, Self::Err> {
        match text.trim().to_ascii_lowercase().as_str() {
            "random" => Ok(Player::Random),
            "greedy" => Ok(Player::Greedy),
            "mcts" => Ok(Player::Mcts),
            level => level
                .parse()
                .map(Player::Level)
                .map_err(|_| "a player is 1 to 10, easy, medium, hard, random, greedy or mcts"),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn greedy_choices(text: &str) -> Vec<u8> {
        let position = Position::parse(Rules::default(), text).unwrap();
        let mut rng = Xoshiro256PlusPlus::seed_from_u64(1);
        let mut pits: Vec<_> =
            (0..50).map(|_| greedy(&position, &mut rng).unwrap().number()).collect();
        pits.sort();
        pits.dedup();
        pits
    }

    #[test]
    fn mcts_is_given_its_opponents_mean_time_and_moves_even_with_none() {
        let pace = Pace { spent: Duration::from_secs(6), moves: 4 };
        assert_eq!(pace.a_move(), Duration::from_millis(1500));
        let mut rng = Xoshiro256PlusPlus::seed_from_u64(1);
        for start in Rules::games().map(Position::start) {
            assert!(start.play(mcts(&start, Duration::ZERO, &mut rng).unwrap()).is_ok());
        }
    }

    #[test]
    fn each_player_has_both_sides_of_a_random_opening() {
        // These openings are whole games, so the results are theirs alone.
        let terms = Terms { random_moves: MOVE_LIMIT, ..Terms::default() };
        let results = contest(Rules::default(), [Player::Greedy, Player::Random], terms);
        let results: Vec<i8> = results.take(40).map(|it| it.result as i8).collect();
        let pairs: Vec<_> = results.chunks(2).collect();
        assert!(pairs.iter().all(|pair| pair[0] == -pair[1]), "{pairs:?}");
        assert!(pairs.contains(&&[1, -1][..]) && pairs.contains(&&[-1, 1][..]), "{pairs:?}");
    }

    #[test]
    fn greedy_takes_the_extra_turn_nearest_its_store_before_any_capture() {
        assert_eq!(greedy_choices("1,0,4,0,2,0/1,1,1,1,9,1 0 0 S"), [5]);
    }

    #[test]
    fn greedy_otherwise_takes_the_largest_gain_and_breaks_ties_by_chance() {
        assert_eq!(greedy_choices("1,0,1,0,0,3/1,1,5,1,5,1 0 0 S"), [1, 3]);
    }
}
