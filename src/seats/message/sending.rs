//! Hands a turn to the system, and notes it as sent once the system has taken it.

use bevy::prelude::*;
use mancala_records::{Letter, Recipient};
use mancala_save::{Pending, SavedMatch};

use super::OpenLine;
use crate::i18n::{Words, say};
use crate::library::Library;
use crate::platform::{Delivery, Launch, PlatformRequest};
use crate::roster::Roster;

/// The phone apps answer to this too. Unlike a link to the site, it leaves a messenger's own browser.
const APP: &str = "mancala://open/";

/// For the match that is open.
#[derive(Message, Clone, Copy)]
pub struct SendTurn(pub Destination);

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Destination {
    Friend,
    /// By the clipboard.
    OwnDevice,
    /// From a browser to the app on the same phone.
    App,
}

pub fn send(
    mut sends: MessageReader<SendTurn>,
    mut deliveries: MessageReader<Delivery>,
    open: Res<OpenLine>,
    roster: Res<Roster>,
    launch: Res<Launch>,
    words: Res<Words>,
    mut library: ResMut<Library>,
    mut requests: MessageWriter<PlatformRequest>,
    mut under_way: Local<Option<(SavedMatch, Recipient)>>,
) {
    for delivery in deliveries.read() {
        if let Some((sent, to)) = under_way.take()
            && matches!(delivery, Delivery::Copied | Delivery::Shared)
            && let Some(mut line) = library.get(sent.id()).filter(|&it| *it == sent).cloned()
        {
            line.note_sent(to);
            library.update(&line);
        }
    }
    for &SendTurn(destination) in sends.read() {
        let Some(line) = &open.line else { continue };
        let to = match destination {
            Destination::Friend => Recipient::Friend,
            _ => Recipient::OwnDevice { is_sent: line.pending() != Some(Pending::NotSent) },
        };
        let Some(letter) = library.letter(line, &roster, to) else { continue };
        let site = launch.site().map(|site| format!("{site}/"));
        requests.write(match destination {
            Destination::Friend => PlatformRequest::Share(message(&words, &letter, site)),
            Destination::OwnDevice => {
                PlatformRequest::Copy(format!("{}{letter}", site.unwrap_or_default()))
            }
            Destination::App => PlatformRequest::Visit(format!("{APP}{letter}")),
        });
        *under_way = Some((line.clone(), to));
    }
}

/// A friendly line, and the link on a line of its own, where nothing can stick to it.
fn message(words: &Words, letter: &Letter, site: Option<String>) -> String {
    let play = letter.matches.last().expect("a letter has a match");
    let has_answered =
        play.games().any(|(_, game)| game.movers().any(|mover| mover != letter.from));
    let id = match (play.turn(), has_answered || play.latest_index() > 0) {
        (None, _) if play.is_between_games() => "message-line-game-over",
        (None, _) => "message-line-over",
        (Some(_), true) => "message-line-turn",
        (Some(_), false) if letter.matches.len() > 1 => "message-line-rematch",
        (Some(_), false) => "message-line-first",
    };
    let line = say!(words, id, game = words.of_game(play.rules(), "name"));
    match site {
        Some(site) => format!("{line}\n{site}{letter}"),
        None => format!("{line} {}\n{letter}", words.get("message-line-paste")),
    }
}
