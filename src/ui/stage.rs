//! What every screen is given to work with, and the table that they are all drawn on.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use bevy::window::PrimaryWindow;
use bevy_egui::egui::{self, Id, LayerId, Mesh, Ui, UiBuilder, pos2, vec2};
use bevy_egui::{EguiContext, EguiGlobalSettings, EguiPrimaryContextPass, PrimaryEguiContext};
use mancala_art::Sound;
use mancala_save::Settings;

use super::{Layer, Look, look};
use crate::platform::SafeArea;
use crate::screens::Screens;
use crate::sound::Heard;
use crate::table::{Intent, Table};
use crate::words::Words;

/// Past this size, in logical pixels, everything is drawn larger rather than further apart.
const ROOMY: Vec2 = Vec2::new(960.0, 600.0);

pub fn plugin(app: &mut App) {
    let shader = Shader::from_wgsl(include_str!("../../assets/shaders/egui.wgsl"), "egui.wgsl");
    let mut shaders = app.world_mut().resource_mut::<Assets<Shader>>();
    let replaced = shaders.insert(&bevy_egui::render::EGUI_SHADER_HANDLE, shader);
    replaced.expect("a UUID handle is always valid");

    app.world_mut().resource_mut::<EguiGlobalSettings>().auto_create_primary_context = false;
    app.init_resource::<Canvas>()
        .add_systems(Startup, set_up)
        .add_systems(Update, fit_window)
        .add_systems(EguiPrimaryContextPass, lay_table.in_set(Layer::Table));
}

#[derive(Resource, Default)]
struct Canvas(egui::Context);

#[derive(SystemParam)]
pub struct Stage<'w> {
    pub words: Res<'w, Words>,
    pub table: Res<'w, Table>,
    pub screens: ResMut<'w, Screens>,
    canvas: Res<'w, Canvas>,
    safe_area: Res<'w, SafeArea>,
    intents: MessageWriter<'w, Intent>,
    sounds: MessageWriter<'w, Heard>,
}

impl Stage<'_> {
    pub fn settings(&self) -> &Settings {
        &self.table.settings
    }

    pub fn context(&self) -> &egui::Context {
        &self.canvas.0
    }

    /// Asks the table for a change, which the next frame shows.
    pub fn intend(&mut self, intent: Intent) {
        self.intents.write(intent);
        self.canvas.0.request_repaint();
    }

    pub fn play(&mut self, sound: Sound) {
        self.sounds.write(Heard(sound));
        self.canvas.0.request_repaint();
    }

    /// The surface for the screen being shown. Its `max_rect` is clear of notches and system bars,
    /// and it takes no input while a dialog is over it.
    pub fn screen(&self) -> Ui {
        let mut ui = self.overlay(Id::new(self.screens.shown()));
        if self.screens.dialog().is_some() {
            ui.disable();
        }
        ui
    }

    /// A surface over all that has been drawn so far.
    pub fn overlay(&self, id: Id) -> Ui {
        let ctx = &self.canvas.0;
        let (window, zoom, insets) = (ctx.viewport_rect(), ctx.zoom_factor(), *self.safe_area);
        let min = window.min + vec2(insets.left, insets.top) / zoom;
        let max = window.max - vec2(insets.right, insets.bottom) / zoom;
        let safe = egui::Rect::from_min_max(min, max.max(min));
        let builder = UiBuilder::new().layer_id(LayerId::background()).max_rect(safe);
        let mut ui = Ui::new(ctx.clone(), id, builder);
        ui.set_clip_rect(window);
        ui
    }
}

fn set_up(mut commands: Commands, mut canvas: ResMut<Canvas>) {
    let mut context = EguiContext::default();
    canvas.0 = context.get_mut().clone();
    canvas.0.set_fonts(look::fonts());
    canvas.0.options_mut(|options| {
        options.zoom_with_keyboard = false;
        // Screens are systems with effects, so each runs once a frame.
        options.max_passes = std::num::NonZeroUsize::MIN;
        // A slow or shaky tap is still a tap.
        options.input_options.max_click_duration = f64::INFINITY;
        options.input_options.max_click_dist = 14.0;
    });
    commands.spawn((Camera2d, Msaa::Off, context, PrimaryEguiContext));
}

fn fit_window(window: Single<&Window, With<PrimaryWindow>>, canvas: Res<Canvas>) {
    let size = window.size();
    let room = (size.max_element() / ROOMY.x).min(size.min_element() / ROOMY.y);
    canvas.0.set_zoom_factor(((room * 8.0).floor() / 8.0).max(1.0));
}

/// Applies the look and paints the cloth, which is lit most in the middle.
fn lay_table(canvas: Res<Canvas>, table: Res<Table>) {
    const STEPS: u32 = 12;
    let (ctx, look) = (&canvas.0, Look::new(&table.settings));
    if table.is_changed() {
        look.apply(ctx, table.settings.reduced_motion);
    }
    let window = ctx.viewport_rect();
    let mut cloth = Mesh::default();
    for (row, column) in (0..=STEPS).flat_map(|row| (0..=STEPS).map(move |column| (row, column))) {
        let at = vec2(column as f32, row as f32) / STEPS as f32;
        let shade = 2.0 * (at.to_pos2() - pos2(0.5, 0.48)).length_sq();
        let colour = look.table.lerp_to_gamma(look.table_edge, shade.min(1.0).powf(0.75));
        cloth.colored_vertex(window.lerp_inside(at), colour);
        if row > 0 && column > 0 {
            let (here, above) = (row * (STEPS + 1) + column, (row - 1) * (STEPS + 1) + column);
            cloth.add_triangle(here, here - 1, above - 1);
            cloth.add_triangle(here, above - 1, above);
        }
    }
    ctx.layer_painter(LayerId::background()).add(cloth);
}
