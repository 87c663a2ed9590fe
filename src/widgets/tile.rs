//! Cards in a grid, each with a picture over its name.

use bevy_egui::egui::{Color32, Rect, Sense, Ui, Vec2, WidgetInfo, WidgetType, vec2};

use super::button::{is_lit, show_focus};
use super::row::RADIUS;
use super::{Look, TOUCH, Text, Type, bold, pressed};

/// Between two tiles, and inside the edge of each.
const SPACE: f32 = 6.0;
/// Beside the longest word.
const INSET: f32 = 1.0;

pub struct Tile {
    title: String,
    detail: Option<String>,
    spoken: Option<String>,
    /// `None` unless it is one of several options.
    chosen: Option<bool>,
    enabled: bool,
    is_large: bool,
    is_inert: bool,
}

impl Tile {
    pub fn new(title: impl Into<String>) -> Tile {
        Tile {
            title: title.into(),
            detail: None,
            spoken: None,
            chosen: None,
            enabled: true,
            is_large: false,
            is_inert: false,
        }
    }

    /// One that shows only its picture.
    pub fn picture(spoken: impl Into<String>) -> Tile {
        Tile::new("").spoken(spoken)
    }

    /// A second, softer line.
    pub fn detail(self, detail: impl Into<String>) -> Tile {
        Tile { detail: Some(detail.into()), ..self }
    }

    /// What a screen reader calls it, where the picture says more than the title.
    pub fn spoken(self, spoken: impl Into<String>) -> Tile {
        Tile { spoken: Some(spoken.into()), ..self }
    }

    /// With a title that can be read from across a room.
    pub fn large(self) -> Tile {
        Tile { is_large: true, ..self }
    }

    /// One that only tells something.
    pub fn inert(self) -> Tile {
        Tile { is_inert: true, ..self }
    }

    pub fn option(self, chosen: bool) -> Tile {
        Tile { chosen: Some(chosen), ..self }
    }

    pub fn enabled(self, enabled: bool) -> Tile {
        Tile { enabled, ..self }
    }

    fn texts(&self, ui: &Ui) -> impl Iterator<Item = Text> {
        let look = Look::of(ui);
        let (strong, soft) = match self.chosen {
            Some(true) => (look.on_chosen, look.on_chosen),
            _ if self.enabled => (look.text, look.soft_text),
            _ => (look.soft_text, look.soft_text),
        };
        let small = look.font(Type::Small);

        let font = if self.is_large { look.font(Type::Label) } else { bold(small.size) };
        let title = (!self.title.is_empty()).then(|| Text::new(&self.title, font, strong));
        let detail = self.detail.as_ref().map(|detail| Text::new(detail, small, soft));
        title.into_iter().chain(detail)
    }

    /// Its texts, each with the height that it takes at this width.
    fn lines(&self, ui: &Ui, width: f32) -> Vec<(Text, f32)> {
        // A long word is set smaller, but keeps to its neighbours' lines.
        let small = Look::of(ui).font(Type::Small);
        let line = ui.fonts_mut(|fonts| fonts.row_height(&small));
        let measured = |text: Text| {
            let height = text.size_within(ui, vec2(width, f32::INFINITY)).y;
            (text, height.max(line))
        };
        self.texts(ui).map(measured).collect()
    }

