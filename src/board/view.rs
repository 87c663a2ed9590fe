//! One board on the screen: it reads the player's touch, moves the animation on, and paints.

use bevy_egui::egui::{CursorIcon, Event, Key, Rect, Sense, Ui, WidgetInfo, WidgetType};
use mancala_art::Finish;
use mancala_engine::{Game, IllegalMove, Pit, Place, Position, Side, Step};
use mancala_save::{Settings, Speed};

use super::gesture::{Gesture, Reading};
use super::layout::Layout;
use super::marks::Marker;
use super::retelling::{Journey, Retelling};
use super::surfaces::{Pass, Surfaces};
use super::{Players, numerals};
use crate::ui::{Stage, key_pressed};
use crate::words::{Words, say};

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
    surfaces: Option<Surfaces>,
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

    /// Why stones were captured or swept, or a turn repeats.
    pub fn caption(&self, words: &Words, players: &Players) -> Option<String> {
        Some(self.retelling.caption()?.text(words, players))
    }

    /// The last move in words, for someone who cannot see it.
    pub fn spoken_move(&self, words: &Words, players: &Players) -> Option<String> {
        let game = self.retelling.game();
        let (&pit, from) = game.moves().iter().zip(game.positions()).next_back()?;
        let (mover, board) = (from.turn()?, game.position().board());
        let sowed = say!(
            words,
            "spoken-move",
            who = players.who(mover),
            name = players.name(mover),
            pit = pit.number(),
            stones = from.board()[Place::Pit(mover, pit)],
            own = board.store(mover),
            other = board.store(!mover)
        );
        Some(sowed)
    }

    /// Draws the board as large as `area` allows. Returns the legal move that was chosen, if any.
    pub fn show(&mut self, ui: &Ui, stage: &mut Stage, area: Rect, offer: &Offer) -> Option<Pit> {
        let layout = Layout::new(area, self.position().board(), offer.players.near);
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

    fn read_keys(&mut self, ui: &Ui, offer: &Offer) -> Option<Place> {
        let digit = |event: &Event| match event {
            Event::Key {
                key,
                pressed: true,
                modifiers,
                ..
            } if !modifiers.command => key.name().parse::<Pit>().ok(),
            _ => None,
        };
        let pit = ui.input(|input| input.events.iter().find_map(digit))?;
        if !ui.is_enabled() || ui.ctx().text_edit_focused() {
            return None;
        }
        self.playing_by_keys = true;
        let mover = self.position().turn().filter(|_| offer.open);
        Some(Place::Pit(mover.unwrap_or(offer.players.near), pit))
    }

    /// Makes each place a widget for the keyboard and screen readers. Returns the place that has
    /// the focus, and the one that was activated.
    fn name_places(
        &self,
        ui: &Ui,
        words: &Words,
        layout: &Layout,
        offer: &Offer,
    ) -> (Option<Place>, Option<Place>) {
        let (players, board) = (offer.players, self.position().board());
        let (mut focused, mut activated) = (None, None);
        for cell in &layout.cells {
            let side = cell.place.owner();
            let (id, number) = match cell.place {
                Place::Pit(_, pit) => ("spoken-pit", pit.number()),
                Place::Store(_) => ("spoken-store", 0),
            };
            let own = number > 0 && players.you.is_none_or(|you| you == side);
            let sense = if own { Sense::click() } else { Sense::hover() };
            let response = ui.interact(cell.touch, ui.id().with(cell.place), sense);
            response.widget_info(|| {
                let (who, name, stones) =
                    (players.who(side), players.name(side), board[cell.place]);
                let label = say!(
                    words,
                    id,
                    who = who,
                    name = name,
                    pit = number,
                    stones = stones
                );
                let role = if own {
                    WidgetType::Button
                } else {
                    WidgetType::Label
                };
                WidgetInfo::labeled(role, ui.is_enabled(), label)
            });
            if response.has_focus() {
                focused = Some(cell.place);
            }
            // The pointer has rules of its own, and Space only ever skips.
            let otherwise =
                ui.input(|input| input.pointer.any_released() || input.key_pressed(Key::Space));
            if response.clicked() && !otherwise {
                activated = Some(cell.place);
            }
        }
        (focused, activated)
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

    fn paint(
        &mut self,
        ui: &Ui,
        settings: &Settings,
        layout: &Layout,
        offer: &Offer,
        reading: &Reading,
        focused: Option<Place>,
    ) {
        let finish = if settings.high_contrast {
            Finish::HighContrast
        } else {
            Finish::Wood
        };
        let carving = layout.carving(finish);
        let current = self
            .surfaces
            .take()
            .filter(|old| old.are_for(ui.ctx(), &carving));
        let mut surfaces = current.unwrap_or_else(|| Surfaces::new(ui.ctx(), layout, carving));
        let journeys = self.retelling.journeys();
        let marker = Marker::new(ui.painter(), layout, finish);

        let selected = match self.answer {
            Some(Answer::TapAgain(place)) => Some(place),
            _ => None,
        };
        let aimed = reading.held.or(selected).or(reading.hovered).or(focused);
        let aimed = aimed.filter(|_| !self.is_busy());
        let path = aimed.map_or(Vec::new(), |place| self.path_from(place, offer));
        if !path.is_empty() && reading.hovered == aimed {
            ui.ctx().set_cursor_icon(CursorIcon::PointingHand);
        }

        surfaces.paint_wood(ui, layout);
        self.mark_hollows(&marker, layout, offer, aimed, &path);
        surfaces.paint_stones(ui, layout, &journeys, Pass::Lying);
        if let Some(&last) = path.last() {
            marker.landing(layout.cell(last));
        }
        if let Some(place) = focused {
            marker.focus(layout.cell(place));
        }
        self.write_on(ui, layout, offer, &journeys);
        // With reduced motion a stone is simply gone from one pit and then there in the next.
        if !settings.reduced_motion {
            surfaces.paint_stones(ui, layout, &journeys, Pass::Flying);
        }
        self.surfaces = Some(surfaces);
    }

    /// Where each stone would fall if `place` were played.
    fn path_from(&self, place: Place, offer: &Offer) -> Vec<Place> {
        let steps = self
            .judge(place, offer)
            .ok()
            .and_then(|pit| self.position().steps(pit).ok());
        let fallen_in = |step| match step {
            Step::Drop { into } => Some(into),
            _ => None,
        };
        steps.into_iter().flatten().filter_map(fallen_in).collect()
    }

    fn mark_hollows(
        &self,
        marker: &Marker,
        layout: &Layout,
        offer: &Offer,
        aimed: Option<Place>,
        path: &[Place],
    ) {
        let at_rest = !self.is_busy();
        let hinted = self
            .position()
            .turn()
            .zip(offer.hint)
            .map(|(side, pit)| Place::Pit(side, pit));
        for cell in &layout.cells {
            let place = Some(cell.place);
            if at_rest && self.judge(cell.place, offer).is_ok() {
                marker.playable(cell);
            }
            if at_rest && (place == hinted || place == aimed && !path.is_empty()) {
                marker.chosen(cell);
            } else if path.contains(&cell.place) {
                marker.passed(cell);
            }
            if matches!(self.answer, Some(Answer::Refused { place, .. }) if place == cell.place) {
                marker.refused(cell);
            }
            let glow = self.retelling.glow(cell.place);
            if glow > 0.0 {
                marker.glow(cell, glow);
            }
        }
    }

    fn write_on(&self, ui: &Ui, layout: &Layout, offer: &Offer, journeys: &[Journey]) {
        let numbered = offer.numbered || self.playing_by_keys && offer.open && !self.is_busy();
        for cell in &layout.cells {
            let side = cell.place.owner();
            let upside_down = offer.players.reads_upside_down(side);
            let to_move = self.turn() == Some(side);
            let lying = journeys
                .iter()
                .filter(|stone| stone.counts_in() == Some(cell.place));
            numerals::count(ui, layout, cell, lying.count(), upside_down);
            match cell.place {
                Place::Store(_) => {
                    numerals::name(ui, cell, offer.players.name(side), to_move, upside_down)
                }
                Place::Pit(_, pit) if numbered && to_move => {
                    numerals::pit_number(ui, cell, pit.number(), upside_down);
                }
                Place::Pit(..) => {}
            }
        }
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
