//! The one next step after a game.

use bevy_egui::egui::{Rect, Ui};
use mancala_save::{Opponent, Pending, SavedMatch};

use crate::animals;
use crate::animals::Mood;
use crate::game::{CurrentGame, Intent, Players, Step};

use crate::i18n::{Words, say};
use crate::screens::play::game::by_message::send_turn;
use crate::seats::online::{Room, RoomId, RoomRequest, Rooms};
use crate::widgets::{Button, Canvas, Look, TOUCH};

#[derive(Clone, Copy)]
pub enum Next<'a> {
    /// Another game, on this device or by message.
    Again,
    /// Another opponent. The rematch moves to the row below.
    Ladder(Step),
    /// Another game in the room, once both players have asked for it.
    AgainInRoom { is_match_over: bool, asked: bool, offered: bool },
    /// The friend has yet to hear of the end.
    Send(&'a SavedMatch),
    /// Another game by message, which the friend has begun.
    Sequel,
    /// Back to this tournament.
    Standings(RoomId),
    /// The other player has left the room.
    Close,
}

impl<'a> Next<'a> {
    pub fn by_message(line: &'a SavedMatch, has_sequel: bool) -> Next<'a> {
        match line.pending() {
            _ if has_sequel => Next::Sequel,
            Some(Pending::NotSent) => Next::Send(line),
            _ => Next::Again,
        }
    }

    pub fn in_room(room: &Room, rooms: &Rooms) -> Next<'a> {
        let is_match_over = room.view.room.play().outcome().is_some();
        if let Some(tournament) = rooms.opened().and_then(|board| rooms.tournament_of(board))
            && is_match_over
        {
            return Next::Standings(tournament.id);
        }
        if room.other_has_left() {
            return Next::Close;
        }
        let [asked, offered] = room.offers().map(|offers| offers.play_again);
        Next::AgainInRoom { is_match_over, asked, offered }
    }

    /// What the card says of it.
    pub fn note(
        self,
        words: &Words,
        current: &CurrentGame,
        against: Opponent,
        players: &Players,
    ) -> Option<String> {
        let about_other = match self {
            Next::Again if against != current.opponent => {
                let opponent = words.opponent(against);
                return Some(say!(words, "next-against", opponent = opponent));
            }
            Next::AgainInRoom { offered: true, is_match_over: true, .. } => {
                "online-rematch-offered"
            }
            Next::AgainInRoom { offered: true, .. } => "online-next-offered",
            Next::AgainInRoom { asked: true, .. } => "online-rematch-sent",
            Next::Sequel if current.is_mid_match() => "online-next-offered",
            Next::Sequel => "online-rematch-offered",
            Next::Close => "online-is-gone",
            Next::Again
            | Next::Ladder(_)
            | Next::AgainInRoom { .. }
            | Next::Send(_)
            | Next::Standings(_) => {
                return None;
            }
        };
        Some(players.say(words, about_other, !players.near))
    }

    /// Puts its button in `row`.
    pub fn show(self, ui: &Ui, canvas: &Canvas, row: Rect, current: &CurrentGame) {
        let words = canvas.words();
        let button = |id| Button::new(words.get(id));
        match self {
            Next::Send(line) => {
                if button("message-send").default_action().put(ui, row) {
                    send_turn(canvas, line, current);
                }
            }
            Next::Again | Next::Sequel => {
                if again_button(words, current).default_action().put(ui, row) {
                    canvas.send(Intent::Rematch);
                }
            }
            Next::Ladder(step) => {
                let level = step.level();
                let id = if matches!(step, Step::Up(_)) { "ladder-up" } else { "ladder-down" };
                let label = say!(words, id, name = animals::name(words, level));
                if Button::new(label).default_action().put(ui, row) {
                    let rules = current.game.rules();
                    canvas.send(Intent::Challenge(rules, Opponent::Computer(level)));
                }
                if Look::of(ui).text_scale <= 1.25 {
                    let face = row.with_max_x(row.left() + TOUCH).shrink(3.0);
                    animals::paint(ui, face, level, Mood::Calm);
                }
            }
            Next::AgainInRoom { is_match_over, asked, .. } => {
                let again = button(if is_match_over { "rematch" } else { "next-game" });
                if again.enabled(!asked).default_action().put(ui, row) {
                    canvas.send(Intent::Rematch);
                }
            }
            Next::Standings(tournament) => {
                if button("table-standings").default_action().put(ui, row) {
                    canvas.send(RoomRequest::Open(tournament));
                }
            }
            Next::Close => {
                // Enter must not close a room, which cannot be undone.
                if button("close").put(ui, row) {
                    canvas.send(RoomRequest::Leave(None));
                }
            }
        }
    }
}

pub fn again_button(words: &Words, current: &CurrentGame) -> Button {
    let id = if current.is_mid_match() || current.interrupts().is_some() {
        "next-game"
    } else if current.is_practice() {
        "new-game"
    } else {
        "rematch"
    };
    Button::new(words.get(id))
}
