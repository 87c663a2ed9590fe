//! The card that lies over the board when a game is over.

use bevy_egui::egui::epaint::Shadow;
use bevy_egui::egui::{Color32, Rect, Sense, Ui, Vec2, WidgetInfo, WidgetType, vec2};
use mancala_rules::Level;

use super::sets::Sets;
use crate::animals::{self, Mood};
use crate::board::{IVORY, colour_of};
use crate::game::Players;
use crate::i18n::Words;
use crate::screens::play::game::frame::Frame;
use crate::widgets::{GAP, Icon, Look, TOUCH, Text, Type, bold, cover};

/// The width of a reward's picture.
const GIFT: f32 = 108.0;
const WIDTH: f32 = 312.0;
const PADDING: f32 = 2.0 * GAP;
/// A lying board lower than this has the card's buttons beside its words.
const LOW: f32 = 440.0;

pub struct Card<'a> {
    pub words: &'a Words,
    pub players: &'a Players,
    pub hero: Option<Hero>,
    pub title: String,
    /// The near player's first.
    pub stores: [u8; 2],
    /// Whether the board is mirrored, and so the stores with it.
    pub clockwise: bool,
    pub sets: Option<Sets>,
    /// Whether a tournament decided the result, so that the stones say nothing of it.
    pub is_ruled: bool,
    pub notes: Vec<String>,
    /// So many of them, from the first, are shown however little room there is.
    pub needed_notes: usize,
    /// What a reward is called, and how to paint it.
    pub gift: Option<(String, &'a dyn Fn(Rect))>,
    /// Whether it has a third row of buttons, above the others.
    pub has_third_row: bool,
}

/// The winner.
#[derive(Clone, Copy)]
pub enum Hero {
    Animal(Level),
    /// Someone here, with their face if they have one.
    Person(Option<u8>),
}

/// The parts that tell the result, from the top down.
#[derive(Clone, Copy)]
enum Part {
    Hero,
    Title { upside_down: bool },
    Scores,
    Gift,
    Sets,
    Note(usize),
}

impl Part {
    /// At the usual text size.
    fn height(self) -> f32 {
        match self {
            Part::Hero => 76.0,
            Part::Gift => 56.0,
            Part::Title { .. } => 42.0,
            Part::Scores => 80.0,
            Part::Sets => 74.0,
            Part::Note(_) => 28.0,
        }
    }
}

