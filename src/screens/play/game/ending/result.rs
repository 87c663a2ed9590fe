//! Who has won, and the words for it.

use mancala_rules::{Game, Outcome, Side, Step};
use mancala_save::{GameView, Seat};

use crate::animals::{self, Occasion};
use crate::game::Players;
use crate::i18n::{Words, say};

/// A loss by no more stones than this was close.
const CLOSE: u8 = 4;

/// The winner, if they are at this device. The last game of a match goes by the match.
pub fn winner_here(game: &GameView) -> Option<Side> {
    game.verdict()?.winner().filter(|&side| game.seat(side) == Seat::Person)
}

/// Whether it means that the only person at this device has lost.
pub fn is_loss(game: &GameView, outcome: Option<Outcome>) -> bool {
    outcome.and_then(Outcome::winner).is_some_and(|side| game.seat(side) != Seat::Person)
}

pub fn consolation(words: &Words, game: &GameView, [near, far]: [u8; 2]) -> Option<String> {
    let is_close = near.abs_diff(far) <= CLOSE && game.match_outcome().is_none();
    let id = if is_close { "lost-closely" } else { "lost-kindly" };
    is_loss(game, game.verdict()).then(|| words.get(id))
}

/// What an animal says of the result, under its name.
pub fn last_words(words: &Words, game: &GameView) -> Option<String> {
    let level = game.opponent.level()?;
    let occasion =
        if game.verdict()?.winner()? == game.near { Occasion::Loses } else { Occasion::Wins };
    let remark = |nth| animals::remark(words, level, occasion, nth);
    let phrase = remark(game.game.moves().len() % 2).or_else(|| remark(0))?;
    Some(say!(words, "online-says", name = animals::name(words, level), phrase = phrase))
}

/// Why a game that was played out ended with stones in its pits.
pub fn why_it_stopped(words: &Words, game: &Game) -> Option<String> {
    let steps = game.steps(game.moves().len().checked_sub(1)?);
    let swept = |side: Side, is_to: bool| -> u8 {
        let of = |step: &Step| match *step {
            Step::Sweep { row, to, stones } if side == if is_to { to } else { row } => stones,
            _ => 0,
        };
        steps.iter().map(of).sum()
    };
    let board = game.position().board();
    if steps.contains(&Step::Repetition) {
        return Some(words.get("caption-repetition"));
    }
    let most = Side::BOTH.map(|side| board.store(side) - swept(side, true)).into_iter().max()?;
    // Only a game that fixes its number of stones ends at a majority.
    let is_majority = game.rules().required_stones().is_some_and(|all| most > all / 2);
    match Side::BOTH.map(|row| swept(row, false)) {
        [0, 0] => None,
        _ if is_majority => Some(say!(words, "ended-by-majority", stones = most)),
        _ => Some(words.get("ended-by-empty-row")),
    }
}

/// Who won the game, or the match if this game decided one.
pub fn verdict(words: &Words, game: &GameView, players: &Players, outcome: Outcome) -> String {
    match game.match_outcome() {
        None => players.verdict(words, outcome),
        Some(Outcome::Win(side)) => players.say(words, "wins-match", side),
        Some(Outcome::Draw) => words.get("match-drawn"),
    }
}
