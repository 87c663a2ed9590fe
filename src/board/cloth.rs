//! The cloth under every screen, which is that of the game on the board.

use std::sync::Arc;

use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;
use bevy_egui::egui::{LayerId, Mesh, Rect, Shape, TextureHandle, Vec2, pos2, vec2};

use super::wood::{image, texture};
use crate::flow::{Flow, Layer};
use crate::game::CurrentGame;
use crate::outfit::style_of;
use crate::settings::Preferences;
use crate::widgets::{Egui, Look};

/// The side of a tile, in points and in pixels.
const TILE: f32 = 64.0;
const PIXELS: usize = 128;

pub fn plugin(app: &mut App) {
    app.add_systems(Update, choose.in_set(Flow::Present))
        .add_systems(EguiPrimaryContextPass, lay.in_set(Layer::Cloth));
}

fn choose(current: Res<CurrentGame>, preferences: Res<Preferences>, mut look: ResMut<Look>) {
    look.set_if_neq(Look::new(&preferences, style_of(current.game.rules()).cloth));
}

/// The cloth as it was last woven.
struct Woven {
    window: Rect,
    tile: TextureHandle,
    mesh: Arc<Mesh>,
}

fn lay(ctx: Res<Egui>, look: Res<Look>, mut woven: Local<Option<Woven>>) {
    let window = ctx.viewport_rect();
    woven.take_if(|_| look.is_changed());
    let woven = woven.get_or_insert_with(|| Woven {
        window: Rect::NOTHING,
        tile: texture(&ctx, image(look.weave.tile(PIXELS, look.weave_depth()))),
        mesh: default(),
    });
    if std::mem::replace(&mut woven.window, window) != window {
        woven.mesh = weave(window, &woven.tile, &look).into();
    }
    ctx.layer_painter(LayerId::background()).add(Shape::Mesh(woven.mesh.clone()));
}

/// It is lit most in the middle.
fn weave(window: Rect, tile: &TextureHandle, look: &Look) -> Mesh {
    let mut cloth = Mesh::with_texture(tile.id());
    let [columns, rows] = [window.width(), window.height()].map(|it| (it / TILE).ceil() as u16);
    for (row, column) in (0..rows).flat_map(|row| (0..columns).map(move |column| (row, column))) {
        let corner = window.min + vec2(column.into(), row.into()) * TILE;
        let whole = Rect::from_min_max(pos2(0.0, 0.0), pos2(1.0, 1.0));
        cloth.add_rect_with_uv(Rect::from_min_size(corner, Vec2::splat(TILE)), whole, look.cloth);
    }
    for vertex in &mut cloth.vertices {
        let shade = 2.0 * ((vertex.pos - window.min) / window.size() - vec2(0.5, 0.48)).length_sq();
        vertex.color = look.cloth.lerp_to_gamma(look.cloth_edge, shade.min(1.0).powf(0.75));
    }
    cloth
}
