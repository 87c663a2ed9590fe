//! Taps and keys by pure chance, with what must hold after every one.

use std::collections::{BTreeMap, HashSet};
use std::fs;

use bevy::input::keyboard::Key;
use bevy::math::{UVec2, Vec2};
use bevy_egui::egui::accesskit::{Action, Node, Rect, Toggled};
use mancala_rules::{Outcome, Position, Rules};
use mancala_save::{GameId, GameView, Kind, Library, Opponent, Participant, Roster, SaveData};
use rand::rngs::SmallRng;
use rand::seq::{IndexedRandom, IteratorRandom};
use rand::{RngExt, SeedableRng};

use super::{Seen, seeds};
use crate::drawing::{assert_drawn_where_touched, stones_in};
use crate::friend::{Friend, Site};
use crate::harness::{GLANCE, Harness, character, game_of, initial_game, text_of};
use crate::languages::is_name_of_a_translation;

const STEPS_A_WALK: u64 = 400;
const SIZES: [(u32, u32); 5] = [(360, 640), (640, 360), (390, 844), (844, 390), (1280, 800)];
/// Chance alone would seldom get this deep.
const WAYS: [&[&str]; 3] = [
    &["Menu", "Progress"],
    &["Menu", "Library"],
    &["Menu", "Play far away", "Invite a friend", "Open the room"],
];
/// Points. egui gives a touch to a button that is this near.
const NEAR_MISS: f64 = 6.0;

#[test]
fn no_game_is_lost_or_rewritten_and_taps_hit_what_is_drawn() {
    let mut seen = Seen::new();
    for seed in seeds(0..1) {
        let mut walk = Walk::new(seed, seen);
        let did = walk.tap_a_pit();
        walk.note(did);
        walk.check();
        for step in 0..STEPS_A_WALK {
            walk.place = format!("seed {seed}, step {step}");
            walk = walk.step();
        }
        walk.read_every_result();
        walk.delete_a_game();
        walk.check();
        seen = walk.seen;
        let finished = walk.games.values().filter(|game| game.ending().is_some()).count();
        *seen.entry("finished games").or_default() += finished;
        *seen.entry("paused games").or_default() += walk.games.len() - finished;
    }
    println!("{seen:#?}");
    // A walk that met none of these would have checked nothing.
    let sights = ["finished games", "paused games", "boards checked", "taps sown", "results read"];
    for sight in sights {
        assert!(seen.get(sight).is_some_and(|&times| times > 0), "no {sight}");
    }
}

#[test]
fn a_game_may_go_when_its_own_delete_is_pressed() {
    let mut walk = Walk::new(0, Seen::new());
    walk.delete_a_game();
    walk.check();
    assert_eq!((walk.games.len(), walk.seen["deletions"]), (5, 1));
}

#[test]
#[should_panic = "a game is gone"]
fn a_game_may_not_go_while_its_delete_is_only_shown() {
    let mut walk = Walk::new(0, Seen::new());
    walk.go(&["Menu", "Library", "Export and more"]);
    walk.app.assert_shows("Delete");
    let page = walk.app.setup.page_with("Number 5");
    fs::write(&page, without_line(&fs::read_to_string(&page).unwrap(), "Number 5")).unwrap();
    walk.check();
}

#[test]
#[should_panic = "a game is gone"]
fn a_game_may_not_go_in_place_of_the_one_that_was_deleted() {
    let mut walk = Walk::new(0, Seen::new());
    let deleted = walk.app.setup.page_with("Number 5");
    let before = fs::read_to_string(&deleted).unwrap();
    walk.delete_a_game();
    fs::write(&deleted, before).unwrap();
    let other = walk.app.setup.page_with("Number 2");
    fs::write(&other, without_line(&fs::read_to_string(&other).unwrap(), "Number 2")).unwrap();
    walk.check();
}

fn without_line(text: &str, word: &str) -> String {
    text.split_inclusive('\n').filter(|line| !line.contains(word)).collect()
}

