//! The words of Best move's answer, and its steps.

use bevy::prelude::Message;
use bevy_egui::egui::{Align, Rect, Ui};
use mancala_coach::Reason;

use super::consultation::{Consultation, OWN, Turn};
use super::draft::miscount;
use crate::board::reason_for;
use crate::game::Players;
use crate::i18n::say;
use crate::screens::parts::outlook_in_words;
use crate::widgets::{
    Canvas, GAP, Grid, Look, Text, Tile, Type, announce, centred, has_changed, paragraph, remark,
};

#[derive(Message, Clone, Copy)]
pub enum Action {
    /// To the position after so many steps.
    GoTo(usize),
    Undo,
    TakeTurn,
}

pub struct Panel<'a> {
    pub canvas: &'a Canvas<'a, 'a>,
    pub consultation: &'a Consultation,
    pub players: &'a Players,
    /// Why the last tap played nothing.
    pub refusal: Option<String>,
    /// While stones are moving: how many moves of the game have been shown.
    pub shown: Option<usize>,
}

impl Panel<'_> {
    pub fn show(&self, ui: &mut Ui) {
        let (words, position) = (self.canvas.words(), self.consultation.game().position());
        let turn = self.consultation.turn();
        match (position.outcome(), turn) {
            (_, Some((turn, played))) if played < turn.steps.len() || self.shown.is_some() => {
                let sowing =
                    self.shown.map(|shown| shown.saturating_sub(turn.from + 1).min(played));
                self.show_turn(ui, turn, sowing.unwrap_or(played));
            }
            (Some(outcome), _) if self.consultation.knows_score => {
                self.headline(ui, self.players.verdict(words, outcome))
            }
            (Some(_), _) => self.headline(ui, words.get("game-over")),
            (None, _) if position.turn() == Some(OWN) => {
                self.headline(ui, words.get("hint-thinking"))
            }
            (None, _) => {
                self.headline(ui, words.get("advice-ask"));
                paragraph(ui, &words.get("advice-ask-about"));
            }
        }
        if let Some((turn, _)) =
            turn.filter(|_| position.turn() != Some(OWN) && self.shown.is_none())
        {
            let pits = Vec::from_iter(turn.steps.iter().map(ToString::to_string)).join(", ");
            remark(ui, &say!(words, "advice-played", pits = pits));
        }
    }

    fn headline(&self, ui: &mut Ui, text: String) {
        let (look, top) = (Look::of(ui), ui.cursor().with_max_y(ui.cursor().top()));
        centred(ui, Text::new(&text, look.font(Type::Headline), look.accent_text));
        announce(ui, "advice", &text);
        if has_changed(ui, "headline", text) {
            ui.scroll_to_rect(top.expand(2.0 * GAP), Some(Align::TOP));
        }
        if let Some(refusal) = &self.refusal {
            announce(ui, "refusal", refusal);
            paragraph(ui, refusal);
        }
    }

    /// `present` is the step that is being sown, or else the next to sow.
    fn show_turn(&self, ui: &mut Ui, turn: &Turn, present: usize) {
        let words = self.canvas.words();
        self.headline(ui, say!(words, "advice-banks", stones = turn.banked));
        if let Some(pit) = turn.steps.get(present) {
            announce(ui, "hint", &say!(words, "hint-pit", pit = pit.number()));
        }
        paragraph(ui, &self.why(turn));
        self.show_steps(ui, turn, present);
        remark(ui, &self.outlook(turn));
        remark(ui, &words.get("advice-looks-ahead"));
    }

    fn show_steps(&self, ui: &mut Ui, turn: &Turn, present: usize) {
        let (words, look) = (self.canvas.words(), Look::of(ui));
        let name = |index: usize| say!(words, "advice-pit", pit = turn.steps[index].number());
        let tile = |index: usize| {
            let step = say!(words, "advice-step", number = index + 1);
            let spoken = format!("{step}: {}", name(index));
            (index, Tile::new(step).spoken(spoken).option(index == present))
        };
        let tiles = Vec::from_iter((0..turn.steps.len()).map(tile));
        let has_stepped = has_changed(ui, "step", present) && present > 0;
        let paint = |ui: &Ui, &index: &usize, room: Rect, colour| {
            let colour = if index < present { look.soft_text } else { colour };
            Text::new(name(index), look.font(Type::Title), colour)
                .one_line()
                .paint(ui, room.expand(3.0));
            // The next row is then in sight before it is needed.
            if has_stepped && index == present {
                ui.scroll_to_rect(
                    room.expand(2.0 * GAP).with_max_y(room.bottom() + 5.0 * room.height()),
                    None,
                );
            }
        };
        let grid = Grid { least_width: 78.0, picture_height: 22.0 };
        if let Some(index) = grid.show(ui, &tiles, paint) {
            self.canvas.send(Action::GoTo(index + 1));
        }
    }

    /// The reason is that of the first step.
    fn why(&self, turn: &Turn) -> String {
        let (words, rules) = (self.canvas.words(), self.consultation.game().rules());
        let is_unsure = turn.reason == Reason::Wins && !self.consultation.knows_score;
        let why = reason_for(
            words,
            if is_unsure { Reason::EndsGame } else { turn.reason },
            rules,
            self.players,
            OWN,
        );
        match turn.steps[..] {
            [first, _, ..] => {
                format!("{}: {why}.", say!(words, "advice-pit", pit = first.number()))
            }
            _ => format!("{why}."),
        }
    }

    fn outlook(&self, turn: &Turn) -> String {
        let words = self.canvas.words();
        if !self.consultation.knows_score {
            return words.get("advice-no-stores");
        }
        miscount(words, &self.consultation.stones())
            .unwrap_or_else(|| outlook_in_words(words, self.players, OWN, turn.value))
    }
}
