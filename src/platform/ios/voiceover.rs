//! Describes the screen to VoiceOver.

use accesskit_ios::SubclassingAdapter;
use bevy::prelude::*;
use bevy::window::RawHandleWrapper;
use bevy_egui::{EguiContext, EguiOutput};
use objc2::rc::Retained;

use super::scene;
use crate::platform::phone::{self, ScreenReader};

pub fn plugin(app: &mut App) {
    app.insert_non_send(Adapter(None)).add_systems(Last, (attach, describe).chain());
}

struct Adapter(Option<SubclassingAdapter>);

fn attach(window: Single<&RawHandleWrapper>, mut adapter: NonSendMut<Adapter>) {
    if adapter.0.is_none()
        && let Some(view) = scene::view_of(&window)
    {
        let view = Retained::as_ptr(&view).cast_mut().cast();
        // SAFETY: it points to a live view.
        adapter.0 = Some(unsafe {
            SubclassingAdapter::new(view, ScreenReader, ScreenReader, ScreenReader)
        });
    }
}

fn describe(egui: Single<(&mut EguiContext, &EguiOutput)>, adapter: NonSend<Adapter>) {
    let (mut context, output) = egui.into_inner();
    if let (Some(adapter), Some(screen)) = (&adapter.0, phone::description(&mut context, output))
        && let Some(events) = adapter.update_if_active(|| screen.clone())
    {
        events.raise();
    }
}