struct Walk {
    app: Harness,
    chance: SmallRng,
    /// The seed and the step, for a failure to name.
    place: String,
    seen: Seen,
    /// What was on the disk at the last check, and which game was on the board.
    games: BTreeMap<GameId, GameView>,
    current: Option<GameId>,
    /// The library's files, and what they held. Its games are replayed only when they change.
    pages: Option<(Pages, Library)>,
    /// The rows of the library whose Delete has been pressed since the last check.
    deleted_rows: Vec<String>,
    /// The game by message that the app was asking whether to delete.
    doomed: Option<GameId>,
    friend: Option<Friend>,
    _site: Site,
}

type Pages = BTreeMap<String, Vec<u8>>;

/// Checking.
impl Walk {
    fn new(seed: u64, seen: Seen) -> Walk {
        let site = Site::new();
        let mut setup = site.setup().with_games(6).in_full();
        setup.launch.seed = seed;
        let mut walk = Walk {
            app: setup.start(),
            chance: SmallRng::seed_from_u64(seed),
            place: format!("seed {seed}"),
            seen,
            games: BTreeMap::new(),
            current: None,
            pages: None,
            deleted_rows: Vec::new(),
            doomed: None,
            friend: None,
            _site: site,
        };
        walk.check();
        walk
    }

    fn note(&mut self, sight: &'static str) {
        *self.seen.entry(sight).or_default() += 1;
    }

    fn check(&mut self) {
        if self.app.is_still() && assert_drawn_where_touched(&mut self.app) {
            self.note("boards checked");
        }
        self.assert_kept();
        if self.assert_results() {
            self.note("results read");
        }
        if self.app.shows("Take back") {
            self.note("steps in a room");
        }
    }

    fn games_on_disk(&mut self, roster: &Roster) -> BTreeMap<GameId, GameView> {
        let mut pages = Pages::new();
        for file in fs::read_dir(self.app.setup.path()).unwrap().map(Result::unwrap) {
            let name = file.file_name().into_string().unwrap();
            if name.starts_with("matches-") {
                pages.insert(name, fs::read(file.path()).unwrap());
            }
        }
        self.pages.take_if(|(known, _)| *known != pages);
        let read = || {
            let mut library = self.app.setup.opened().library;
            library.read_all();
            library
        };
        let (_, library) = self.pages.get_or_insert_with(|| (pages, read()));
        library.games().map(|game| (game.id(), game.view(roster))).collect()
    }

    /// Only a game in play has changed, and only one that was deleted is gone.
    fn assert_kept(&mut self) {
        let SaveData { current, roster, drafts, .. } = self.app.saved();
        let (current, now) = (current.latest().id(), self.games_on_disk(&roster));
        let before = std::mem::replace(&mut self.games, now);
        let was_current = self.current.replace(current);
        let rows = std::mem::take(&mut self.deleted_rows);
        let doomed = drafts.by_message.filter(|_| self.app.shows("Delete this game?"));
        let mut deleted =
            Vec::from_iter(std::mem::replace(&mut self.doomed, doomed).map(|id| id.line));
        for row in &rows {
            let mut gone = before.values().filter(|old| !self.games.contains_key(&old.id));
            deleted.extend(gone.find(|old| self.describes(row, old)).map(|old| old.id.line));
        }
        let essence = |it: &GameView| {
            (it.game.clone(), it.ending(), it.players.clone(), it.kind.clone(), it.clock)
        };
        for (id, old) in before {
            let place = &self.place;
            let in_play = [was_current, Some(current)].contains(&Some(id))
                || old.opponent == Opponent::Online;
            match self.games.get(&id) {
                // A player online may change their name.
                Some(new) if old.opponent == Opponent::Online && old.ending().is_some() => {
                    assert_eq!((&new.game, new.ending()), (&old.game, old.ending()), "{place}")
                }
                Some(new) if old.ending().is_some() || !in_play => {
                    assert_eq!(essence(new), essence(&old), "{place}")
                }
                Some(_) => {}
                // Its player has taken every move back.
                None if current == id && old.ending().is_none() => {}
                // It was only set up.
                None if old.is_by_message
                    && old.game.moves().is_empty()
                    && id.index == 0
                    && old.ending().is_none() => {}
                None => {
                    assert!(
                        deleted.contains(&id.line),
                        "{place}: a game is gone, but {rows:?} was deleted: {old:?}"
                    );
                    self.note("deletions");
                }
            }
        }
    }

