//! Keeps each room's games in the library, where they outlast the room.

use std::num::NonZeroU8;

use mancala_contest::TimeControl;
use mancala_protocol::{Room, Terms, View};
use mancala_rules::{Outcome, Side};
use mancala_save::{Ending, Format, Opponent, SavedGame, Series};

use super::SavedRoom;
use super::saved::Filed;
use crate::library::Library;
use crate::platform;

pub fn terms_of(format: Format, clock: Option<TimeControl>) -> Terms {
    let games = NonZeroU8::new(Series::new(format).length() as u8).unwrap_or(NonZeroU8::MIN);
    Terms { games, play_all: matches!(format, Format::Sets(_)), clock }
}

pub fn format_of(terms: Terms) -> Format {
    match (terms.games.get(), terms.play_all) {
        (1, _) => Format::Single,
        (games, false) => Format::BestOf(games),
        (games, true) => Format::Sets(games),
    }
}

/// A room's game, once it has two players.
pub fn game_in(view: &View) -> Option<SavedGame> {
    game_from(&view.room, view.you)
}

/// The same for anyone, with `near`'s row the near one.
pub fn game_from(room: &Room, near: Side) -> Option<SavedGame> {
    let name = |side| Some(room.player(side)?.name.as_str().to_owned());
    let mut saved = SavedGame::new(room.game().clone(), near, Opponent::Online);
    bring_up_to_date(&mut saved, room, [name(near)?, name(!near)?]);
    let count = |outcome| room.earlier_games().filter(|&it| it == outcome).count() as u32;
    let Series { format, score } = &mut saved.series;
    *format = format_of(room.terms());
    [score.wins, score.draws, score.losses] =
        [Outcome::Win(near), Outcome::Draw, Outcome::Win(!near)].map(count);
    Some(saved)
}

fn bring_up_to_date(saved: &mut SavedGame, room: &Room, names: [String; 2]) {
    (saved.game, saved.names) = (room.game().clone(), names);
    let endings = [
        room.resigned().map(Ending::Resigned),
        room.out_of_time().map(Ending::OutOfTime),
        room.is_counted().then_some(Ending::Agreed),
        room.is_drawn().then_some(Ending::Drawn),
    ];
    endings.into_iter().flatten().for_each(|ending| saved.stop(ending));
}

/// Files a room's game as the server has it. An ending that it might refuse is not filed.
pub fn file_confirmed(room: &mut SavedRoom, library: &mut Library) {
    if let Some(view) = room.ticket.confirmed().cloned() {
        file(room, &view, library);
    }
}

/// Files a room's game as the player sees it, for when it is about to be gone.
pub fn file_expected(room: &mut SavedRoom, library: &mut Library) {
    if let Some(view) = room.ticket.expected() {
        file(room, &view, library);
    }
}

fn file(room: &mut SavedRoom, view: &View, library: &mut Library) {
    let (Some(mut now), round) = (game_in(view), view.room.round()) else { return };
    match room.filed {
        Some(filed) if filed.round > round => {}
        // A game that its owner has deleted stays deleted.
        Some(filed) if filed.round == round => {
            if let Some(mut saved) = library.get(filed.game).cloned()
                && saved.ending().is_none_or(|_| now.ending().is_some())
            {
                bring_up_to_date(&mut saved, &view.room, now.names);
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
