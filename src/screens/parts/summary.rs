//! A game in a few words.

use jiff::civil::Date;
use mancala_computer::Value;
use mancala_play::{Format, Series, Terms, TimeControl};
use mancala_rules::{Rules, Side};
use mancala_save::{GameView, Opponent, Pending};
use mancala_tournament::Tournament;

use crate::game::Players;
use crate::i18n::{Words, say};

use crate::widgets::Row;

const BETWEEN: &str = " · ";

impl Players {
    /// The near and the far player's points in a match. A draw is half a point each.
    pub fn points(series: Series) -> [String; 2] {
        let draws = series.score.draws;
        [series.score.wins, series.score.losses].map(|wins| {
            match (wins.saturating_add(draws / 2), draws % 2) {
                (0, 1) => "½".to_owned(),
                (whole, 1) => format!("{whole}½"),
                (whole, _) => whole.to_string(),
            }
        })
    }
}

/// How the match stands, if there is one.
fn match_score(
    words: &Words,
    saved: &GameView,
    series: Series,
    players: &Players,
) -> Option<String> {
    let game = saved.series.score.games().saturating_add(1);
    let score = players.score(words, Players::points(series));
    (series.format != Format::Single)
        .then(|| say!(words, "match-standing", game = game, games = series.length(), score = score))
}

/// All that makes a game other than a single standard one: practice, house rules and the match.
pub fn tags(words: &Words, saved: &GameView, series: Series, players: &Players) -> Option<String> {
    let mut tags = Vec::from_iter(saved.is_practice().then(|| words.get("practice")));

    tags.extend(words.house_rules_in_force(saved.game.rules()));
    tags.extend(match_score(words, saved, series, players));
    (!tags.is_empty()).then(|| tags.join(BETWEEN))
}

/// A game in a list: what and against whom, the score, how it stands, and its tags. A far-away
/// one says what is `pending`.
pub fn game_row(words: &Words, saved: &GameView, pending: Option<Pending>) -> Row {
    let players = Players::of(saved, words);
    let against = match saved.opponent {
        Opponent::Online => players.name(!saved.near).to_owned(),
        opponent => words.opponent(opponent),
    };
    let state = match saved.ending().zip(saved.outcome()) {
        Some((ending, outcome)) => {
            Some(players.ending(words, ending).unwrap_or_else(|| players.verdict(words, outcome)))
        }
        None if pending.is_some() => None,
        None => Some(say!(words, "library-unfinished", moves = saved.game.moves().len())),
    };
    let how = match saved.opponent {
        Opponent::Online if saved.is_by_message => Some(words.get("by-message")),
        Opponent::Online => Some(words.opponent(Opponent::Online)),
        _ => None,
    };
    let state = [
        pending.map(|it| pending_in_words(words, it, saved)),
        state,
        how,
        saved.date.map(|date| date_in_words(words, date)),
    ];
    let lines = [
        Some(players.score(words, players.stores(saved.on_board().position()))),
        Some(Vec::from_iter(state.into_iter().flatten()).join(BETWEEN)),
        tags(words, saved, saved.standing(), &players),
    ];
    Row::new([words.of_game(saved.game.rules(), "name"), against].join(BETWEEN))
        .detail(Vec::from_iter(lines.into_iter().flatten()).join("\n"))
}

pub fn pending_in_words(words: &Words, pending: Pending, saved: &GameView) -> String {
    let players = Players::of(saved, words);
    match pending {
        Pending::OwnTurn => players.say(words, "turn", saved.near),
        Pending::NotSent => words.get("message-not-sent"),
        Pending::TheirTurn if saved.names[1].is_empty() => words.get("message-waiting"),
        Pending::TheirTurn => say!(words, "message-waiting-for", name = players.name(!saved.near)),
    }
}

pub fn format_in_words(words: &Words, format: Format) -> String {
    match format {
        Format::Single => words.get("match-single"),
        Format::BestOf(games) => say!(words, "match-best-of", games = games),
        Format::Sets(games) => say!(words, "match-sets", games = games),
    }
}

pub fn clock_in_words(words: &Words, control: TimeControl) -> String {
    let minutes = (control.time().as_secs_f64() / 0.6).round() / 100.0;
    say!(words, "clock-about", minutes = minutes, seconds = control.increment().as_secs())
}

/// The game, its house rules, the match and the clock.
pub fn terms_in_words(words: &Words, rules: Rules, terms: Terms) -> String {
    let mut parts = vec![words.of_game(rules, "name")];
    parts.extend(words.house_rules_in_force(rules));
    parts.push(length_in_words(words, terms));
    parts.join(BETWEEN)
}

/// The match and the clock.
pub fn length_in_words(words: &Words, terms: Terms) -> String {
    let clock = terms.clock.map(|control| clock_in_words(words, control));
    Vec::from_iter([format_in_words(words, terms.format)].into_iter().chain(clock)).join(BETWEEN)
}

pub fn date_in_words(words: &Words, date: Date) -> String {
    say!(words, "date", day = date.day(), month = date.month(), year = date.year().to_string())
}

pub fn title_of(words: &Words, tournament: &Tournament) -> String {
    match tournament.title() {
        "" => words.get("tournament"),
        title => title.into(),
    }
}

/// The `$basis` by which a message chooses between a proof and an estimate.
pub fn basis(value: Value) -> &'static str {
    if value.is_proven() { "proven" } else { "estimated" }
}

/// Who is ahead and how surely, given the `value` for `mover`.
pub fn outlook_in_words(words: &Words, players: &Players, mover: Side, value: Value) -> String {
    let margin = value.margin();
    let side = if margin > 0 { mover } else { !mover };
    let id = if margin == 0 { "review-level" } else { "review-ahead" };
    let (who, name) = (players.who(side), players.name(side));
    say!(words, id, basis = basis(value), who = who, name = name, margin = margin.abs())
}
