//! A seeded random walk through the whole app, with what must hold after every step.
//!
//! `MANCALA_WALKS=0..250 cargo test --release --test app walk -- --nocapture` takes those seeds. A
//! seed decides the steps, but not the moments at which the computer and the friend online answer.

use std::collections::BTreeMap;

use bevy::input::keyboard::Key;
use bevy::math::{UVec2, Vec2};
use bevy_egui::egui::accesskit::{Action, Node, Toggled};
use mancala_rules::{Game, Outcome, Position, Rules, Side};
use mancala_save::{GameId, Opponent, SavedGame, Tally};
use rand::rngs::SmallRng;
use rand::seq::{IndexedRandom, IteratorRandom};
use rand::{RngExt, SeedableRng};

use crate::drawing::{assert_drawn_where_touched, stones_in};
use crate::friend::{Friend, Site};
use crate::harness::{Harness, text_of};
use crate::languages::is_name_of_a_translation;

const STEPS_A_WALK: u64 = 400;
const SIZES: [(u32, u32); 5] = [(360, 640), (640, 360), (390, 844), (844, 390), (1280, 800)];
const TO_PROGRESS: &[&str] = &["Menu", "Progress"];
/// Chance alone would seldom get this deep.
const WAYS: [&[&str]; 3] = [
    TO_PROGRESS,
    &["Menu", "Library"],
    &["Menu", "Play online", "Invite a friend", "Open the room"],
];

#[test]
fn no_game_is_lost_or_rewritten_and_taps_hit_what_is_drawn() {
    let seeds = std::env::var("MANCALA_WALKS").unwrap_or("0..1".into());
    let [first, end] =
        <[&str; 2]>::from(seeds.split_once("..").unwrap()).map(|it| it.parse().unwrap());
    let mut seen = BTreeMap::new();
    for seed in first..end {
        let mut walk = Walk::new(seed);
        for step in 0..STEPS_A_WALK {
            walk = walk.step(seed, step, &mut seen);
        }
        let finished = walk.games.values().filter(|game| game.ending().is_some()).count();
        *seen.entry("finished games").or_default() += finished;
        *seen.entry("paused games").or_default() += walk.games.len() - finished;
    }
    println!("{} steps: {seen:#?}", (end - first) * STEPS_A_WALK);
    // A walk that met none of these would have checked nothing.
    for sight in ["finished games", "paused games", "boards checked", "taps sown", "results read"] {
        assert!(seen.get(sight).is_some_and(|&times| times > 0), "no {sight}");
    }
}

struct Walk {
    app: Harness,
    chance: SmallRng,
    games: BTreeMap<GameId, SavedGame>,
    friend: Option<Friend>,
    _site: Site,
}

type Seen = BTreeMap<&'static str, usize>;

impl Walk {
    fn new(seed: u64) -> Walk {
        let site = Site::new();
        let mut setup = site.setup().with_games(6);
        setup.launch.seed = seed;
        let chance = SmallRng::seed_from_u64(seed);
        Walk { app: setup.start(), chance, games: BTreeMap::new(), friend: None, _site: site }
    }

    fn step(mut self, seed: u64, step: u64, seen: &mut Seen) -> Walk {
        let place = &format!("seed {seed}, step {step}");
        let (could_delete, was_current) = (self.app.shows("Delete"), self.app.current().id());
        let mut note = |sight| *seen.entry(sight).or_default() += 1;
        let did = match self.chance.random_range(0..100) {
            _ if step == 0 => self.tap_a_pit(place),
            _ if step + 1 == STEPS_A_WALK => self.go(TO_PROGRESS),
            0..38 => self.tap_a_control(),
            38..50 => self.tap_a_pit(place),
            50..55 => self.tap_anywhere(),
            55..68 => self.press_a_key(),
            68..76 => self.press(Key::Escape, "Back"),
            76..86 => self.play_a_while(),
            86..90 => self.resize("resizes in motion"),
            90..93 => {
                self.app.settle();
                self.resize("resizes at rest")
            }
            93..95 => {
                let way = WAYS.choose(&mut self.chance).unwrap();
                self.go(way)
            }
            95..99 => {
                self.app.settle();
                "rests"
            }
            _ => {
                self = self.restart();
                "restarts"
            }
        };
        note(did);
        // Whatever was typed there would be a server to connect to.
        if self.app.shows("The server’s address") {
            self.app.press(Key::Escape);
        }
        self.answer_online();

        let place = format!("{place} ({did})");
        if self.app.is_still() && assert_drawn_where_touched(&mut self.app) {
            note("boards checked");
        }
        let before = std::mem::take(&mut self.games);
        self.games = self.app.library().into_iter().map(|it| (it.id().unwrap(), it)).collect();
        if self.assert_kept(&before, was_current, &place) {
            assert!(could_delete, "{place}: a game is gone");
            note("deletions");
        }
        if self.assert_results(&place) {
            note("results read");
        }
        if self.app.shows("Take back") {
            note("steps in a room");
        }
        self
    }

