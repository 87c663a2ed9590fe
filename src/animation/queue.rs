//! A board's queue of beats, each carrying the stones from one arrangement to the next.

use std::collections::VecDeque;
use std::ops::Range;

use bevy::prelude::*;
use mancala_art::Sound;
use mancala_rules::{Game, Place, Position, Side};

use super::beat::{Beat, Moment};
use super::caption::Caption;
use super::retelling::beats_of;
use super::stones::Stones;

#[derive(Component)]
pub struct Animation {
    /// Where the last beat leads.
    game: Game,
    /// The stones before the first beat.
    pub(super) stones: Stones,
    pub(super) beats: VecDeque<Beat>,
    /// Seconds of the first beat.
    pub(super) elapsed: f32,
    caption: Option<Caption>,
    fallen: Vec<Place>,
    /// Whether the beats show what has been shown before.
    is_replay: bool,
}

/// The moves at the end of a game that one player made in a row.
pub fn last_turn(game: &Game) -> Range<usize> {
    turn_until(game, game.moves().len())
}

/// The same among its first `moves`.
pub fn turn_until(game: &Game, moves: usize) -> Range<usize> {
    let played_from = &game.positions()[..moves];
    let mover = played_from.last().and_then(Position::turn);
    let earlier = played_from.iter().rposition(|position| position.turn() != mover);
    earlier.map_or(0, |index| index + 1)..moves
}

impl Animation {
    pub(super) fn new(game: &Game) -> Animation {
        Animation {
            game: game.clone(),
            stones: Stones::after(game, game.moves().len()),
            beats: VecDeque::new(),
            elapsed: 0.0,
            caption: None,
            fallen: Vec::new(),
            is_replay: false,
        }
    }

    pub fn game(&self) -> &Game {
        &self.game
    }

    pub fn is_busy(&self) -> bool {
        !self.beats.is_empty()
    }

    pub fn is_replaying(&self, game: &Game) -> bool {
        self.is_replay && self.game == *game
    }

    /// Whether all of `game` has been shown.
    pub fn is_resting_on(&self, game: &Game) -> bool {
        !self.is_busy() && self.game == *game
    }

    /// Whose move is being shown, or else whose turn it is. `None` once the end has been shown.
    pub fn turn(&self) -> Option<Side> {
        let mover = self.beats.front().and_then(|beat| beat.mover);
        mover.or(self.game.position().turn())
    }

    pub fn caption(&self) -> Option<Caption> {
        self.beats.front().map_or(self.caption, |beat| beat.caption)
    }

    /// The moment being shown, and how much of it has passed, from 0 to 1.
    pub fn moment(&self) -> Option<(Moment, f32)> {
        let beat = self.beats.front()?;
        let (moment, part) = beat.moment.as_ref()?;
        Some((*moment, part.start.lerp(part.end, self.elapsed / beat.seconds)))
    }

    /// Who has how many turns in a row, counting the one just earned, while that is being told.
    pub fn chain(&self) -> Option<(Side, usize)> {
        let Caption::ExtraTurn(side) = self.caption()? else { return None };
        let untold = self.extra_turns_after(1);
        let goes_on = self.game.position().turn() == Some(side);
        Some((side, (last_turn(&self.game).len() + usize::from(goes_on)).saturating_sub(untold)))
    }

    /// How many of the game's moves have been shown, or are being shown, while one turn is told.
    pub fn moves_begun(&self) -> usize {
        let goes_on = self.game.position().turn() == self.turn();
        let waiting = self.extra_turns_after(0).saturating_sub(goes_on.into());
        self.game.moves().len().saturating_sub(waiting)
    }

    fn extra_turns_after(&self, beats: usize) -> usize {
        let earns = |beat: &&Beat| matches!(beat.moment, Some((Moment::ExtraTurn(_), _)));
        self.beats.iter().skip(beats).filter(earns).count()
    }

    /// Where each stone of the latest handful has fallen so far.
    pub fn fallen(&self) -> &[Place] {
        &self.fallen
    }

    /// Whether the caption being shown is about this place.
    pub fn points_at(&self, place: Place) -> bool {
        self.beats.front().is_some_and(|beat| beat.caption.is_some() && beat.lit.contains(&place))
    }

    pub fn is_claimed(&self, place: Place) -> bool {
        self.stones.is_claimed(place)
    }

    /// Queues what `game` adds. Returns `false`, having done nothing, if it is another game.
    pub(super) fn sow_to(&mut self, game: &Game) -> bool {
        let known = self.game.moves().len();
        let same_moves =
            game.start() == self.game.start() && game.moves().starts_with(self.game.moves());
        // An agreed count adds steps to the last move.
        let (last, shown) = (known.saturating_sub(1), self.game.steps(known.saturating_sub(1)));
        let follows = same_moves && game.steps(last).starts_with(&shown);
        if follows {
            self.skip();
            self.game = game.clone();
            self.retell_from(last, shown.len());
        }
        follows
    }

    pub(super) fn rearrange_to(&mut self, game: &Game) {
        self.skip();
        let old = std::mem::replace(self, Animation::new(game));
        let same_board = old.game.rules().is_same_game(game.rules());
        if same_board && old.stones.spots().len() == self.stones.spots().len() {
            let to = std::mem::replace(&mut self.stones, old.stones);
            self.beats.push_back(Beat::rearrangement(&to));
        }
    }

    pub(super) fn replay(&mut self) {
        self.skip();
        let first = last_turn(&self.game).start;
        let mover = self.game.positions()[first].turn();
        self.stones = Stones::after(&self.game, first);
        self.beats.push_back(Beat::pause(&self.stones, mover));
        self.retell_from(first, 0);
        self.is_replay = true;
    }

    pub(super) fn skip(&mut self) {
        self.advance(f32::INFINITY);
    }

    /// Lets time pass, and returns the beats that ended.
    pub(super) fn advance(&mut self, seconds: f32) -> Vec<Beat> {
        let mut ended = Vec::new();
        self.elapsed += seconds;
        while let Some(beat) = self.beats.pop_front_if(|beat| self.elapsed >= beat.seconds) {
            self.elapsed -= beat.seconds;
            self.stones.clone_from(&beat.to);
            self.caption = beat.caption;
            self.fallen.clone_from(&beat.fallen);
            ended.push(beat);
        }
        if self.beats.is_empty() {
            (self.elapsed, self.is_replay) = (0.0, false);
        }
        ended
    }

    /// Queues the moves from `first` on, leaving out the steps of it that have been `shown`.
    fn retell_from(&mut self, first: usize, shown: usize) {
        self.fallen.clear();
        let mut stones = self.stones.clone();
        for index in first..self.game.moves().len() {
            let steps = self.game.steps(index);
            let steps = &steps[if index == first { shown } else { 0 }..];
            let nth = u8::try_from(turn_until(&self.game, index + 1).len()).unwrap_or(u8::MAX);
            self.beats.extend(beats_of(&self.game.positions()[index], nth, steps, &mut stones));
        }
        if self.game.position().outcome().is_some()
            && let Some(last) = self.beats.back_mut()
        {
            last.sound = Some(Sound::End);
        }
    }
}
