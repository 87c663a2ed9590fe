//! Why a move is good, in words that a beginner can check on the board.

use mancala_rules::{Game, Pit, Place, Position, Side, Situation, Step};
use serde::{Deserialize, Serialize};

use crate::turn::{
    captured, captures, claims, earns_extra_turn, gives_four, if_it_were, moves_in_turn, relayed,
};

/// A relay that stores only one stone has done no more than a plain sowing.
const LEAST_RELAYED: u8 = 2;

/// Someone takes a stone or two at the end of every game, so fewer than this explain nothing.
const FEWEST_LEFTOVERS: u8 = 4;

/// The plainest true thing to say for a move. A capture's count includes the capturing stone.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Reason {
    /// It is the only legal move.
    OnlyMove,
    /// It ends the game, and the mover has won.
    Wins,
    /// It ends the game in a draw or a loss.
    EndsGame,
    /// It brings back an earlier position, which ends the game.
    Repeats,
    Captures {
        stones: u8,
    },
    /// It captures this many, and also makes a four that goes to the opponent.
    CapturesAndGives {
        stones: u8,
    },
    /// It wins a pit of the opponent's for good: a tuzdyk.
    Claims,
    /// It is a relay that drops this many stones in the mover's store.
    Relay {
        stones: u8,
    },
    /// The same, and its last stone is one of them.
    RelayToStore {
        stones: u8,
    },
    /// It gives stones to an opponent who has none, and the moves that would not are forbidden.
    Feeds,
    /// The opponent threatened to claim a pit. Now they cannot claim any in their turn.
    PreventsClaim,
    /// It ends in the mover's store, and the line goes on to capture in the same turn.
    ExtraTurnThenCapture {
        stones: u8,
    },
    /// It ends in the mover's store.
    ExtraTurn,
    /// The opponent is left without stones and passes, so the mover plays again.
    ForcesPass,
    /// The opponent threatened pits with this many stones. Now they cannot take those pits in their
    /// turn, nor as many stones from others.
    Saves {
        stones: u8,
    },
    /// It makes a capture possible, and the line plays that capture in the mover's next turn.
    SetsUpCapture {
        stones: u8,
    },
    /// It makes an extra turn possible, and the line opens the mover's next turn with it.
    SetsUpExtraTurn,
    /// The line runs to the end of the game, where the mover takes this many stones left in pits.
    TakesLeftovers {
        stones: u8,
    },
    /// It makes no four for the opponent, as some other move would.
    GivesNoFour,
    /// The opponent can capture nothing in their turn, as they could after some other move.
    Safe,
    /// The gain lies too far ahead to point at.
    LongRun,
}

impl Reason {
    /// Why to play the first move of `line`, which is best play for both sides from `position`.
    /// A line counts as far as it is legal.
    pub fn of(position: &Position, line: &[Pit]) -> Reason {
        Choice::new(position, line).map_or(Reason::LongRun, |choice| choice.reason())
    }

    /// Like [`Reason::of`] for a game's last position, but aware of what would repeat an earlier one.
    pub fn in_game(game: &Game, line: &[Pit]) -> Reason {
        Reason::in_situation(&game.into(), line)
    }

    pub fn in_situation(situation: &Situation, line: &[Pit]) -> Reason {
        let position = situation.position();
        let sequel = line.iter().scan(situation.clone(), |from, &pit| {
            *from = from.play(pit)?;
            Some(*from.position())
        });
        let sequel = Vec::from_iter(sequel);
        if sequel.first().is_some_and(|&after| position.play(line[0]) != Ok(after)) {
            return Reason::Repeats;
        }
        Reason::of(position, &line[..sequel.len()])
    }

