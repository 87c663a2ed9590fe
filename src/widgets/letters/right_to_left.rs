//! egui turns each Arabic or Hebrew word round, but sets the words themselves from left to right.

use std::ops::Range;
use std::sync::Arc;

use bevy_egui::egui::Galley;
use bevy_egui::egui::epaint::text::{Glyph, Row};

/// Within each row, words of these scripts that follow one another change places.
pub fn order_words(galley: &mut Arc<Galley>) {
    if !galley.text().chars().any(runs_leftwards) {
        return;
    }
    for placed in &mut Arc::make_mut(galley).rows {
        let row = Arc::make_mut(&mut placed.row);
        let words = words_of(&row.glyphs);
        for run in words.chunk_by(|one, next| one.runs_leftwards && next.runs_leftwards) {
            let (left, right) = (run[0].left, run[run.len() - 1].right);
            run.iter().for_each(|word| shift(row, word, left + right - word.right - word.left));
        }
    }
}

struct Word {
    glyphs: Range<usize>,
    left: f32,
    right: f32,
    runs_leftwards: bool,
}

fn runs_leftwards(letter: char) -> bool {
    matches!(letter, '\u{590}'..='\u{8ff}' | '\u{fb1d}'..='\u{fdff}' | '\u{fe70}'..='\u{fefc}')
}

fn words_of(glyphs: &[Glyph]) -> Vec<Word> {
    let mut start = 0;
    let words = glyphs.split(|glyph| glyph.chr == ' ').filter_map(|word| {
        let glyphs = start..start + word.len();
        start = glyphs.end + 1;
        Some(Word {
            glyphs,
            left: word.first()?.pos.x,
            right: word.iter().map(Glyph::max_x).fold(f32::MIN, f32::max),
            runs_leftwards: word.iter().any(|glyph| runs_leftwards(glyph.chr)),
        })
    });
    words.collect()
}

fn shift(row: &mut Row, word: &Word, by: f32) {
    let vertex = |at| row.glyphs.get(at).map(|glyph: &Glyph| glyph.first_vertex as usize);
    let end = row.visuals.glyph_vertex_range.end;
    let vertices = vertex(word.glyphs.start).unwrap_or(end)..vertex(word.glyphs.end).unwrap_or(end);
    row.visuals.mesh.vertices[vertices].iter_mut().for_each(|vertex| vertex.pos.x += by);
    row.glyphs[word.glyphs.clone()].iter_mut().for_each(|glyph| glyph.pos.x += by);
}

#[cfg(test)]
pub mod tests {
    use bevy_egui::egui::epaint::text::{Fonts, TextOptions};
    use bevy_egui::egui::{Color32, FontId};

    use super::*;
    use crate::widgets::look::fonts;

    /// At ten points, with blanks for the letters that Nunito lacks.
    pub fn laid_out(text: &str, width: f32) -> Arc<Galley> {
        let mut fonts = Fonts::new(TextOptions::default(), fonts(true));
        let font = FontId::proportional(10.0);
        fonts.with_pixels_per_point(1.0).layout(text.into(), font, Color32::WHITE, width)
    }

    #[test]
    fn arabic_words_stand_from_right_to_left_among_the_others() {
        let mut galley = laid_out("Kalah محمد بن علي wins", 500.0);
        order_words(&mut galley);
        let at = |letter| galley.rows[0].glyphs.iter().find(|it| it.chr == letter).unwrap().pos.x;
        assert!(['K', 'ع', 'ب', 'ح', 'w'].map(at).is_sorted());
    }
}
