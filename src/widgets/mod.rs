//! The kit that screens are built from. It knows no game.

mod badge;
mod blank_font;
mod button;
mod button_row;
mod canvas;
mod choice;
mod events;
mod icon;
mod letters;
mod long_list;
mod look;
mod notice;
mod page;
mod prose;
mod row;
mod taps;
mod text;
mod tile;

use bevy::prelude::*;

pub use badge::badge;
pub use button::Button;
pub use button_row::ButtonRow;
pub use canvas::{Canvas, Crowded, Egui};
pub use choice::{choice, pick_folded, segments, segments_width, tiles};
pub use events::{InputPaused, Typing, has_keys, key_pressed, pasted};
pub use icon::Icon;
pub use letters::is_undrawable;
pub use long_list::LongList;
#[cfg(test)]
pub use look::contrast;
pub use look::{GAP, Look, TOUCH, Type, bold};
pub use notice::Notice;
pub use page::{
    PAGE_WIDTH, WIDE_PAGE, empty_page, has_changed, scroll, split_off_bar, two_columns,
};
pub use prose::{announce, centred, footnote, heading, paragraph, remark};
pub use row::{RADIUS, Row, focus_next_field, text_field};
pub use taps::{cover, is_covered, pressed, takes_taps};
pub use text::Text;
pub use tile::{Grid, Tile};

pub fn plugin(app: &mut App) {
    app.add_plugins((
        canvas::plugin,
        events::plugin,
        taps::plugin,
        notice::plugin,
        letters::plugin,
    ));
}
