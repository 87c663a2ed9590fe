//! What the people who share a device do. Each step begins and ends at the board, and is done both
//! to the app and to the model.

use std::time::Duration;

use bevy::input::keyboard::Key;
use bevy::math::UVec2;
use bevy_egui::egui::accesskit::Action;
use mancala_protocol::Action as Act;
use mancala_rules::{Game, Position, Side};
use mancala_save::Seat;
use rand::rngs::SmallRng;
use rand::seq::{IndexedRandom, IteratorRandom};
use rand::{RngExt, SeedableRng};

use super::model::{Choices, KINDS, Match, Model, Terms, Who};
use super::{Seen, checks, seeds};
use crate::friend::{Site, usual_start};
use crate::harness::{Harness, text_of};
use crate::matches::in_room;

const STEPS_A_WALK: usize = 400;
const NAMES: [&str; 4] = ["Ada", "Bo", "Cy", "Di"];

/// It returns whether there was anything to do.
type Step = fn(&mut Household) -> bool;

/// Each with how often it is taken.
const STEPS: [(&str, u32, Step); 19] = [
    ("moves", 28, |it| it.sow(1)),
    ("whole games", 5, |it| it.sow(usize::MAX)),
    ("undos", 6, Household::undo),
    ("thoughts", 12, |it| it.think(false)),
    ("replays", 10, |it| it.think(true)),
    ("next games", 20, Household::go_on),
    ("new games", 3, Household::new_game),
    ("choices", 9, Household::choose),
    ("switches of game", 5, Household::switch_game),
    ("practices", 3, Household::practise),
    ("resumptions", 3, Household::resume),
    ("switches of player", 3, Household::switch_player),
    ("renamings", 1, Household::rename),
    ("turns of the phone", 1, Household::turn_the_phone),
    ("readings of Progress", 3, Household::read_progress),
    ("backups", 2, Household::back_up),
    ("imports", 3, Household::import),
    ("records", 2, Household::keep_records),
    ("rooms", 1, Household::play_online),
];

#[test]
fn every_choice_player_result_and_clock_is_what_the_model_has() {
    let mut seen = Seen::new();
    for seed in seeds(0..1) {
        let site = Site::new();
        let mut setup = site.setup().named(&NAMES[..1]).prepared(|save, _| {
            let easy = "easy".parse().unwrap();
            save.roster.active_mut().choices.set_opponent(easy);
            save.current.begin_again(save.roster.against(easy), Default::default());
        });
        setup.launch.seed = seed;
        let (chance, model) = (SmallRng::seed_from_u64(seed), Model::new(NAMES[0]));
        let mut household =
            Household { app: setup.start(), model, chance, backup: None, thought: 0.0, site };
        household.check(Duration::ZERO);
        let mut trail = Trail(vec![format!("seed {seed}")]);
        while trail.0.len() <= STEPS_A_WALK {
            let (mut began, mut name) = (household.app.elapsed, "restarts");
            if household.chance.random_bool(0.03) {
                (household.app, began) = (household.app.restart(), Duration::ZERO);
            } else {
                let &(chosen, _, step) =
                    STEPS.choose_weighted(&mut household.chance, |it| it.1).unwrap();
                trail.0.push(chosen.into());
                let has_acted = step(&mut household);
                trail.0.pop();
                if !has_acted {
                    continue;
                }
                name = chosen;
            }
            trail.0.push(name.into());
            household.check(began);
            *seen.entry(name).or_default() += 1;
        }
    }
    println!("{} steps: {seen:#?}", seen.values().sum::<usize>());
    assert_eq!(seen.len(), STEPS.len() + 1, "some kind of step was never taken");
}

/// The seed and the steps so far, which a failure prints the last of.
struct Trail(Vec<String>);

impl Drop for Trail {
    fn drop(&mut self) {
        if std::thread::panicking() {
            let last = &self.0[self.0.len().saturating_sub(8).max(1)..];
            eprintln!("{}, step {}, after {last:?}", self.0[0], self.0.len() - 1);
        }
    }
}

struct Household {
    app: Harness,
    model: Model,
    chance: SmallRng,
    /// The latest backup, and the model as it then was.
    backup: Option<(String, Model)>,
    /// The seconds of this step that the model has taken off a clock.
    thought: f64,
    site: Site,
}

impl Household {
    fn check(&mut self, began: Duration) {
        self.let_the_board_rest();
        let slack = (self.app.elapsed - began).as_secs_f64() - std::mem::take(&mut self.thought);
        checks::assert_stores(&self.model, &self.app);
        checks::assert_clocks(&mut self.model, &self.app, slack);
        checks::assert_shows(&self.model, &self.app, self.model.on_board());
    }

