//! What the other player in a room asks. It takes the status's place, where no other button was.

use bevy_egui::egui::{Rect, Ui, vec2};
use mancala_protocol::Action;

use super::commentary;
use crate::game::Players;
use crate::seats::online::{Room, RoomRequest, Said};
use crate::widgets::{Button, ButtonRow, Canvas, GAP, Look, TOUCH, Text, Type, announce};

pub struct Question {
    id: &'static str,
    no: Action,
    yes: (&'static str, Action),
}

impl Question {
    pub fn of(room: &Room) -> Option<Question> {
        let answer = |agree| Action::AnswerTakeBack { agree };
        let questions = [
            Question {
                id: "online-take-back-asked",
                no: answer(false),
                yes: ("online-allow", answer(true)),
            },
            Question {
                id: "online-draw-asked",
                no: Action::DeclineDraw,
                yes: ("online-accept", Action::OfferDraw),
            },
        ];
        questions.into_iter().find(|question| room.allows(question.no.clone()))
    }

    /// It shares its place with whatever has just been `said`.
    pub fn show(
        self,
        ui: &Ui,
        canvas: &Canvas,
        strip: Rect,
        players: &Players,
        said: Option<&Said>,
    ) {
        let words = canvas.words();
        let (look, text) = (Look::of(ui), players.say(words, self.id, !players.near));
        let no = Button::new(words.get("online-decline"));
        let yes = Button::new(words.get(self.yes.0)).primary(true);
        let wished = no.width(ui) + yes.width(ui) + GAP;
        let least = no.least_width(ui) + yes.least_width(ui) + GAP;
        let is_stacked =
            wished > 0.6 * strip.width() && strip.height() >= TOUCH + look.least_line();
        let (mut left, right) = if is_stacked {
            strip.split_top_bottom_at_y(strip.bottom() - TOUCH)
        } else {
            strip.split_left_right_at_x(strip.right() - wished.min(0.6 * strip.width()).max(least))
        };
        left.max.x -= GAP / 2.0;
        if let Some(said) = said {
            let (above, line) = left
                .split_top_bottom_at_y(left.bottom() - look.least_line().max(0.33 * left.height()));
            left = above;
            let phrase = commentary::said(words, said.phrase, said.is_own, players);
            announce(ui, "phrase", &phrase);
            let ink = look.text.gamma_multiply(said.opacity);
            Text::new(phrase, look.font(Type::Label), ink).one_line().paint(ui, line);
        }
        announce(ui, "note", &text);
        Text::new(text, look.font(Type::Body), look.accent_text).paint(ui, left);
        let mut buttons = ButtonRow::default();
        buttons.add(no, || canvas.send(RoomRequest::Act(self.no)));
        buttons.add(yes, || canvas.send(RoomRequest::Act(self.yes.1)));
        buttons.put(ui, Rect::from_center_size(right.center(), vec2(right.width(), TOUCH)));
    }
}
