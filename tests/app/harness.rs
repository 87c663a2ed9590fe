//! The real app without a window. Tests see it as a screen reader does, through the accessibility
//! tree, and touch what they find there.

use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::time::{Duration, Instant};

use bevy::app::TerminalCtrlCHandlerPlugin;
use bevy::camera::CameraPlugin;
use bevy::core_pipeline::CorePipelinePlugin;
use bevy::input::ButtonState;
use bevy::input::keyboard::{Key, KeyboardInput, NativeKeyCode};
use bevy::input::touch::TouchPhase;
use bevy::log::LogPlugin;
use bevy::prelude::*;
use bevy::render::RenderPlugin;
use bevy::render::settings::WgpuSettings;
use bevy::tasks::{IoTaskPool, block_on};
use bevy::time::TimeUpdateStrategy;
use bevy::window::{PrimaryWindow, RequestRedraw, WindowEvent, WindowResized};
use bevy::winit::WinitPlugin;
use bevy_egui::egui::accesskit::{self, Action, Node, NodeId};
use bevy_egui::{EguiContext, EguiGlobalSettings, EguiOutput, egui};
use mancala::{
    Delivery, InitialGame, Launch, MancalaPlugin, PlatformRequest, Saving, Words, paint_roughly,
};
use mancala_play::{Match, Terms};
use mancala_rules::{Game, Position, Rules, Side, write_moves};
use mancala_save::{
    Choices, GameView, Library, MatchId, Opened, Participant, Player, SaveData, SavedMatch,
    Settings, Storage, Told,
};
use tempfile::TempDir;

use crate::disk::{Controls, Disk};

pub const PHONE: UVec2 = UVec2::new(360, 640);
pub const DESKTOP: UVec2 = UVec2::new(1100, 680);
const FRAME: Duration = Duration::from_millis(100);
/// How long a person looks before tapping.
pub const GLANCE: Duration = Duration::from_millis(600);
/// Only a hung app takes this long.
const GIVE_UP: Duration = Duration::from_secs(60);

/// How to start the app. The default is a returning player at a fresh board against Medium, in
/// English, on a phone.
#[derive(Clone)]
pub struct Setup {
    pub size: UVec2,
    pub launch: Launch,
    pub folder: Arc<TempDir>,
    pub disk: Arc<Controls>,
    /// Whether to do the work that only a picture would show, such as carving the wood finely.
    pub in_full: bool,
}

impl Default for Setup {
    fn default() -> Setup {
        Setup::first_run().prepared(|save, _| {
            let medium = "medium".parse().unwrap();
            save.roster.active_mut().choices.set_opponent(medium);
            save.roster.active_mut().progress.told.extend([Told::ExtraTurn, Told::Capture]);
            save.current.begin_again(save.roster.against(medium), Terms::default());
        })
    }
}

impl Setup {
    pub fn first_run() -> Setup {
        let folder = Arc::new(TempDir::new().unwrap());
        Setup { size: PHONE, launch: Launch::default(), folder, disk: default(), in_full: false }
    }

    /// As the flags `--rules` and `--vs` would start it.
    pub fn game(rules: &str, opponent: &str) -> Setup {
        let start = Position::start(rules.parse().unwrap());
        Setup::position(rules, opponent, &start.to_string())
    }

    pub fn position(rules: &str, opponent: &str, position: &str) -> Setup {
        let start = Position::parse(rules.parse().unwrap(), position).unwrap();
        let near = start.turn().unwrap_or(Side::South);
        let mut setup = Setup::default();
        setup.launch.initial_game =
            Some(InitialGame { near, ..initial_game(Game::new(start), opponent) });
        setup
    }

    /// Leaves the game that it would be started with on the board instead, as a match on these terms.
    pub fn on_terms(mut self, terms: Terms) -> Setup {
        let InitialGame { game, near, opponent, .. } = self.launch.initial_game.take().unwrap();
        self.prepared(|save, _| {
            let choices = &mut save.roster.active_mut().choices;
            (choices.format, choices.clock) = (terms.format, terms.clock);
            choices.set_opponent(opponent);
            save.current =
                SavedMatch::new(save.roster.against(opponent), near, *game.start(), terms);
            for (from, &pit) in game.positions().iter().zip(game.moves()) {
                save.current.act(from.turn().unwrap(), mancala_play::Act::Move(pit)).unwrap();
            }
        })
    }

