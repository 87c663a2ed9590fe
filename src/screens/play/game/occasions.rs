//! The moments of a game that an animal may remark on. All lie in the past, so that no remark can
//! give a move away.

use mancala_coach::{Reason, captured, earns_extra_turn};
use mancala_rules::{Game, Side};

use crate::animals::Occasion;
use crate::animation::turn_until;

/// So many extra turns in a row are a long chain.
const LONG_CHAIN: usize = 3;

/// What stands out about a move, in a game between `player` and an animal.
pub fn of(game: &Game, index: usize, player: Side) -> Option<Occasion> {
    let (from, to) = (&game.positions()[index], &game.positions()[index + 1]);
    let (is_players, board, pit) = (from.turn()? == player, to.board(), game.moves()[index]);
    to.turn()?;
    let stones = board.in_pits() + board.store(player) + board.store(!player);
    let notable = (stones / 14).max(3);
    if turn_until(game, index + 1).len() == LONG_CHAIN && earns_extra_turn(from, pit) {
        return Some(if is_players { Occasion::TheirChain } else { Occasion::OwnChain });
    }
    let was_far_behind = || {
        let leads = game.positions()[..=index].iter().map(|it| it.lead(player));
        leads.rev().take_while(|&lead| lead <= 0).any(|lead| lead <= -2 * i16::from(notable))
    };
    if to.lead(player) > 0 && was_far_behind() {
        return Some(Occasion::Comeback);
    }
    if captured(from, pit) >= notable {
        return Some(if is_players { Occasion::IsCaptured } else { Occasion::Captures });
    }
    let reason = is_players.then(|| Reason::of(from, &[pit]))?;
    matches!(reason, Reason::Saves { stones } if stones >= notable).then_some(Occasion::NearMiss)
}

#[cfg(test)]
mod tests {
    use mancala_rules::{Position, Rules};

    use super::*;

    #[test]
    fn each_occasion_is_told_from_the_animals_side() {
        let [south, north] = Side::BOTH;
        for (position, moves, player, expected) in [
            ("4,4,4,4,4,4/4,4,4,4,4,4 0 0 S", "1", south, None),
            ("1,3,1,4,0,2/3,5,2,4,1,3 11 8 S", "2", south, Some(Occasion::IsCaptured)),
            ("1,3,1,4,0,2/3,5,2,4,1,3 11 8 S", "2", north, Some(Occasion::Captures)),
            ("1,3,1,4,0,2/2,7,2,4,1,3 6 12 S", "2", south, Some(Occasion::Comeback)),
            ("1,1,1,1,2,1/4,4,4,4,4,4 9 8 S", "6 5", south, None),
            ("1,1,1,1,2,1/4,4,4,4,4,4 9 8 S", "6 5 6", south, Some(Occasion::TheirChain)),
            ("1,1,1,1,2,1/4,4,4,4,4,4 9 8 S", "6 5 6", north, Some(Occasion::OwnChain)),
            ("1,1,7,0,0,0/0,2,0,0,0,1 20 16 S", "3", south, Some(Occasion::NearMiss)),
        ] {
            let start = Position::parse(Rules::default(), position).unwrap();
            let game = Game::parse(start, moves.split(' ')).unwrap();
            assert_eq!(of(&game, game.moves().len() - 1, player), expected, "{position}: {moves}");
        }
    }
}