    fn let_the_board_rest(&mut self) {
        let current = loop {
            self.app.type_keys(" ");
            match self.app.current() {
                current if current.seat_to_move() != Some(Seat::Computer) => break current,
                current => self.app.wait("the computer", |app| {
                    app.current().game != current.game || app.shows("Game over")
                }),
            }
        };
        self.app.type_keys(" ");
        checks::follow(&mut self.model, &current);
        // A clock that was all but spent may have run out while the app was being used.
        let played = self.model.on_board_mut().latest_mut();
        if let Some(mover) = played.turn().filter(|&it| played.clock[it.index()] < 15.0)
            && self.app.current().ending().is_some()
        {
            (played.gave_up, played.clock[mover.index()]) = (Some(mover), 0.0);
        }
    }

    /// As a screen reader presses them, which takes no scrolling.
    #[track_caller]
    fn press(&mut self, labels: &[&str]) {
        for label in labels {
            self.app.request(Action::Click, label);
            self.app.frame();
        }
    }

    fn type_into(&mut self, field: &str, text: &str) {
        self.app.request(Action::Focus, field);
        self.app.press(Key::End);
        self.app.type_keys(text);
    }
}

/// At the board.
impl Household {
    fn sow(&mut self, most: usize) -> bool {
        let could_move = self.model.on_board().latest().turn().is_some();
        for _ in 0..most {
            let played = self.model.on_board_mut().latest_mut();
            let Some(pit) =
                played.turn().and(played.game.position().moves().choose(&mut self.chance))
            else {
                break;
            };
            played.play(pit);
            self.app.type_keys(&pit.to_string());
            let on_board = self.model.on_board();
            if on_board.terms.has_clock || matches!(on_board.players[1], Who::Computer(_)) {
                self.let_the_board_rest();
            }
            if most > 1 {
                // So that each move's clock is known closely enough to be taken back to.
                checks::assert_clocks(&mut self.model, &self.app, 60.0);
            }
        }
        could_move
    }

    fn undo(&mut self) -> bool {
        self.model.undo();
        self.app.type_keys("u");
        true
    }

    /// Either for a while or until the time has run out, and never until just before that.
    fn think(&mut self, with_replays: bool) -> bool {
        let on_board = self.model.on_board_mut();
        let runs = on_board.terms.has_clock && on_board.last_own_move().is_some();
        let Some(mover) = on_board.latest().turn().filter(|_| runs) else { return false };
        let played = on_board.latest_mut();
        let left = played.clock[mover.index()];
        let mut seconds = if with_replays {
            10.0
        } else {
            *[5.0, 30.0, 30.0, left].choose(&mut self.chance).unwrap()
        };
        if left - seconds < 40.0 {
            (seconds, played.gave_up) = (left + 1.0, Some(mover));
        }
        played.clock[mover.index()] = (left - seconds).max(0.0);
        self.thought = seconds;
        for _ in 0..seconds as u32 {
            if with_replays && !self.app.shows("Game over") {
                self.app.type_keys("r");
                self.app.frames(8);
            } else {
                self.app.pass_seconds(1);
            }
        }
        true
    }

    fn go_on(&mut self) -> bool {
        let is_over = self.model.on_board().latest().outcome().is_some();
        if is_over {
            self.model.go_on();
            self.app.type_keys("n");
        }
        is_over
    }

    fn new_game(&mut self) -> bool {
        let last = self.model.on_board().clone();
        self.press(&["Menu", "New game"]);
        assert_eq!(
            self.app.shows("will wait in your library"),
            last.has_begun() && !last.is_over()
        );
        self.press(&["Play"]);
        self.model.new_match(last.kind());
        true
    }

    fn practise(&mut self) -> bool {
        let last = self.model.on_board().clone();
        if last.is_practice || last.last_own_move().is_none() || last.latest().outcome().is_some() {
            return false;
        }
        let has_friend = matches!(last.players[1], Who::Computer(_));
        self.press(&[if has_friend { "Friend" } else { "Computer" }, "Practise from here"]);
        self.model.practise(self.model.players(has_friend), last.latest().game.clone());
        true
    }

    fn turn_the_phone(&mut self) -> bool {
        let size = self.app.setup.size;
        self.app.resize(UVec2::new(size.y, size.x));
        true
    }
}

/// In the chooser.
impl Household {
    fn switch_game(&mut self) -> bool {
        let (last, kind) = (self.model.on_board().clone(), self.chance.random_range(0..2));
        self.press(&[KINDS[last.kind()], KINDS[kind], "Play"]);
        if let Some(waiting) = self.model.waiting(kind) {
            self.model.resume(waiting);
            self.model.on_board_mut().next_game();
            return true;
        }
        // The chooser opened on the opponent of the unfinished match on the board.
        if let Some(other) = last
            .players
            .into_iter()
            .rfind(|&it| it != Who::Person(self.model.active) && !last.is_over())
        {
            self.model.chosen().set_opponent(other);
        }
        self.model.new_match(kind);
        true
    }

