//! A tournament's things in words, for the screen and for paper alike.

use mancala_rules::{Outcome, Side};
use mancala_tournament::{Board, BoardResult, EntrantId, Points, Round, Standing, Tournament};

use crate::i18n::{Words, say};

pub fn names(tournament: &Tournament, ids: impl Iterator<Item = EntrantId>) -> String {
    Vec::from_iter(ids.map(|id| tournament.name(id))).join(", ")
}

/// Such as `3. Ada – Bo`.
pub fn pairing(tournament: &Tournament, number: usize, board: Board) -> String {
    let [south, north] = Side::BOTH.map(|side| tournament.name(board.player(side)));
    format!("{number}. {south} – {north}")
}

/// Such as `3½ – 1½`.
pub fn score([south, north]: [Points; 2]) -> String {
    format!("{south} – {north}")
}

/// In words, so that nobody takes it for the score of a game in play.
pub fn result(words: &Words, tournament: &Tournament, board: Board, result: BoardResult) -> String {
    let name = |side| tournament.name(board.player(side));
    let verdict = match result.verdict.outcome() {
        Some(Outcome::Win(side)) if result.forfeit => {
            say!(words, "tournament-by-forfeit", name = name(side))
        }
        Some(Outcome::Win(side)) => say!(words, "wins", who = "other", name = name(side)),
        Some(Outcome::Draw) => words.get("tournament-drawn"),
        None => words.get("tournament-unplayed"),
    };
    // The winner has just been named, so their sets come first.
    let sets = result.sets.map(|[south, north]| score([south.max(north), south.min(north)]));
    sets.map_or(verdict.clone(), |sets| format!("{verdict} · {sets}"))
}

/// Who rests in a round, if anyone does.
pub fn byes(words: &Words, tournament: &Tournament, round: &Round) -> Option<String> {
    let id = if tournament.bye_points() == Points::WIN {
        "tournament-byes"
    } else {
        "tournament-resting"
    };
    (!round.byes.is_empty())
        .then(|| say!(words, id, names = names(tournament, round.byes.iter().copied())))
}

/// The ids of the headings over a player's figures, each with the figure.
pub fn figures(standing: &Standing) -> Vec<(&'static str, String)> {
    let figures = [
        ("table-points", Some(standing.points.to_string())),
        ("table-sets", standing.sets.map(|sets| sets.to_string())),
        ("table-buchholz", Some(standing.buchholz.to_string())),
        ("table-sonneborn", Some(standing.sonneborn_berger.to_string())),
        ("table-wins", Some(standing.wins.to_string())),
    ];
    figures.into_iter().filter_map(|(id, figure)| Some((id, figure?))).collect()
}

pub fn place(standing: &Standing) -> String {
    standing.place.map_or("–".into(), |place| place.to_string())
}

/// What is to be said of a player beside their name: the ids of its short and its long form.
pub fn marks(standing: &Standing) -> impl Iterator<Item = [&'static str; 2]> {
    let forfeit = (standing.forfeits > 0).then_some(["table-forfeit-brief", "table-forfeited"]);
    forfeit
        .into_iter()
        .chain(standing.has_withdrawn.then_some(["table-withdrawn-brief", "table-withdrawn"]))
}

/// How the places come about.
pub fn key(words: &Words, standings: &[Standing]) -> String {
    let sentences = [
        ("table-key-sets", standings.iter().any(|it| it.sets.is_some())),
        ("table-key", true),
        ("table-key-unplayed", true),
        ("table-left-out", standings.iter().any(|it| it.place.is_none())),
    ];
    Vec::from_iter(sentences.into_iter().filter(|it| it.1).map(|(id, _)| words.get(id))).join(" ")
}