    /// Returns whether one game is gone.
    fn assert_kept(
        &self,
        before: &BTreeMap<GameId, SavedGame>,
        was_current: Option<GameId>,
        place: &str,
    ) -> bool {
        let current = self.app.current();
        let mut gone = 0;
        for (&id, old) in before {
            let in_play =
                [was_current, current.id()].contains(&Some(id)) || old.opponent == Opponent::Online;
            match self.games.get(&id) {
                Some(new) if old.ending().is_some() || !in_play => {
                    assert_eq!(new.without_analysis(), old.without_analysis(), "{place}")
                }
                Some(_) => {}
                // Its player has taken every move back.
                None if current.id() == Some(id) && old.ending().is_none() => {}
                None => gone += 1,
            }
        }
        assert!(gone <= 1, "{place}: {gone} games are gone");
        gone == 1
    }

    /// Returns whether the Progress page is showing, with something on it.
    fn assert_results(&self, place: &str) -> bool {
        let mut counted = [0; 2];
        for game in self.games.values().filter(|game| game.counts()) {
            game.outcome().inspect(|&it| counted[usize::from(it == Outcome::Draw)] += 1);
        }
        let tallies = Tally::all(&[], self.games.values());
        let sum = |part: fn(&Tally) -> u32| tallies.iter().map(part).sum::<u32>();
        assert_eq!(
            [sum(|it| it.score.wins + it.score.losses), sum(|it| it.score.draws)],
            counted,
            "{place}"
        );

        if !self.app.shows("The ladder") {
            return false;
        }
        let is_chosen = |node: &&Node| node.toggled() == Some(Toggled::True);
        let chosen = self.app.nodes().filter(is_chosen).filter_map(text_of);
        let chosen = Vec::from_iter(chosen.chain(self.app.game_on_the_fold()));
        let is_shown =
            |it: Rules| chosen.iter().any(|name| name.to_lowercase().starts_with(it.name()));
        for level in ["Easy", "Medium", "Hard"] {
            let is_it = |game: &&SavedGame| {
                is_shown(game.game.rules())
                    && !game.practice
                    && level.eq_ignore_ascii_case(&game.opponent.to_string())
            };
            let [won, drawn, lost] = [0, 1, 2].map(|kind| {
                let outcome = |it: &SavedGame| {
                    [Outcome::Win(it.near), Outcome::Draw, Outcome::Win(!it.near)][kind]
                };
                self.games
                    .values()
                    .filter(is_it)
                    .filter(|it| it.outcome() == Some(outcome(it)))
                    .count()
            });
            let expected = (won + drawn + lost > 0)
                .then(|| format!("{level}: {won} won, {drawn} drawn, {lost} lost"));
            let shown = self.app.result_lines().find(|it| it.starts_with(&format!("{level}: ")));
            assert_eq!(shown, expected.as_deref(), "{place}");
        }
        let lines = self.app.result_lines().count();
        assert_eq!(lines, tallies.iter().filter(|it| is_shown(it.game)).count(), "{place}");
        lines > 0
    }

    /// The labels of what can be pressed, either on the board or off it.
    fn pressable(&self, pits: bool) -> Vec<String> {
        let enabled =
            self.app.nodes().filter(|it| it.supports_action(Action::Click) && !it.is_disabled());
        let labels = enabled.filter_map(text_of).filter(|label| stones_in(label).is_some() == pits);
        // The walk reads English.
        let mut labels = Vec::from_iter(
            labels.filter(|&label| !is_name_of_a_translation(label)).map(String::from),
        );
        labels.sort();
        labels
    }

