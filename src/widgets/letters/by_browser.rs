//! Lines of text as pictures that the browser draws, with its own fonts and in its own order.

use std::collections::HashMap;

use bevy_egui::egui::emath::Rot2;
use bevy_egui::egui::epaint::text::Galley;
use bevy_egui::egui::epaint::{Mesh, TextShape};
use bevy_egui::egui::{
    Color32, Context, FontFamily, FontId, Rect, Shape, TextureHandle, TextureOptions, pos2, vec2,
};

use crate::platform;

/// The pictures of this frame and of the last. The others are dropped.
#[derive(Default)]
pub struct Pictures {
    drawn: HashMap<Line, TextureHandle>,
    earlier: HashMap<Line, TextureHandle>,
}

#[derive(Clone, PartialEq, Eq, Hash)]
struct Line {
    text: String,
    family: FontFamily,
    /// In physical pixels.
    size: u16,
    /// Emoji keep their own colours, so the picture cannot be tinted.
    colour: Color32,
}

impl Pictures {
    /// What to paint in place of `text`. A line that needs more room than was left for it is narrowed.
    pub fn of(&mut self, egui: &Context, text: &TextShape) -> Shape {
        let (galley, scale) = (&text.galley, text.galley.pixels_per_point);
        let Some(format) = galley.job.sections.first().map(|it| &it.format) else {
            return Shape::Noop;
        };
        let own = Some(format.color).filter(|&colour| colour != Color32::PLACEHOLDER);
        let colour = text.override_text_color.or(own).unwrap_or(text.fallback_color);
        let tint = Color32::from_white_alpha(colour.a()).gamma_multiply(text.opacity_factor);
        let (family, size) = (&format.font_id.family, (format.font_id.size * scale).round() as u16);
        let mut shapes = Vec::new();
        for (row, line) in galley.rows.iter().zip(lines_of(galley)) {
            let line =
                Line { text: line, family: family.clone(), size, colour: colour.to_opaque() };
            let Some(picture) = self.picture(egui, line) else { continue };
            let (room, size) = (row.rect(), picture.size_vec2() / scale);
            let size = vec2(size.x.min(room.width() + 0.3 * format.font_id.size), size.y);
            let left = room.left() + (room.width() - size.x) * galley.job.halign.to_factor();
            let corner = text.pos.to_vec2() + vec2(left, room.center().y - size.y / 2.0);
            let place = Rect::from_min_size(((corner * scale).round() / scale).to_pos2(), size);
            let mut mesh = Mesh::with_texture(picture.id());
            mesh.add_rect_with_uv(place, Rect::from_min_max(pos2(0.0, 0.0), pos2(1.0, 1.0)), tint);
            mesh.rotate(Rot2::from_angle(text.angle), text.pos);
            shapes.push(Shape::mesh(mesh));
        }
        Shape::Vec(shapes)
    }

    pub fn end_frame(&mut self) {
        self.earlier = std::mem::take(&mut self.drawn);
    }

    fn picture(&mut self, egui: &Context, line: Line) -> Option<TextureHandle> {
        let known = self.drawn.get(&line).or(self.earlier.get(&line)).cloned();
        let picture = known.or_else(|| {
            let font = FontId::new(line.size.into(), line.family.clone());
            let image = platform::draw_line(egui, &line.text, &font, line.colour)?;
            Some(egui.load_texture("line", image, TextureOptions::LINEAR))
        })?;
        self.drawn.insert(line, picture.clone());
        Some(picture)
    }
}

/// The text of each row. Glyphs that run from right to left are not one to a letter, but spaces are.
fn lines_of(galley: &Galley) -> Vec<String> {
    let mut rest = galley.text();
    let lines = galley.rows.iter().enumerate().map(|(index, row)| {
        let is_last = index + 1 == galley.rows.len();
        let paragraph = rest.split('\n').next().unwrap_or(rest);
        let spaces = row.glyphs.iter().filter(|glyph| glyph.chr == ' ').count();
        let words: usize = paragraph.split_inclusive(' ').take(spaces).map(str::len).sum();
        let letters = row.glyphs.iter().rev().take_while(|glyph| glyph.chr != ' ').count();
        let part = paragraph[words..].chars().take(letters).map(char::len_utf8).sum::<usize>();
        let is_whole = row.ends_with_newline || is_last && !galley.elided;
        let line = if is_whole { paragraph } else { &paragraph[..words + part] };
        rest = rest.get(line.len() + usize::from(row.ends_with_newline)..).unwrap_or_default();
        format!("{}{}", line.trim_end(), if is_last && galley.elided { "…" } else { "" })
    });
    lines.collect()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::widgets::letters::right_to_left::tests::laid_out;

    #[test]
    fn room_is_left_for_each_letter_and_each_row_finds_its_text() {
        assert_eq!(laid_out("小明", 100.0).size().x, 20.0);
        assert_eq!(laid_out("😀", 100.0).size().y, laid_out("A", 100.0).size().y);
        let lines = |text, width| lines_of(&laid_out(text, width));
        assert_eq!(lines("小明和奶奶\n\nBo 😀", 31.0), ["小明和", "奶奶", "", "Bo 😀"]);
        assert_eq!(lines("محمد بن علي الفارسي", 62.0), ["محمد بن علي", "الفارسي"]);
    }
}
