//! The one referee. A device, a room and the server all move a match on through it.

use std::time::Duration;

use mancala_rules::{IllegalMove, Pit, Side};

use crate::{EarlierGame, Ending, Match, MatchGame, Requests, TakeBack};

/// What a player can do.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Act {
    Move(Pit),
    /// Uses up time, which may end the game.
    Think(Duration),
    /// The same before a game's first move, where an organiser's clock does not wait for that.
    Delay(Duration),
    Resign,
    /// Asks to take back one's latest move, and any replies to it.
    AskTakeBack,
    AnswerTakeBack {
        agree: bool,
    },
    /// Offers or agrees to stop a game whose stones circle, and count them.
    Count,
    /// Offers or accepts a draw.
    OfferDraw,
    DeclineDraw,
    /// Offers or accepts the next game: of this match or, once that is over, of a new one.
    PlayAgain,
    /// Gives up any game in play, and the match unless that is decided.
    Leave,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Refusal {
    #[error("it is the other player's turn")]
    OutOfTurn,
    #[error(transparent)]
    Illegal(#[from] IllegalMove),
    #[error("the game is over")]
    GameOver,
    #[error("the game is not over")]
    GameInPlay,
    #[error("that clock is not running")]
    ClockStands,
    #[error("no position has stood three times")]
    NotCircling,
    #[error("you have offered a draw already")]
    DrawOffered,
    #[error("the other player offers no draw")]
    NoDrawOffered,
    #[error("there is no move to take back")]
    NothingToTakeBack,
    #[error("a take-back has already been asked for")]
    TakeBackAsked,
    #[error("the other player is not asking for a take-back")]
    NoTakeBackAsked,
}

impl Match {
    /// The match after `seat` has acted.
    pub fn after(&self, seat: Side, act: Act) -> Result<Match, Refusal> {
        let mut next = self.clone();
        match (act, self.turn()) {
            (Act::Leave, _) => next.leave(seat),
            (Act::PlayAgain, None) => next.play_again(seat),
            (Act::PlayAgain, Some(_)) => return Err(Refusal::GameInPlay),
            (_, None) => return Err(Refusal::GameOver),
            (Act::Move(_) | Act::Delay(_), Some(mover)) if mover != seat => {
                return Err(Refusal::OutOfTurn);
            }
            (Act::Move(pit), _) => next.sow(seat, pit)?,
            (Act::Think(time), _) => next.think(seat, time)?,
            (Act::Delay(time), _) => next.latest.spend(seat, time),
            (Act::Resign, _) => next.latest.stop(Ending::Resigned(seat)),
            (Act::AskTakeBack, _) => next.ask_take_back(seat)?,
            (Act::AnswerTakeBack { agree }, _) => next.answer_take_back(seat, agree)?,
            (Act::Count, _) => next.offer_count(seat)?,
            (Act::OfferDraw, _) => next.offer_draw(seat)?,
            (Act::DeclineDraw, _) => next.decline_draw(seat)?,
        }
        if self.turn().is_some() && next.turn().is_none() {
            next.requests = Requests::default();
        }
        for offers in &mut next.requests.offers {
            offers.count = offers.count && next.latest.game().is_circling();
        }
        Ok(next)
    }

    /// The match after both players have offered the same thing.
    pub fn after_both(&self, act: Act) -> Result<Match, Refusal> {
        self.after(Side::South, act)?.after(Side::North, act)
    }

    fn sow(&mut self, mover: Side, pit: Pit) -> Result<(), Refusal> {
        self.requests.take_back = None;
        self.requests.of_mut(!mover).draw = false;
        Ok(self.latest.play(mover, pit)?)
    }

    fn think(&mut self, seat: Side, time: Duration) -> Result<(), Refusal> {
        self.running().filter(|&(side, _)| side == seat).ok_or(Refusal::ClockStands)?;
        self.latest.spend(seat, time);
        Ok(())
    }

    fn ask_take_back(&mut self, by: Side) -> Result<(), Refusal> {
        self.latest_move_of(by)?;
        if self.requests.take_back.is_some_and(|asked| asked.by == by || !asked.declined) {
            return Err(Refusal::TakeBackAsked);
        }
        let time_when_asked = self.latest.clock().map(|clock| clock.millis(!by));
        self.requests.take_back = Some(TakeBack { by, declined: false, time_when_asked });
        Ok(())
    }

    fn answer_take_back(&mut self, seat: Side, agree: bool) -> Result<(), Refusal> {
        let asked = self.requests.take_back.take().filter(|it| it.by != seat && !it.declined);
        let asked = asked.ok_or(Refusal::NoTakeBackAsked)?;
        if agree {
            self.latest.take_back(self.latest_move_of(asked.by)?);
        } else {
            self.latest.refund(seat, asked.time_when_asked.unwrap_or(0));
            self.requests.take_back =
                Some(TakeBack { declined: true, time_when_asked: None, ..asked });
        }
        Ok(())
    }

    fn latest_move_of(&self, side: Side) -> Result<usize, Refusal> {
        self.latest.movers().rposition(|mover| mover == side).ok_or(Refusal::NothingToTakeBack)
    }

    fn offer_count(&mut self, seat: Side) -> Result<(), Refusal> {
        if !self.latest.game().is_circling() {
            return Err(Refusal::NotCircling);
        }
        self.requests.of_mut(seat).count = true;
        self.requests.take_back = None;
        if self.requests.of(!seat).count {
            self.latest.stop(Ending::Agreed);
        }
        Ok(())
    }

    fn offer_draw(&mut self, seat: Side) -> Result<(), Refusal> {
        if std::mem::replace(&mut self.requests.of_mut(seat).draw, true) {
            return Err(Refusal::DrawOffered);
        }
        if self.requests.of(!seat).draw {
            self.latest.stop(Ending::Drawn);
        }
        Ok(())
    }

    fn decline_draw(&mut self, seat: Side) -> Result<(), Refusal> {
        let was_offered = std::mem::take(&mut self.requests.of_mut(!seat).draw);
        was_offered.then_some(()).ok_or(Refusal::NoDrawOffered)
    }

    fn play_again(&mut self, seat: Side) {
        if !self.requests.of(!seat).play_again {
            self.requests.of_mut(seat).play_again = true;
            return;
        }
        // Turning the board swaps who starts, and swaps the rows of an uneven start.
        let start = self.latest.game().start().turned();
        if self.outcome().is_some() {
            *self = Match::new(start, self.terms);
        } else {
            let next = MatchGame::new(start, self.terms.clock);
            self.earlier.push(EarlierGame::Whole(std::mem::replace(&mut self.latest, next)));
            self.requests = Requests::default();
        }
    }

    fn leave(&mut self, seat: Side) {
        self.requests.of_mut(seat).play_again = false;
        if self.turn().is_some() {
            self.latest.stop(Ending::Resigned(seat));
        }
        if self.outcome().is_none() {
            self.forfeited = Some(seat);
        }
    }
}
