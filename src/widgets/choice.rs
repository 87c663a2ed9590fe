//! Choosing one of a few options.

use bevy_egui::egui::{Rect, Sense, Ui, WidgetInfo, WidgetType, pos2, vec2};

use super::button::{is_lit, show_focus};
use super::{Grid, Look, Row, TOUCH, Text, Tile, Type, heading, pressed};

const PADDING: f32 = 24.0;
const INSET: f32 = 3.0;

fn segment_width(ui: &Ui, label: &str) -> f32 {
    let look = Look::of(ui);
    (Text::new(label, look.font(Type::Label), look.text).width(ui) + PADDING).max(TOUCH)
}

/// The least width in which [`segments`] shows these options at full size.
pub fn segments_width<T>(ui: &Ui, options: &[(T, String)]) -> f32 {
    options.iter().map(|(_, label)| segment_width(ui, label)).sum()
}

/// Options side by side in a groove. Returns one that was picked in place of `current`.
pub fn segments<T: Clone + PartialEq>(
    ui: &Ui,
    rect: Rect,
    current: Option<&T>,
    options: &[(T, String)],
) -> Option<T> {
    let (look, radius) = (Look::of(ui), rect.height() / 2.0);
    ui.painter().rect_filled(rect, radius, look.sunken);
    let spare = (rect.width() - segments_width(ui, options)) / options.len() as f32;
    let (mut left, mut picked) = (rect.left(), None);
    for (value, label) in options {
        let size = vec2(segment_width(ui, label) + spare, rect.height());
        let place = Rect::from_min_size(pos2(left, rect.top()), size);
        left += size.x;

        let chosen = current == Some(value);
        let response = ui.interact(place, ui.id().with(("segment", label)), Sense::click());
        response.widget_info(|| {
            WidgetInfo::selected(WidgetType::RadioButton, ui.is_enabled(), chosen, label)
        });
        if chosen || is_lit(ui, &response) {
            let fill = if chosen { look.chosen } else { look.raised };
            ui.painter().rect_filled(place.shrink(INSET), radius - INSET, fill);
        }
        let colour = if chosen { look.on_chosen } else { look.text };
        let text = Text::new(label, look.font(Type::Label), colour).one_line();
        text.paint(ui, place.shrink2(vec2(6.0, 2.0)));
        show_focus(ui, &response, radius);
        if pressed(ui, &response, label) && !chosen {
            picked = Some(value.clone());
        }
    }
    picked
}

/// Options in a grid, which suits many short ones. Returns one that was picked.
pub fn tiles<T: Clone + PartialEq>(ui: &mut Ui, current: &T, options: &[(T, String)]) -> Option<T> {
    let tile = |(option, label): &(T, String)| {
        (option.clone(), Tile::new(label).option(option == current))
    };
    let grid = Grid { least_width: 96.0, picture_height: 0.0 };
    grid.show(ui, &Vec::from_iter(options.iter().map(tile)), |_, _, _, _| {})
}

/// [`pick_one`] under a heading.
pub fn choice<T: Clone + PartialEq>(
    ui: &mut Ui,
    title: &str,
    value: &mut T,
    options: &[(T, String)],
) {
    heading(ui, title);
    ui.push_id(title, |ui| pick_one(ui, value, options));
}

/// A choice on a page: segments where they fit, and otherwise tiles or a list.
fn pick_one<T: Clone + PartialEq>(ui: &mut Ui, value: &mut T, options: &[(T, String)]) {
    let picked = ui.scope(|ui| {
        if segments_width(ui, options) <= ui.available_width() {
            let height = TOUCH.max(28.0 * Look::of(ui).text_scale);
            let (_, rect) = ui.allocate_space(vec2(ui.available_width(), height));
            return segments(ui, rect, Some(value), options);
        }
        let widest = options.iter().map(|(_, it)| segment_width(ui, it)).fold(0.0, f32::max);
        if 2.0 * widest <= ui.available_width() {
            return tiles(ui, value, options);
        }
        let mut picked = None;
        for (option, label) in options {
            if Row::new(label).option(ui, option == value) {
                picked = Some(option.clone());
            }
        }
        picked
    });
    if let Some(picked) = picked.inner {
        *value = picked;
    }
}

/// [`pick_one`] for a choice that should take one line. If it cannot, it folds under what is chosen.
pub fn pick_folded<T: Clone + PartialEq>(
    ui: &mut Ui,
    hint: &str,
    value: &mut T,
    options: &[(T, String)],
) {
    let is_long = segments_width(ui, options) > ui.available_width();
    let Some((chosen, label)) = options.iter().find(|(option, _)| is_long && option == value)
    else {
        return pick_one(ui, value, options);
    };
    if Row::new(label).detail(hint).fold(ui) {
        pick_one(ui, value, options);
        if value != chosen {
            Row::close_fold(ui, label);
        }
    }
}
