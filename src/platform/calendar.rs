//! The date where the player is.

use jiff::civil::Date;

#[cfg(not(target_family = "wasm"))]
pub fn today() -> Option<Date> {
    let now = jiff::Timestamp::try_from(std::time::SystemTime::now()).ok()?;
    #[cfg(not(target_os = "ios"))]
    let zone = jiff::tz::TimeZone::system();
    // jiff looks for the zone in `/etc/localtime`, which an app on iOS cannot count on.
    #[cfg(target_os = "ios")]
    let zone = {
        let seconds = objc2_foundation::NSTimeZone::localTimeZone().secondsFromGMT();
        jiff::tz::Offset::from_seconds(seconds as i32).ok()?.to_time_zone()
    };
    Some(now.to_zoned(zone).date())
}

/// The page knows the time zone, which spares the download a database of them.
#[cfg(target_family = "wasm")]
pub fn today() -> Option<Date> {
    let [year, month, day] = super::system::today().try_into().ok()?;
    Date::new(year, month as i8, day as i8).ok()
}

/// Milliseconds since 1970.
pub fn now() -> u64 {
    let elapsed = web_time::SystemTime::UNIX_EPOCH.elapsed().unwrap_or_default();
    elapsed.as_millis() as u64
}
