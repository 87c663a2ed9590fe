//! Finds text that is cut off, or that runs into other text, in the shapes of a frame.

use bevy::prelude::*;
use bevy_egui::egui::emath::Rot2;
use bevy_egui::egui::epaint::{ClippedShape, TextShape};
use bevy_egui::egui::{Rect, Shape};
use bevy_egui::{EguiFullOutput, EguiPostUpdateSet};

/// Points. The box around a line's ink is this much larger than the ink.
const SLACK: f32 = 1.5;
/// A fill with this alpha hides what is under it, or dims it as a dialog does.
const HIDING: u8 = 140;

/// The last frame's, which bevy_egui drops once it has made triangles of them.
#[derive(Resource, Default)]
pub struct Shapes(pub Vec<ClippedShape>);

pub fn keep_shapes(app: &mut App) {
    let keep = |output: Single<&EguiFullOutput>, mut shapes: ResMut<Shapes>| {
        shapes.0 = output.0.iter().flat_map(|it| it.shapes.clone()).collect();
    };
    let keep = keep.after(EguiPostUpdateSet::EndPass).before(EguiPostUpdateSet::ProcessOutput);
    app.init_resource::<Shapes>().add_systems(PostUpdate, keep);
}

/// One line of a text that is in sight.
#[derive(PartialEq)]
pub struct Line {
    pub text: String,
    pub size: f32,
    pub ink: Rect,
    /// A number on a wooden board, and not on a tab or a chip. It is as large as its row allows.
    pub is_count: bool,
    /// Which of the frame's texts it is a line of.
    of: usize,
}

#[derive(Default, PartialEq)]
pub struct Lettering {
    pub lines: Vec<Line>,
    pub faults: Vec<String>,
    /// The buttons, rows and cards so far.
    grounds: Vec<Rect>,
    /// The pictures so far that no card has been laid over.
    woods: Vec<Rect>,
}

impl Lettering {
    pub fn of(shapes: &[ClippedShape], window: Rect) -> Lettering {
        let mut all = Lettering::default();
        shapes.iter().for_each(|it| all.add(&it.shape, it.clip_rect.intersect(window), window));
        for (index, one) in all.lines.iter().enumerate() {
            let meets = |other: &&Line| other.of != one.of && other.ink.intersects(one.ink);
            for other in all.lines[..index].iter().filter(meets) {
                all.faults.push(format!("{:?} overlaps {:?}", one.text, other.text));
            }
        }
        all
    }

    fn add(&mut self, shape: &Shape, clip: Rect, window: Rect) {
        match shape {
            Shape::Vec(shapes) => shapes.iter().for_each(|it| self.add(it, clip, window)),
            Shape::Rect(ground) if ground.fill.a() >= HIDING => {
                let hidden = ground.rect.intersect(clip);
                self.lines.retain(|line| !hidden.contains(line.ink.center()));
                self.grounds.push(hidden);
                self.woods.retain(|wood| {
                    hidden.intersect(*wood).area() < 0.4 * wood.area() || !hidden.intersects(*wood)
                });
            }
            Shape::Mesh(mesh) if mesh.texture_id != default() => {
                self.woods.push(mesh.calc_bounds())
            }
            Shape::Text(text) => self.add_text(text, clip, window),
            _ => {}
        }
    }

    fn add_text(&mut self, shape: &TextShape, clip: Rect, window: Rect) {
        let (galley, text) = (&shape.galley, shape.galley.text());
        let of = self.lines.last().map_or(0, |line| line.of + 1);
        for (index, row) in galley.rows.iter().enumerate() {
            let ink = row.visuals.mesh_bounds.translate(row.pos.to_vec2());
            if !ink.is_positive() {
                continue;
            }
            let ink = ink.rotate_bb(Rot2::from_angle(shape.angle)).translate(shape.pos.to_vec2());
            let ink = ink.shrink(SLACK.min(ink.size().min_elem() / 3.0));
            // Only a page that scrolls has a clip of its own, and it scrolls only up and down.
            let scrolls = clip != window;
            if scrolls && !clip.y_range().intersects(ink.y_range()) {
                continue;
            }
            let room =
                if scrolls { Rect::from_x_y_ranges(clip.x_range(), ink.y_range()) } else { clip };
            let seen = ink.intersect(clip);
            let ground = self.grounds.iter().rfind(|ground| ground.contains(seen.center()));
            let is_wrapped = index + 1 < galley.rows.len() && !row.ends_with_newline;
            let faults = [
                (galley.elided, "is shortened"),
                (!room.contains_rect(ink), "is cut off"),
                (ground.is_some_and(|it| !it.contains_rect(seen)), "runs over its ground's edge"),
                (is_wrapped && row.text().ends_with(char::is_alphabetic), "has a broken word"),
            ];
            let faults = faults.into_iter().filter(|&(is_so, _)| is_so);
            self.faults.extend(faults.map(|(_, fault)| format!("{text:?} {fault}")));
            let size = galley.job.sections[0].format.font_id.size;
            let is_on_chip = ground.is_some_and(|it| it.size().max_elem() < 2.0 * size + 16.0);
            let is_on_board = self.woods.iter().any(|wood| wood.contains(seen.center()));
            let is_count = text.parse::<u8>().is_ok() && is_on_board && !is_on_chip;
            self.lines.push(Line { text: text.into(), size, ink: seen, is_count, of });
        }
    }
}

#[test]
fn each_kind_of_fault_is_found_and_text_under_a_card_is_none() {
    use bevy_egui::egui::{Color32, FontId, pos2, vec2};

    let context = crate::harness::Setup::default().start().context();
    let window = context.viewport_rect();
    let text = |x, y, width| {
        let font = FontId::proportional(16.0);
        let galley = context.debug_painter().layout("Mancala".into(), font, Color32::WHITE, width);
        Shape::galley(pos2(x, y), galley, Color32::WHITE)
    };
    let card = |width| {
        Shape::rect_filled(
            Rect::from_min_size(pos2(0.0, 0.0), vec2(width, 50.0)),
            0.0,
            Color32::RED,
        )
    };
    for (shapes, expected) in [
        (vec![text(0.0, 0.0, 99.0), text(0.0, 20.0, 99.0)], None),
        (vec![text(0.0, 0.0, 99.0), card(99.0), text(9.0, 0.0, 99.0)], None),
        (vec![text(0.0, 0.0, 99.0), text(9.0, 5.0, 99.0)], Some("overlaps \"Mancala\"")),
        (vec![text(window.right() - 30.0, 0.0, 99.0)], Some("is cut off")),
        (vec![card(50.0), text(0.0, 0.0, 99.0)], Some("runs over its ground's edge")),
        (vec![text(0.0, 0.0, 45.0)], Some("has a broken word")),
    ] {
        let frame = [ClippedShape { clip_rect: window, shape: Shape::Vec(shapes) }];
        let expected = Vec::from_iter(expected.map(|fault| format!("\"Mancala\" {fault}")));
        assert_eq!(Lettering::of(&frame, window).faults, expected);
    }
}
