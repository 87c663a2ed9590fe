//! The computer's seat, and its hints. Both think in the background.

use bevy::prelude::*;
use bevy::window::RequestRedraw;
use mancala_coach::Reason;
use mancala_computer::{Appraisal, Value};
use mancala_rules::{Level, Position};
use mancala_save::Seat;
use rand::RngExt;

use crate::flow::{AddRequest, Flow};
use crate::game::{Chance, CurrentGame, Intent};
use crate::platform::Search;
use crate::settings::Preferences;

/// Seconds, at normal speed, between the board coming to rest and the computer's move.
const PAUSE: f32 = 0.55;
/// After so many seconds a person may wonder whether the computer is at work.
const LONG_WAIT: f32 = 1.2;

pub fn plugin(app: &mut App) {
    app.init_resource::<Hint>()
        .init_resource::<BoardVisibility>()
        .init_resource::<LongThought>()
        .add_request::<AskHint>()
        .add_systems(PreUpdate, take_turn.in_set(Flow::Seats))
        .add_systems(Update, keep_hint.in_set(Flow::Present));
}

/// How far the person has followed the current game. The play screen keeps it up to date.
#[derive(Resource, Clone, Copy, Default, PartialEq, Eq)]
pub enum BoardVisibility {
    /// The board is out of sight, or behind a dialog.
    #[default]
    Away,
    /// Stones are still moving.
    Watching,
    /// The last turn is being shown again.
    Replaying,
    Ready,
}

/// Whether the computer is keeping the person waiting, as it may on a slow device.
#[derive(Resource, Default)]
pub struct LongThought(pub bool);

/// A search and, in time, its decision. Dropping it cancels it.
struct Thought {
    search: Search,
    decision: Option<Appraisal>,
}

impl Thought {
    fn new(search: Search) -> Thought {
        Thought { search, decision: None }
    }

    fn poll(&mut self) -> Option<&Appraisal> {
        self.decision = self.decision.take().or_else(|| self.search.take());
        self.decision.as_ref()
    }
}

#[derive(Default)]
struct Turn {
    /// What the thought is about.
    question: Option<(Position, Level)>,
    thought: Option<Thought>,
    /// Seconds since the board came to rest.
    waited: f32,
}

/// Thinks while the person's move is still being shown, and plays once it has been seen.
fn take_turn(
    current: Res<CurrentGame>,
    visibility: Res<BoardVisibility>,
    time: Res<Time<Real>>,
    preferences: Res<Preferences>,
    mut chance: ResMut<Chance>,
    mut turn: Local<Turn>,
    mut long_thought: ResMut<LongThought>,
    mut intents: MessageWriter<Intent>,
    mut redraw: MessageWriter<RequestRedraw>,
) {
    long_thought.0 = false;
    let game = &current.game;
    let its_turn = matches!(current.seat_to_move(), Some(Seat::Computer));
    let awaited = its_turn && *visibility != BoardVisibility::Away;
    let Some(level) = current.opponent.level().filter(|_| awaited) else {
        *turn = Turn::default();
        return;
    };
    let question = Some((*game.position(), level));
    if turn.question != question {
        let thought = Search::begin(game, level, chance.random()).map(Thought::new);
        *turn = Turn { question, thought, waited: 0.0 };
    }
    if *visibility != BoardVisibility::Ready {
        return;
    }
    let has_paused = turn.waited * preferences.pace() >= PAUSE;
    if let Some(decision) = turn.thought.as_mut().filter(|_| has_paused).and_then(Thought::poll) {
        let (from, pit) = (*game.position(), decision.pit);
        intents.write(Intent::Sow { from, pit });
    } else if has_paused && turn.waited >= LONG_WAIT {
        long_thought.0 = true;
    } else {
        turn.waited += time.delta_secs().min(0.25);
        redraw.write(RequestRedraw);
    }
}

#[derive(Message)]
pub struct AskHint;

/// The best move that Hard finds for the person to move.
#[derive(Resource, Default)]
pub struct Hint {
    /// The position that a hint was asked about.
    asked: Option<Position>,
    thought: Option<Thought>,
    /// Worked out once, since it may look at thousands of moves.
    reason: Option<Reason>,
    /// Whether it has been asked for again since it was given.
    is_detailed: bool,
}

impl Hint {
    pub fn is_asked(&self) -> bool {
        self.asked.is_some()
    }

    pub fn decision(&self) -> Option<&Appraisal> {
        self.thought.as_ref()?.decision.as_ref()
    }

    /// By how much the decision wins, if that is proven.
    pub fn margin(&self) -> Option<i16> {
        match self.decision()?.value {
            Value::Proven(margin) => Some(margin),
            Value::Estimated(_) => None,
        }
    }

    pub fn is_detailed(&self) -> bool {
        self.is_detailed
    }

    /// Why the decision is good.
    pub fn reason(&self) -> Option<Reason> {
        self.reason
    }
}

fn keep_hint(
    current: Res<CurrentGame>,
    preferences: Res<Preferences>,
    mut asked: MessageReader<AskHint>,
    mut intents: MessageWriter<Intent>,
    mut hint: ResMut<Hint>,
) {
    let is_asked = asked.read().count() > 0;
    if is_asked && hint.asked != Some(*current.game.position()) {
        *hint = Hint { asked: Some(*current.game.position()), ..default() };
    }
    hint.is_detailed |= is_asked && hint.decision().is_some();
    let persons_turn = current.seat_to_move() == Some(Seat::Person);
    let allowed = preferences.hint_and_undo && persons_turn && !current.is_online();
    if !allowed || hint.asked != Some(*current.game.position()) {
        *hint = Hint::default();
    } else if let Hint { thought: Some(thought), reason, .. } = &mut *hint {
        if let Some(decision) = thought.poll() {
            reason.get_or_insert_with(|| Reason::in_game(&current.game, &decision.line));
        }
    } else {
        hint.thought = Search::for_hint(&current.game).map(Thought::new);
        intents.write(Intent::NoteHint);
    }
}
