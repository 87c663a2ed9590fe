//! Wins, draws and losses against one opponent.

use bevy_egui::egui::{Ui, Vec2};
use mancala_save::{Opponent, Score, Settings, Tally};

use crate::animals::{self, Mood};
use crate::game::Players;
use crate::i18n::{Words, say};
use crate::screens::parts::paint_friends;
use crate::widgets::{Icon, Look, Row};

/// Up the ladder, and then the friends, who stand as they sit at the board now.
pub fn in_order(tallies: Vec<Tally>, settings: &Settings) -> Vec<Tally> {
    let [near, far] = settings.names.each_ref().map(|name| name.trim());
    let as_seated = |tally: Tally| {
        let swapped = near != far && tally.names == [far, near];
        if swapped { tally.turned() } else { tally }
    };
    let mut tallies = Vec::from_iter(tallies.into_iter().map(as_seated));
    tallies.sort_by_key(|tally| {
        let level = tally.opponent.level();
        (level.is_none(), level, tally.opponent != Opponent::Friend)
    });
    tallies
}

pub fn show(ui: &mut Ui, words: &Words, tally: &Tally) {
    let [one, other] = Players::names(tally.opponent, &tally.names, words);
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
    let (title, mut detail, spoken) = match tally.opponent {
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
    match tally.opponent {
        Opponent::Computer(level) => animals::paint(ui, room, level, Mood::Calm),
        Opponent::Friend => paint_friends(ui, room),
        Opponent::Online => {
            Icon::Globe.paint(ui.painter(), room.center(), 28.0, Look::of(ui).accent_text)
        }
    }
}
