//! The real app without a window. Tests see it as a screen reader does, through the accessibility
//! tree, and touch what they find there.

use std::path::Path;
use std::sync::Arc;
use std::time::{Duration, Instant};

use bevy::app::TerminalCtrlCHandlerPlugin;
use bevy::input::ButtonState;
use bevy::input::keyboard::{Key, KeyboardInput, NativeKeyCode};
use bevy::input::touch::TouchPhase;
use bevy::log::LogPlugin;
use bevy::prelude::*;
use bevy::render::RenderPlugin;
use bevy::render::settings::WgpuSettings;
use bevy::time::TimeUpdateStrategy;
use bevy::window::{PrimaryWindow, RequestRedraw, WindowEvent, WindowResized};
use bevy::winit::WinitPlugin;
use bevy_egui::egui::accesskit::{self, Action, Node, NodeId};
use bevy_egui::{EguiContext, EguiGlobalSettings, EguiOutput, egui};
use mancala::{Launch, MancalaPlugin};
use mancala_engine::{Game, Position, Side};
use mancala_save::{Folder, Save, Settings, Shelf, Sitting};
use tempfile::TempDir;

pub const PHONE: UVec2 = UVec2::new(360, 640);
pub const DESKTOP: UVec2 = UVec2::new(1100, 680);
const FRAME: Duration = Duration::from_millis(100);
/// Only a hung app takes this long.
const GIVE_UP: Duration = Duration::from_secs(60);

/// How to start the app. The default is a first run, in English, on a phone.
#[derive(Clone)]
pub struct Setup {
    pub size: UVec2,
    pub launch: Launch,
    pub folder: Arc<TempDir>,
}

impl Default for Setup {
    fn default() -> Setup {
        Setup { size: PHONE, launch: Launch::default(), folder: Arc::new(TempDir::new().unwrap()) }
    }
}

impl Setup {
    /// As the flags `--rules` and `--vs` would start it.
    pub fn game(rules: &str, opponent: &str) -> Setup {
        let start = Position::start(rules.parse().unwrap());
        Setup::position(rules, opponent, &start.to_string())
    }

    pub fn position(rules: &str, opponent: &str, position: &str) -> Setup {
        let start = Position::parse(rules.parse().unwrap(), position).unwrap();
        let near = start.turn().unwrap_or(Side::South);
        let mut setup = Setup::default();
        setup.launch.sitting =
            Some(Sitting::new(Game::new(start), near, opponent.parse().unwrap()));
        setup
    }

    pub fn size(self, size: UVec2) -> Setup {
        Setup { size, ..self }
    }

    /// Leaves these settings in the folder, as an earlier run would have.
    pub fn settings(self, change: impl FnOnce(&mut Settings)) -> Setup {
        let mut save = Save::default();
        change(&mut save.settings);
        self.shelf().write("save.ron", &save.to_text()).unwrap();
        self
    }

    pub fn path(&self) -> &Path {
        self.folder.path()
    }

    pub fn shelf(&self) -> Folder {
        Folder::new(Some(self.path().into()))
    }

    pub fn start(self) -> Harness {
        let shelf = self.shelf();
        self.start_on(shelf)
    }

    pub fn start_on(self, shelf: impl Shelf + 'static) -> Harness {
        let no_graphics = WgpuSettings { backends: None, ..default() };
        let plugins = DefaultPlugins
            .set(RenderPlugin { render_creation: no_graphics.into(), ..default() })
            .disable::<WinitPlugin>()
            .disable::<LogPlugin>()
            .disable::<TerminalCtrlCHandlerPlugin>();
        let mut app = App::new();
        app.add_plugins((plugins, MancalaPlugin::new(self.launch.clone(), shelf)))
            .insert_resource(TimeUpdateStrategy::ManualDuration(FRAME));
        app.world_mut().resource_mut::<EguiGlobalSettings>().enable_ime = false;
        app.finish();
        app.cleanup();

        let mut windows = app.world_mut().query_filtered::<Entity, With<PrimaryWindow>>();
        let window = windows.single(app.world()).unwrap();
        let mut harness =
            Harness { app, window, nodes: Vec::new(), focus: None, wants_frame: true, setup: self };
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
    wants_frame: bool,
}

/// Time.
impl Harness {
    /// Lets a tenth of a second pass.
    pub fn frame(&mut self) {
        self.app.update();
        let world = self.app.world_mut();
        self.wants_frame = world.resource_mut::<Messages<RequestRedraw>>().drain().count() > 0;
        let output = world.query::<&EguiOutput>().single(world).unwrap();
        if let Some(tree) = &output.platform_output.accesskit_update {
            self.nodes = tree.nodes.clone();
            self.focus = Some(tree.focus);
        }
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

    /// Kills the app without warning and starts it again with no flags.
    pub fn restart(self) -> Harness {
        let mut setup = self.setup.clone();
        setup.launch.sitting = None;
        drop(self);
        setup.start()
    }
}

/// Looking.
impl Harness {
    pub fn nodes(&self) -> impl Iterator<Item = &Node> {
        self.nodes.iter().map(|(_, node)| node)
    }

    pub fn texts(&self) -> Vec<&str> {
        self.nodes().filter_map(text_of).collect()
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

    /// What is on the shelf now.
    pub fn saved(&self) -> Save {
        Save::read(&self.setup.shelf()).unwrap().unwrap()
    }

    /// The saved game's moves, such as `"3 6"`.
    pub fn moves(&self) -> String {
        let game = self.saved().table.game;
        let moves: Vec<_> = game.moves().iter().map(ToString::to_string).collect();
        moves.join(" ")
    }

    pub fn context(&mut self) -> egui::Context {
        let world = self.app.world_mut();
        let mut context = world.query::<&mut EguiContext>().single_mut(world).unwrap();
        context.get_mut().clone()
    }

    #[track_caller]
    fn node(&self, label: &str) -> &(NodeId, Node) {
        let matches =
            |(_, node): &&(NodeId, Node)| text_of(node).is_some_and(|text| text.starts_with(label));
        let best = self.nodes.iter().filter(matches).max_by_key(|(_, node)| {
            (!node.is_disabled(), node.supports_action(Action::Click), text_of(node) == Some(label))
        });
        best.unwrap_or_else(|| panic!("no `{label}` in {:#?}", self.texts()))
    }
}

/// Doing.
impl Harness {
    /// Scrolls to what is labelled `label` and taps it.
    #[track_caller]
    pub fn tap(&mut self, label: &str) {
        if self.find(label).y > self.setup.size.y as f32 - 12.0 || self.find(label).y < 12.0 {
            self.request(Action::ScrollIntoView, label);
            self.frames(5);
        }
        let at = self.find(label);
        self.tap_at(at);
    }

    pub fn tap_at(&mut self, at: Vec2) {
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
        let request = accesskit::ActionRequest {
            action,
            target_tree: accesskit::TreeId::ROOT,
            target_node: self.node(label).0,
            data: None,
        };
        self.app.world_mut().write_message(bevy::a11y::ActionRequest(request));
        self.frames(2);
    }

    pub fn resize(&mut self, size: UVec2) {
        self.setup.size = size;
        let (window, Vec2 { x: width, y: height }) = (self.window, size.as_vec2());
        let mut component = self.app.world_mut().get_mut::<Window>(window).unwrap();
        component.resolution.set(width, height);
        self.send(WindowResized { window, width, height });
        self.frames(3);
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

pub fn character(key: char) -> Key {
    match key {
        ' ' => Key::Space,
        _ => Key::Character(key.to_string().into()),
    }
}

pub fn text_of(node: &Node) -> Option<&str> {
    node.label().or(node.value())
}
