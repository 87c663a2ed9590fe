//! Keeps each room's games in the library, where they outlast the room.

use mancala_protocol::View;
use mancala_save::{Ending, Opponent, SavedGame};

use super::file::Filed;
use super::{Rooms, SavedRoom};
use crate::library::Library;
use crate::platform;

/// A room's game, once it has two players.
pub fn game_in(view: &View) -> Option<SavedGame> {
    let name = |side| Some(view.room.player(side)?.name.as_str().to_owned());
    let mut saved = SavedGame::new(view.room.game().clone(), view.you, Opponent::Online);
    bring_up_to_date(&mut saved, view, [name(view.you)?, name(!view.you)?]);
    Some(saved)
}

fn bring_up_to_date(saved: &mut SavedGame, view: &View, names: [String; 2]) {
    (saved.game, saved.names) = (view.room.game().clone(), names);
    let agreed = view.room.is_counted().then_some(Ending::Agreed);
    if let Some(ending) = view.room.resigned().map(Ending::Resigned).or(agreed) {
        saved.stop(ending);
    }
}

/// Files the open room's game as the server has it. An ending that it might refuse is not filed.
pub fn file_confirmed(rooms: &mut Rooms, library: &mut Library) {
    if let Some(room) = rooms.open_mut()
        && let Some(view) = room.ticket.confirmed().cloned()
    {
        file(room, &view, library);
    }
}

/// Files the open room's game as the player sees it, for when it is about to be gone.
pub fn file_expected(rooms: &mut Rooms, library: &mut Library) {
    if let Some(room) = rooms.open_mut()
        && let Some(view) = room.ticket.expected()
    {
        file(room, &view, library);
    }
}

fn file(room: &mut SavedRoom, view: &View, library: &mut Library) {
    let (Some(mut now), round) = (game_in(view), view.room.round()) else { return };
    match room.filed {
        Some(filed) if filed.round > round => {}
        // A game that its owner has deleted stays deleted.
        Some(filed) if filed.round == round => {
            if let Some(mut saved) = library.get(filed.game).cloned() {
                bring_up_to_date(&mut saved, view, now.names);
                library.keep(saved);
            }
        }
        _ => {
            now.date = platform::today();
            room.filed = Some(Filed { round, game: library.keep(now) });
        }
    }
}

/// Files the game of a room that has come from an older version or from a backup, unless the
/// library has it already.
pub fn adopt(room: &mut SavedRoom, library: &mut Library) {
    let Some(view) = room.ticket.confirmed().filter(|_| room.filed.is_none()) else { return };
    let Some(game) = game_in(view) else { return };
    library.read_all();
    let is_it = |known: &&SavedGame| {
        (known.opponent, known.near, known.ending()) == (game.opponent, game.near, game.ending())
            && (&known.game, &known.names) == (&game.game, &game.names)
    };
    let known = library.stored().rev().find(is_it).and_then(SavedGame::id);
    let id = known.unwrap_or_else(|| library.keep(game));
    room.filed = Some(Filed { round: view.room.round(), game: id });
}
