//! Sound outside the browser. An open device keeps a phone awake, so it is open only around sounds.

mod device;

use std::sync::{Arc, mpsc};
use std::thread;
use std::time::Duration;

use bevy::prelude::*;
use bevy::window::AppLifecycle;

use super::PlaySound;
use device::{Device, Output};

/// How long after the start of the last sound the device closes. No sound is as long.
const LINGER: Duration = Duration::from_secs(4);

pub fn plugin(app: &mut App) {
    let (orders, inbox) = mpsc::channel();
    // Opening a device can take longer than a frame.
    thread::spawn(move || {
        let open = || Device::open().inspect_err(|cause| warn_once!("no sound: {cause}")).ok();
        serve(&inbox, LINGER, open);
    });
    app.insert_resource(Speaker(orders)).add_systems(Last, send_orders);
}

#[derive(Resource)]
struct Speaker(mpsc::Sender<Order>);

enum Order {
    Play(Arc<[f32]>),
    Close,
}

fn send_orders(
    mut lifecycle: MessageReader<AppLifecycle>,
    mut sounds: MessageReader<PlaySound>,
    speaker: Res<Speaker>,
) {
    // A call suspends the app too, and may stop the device without a word.
    let closings = lifecycle.read().filter(|stage| !stage.is_active()).map(|_| Order::Close);
    for order in closings.chain(sounds.read().map(|sound| Order::Play(sound.0.clone()))) {
        // Without its thread the game is only silent.
        let _ = speaker.0.send(order);
    }
}

/// Runs until the app ends.
fn serve<O: Output>(
    orders: &mpsc::Receiver<Order>,
    linger: Duration,
    open: impl Fn() -> Option<O>,
) {
    let mut output: Option<O> = None;
    loop {
        let order = match output {
            Some(_) => Ok(orders.recv_timeout(linger).unwrap_or(Order::Close)),
            None => orders.recv(),
        };
        match order {
            Ok(Order::Play(samples)) => {
                output = output.filter(|output| !output.is_broken()).or_else(&open);
                output.iter().for_each(|output| output.play(samples.clone()));
            }
            Ok(Order::Close) => output = None,
            Err(mpsc::RecvError) => return,
        }
    }
}

#[cfg(test)]
mod tests {
    use std::cell::Cell;

    use super::*;

    /// Reports all that happens to it. An empty sound breaks it.
    struct Fake {
        log: mpsc::Sender<&'static str>,
        broken: Cell<bool>,
    }

    impl Fake {
        fn open(log: &mpsc::Sender<&'static str>) -> Option<Fake> {
            log.send("open").unwrap();
            Some(Fake { log: log.clone(), broken: Cell::new(false) })
        }
    }

    impl Output for Fake {
        fn play(&self, samples: Arc<[f32]>) {
            self.broken.set(samples.is_empty());
            self.log.send("play").unwrap();
        }

        fn is_broken(&self) -> bool {
            self.broken.get()
        }
    }

    impl Drop for Fake {
        fn drop(&mut self) {
            self.log.send("close").unwrap();
        }
    }

    fn sound() -> Order {
        Order::Play([1.0].into())
    }

    fn story(orders: impl IntoIterator<Item = Order>) -> String {
        let ((sender, inbox), (log, events)) = (mpsc::channel(), mpsc::channel());
        orders.into_iter().for_each(move |order| sender.send(order).unwrap());
        serve(&inbox, LINGER, || Fake::open(&log));
        events.try_iter().collect::<Vec<_>>().join(" ")
    }

    #[test]
    fn only_a_sound_opens_the_device() {
        assert_eq!(story([Order::Close]), "");
        let orders = [sound(), sound(), Order::Close, sound()];
        assert_eq!(story(orders), "open play play close open play close");
    }

    #[test]
    fn a_broken_device_is_opened_again_for_the_next_sound() {
        assert_eq!(story([Order::Play([].into()), sound()]), "open play close open play close");
    }

    #[test]
    fn silence_closes_the_device() {
        let ((sender, inbox), (log, events)) = (mpsc::channel(), mpsc::channel());
        thread::spawn(move || serve(&inbox, Duration::ZERO, || Fake::open(&log)));
        sender.send(sound()).unwrap();
        assert_eq!(events.iter().take(3).collect::<Vec<_>>(), ["open", "play", "close"]);
    }
}
