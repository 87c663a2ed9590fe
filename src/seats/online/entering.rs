//! Entering a tournament under a name. The device may be one that many pupils share.

use mancala_client::Status;
use mancala_save::Roster;
use mancala_tournament::is_same_name;

use super::saved::SavedRoom;
use super::{Rooms, name_of};

impl Rooms {
    /// Answers the open room's tournament. One who has a place there on this device goes back to it.
    pub(super) fn enter_as(&mut self, name: &str, roster: &mut Roster) {
        let Some(asked) = self.opened().cloned() else { return };
        let is_own = |room: &&SavedRoom| {
            let is_there = (room.ticket.server(), room.ticket.code())
                == (asked.ticket.server(), asked.ticket.code());
            let entrant =
                room.ticket.tournament_view().and_then(|view| view.tournament.entrant(view.you?));
            let is_named = is_same_name(name_of(room.player(roster)).as_str(), name);
            is_there && entrant.is_some_and(|it| is_named || is_same_name(&it.name, name))
        };
        let is_in = |room: &SavedRoom| {
            let entrant =
                room.ticket.tournament_view().and_then(|view| view.tournament.entrant(view.you?));
            let is_turned_away = self
                .clients()
                .any(|it| it.holder.id == room.id && matches!(it.status(), Status::Stopped(_)));
            !is_turned_away && entrant.is_some_and(|it| it.is_listed())
        };
        let own = self.listed().find(is_own).map(|room| (room.id, is_in(room)));
        if let Some((id, is_in)) = own {
            self.remove(|client| client.holder.id == if is_in { asked.id } else { id });
            if is_in {
                return self.open(id, roster);
            }
        }

        // A name that was refused leaves no player behind.
        let spare = self.newcomer.filter(|&(room, _)| room == asked.id).map(|(_, player)| player);
        let spare = spare.or(roster.active().is_nameless().then(|| roster.active().id()));
        let known = roster.players().find(|player| player.is_called(name)).map(|it| it.id());
        let player = known.or(spare).unwrap_or_else(|| roster.enter(name));
        if let Some(newcomer) = roster.get_mut(player).filter(|_| known.is_none()) {
            newcomer.name = name.trim().into();
            self.newcomer = Some((asked.id, player));
        }
        if let Some(client) = self.client_mut() {
            client.holder.owner = Some(player);
            client.holder.ticket.set_unsure_of_name(false);
        }
        self.retry(roster);
    }
}
