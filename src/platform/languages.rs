//! The system's languages, most wanted first.

#[cfg(not(target_os = "android"))]
pub fn languages() -> Vec<String> {
    sys_locale::get_locales().collect()
}

// There `sys_locale` knows only the first, and not one that was chosen for this app.
#[cfg(target_os = "android")]
pub use super::system::languages;
