//! Writes the app's icon: `cargo run -p mancala-art --example icon -- SIZE FILE.png`.

use std::error::Error;
use std::fs::File;

fn main() -> Result<(), Box<dyn Error>> {
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    let [size, path] = &arguments[..] else {
        return Err("usage: icon SIZE FILE.png".into());
    };
    let size: u16 = size.parse()?;
    let icon = mancala_art::icon(size.into());
    // App stores refuse icons that have an alpha channel.
    let rgb = icon.rgba.chunks(4).flat_map(|pixel| &pixel[..3]);

    let mut encoder = png::Encoder::new(File::create(path)?, size.into(), size.into());
    encoder.set_color(png::ColorType::Rgb);
    let mut writer = encoder.write_header()?;
    writer.write_image_data(&rgb.copied().collect::<Vec<u8>>())?;
    Ok(writer.finish()?)
}
