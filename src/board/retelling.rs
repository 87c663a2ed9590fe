//! The animation: a queue of beats, each carrying the stones from one arrangement to the next.
//! It knows no pixels, so the window may turn in the middle of a sowing, and the game has already
//! moved on, so it may be cut short at any moment.

use std::collections::VecDeque;

use mancala_art::Sound;
use mancala_engine::{Game, Place, Position, Side};

use super::beat::{Beat, beats_of};
use super::caption::Caption;
use super::stones::{Spot, Stones};

/// Seconds that a pit glows after a stone lands.
const GLOW: f32 = 0.5;
/// The share of a beat over which a crowd of stones sets off one after another.
const STAGGER: f32 = 0.4;

/// One stone's journey, and how much of it is done.
pub struct Journey {
    pub from: Spot,
    pub to: Spot,
    pub done: f32,
}

pub struct Retelling {
    game: Game,
    /// The stones before the first beat.
    stones: Stones,
    beats: VecDeque<Beat>,
    elapsed: f32,
    caption: Option<Caption>,
    /// Where stones have just landed, and how many seconds ago.
    landings: Vec<(Place, f32)>,
}

impl Retelling {
    pub fn new(game: &Game) -> Retelling {
        Retelling {
            game: game.clone(),
            stones: Stones::after(game, game.moves().len()),
            beats: VecDeque::new(),
            elapsed: 0.0,
            caption: None,
            landings: Vec::new(),
        }
    }

    pub fn game(&self) -> &Game {
        &self.game
    }

    /// Retells the moves that `game` adds, or else rearranges the stones to match it.
    pub fn follow(&mut self, game: &Game) {
        self.skip();
        let known = self.game.moves();
        if game.start() == self.game.start() && game.moves().starts_with(known) {
            let first = known.len();
            self.game = game.clone();
            return self.retell_from(first);
        }
        let old = std::mem::replace(self, Retelling::new(game));
        let same_board = old.game.rules().name() == game.rules().name();
        if same_board && old.stones.spots().len() == self.stones.spots().len() {
            let to = std::mem::replace(&mut self.stones, old.stones);
            self.beats.push_back(Beat::rearrangement(&to));
        }
    }

    /// Shows the last turn again, with all its extra turns.
    pub fn replay(&mut self) {
        self.skip();
        let played_from = &self.game.positions()[..self.game.moves().len()];
        let mover = played_from.last().and_then(Position::turn);
        let earlier = played_from.iter().rposition(|position| position.turn() != mover);
        let first = earlier.map_or(0, |index| index + 1);
        self.stones = Stones::after(&self.game, first);
        self.beats.push_back(Beat::pause(&self.stones, mover));
        self.retell_from(first);
    }

    pub fn skip(&mut self) {
        while self.finish_beat().is_some() {}
        self.elapsed = 0.0;
        self.landings.clear();
    }

    /// Lets time pass, and says what was heard.
    pub fn advance(&mut self, seconds: f32) -> Vec<Sound> {
        self.landings.retain_mut(|(_, ago)| {
            *ago += seconds;
            *ago < GLOW
        });
        let mut heard = Vec::new();
        self.elapsed += seconds;
        while self.beats.front().is_some_and(|beat| self.elapsed >= beat.seconds) {
            if let Some(beat) = self.finish_beat() {
                self.elapsed -= beat.seconds;
                self.landings.extend(beat.lit.iter().map(|&place| (place, 0.0)));
                heard.extend(beat.sound);
            }
        }
        if self.beats.is_empty() {
            self.elapsed = 0.0;
        }
        heard
    }

    pub fn is_busy(&self) -> bool {
        !self.beats.is_empty()
    }

    /// Whether a later frame would look the same.
    pub fn is_still(&self) -> bool {
        self.beats.is_empty() && self.landings.is_empty()
    }

    /// Whose move is being shown, or else whose turn it is.
    pub fn turn(&self) -> Option<Side> {
        let mover = self.beats.front().and_then(|beat| beat.mover);
        mover.or(self.game.position().turn())
    }

    pub fn caption(&self) -> Option<Caption> {
        self.beats.front().map_or(self.caption, |beat| beat.caption)
    }

    pub fn is_claimed(&self, place: Place) -> bool {
        self.stones.is_claimed(place)
    }

