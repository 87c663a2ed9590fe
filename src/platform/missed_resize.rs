//! winit drops a change of size that comes while an Android app is paused, such as a turn or a fold.

use bevy::prelude::*;
use bevy::window::WindowResized;

/// Gives the window the size of its surface, in physical pixels, if it has another. A surface that
/// is gone has a negative size.
pub fn catch_up(entity: Entity, mut window: Mut<Window>, surface: IVec2) -> Option<WindowResized> {
    let size = UVec2::try_from(surface).ok();
    let size = size.filter(|&size| size.min_element() > 0 && size != window.physical_size())?;
    window.resolution.set_physical_resolution(size.x, size.y);
    Some(WindowResized { window: entity, width: window.width(), height: window.height() })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_turn_is_reported_once_and_a_lost_surface_is_not() {
        let (mut world, mut window) = (World::new(), Window::default());
        window.resolution.set_scale_factor(3.0);
        window.resolution.set_physical_resolution(1080, 1920);
        let entity = world.spawn(window).id();
        let reports = [[1080, 1920], [-19, -19], [0, 0], [1920, 1080], [1920, 1080]].map(|size| {
            let report = catch_up(entity, world.get_mut(entity).unwrap(), size.into());
            report.map(|it| (it.width, it.height))
        });
        assert_eq!(reports, [None, None, None, Some((640.0, 360.0)), None]);
    }
}
