//! Tournaments on wooden boards, which need no server. They are stored beside the rooms.

use bevy::prelude::*;
use mancala_tournament::{Logbook, Order, Refusal, System, Tournament};

use super::Rooms;
use super::saved::{MOST_OFFLINE, OfflineTournament};
use super::stage::by_way_of;
use crate::game::Chance;
use crate::i18n::{Words, say};
use crate::navigation::{Navigate, Screen};
use crate::platform;
use crate::widgets::Notice;

/// All but the first two are for the one that was opened last.
#[derive(Message, Clone)]
pub enum OfflineRequest {
    New {
        system: System,
        sets: Option<u8>,
        title: String,
    },
    Open(usize),
    /// A list of names, as it was typed or pasted. The order follows if all of them are entered.
    Enter(String, Option<Order>),
    Organise(Order),
    Delete,
}

pub fn handle_requests(
    mut requests: MessageReader<OfflineRequest>,
    mut rooms: ResMut<Rooms>,
    mut chance: ResMut<Chance>,
    words: Res<Words>,
    mut navigate: MessageWriter<Navigate>,
    mut notices: MessageWriter<Notice>,
) {
    let mut organise = |logbook: &mut Logbook, order: &Order| {
        let refusal = logbook.organise(order.clone(), &mut **chance).err();
        refusal.map(|refusal| why_refused(&words, logbook, order, refusal))
    };
    for request in requests.read() {
        rooms.offline_changed = true;
        let tournaments = &mut rooms.offline;
        let refusal = match (request, tournaments.len(), tournaments.first_mut()) {
            (OfflineRequest::New { .. }, MOST_OFFLINE.., _) => {
                Some(say!(words, "class-too-many", most = MOST_OFFLINE))
            }
            (OfflineRequest::New { system, sets, title }, ..) => {
                let mut logbook = Logbook::new(*system, *sets);
                let title = (!title.trim().is_empty()).then(|| Order::Title(title.clone()));
                let refusal = title.and_then(|title| organise(&mut logbook, &title));
                tournaments.insert(0, OfflineTournament { date: platform::today(), logbook });
                navigate.write(Navigate::Replace(Screen::OfflineTournament));
                refusal
            }
            (&OfflineRequest::Open(index), count, _) if index < count => {
                tournaments[..=index].rotate_right(1);
                navigate.write_batch(by_way_of(Screen::Class, Some(Screen::OfflineTournament)));
                None
            }
            (OfflineRequest::Enter(list, order), _, Some(OfflineTournament { logbook, .. })) => {
                enter(&words, logbook, list).or_else(|| organise(logbook, order.as_ref()?))
            }
            (OfflineRequest::Organise(order), _, Some(opened)) => {
                organise(&mut opened.logbook, order)
            }
            (OfflineRequest::Delete, _, Some(_)) => {
                tournaments.remove(0);
                navigate.write_batch(by_way_of(Screen::Class, None));
                None
            }
            _ => None,
        };
        notices.write(refusal.map_or(Notice::Resolved, Notice::Answer));
    }
}

impl Rooms {
    /// Takes in a tournament from a backup: as a later state of one that is here, or as another.
    /// Returns whether there was room for it.
    pub(super) fn merge_offline(&mut self, theirs: OfflineTournament) -> bool {
        self.offline_changed = true;
        let has_room = self.offline.len() < MOST_OFFLINE;
        let mut same_day = self.offline.iter_mut().filter(|own| own.date == theirs.date);
        let is_one = |own: &&mut OfflineTournament| {
            own.logbook.continues(&theirs.logbook) || theirs.logbook.continues(&own.logbook)
        };
        match same_day.find(is_one) {
            Some(own) if theirs.logbook.continues(&own.logbook) => *own = theirs,
            Some(_) => {}
            None if has_room => self.offline.push(theirs),
            None => return false,
        }
        true
    }
}

/// Why an order was not carried out, for its organiser.
pub fn why_refused(
    words: &Words,
    tournament: &Tournament,
    order: &Order,
    refusal: Refusal,
) -> String {
    match (refusal, order) {
        (Refusal::RoundInPlay, _) => {
            let open = tournament.rounds().iter().flat_map(|round| round.open_boards());
            let boards = Vec::from_iter(open.map(|number| number.to_string())).join(", ");
            say!(words, "tournament-open-boards", boards = boards)
        }
        (Refusal::NameTaken, Order::Rename { name, .. }) => {
            say!(words, "class-name-taken", name = name, others = 0)
        }
        (Refusal::NameTaken, &Order::Admit(id)) => {
            say!(words, "class-name-taken", name = tournament.name(id), others = 0)
        }
        (Refusal::Full, _) => say!(words, "tournament-no-room", most = Tournament::MOST_PLAYERS),
        (Refusal::NoName, _) => words.get("tournament-no-name"),
        (Refusal::TooFewPlayers, _) => words.get("tournament-too-few"),
        (Refusal::NoPairing, _) => words.get("tournament-no-pairing"),
        _ => words.get("tournament-refused"),
    }
}

/// Enters all that it can, and names the first that it cannot.
fn enter(words: &Words, logbook: &mut Logbook, list: &str) -> Option<String> {
    let names = Vec::from_iter(names_in(list).take(2 * Tournament::MOST_PLAYERS));
    let refused = logbook.enter(names.iter().map(String::as_str));
    let (&(name, why), others) = refused.split_first()?;
    let id = match why {
        Refusal::NoName => "tournament-no-name",
        Refusal::NameTaken => "class-name-taken",
        _ => "class-full",
    };
    Some(say!(words, id, name = name, most = Tournament::MOST_PLAYERS, others = others.len()))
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
        words.join(" ")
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