impl Card<'_> {
    /// Paints it in the middle of the board. Returns the rows for its buttons, from the top down.
    pub fn show(&self, ui: &Ui, frame: &Frame) -> [Rect; 3] {
        let look = Look::of(ui);
        let may_cover_status = frame.upright && look.text_scale > 1.0;
        let board = if may_cover_status { frame.board.union(frame.status) } else { frame.board };
        let rows = 2.0 + f32::from(self.has_third_row);
        let buttons = rows * (TOUCH + GAP) - GAP;
        let beside = !frame.upright && board.height() < LOW;
        let fixed = 2.0 * PADDING + if beside { 0.0 } else { buttons + GAP };
        let width = WIDTH * look.text_scale * if beside { 1.85 } else { 1.0 };
        let width = width.min(board.width() - if may_cover_status { 0.0 } else { 2.0 * GAP });
        let room =
            vec2((width - 2.0 * PADDING) / if beside { 2.0 } else { 1.0 }, board.height() - fixed);
        let parts = self.parts_within(ui, room);
        let told: f32 = parts.iter().map(|(_, height)| height).sum();
        let height = (fixed + told).max(buttons + 2.0 * PADDING);
        let card = Rect::from_center_size(board.center(), vec2(width, height));

        let color = Color32::from_black_alpha(130);
        ui.painter()
            .add(Shadow { offset: [0, 8], blur: 32, spread: 0, color }.as_shape(card, 26.0));
        ui.painter().rect_filled(card, 26.0, look.cloth);
        cover(ui, card);

        let inner = card.shrink(PADDING);
        let (result, choices) = if beside {
            let (left, right) = inner.split_left_right_at_fraction(0.5);
            (left, right.with_min_x(right.left() + PADDING))
        } else {
            inner.split_top_bottom_at_y(inner.bottom() - buttons)
        };
        let mut top = result.center().y - told / 2.0 - if beside { 0.0 } else { GAP / 2.0 };
        for (part, height) in parts {
            let line = Rect::from_x_y_ranges(result.x_range(), top..=top + height);
            self.paint(ui, part, line, frame.upright);
            top = line.bottom();
        }
        let spoken = self.players.score(self.words, self.stores);
        let response = ui.interact(result, ui.id().with("scores"), Sense::hover());
        response.widget_info(|| WidgetInfo::labeled(WidgetType::Label, true, &spoken));
        let room = Rect::from_center_size(choices.center(), vec2(choices.width(), buttons));
        [2.0, 1.0, 0.0].map(|rows_below| {
            let top = room.bottom() - TOUCH - rows_below * (TOUCH + GAP);
            Rect::from_x_y_ranges(room.x_range(), top..=top + TOUCH)
        })
    }

    /// Each with its height. Where room is short they give way, and then those that can be spared go.
    fn parts_within(&self, ui: &Ui, room: Vec2) -> Vec<(Part, f32)> {
        let look = Look::of(ui);
        let least = |part| match part {
            Part::Hero => 40.0,
            Part::Gift => self.gift_name(ui).least_height(ui, room.x - GIFT - GAP).max(40.0),
            Part::Title { .. } => {
                Text::new(&self.title, look.font(Type::Title), look.text).least_height(ui, room.x)
                    + GAP
            }
            Part::Scores => 3.0 * look.least_line() + GAP,
            Part::Sets => 3.0 * look.least_line() + GAP / 2.0,
            Part::Note(index) => {
                Text::new(&self.notes[index], look.font(Type::Body), look.text)
                    .least_height(ui, room.x)
                    + 2.0
            }
        };
        let mut parts = Vec::from_iter(self.parts().into_iter().map(|part| (part, least(part))));
        let is_spare = |part: Part| match part {
            Part::Note(index) => index >= self.needed_notes,
            _ => matches!(part, Part::Hero | Part::Title { upside_down: true }),
        };
        while parts.iter().map(|(_, least)| least).sum::<f32>() > room.y
            && let Some(last) = parts.iter().rposition(|&(part, _)| is_spare(part))
        {
            parts.remove(last);
        }
        let more =
            |&(part, least): &(Part, f32)| (part.height() * look.text_scale - least).max(0.0);
        let spare = room.y - parts.iter().map(|(_, least)| least).sum::<f32>();
        let share = (spare / parts.iter().map(more).sum::<f32>().max(1.0)).clamp(0.0, 1.0);
        parts.iter().map(|it| (it.0, it.1 + share * more(it))).collect()
    }

    fn parts(&self) -> Vec<Part> {
        let mut parts =
            Vec::from_iter(self.players.face_to_face.then_some(Part::Title { upside_down: true }));
        parts.extend(self.hero.map(|_| Part::Hero));
        parts.push(Part::Title { upside_down: false });
        // A match's table has this game's score in it.
        let scores = if self.sets.is_some() { Part::Sets } else { Part::Scores };
        parts.extend((!self.is_ruled).then_some(scores));
        parts.extend((0..self.notes.len()).map(Part::Note));
        parts.extend(self.gift.as_ref().map(|_| Part::Gift));
        parts
    }

    fn gift_name(&self, ui: &Ui) -> Text {
        let (look, name) = (Look::of(ui), self.gift.as_ref().map_or("", |(name, _)| name));
        Text::new(name, look.font(Type::Label), look.accent_text).flush_left()
    }

    fn paint(&self, ui: &Ui, part: Part, line: Rect, upright: bool) {
        let look = Look::of(ui);
        match part {
            Part::Hero => self.hero.iter().for_each(|hero| hero.paint(ui, line)),
            Part::Gift => {
                let (picture, name) = line.split_left_right_at_x(line.left() + GIFT);
                let picture = Rect::from_center_size(
                    picture.center(),
                    vec2(GIFT, line.height().min(0.45 * GIFT)),
                );
                self.gift.iter().for_each(|(_, paint)| paint(picture));
                self.gift_name(ui).label(ui, name.with_min_x(name.left() + GAP));
            }
            Part::Title { upside_down } => {
                let colour = if let Some(Hero::Person(_)) = self.hero {
                    look.accent_text
                } else {
                    look.text
                };
                let title = Text::new(&self.title, look.font(Type::Title), colour);
                if upside_down {
                    title.upside_down(true).paint(ui, line)
                } else {
                    title.label(ui, line)
                }
            }
            Part::Scores => self.paint_scores(ui, line, upright),
            Part::Sets => {
                self.sets.iter().for_each(|it| it.paint(ui, self.words, self.players, line))
            }
            Part::Note(index) => {
                Text::new(&self.notes[index], look.font(Type::Body), look.soft_text)
                    .label(ui, line);
            }
        }
    }

    /// Each player's name and score on their colour, as on the board.
    fn paint_scores(&self, ui: &Ui, line: Rect, upright: bool) {
        let (look, players) = (Look::of(ui), self.players);
        let (left, right) = line.split_left_right_at_fraction(0.5);
        // Unmirrored, the near store is at the top of an upright board and the right of a lying one.
        let halves = if upright ^ self.clockwise { [left, right] } else { [right, left] };
        for ((side, stones), half) in
            [players.near, !players.near].into_iter().zip(self.stores).zip(halves)
        {
            let plaque = half.shrink(GAP / 2.0);
            ui.painter().rect_filled(plaque, 0.25 * plaque.height(), colour_of(players, side));
            let upside_down = players.reads_upside_down(side);
            let down = plaque.height() * if upside_down { -1.0 } else { 1.0 };
            let room = |middle: f32, share: f32| {
                let size = vec2(plaque.width() - GAP, share * plaque.height());
                Rect::from_center_size(plaque.center() + vec2(0.0, middle * down), size)
            };
            let name = Text::new(players.name(side), look.font(Type::Label), IVORY).one_line();
            name.upside_down(upside_down).paint(ui, room(-0.28, 0.34));
            let score = Text::new(stones.to_string(), bold(40.0 * look.text_scale), IVORY);
            score.upside_down(upside_down).paint(ui, room(0.16, 0.66));
        }
    }
}

impl Hero {
    /// A person stands between stars.
    fn paint(&self, ui: &Ui, line: Rect) {
        let (centre, size) = (line.center(), line.height());
        let star = |offset: Vec2, share: f32| {
            Icon::Star.paint(
                ui.painter(),
                centre + offset * size,
                share * size,
                Look::of(ui).accent,
            );
        };
        match *self {
            Hero::Animal(level) => return animals::paint(ui, line, level, Mood::Pleased),
            Hero::Person(Some(face)) => animals::paint_person(ui, line, face, Mood::Pleased),
            Hero::Person(None) => star(Vec2::ZERO, 0.8),
        }
        for side in [-1.0, 1.0] {
            star(vec2(0.85 * side, 0.08), 0.44);
            star(vec2(1.35 * side, 0.2), 0.28);
        }
    }
}
