//! The scene life cycle. iOS 27 starts no app without it, and winit knows nothing of it.

use std::cell::RefCell;
use std::io;

use bevy::prelude::*;
use bevy::window::RawHandleWrapper;
use objc2::rc::Retained;
use objc2::runtime::AnyObject;
use objc2::{ClassType, MainThreadMarker, MainThreadOnly, define_class, msg_send};
use objc2_foundation::{NSObjectProtocol, NSSet, NSUserActivity};
use objc2_ui_kit::{
    UIApplication, UICoordinateSpace, UIInterfaceOrientation, UIOpenURLContext,
    UIPopoverArrowDirection, UIResponder, UIScene, UISceneConnectionOptions, UISceneDelegate,
    UISceneSession, UIView, UIViewController, UIWindow, UIWindowScene, UIWindowSceneDelegate,
    UIWindowSceneSessionRoleApplication,
};
use wgpu::rwh::RawWindowHandle;

use crate::platform::{phone, wake};

pub fn plugin(app: &mut App) {
    // This registers the class, which UIKit looks for by the name in Info.plist.
    SceneDelegate::class();
    app.add_observer(keep_window);
}

thread_local! {
    /// UIKit lists only the windows that have a scene, so ours is kept here until it has one.
    static WINDOW: RefCell<Option<Retained<UIWindow>>> = const { RefCell::new(None) };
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
        fn connect(&self, scene: &UIScene, _: &UISceneSession, options: &UISceneConnectionOptions) {
            scene.downcast_ref().into_iter().for_each(put_window_in);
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

    // SAFETY: the method has the protocol's signature.
    unsafe impl UIWindowSceneDelegate for SceneDelegate {
        /// The device has turned, or Split View has given the app another share of the screen.
        #[unsafe(method(windowScene:didUpdateCoordinateSpace:interfaceOrientation:traitCollection:))]
        fn resized(
            &self,
            scene: &UIWindowScene,
            _: &AnyObject,
            _: UIInterfaceOrientation,
            _: &AnyObject,
        ) {
            put_window_in(scene);
        }
    }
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

/// An observer, since Bevy runs no further frame until the window is drawn.
fn keep_window(added: On<Add, RawHandleWrapper>, windows: Query<&RawHandleWrapper>) {
    let view = windows.get(added.entity).ok().and_then(view_of);
    WINDOW.set(view.and_then(|view| view.window()));
    scene().iter().for_each(|scene| put_window_in(scene));
}

/// A window outside a scene is never drawn. Either may come first, and iOS may replace the scene.
fn put_window_in(scene: &UIWindowScene) {
    let Some(window) = WINDOW.with_borrow(Clone::clone).filter(|_| is_the_apps(scene)) else {
        return;
    };
    let is_new = window.windowScene().as_deref() != Some(scene);
    if is_new {
        window.setWindowScene(Some(scene));
    }
    // winit gives it the size of the whole screen.
    #[expect(deprecated, reason = "what replaces it needs iOS 26")]
    window.setFrame(scene.coordinateSpace().bounds());
    if is_new {
        window.makeKeyAndVisible();
    }
}

/// The system connects scenes of its own too, as on a Mac.
fn is_the_apps(scene: &UIScene) -> bool {
    // SAFETY: it is a constant.
    *scene.session().role() == *unsafe { UIWindowSceneSessionRoleApplication }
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
    scenes.iter().filter(|scene| is_the_apps(scene)).find_map(|scene| scene.downcast().ok())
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