    /// Names the first player, and adds the others. The second is the first one's friend.
    pub fn named(self, names: &[&str]) -> Setup {
        self.prepared(|SaveData { roster, .. }, _| {
            roster.active_mut().name = names[0].into();
            let others = Vec::from_iter(names[1..].iter().map(|name| roster.enter(name)));
            roster.active_mut().choices.friend = others.first().copied();
        })
    }

    pub fn choices(self, change: impl FnOnce(&mut Choices)) -> Setup {
        self.prepared(|save, _| change(&mut save.roster.active_mut().choices))
    }

    pub fn size(self, size: UVec2) -> Setup {
        Setup { size, ..self }
    }

    pub fn in_full(self) -> Setup {
        Setup { in_full: true, ..self }
    }

    /// Leaves these settings in the folder, as an earlier run would have.
    pub fn settings(self, change: impl FnOnce(&mut Settings)) -> Setup {
        self.prepared(|save, _| change(&mut save.settings))
    }

    /// Leaves this many whole games of Kalah in the library, each against a guest whose name is its number.
    pub fn with_games(self, count: usize) -> Setup {
        self.prepared(|save, library| {
            for number in 0..count {
                let game =
                    game_of(Position::start(default()), |it| Some(number + it.moves().len()));
                let own = Participant::Player(save.roster.active().id());
                let mut saved =
                    match_of([own, Participant::Guest(format!("Number {number}"))], game);
                saved.note_beginning("2026-01-31".parse().ok(), 1 + number as u64);
                library.update(&saved);
            }
        })
    }

    /// Leaves what `change` makes of the save and the library in the folder.
    pub fn prepared(self, change: impl FnOnce(&mut SaveData, &mut Library)) -> Setup {
        let Opened { save, mut library, mut writer, .. } = Opened::claim(Box::new(self.storage()));
        let mut save = save.unwrap_or_default();
        change(&mut save, &mut library);
        library.update(&save.current);
        writer.queue_save(&save, &mut library);
        let batch = writer.next_batch().unwrap().write();
        assert!(writer.finish(batch).is_none());
        self.disk.writes.lock().unwrap().clear();
        self
    }

    pub fn path(&self) -> &Path {
        self.folder.path()
    }

    pub fn storage(&self) -> Disk {
        Disk::new(self.path(), self.disk.clone())
    }

    pub fn opened(&self) -> Opened {
        Opened::read_only(Box::new(self.storage()))
    }

    /// The library's file that has this text in it.
    pub fn page_with(&self, text: &str) -> PathBuf {
        let files = std::fs::read_dir(self.path()).unwrap().map(|file| file.unwrap().path());
        let mut pages = files
            .filter(|path| path.file_name().unwrap().to_str().unwrap().starts_with("matches-"));
        pages.find(|page| std::fs::read_to_string(page).unwrap().contains(text)).unwrap()
    }

    pub fn start(self) -> Harness {
        let storage = self.storage();
        self.start_on(storage)
    }

    pub fn start_on(self, storage: impl Storage + 'static) -> Harness {
        let no_graphics = WgpuSettings { backends: None, ..default() };
        let mut plugins = DefaultPlugins
            .set(RenderPlugin { render_creation: no_graphics.into(), ..default() })
            .disable::<WinitPlugin>()
            // Nothing runs its shaders, and reading them is most of the time that a start takes.
            .disable::<CorePipelinePlugin>()
            .disable::<LogPlugin>()
            .disable::<TransformPlugin>()
            .disable::<TerminalCtrlCHandlerPlugin>();
        if !self.in_full {
            // Only a renderer needs it.
            plugins = plugins.disable::<CameraPlugin>();
        }
        let mut app = App::new();
        app.add_plugins((plugins, MancalaPlugin::new(self.launch.clone(), storage)));
        app.world_mut().resource_mut::<EguiGlobalSettings>().enable_ime = false;
        if !self.in_full {
            app.add_systems(PostStartup, |mut context: Single<&mut EguiContext>| {
                paint_roughly(context.get_mut());
            });
        }
        app.finish();
        app.cleanup();

        let mut windows = app.world_mut().query_filtered::<Entity, With<PrimaryWindow>>();
        let window = windows.single(app.world()).unwrap();
        let mut harness = Harness {
            app,
            setup: self,
            window,
            nodes: Vec::new(),
            focus: None,
            requests: Vec::new(),
            wants_frame: true,
            elapsed: Duration::ZERO,
        };
        harness.resize(harness.setup.size);
        harness.context().enable_accesskit();
        harness.frames(3);
        harness
    }
}

