//! The kit that screens are built from, and the order in which a frame is painted.

mod button;
mod choice;
mod events;
mod icon;
mod look;
mod page;
mod prose;
mod row;
mod stage;
mod text;

use bevy::prelude::*;
use bevy_egui::{EguiPlugin, EguiPrimaryContextPass};

pub use button::{Button, GAP, TOUCH, button_row};
pub use choice::{choice, segments, segments_width};
pub use events::{key_pressed, pasted};
pub use icon::Icon;
#[cfg(test)]
pub use look::contrast;
pub use look::{Look, Type, bold};
pub use page::{PAGE_WIDTH, scroll};
pub use prose::{announce, centred, heading, paragraph, remark};
pub use row::{Row, text_field};
pub use stage::Stage;
pub use text::Text;

/// The layers of a frame, back to front.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Layer {
    Table,
    Screen,
    Dialog,
    Notice,
}

pub fn plugin(app: &mut App) {
    app.add_plugins(EguiPlugin {
        // Our shader binds one texture at a time, which every graphics card can do.
        bindless_mode_array_size: None,
    })
    .configure_sets(
        EguiPrimaryContextPass,
        (Layer::Table, Layer::Screen, Layer::Dialog, Layer::Notice).chain(),
    )
    // Otherwise a new texture may be missing from its first frame, which can be the last.
    .configure_sets(
        PostUpdate,
        bevy_egui::EguiPostUpdateSet::PostProcessOutput.before(bevy::asset::AssetEventSystems),
    )
    .add_plugins((stage::plugin, events::plugin));
}