    /// The id of its message in the translations, which takes [`Reason::stones`] as `$stones`.
    pub fn message(self) -> &'static str {
        match self {
            Reason::OnlyMove => "reason-only-move",
            Reason::Wins => "reason-wins",
            Reason::EndsGame => "reason-ends-game",
            Reason::Captures { .. } => "reason-captures",
            Reason::Repeats => "reason-repeats",
            Reason::Claims => "reason-claims",
            Reason::Relay { .. } => "reason-relay",
            Reason::RelayToStore { .. } => "reason-relay-to-store",
            Reason::Feeds => "reason-feeds",
            Reason::PreventsClaim => "reason-prevents-claim",
            Reason::ExtraTurnThenCapture { .. } => "reason-extra-turn-then-capture",
            Reason::ExtraTurn => "reason-extra-turn",
            Reason::Saves { .. } => "reason-saves",
            Reason::SetsUpCapture { .. } => "reason-sets-up-capture",
            Reason::SetsUpExtraTurn => "reason-sets-up-extra-turn",
            Reason::TakesLeftovers { .. } => "reason-takes-leftovers",
            Reason::Safe => "reason-safe",
            Reason::LongRun => "reason-long-run",
            Reason::CapturesAndGives { .. } => "reason-captures-and-gives",
            Reason::GivesNoFour => "reason-gives-no-four",
            Reason::ForcesPass => "reason-forces-pass",
        }
    }

    /// Like [`Reason::message`], for a mover who is not the reader. It also takes their `$name`.
    pub fn message_by_name(self) -> &'static str {
        match self {
            Reason::OnlyMove => "named-only-move",
            Reason::Relay { .. } => "named-relay",
            Reason::RelayToStore { .. } => "named-relay-to-store",
            Reason::Feeds => "named-feeds",
            Reason::PreventsClaim => "named-prevents-claim",
            Reason::ExtraTurnThenCapture { .. } => "named-extra-turn-then-capture",
            Reason::ExtraTurn => "named-extra-turn",
            Reason::Saves { .. } => "named-saves",
            Reason::ForcesPass => "named-forces-pass",
            _ => self.message(),
        }
    }

    /// How many stones it speaks of, or 0.
    pub fn stones(self) -> u8 {
        match self {
            Reason::Captures { stones }
            | Reason::CapturesAndGives { stones }
            | Reason::ExtraTurnThenCapture { stones }
            | Reason::Relay { stones }
            | Reason::RelayToStore { stones }
            | Reason::Saves { stones }
            | Reason::SetsUpCapture { stones }
            | Reason::TakesLeftovers { stones } => stones,
            _ => 0,
        }
    }
}

/// A move, and the play that is expected to follow it.
struct Choice {
    mover: Side,
    before: Position,
    pit: Pit,
    after: Position,
    /// The later moves, each with the position that it is played from.
    sequel: Vec<(Position, Pit)>,
}

impl Choice {
    fn new(position: &Position, line: &[Pit]) -> Option<Choice> {
        let (&pit, rest) = line.split_first()?;
        let after = position.play(pit).ok()?;
        let sequel = rest.iter().scan(after, |from, &pit| {
            let next = from.play(pit).ok()?;
            Some((std::mem::replace(from, next), pit))
        });
        Some(Choice {
            mover: position.turn()?,
            before: *position,
            pit,
            after,
            sequel: sequel.collect(),
        })
    }

    fn reason(&self) -> Reason {
        let stones = captured(&self.before, self.pit);
        let relay = relayed(&self.before, self.pit).filter(|&stones| stones >= LEAST_RELAYED);
        let is_extra_turn = earns_extra_turn(&self.before, self.pit);
        match (self.after.turn(), relay) {
            (None, _) if self.after.lead(self.mover) > 0 => Reason::Wins,
            _ if claims(&self.before, self.pit) => Reason::Claims,
            _ if stones > 0 && gives_four(&self.before, self.pit) => {
                Reason::CapturesAndGives { stones }
            }
            _ if stones > 0 => Reason::Captures { stones },
            (None, _) => Reason::EndsGame,
            (Some(side), _) if side == self.mover && !is_extra_turn => Reason::ForcesPass,
            (_, Some(stones)) if is_extra_turn => Reason::RelayToStore { stones },
            (_, Some(stones)) => Reason::Relay { stones },
            _ if is_extra_turn => match self.next_capture() {
                Some((_, stones)) => Reason::ExtraTurnThenCapture { stones },
                None => Reason::ExtraTurn,
            },
            _ if self.before.must_feed() => Reason::Feeds,
            _ if self.before.moves().count() == 1 => Reason::OnlyMove,
            _ => (self.prevention())
                .or_else(|| self.rescue())
                .or_else(|| self.preparation())
                .or_else(|| self.leftovers())
                .or_else(|| self.safety())
                .or_else(|| self.thrift())
                .unwrap_or(Reason::LongRun),
        }
    }

