//! What to say beside the board.

use mancala_client::Status;
use mancala_play::Phrase;

use crate::game::Players;
use crate::i18n::{Words, say};
use crate::seats::online::Room;

/// What a hint is proven to lead to.
pub fn proof(words: &Words, margin: i16) -> String {
    let id = match margin {
        1.. => "hint-wins",
        0 => "hint-draws",
        _ => "hint-loses",
    };
    say!(words, id, margin = margin.abs())
}

/// What a room is waiting for: the server, or an answer.
pub fn waiting(words: &Words, room: &Room, players: &Players) -> Option<String> {
    let asked =
        room.view.room.play().requests().take_back.map(|it| (it.by == room.view.you, it.declined));
    let counts = room.offers().map(|offers| offers.count);
    let id = match (room.connection, room.is_settled, asked) {
        (Status::Connecting, ..) => "online-connecting",
        (Status::Reconnecting, true, _) => "online-reconnecting",
        (Status::Reconnecting, false, _) => "online-reconnecting-to-send",
        (_, _, Some((true, false))) => "online-take-back-sent",
        (_, _, Some((true, true))) => "online-take-back-declined",
        (_, false, _) => "online-sending",
        _ if let Some(id) = counting(counts) => id,
        _ if room.taken_back.is_some_and(|it| it.dropped_move) => "online-taken-back-dropped",
        _ if room.taken_back.is_some() => "online-taken-back",
        _ if room.draw_declined => "online-draw-declined",
        _ if room.offers()[0].draw => "online-draw-sent",
        _ => return None,
    };
    Some(players.say(words, id, !room.view.you))
}

/// The message for an offer to count, given whether each player makes one, the near one first.
pub fn counting(offers: [bool; 2]) -> Option<&'static str> {
    match offers {
        [true, false] => Some("online-count-sent"),
        [false, true] => Some("online-count-asked"),
        _ => None,
    }
}

/// That the other player in a room is away on their turn.
pub fn aside(words: &Words, room: &Room, players: &Players) -> Option<String> {
    let other = !room.view.you;
    let awaited = room.view.room.turn() == Some(other) && !room.view.other_connected;
    awaited.then(|| players.say(words, "online-waiting-for", other))
}

pub fn said(words: &Words, said: Phrase, is_own: bool, players: &Players) -> String {
    let id = if is_own { "online-you-said" } else { "online-says" };
    say!(words, id, name = players.name(!players.near), phrase = phrase(words, said))
}

pub fn phrase(words: &Words, phrase: Phrase) -> String {
    words.get(match phrase {
        Phrase::Hello => "online-say-hello",
        Phrase::GoodLuck => "online-say-good-luck",
        Phrase::NiceMove => "online-say-nice-move",
        Phrase::Oops => "online-say-oops",
        Phrase::BackSoon => "online-say-back-soon",
        Phrase::GoodGame => "online-say-good-game",
    })
}
