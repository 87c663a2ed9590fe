//! What several screens share.

mod boards;
pub mod clocks;
pub mod code;
mod deliveries;
pub mod feats;
mod forms;
mod games;
mod links;
mod open_screen;
mod opening;
mod opponents;
mod people;
pub mod refusal;
pub mod rewards;
pub mod sharing;
mod summary;
pub mod teaching;
pub mod ways;

use bevy::ecs::schedule::ScheduleLabel;
use bevy::ecs::system::ScheduleSystem;
use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;

use crate::flow::Layer;
use crate::navigation::{Dialog, Screen};

pub use boards::show_game;
pub use deliveries::Copied;
pub use forms::{
    house_rules_fold, more_button, pick_clock, pick_format, pick_house_rules, random_start_switch,
};
pub use games::pick_game;
pub use open_screen::{
    FarAwayGame, OpenScreen, Question, Replay, SetUpFrom, Subject, Task, WantsNewGame,
};
pub use opening::{Open, Opening, Source, collection_row};
pub use opponents::{far_away_row, paint_friends, pick_opponent};
pub use people::{name_field, pick_player, player_name, rename, type_name, who_is_playing};
pub use summary::{
    basis, date_in_words, game_row, length_in_words, outlook_in_words, pending_in_words, tags,
    terms_in_words, title_of,
};

pub fn plugin(app: &mut App) {
    app.add_plugins((open_screen::plugin, deliveries::plugin, links::plugin, opening::plugin))
        .add_systems(
            EguiPrimaryContextPass,
            (draw_screen.in_set(Layer::Screen), draw_dialog.in_set(Layer::Dialog)),
        );
}

/// Each has a schedule of its own, so that one which is not open costs nothing, at the start or in a frame.
#[derive(ScheduleLabel, Clone, Debug, PartialEq, Eq, Hash)]
enum Drawing {
    Screen(Screen),
    Dialog(Dialog),
}

fn draw_screen(world: &mut World) {
    world.run_schedule(Drawing::Screen(**world.resource::<State<Screen>>()));
}

fn draw_dialog(world: &mut World) {
    match **world.resource::<State<Dialog>>() {
        Dialog::None => {}
        dialog => world.run_schedule(Drawing::Dialog(dialog)),
    }
}

pub trait AddScreen {
    /// Draws `screen` with `systems`.
    fn add_screen<M>(
        &mut self,
        screen: Screen,
        systems: impl IntoScheduleConfigs<ScheduleSystem, M>,
    ) -> &mut Self;

    fn add_dialog<M>(
        &mut self,
        dialog: Dialog,
        system: impl IntoScheduleConfigs<ScheduleSystem, M>,
    ) -> &mut Self;
}

impl AddScreen for App {
    fn add_screen<M>(
        &mut self,
        screen: Screen,
        systems: impl IntoScheduleConfigs<ScheduleSystem, M>,
    ) -> &mut App {
        self.add_systems(Drawing::Screen(screen), systems)
    }

    fn add_dialog<M>(
        &mut self,
        dialog: Dialog,
        system: impl IntoScheduleConfigs<ScheduleSystem, M>,
    ) -> &mut App {
        self.add_systems(Drawing::Dialog(dialog), system)
    }
}
