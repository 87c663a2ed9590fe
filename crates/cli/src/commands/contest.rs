use std::cmp::Ordering;

use indicatif::ProgressBar;
use mancala_rules::Rules;
use mancala_training::contest::{MOVE_LIMIT, Player, Terms, contest};

use crate::failure::{Failure, answer};

/// Play a match and print the first player's wins, draws and losses
///
/// The first move alternates. A player is a level from 1 to 10, easy, medium, hard, random, greedy
/// or mcts. Greedy takes an extra turn if there is one, nearest the store first, and otherwise the
/// largest gain. Mcts is plain Monte-Carlo tree search, given the time that its opponent takes.
#[derive(clap::Args)]
pub struct Args {
    /// A game and its house rules, such as `mangala` or `kalah,seeds=3,empty-capture`
    rules: Rules,

    /// The player whose results are counted; moves first in the first game
    #[arg(value_name = "PLAYER")]
    first: Player,

    /// Their opponent
    #[arg(value_name = "PLAYER")]
    second: Player,

    /// How many games to play
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u32).range(1..))]
    games: u32,

    /// The same seed gives the same match, unless mcts plays in it
    #[arg(long, value_name = "N", default_value_t = 0)]
    seed: u64,

    /// A game still going after this many moves is stopped, and each player takes their own row
    #[arg(long, value_name = "N", default_value_t = MOVE_LIMIT)]
    move_limit: usize,

    /// Open each pair of games with so many random moves, of which each player has both sides
    #[arg(long, value_name = "N", default_value_t = 0, value_parser = clap::value_parser!(u8).range(..=100))]
    random_moves: u8,
}

impl Args {
    pub fn run(self) -> Result<(), Failure> {
        let (mut wins, mut draws, mut losses, mut unfinished) = (0, 0, 0, 0);
        let progress = ProgressBar::new(self.games.into());
        let random_moves = self.random_moves.into();
        let terms = Terms { seed: self.seed, move_limit: self.move_limit, random_moves };
        let results = contest(self.rules, [self.first, self.second], terms);
        for game in results.take(self.games as usize) {
            match game.result {
                Ordering::Greater => wins += 1,
                Ordering::Equal => draws += 1,
                Ordering::Less => losses += 1,
            }
            unfinished += u32::from(game.was_stopped);
            progress.inc(1);
        }
        progress.finish_and_clear();
        if unfinished > 0 {
            let limit = self.move_limit;
            eprintln!("games stopped at {limit} moves and counted as they stood: {unfinished}");
        }
        answer(format!("{wins} {draws} {losses}"))
    }
}
