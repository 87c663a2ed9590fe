//! The scores of a match, game by game.

use bevy_egui::egui::{Rect, Sense, Ui, WidgetInfo, WidgetType, vec2};
use mancala_save::{Format, SavedGame, Series};

use crate::game::Players;
use crate::i18n::{Words, say};
use crate::library::Library;
use crate::widgets::{Look, Text, Type, bold};

/// A card has room for this many. Of a longer match it shows the latest.
const MOST: u32 = 7;

pub struct Sets {
    /// Each game's number, and the near and the far player's stones unless it is not to be found.
    games: Vec<(u32, Option<[u8; 2]>)>,
    series: Series,
}

/// The scores of the match that `last` belongs to. The earlier games come from the library.
pub fn of(last: &SavedGame, library: &Library) -> Option<Sets> {
    if last.series.format == Format::Single || last.practice {
        return None;
    }
    let is_alike = |it: &&SavedGame| {
        (it.opponent, it.game.rules(), it.practice) == (last.opponent, last.game.rules(), false)
            && it.ending().is_some()
            && it.id() < last.id()
    };
    let mut earlier = library.stored().rev().filter(is_alike);
    let before =
        |later: &&SavedGame| earlier.next().filter(|it| it.standing().score == later.series.score);
    let played = Vec::from_iter(std::iter::successors(Some(last), before).take(MOST as usize));

    let (series, number) = (last.standing(), last.standing().score.games());
    let end = if series.is_over() { number } else { series.length().min(number.max(MOST)) };
    let stores = |set: u32| {
        let saved = played.get(number.checked_sub(set)? as usize)?;
        Some([saved.near, !saved.near].map(|side| saved.on_board().position().board().store(side)))
    };
    let games = (end.saturating_sub(MOST) + 1..=end).map(|set| (set, stores(set))).collect();
    Some(Sets { games, series })
}

impl Sets {
    /// A row for each player: their name, their stones in each game, and their points.
    pub fn paint(&self, ui: &Ui, words: &Words, players: &Players, room: Rect) {
        let look = Look::of(ui);
        let (names, scores) = room.split_left_right_at_fraction(0.28);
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
        for (column, &(number, stores)) in self.games.iter().enumerate() {
            write(format!("{number}."), false, cell(column, 0));
            let Some(stores) = stores else { continue };
            for seat in 0..2 {
                write(
                    stores[seat].to_string(),
                    stores[seat] > stores[1 - seat],
                    cell(column, seat + 1),
                );
            }
            let whole = cell(column, 0).union(cell(column, 2));
            ui.interact(whole, ui.id().with(("set", number)), Sense::hover()).widget_info(|| {
                let spoken =
                    say!(words, "spoken-set", game = number, score = players.score(words, stores));
                WidgetInfo::labeled(WidgetType::Label, true, spoken)
            });
        }
    }
}
