//! Tournaments on wooden boards, which need no server. They are stored beside the rooms.

use bevy::prelude::*;
use mancala_tournament::{Order, Refusal, System, Tournament};

use super::Rooms;
use super::saved::{MOST_OFFLINE, OfflineTournament};
use super::stage::by_way_of_lobby;
use crate::i18n::{Words, say};
use crate::navigation::{Navigate, Screen};
use crate::platform;
use crate::widgets::Notice;

/// Characters.
const LONGEST_NAME: usize = 32;

/// All but the first two are for the one that was opened last.
#[derive(Message, Clone)]
pub enum OfflineRequest {
    New(System),
    Open(usize),
    /// A list of names, as it was typed or pasted.
    Enter(String),
    Organise(Order),
    Delete,
}

pub fn handle_requests(
    mut requests: MessageReader<OfflineRequest>,
    mut rooms: ResMut<Rooms>,
    words: Res<Words>,
    mut navigate: MessageWriter<Navigate>,
    mut notices: MessageWriter<Notice>,
) {
    for request in requests.read() {
        let tournaments = &mut rooms.offline;
        match (request, tournaments.len(), tournaments.first_mut()) {
            (OfflineRequest::New(_), MOST_OFFLINE.., _) => {
                notices.write(Notice::Answer(say!(words, "class-too-many", most = MOST_OFFLINE)));
            }
            (&OfflineRequest::New(system), ..) => {
                let tournament = Tournament::new(system);
                tournaments.insert(0, OfflineTournament { date: platform::today(), tournament });
                navigate.write(Navigate::Replace(Screen::OfflineTournament));
            }
            (&OfflineRequest::Open(index), count, _) if index < count => {
                tournaments[..=index].rotate_right(1);
                navigate.write(Navigate::Open(Screen::OfflineTournament));
            }
            (OfflineRequest::Enter(list), _, Some(opened)) => {
                notices.write(enter(&words, &mut opened.tournament, list));
            }
            (&OfflineRequest::Organise(order), _, Some(opened)) => {
                // The screen offers only what is allowed.
                opened.tournament.handle_order(order).ok();
            }
            (OfflineRequest::Delete, _, Some(_)) => {
                tournaments.remove(0);
                navigate.write_batch(by_way_of_lobby(None));
            }
            _ => {}
        }
    }
}

/// Enters all that it can, and names the first that it cannot.
fn enter(words: &Words, tournament: &mut Tournament, list: &str) -> Notice {
    let names = names_in(list).take(2 * Tournament::MOST_PLAYERS);
    let refused =
        Vec::from_iter(names.filter_map(|name| Some((tournament.enter(&name).err()?, name))));
    let Some((why, name)) = refused.first() else { return Notice::Resolved };
    let id = if *why == Refusal::Name { "class-name-taken" } else { "class-full" };
    let (most, others) = (Tournament::MOST_PLAYERS, refused.len() - 1);
    Notice::Answer(say!(words, id, name = name, most = most, others = others))
}

/// A name on each line, perhaps numbered. In a single line, commas part them.
fn names_in(list: &str) -> impl Iterator<Item = String> {
    let is_column = list.trim().contains(['\n', '\r']);
    let parts: &[char] = if is_column { &['\n', '\r'] } else { &[',', ';'] };
    let name = |part: &str| {
        let words =
            part.split(|c: char| c.is_whitespace() || c.is_control()).filter(|it| !it.is_empty());
        let mut words = Vec::from_iter(words);
        let is_numbering = |word: &str| word.trim_end_matches(['.', ')']).parse::<u16>().is_ok();
        if words.len() > 1 && is_numbering(words[0]) {
            words.remove(0);
        }
        words.join(" ").chars().take(LONGEST_NAME).collect::<String>()
    };
    list.split(parts).map(name).filter(|name| !name.is_empty())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_list_is_read_as_people_type_or_paste_it() {
        let read = |list| Vec::from_iter(names_in(list));
        assert_eq!(read(" Ada,Bo  Li; 7,\n"), ["Ada", "Bo Li", "7"]);
        assert_eq!(read("1. Öz, Ayşe\r\n\r\n2\tBo\tLi\r\n"), ["Öz, Ayşe", "Bo Li"]);
    }
}
