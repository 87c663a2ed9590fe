//! The scene life cycle. iOS 27 starts no app without it, and winit knows nothing of it.

use std::io;

use bevy::ecs::system::NonSendMarker;
use bevy::prelude::*;
use bevy::window::RawHandleWrapper;
use objc2::rc::Retained;
use objc2::{ClassType, MainThreadMarker, MainThreadOnly, define_class, msg_send};
use objc2_foundation::{NSObjectProtocol, NSSet, NSUserActivity};
use objc2_ui_kit::{
    UIApplication, UIOpenURLContext, UIPopoverArrowDirection, UIResponder, UIScene,
    UISceneConnectionOptions, UISceneDelegate, UISceneSession, UIView, UIViewController,
    UIWindowScene, UIWindowSceneDelegate,
};
use wgpu::rwh::RawWindowHandle;

use crate::platform::{phone, wake};

pub fn plugin(app: &mut App) {
    // This registers the class, which UIKit looks for by the name in Info.plist.
    SceneDelegate::class();
    app.add_systems(First, put_window_in_scene);
}

define_class!(
    // SAFETY: UIResponder asks nothing of a subclass.
    #[unsafe(super(UIResponder))]
    #[thread_kind = MainThreadOnly]
    #[name = "MancalaSceneDelegate"]
    struct SceneDelegate;

    unsafe impl NSObjectProtocol for SceneDelegate {}

    // SAFETY: the methods have the protocol's signatures.
    unsafe impl UISceneDelegate for SceneDelegate {
        #[unsafe(method(scene:willConnectToSession:options:))]
        fn connect(&self, _: &UIScene, _: &UISceneSession, options: &UISceneConnectionOptions) {
            // SAFETY: it is a getter. Unlike the binding, this survives a nil.
            let activities: Option<Retained<NSSet<NSUserActivity>>> =
                unsafe { msg_send![options, userActivities] };
            activities.iter().flat_map(|all| all.iter()).for_each(|one| open_link(&one));
            // SAFETY: likewise.
            let links: Option<Retained<NSSet<UIOpenURLContext>>> =
                unsafe { msg_send![options, URLContexts] };
            links.iter().for_each(|all| open_own_links(all));
            wake();
        }

        #[unsafe(method(scene:openURLContexts:))]
        fn open_urls(&self, _: &UIScene, links: &NSSet<UIOpenURLContext>) {
            open_own_links(links);
        }

        #[unsafe(method(scene:continueUserActivity:))]
        fn continue_activity(&self, _: &UIScene, activity: &NSUserActivity) {
            open_link(activity);
        }
    }

    unsafe impl UIWindowSceneDelegate for SceneDelegate {}
);

fn open_link(activity: &NSUserActivity) {
    if let Some(link) = activity.webpageURL().and_then(|url| url.absoluteString()) {
        phone::open_link(link.to_string());
    }
}

/// Those that start with `mancala:`.
fn open_own_links(links: &NSSet<UIOpenURLContext>) {
    for link in links.iter().filter_map(|link| link.URL().absoluteString()) {
        phone::open_link(link.to_string());
    }
}

/// A window outside a scene is never shown. Either may come first, and iOS may replace the scene.
fn put_window_in_scene(window: Single<&RawHandleWrapper>, _main_thread: NonSendMarker) {
    let window = view_of(&window).and_then(|view| view.window());
    if let (Some(window), Some(scene)) = (window, scene())
        && window.windowScene().as_ref() != Some(&scene)
    {
        window.setWindowScene(Some(&scene));
        window.makeKeyAndVisible();
    }
}

/// What winit draws in. `None` off the main thread.
pub fn view_of(window: &RawHandleWrapper) -> Option<Retained<UIView>> {
    MainThreadMarker::new()?;
    let RawWindowHandle::UiKit(handle) = window.get_window_handle() else { return None };
    // SAFETY: `window` keeps the view alive.
    unsafe { Retained::retain(handle.ui_view.as_ptr().cast()) }
}

/// Info.plist allows only one.
fn scene() -> Option<Retained<UIWindowScene>> {
    let scenes = UIApplication::sharedApplication(MainThreadMarker::new()?).connectedScenes();
    scenes.iter().find_map(|scene| scene.downcast().ok())
}

/// `None` before there is a window, and off the main thread.
pub fn controller() -> Option<Retained<UIViewController>> {
    scene()?.keyWindow()?.rootViewController()
}

/// Shows an alert or a sheet over the game.
pub fn present(sheet: &UIViewController) -> io::Result<()> {
    let game = controller().ok_or_else(|| io::Error::other("there is no window"))?;
    // An iPad shows some sheets as popovers, and ends the app if one has no anchor.
    if let (Some(popover), Some(view)) = (sheet.popoverPresentationController(), game.view()) {
        popover.setSourceView(Some(&view));
        popover.setSourceRect(view.bounds());
        popover.setPermittedArrowDirections(UIPopoverArrowDirection::empty());
    }
    game.presentViewController_animated_completion(sheet, true, None);
    Ok(())
}