pub struct Harness {
    pub app: App,
    pub setup: Setup,
    window: Entity,
    nodes: Vec<(NodeId, Node)>,
    focus: Option<NodeId>,
    requests: Vec<PlatformRequest>,
    wants_frame: bool,
    /// All the time that has passed for the app.
    pub elapsed: Duration,
}

/// Time.
impl Harness {
    /// Lets a tenth of a second pass.
    pub fn frame(&mut self) {
        self.frame_after(FRAME);
    }

    /// Time stands still while the app is saving, so that a slow disk changes no test.
    pub fn frame_after(&mut self, time: Duration) {
        self.update(time);
        let began = Instant::now();
        while self.is_saving() {
            assert!(began.elapsed() < GIVE_UP, "waited for the save");
            // The pool takes its tasks in order, so this waits for the write without running frames.
            block_on(IoTaskPool::get().spawn(async {}));
            self.update(Duration::ZERO);
        }
    }

    pub fn is_saving(&self) -> bool {
        self.app.world().contains_resource::<Saving>()
    }

    /// Runs exactly one frame.
    pub fn update(&mut self, time: Duration) {
        self.elapsed += time;
        self.app.insert_resource(TimeUpdateStrategy::ManualDuration(time)).update();
        let world = self.app.world_mut();
        self.requests.extend(world.resource_mut::<Messages<PlatformRequest>>().drain());
        self.wants_frame = world.resource_mut::<Messages<RequestRedraw>>().drain().count() > 0;
        let mut output = world.query::<&mut EguiOutput>().single_mut(world).unwrap();
        if let Some(tree) = output.platform_output.accesskit_update.take() {
            self.nodes = tree.nodes;
            self.focus = Some(tree.focus);
        }
    }

    /// In frames as far apart as those of a running clock.
    pub fn pass_seconds(&mut self, seconds: u64) {
        (0..seconds).for_each(|_| self.frame_after(Duration::from_secs(1)));
    }

    pub fn frames(&mut self, count: usize) {
        (0..count).for_each(|_| self.frame());
    }

    /// Whether the app would sleep now.
    pub fn is_still(&self) -> bool {
        !self.wants_frame
    }

    /// Runs frames until the app would sleep. Background work may still be going on.
    pub fn settle(&mut self) {
        self.frame();
        self.wait("the screen to be still", Harness::is_still);
    }

    pub fn wait(&mut self, what: &str, done: impl Fn(&Harness) -> bool) {
        let began = Instant::now();
        while !done(self) {
            assert!(began.elapsed() < GIVE_UP, "waited for {what}; saw {:#?}", self.texts());
            if self.is_still() {
                std::thread::sleep(Duration::from_millis(10));
            }
            self.frame();
        }
    }

    pub fn wait_for(&mut self, text: &str) {
        self.wait(text, |app| app.shows(text));
    }

    /// Kills the app without warning. The setup starts it again, with no flags.
    pub fn kill(self) -> Setup {
        let mut setup = self.setup;
        setup.launch.initial_game = None;
        setup
    }

    pub fn restart(self) -> Harness {
        self.kill().start()
    }
}

/// Looking.
impl Harness {
    /// The component that just one entity has.
    pub fn only<T: Component>(&self) -> &T {
        let world = self.app.world();
        world.try_query::<&T>().unwrap().single(world).unwrap()
    }

    /// In the language that it speaks now.
    pub fn words(&self) -> &Words {
        self.app.world().resource()
    }

    pub fn name_of(&self, game: Rules) -> String {
        self.words().get(&format!("{}-name", game.name()))
    }

    /// What the board calls the far player.
    pub fn far_name(&self) -> String {
        let stores = self.labels().filter_map(|label| label.split_once("’s store, "));
        stores.map(|(name, _)| name.to_owned()).max().expect("a board")
    }

    pub fn nodes(&self) -> impl Iterator<Item = &Node> {
        self.nodes.iter().map(|(_, node)| node)
    }

    pub fn texts(&self) -> Vec<&str> {
        self.nodes().filter_map(text_of).collect()
    }

