//! One TCP connection, counted against the limits for as long as anything refers to it.

use std::net::IpAddr;

use crate::limits::{Limits, Place};

pub struct Visit {
    pub peer: IpAddr,
    _on_server: Place,
    /// `None` for a proxy, whose clients are counted once their requests name them.
    for_peer: Option<Place>,
}

impl Visit {
    pub fn admit(limits: &Limits, peer: IpAddr) -> Option<Visit> {
        let for_peer =
            if limits.is_proxy(peer) { None } else { Some(limits.place_for(peer.into())?) };
        Some(Visit { peer, _on_server: limits.place_on_server()?, for_peer })
    }

    pub fn is_from_proxy(&self) -> bool {
        self.for_peer.is_none()
    }
}