    /// The mover's next run of moves in the line.
    fn next_turn(&self) -> impl Iterator<Item = &(Position, Pit)> {
        let own = |(from, _): &&(Position, Pit)| from.turn() == Some(self.mover);
        let sequel = self.sequel.iter();
        sequel.skip_while(move |step| !own(step)).take_while(own)
    }

    fn next_capture(&self) -> Option<(Pit, u8)> {
        self.next_turn()
            .map(|(from, pit)| (*pit, captured(from, *pit)))
            .find(|&(_, stones)| stones > 0)
    }

    fn prevention(&self) -> Option<Reason> {
        let waiting = if_it_were(!self.mover, &self.before)?;
        let threatened = waiting.moves().any(|pit| claims(&waiting, pit));
        let claim = |(from, pit): &(Position, Pit)| claims(from, *pit);
        (threatened && !moves_in_turn(&self.after)?.iter().any(claim))
            .then_some(Reason::PreventsClaim)
    }

    /// The mover's pits that a move of the opponent's would capture.
    fn losses(&self, from: &Position, pit: Pit) -> Vec<(Place, u8)> {
        let mut captures = captures(from, pit);
        captures.retain(|(place, _)| place.owner() == self.mover);
        captures
    }

    fn rescue(&self) -> Option<Reason> {
        let waiting = if_it_were(!self.mover, &self.before)?;
        let threat = |pit| {
            let losses = self.losses(&waiting, pit);
            // Only stones that lie there now count, and a relay may move some on before it captures.
            let stones: u8 =
                losses.iter().map(|&(at, lost)| self.before.board()[at].min(lost)).sum();
            (stones, Vec::from_iter(losses.into_iter().map(|(place, _)| place)))
        };
        let worst = waiting.moves().map(threat).max();
        let (stones, places) = worst.filter(|&(stones, _)| stones > 1)?;
        let is_lesser = |losses: Vec<(Place, u8)>| {
            losses.iter().all(|(place, _)| !places.contains(place))
                && losses.iter().map(|(_, lost)| lost).sum::<u8>() < stones
        };
        (moves_in_turn(&self.after)?.iter())
            .all(|(from, pit)| is_lesser(self.losses(from, *pit)))
            .then_some(Reason::Saves { stones })
    }

    fn preparation(&self) -> Option<Reason> {
        let again = if_it_were(self.mover, &self.after)?;
        let made_possible =
            |holds: &dyn Fn(&Position) -> bool| holds(&again) && !holds(&self.before);
        if let Some((pit, stones)) = self.next_capture()
            && made_possible(&|from| captured(from, pit) > 0)
        {
            return Some(Reason::SetsUpCapture { stones });
        }
        let &(later, pit) = self.next_turn().next()?;
        let moves_again = |from: &Position| earns_extra_turn(from, pit);
        (moves_again(&later) && made_possible(&moves_again)).then_some(Reason::SetsUpExtraTurn)
    }

    fn leftovers(&self) -> Option<Reason> {
        let (from, pit) = self.sequel.last()?;
        match *from.steps(*pit).ok()?.last()? {
            Step::Sweep { stones, to, .. } if to == self.mover && stones >= FEWEST_LEFTOVERS => {
                Some(Reason::TakesLeftovers { stones })
            }
            _ => None,
        }
    }

    fn safety(&self) -> Option<Reason> {
        let exposed = |next: &Position| {
            let replies = moves_in_turn(next)?;
            Some(replies.iter().any(|(from, pit)| captured(from, *pit) > 0))
        };
        let others = self.before.successors().map(|(_, next)| next);
        let mut others = others.filter(|next| next.turn() == Some(!self.mover));
        (!exposed(&self.after)? && others.any(|next| exposed(&next) == Some(true)))
            .then_some(Reason::Safe)
    }

    fn thrift(&self) -> Option<Reason> {
        let gives = |pit| gives_four(&self.before, pit);
        (!gives(self.pit) && self.before.moves().any(gives)).then_some(Reason::GivesNoFour)
    }
}