    /// Each text once: egui repeats a label as its runs of text.
    pub fn labels(&self) -> impl Iterator<Item = &str> {
        self.nodes().filter(|node| node.role() != accesskit::Role::TextRun).filter_map(text_of)
    }

    /// The second lines of the rows, from the top down.
    pub fn details(&self) -> Vec<&str> {
        let mut rows =
            Vec::from_iter(self.nodes().filter_map(|it| it.bounds().zip(it.description())));
        rows.sort_by(|one, other| one.0.y0.total_cmp(&other.0.y0));
        rows.into_iter().map(|(_, detail)| detail).collect()
    }

    pub fn shows(&self, text: &str) -> bool {
        self.texts().iter().any(|shown| shown.contains(text))
    }

    #[track_caller]
    pub fn assert_shows(&self, text: &str) {
        assert!(self.shows(text), "no `{text}` in {:#?}", self.texts());
    }

    pub fn focused(&self) -> Option<&str> {
        let (_, node) = self.nodes.iter().find(|(id, _)| Some(*id) == self.focus)?;
        text_of(node)
    }

    /// The centre, in logical pixels, of what is labelled `label`, or else starts with it.
    #[track_caller]
    pub fn find(&mut self, label: &str) -> Vec2 {
        let bounds = self.node(label).1.bounds().unwrap();
        let centre =
            Vec2::new((bounds.x0 + bounds.x1) as f32, (bounds.y0 + bounds.y1) as f32) / 2.0;
        centre * self.context().zoom_factor()
    }

    /// What is on the disk now.
    pub fn saved(&self) -> SaveData {
        self.setup.opened().save.unwrap()
    }

    /// The one who is playing.
    pub fn player(&self) -> Player {
        self.saved().roster.active().clone()
    }

    pub fn current(&self) -> GameView {
        let save = self.saved();
        save.current.latest().view(&save.roster)
    }

    /// Every game on the disk: the one on the board, and then the latest first.
    pub fn library(&self) -> Vec<GameView> {
        let Opened { save, mut library, .. } = self.setup.opened();
        let save = save.unwrap();
        library.read_all();
        let mut games = Vec::from_iter(library.games());
        games.sort_by_key(|it| (it.id() == save.current.latest().id(), it.recency()));
        games.into_iter().rev().map(|game| game.view(&save.roster)).collect()
    }

    /// The saved game's moves, such as `"3 6"`.
    pub fn moves(&self) -> String {
        write_moves(self.current().game.moves())
    }

    pub fn context(&mut self) -> egui::Context {
        let world = self.app.world_mut();
        let mut context = world.query::<&mut EguiContext>().single_mut(world).unwrap();
        context.get_mut().clone()
    }

    #[track_caller]
    fn node(&self, label: &str) -> &(NodeId, Node) {
        self.seek(label).unwrap_or_else(|| panic!("no `{label}` in {:#?}", self.texts()))
    }

    /// Of equals, the highest on the screen.
    fn seek(&self, label: &str) -> Option<&(NodeId, Node)> {
        let matches =
            |(_, node): &&(NodeId, Node)| text_of(node).is_some_and(|text| text.starts_with(label));
        self.nodes.iter().filter(matches).max_by_key(|(_, node)| {
            let height = node.bounds().map(|bounds| -bounds.y0 as i64);
            let can_be_pressed = (!node.is_disabled(), node.supports_action(Action::Click));
            (can_be_pressed, text_of(node) == Some(label), height)
        })
    }
}

/// Doing.
impl Harness {
    /// Scrolls to what is labelled `label` and taps it.
    #[track_caller]
    pub fn tap(&mut self, label: &str) {
        let at = self.reach(label).unwrap_or_else(|| panic!("no `{label}` in {:#?}", self.texts()));
        self.frame_after(GLANCE);
        // The page may have been scrolling still.
        let at = if self.seek(label).is_some() { self.find(label) } else { at };
        self.tap_at_once(at);
        // How many frames that takes depends on the machine.
        let reading = self.words().get("library-reading");
        self.wait("the library", |app| !app.shows(&reading));
    }

    #[track_caller]
    pub fn tap_all(&mut self, labels: &[&str]) {
        for label in labels {
            self.tap(label);
            // A dialog finds its size in its first frames.
            self.frames(2);
        }
    }

