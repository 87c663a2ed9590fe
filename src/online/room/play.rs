//! The board of an online game.

use bevy_egui::egui::{Key, Ui};
use mancala_client::Status as Link;
use mancala_protocol::{Act, Action, Player, View};

use super::{friend, game_name, leave, phrase, top_bar};
use crate::board::{BoardView, Offer, Players};
use crate::learn;
use crate::online::saved::Seat;
use crate::online::{Dialog, Online};
use crate::screens::{self, Ending, Frame, Status};
use crate::ui::{Button, Stage, announce, key_pressed};
use crate::words::{Words, say};

enum Choice {
    Act(Action),
    Options,
    Say,
    Review,
    Leave,
}

/// All that the words and buttons around the board depend on.
struct Scene<'a> {
    view: &'a View,
    players: &'a Players,
    link: Link,
    /// Whether the server has everything that the player has done.
    settled: bool,
}

pub fn show(stage: &mut Stage, online: &mut Online, seat: &Seat, view: &View) {
    let (ui, game) = (stage.screen(), view.room.game());
    let frame = Frame::new(&ui);
    let players = Players {
        near: view.you,
        names: [stage.words.get("you"), friend(&stage.words, view)],
        you: Some(view.you),
        face_to_face: false,
    };
    let scene =
        Scene { view, players: &players, link: online.status(), settled: seat.ticket.is_settled() };
    top_bar::show(&ui, stage, &frame, view, scene.link, seat.heard);

    let board = online.board.get_or_insert_with(|| BoardView::new(game));
    board.follow(game);
    let offer = Offer {
        players: &players,
        open: view.room.turn() == Some(view.you),
        hint: None,
        numbered: false,
    };
    let number = game.moves().len() + 1;
    let sown = board.show(&ui, stage, frame.board, &offer);
    let sown = sown.map(|pit| Choice::Act(Action::Move { number, pit }));
    board.announce_move(&ui, &stage.words, &players);
    if key_pressed(&ui, Key::R) {
        board.replay();
    }

    scene.status(&stage.words, board).show(&ui, frame.status);
    let ending = (!board.is_busy()).then(|| scene.ending(&ui, &stage.words, &frame));
    let pressed = frame.actions(&ui, scene.buttons(&stage.words, &frame));
    let keyed = key_pressed(&ui, Key::U).then_some(Choice::Act(Action::AskTakeBack));
    match sown.or(ending.flatten()).or(pressed).or(keyed) {
        Some(Choice::Act(action)) => act(stage, online, view, action),
        Some(Choice::Options) => stage.screens.ask(screens::Dialog::Online(Dialog::Options)),
        Some(Choice::Say) => stage.screens.ask(screens::Dialog::Online(Dialog::Say)),
        Some(Choice::Review) => learn::open_review(stage, game, &players),
        Some(Choice::Leave) => leave(stage, online),
        None => {}
    }
}

/// Whoever acts has read what the other player said.
pub fn act(stage: &Stage, online: &mut Online, view: &View, action: Action) {
    let said = view.room.player(!view.you).and_then(|other| other.said);
    if let (Some(said), Some(seat)) = (said, online.saved.seats.first_mut()) {
        seat.heard = said.id;
    }
    online.act(action);
    stage.context().request_repaint();
}

/// Whether the referee would allow an action now.
pub fn allows(view: &View, action: Action) -> bool {
    let act = Act { id: u32::MAX, action };
    view.room.after(view.you, &act).is_ok()
}

