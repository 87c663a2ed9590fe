//! What every screen draws, speaks and sends with.

use std::cell::RefCell;

use bevy::ecs::system::{SystemBuffer, SystemMeta, SystemParam};
use bevy::ecs::world::{CommandQueue, DeferredWorld};
use bevy::prelude::*;
use bevy::window::{PrimaryWindow, RequestRedraw};
use bevy_egui::egui::{self, Id, LayerId, Ui, UiBuilder, vec2};
use bevy_egui::{EguiContext, EguiGlobalSettings, EguiPrimaryContextPass, PrimaryEguiContext};

use super::{Look, look};
use crate::flow::Layer;
use crate::i18n::Words;
use crate::navigation::History;
use crate::platform::{SafeArea, camera};

/// Past this size, in logical pixels, everything is drawn larger rather than further apart.
const ROOMY: Vec2 = Vec2::new(960.0, 600.0);

pub fn plugin(app: &mut App) {
    app.world_mut().resource_mut::<EguiGlobalSettings>().auto_create_primary_context = false;
    app.init_resource::<Egui>()
        .init_resource::<Footer>()
        .init_resource::<Crowded>()
        .add_systems(Startup, set_up)
        .add_systems(Update, fit_window)
        .add_systems(EguiPrimaryContextPass, apply_look.in_set(Layer::Cloth))
        .add_systems(Last, draw_until_it_fits);
}

#[derive(Resource, Default, Deref)]
pub struct Egui(egui::Context);

/// Whether the screen has so much to show that a large window should hold more, not larger, things.
#[derive(Resource, Default)]
pub struct Crowded(pub bool);

/// The points at the foot of the window that a notice has taken.
#[derive(Resource, Default)]
pub struct Footer(pub f32);

/// The parameter that every screen takes: surfaces to draw on, the player's language, and a way to
/// send messages. All of it works through `&self`, and so from inside egui's closures.
#[derive(SystemParam)]
pub struct Canvas<'w, 's> {
    egui: Res<'w, Egui>,
    safe_area: Res<'w, SafeArea>,
    footer: Res<'w, Footer>,
    history: Res<'w, History>,
    words: Res<'w, Words>,
    outbox: Deferred<'s, Outbox>,
}

/// The messages that a screen has sent while it was being drawn.
#[derive(Default)]
struct Outbox(RefCell<CommandQueue>);

impl SystemBuffer for Outbox {
    fn apply(&mut self, _: &SystemMeta, world: &mut World) {
        self.0.get_mut().apply(world);
    }

    fn queue(&mut self, _: &SystemMeta, mut world: DeferredWorld) {
        world.commands().append(self.0.get_mut());
    }
}

impl Canvas<'_, '_> {
    pub fn words(&self) -> &Words {
        &self.words
    }

    /// Messages are written in the order of sending, once the screen has been drawn.
    pub fn send(&self, message: impl Message) {
        self.outbox.0.borrow_mut().push(move |world: &mut World| {
            world.write_message(message);
        });
    }

    /// A surface for one `part` of the screen being shown. Its `max_rect` is clear of notches,
    /// system bars and notices, and it takes no input while a dialog is over it.
    pub fn screen(&self, part: &str) -> Ui {
        let mut ui = self.overlay(part);
        if self.history.has_dialog() {
            ui.disable();
        }
        ui
    }

    /// A surface over all that has been drawn so far. Each visit to a screen has its own.
    pub(super) fn overlay(&self, name: &str) -> Ui {
        let id = Id::new((self.history.visit(), name));
        safe_surface(&self.egui, *self.safe_area, self.footer.0, id)
    }
}

pub(super) fn safe_surface(ctx: &egui::Context, insets: SafeArea, footer: f32, id: Id) -> Ui {
    let (window, zoom) = (ctx.viewport_rect(), ctx.zoom_factor());
    let min = window.min + vec2(insets.left, insets.top) / zoom;
    let max = window.max - vec2(insets.right, insets.bottom) / zoom - vec2(0.0, footer);
    let safe = egui::Rect::from_min_max(min, max.max(min));
    let builder = UiBuilder::new().layer_id(LayerId::background()).max_rect(safe);
    let mut ui = Ui::new(ctx.clone(), id, builder);
    ui.set_clip_rect(window);
    ui
}

fn set_up(mut commands: Commands, mut egui: ResMut<Egui>) {
    let mut context = EguiContext::default();
    egui.0 = context.get_mut().clone();
    egui.0.set_fonts(look::fonts(crate::platform::DRAWS_LETTERS));
    egui.0.options_mut(|options| {
        options.zoom_with_keyboard = false;
        // Screens are systems with effects, so each runs once a frame.
        options.max_passes = std::num::NonZeroUsize::MIN;
        // A slow or shaky tap is still a tap.
        options.input_options.max_click_duration = f64::INFINITY;
        options.input_options.max_click_dist = 14.0;
    });
    commands.spawn((camera(), context, PrimaryEguiContext));
}

fn fit_window(
    window: Single<&Window, With<PrimaryWindow>>,
    egui: Res<Egui>,
    crowded: Res<Crowded>,
) {
    let size = window.size() / if crowded.0 { 1.8 } else { 1.0 };
    let room = (size.max_element() / ROOMY.x).min(size.min_element() / ROOMY.y);
    egui.0.set_zoom_factor(((room * 8.0).floor() / 8.0).max(1.0));
}

/// egui learns of a new size or scale a frame or two after the window does, and by then a still
/// screen would be asleep.
fn draw_until_it_fits(
    window: Single<&Window, With<PrimaryWindow>>,
    egui: Res<Egui>,
    mut drawn: Local<Option<[Vec2; 3]>>,
    mut redraw: MessageWriter<RequestRedraw>,
) {
    let laid_out = Vec2::from(<[f32; 2]>::from(egui.viewport_rect().size()));
    let sizes = [window.size(), window.physical_size().as_vec2(), laid_out];
    if drawn.replace(sizes) != Some(sizes) {
        redraw.write(RequestRedraw);
    }
}

fn apply_look(ctx: Res<Egui>, look: Res<Look>) {
    if look.is_changed() {
        look.apply(&ctx);
    }
}