    /// Scrolls to what is labelled `label`, and says where it then is.
    pub fn reach(&mut self, label: &str) -> Option<Vec2> {
        self.seek(label)?;
        if !(12.0..self.setup.size.y as f32 - 12.0).contains(&self.find(label).y)
            || self.is_hidden(label)
        {
            self.request(Action::ScrollIntoView, label);
            self.frames(5);
        }
        self.seek(label)?;
        Some(self.find(label))
    }

    /// Whether its middle has scrolled out of sight.
    fn is_hidden(&mut self, label: &str) -> bool {
        let bounds = self.node(label).1.bounds().unwrap();
        let middle = bounds.origin() + bounds.size().to_vec2() / 2.0;
        let is_it = |seen: &egui::Rect| {
            let is_at = |edge: f32, bound: f64| (f64::from(edge) - bound).abs() < 1.0;
            is_at(seen.width(), bounds.width())
                && (is_at(seen.top(), bounds.y0) || is_at(seen.bottom(), bounds.y1))
                && seen.contains(egui::pos2(middle.x as f32, middle.y as f32))
        };
        !self.context().interactive_rects_last_pass().iter().any(is_it)
    }

    /// Goes to Progress from the board or the menu, and reads each game's results there.
    pub fn results(&mut self) -> Vec<String> {
        if !self.shows("Progress") {
            self.tap("Menu");
        }
        self.tap("Progress");
        let mut lines = Vec::new();
        for game in Rules::games() {
            self.turn_progress_to(game);
            lines.extend(self.result_lines().map(String::from));
        }
        lines
    }

    /// In a narrow window Progress folds the games under the one that it shows.
    pub fn game_on_the_fold(&self) -> Option<&str> {
        self.nodes().find(|node| node.description() == Some("More games")).and_then(text_of)
    }

    pub fn turn_progress_to(&mut self, game: Rules) {
        let game = &*self.name_of(game);
        self.wait_for("The ladder");
        let options = self.nodes().filter(|node| node.toggled().is_some());
        let is_offered = options.filter_map(text_of).any(|it| it.starts_with(game));
        match self.game_on_the_fold().map(String::from) {
            Some(shown) if shown.starts_with(game) => {}
            Some(shown) if !is_offered => self.tap_all(&[&shown, game]),
            _ => self.tap(game),
        }
    }

    /// From the top down.
    pub fn result_lines(&self) -> impl Iterator<Item = &str> {
        let nodes = self.nodes().filter(|node| node.role() != accesskit::Role::TextRun);
        let mut lines = Vec::from_iter(nodes.filter_map(|it| it.bounds().zip(text_of(it))));
        lines.retain(|(_, text)| text.contains(" won, ") || text.contains(" – "));
        lines.sort_by(|one, other| one.0.y0.total_cmp(&other.0.y0));
        lines.into_iter().map(|(_, text)| text)
    }

    /// Presses a button, and returns what it asked of the platform.
    pub fn request_of(&mut self, label: &str) -> PlatformRequest {
        self.requests.clear();
        self.tap(label);
        self.requests.pop().expect("a request")
    }

    /// Presses a button, and returns the text of the file that it saves.
    #[track_caller]
    pub fn file_of(&mut self, label: &str) -> String {
        let PlatformRequest::Save { text, .. } = self.request_of(label) else {
            panic!("not a file")
        };
        text
    }

    /// Closes everything, down to the board.
    pub fn go_home(&mut self) {
        (0..5).for_each(|_| self.press(Key::Escape));
    }

    /// As if it had been pasted, or a file with it opened.
    pub fn deliver(&mut self, text: impl Into<Vec<u8>>) {
        self.send_message(Delivery::Text(text.into()));
    }

    pub fn send_message(&mut self, message: impl Message) {
        self.app.world_mut().write_message(message);
        self.frames(3);
    }

    pub fn tap_at(&mut self, at: Vec2) {
        self.frame_after(GLANCE);
        self.tap_at_once(at);
    }

    /// Without looking first, as the second half of a double tap.
    pub fn tap_at_once(&mut self, at: Vec2) {
        self.touch(TouchPhase::Started, at);
        self.frame();
        self.touch(TouchPhase::Ended, at);
        self.frames(2);
    }

    /// Queues a touch for the next frame.
    pub fn touch(&mut self, phase: TouchPhase, position: Vec2) {
        self.send(TouchInput { phase, position, window: self.window, force: None, id: 0 });
    }

