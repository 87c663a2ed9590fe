//! What the strip beside the board says, of all that could be said at once.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use bevy_egui::egui::Align;
use mancala_save::{SavedMatch, Seat};

use super::chatter::{Chatter, Saying};
use super::reading::FreshCaption;
use super::scene::Scene;
use super::{by_message, commentary};
use crate::animals;
use crate::board::{BoardStateItem, reason_for};
use crate::game::CurrentGame;
use crate::i18n::{Words, say};
use crate::navigation::History;
use crate::screens::parts::Copied;
use crate::seats::message::OpenLine;
use crate::seats::online::{Room, Talk};
use crate::seats::{Hint, LongThought};

pub struct Status {
    pub headline: String,
    /// The pit that is marked, for someone who cannot see it.
    pub hinted: Option<String>,
    /// Whether the headline asks something of a person here.
    pub calling: bool,
    pub note: Option<String>,
    /// The note that an animal's remark has replaced. A screen reader still says it.
    pub talked_over: Option<String>,
    /// The note's opacity, if it is something that a player says.
    pub speech: Option<f32>,
    /// If the note is an animal's, on which side its face is.
    pub bubble: Option<Align>,
    pub upside_down: bool,
}

#[derive(SystemParam)]
pub struct News<'w> {
    hint: Res<'w, Hint>,
    long_thought: Res<'w, LongThought>,
    pub talk: Res<'w, Talk>,
    open: Res<'w, OpenLine>,
    copied: Res<'w, Copied>,
    history: Res<'w, History>,
    chatter: Res<'w, Chatter>,
    caption: Res<'w, FreshCaption>,
}

impl News<'_> {
    pub fn saying(&self, scene: &Scene) -> Option<&Saying> {
        self.chatter.saying(&self.caption).filter(|_| !scene.has_ended)
    }

    /// The game by message that is on the board.
    pub fn line(&self) -> Option<&SavedMatch> {
        self.open.line.as_ref().filter(|_| !self.open.has_sequel)
    }

    /// No animal speaks while the strip `is_offering` the tutorial.
    pub fn status(
        &self,
        words: &Words,
        scene: &Scene,
        current: &CurrentGame,
        board: &BoardStateItem,
        room: Option<&Room>,
        is_offering: bool,
        face_side: Align,
    ) -> Status {
        let News { hint, long_thought, talk, copied, history, caption, .. } = self;
        let mut status = Status::new(words, scene, current, board, room, hint);
        if long_thought.0 {
            status.headline = words.get("computer-thinking");
        }
        let rules = current.game.rules();
        let is_answering = hint.is_asked() || board.answer(words).is_some();
        if let Some(saying) = self.saying(scene).filter(|_| !is_answering && !is_offering) {
            status.talked_over = status.note.take();
            let is_opponent = current.opponent.level() == Some(saying.speaker);
            let name = animals::name(words, saying.speaker);
            let named = say!(words, "online-says", name = name, phrase = saying.text.as_str());
            status.note = Some(if is_opponent { saying.text.clone() } else { named });
            status.bubble = Some(if is_opponent { face_side } else { Align::Center });
        } else if status.note.is_none() && !scene.has_ended {
            status.note = caption.get().map(|it| it.text(words, &scene.players, rules));
        }
        if let Some(said) = &***talk {
            status.note = Some(commentary::said(words, said.phrase, said.is_own, &scene.players));
            status.speech = Some(said.opacity);
        }
        if let Some(line) = self.line().filter(|_| !board.animation.is_busy()) {
            let note =
                by_message::note(words, line, &scene.players, copied.0 && !history.has_dialog());
            let mut answer = board.answer(words);
            if let Some(headline) = by_message::headline(words, line, current) {
                // The board would answer a tap with "One moment", and the wait may be days.
                answer = answer.map(|_| scene.players.say(words, "turn", !current.near));
                status.headline = headline;
            }
            status.note = answer.filter(|_| !scene.has_ended).or(note).or(status.note);
        }
        status
    }
}

impl Status {
    fn new(
        words: &Words,
        scene: &Scene,
        current: &CurrentGame,
        board: &BoardStateItem,
        room: Option<&Room>,
        hint: &Hint,
    ) -> Status {
        let players = &scene.players;
        let turn = board.animation.turn().filter(|_| !scene.has_ended);
        let mut status = Status {
            headline: turn
                .map_or_else(|| words.get("game-over"), |it| players.say(words, "turn", it)),
            calling: turn.is_some_and(|side| current.seat(side) == Seat::Person),
            note: board.caption(words, players).filter(|_| !scene.has_ended),
            talked_over: None,
            speech: None,
            bubble: None,
            hinted: None,
            upside_down: turn.is_some_and(|side| players.reads_upside_down(side)),
        };
        if board.animation.is_busy() {
            return status;
        }
        let mut advice = hint.is_asked().then(|| words.get("hint-thinking"));
        if let Some(((decision, reason), mover)) = hint.decision().zip(hint.reason()).zip(turn) {
            status.headline = words.get("hint-marked");
            status.hinted = Some(say!(words, "hint-pit", pit = decision.pit.number()));
            let why = reason_for(words, reason, current.game.rules(), players, mover);
            advice = Some(match hint.margin().filter(|_| hint.is_detailed()) {
                Some(margin) => format!("{why}. {}", commentary::proof(words, margin)),
                None => why,
            });
        }
        // The board knows only of endings that the stones show.
        let over = |answer| if scene.has_ended { words.get("refused-over") } else { answer };
        status.note = (room.and_then(|room| commentary::waiting(words, room, players)))
            .or_else(|| board.answer(words).map(over))
            .or(advice)
            .or_else(|| commentary::aside(words, room?, players))
            .or(status.note);
        status
    }
}
