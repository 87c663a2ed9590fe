//! Wins, draws and losses against one opponent.

use bevy_egui::egui::{Ui, Vec2};
use mancala_play::Score;
use mancala_save::{Opponent, Roster, Tally};

use crate::animals::{self, Mood};
use crate::game::Players;
use crate::i18n::{Words, say};
use crate::screens::parts::paint_friends;
use crate::widgets::{Icon, Look, Row};

/// Up the ladder, then the friends, and then those online.
pub fn in_order(mut tallies: Vec<Tally>, roster: &Roster) -> Vec<Tally> {
    tallies.sort_by_cached_key(|tally| {
        let (level, names) = (tally.opponent().level(), names(tally, roster));
        (level.is_none(), level, tally.opponent() != Opponent::Friend, names)
    });
    tallies
}

fn names(tally: &Tally, roster: &Roster) -> [String; 2] {
    tally.players.each_ref().map(|it| roster.name_of(it).to_owned())
}

pub fn show(ui: &mut Ui, words: &Words, tally: &Tally, roster: &Roster) {
    let [one, other] = Players::names(tally.opponent(), &names(tally, roster), words);
    let Score { wins, draws, losses } = tally.score;
    let about = |id, opponent: &str| {
        say!(
            words,
            id,
            name = &one,
            opponent = opponent,
            wins = wins,
            draws = draws,
            losses = losses
        )
    };
    let counts = about("results-counts", &other);
    let (title, mut detail, spoken) = match tally.opponent() {
        Opponent::Friend => {
            let [pair, counts, spoken] = ["results-pair", "results-pair-counts", "results-friends"]
                .map(|id| about(id, &other));
            (pair, counts, spoken)
        }
        Opponent::Online => (other.clone(), counts, about("results-online", &other)),
        computer => (other.clone(), counts, about("results-line", &words.opponent(computer))),
    };
    if tally.helped_wins > 0 {
        detail = format!("{detail}\n{}", say!(words, "results-helped", wins = tally.helped_wins));
    }
    let room = Row::new(title).detail(detail).plain_with_picture(ui, Vec2::splat(36.0), &spoken);
    match tally.opponent() {
        Opponent::Computer(level) => animals::paint(ui, room, level, Mood::Calm),
        Opponent::Friend => match tally.players[1].player().and_then(|id| roster.get(id)) {
            Some(friend) => animals::paint_person(ui, room, friend.face, Mood::Calm),
            None => paint_friends(ui, room),
        },
        Opponent::Online => {
            Icon::Globe.paint(ui.painter(), room.center(), 28.0, Look::of(ui).accent_text)
        }
    }
}