    /// Queues a key for the next frame.
    pub fn queue_key(&mut self, key: Key) {
        for state in [ButtonState::Pressed, ButtonState::Released] {
            self.send(KeyboardInput {
                key_code: KeyCode::Unidentified(NativeKeyCode::Unidentified),
                logical_key: key.clone(),
                state,
                text: None,
                repeat: false,
                window: self.window,
            });
        }
    }

    pub fn press(&mut self, key: Key) {
        self.queue_key(key);
        self.frames(2);
    }

    pub fn type_keys(&mut self, keys: &str) {
        for key in keys.chars() {
            self.press(character(key));
        }
    }

    /// Acts as a screen reader would.
    #[track_caller]
    pub fn request(&mut self, action: Action, label: &str) {
        self.request_at(action, self.node(label).0, None);
    }

    /// Fills in a field, as dictation would.
    #[track_caller]
    pub fn request_text(&mut self, label: &str, text: &str) {
        let is_it = |(_, node): &&(NodeId, Node)| {
            node.role() == accesskit::Role::TextInput && node.label() == Some(label)
        };
        let field = self
            .nodes
            .iter()
            .find(is_it)
            .unwrap_or_else(|| panic!("no `{label}` in {:#?}", self.texts()))
            .0;
        self.request_at(Action::SetValue, field, Some(accesskit::ActionData::Value(text.into())));
    }

    /// Presses the lowest of the controls with just this label.
    #[track_caller]
    pub fn press_lowest(&mut self, label: &str) {
        let is_it = |(_, node): &&(NodeId, Node)| {
            node.label() == Some(label) && node.supports_action(Action::Click)
        };
        let lowest = self
            .nodes
            .iter()
            .filter(is_it)
            .max_by_key(|(_, it)| it.bounds().map(|it| it.y0 as i64));
        let node = lowest.unwrap_or_else(|| panic!("no `{label}` in {:#?}", self.texts())).0;
        self.request_at(Action::Click, node, None);
    }

    fn request_at(
        &mut self,
        action: Action,
        target_node: NodeId,
        data: Option<accesskit::ActionData>,
    ) {
        let request = accesskit::ActionRequest {
            action,
            target_tree: accesskit::TreeId::ROOT,
            target_node,
            data,
        };
        self.app.world_mut().write_message(bevy::a11y::ActionRequest(request));
        self.frames(2);
    }

    /// Turns the device, or drags the window's corner.
    pub fn resize(&mut self, size: UVec2) {
        self.setup.size = size;
        let (window, Vec2 { x: width, y: height }) = (self.window, size.as_vec2());
        let mut component = self.app.world_mut().get_mut::<Window>(window).unwrap();
        component.resolution.set(width, height);
        self.send(WindowResized { window, width, height });
        // The event wakes the app for one frame. It must ask for any more that it needs.
        self.frame();
        for _ in 0..4 {
            if !self.is_still() {
                self.frame();
            }
        }
    }

    /// Writes an event both ways, as Bevy's window layer does.
    pub fn send<E: Message + Clone + Into<WindowEvent>>(&mut self, event: E) {
        self.app.world_mut().write_message(event.clone().into());
        self.app.world_mut().write_message(event);
    }

    pub fn window(&self) -> Entity {
        self.window
    }
}

/// Plays until the end, or until `choose` gives nothing. Its number counts round the legal moves.
pub fn game_of(start: Position, mut choose: impl FnMut(&Game) -> Option<usize>) -> Game {
    let mut game = Game::new(start);
    while game.position().turn().is_some()
        && let Some(nth) = choose(&game)
    {
        let pits = Vec::from_iter(game.position().moves());
        game.play(pits[nth % pits.len()]).unwrap();
    }
    game
}

/// With South as the near side.
pub fn initial_game(game: Game, opponent: &str) -> InitialGame {
    InitialGame { game, near: Side::South, opponent: opponent.parse().unwrap(), is_practice: false }
}

/// A match of this one game, with South as the near side.
pub fn match_of(players: [Participant; 2], game: Game) -> SavedMatch {
    let play = Match::under_way(Terms::default(), Vec::new(), game.into());
    SavedMatch::of(MatchId::random(), players, Side::South, play)
}

pub fn character(key: char) -> Key {
    match key {
        ' ' => Key::Space,
        _ => Key::Character(key.to_string().into()),
    }
}

pub fn text_of(node: &Node) -> Option<&str> {
    node.label().or(node.value())
}
