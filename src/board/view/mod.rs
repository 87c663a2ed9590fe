//! One board on the screen: it reads the player's touch, moves the animation on, and paints.

mod controls;
mod painting;

use bevy_egui::egui::{Key, Rect, Ui};
use mancala_engine::{Game, IllegalMove, Pit, Place, Position, Side};
use mancala_save::{Settings, Speed};

use super::Players;
use super::gesture::Gesture;
use super::glass::Glassware;
use super::layout::Layout;
use super::retelling::Retelling;
use super::wood::Wood;
use crate::ui::{Stage, key_pressed};
use crate::words::Words;

/// What a screen lets the player do with the board, and points out on it.
pub struct Offer<'a> {
    pub players: &'a Players,
    /// Whether the side to move is played from this screen.
    pub open: bool,
    pub hint: Option<Pit>,
    /// Whether some text refers to the mover's pits by number.
    pub numbered: bool,
}

/// The answer to the last tap, if it played no move.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Answer {
    Refused { place: Place, why: &'static str },
    TapAgain(Place),
}

pub struct BoardView {
    retelling: Retelling,
    gesture: Gesture,
    surfaces: Option<(Wood, Glassware)>,
    answer: Option<Answer>,
    /// Pit numbers show from the first key until the next touch.
    playing_by_keys: bool,
}

impl BoardView {
    pub fn new(game: &Game) -> BoardView {
        BoardView {
            retelling: Retelling::new(game),
            gesture: Gesture::default(),
            surfaces: None,
            answer: None,
            playing_by_keys: false,
        }
    }

    /// Shows `game` from now on. Moves that it adds are sown; any other change is rearranged.
    pub fn follow(&mut self, game: &Game) {
        if self.retelling.game() != game {
            self.retelling.follow(game);
            self.gesture = Gesture::default();
            self.answer = None;
        }
    }

    /// Shows the last turn again.
    pub fn replay(&mut self) {
        self.retelling.replay();
    }

    pub fn is_busy(&self) -> bool {
        self.retelling.is_busy()
    }

    /// Whether all of `game` has been shown.
    pub fn is_resting_on(&self, game: &Game) -> bool {
        !self.is_busy() && self.retelling.game() == game
    }

    /// Whose move is being shown, or else whose turn it is. `None` once the end has been shown.
    pub fn turn(&self) -> Option<Side> {
        self.retelling.turn()
    }

    /// Why the last tap played nothing.
    pub fn answer(&self, words: &Words) -> Option<String> {
        Some(match self.answer? {
            Answer::Refused { why, .. } => words.get(why),
            Answer::TapAgain(_) => words.get("tap-again"),
        })
    }

    /// Why stones were captured or swept, a turn repeats, or some moves are forbidden.
    pub fn caption(&self, words: &Words, players: &Players) -> Option<String> {
        let caption = self.retelling.caption().map(|caption| caption.text(words, players));
        let must_feed = !self.is_busy() && self.position().must_feed();
        must_feed.then(|| words.get("caption-must-feed")).or(caption)
    }

    /// Draws the board as large as `area` allows. Returns the legal move that was chosen, if any.
    pub fn show(&mut self, ui: &Ui, stage: &mut Stage, area: Rect, offer: &Offer) -> Option<Pit> {
        let layout = Layout::new(area, self.position(), offer.players.near);
        let reading = self.gesture.read(ui, &layout, self.is_busy());
        let (focused, activated) = self.name_places(ui, &stage.words, &layout, offer);
        let keyed = self.read_keys(ui, offer).or(activated);
        if reading.skip || keyed.is_some() || key_pressed(ui, Key::Space) {
            self.retelling.skip();
        }
        self.playing_by_keys &= reading.held.is_none();
        let needs_second_tap = keyed.is_none() && stage.settings().tap_twice;
        let chosen = keyed.or(reading.tapped);
        let chosen = chosen.and_then(|place| self.choose(place, offer, needs_second_tap));

        // egui gives a short step for the first frame after a sleep.
        let seconds = ui.input(|input| input.stable_dt).min(0.25);
        for sound in self.retelling.advance(seconds * pace(stage.settings())) {
            stage.play(sound);
        }
        if !self.retelling.is_still() {
            ui.ctx().request_repaint();
        }
        if ui.is_rect_visible(area) {
            self.paint(ui, stage.settings(), &layout, offer, &reading, focused);
        }
        chosen
    }

    fn position(&self) -> &Position {
        self.retelling.game().position()
    }

    /// The move that `place` stands for, or the message that says why it is none.
    fn judge(&self, place: Place, offer: &Offer) -> Result<Pit, &'static str> {
        let position = self.position();
        match place {
            _ if position.turn().is_none() => Err("refused-over"),
            _ if !offer.open => Err("refused-wait"),
            Place::Store(_) => Err("refused-store"),
            Place::Pit(side, _) if Some(side) != position.turn() => Err("refused-other-row"),
            Place::Pit(_, pit) => match position.play(pit) {
                Ok(_) => Ok(pit),
                Err(IllegalMove::NoSuchPit { .. }) => Err("refused-no-pit"),
                Err(IllegalMove::MustFeed(_)) => Err("refused-must-feed"),
                Err(_) if self.retelling.is_claimed(place) => Err("refused-claimed"),
                Err(_) => Err("refused-empty"),
            },
        }
    }

    fn choose(&mut self, place: Place, offer: &Offer, needs_second_tap: bool) -> Option<Pit> {
        let earlier = self.answer.take();
        match self.judge(place, offer) {
            Err(why) => self.answer = Some(Answer::Refused { place, why }),
            Ok(_) if needs_second_tap && earlier != Some(Answer::TapAgain(place)) => {
                self.answer = Some(Answer::TapAgain(place));
            }
            Ok(pit) => return Some(pit),
        }
        None
    }
}

/// How many seconds of animation pass in a second.
pub fn pace(settings: &Settings) -> f32 {
    match settings.speed {
        Speed::Slow => 0.6,
        Speed::Normal => 1.0,
        Speed::Fast => 1.8,
    }
}
