//! Holds the triangles that a frame draws against the places that take touches.

use bevy_egui::EguiRenderOutput;
use bevy_egui::egui::epaint::{Mesh, Primitive};
use bevy_egui::egui::{Rect, TextureId, pos2};

use crate::harness::{Harness, text_of};

/// The stones that a pit's or a store's label says it holds.
pub fn stones_in(label: &str) -> Option<usize> {
    let mut parts = label.split(", ");
    let (place, stones) = (parts.next()?, parts.next()?);
    let is_place = place.ends_with(" store") || place.rsplit(' ').nth(1) == Some("pit");
    match stones.split_once(' ') {
        _ if !is_place => None,
        Some((count, "stone" | "stones")) => count.parse().ok(),
        _ => (stones == "empty").then_some(0),
    }
}

/// On a still screen, the layout is the window's, and each place of its one board has as many
/// stones drawn in it as it says. Returns whether there was such a board to look at.
pub fn assert_drawn_where_touched(app: &mut Harness) -> bool {
    let context = app.context();
    let laid_out = context.viewport_rect().size() * context.zoom_factor();
    let window = app.setup.size.as_vec2();
    assert!(
        (laid_out.x - window.x).abs() + (laid_out.y - window.y).abs() < 2.0,
        "{laid_out} in {window}"
    );

    let places = app.nodes().filter(|node| node.live().is_none()).filter_map(|node| {
        let (label, area) = text_of(node).zip(node.bounds())?;
        let [left, top, right, bottom] = [area.x0, area.y0, area.x1, area.y1].map(|it| it as f32);
        Some((label, stones_in(label)?, Rect::from_min_max(pos2(left, top), pos2(right, bottom))))
    });
    let places = Vec::from_iter(places);
    let mut outputs = app.app.world().try_query::<&EguiRenderOutput>().unwrap();
    let jobs = &outputs.single(app.app.world()).unwrap().paint_jobs;
    // The cloth comes first, wood is one square a texture, and the default texture holds the letters.
    let glass = Vec::from_iter(jobs.iter().skip(1).filter_map(|job| match &job.primitive {
        Primitive::Mesh(mesh @ Mesh { texture_id, vertices, .. }) => {
            (*texture_id != TextureId::default() && vertices.len() > 4).then_some(mesh)
        }
        Primitive::Callback(_) => None,
    }));
    let is_one_board = places.iter().filter(|(label, ..)| label.contains(" store, ")).count() == 2;
    let ([glass], true) = (&glass[..], is_one_board) else { return false };
    for (label, stones, area) in places {
        let squares =
            glass.vertices.chunks(4).map(|corners| corners[0].pos.lerp(corners[3].pos, 0.5));
        // Each stone is drawn with its shadow.
        assert_eq!(
            squares.filter(|&centre| area.contains(centre)).count(),
            2 * stones,
            "{label} in {window}"
        );
    }
    true
}
