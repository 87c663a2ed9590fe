//! Comparing the app with the model: what is on its disk, and what is on its screen.

use std::collections::BTreeMap;

use mancala_rules::{Game, Outcome, Side, write_moves};
use mancala_save::{GameView, Opened, Opponent, Participant, Roster};

use super::model::{Choices, KINDS, Match, Model, Played, Terms, Who};
use crate::harness::Harness;
use crate::matches::clocks;

/// Takes on what is the app's to decide: a new match's id, who starts it, and the computer's moves.
pub fn follow(model: &mut Model, current: &GameView) {
    let id = current.id.line.of.to_string();
    let is_new = model.matches.iter().all(|it| it.id.as_ref() != Some(&id));
    let on_board = model.on_board_mut();
    if on_board.id.is_none() {
        assert!(is_new, "an old match is on the board in place of a new one");
        on_board.id = Some(id);
        if !on_board.is_practice && current.game.start().turn() == Some(Side::North) {
            on_board.games = vec![Played::new(Game::new(on_board.latest().game.start().turned()))];
        }
    }
    while let Some(Who::Computer(_)) = on_board.latest().turn().map(|side| on_board.at(side))
        && let Some(&pit) = current.game.moves().get(on_board.latest().game.moves().len())
    {
        on_board.latest_mut().play(pit);
    }
}

pub fn assert_stores(model: &Model, app: &Harness) {
    let Opened { save, mut library, .. } = app.setup.opened();
    let save = save.unwrap();
    library.read_all();
    let people = model.people.iter().map(|person| (person.name.clone(), person.chose));
    let players = save
        .roster
        .players()
        .map(|player| (player.name.clone(), choices(&save.roster, &player.choices)));
    assert_eq!(
        Vec::from_iter(players),
        Vec::from_iter(people),
        "who there is, and what they chose"
    );
    assert_eq!(save.roster.active().name, model.people[model.active].name, "who is playing");

    let on_board = model.on_board();
    let current = stored(&save.roster, &save.current.latest().view(&save.roster));
    assert_eq!(current, expected(on_board, on_board.games.len() - 1), "the board");

    let (records, games): (Vec<_>, Vec<_>) =
        library.games().map(|it| it.view(&save.roster)).partition(GameView::is_record);
    let mut games = Vec::from_iter(games.iter().map(|game| stored(&save.roster, game)));
    let begun = model.matches.iter().filter(|it| it.has_begun());
    let mut played =
        Vec::from_iter(begun.flat_map(|it| (0..it.games.len()).map(|index| expected(it, index))));
    games.sort();
    played.sort();
    assert_eq!(games, played, "the library");

    let comment = |record: &GameView| {
        let tree = library.tree(record.id, &record.game);
        (record.game.moves()[0].number(), !tree.comment(mancala_records::Tree::ROOT).is_empty())
    };
    let mut records = Vec::from_iter(records.iter().map(comment));
    records.sort();
    assert_eq!(records, Vec::from_iter(model.records.clone()), "the records");
}

/// `slack` is the seconds that may have run off a clock beside those that the model knows of.
pub fn assert_clocks(model: &mut Model, app: &Harness, slack: f64) {
    let on_board = model.on_board_mut();
    if !on_board.terms.has_clock {
        return assert!(!app.shows(" left") || app.shows(" left in"), "a clock");
    }
    let (shown, stored) = (clocks(app).map(|seconds| seconds as f64), app.current().clock.unwrap());
    for (side, left) in Side::BOTH.into_iter().zip(&mut on_board.latest_mut().clock) {
        let seconds = shown[side.index()];
        assert!(
            (*left - slack - 1.0..*left + 1.0).contains(&seconds),
            "{side:?} has {seconds} s, not {left}"
        );
        assert_eq!(stored.left(side).as_secs_f64().ceil(), seconds, "the stored clock");
        *left = seconds;
    }
}