    /// Whether a row of the library has this game's kind, players, score and length.
    fn describes(&self, row: &str, saved: &GameView) -> bool {
        let board = *saved.on_board().position().board();
        let score = format!(" {} – {} ", board.store(saved.near), board.store(!saved.near));
        let moves = saved.game.moves().len();
        let has_length = row.contains(&format!(" {moves} move"));
        let is_told = match (saved.is_record(), saved.ending()) {
            (true, _) => moves == 0 || has_length,
            (false, None) => row.contains(&score) && (moves == 0 || has_length),
            (false, Some(_)) => row.contains(&score),
        };
        is_told
            && row.contains(&self.app.name_of(saved.game.rules()))
            && saved.names.iter().all(|name| row.contains(name.trim()))
    }

    /// Where the library's Delete button is, and what the row above it says.
    fn delete_button(&self) -> Option<(Rect, String)> {
        let find = |label| {
            self.app.nodes().find(|node| node.label().is_some_and(|it| it.starts_with(label)))
        };
        // A keypad has a Delete too.
        let button = find("Export and more").and(find("Delete"))?.bounds()?;
        let rows = self.app.nodes().filter_map(|node| {
            let bottom = node.bounds()?.y1;
            Some((bottom, node.label()?, node.description()?))
        });
        let above = rows.filter(|&(bottom, ..)| bottom < button.y1);
        let (_, title, detail) = above.max_by(|one, other| one.0.total_cmp(&other.0))?;
        Some((button, format!("{title}\n{detail}")))
    }

    fn read_every_result(&mut self) {
        self.go(&["Menu", "Progress"]);
        for game in Rules::games() {
            self.app.turn_progress_to(game);
            self.check();
        }
    }