    /// Paints its ground. Returns whether it was pressed.
    fn put(&self, ui: &Ui, rect: Rect) -> bool {
        let (look, label) = (Look::of(ui), self.spoken.as_ref().unwrap_or(&self.title));
        let sense = if self.enabled && !self.is_inert { Sense::click() } else { Sense::hover() };
        let response = ui.interact(rect, ui.id().with(("tile", label)), sense);
        let enabled = self.enabled && ui.is_enabled();
        response.widget_info(|| match self.chosen {
            Some(chosen) => WidgetInfo::selected(WidgetType::RadioButton, enabled, chosen, label),
            None if self.is_inert => WidgetInfo::labeled(WidgetType::Label, true, label),
            None => WidgetInfo::labeled(WidgetType::Button, enabled, label),
        });
        if let Some(detail) = self.detail.as_deref() {
            ui.ctx().accesskit_node_builder(response.id, |node| node.set_description(detail));
        }
        let fill = match self.chosen {
            Some(true) => look.chosen,
            _ if !self.enabled => look.raised.gamma_multiply(0.45),
            _ if !self.is_inert && is_lit(ui, &response) => look.hovered,
            _ => look.raised,
        };
        ui.painter().rect_filled(rect, RADIUS, fill);
        show_focus(ui, &response, RADIUS);
        pressed(ui, &response, label)
    }
}

/// The measures of a grid's tiles, in points at the usual text size.
#[derive(Clone, Copy)]
pub struct Grid {
    pub least_width: f32,
    pub picture_height: f32,
}

impl Grid {
    /// Adds the tiles to a page in rows of like length, and returns the one that was pressed.
    /// `paint` gets each one's room for a picture, and a colour that stands out there.
    pub fn show<T: Clone>(
        self,
        ui: &mut Ui,
        tiles: &[(T, Tile)],
        mut paint: impl FnMut(&Ui, &T, Rect, Color32),
    ) -> Option<T> {
        let (look, room) = (Look::of(ui), ui.available_width());
        let texts = tiles.iter().flat_map(|(_, tile)| tile.texts(ui));
        let least = texts
            .map(|text| text.least_width(ui) + 2.0 * INSET)
            .fold(self.least_width * (0.3 + 0.7 * look.text_scale), f32::max);
        let most = (((room + SPACE) / (least + SPACE)) as usize).max(1);
        let columns = tiles.len().div_ceil(tiles.len().div_ceil(most).max(1)).max(1);
        let picture = self.picture_height * look.text_scale.sqrt();
        let picture = if picture > 0.0 { picture + SPACE } else { 0.0 };
        let mut picked = None;
        for (number, row) in tiles.chunks(columns).enumerate() {
            let width = (room + SPACE) / row.len() as f32 - SPACE;
            let lines =
                Vec::from_iter(row.iter().map(|(_, tile)| tile.lines(ui, width - 2.0 * INSET)));
            let heights = lines.iter().map(|lines| lines.iter().map(|(_, height)| height).sum());
            let content = picture + heights.fold(0.0, f32::max);
            if number > 0 {
                ui.add_space(SPACE - ui.spacing().item_spacing.y);
            }
            let (_, band) = ui.allocate_space(vec2(room, (content + 3.0 * SPACE).max(TOUCH)));
            for (column, ((value, tile), lines)) in row.iter().zip(lines).enumerate() {
                let corner = band.min + Vec2::X * column as f32 * (width + SPACE);
                let rect = Rect::from_min_size(corner, vec2(width, band.height()));
                if tile.put(ui, rect) {
                    picked = Some(value.clone());
                }
                // Pictures line up along a row; bare words stand in the middle.
                let words: f32 = lines.iter().map(|(_, height)| height).sum();
                let mut top = rect.center().y - if picture > 0.0 { content } else { words } / 2.0;
                let mut take = |height: f32, inset: f32| {
                    top += height;
                    Rect::from_x_y_ranges(rect.x_range().shrink(inset), top - height..=top)
                };
                let above = take(picture, SPACE).shrink2(vec2(0.0, SPACE / 2.0));
                if picture > 0.0 && ui.is_rect_visible(above) {
                    let chosen = tile.chosen == Some(true);
                    paint(ui, value, above, if chosen { look.on_chosen } else { look.accent_text });
                }
                if !tile.enabled {
                    ui.painter().rect_filled(rect, RADIUS, look.cloth.gamma_multiply(0.4));
                }
                lines.iter().for_each(|(text, height)| text.paint(ui, take(*height, INSET)));
            }
        }
        picked
    }
}
