//! The files by which a server tells Android and iOS that an app may open its invitations.

use std::str::FromStr;

use axum::Router;
use axum::http::header::CONTENT_TYPE;
use axum::routing::any;
use serde_json::{Value, json};

/// A phone app that is built for this server. It parses from `PACKAGE=FINGERPRINT` for Android,
/// with the SHA-256 fingerprint of its signing certificate, or from `TEAM.BUNDLE` for iOS.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum PhoneApp {
    Android { package: String, fingerprint: String },
    Ios(String),
}

impl FromStr for PhoneApp {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<PhoneApp, &'static str> {
        match text.split_once('=') {
            Some((package, digits)) if is_identifier(package) => {
                let fingerprint = fingerprint(digits).ok_or("a fingerprint has 64 hex digits")?;
                Ok(PhoneApp::Android { package: package.into(), fingerprint })
            }
            None if is_identifier(text) && text.split('.').next().is_some_and(is_team) => {
                Ok(PhoneApp::Ios(text.into()))
            }
            _ => Err("expected PACKAGE=FINGERPRINT for Android, or TEAM.BUNDLE for iOS"),
        }
    }
}

fn is_identifier(text: &str) -> bool {
    let plain = |c: char| c.is_ascii_alphanumeric() || "-_".contains(c);
    text.contains('.') && text.split('.').all(|part| !part.is_empty() && part.chars().all(plain))
}

fn is_team(text: &str) -> bool {
    text.len() == 10 && text.chars().all(|c| c.is_ascii_uppercase() || c.is_ascii_digit())
}

/// As Android wants it, in capitals with colons. `apksigner` prints it with neither.
fn fingerprint(text: &str) -> Option<String> {
    let digits = text.replace(':', "").to_ascii_uppercase();
    let valid = digits.len() == 64 && digits.chars().all(|c| c.is_ascii_hexdigit());
    valid.then(|| Vec::from_iter((0..64).step_by(2).map(|at| &digits[at..at + 2])).join(":"))
}

/// Each file is there only if it has an app to name.
pub fn router(apps: &[PhoneApp]) -> Router {
    let file = |json: Value| any(([(CONTENT_TYPE, "application/json")], json.to_string()));
    let mut router = Router::new();
    let android = Vec::from_iter(apps.iter().filter_map(for_android));
    if !android.is_empty() {
        router = router.route("/.well-known/assetlinks.json", file(android.into()));
    }
    let ios = Vec::from_iter(apps.iter().filter_map(for_ios));
    if !ios.is_empty() {
        let association = json!({ "applinks": { "details": ios } });
        router = router.route("/.well-known/apple-app-site-association", file(association));
    }
    router
}

fn for_android(app: &PhoneApp) -> Option<Value> {
    let PhoneApp::Android { package, fingerprint } = app else { return None };
    Some(json!({
        "relation": ["delegate_permission/common.handle_all_urls"],
        "target": {
            "namespace": "android_app",
            "package_name": package,
            "sha256_cert_fingerprints": [fingerprint],
        },
    }))
}

fn for_ios(app: &PhoneApp) -> Option<Value> {
    let PhoneApp::Ios(id) = app else { return None };
    // Invitations, links to watch by, turns and analyses. The bare page stays in the browser.
    let links = json!([
        { "?": { "join": "?*" } },
        { "?": { "watch": "?*" } },
        { "#": "turn=*" },
        { "#": "rules=*" },
        { "?": { "rules": "?*" } },
    ]);
    Some(json!({ "appIDs": [id], "components": links }))
}
