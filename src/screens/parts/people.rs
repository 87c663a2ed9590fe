//! The players, as things to choose and to name.

use bevy_egui::egui::{Ui, Vec2};
use mancala_save::{Player, PlayerId, Roster};

use crate::animals;
use crate::i18n::{Words, say};
use crate::navigation::{Navigate, Screen};
use crate::roster::ChangePlayer;
use crate::widgets::{Canvas, Grid, Icon, Row, Tile, heading, is_undrawable, remark, text_field};

/// Four fit across the narrowest phone.
const PEOPLE: Grid = Grid { least_width: 72.0, picture_height: 48.0 };

/// One who has given no name goes by their place in the list.
pub fn player_name(words: &Words, roster: &Roster, player: &Player) -> String {
    if !player.is_nameless() {
        return player.name.trim().into();
    }
    let number = 1 + roster.players().take_while(|it| it.id() != player.id()).count();
    say!(words, "player-number", number = number)
}

/// A tile for each of `players`, and a last one that says `other`. Returns the one that was pressed.
pub fn pick_player<'a>(
    ui: &mut Ui,
    words: &Words,
    roster: &Roster,
    players: impl Iterator<Item = &'a Player>,
    chosen: Option<PlayerId>,
    other: Tile,
) -> Option<Option<PlayerId>> {
    let mut tiles = Vec::<(Option<&Player>, Tile)>::new();
    let mut names = Vec::new();
    for player in players {
        // Two of one name are told apart by a number.
        let name = player_name(words, roster, player);
        let before = names.iter().filter(|&known| *known == name).count();
        let label = if before > 0 { format!("{name} {}", before + 1) } else { name.clone() };
        tiles.push((Some(player), Tile::new(label).option(chosen == Some(player.id()))));
        names.push(name);
    }
    tiles.push((None, other));
    let pressed = PEOPLE.show(ui, &tiles, |ui, player, room, colour| match player {
        Some(player) => animals::paint_person(ui, room, player.face, animals::Mood::Calm),
        None => Icon::Plus.paint(ui.painter(), room.center(), 24.0, colour),
    });
    pressed.map(|player| player.map(Player::id))
}

/// Says who is playing, and leads to the others.
pub fn who_is_playing(ui: &mut Ui, canvas: &Canvas, roster: &Roster) {
    let (words, player) = (canvas.words(), roster.active());
    let row = Row::new(words.get("players-question")).detail(player_name(words, roster, player));
    let (pressed, room) = row.link_with_picture(ui, Vec2::splat(40.0));
    animals::paint_person(ui, room, player.face, animals::Mood::Calm);
    if pressed {
        canvas.send(Navigate::Open(Screen::Players));
    }
}

/// The player's name, which is also the one that a friend online sees.
pub fn name_field(ui: &mut Ui, canvas: &Canvas, player: &Player) {
    heading(ui, &canvas.words().get("online-name"));
    rename(ui, canvas, player);
}

pub fn rename(ui: &mut Ui, canvas: &Canvas, player: &Player) {
    let mut name = player.name.clone();
    type_name(ui, canvas, "name-yours", &mut name);
    if name != player.name {
        canvas.send(ChangePlayer::Rename(player.id(), name));
    }
}

pub fn type_name(ui: &mut Ui, canvas: &Canvas, prompt: &str, name: &mut String) {
    let words = canvas.words();
    text_field(ui, &words.get(prompt), name, Player::LONGEST_NAME);

    if is_undrawable(ui.ctx(), name) {
        remark(ui, &words.get("name-undrawable"));
    }
}
