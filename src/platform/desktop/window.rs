//! The window's icon, its full-screen key, and its size from one run to the next.

use std::time::Duration;

use bevy::ecs::system::NonSendMarker;
use bevy::prelude::*;
use bevy::window::{RequestRedraw, WindowCreated, WindowMode};
use bevy::winit::WINIT_WINDOWS;
use mancala_save::Storage;
use winit::window::Icon;

use crate::platform::StoreFile;

const SMALLEST: UVec2 = UVec2::new(240, 240);
const LARGEST: UVec2 = UVec2::new(8192, 8192);

const FIRST_SIZE: UVec2 = UVec2::new(1100, 680);
const FILE: &str = "window.txt";
const HEADING: &str = "Mancala window 1";
/// A window that is being dragged to a size is stored only once it has rested for this long.
const REST: Duration = Duration::from_millis(300);

pub fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        (set_icon.run_if(on_message::<WindowCreated>), toggle_full_screen, remember_size),
    );
}

/// A window of `size`, or else of the size that the last one had.
pub fn open(size: Option<UVec2>, storage: &dyn Storage) -> Window {
    let remembered = || size_in(str::from_utf8(&storage.read(FILE).ok()??).ok()?);
    Window {
        title: "Mancala".into(),
        // Linux desktops find mancala.desktop, and so the icon, by this name.
        name: Some("mancala".into()),
        resolution: size.or_else(remembered).unwrap_or(FIRST_SIZE).into(),
        ..default()
    }
}

fn size_in(file: &str) -> Option<UVec2> {
    let (heading, size) = file.split_once('\n')?;
    parse_size(size).ok().filter(|_| heading.trim() == HEADING)
}

fn file_for(size: UVec2) -> String {
    format!("{HEADING}\n{}x{}\n", size.x, size.y)
}

fn remember_size(
    window: Single<&Window>,
    mut files: MessageWriter<StoreFile>,
    time: Res<Time<Real>>,
    mut last_size: Local<Option<UVec2>>,
    mut due: Local<Option<Duration>>,
    mut redraw: MessageWriter<RequestRedraw>,
) {
    let size = window.size().round().as_uvec2();
    // Windows makes a minimised window tiny.
    if window.mode != WindowMode::Windowed || size.cmplt(SMALLEST).any() {
        return;
    }
    if last_size.replace(size).is_some_and(|last| last != size) {
        *due = Some(time.elapsed() + REST);
    }
    if due.take_if(|due| *due <= time.elapsed()).is_some() {
        files.write(StoreFile { name: FILE, text: file_for(size) });
    }
    if due.is_some() {
        redraw.write(RequestRedraw);
    }
}

fn toggle_full_screen(keys: Res<ButtonInput<KeyCode>>, mut window: Single<&mut Window>) {
    if keys.just_pressed(KeyCode::F11) {
        window.mode = match window.mode {
            WindowMode::Windowed => WindowMode::BorderlessFullscreen(MonitorSelection::Current),
            _ => WindowMode::Windowed,
        };
    }
}

/// For X11 and Windows. Wayland and macOS take the icon from the installed package.
fn set_icon(_main_thread: NonSendMarker) {
    const SIDE: u16 = 64;
    let pixels = mancala_art::icon(SIDE.into()).rgba;
    let icon = Icon::from_rgba(pixels, SIDE.into(), SIDE.into()).ok();
    WINIT_WINDOWS.with_borrow(|winit| {
        for window in winit.windows.values() {
            window.set_window_icon(icon.clone());
        }
    });
}

pub fn parse_size(text: &str) -> Result<UVec2, String> {
    let (width, height) = text.split_once(['x', 'X', '×']).unwrap_or_default();
    let size = width.trim().parse().ok().zip(height.trim().parse().ok());
    let size = size.map(UVec2::from).filter(|size| size.clamp(SMALLEST, LARGEST) == *size);
    size.ok_or_else(|| {
        format!("a size is like 1280x720, each from {} to {}", SMALLEST.x, LARGEST.x)
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn format_one_is_written_and_read() {
        let (sample, size) = ("Mancala window 1\n900x500\n", UVec2::new(900, 500));
        assert_eq!(file_for(size), sample);
        assert_eq!(size_in(sample), Some(size));
    }

    #[test]
    fn a_newer_damaged_or_unusable_size_is_ignored() {
        for file in
            ["", "Mancala window 2\n900x500", "Mancala window 1\n900x", "Mancala window 1\n0x99999"]
        {
            assert_eq!(size_in(file), None, "{file:?}");
        }
    }
}
