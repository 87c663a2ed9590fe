//! The card that lies over the emptied pits when a game is over.

use bevy_egui::egui::epaint::Shadow;
use bevy_egui::egui::{Color32, Rect, Ui, vec2};
use mancala_engine::{Position, Side};

use crate::ui::{Button, GAP, Look, TOUCH, Text, Type, bold, button_row};

pub struct Ending<'a> {
    pub verdict: String,
    pub position: &'a Position,
    /// Such as how the match stands.
    pub note: Option<String>,
}

impl Ending<'_> {
    /// Shows the card in the middle of `board`, and returns the action of a pressed button.
    pub fn show<T>(&self, ui: &Ui, board: Rect, buttons: Vec<(Button, T)>) -> Option<T> {
        let look = Look::of(ui);
        // The larger store comes first, as a result is spoken: "wins, 27 to 21".
        let mut stores = Side::BOTH.map(|side| self.position.board().store(side));
        stores.sort();
        let [fewer, more] = stores;
        let mut lines = vec![
            (Text::new(&self.verdict, look.font(Type::Title), look.accent_text), 36.0),
            (Text::new(format!("{more} – {fewer}"), bold(40.0 * look.text_scale), look.text), 52.0),
        ];
        lines.extend(
            self.note
                .iter()
                .map(|note| (Text::new(note, look.font(Type::Body), look.soft_text), 28.0)),
        );

        let padding = 2.0 * GAP;
        let fixed = TOUCH + GAP + 2.0 * padding;
        let wished: f32 = lines.iter().map(|(_, height)| height).sum();
        let stretch = look.text_scale.min((board.height() - fixed).max(0.0) / wished);
        let size = vec2(
            (300.0 * look.text_scale).min(board.width() - 2.0 * GAP),
            fixed + wished * stretch,
        );
        let card = Rect::from_center_size(board.center(), size);
        let shadow =
            Shadow { offset: [0, 8], blur: 32, spread: 0, color: Color32::from_black_alpha(130) };
        ui.painter().add(shadow.as_shape(card, 26.0));
        ui.painter().rect_filled(card, 26.0, look.table);

        let mut rest = card.shrink(padding);
        for (text, height) in lines {
            let line;
            (line, rest) = rest.split_top_bottom_at_y(rest.top() + height * stretch);
            text.label(ui, line);
        }
        button_row(ui, rest.with_min_y(rest.bottom() - TOUCH), buttons)
    }
}
