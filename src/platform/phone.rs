//! What Android and iOS do alike.

use std::sync::atomic::{AtomicBool, Ordering};

use bevy_egui::egui::accesskit::{
    ActionHandler, ActionRequest, ActivationHandler, DeactivationHandler, TreeUpdate,
};
use bevy_egui::{EguiContext, EguiOutput};

use super::{Invited, inbox};

static IS_LISTENING: AtomicBool = AtomicBool::new(false);

/// Passes on a link that the system opened the app with.
pub fn open_link(link: String) {
    inbox::post(Invited(link));
}

/// TalkBack or VoiceOver, as AccessKit's adapters report them. Bevy has no adapter for either.
pub struct ScreenReader;

impl ActivationHandler for ScreenReader {
    /// egui describes the whole screen in every frame, so the next frame is the answer.
    fn request_initial_tree(&mut self) -> Option<TreeUpdate> {
        IS_LISTENING.store(true, Ordering::Relaxed);
        super::wake();
        None
    }
}

impl DeactivationHandler for ScreenReader {
    fn deactivate_accessibility(&mut self) {
        IS_LISTENING.store(false, Ordering::Relaxed);
    }
}

impl ActionHandler for ScreenReader {
    fn do_action(&mut self, request: ActionRequest) {
        inbox::post(bevy::a11y::ActionRequest(request));
    }
}

/// egui's account of this frame, if anyone is listening. egui starts to keep one when first asked.
pub fn description<'a>(
    context: &mut EguiContext,
    output: &'a EguiOutput,
) -> Option<&'a TreeUpdate> {
    if !IS_LISTENING.load(Ordering::Relaxed) {
        return None;
    }
    let description = output.platform_output.accesskit_update.as_ref();
    if description.is_none() {
        context.get_mut().enable_accesskit();
        super::wake();
    }
    description
}
