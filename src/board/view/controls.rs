//! The board for keyboards and screen readers.

use bevy_egui::egui::{Event, Key, Sense, Ui, WidgetInfo, WidgetType};
use mancala_engine::{Pit, Place};

use super::{BoardView, Offer};
use crate::board::Players;
use crate::board::layout::Layout;
use crate::ui::announce;
use crate::words::{Words, say};

impl BoardView {
    pub(super) fn read_keys(&mut self, ui: &Ui, offer: &Offer) -> Option<Place> {
        let digit = |event: &Event| match event {
            Event::Key { key, pressed: true, modifiers, .. } if !modifiers.command => {
                key.name().parse::<Pit>().ok()
            }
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
    pub(super) fn name_places(
        &self,
        ui: &Ui,
        words: &Words,
        layout: &Layout,
        offer: &Offer,
    ) -> (Option<Place>, Option<Place>) {
        let players = offer.players;
        let (mut focused, mut activated) = (None, None);
        for cell in &layout.cells {
            let is_pit = matches!(cell.place, Place::Pit(..));
            let own = is_pit && players.you.is_none_or(|you| you == cell.place.owner());
            let sense = if own { Sense::click() } else { Sense::hover() };
            let response = ui.interact(cell.touch, ui.id().with(cell.place), sense);
            response.widget_info(|| {
                let label = self.spoken_place(words, players, cell.place);
                let role = if own { WidgetType::Button } else { WidgetType::Label };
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

    /// Tells the last move to someone who cannot see it.
    pub fn announce_move(&self, ui: &Ui, words: &Words, players: &Players) {
        if let Some(spoken) = self.spoken_move(words, players) {
            announce(ui, "move", &spoken);
        }
    }

    fn spoken_move(&self, words: &Words, players: &Players) -> Option<String> {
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

    fn spoken_place(&self, words: &Words, players: &Players, place: Place) -> String {
        let (side, board) = (place.owner(), self.position().board());
        let (who, name, stones) = (players.who(side), players.name(side), board[place]);
        let Place::Pit(_, pit) = place else {
            return say!(words, "spoken-store", who = who, name = name, stones = stones);
        };
        let spoken =
            say!(words, "spoken-pit", who = who, name = name, pit = pit.number(), stones = stones);
        match board.claimed(side) == Some(pit) {
            true => format!("{spoken}, {}", players.say(words, "spoken-claimed", !side)),
            false => spoken,
        }
    }
}
