//! Writes the picture that the web page shows while the app loads:
//! `cargo run -p mancala-art --example board -- lying|upright FILE.png`.

use std::error::Error;
use std::fs::File;

use emath::{Pos2, Rect, Vec2, pos2, vec2};
use mancala_art::{Carving, Finish, Glass, Heap, Picture, Pieces, Rounded};

/// Pixels from one pit to the next, and a stone's radius.
const PITCH: f32 = 128.0;
const STONE: f32 = 16.0;

fn main() -> Result<(), Box<dyn Error>> {
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    let [posture, path] = &arguments[..] else {
        return Err("usage: board lying|upright FILE.png".into());
    };
    let Picture { size: [width, height], mut rgba } = board(posture == "upright");
    // A PNG's colours are not multiplied by their alpha.
    for [colour @ .., alpha] in rgba.as_chunks_mut::<4>().0 {
        *colour = colour.map(|part| (u16::from(part) * 255 / u16::from(*alpha).max(1)) as u8);
    }

    let mut encoder = png::Encoder::new(File::create(path)?, width as u32, height as u32);
    encoder.set_color(png::ColorType::Rgba);
    let mut writer = encoder.write_header()?;
    writer.write_image_data(&rgba)?;
    Ok(writer.finish()?)
}

/// Kalah's board, with four stones in each pit.
fn board(upright: bool) -> Picture {
    let turned = |lengths: Vec2| PITCH * if upright { lengths.yx() } else { lengths };
    let area = |centre, size| Rect::from_center_size(turned(centre).to_pos2(), turned(size));
    let pit = |n: usize| area(vec2((n / 2) as f32 - 2.5, [-0.58, 0.58][n % 2]), vec2(0.88, 1.0));
    let pits: Vec<_> = (0..12).map(pit).collect();
    let stores = [-3.55, 3.55].map(|along| area(vec2(along, 0.0), vec2(0.92, 2.16)));
    let carving = Carving {
        outline: Rounded { rect: area(Vec2::ZERO, vec2(8.5, 2.9)), radius: 0.5 * PITCH },
        hollows: pits.iter().copied().chain(stores).map(Rounded::capsule).collect(),
        pitch: PITCH,
        finish: Finish::Wood,
    };
    let bounds = carving.bounds();
    let mut picture = carving.paint(bounds, [bounds.width() as usize, bounds.height() as usize]);

    let sheet = Pieces::Glass.sheet(STONE as usize);
    for (n, pit) in pits.iter().enumerate() {
        let mut heap = Heap::new(pit.size() / 2.0 / STONE, n as i32);
        let centre = pit.center() - bounds.min.to_vec2();
        let stones = [0, 1, 2, 3]
            .map(|nth| (Glass::nth(4 * n + nth).cells(), centre + heap.rest(nth).at * STONE));
        for ([_, shadow], at) in stones {
            stamp(&mut picture, &sheet, shadow, at + vec2(0.16, 0.28) * STONE);
        }
        for ([stone, _], at) in stones {
            stamp(&mut picture, &sheet, stone, at);
        }
    }
    picture
}

/// Lays one `cell` of the sheet over the picture, around `centre`.
fn stamp(picture: &mut Picture, sheet: &Picture, cell: Rect, centre: Pos2) {
    let index = |of: &Picture, at: Pos2| 4 * (at.y as usize * of.size[0] + at.x as usize);
    let cell = cell * sheet.size[0] as f32;
    let side = cell.width().round() as usize;
    for offset in (0..side * side).map(|n| pos2((n % side) as f32, (n / side) as f32)) {
        let from = index(sheet, offset + cell.min.round().to_vec2());
        let to = index(picture, offset + (centre - cell.size() / 2.0).to_vec2());
        let above = &sheet.rgba[from..from + 4];
        for (below, &part) in picture.rgba[to..to + 4].iter_mut().zip(above) {
            *below = part + (u16::from(*below) * u16::from(255 - above[3]) / 255) as u8;
        }
    }
}
