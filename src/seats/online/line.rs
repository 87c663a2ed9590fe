//! A client that keeps its link alive outside the frame loop, so that a still screen can sleep.

use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use bevy::platform::time::Instant;
use mancala_client::{Client, Socket, Ticket};

use crate::platform;

const SERVE_EVERY: Duration = Duration::from_millis(50);

/// Dropping it disconnects.
pub struct Line(Arc<Mutex<Client>>);

impl Line {
    pub fn open(ticket: Ticket) -> Line {
        let line = Line(Arc::new(Mutex::new(Client::new(ticket))));
        let wanted = Arc::downgrade(&line.0);
        let (mut socket, opened) = (Socket::default(), Instant::now());
        platform::repeat(SERVE_EVERY, move || {
            let Some(line) = wanted.upgrade().map(Line) else {
                return false;
            };
            let mut client = line.client();
            let before = (client.status(), client.ticket().clone());
            socket.serve(&mut client, opened.elapsed());
            if (before.0, &before.1) != (client.status(), client.ticket()) {
                platform::wake();
            }
            true
        });
        line
    }

    pub fn client(&self) -> MutexGuard<'_, Client> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}
