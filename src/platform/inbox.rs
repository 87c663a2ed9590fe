//! Messages for the app from outside its frames: other threads, and the system's callbacks.

use std::sync::Mutex;

use bevy::ecs::world::CommandQueue;
use bevy::prelude::*;

static INBOX: Mutex<Option<CommandQueue>> = Mutex::new(None);

/// Has a frame run soon, in which `message` is written.
pub fn post(message: impl Message) {
    if let Ok(mut inbox) = INBOX.lock() {
        inbox.get_or_insert_default().push(|world: &mut World| {
            world.write_message(message);
        });
    }
    super::wake();
}

pub fn hand_over(world: &mut World) {
    if let Some(mut posted) = INBOX.lock().ok().and_then(|mut inbox| inbox.take()) {
        posted.apply(world);
    }
}