    /// Returns whether the Progress page is showing, with something on it.
    fn assert_results(&self) -> bool {
        let place = &self.place;
        if !self.app.shows("The ladder") {
            return false;
        }
        let is_chosen = |node: &&Node| node.toggled() == Some(Toggled::True);
        let chosen = self.app.nodes().filter(is_chosen).filter_map(text_of);
        let chosen = Vec::from_iter(chosen.chain(self.app.game_on_the_fold()));
        let is_shown = |game: Rules| chosen.contains(&&*self.app.name_of(game));
        let own = Participant::Player(self.app.player().id());
        let is_result = |game: &&GameView| {
            is_shown(game.game.rules())
                && game.kind == Kind::Counted
                && game.has_begun()
                && game.players.contains(&own)
                && game.ending().is_some()
        };
        for level in ["Easy", "Medium", "Hard"] {
            let is_it = |game: &&GameView| {
                is_result(game) && level.eq_ignore_ascii_case(&game.opponent.to_string())
            };
            let [won, drawn, lost] = [0, 1, 2].map(|kind| {
                let outcome = |it: &GameView| {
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
        let other = |game: &GameView| game.players.iter().find(|&it| *it != own).cloned();
        let opponents = HashSet::<_>::from_iter(self.games.values().filter(is_result).map(other));
        assert_eq!(lines, opponents.len(), "{place}");
        lines > 0
    }
}

/// Acting. Each kind of step returns its name.
impl Walk {
    fn step(mut self) -> Walk {
        let did = match self.chance.random_range(0..100) {
            0..38 => self.tap_a_control(),
            38..50 => self.tap_a_pit(),
            50..55 => self.tap_anywhere(),
            55..68 => self.press_a_key(),
            68..76 => {
                self.press(Key::Escape);
                "Back"
            }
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
        self.note(did);
        self.place += &format!(" ({did})");
        // Whatever was typed there would be a server to connect to.
        if self.app.shows("The server’s address") {
            self.press(Key::Escape);
        }
        self.answer_online();
        self.check();
        self
    }

    /// Every touch of the walk comes this way, so that it knows what it has deleted.
    fn tap_at_once(&mut self, at: Vec2) {
        let point = (at / self.app.context().zoom_factor()).as_dvec2();
        if let Some((button, row)) = self.delete_button()
            && (button.x0 - NEAR_MISS..button.x1 + NEAR_MISS).contains(&point.x)
            && (button.y0 - NEAR_MISS..button.y1 + NEAR_MISS).contains(&point.y)
        {
            self.expect_deletion(row);
        }
        self.app.tap_at_once(at);
    }

    fn expect_deletion(&mut self, row: String) {
        // The computer may have moved in that game since the last check.
        self.assert_kept();
        self.deleted_rows.push(row);
    }

    fn tap_at(&mut self, at: Vec2) {
        self.app.frame_after(GLANCE);
        self.tap_at_once(at);
    }

    /// Likewise every key.
    fn press(&mut self, key: Key) {
        if matches!(key, Key::Enter | Key::Space)
            && self.app.focused().is_some_and(|it| it.starts_with("Delete"))
            && let Some((_, row)) = self.delete_button()
        {
            self.expect_deletion(row);
        }
        self.app.press(key);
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
        self.tap_at(at);
        if self.chance.random_bool(0.15) {
            self.tap_at_once(at);
            return "double taps";
        }
        "taps"
    }

    fn tap_a_pit(&mut self) -> &'static str {
        let Some(label) = self.pressable(true).choose(&mut self.chance).cloned() else {
            return self.tap_a_control();
        };
        let (before, at) = (self.app.current(), self.app.find(&label));
        self.tap_at(at);
        let (after, played) = (self.app.current(), before.game.moves().len());
        let is_persons = before.seat_to_move() == Some(mancala_save::Seat::Person);
        let is_same_game = after.game.start() == before.game.start();
        match after.game.moves().get(played) {
            Some(pit) if is_persons && is_same_game => {
                let place = &self.place;
                assert!(label.contains(&format!("pit {pit},")), "{place}: `{label}` sowed {pit}");
                "taps sown"
            }
            _ => "taps",
        }
    }

    fn tap_anywhere(&mut self) -> &'static str {
        let at =
            Vec2::new(self.chance.random(), self.chance.random()) * self.app.setup.size.as_vec2();
        if !self.app.shows("Türkçe") {
            self.tap_at(at);
        }
        "taps"
    }

    fn press_a_key(&mut self) -> &'static str {
        let named =
            [Key::Enter, Key::Tab, Key::PageDown, Key::ArrowRight, Key::ArrowLeft, Key::End];
        let keys = "uuhrn 147".chars().map(character).chain(named);
        let key = keys.choose(&mut self.chance).unwrap();
        let would_translate = self.app.focused().is_some_and(is_name_of_a_translation);
        self.press(if would_translate { Key::Tab } else { key });
        "keys"
    }

    fn play_a_while(&mut self) -> &'static str {
        for _ in 0..self.chance.random_range(1..8) {
            let pit = self.app.current().game.position().moves().choose(&mut self.chance);
            for key in format!("{} ", pit.map_or(1, |pit| pit.number())).chars() {
                self.press(character(key));
            }
        }
        "runs of moves"
    }

    fn resize(&mut self, name: &'static str) -> &'static str {
        self.app.resize(UVec2::from(*SIZES.choose(&mut self.chance).unwrap()));
        name
    }

    fn go(&mut self, way: &[&str]) -> &'static str {
        for _ in 0..6 {
            self.press(Key::Escape);
        }
        self.app.tap_all(way);
        self.app.wait("the server's answer", |app| !app.shows("Connecting…"));
        "errands"
    }

    /// The first in the library, unless that is being played in a room.
    fn delete_a_game(&mut self) {
        self.go(&["Menu", "Library", "Export and more"]);
        self.app.settle();
        if let Some(at) = self.app.reach("Delete") {
            self.tap_at(at);
        }
    }

    /// Half the time with flags for a game that is nearly over, so that many games end.
    fn restart(mut self) -> Walk {
        let (mut setup, chance) = (self.app.kill(), &mut self.chance);
        if chance.random() {
            let start = Position::start(Rules::games().choose(chance).unwrap());
            let mut game = game_of(start, |game| {
                let choices = game.position().moves().count();
                (game.moves().len() < 300).then(|| chance.random_range(0..choices))
            });
            game.truncate(game.moves().len() - 2);
            let opponent = ["friend", "easy", "medium"].choose(chance).unwrap();
            setup.launch.initial_game = Some(initial_game(game, opponent));
        }
        self.app = setup.start();
        self
    }

    fn answer_online(&mut self) {
        if self.app.shows("Your room") {
            let friend = self.friend.insert(Friend::accept(&mut self.app));
            self.app.wait("the friend to join or be refused", |_| !friend.is_joining());
        }
        self.friend.iter().for_each(|friend| friend.do_something(&mut self.chance));
    }
}