impl Scene<'_> {
    fn own(&self) -> Option<&Player> {
        self.view.room.player(self.view.you)
    }

    fn other(&self) -> Option<&Player> {
        self.view.room.player(!self.view.you)
    }

    fn about_other(&self, words: &Words, id: &str) -> String {
        self.players.say(words, id, !self.view.you)
    }

    fn is_asked(&self) -> bool {
        allows(self.view, Action::AnswerTakeBack { agree: false })
    }

    fn status(&self, words: &Words, board: &BoardView) -> Status {
        let is_over = self.view.room.outcome().is_some() && !board.is_busy();
        let turn = board.turn().filter(|_| !is_over);
        let caption = board.caption(words, self.players);
        let note = if board.is_busy() {
            caption
        } else {
            let answer = board.answer(words).filter(|_| !is_over);
            let pressing = self.waiting_for(words).or(answer);
            let own_words = || self.own_words(words);
            pressing.or_else(own_words).or(self.absence(words)).or(caption)
        };
        let over = || words.get("game-over");
        Status {
            headline: turn.map_or_else(over, |side| self.players.say(words, "turn", side)),
            calling: turn == Some(self.view.you),
            note,
            upside_down: false,
        }
    }

    /// The server, or an answer about a take-back.
    fn waiting_for(&self, words: &Words) -> Option<String> {
        let asked = self.view.room.take_back();
        let asked = asked.map(|asked| (asked.by == self.view.you, asked.declined));
        let id = match (self.link, self.settled, asked) {
            (Link::Connecting, ..) => "online-connecting",
            (Link::Reconnecting, true, _) => "online-reconnecting",
            (Link::Reconnecting, false, _) => "online-reconnecting-to-send",
            (_, _, Some((true, false))) => "online-take-back-sent",
            (_, _, Some((true, true))) => "online-take-back-declined",
            (_, _, Some((false, false))) => "online-take-back-asked",
            (_, false, _) => "online-sending",
            _ => return None,
        };
        Some(self.about_other(words, id))
    }

    /// What the player said, until they do something else or must move.
    fn own_words(&self, words: &Words) -> Option<String> {
        let own = self.own()?;
        let said = own.said.filter(|said| said.id == own.done)?;
        Some(say!(words, "online-you-said", phrase = phrase(words, said.phrase)))
    }

    fn absence(&self, words: &Words) -> Option<String> {
        let awaited = self.view.room.turn() == Some(!self.view.you);
        (awaited && !self.view.other_connected)
            .then(|| self.about_other(words, "online-waiting-for"))
    }

    fn buttons(&self, words: &Words, frame: &Frame) -> Vec<(Button, Choice)> {
        let button = |id| Button::new(words.get(id));
        if self.is_asked() {
            let answer = |agree| Choice::Act(Action::AnswerTakeBack { agree });
            return vec![
                (button("online-decline"), answer(false)),
                (button("online-allow").primary(true), answer(true)),
            ];
        }
        let take_back = button("online-take-back").enabled(allows(self.view, Action::AskTakeBack));
        let can_hear = self.other().is_some_and(|other| !other.left);
        let game =
            frame.upright.then(|| (Button::new(game_name(words, self.view)), Choice::Options));
        let acts = [
            (take_back, Choice::Act(Action::AskTakeBack)),
            (button("online-say").enabled(can_hear), Choice::Say),
        ];
        game.into_iter().chain(acts).collect()
    }

    fn ending(&self, ui: &Ui, words: &Words, frame: &Frame) -> Option<Choice> {
        let (room, own, other) = (&self.view.room, self.own()?, self.other()?);
        let verdict = self.players.verdict(words, room.outcome()?);
        let note = if other.left {
            Some(self.about_other(words, "online-is-gone"))
        } else if other.wants_rematch {
            Some(self.about_other(words, "online-rematch-offered"))
        } else if own.wants_rematch {
            Some(self.about_other(words, "online-rematch-sent"))
        } else {
            let resigned = room.resigned();
            resigned.map(|side| self.players.say(words, "online-resigned", side))
        };
        announce(ui, "verdict", &verdict);
        let review = Button::new(words.get("review")).enabled(!room.game().moves().is_empty());
        let onward = if other.left {
            (Button::new(words.get("close")), Choice::Leave)
        } else {
            let rematch = Button::new(words.get("rematch")).enabled(!own.wants_rematch);
            (rematch.default_action(), Choice::Act(Action::Rematch))
        };
        let ending = Ending { verdict, position: room.game().position(), note };
        ending.show(ui, frame.board, vec![(review, Choice::Review), onward])
    }
}