pub fn assert_shows(model: &Model, app: &Harness, shown: &Match) {
    let [near, far] = shown.players.map(|who| name(model, who));
    let [wins, draws, losses] = shown.score();
    let points = |wins: usize| match (wins + draws / 2, draws % 2) {
        (0, 1) => "½".to_owned(),
        (whole, half) => format!("{whole}{}", ["", "½"][half]),
    };
    if shown.terms.games > 1 {
        let (game, games) = (shown.games.len(), shown.terms.games);
        app.assert_shows(&format!(
            "Game {game} of {games} · {near} {} – {} {far}",
            points(wins),
            points(losses)
        ));
    }
    if let ([Who::Person(own), Who::Person(_)], false) = (shown.players, shown.is_practice) {
        let [wins, _, losses] =
            results(model, own, shown.kind()).get(&shown.players[1]).copied().unwrap_or_default();
        app.assert_shows(&match shown.terms.games {
            1 => format!("Wins: {near} {wins} – {far} {losses}"),
            _ => format!("In all {wins} – {losses}"),
        });
    }
    let verdict = |outcome| match outcome {
        Outcome::Draw => "It’s a draw".to_owned(),
        Outcome::Win(side)
            if side == shown.near && matches!(shown.players[1], Who::Computer(_) | Who::Sam) =>
        {
            "You win".into()
        }
        Outcome::Win(side) => format!("{} wins", name(model, shown.at(side))),
    };
    let Some(last) = shown.latest().outcome() else { return assert!(!app.shows("Game over")) };
    if shown.terms.games == 1 {
        return app.assert_shows(&verdict(last));
    }
    for (number, played) in (1..).zip(&shown.games) {
        let [own, other] =
            [shown.near, !shown.near].map(|side| played.game.position().board().store(side));
        app.assert_shows(&format!(
            "Game {number}: {near} {own} – {other} {far}. {}",
            verdict(played.outcome().unwrap())
        ));
    }
    if shown.is_over() && wins != losses {
        let winner = if wins > losses { shown.near } else { !shown.near };
        app.assert_shows(&format!("{} the match", verdict(Outcome::Win(winner))));
    }
}

/// What Progress should say of the game on the board, in no order.
pub fn result_lines(model: &Model) -> Vec<String> {
    let own = &model.people[model.active].name;
    let line = |(who, [won, drawn, lost]): (Who, [usize; 3])| {
        let (other, counts) = (name(model, who), format!("{won} won, {drawn} drawn, {lost} lost"));
        match who {
            Who::Computer(2) => format!("Easy: {counts}"),
            Who::Computer(_) => format!("{other}: {counts}"),
            Who::Sam => format!("Sam, online: {counts}"),
            _ if drawn > 0 => format!("{own} {won} – {lost} {other}, and {drawn} drawn"),
            _ => format!("{own} {won} – {lost} {other}"),
        }
    };
    results(model, model.active, model.on_board().kind()).into_iter().map(line).collect()
}

/// A person's wins, draws and losses against each opponent.
fn results(model: &Model, person: usize, kind: usize) -> BTreeMap<Who, [usize; 3]> {
    let mut results = BTreeMap::<_, [usize; 3]>::new();
    for played in
        model.matches.iter().filter(|it| it.has(person) && it.kind() == kind && !it.is_practice)
    {
        let (is_near, mut score) = (played.players[0] == Who::Person(person), played.score());
        if !is_near {
            score.reverse();
        }
        if score != [0; 3] {
            let sum = results.entry(played.players[usize::from(is_near)]).or_default();
            *sum = [0, 1, 2].map(|at| sum[at] + score[at]);
        }
    }
    results
}

fn name(model: &Model, who: Who) -> &str {
    match who {
        Who::Person(index) => &model.people[index].name,
        Who::Guest => "Player 2",
        Who::Computer(level) => ["Chick", "Rabbit"][usize::from(level) - 1],
        Who::Sam => "Sam",
    }
}

fn expected(played: &Match, index: usize) -> String {
    let (game, id) = (&played.games[index], played.id.as_deref().unwrap());
    line(id, index, played.players, played.terms, played.is_practice, &game.game, game.outcome())
}

fn stored(roster: &Roster, game: &GameView) -> String {
    let who = |participant: &Participant| match participant {
        Participant::Player(id) => {
            Who::Person(roster.players().position(|it| it.id() == *id).unwrap())
        }
        Participant::Guest(_) => Who::Guest,
        Participant::Computer(level) => Who::Computer(level.number()),
        Participant::Remote(_) => Who::Sam,
    };
    let terms = Terms { games: game.series.length() as usize, has_clock: game.clock.is_some() };
    let id = game.id.line.of.to_string();
    line(
        &id,
        game.id.index,
        game.players.each_ref().map(who),
        terms,
        game.is_practice(),
        &game.game,
        game.outcome(),
    )
}

fn line(
    id: &str,
    index: usize,
    players: [Who; 2],
    terms: Terms,
    is_practice: bool,
    game: &Game,
    outcome: Option<Outcome>,
) -> String {
    let (rules, start, moves) = (game.rules(), game.start(), write_moves(game.moves()));
    format!(
        "{id}/{index} {players:?} {terms:?} practice: {is_practice} {rules} {start} | {moves} | {outcome:?}"
    )
}

fn choices(roster: &Roster, stored: &mancala_save::Choices) -> Choices {
    let kalah =
        mancala_rules::Position::start(stored.rules(KINDS[0].to_lowercase().parse().unwrap()));
    Choices {
        has_friend: stored.opponent() == Opponent::Friend,
        friend: roster.players().position(|player| Some(player.id()) == stored.friend),
        level: stored.computer().level().unwrap().number(),
        seeds: kalah.board().row(Side::South)[0],
        terms: Terms {
            games: stored.format.length().get().into(),
            has_clock: stored.clock.is_some(),
        },
    }
}