    /// How brightly a place glows, from 0 to 1.
    pub fn glow(&self, place: Place) -> f32 {
        let watched = |beat: &Beat| beat.caption.is_some() && beat.lit.contains(&place);
        if self.beats.front().is_some_and(watched) {
            return 1.0;
        }
        let landings = self.landings.iter().filter(|&&(landed, _)| landed == place);
        landings.map(|(_, ago)| 1.0 - ago / GLOW).fold(0.0, f32::max)
    }

    /// Every stone's journey in this beat, by identity. A stone at rest goes nowhere.
    pub fn journeys(&self) -> Vec<Journey> {
        let beat = self.beats.front();
        let ends = beat.map_or(&self.stones, |beat| &beat.to).spots();
        let pairs = || self.stones.spots().iter().copied().zip(ends.iter().copied());
        let progress = beat.map_or(1.0, |beat| self.elapsed / beat.seconds);
        let flying = beat.is_some_and(|beat| beat.staggered);
        let stagger = if flying { STAGGER } else { 0.0 };
        let travellers = pairs().filter(|(from, to)| from != to).count().max(1) as f32;

        let mut gone_before = 0.0;
        let journeys = pairs().map(|(from, to)| {
            let wait = stagger * gone_before / travellers;
            gone_before += f32::from(from != to);
            let done = ((progress - wait) / (1.0 - stagger)).clamp(0.0, 1.0);
            Journey { from, to, done }
        });
        journeys.collect()
    }

    fn finish_beat(&mut self) -> Option<Beat> {
        let beat = self.beats.pop_front()?;
        self.stones.clone_from(&beat.to);
        self.caption = beat.caption;
        Some(beat)
    }

    fn retell_from(&mut self, first: usize) {
        let mut stones = self.stones.clone();
        for index in first..self.game.moves().len() {
            self.beats.extend(beats_of(&self.game, index, &mut stones));
        }
        if self.game.position().outcome().is_some()
            && let Some(last) = self.beats.back_mut()
        {
            last.sound = Some(Sound::End);
        }
    }
}

impl Journey {
    /// The hollow whose count includes this stone now.
    pub fn counts_in(&self) -> Option<Place> {
        if self.from == self.to || self.done >= 1.0 {
            self.to.lies_in()
        } else {
            self.from.lies_in().filter(|_| self.done <= 0.0)
        }
    }
}

#[cfg(test)]
mod tests {
    use mancala_engine::{Pit, Rules};
    use proptest::prelude::*;
    use proptest::sample::{Index, select};

    use super::*;
    use crate::board::beat::{FIRST_DROP, LIFT};

    fn shown(retelling: &Retelling, place: Place) -> usize {
        let journeys = retelling.journeys();
        journeys.iter().filter(|stone| stone.counts_in() == Some(place)).count()
    }

    #[test]
    fn a_count_changes_as_its_stone_lands() {
        let mut game = Game::new(Position::start(Rules::default()));
        let mut retelling = Retelling::new(&game);
        let [first, second] = [1, 2].map(|number| Pit::from_number(number).unwrap());
        game.play(first).unwrap();
        retelling.follow(&game);

        let next = Place::Pit(Side::South, second);
        assert_eq!(retelling.advance(LIFT + FIRST_DROP - 0.01), []);
        assert_eq!((shown(&retelling, next), retelling.glow(next)), (4, 0.0));
        assert_eq!(retelling.advance(0.02), [Sound::StoneOnStone]);
        assert_eq!((shown(&retelling, next), retelling.glow(next)), (5, 1.0));
    }

    proptest! {
        #![proptest_config(crate::seeded_cases())]

        /// Moves, undos and replays, each cut off at some moment.
        #[test]
        fn it_always_comes_to_rest_on_the_game(
            rules in select(Rules::games().collect::<Vec<_>>()),
            actions in prop::collection::vec((0..10u8, any::<Index>(), 0f32..2.0), 0..40),
        ) {
            let mut game = Game::new(Position::start(rules));
            let mut retelling = Retelling::new(&game);
            for (action, choice, seconds) in actions {
                let moves: Vec<_> = game.position().moves().collect();
                match action {
                    0 => retelling.replay(),
                    1 => game.truncate(choice.index(game.positions().len())),
                    _ if moves.is_empty() => {}
                    _ => game.play(*choice.get(&moves)).unwrap(),
                }
                if *retelling.game() != game {
                    retelling.follow(&game);
                }
                retelling.advance(seconds);
            }
            retelling.advance(1000.0);
            prop_assert_eq!(&retelling.stones, &Retelling::new(&game).stones);
            let board = game.position().board();
            for place in board.places() {
                prop_assert_eq!(shown(&retelling, place), usize::from(board[place]));
            }
        }
    }
}