    fn tap_a_control(&mut self) -> &'static str {
        let Some(label) = self.pressable(false).choose(&mut self.chance).cloned() else {
            return "rests";
        };
        let Some(at) = self.app.reach(&label) else { return "rests" };
        self.app.tap_at(at);
        if self.chance.random_bool(0.15) {
            self.app.tap_at_once(at);
            return "double taps";
        }
        "taps"
    }

    fn tap_a_pit(&mut self, place: &str) -> &'static str {
        let Some(label) = self.pressable(true).choose(&mut self.chance).cloned() else {
            return self.tap_a_control();
        };
        let (before, at) = (self.app.current(), self.app.find(&label));
        self.app.tap_at(at);
        let (after, played) = (self.app.current(), before.game.moves().len());
        let is_persons = before.seat_to_move() == Some(mancala_save::Seat::Person);
        match after
            .game
            .moves()
            .get(played)
            .filter(|_| is_persons && after.game.start() == before.game.start())
        {
            Some(pit) => {
                assert!(label.contains(&format!("pit {pit},")), "{place}: `{label}` sowed {pit}");
                "taps sown"
            }
            None => "taps",
        }
    }

    fn tap_anywhere(&mut self) -> &'static str {
        let at =
            Vec2::new(self.chance.random(), self.chance.random()) * self.app.setup.size.as_vec2();
        if !self.app.shows("Türkçe") {
            self.app.tap_at(at);
        }
        "taps"
    }

    fn press_a_key(&mut self) -> &'static str {
        let named =
            [Key::Enter, Key::Tab, Key::PageDown, Key::ArrowRight, Key::ArrowLeft, Key::End];
        let keys = "uuhrn 147".chars().map(crate::harness::character).chain(named);
        let key = keys.choose(&mut self.chance).unwrap();
        if self.app.focused().is_some_and(is_name_of_a_translation) {
            self.press(Key::Tab, "keys")
        } else {
            self.press(key, "keys")
        }
    }

    fn press(&mut self, key: Key, name: &'static str) -> &'static str {
        self.app.press(key);
        name
    }

    fn play_a_while(&mut self) -> &'static str {
        for _ in 0..self.chance.random_range(1..8) {
            let pit = self.app.current().game.position().moves().choose(&mut self.chance);
            self.app.type_keys(&format!("{} ", pit.map_or(1, |pit| pit.number())));
        }
        "runs of moves"
    }

    fn resize(&mut self, name: &'static str) -> &'static str {
        self.app.resize(UVec2::from(*SIZES.choose(&mut self.chance).unwrap()));
        name
    }

    fn go(&mut self, way: &[&str]) -> &'static str {
        (0..6).for_each(|_| self.app.press(Key::Escape));
        self.app.tap_all(way);
        if way == TO_PROGRESS {
            self.app.turn_progress_to("Kalah");
        }
        self.app.wait("the server's answer", |app| !app.shows("Connecting…"));
        "errands"
    }

    /// Half the time with flags for a game that is nearly over, so that many games end.
    fn restart(self) -> Walk {
        let Walk { app, mut chance, games, friend, _site } = self;
        let mut setup = app.kill();
        if chance.random() {
            let mut game = Game::new(Position::start(Rules::games().choose(&mut chance).unwrap()));
            while let Some(pit) =
                game.position().moves().choose(&mut chance).filter(|_| game.moves().len() < 300)
            {
                game.play(pit).unwrap();
            }
            game.truncate(game.moves().len() - 2);
            let opponent =
                ["friend", "easy", "medium"].choose(&mut chance).unwrap().parse().unwrap();
            setup.launch.initial_game = Some(SavedGame::new(game, Side::South, opponent));
        }
        Walk { app: setup.start(), chance, games, friend, _site }
    }

    fn answer_online(&mut self) {
        if self.app.shows("Your room") {
            let friend = self.friend.insert(Friend::accept(&mut self.app));
            self.app.wait("the friend to join or be refused", |_| !friend.is_joining());
        }
        self.friend.iter().for_each(|friend| friend.do_something(&mut self.chance));
    }
}
