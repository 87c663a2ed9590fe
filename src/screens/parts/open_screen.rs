//! How a screen opens another that must be told what to show.

use bevy::prelude::*;
use mancala_coach::Guide;
use mancala_records::Scoresheet;
use mancala_rules::{Position, Rules, Side};
use mancala_save::{GameView, Opponent};

use crate::flow::{AddRequest, Flow};
use crate::game::{CurrentGame, Intent, OfferNewGame, is_opponent_settled};
use crate::navigation::{Dialog, Navigate, Screen};
use crate::roster::Learning;

pub fn plugin(app: &mut App) {
    app.add_request::<OpenScreen>()
        .add_request::<Replay>()
        .add_systems(PreUpdate, handle_requests.in_set(Flow::Input));
}

#[derive(Message, Clone)]
pub enum OpenScreen {
    Review(Box<GameView>),
    /// The review, with at most this many moves on the board.
    Analyse(Box<GameView>, usize),
    /// The same for a game that need not be in the library.
    Record(Box<Scoresheet>, usize),
    /// The same for a position, with this side's row near.
    Position(Position, Side),
    /// The keypad, to change a position that has this side's row near.
    SetUp(Position, Side),
    Practice(Task),
    /// The chooser, to begin anew even if a match waits.
    NewGame,
    /// The form for a match by message, with this game chosen.
    ByMessage(Rules),
    /// Carries on from the first lesson that is not done, or else starts again.
    Tutorial,
    /// Asks only if something is at stake, and otherwise does it at once.
    Ask(Question),
}

/// Has the play screen show the last turn again.
#[derive(Message)]
pub struct Replay;

/// The game that the review is about, and how many of its moves are on the board at first.
#[derive(Resource)]
pub enum Subject {
    Game(Box<GameView>, usize),
    Record(Box<Scoresheet>, usize),
    /// This side's row lies near.
    Position(Position, Side),
}

impl Subject {
    pub fn rules(&self) -> Rules {
        match self {
            Subject::Game(view, _) => view.game.rules(),
            Subject::Record(sheet, _) => sheet.game.rules(),
            Subject::Position(position, _) => position.rules(),
        }
    }
}

/// The position that set-up begins with, and the side whose row lies near.
#[derive(Resource)]
pub struct SetUpFrom(pub Position, pub Side);

/// The chooser takes it as it opens.
#[derive(Resource)]
pub struct WantsNewGame;

/// The game that the form for a match by message starts with.
#[derive(Resource)]
pub struct FarAwayGame(pub Rules);

/// Which exercise of the current game: by its place in a list, or by its day.
#[derive(Resource, Clone, Copy, Debug, PartialEq, Eq)]
pub enum Task {
    Lesson(usize),
    Tip(usize),
    Rung(usize),
    Daily(u32),
    /// One of the [`Drills`](super::teaching::Drills).
    Drill(usize),
}

#[derive(Resource, Clone, Copy)]
pub enum Question {
    NewGame(Rules),
    Opponent(Opponent),
    Challenge(Rules, Opponent),
}

impl Question {
    /// What a yes does.
    pub fn intent(self) -> Intent {
        match self {
            Question::NewGame(rules) => Intent::NewGame(rules),
            Question::Challenge(game, opponent) => Intent::Challenge(game, opponent),
            Question::Opponent(opponent) => Intent::SetOpponent(opponent),
        }
    }

    fn matters_to(self, current: &CurrentGame) -> bool {
        match self {
            Question::NewGame(_) | Question::Challenge(..) => current.is_in_progress(),
            Question::Opponent(new) => new != current.opponent && is_opponent_settled(current),
        }
    }
}

fn handle_requests(
    mut requests: MessageReader<OpenScreen>,
    mut offers: MessageReader<OfferNewGame>,
    current: Res<CurrentGame>,
    learning: Learning,
    screen: Res<State<Screen>>,
    mut navigate: MessageWriter<Navigate>,
    mut intents: MessageWriter<Intent>,
    mut commands: Commands,
) {
    let review = |commands: &mut Commands, subject: Subject| {
        commands.insert_resource(subject);
        let open = if *screen == Screen::Review { Navigate::Replace } else { Navigate::Open };
        open(Screen::Review)
    };
    let offers = offers.read().map(|&OfferNewGame(game)| OpenScreen::Ask(Question::NewGame(game)));
    for request in requests.read().cloned().chain(offers) {
        navigate.write(match request {
            OpenScreen::Review(game) => review(&mut commands, Subject::Game(game, 0)),
            OpenScreen::Analyse(game, moves) => review(&mut commands, Subject::Game(game, moves)),
            OpenScreen::Record(sheet, moves) => {
                review(&mut commands, Subject::Record(sheet, moves))
            }
            OpenScreen::Position(position, near) => {
                review(&mut commands, Subject::Position(position, near))
            }
            OpenScreen::SetUp(position, near) => {
                commands.insert_resource(SetUpFrom(position, near));
                Navigate::Open(Screen::SetUp)
            }
            OpenScreen::ByMessage(game) => {
                commands.insert_resource(FarAwayGame(game));
                Navigate::Open(Screen::NewByMessage)
            }
            OpenScreen::NewGame => {
                commands.insert_resource(WantsNewGame);
                Navigate::Open(Screen::Chooser)
            }
            OpenScreen::Practice(task) => {
                commands.insert_resource(task);
                Navigate::Open(Screen::Practice)
            }
            OpenScreen::Tutorial => {
                let lessons = Guide::of(current.game.rules()).tutorial;
                let next = lessons.iter().position(|lesson| !learning.lessons.contains(lesson.id));
                commands.insert_resource(Task::Lesson(next.unwrap_or(0)));
                Navigate::Open(Screen::Practice)
            }
            OpenScreen::Ask(question) if question.matters_to(&current) => {
                commands.insert_resource(question);
                Navigate::Ask(Dialog::Question)
            }
            OpenScreen::Ask(question) => {
                intents.write(question.intent());
                continue;
            }
        });
    }
}
