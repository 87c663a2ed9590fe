//! Where a phone enters the app.

/// Exports `$run` under the name by which a phone starts the app.
macro_rules! entry_point {
    ($run:path) => {
        #[cfg(target_os = "android")]
        #[expect(unsafe_code, reason = "android-activity finds the app by this name")]
        #[unsafe(no_mangle)]
        fn android_main(app: bevy::android::android_activity::AndroidApp) {
            $crate::platform::system::enter(app, $run);
        }

        #[cfg(target_os = "ios")]
        #[expect(unsafe_code, reason = "ios/Mancala/main.c calls it by this name")]
        #[unsafe(no_mangle)]
        extern "C" fn mancala_main() {
            $run();
        }
    };
}
pub(crate) use entry_point;
