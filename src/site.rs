//! Where the links that the app writes lead.

use mancala_client::Address;

use crate::platform::Launch;

/// The page that the app runs in, or else the one that it was built for.
pub fn site(launch: &Launch) -> Option<Address> {
    launch.page.as_deref().or(option_env!("MANCALA_SITE"))?.parse().ok()
}
