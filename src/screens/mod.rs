//! Which screen is showing. Each screen is one system that runs while it is on top.

mod dialogs;
mod games;
mod menu;
mod notice;
mod play;
mod results;
mod settings;

use bevy::ecs::system::ScheduleSystem;
use bevy::prelude::*;
use bevy::window::RequestRedraw;
use bevy_egui::EguiPrimaryContextPass;
use bevy_egui::egui::Key;
use mancala_engine::Rules;

pub use games::{offer_random_start, pick_game, pick_house_rules, sitting_row};
pub use notice::Notice;
pub use play::{Ending, Frame, Status, TableView};

use crate::ui::{Layer, Stage};
use crate::{Flow, learn, online};

pub fn plugin(app: &mut App) {
    app.init_resource::<Screens>()
        .add_systems(Update, turn_page.in_set(Flow::Input))
        .add_systems(EguiPrimaryContextPass, go_back.in_set(Layer::Table))
        .add_systems(Last, redraw_on_change)
        .add_plugins((
            play::plugin,
            menu::plugin,
            games::plugin,
            settings::plugin,
            results::plugin,
            dialogs::plugin,
            notice::plugin,
        ));
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub enum Screen {
    #[default]
    Play,
    Menu,
    Games,
    Unfinished,
    Settings,
    Results,
    Learn(learn::Screen),
    Online(online::Screen),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Dialog {
    /// Asks before a game in progress is given up.
    NewGame(Rules),
    Opponent,
    Online(online::Dialog),
}

/// The screens over the board, and a dialog over those. Changes show in the next frame, so that
/// one tap never acts on two screens.
#[derive(Resource, Default)]
pub struct Screens {
    stack: Vec<Screen>,
    dialog: Option<Dialog>,
    shown: (Screen, Option<Dialog>),
}

impl Screens {
    pub fn shown(&self) -> &Screen {
        &self.shown.0
    }

    pub fn dialog(&self) -> Option<&Dialog> {
        self.shown.1.as_ref()
    }

    /// Whether the table's board is showing, with nothing over it.
    pub fn at_board(&self) -> bool {
        self.shown == (Screen::Play, None)
    }

    /// Whether a screen is showing, or lies under the one that is.
    pub fn is_open(&self, screen: &Screen) -> bool {
        self.stack.contains(screen)
    }

    pub fn open(&mut self, screen: Screen) {
        self.dialog = None;
        self.stack.push(screen);
    }

    pub fn ask(&mut self, dialog: Dialog) {
        self.dialog = Some(dialog);
    }

    /// Closes the dialog, or else the screen.
    pub fn back(&mut self) {
        if self.dialog.take().is_none() {
            self.stack.pop();
        }
    }

    /// Goes straight back to the board.
    pub fn home(&mut self) {
        self.dialog = None;
        self.stack.clear();
    }

    fn wanted(&self) -> (Screen, Option<Dialog>) {
        (self.stack.last().cloned().unwrap_or_default(), self.dialog.clone())
    }
}

pub trait AddScreen {
    /// Draws `screen` with `system`.
    fn add_screen<M>(
        &mut self,
        screen: Screen,
        system: impl IntoScheduleConfigs<ScheduleSystem, M>,
    ) -> &mut Self;
}

impl AddScreen for App {
    fn add_screen<M>(
        &mut self,
        screen: Screen,
        system: impl IntoScheduleConfigs<ScheduleSystem, M>,
    ) -> &mut App {
        let is_shown = move |screens: Res<Screens>| *screens.shown() == screen;
        self.add_systems(EguiPrimaryContextPass, system.run_if(is_shown).in_set(Layer::Screen))
    }
}

fn turn_page(
    mut screens: ResMut<Screens>,
    mut back: MessageReader<crate::platform::BackPressed>,
    mut can_go_back: ResMut<crate::platform::CanGoBack>,
) {
    back.read().for_each(|_| screens.back());
    screens.shown = screens.wanted();
    can_go_back.0 = !screens.at_board();
}

fn redraw_on_change(screens: Res<Screens>, mut redraw: MessageWriter<RequestRedraw>) {
    if screens.shown != screens.wanted() {
        redraw.write(RequestRedraw);
    }
}

fn go_back(mut stage: Stage) {
    if stage.context().input(|input| input.key_pressed(Key::Escape)) {
        stage.screens.back();
    }
}
