//! Which screen is showing, what lies under it, and the dialog over it.

use bevy::prelude::*;

use crate::flow::{AddRequest, Flow};
use crate::platform::{BackPressed, CanGoBack};

pub fn plugin(app: &mut App) {
    app.init_state::<Screen>()
        .init_state::<Dialog>()
        .init_resource::<History>()
        .add_request::<Navigate>()
        .add_request::<BackPressed>()
        .add_systems(PreUpdate, navigate.in_set(Flow::Navigate));
}

#[derive(States, Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Screen {
    /// Under all the others, and opened again over the lobby for an online game.
    #[default]
    Play,
    Welcome,
    Menu,
    Chooser,
    Library,
    Progress,
    Feats,
    Collection,
    Settings,
    Players,
    Privacy,
    Learn,
    Rules,
    Tips,
    Puzzles,
    Practice,
    OpenRecord,
    Review,
    SetUp,
    /// Asks for the game and how its board lies. Then come `Counts` and `Advice`.
    BestMove,
    Counts,
    Advice,
    Lobby,
    NewByMessage,
    NewRoom,
    HostRoom,
    Keypad,
    Link,
    Server,
    Connecting,
    Invitation,
    Watch,
    Class,
    NewTournament,

    Tournament,
    /// A tournament on wooden boards.
    OfflineTournament,
}

#[derive(States, Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Dialog {
    #[default]
    None,
    Question,
    Opponent,
    /// Another game to begin with.
    FirstGame,
    RoomMenu,
    MessageMenu,
    /// Asks for a name before a first turn is sent.
    Sign,
    MoveGame,
    Say,
    Resign,
    Leave,
    Analysis,
    /// More ways to fill a board that is being typed in.
    Stones,
    Rows,
    Name,
    Tournament,
    AddPlayer,
    RemovePlayer,
}

#[derive(Message, Clone, Copy, Debug)]
pub enum Navigate {
    Open(Screen),
    /// Opens a screen in place of the one that is showing.
    Replace(Screen),
    Ask(Dialog),
    /// Closes the dialog, or else the screen.
    Back,
    /// Closes everything, down to the board.
    Home,
}

/// The screens that are open over the board.
#[derive(Resource, Default)]
pub struct History {
    stack: Vec<(Screen, Visit)>,
    dialog: Dialog,
    latest: Visit,
}

/// One opening of a screen. Its scrolling and focus last as long as that.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Visit(u64);

impl History {
    /// From the one that is showing downwards, without the board at the bottom.
    pub fn open_screens(&self) -> impl Iterator<Item = Screen> {
        self.stack.iter().rev().map(|&(screen, _)| screen)
    }

    pub fn visit(&self) -> Visit {
        self.top().1
    }

    pub fn has_dialog(&self) -> bool {
        self.dialog != Dialog::None
    }

    pub fn can_go_back(&self) -> bool {
        self.has_dialog() || !self.stack.is_empty()
    }

    fn top(&self) -> (Screen, Visit) {
        self.stack.last().copied().unwrap_or_default()
    }

    fn apply(&mut self, request: Navigate) {
        let had_dialog = std::mem::take(&mut self.dialog) != Dialog::None;
        match request {
            Navigate::Open(screen) => {
                self.latest.0 += 1;
                self.stack.push((screen, self.latest));
            }
            Navigate::Replace(screen) => {
                self.stack.pop();
                self.apply(Navigate::Open(screen));
            }
            Navigate::Ask(dialog) => self.dialog = dialog,
            Navigate::Back if had_dialog => {}
            Navigate::Back => {
                self.stack.pop();
            }
            Navigate::Home => self.stack.clear(),
        }
    }
}

fn navigate(
    mut requests: MessageReader<Navigate>,
    mut back: MessageReader<BackPressed>,
    mut history: ResMut<History>,
    mut screen: ResMut<NextState<Screen>>,
    mut dialog: ResMut<NextState<Dialog>>,
    mut can_go_back: ResMut<CanGoBack>,
) {
    let before = (history.top(), history.dialog);
    for request in requests.read().copied().chain(back.read().map(|_| Navigate::Back)) {
        history.apply(request);
    }
    // A new visit to the same screen leaves it and enters it again.
    if history.top() != before.0 {
        screen.set(history.top().0);
    }
    if history.dialog != before.1 {
        dialog.set(history.dialog);
    }
    can_go_back.set_if_neq(CanGoBack(history.can_go_back()));
}