    fn choose(&mut self) -> bool {
        let (kind, has_friend) = (self.chance.random_range(0..2), self.chance.random_bool(0.6));
        let terms = Terms {
            games: *[1, 3].choose(&mut self.chance).unwrap(),
            has_clock: self.chance.random_bool(0.7),
        };
        let (level, seeds) = (self.chance.random_range(1..=2), self.chance.random_range(3..=4));
        let mut model = self.model.clone();
        let mut names = Vec::from_iter(model.people.iter().map(|it| it.name.clone()));
        names.extend(NAMES.get(names.len()).map(|&it| it.to_owned()));
        let [own, friend] = [(); 2].map(|()| names.choose(&mut self.chance).unwrap().clone());

        self.press(&[
            KINDS[model.on_board().kind()],
            ["Chick", "Easy"][usize::from(level) - 1],
            "Friend",
        ]);
        self.press(&["Kalah", "House rules", &seeds.to_string(), KINDS[kind]]);
        self.press(&[
            if terms.games > 1 { "Best of 3" } else { "One game" },
            if terms.has_clock { "3 + 2" } else { "None" },
        ]);
        self.press(&["Someone else"]);
        self.type_into("Your name", &own);
        self.app.press_lowest("Someone else");
        if friend != own {
            self.type_into("Your friend’s name", &friend);
        }
        if !has_friend {
            self.press(&[["Chick", "Easy"][usize::from(level) - 1]]);
        }
        if self.chance.random_bool(0.15) {
            self.press(&["Back"]);
            return true;
        }
        self.press(&["Play"]);
        self.app.frame();

        model.active = model.person_called(&own);
        let before = *model.chosen();
        let friend = if has_friend {
            (friend != own).then(|| model.person_called(&friend))
        } else {
            before.friend
        };
        let seeds =
            if kind == 0 || model.active == self.model.active { seeds } else { before.seeds };
        *model.chosen() = Choices { has_friend, friend, level, seeds, terms };
        self.model = model;
        self.settle_the_choice(kind);
        true
    }

    /// An unfinished match goes on if it is what was chosen. Otherwise there is a question.
    fn settle_the_choice(&mut self, kind: usize) {
        let model = &mut self.model;
        let Some(waiting) = model.waiting(kind).filter(|&it| model.matches[it].has_begun()) else {
            assert!(!self.app.shows("Start a new game?"));
            return model.new_match(kind);
        };
        model.resume(waiting);
        let chose = *model.chosen();
        let (players, found) = (model.players(chose.has_friend), model.on_board_mut());
        let has_terms = found.latest().game.rules() == chose.rules(kind)
            && (found.is_practice || found.terms == chose.terms);
        if has_terms
            && found.players[1] == Who::Guest
            && found.score() == [0; 3]
            && matches!(players[1], Who::Person(_))
        {
            found.players[1] = players[1];
        }
        let is_it = has_terms && players.iter().all(|who| found.players.contains(who));
        assert_eq!(self.app.shows("Start a new game?"), !is_it);
        if is_it {
            found.next_game();
        } else if self.chance.random() {
            model.new_match(kind);
            self.press(&["Start a new game"]);
        } else {
            self.press(&["Keep playing"]);
        }
    }
}

/// Behind the menu.
impl Household {
    fn resume(&mut self) -> bool {
        let is_paused = |it: &&Match| it.has_begun() && it.latest().outcome().is_none();
        if self.model.matches.iter().filter(is_paused).count() == 0 {
            return false;
        }
        self.press(&["Menu", "Library", "Filter and export", "Unfinished"]);
        self.app.settle();
        let rows = self.app.nodes().filter(|it| {
            it.description().is_some_and(|it| it.contains("Paused") || it.contains("Not started"))
        });
        let mut titles = Vec::from_iter(rows.filter_map(text_of).map(String::from));
        titles.sort();
        let title = titles.choose(&mut self.chance).unwrap();
        self.app.press_lowest(title);
        self.app.frame();
        let id = Some(self.app.current().id.line.of.to_string());
        let index = self
            .model
            .matches
            .iter()
            .position(|it| it.id == id && is_paused(&it))
            .expect("a paused match");
        assert!(title.starts_with(KINDS[self.model.matches[index].kind()]));
        self.model.resume(index);
        true
    }

