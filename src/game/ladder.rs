//! The ladder of ten opponents: which of them a result points to.

use std::cmp::Ordering;

use bevy::prelude::*;
use mancala_rules::Level;
use mancala_save::SavedGame;

use super::{Chosen, LocalGame};
use crate::library::Library;

/// So many losses in a row offer the opponent below.
const LOSSES: usize = 3;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Step {
    Up(Level),
    Down(Level),
}

/// Whom to play next, after a finished game or match against the computer.
#[derive(Resource, Default, Deref, PartialEq)]
pub struct LadderOffer(Option<Step>);

impl Step {
    pub fn level(self) -> Level {
        let (Step::Up(level) | Step::Down(level)) = self;
        level
    }

    /// `results` has the latest first. A match is won or lost as a whole.
    fn after(results: &[&SavedGame]) -> Option<Step> {
        let verdict = |saved: &SavedGame| {
            let score = saved.standing().score;
            score.wins.cmp(&score.losses)
        };
        let pairing = |saved: &SavedGame| (saved.game.rules().standard(), saved.opponent);
        let latest = results.first()?;
        let is_like_loss = |it: &&&SavedGame| pairing(it) == pairing(latest) && verdict(it).is_lt();
        match (latest.opponent.level()?, verdict(latest)) {
            (level, Ordering::Greater) => level.stronger().map(Step::Up),
            _ if results.iter().take_while(is_like_loss).count() < LOSSES => None,
            (level, _) => level.weaker().map(Step::Down),
        }
    }
}

/// Whether it ended a match, or was a single game, and counts.
fn is_result(saved: &SavedGame) -> bool {
    saved.ending().is_some() && !saved.is_mid_match() && saved.counts()
}

pub fn offer(
    local: Res<LocalGame>,
    chosen: Res<Chosen>,
    mut library: ResMut<Library>,
    mut offer: ResMut<LadderOffer>,
) {
    if !local.is_changed() && !chosen.is_changed() {
        return;
    }
    // A player who has picked another opponent needs no advice.
    if !is_result(&local) || chosen.opponent() != local.opponent {
        offer.0 = None;
        return;
    }
    // The latest page of the library may have only just been begun.
    if library.games(&local).filter(|it| is_result(it)).count() < LOSSES {
        library.read_more();
    }
    let results = library.games(&local).filter(|it| is_result(it)).take(LOSSES);
    offer.0 = Step::after(&Vec::from_iter(results));
}

#[cfg(test)]
mod tests {
    use mancala_rules::{Game, Position, Side};
    use mancala_save::{Ending, Format, Score, Series};

    use super::*;

    /// Such as `4+` for a win against level 4, or `friend-`.
    fn result(text: &str) -> SavedGame {
        let (opponent, sign) = text.split_at(text.len() - 1);
        let game = Game::new(Position::start(default()));
        let mut saved = SavedGame::new(game, Side::South, opponent.parse().unwrap());
        saved.stop(match sign {
            "+" => Ending::Resigned(Side::North),
            "-" => Ending::Resigned(Side::South),
            _ => Ending::Agreed,
        });
        saved
    }

    fn level(number: u8) -> Level {
        Level::from_number(number).unwrap()
    }

    #[test]
    fn a_win_offers_the_next_and_three_losses_in_a_row_the_one_below() {
        for (latest_first, expected) in [
            ("4+ 4- 4-", Some(Step::Up(level(5)))),
            ("4- 4- 4-", Some(Step::Down(level(3)))),
            ("4- 4-", None),
            ("4- 4- 5-", None),
            ("4- 4+ 4-", None),
            ("4= 4- 4-", None),
            ("10+", None),
            ("1- 1- 1-", None),
            ("friend+", None),
        ] {
            let results = Vec::from_iter(latest_first.split(' ').map(result));
            assert_eq!(Step::after(&Vec::from_iter(&results)), expected, "{latest_first}");
        }
    }

    #[test]
    fn a_match_that_is_won_offers_the_next_though_its_last_set_was_lost() {
        let mut last = result("4-");
        let score = Score { wins: 3, draws: 0, losses: 1 };
        last.series = Series { format: Format::Sets(5), score };
        assert_eq!(Step::after(&[&last]), Some(Step::Up(level(5))));
    }
}
