//! The ladder of ten opponents: which of them a result points to.

use std::cmp::Reverse;

use bevy::prelude::*;
use mancala_rules::{Level, Outcome};
use mancala_save::SavedMatch;

use super::{CurrentGame, LocalMatch, NextOpponent};
use crate::flow::Flow;
use crate::library::{self, Library};

/// So many losses in a row offer the opponent below.
const LOSSES: usize = 3;

pub fn plugin(app: &mut App) {
    let has_lost = |local: Res<LocalMatch>| local.opponent().level().is_some() && is_lost(&local);
    let systems = (library::read_on.run_if(has_lost), offer).chain();
    app.init_resource::<LadderOffer>().add_systems(Update, systems.in_set(Flow::Present));
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Step {
    Up(Level),
    Down(Level),
}

/// Whom to play next, after a finished match against the computer.
#[derive(Resource, Default, Deref, PartialEq)]
pub struct LadderOffer(Option<Step>);

impl Step {
    pub fn level(self) -> Level {
        let (Step::Up(level) | Step::Down(level)) = self;
        level
    }

    /// `results` has the latest first.
    fn after(results: &[&SavedMatch]) -> Option<Step> {
        let pairing = |it: &SavedMatch| (it.play().rules().standard(), it.opponent());
        let latest = results.first()?;
        let is_like_loss = |it: &&&SavedMatch| pairing(it) == pairing(latest) && is_lost(it);
        let level = latest.opponent().level()?;
        if latest.play().outcome()? == Outcome::Win(latest.near()) {
            level.stronger().map(Step::Up)
        } else if results.iter().take_while(is_like_loss).count() >= LOSSES {
            level.weaker().map(Step::Down)
        } else {
            None
        }
    }
}

fn is_result(saved: &SavedMatch) -> bool {
    saved.play().outcome().is_some() && saved.latest().counts()
}

fn is_lost(saved: &SavedMatch) -> bool {
    is_result(saved) && saved.play().outcome() == Some(Outcome::Win(!saved.near()))
}

fn offer(
    local: Res<LocalMatch>,
    current: Res<CurrentGame>,
    next_opponent: Res<NextOpponent>,
    library: Res<Library>,
    mut offer: ResMut<LadderOffer>,
) {
    // A player who has picked another opponent needs no advice.
    if !is_result(&local) || next_opponent.at(&current) != local.opponent() {
        offer.0 = None;
    } else if local.is_changed() || library.is_changed() || next_opponent.is_changed() {
        let lines = library.entries().flat_map(|entry| entry.lines()).filter(|_| is_lost(&local));
        let is_earlier = |it: &&SavedMatch| it.id() != local.id() && it.owner() == local.owner();
        let mut results = Vec::from_iter(lines.filter(is_earlier).filter(|it| is_result(it)));
        results.sort_by_key(|it| Reverse(it.latest().recency()));
        results.insert(0, &local);
        offer.0 = Step::after(&results);
    }
}

#[cfg(test)]
mod tests {
    use mancala_play::{Act, Format, Terms};
    use mancala_rules::{Position, Side};
    use mancala_save::Roster;

    use super::*;

    /// Such as `4+` for a win against level 4, or `friend-+-` for a match of three.
    fn result(text: &str) -> SavedMatch {
        let (opponent, signs) = text.split_at(text.find(['+', '-', '=']).unwrap());
        let players = Roster::default().against(opponent.parse().unwrap());
        let terms = Terms { format: Format::Sets(signs.len() as u8), clock: None };
        let mut saved = SavedMatch::new(players, Side::South, Position::start(default()), terms);
        for sign in signs.chars() {
            saved.agree_to(Act::PlayAgain).ok();
            match sign {
                '+' => saved.act(Side::North, Act::Resign).unwrap(),
                '-' => saved.act(Side::South, Act::Resign).unwrap(),
                _ => saved.agree_to(Act::OfferDraw).unwrap(),
            }
        }
        saved
    }

    fn level(number: u8) -> Level {
        Level::from_number(number).unwrap()
    }

    #[test]
    fn a_won_match_offers_the_next_and_three_lost_in_a_row_the_one_below() {
        for (latest_first, expected) in [
            ("4+ 4- 4-", Some(Step::Up(level(5)))),
            ("4+++--", Some(Step::Up(level(5)))),
            ("4--- 4=- 4--+", Some(Step::Down(level(3)))),
            ("4--- 4=-", None),
            ("4=- 4=- 5=-", None),
            ("4=- 4=+ 4=-", None),
            ("4== 4=- 4=-", None),
            ("10+", None),
            ("1=- 1=- 1=-", None),
            ("friend+", None),
        ] {
            let results = Vec::from_iter(latest_first.split(' ').map(result));
            assert_eq!(Step::after(&Vec::from_iter(&results)), expected, "{latest_first}");
        }
    }
}
