//! The scores of a match, game by game.

use bevy_egui::egui::{Rect, Sense, Ui, WidgetInfo, WidgetType, vec2};
use mancala_play::{Format, Series};
use mancala_rules::Outcome;
use mancala_save::{GameView, SetScore};

use crate::game::Players;
use crate::i18n::{Words, say};

use crate::widgets::{Look, Text, Type, bold};

/// A card has room for this many. Of a longer match it shows the latest.
const MOST: u32 = 7;

pub struct Sets {
    /// Each game's number, and its score if it has been played.
    games: Vec<(u32, Option<SetScore>)>,
    series: Series,
}

/// The scores of the match that `last` belongs to.
pub fn of(last: &GameView) -> Option<Sets> {
    let (series, number) = (last.standing(), last.sets.len() as u32);
    let end = if last.is_mid_match() { series.length().min(number.max(MOST)) } else { number };
    let numbers = end.saturating_sub(MOST) + 1..=end;
    let games = numbers.map(|set| (set, last.sets.get(set as usize - 1).copied())).collect();
    (series.format != Format::Single).then_some(Sets { games, series })
}

impl Sets {
    /// A row for each player: their name, their stones in each game, and their points.
    pub fn paint(&self, ui: &Ui, words: &Words, players: &Players, room: Rect) {
        let look = Look::of(ui);
        let name =
            |name| Text::new(name, look.font(Type::Small), look.text).one_line().least_width(ui);
        let widest = players.names.iter().map(name).fold(0.0, f32::max) + 8.0;
        let (names, scores) =
            room.split_left_right_at_fraction((widest / room.width()).clamp(0.28, 0.45));
        let size = vec2(scores.width() / (self.games.len() + 1) as f32, room.height() / 3.0);
        let cell = |column: usize, row: usize| {
            Rect::from_min_size(scores.min + size * vec2(column as f32, row as f32), size)
        };
        let small = look.font(Type::Small);
        let write = |text: String, is_strong: bool, cell: Rect| {
            let (font, colour) = if is_strong {
                (bold(small.size), look.accent_text)
            } else {
                (small.clone(), look.soft_text)
            };
            Text::new(text, font, colour).one_line().paint(ui, cell);
        };
        ui.painter().rect_filled(room.with_min_y(room.top() + size.y), 10.0, look.sunken);
        for (seat, points) in Players::points(self.series).into_iter().enumerate() {
            let total = cell(self.games.len(), seat + 1);
            write(
                players.names[seat].clone(),
                false,
                Rect::from_x_y_ranges(names.x_range().shrink(4.0), total.y_range()),
            );
            Text::new(points, look.font(Type::Label), look.text).paint(ui, total);
        }
        for (column, &(number, set)) in self.games.iter().enumerate() {
            write(format!("{number}."), false, cell(column, 0));
            let Some(SetScore { outcome, stores }) = set else { continue };
            let shown =
                stores.map_or(["–"; 2].map(String::from), |it| it.map(|it| it.to_string()));
            for (seat, side) in [players.near, !players.near].into_iter().enumerate() {
                // The winner may have had fewer stones, so more than their colour marks them.
                let (has_won, place) = (outcome == Outcome::Win(side), cell(column, seat + 1));
                if has_won {
                    ui.painter().rect_filled(place.shrink(2.0), 8.0, look.raised);
                }
                write(shown[seat].clone(), has_won, place);
            }
            let whole = cell(column, 0).union(cell(column, 2));
            ui.interact(whole, ui.id().with(("set", number)), Sense::hover()).widget_info(|| {
                let score = stores.map(|stores| players.score(words, stores));
                let parts =
                    Vec::from_iter(score.into_iter().chain([players.verdict(words, outcome)]));
                let spoken = say!(words, "spoken-set", game = number, score = parts.join(". "));
                WidgetInfo::labeled(WidgetType::Label, true, spoken)
            });
        }
    }
}
