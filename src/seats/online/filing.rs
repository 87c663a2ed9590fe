//! Keeps each room's matches in the library, where they outlast the room.

use mancala_client::Ticket;
use mancala_protocol::{Room, View};
use mancala_rules::Side;
use mancala_save::{GameView, LineId, MatchId, Opponent, Participant, Roster, SavedMatch};

use super::SavedRoom;
use super::saved::Filed;
use crate::library::Library;
use crate::platform;

/// A room's game for a list, once it has two players.
pub fn game_in(view: &View) -> Option<GameView> {
    view.room.player(!view.you)?;
    Some(game_as(&view.room, view.you, Participant::Remote))
}

/// A room's game for someone who only looks, to whom both players go by name.
pub fn watched_game(room: &Room) -> GameView {
    game_as(room, Side::South, Participant::Guest)
}

fn game_as(room: &Room, near: Side, far: fn(String) -> Participant) -> GameView {
    let names =
        [near, !near].map(|side| room.player(side).map_or("", |it| it.name.as_str()).to_owned());
    let players = [Participant::Guest(names[0].clone()), far(names[1].clone())];
    SavedMatch::of(MatchId::of("room"), players, near, room.play().clone())
        .latest()
        .view_under(names)
}

/// The match in `view`, with all that the library knows of it, once it has two players.
pub fn match_in(
    room: &SavedRoom,
    view: &View,
    library: &mut Library,
    roster: &Roster,
) -> Option<SavedMatch> {
    let far = Participant::Remote(view.room.player(!view.you)?.name.as_str().into());
    let (id, play) = (line_of(room, view), view.room.play().clone());
    let kept = library.get(id).filter(|kept| kept.opponent() == Opponent::Online).cloned();
    let players = [Participant::Player(room.player(roster).id()), far.clone()];
    let mut saved = kept.unwrap_or_else(|| SavedMatch::of(id.of, players, view.you, play.clone()));
    saved.follow(play, far);
    Some(saved)
}

/// It is the same on every device that has this seat.
fn line_of(room: &SavedRoom, view: &View) -> LineId {
    let first_round = view.room.first_round();
    let filed = room.filed.filter(|filed| filed.round >= first_round).and_then(|filed| filed.line);
    filed.unwrap_or_else(|| {
        let name = view.room.watch_id().map_or_else(|| view.code.to_string(), |id| id.to_string());
        MatchId::of(&format!("room {name} {first_round} {}", view.you.index())).first_line()
    })
}

/// Files a room's match as the server has it. An ending that it might refuse is not filed.
pub fn file_confirmed(room: &mut SavedRoom, library: &mut Library, roster: &Roster) {
    if let Some(view) = room.ticket.confirmed().cloned() {
        file(room, &view, library, roster);
    }
}

/// Files a room's match as the player sees it, for when it is about to be gone.
pub fn file_expected(room: &mut SavedRoom, library: &mut Library, roster: &Roster) {
    if let Some(view) = room.ticket.expected() {
        file(room, &view, library, roster);
    }
}

/// Files a board's match as its tournament has decided it, since the board may never be shown again.
pub fn file_decided(
    board: &mut SavedRoom,
    tournament: &Ticket,
    library: &mut Library,
    roster: &Roster,
) {
    let Some((view, decision)) = board.ticket.confirmed().zip(board.ticket.decision_in(tournament))
    else {
        return;
    };
    if view.room.play().outcome() != decision.verdict.outcome() {
        let mut view = view.clone();
        view.room.rule(Some(decision));
        file(board, &view, library, roster);
    }
}

fn file(room: &mut SavedRoom, view: &View, library: &mut Library, roster: &Roster) {
    let Some(mut saved) = match_in(room, view, library, roster) else { return };
    let (round, filed) = (view.room.round(), room.filed.map_or(0, |filed| filed.round));
    // A match that its owner has deleted stays deleted.
    let is_deleted = saved.play().turn().is_none() && library.get(saved.id()).is_none();
    if round > filed || round == filed && !is_deleted {
        saved.note_beginning(platform::today(), platform::now());
        library.update(&saved);
        room.filed = Some(Filed { round, line: Some(saved.id()) });
    }
}

/// Finds the matches of the rooms that an earlier release stored, which knew them by a number.
pub fn adopt(rooms: Vec<&mut SavedRoom>, library: &mut Library, roster: &Roster) {
    let mut claimed = Vec::from_iter(rooms.iter().filter_map(|room| room.filed?.line));
    for room in rooms.into_iter().filter(|room| room.filed.is_none_or(|it| it.line.is_none())) {
        let Some(view) = room.ticket.confirmed().cloned() else { continue };
        let Some(own) = match_in(room, &view, library, roster) else { continue };
        library.read_all();
        let (play, round) = (own.play(), view.room.round());
        let is_it = |known: &&SavedMatch| {
            (&known.players()[1], known.near()) == (&own.players()[1], own.near())
                && known.play().latest_index() == play.latest_index()
                && known.play().latest().continues(play.latest())
                && !claimed.contains(&known.id())
        };
        let lines = library.entries().flat_map(|entry| entry.lines()).filter(is_it);
        let is_exact = |it: &SavedMatch| play.latest().continues(it.play().latest());
        if let Some(known) = lines.max_by_key(|it| (is_exact(it), it.latest().recency())) {
            (room.filed, room.owner) =
                (Some(Filed { round, line: Some(known.id()) }), known.owner());
        } else {
            file(room, &view, library, roster);
            room.filed = Some(Filed { round, line: Some(own.id()) });
        }
        claimed.extend(room.filed.and_then(|filed| filed.line));
    }
}