    fn switch_player(&mut self) -> bool {
        let others = (0..self.model.people.len()).filter(|&person| person != self.model.active);
        let Some(person) = others.choose(&mut self.chance) else { return false };
        let name = self.model.people[person].name.clone();
        self.press(&["Menu", "Who’s playing?", &name, "Done", "Back"]);
        self.model.switch_to(person);
        true
    }

    fn rename(&mut self) -> bool {
        if self.model.people[self.model.active].name.len() > 8 {
            return false;
        }
        self.press(&["Menu", "Settings", "Players"]);
        self.type_into("Your name", "n");
        self.press(&["Done", "Back", "Back"]);
        self.model.people[self.model.active].name += "n";
        true
    }

    fn read_progress(&mut self) -> bool {
        self.press(&["Menu", "Progress"]);
        self.app.wait_for("The ladder");
        let mut lines = [
            self.app.result_lines().map(String::from).collect(),
            checks::result_lines(&self.model),
        ];
        lines.iter_mut().for_each(|lines| lines.sort());
        assert_eq!(lines[0], lines[1], "Progress");
        self.press(&["Back", "Back"]);
        true
    }

    fn back_up(&mut self) -> bool {
        self.backup = Some((crate::backups::backup(&mut self.app), self.model.clone()));
        true
    }

    /// Lines of play that differ are left to the tests of merging.
    fn import(&mut self) -> bool {
        let Some((text, then)) = &self.backup else { return false };
        let is_one_line =
            |(now, then): (&Match, &Match)| now.goes_on_from(then) || then.goes_on_from(now);
        if !self
            .model
            .matches
            .iter()
            .zip(&then.matches)
            .filter(|it| it.1.has_begun())
            .all(is_one_line)
        {
            return false;
        }
        self.app.request(Action::Click, "Menu");
        self.app.deliver(text.clone());
        self.app.wait_for("The backup is imported");
        self.model.import(then);
        self.press(&["Back"]);
        true
    }

    /// Either two records, perhaps with comments, or all that the library exports.
    fn keep_records(&mut self) -> bool {
        let mut file = String::new();
        self.press(&["Menu", "Library"]);
        self.app.settle();
        if self.app.library().len() > 1 && self.chance.random() {
            self.press(&["Filter and export"]);
            file = self.app.file_of(&format!("Export {} games", self.app.library().len()));
        } else {
            for pit in (1..=6).sample(&mut self.chance, 2) {
                let has_comment = self.chance.random_bool(0.3);
                file += &format!(
                    "Mancala record 2\nRules: oware\nMoves: {} {pit}\nScore: 0-0\n\n",
                    ["", "{Fine.}"][usize::from(has_comment)]
                );
                *self.model.records.entry(pit).or_default() |= has_comment;
            }
        }
        self.app.deliver(file);
        self.app.wait_for("Filter and keep");
        self.press(&["Filter and keep", "Keep these"]);
        self.app.wait_for("added to your library");
        self.app.go_home();
        true
    }

    /// A best of three with Sam, in which each game is resigned.
    fn play_online(&mut self) -> bool {
        let terms = mancala_play::Terms { format: mancala_play::Format::BestOf(3), clock: None };
        let sam = in_room(&self.site, &mut self.app, terms, &usual_start());
        let (players, start) =
            ([Who::Person(self.model.active), Who::Sam], Position::start(Default::default()));
        let mut played = Match::new(
            players,
            Side::North,
            Terms { games: 3, has_clock: false },
            Game::new(start),
        );
        loop {
            let loser = *Side::BOTH.choose(&mut self.chance).unwrap();
            match loser {
                Side::South => sam.act(Act::Resign),
                Side::North => self.press(&["Menu", "Resign", "Resign"]),
            }
            played.latest_mut().gave_up = Some(loser);
            sam.wait(&mut self.app, |room| room.turn().is_none());
            self.app.wait_for("Game over");
            checks::assert_shows(&self.model, &self.app, &played);
            if played.is_over() {
                break;
            }
            self.press(&["Next game"]);
            sam.act(Act::Rematch);
            played.next_game();
            sam.wait(&mut self.app, |room| room.round() as usize == played.games.len());
            self.app.wait("the next game", |app| !app.shows("Game over"));
        }
        self.press(&["Menu", "Leave for good", "Leave for good"]);
        self.app.go_home();
        let is_new = |id: &String| self.model.matches.iter().all(|it| it.id.as_ref() != Some(id));
        let online = self
            .app
            .library()
            .into_iter()
            .filter(|it| it.opponent == mancala_save::Opponent::Online);
        played.id = online.map(|it| it.id.line.of.to_string()).find(is_new);
        self.model.matches.push(played);
        true
    }
}
