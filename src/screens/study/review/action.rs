//! What the buttons and the keys of the analysis board can both do.

use bevy::prelude::*;
use mancala_records::{Mark, NodeId, RecordFormat};
use mancala_rules::Pit;

#[derive(Message, Clone, PartialEq)]
pub enum Action {
    GoTo(NodeId),
    /// To the position before this move, to set it against a better one.
    Compare(NodeId),
    Previous,
    Next,
    First,
    Last,
    /// To the variation that is so many places on.
    Switch(isize),
    NextMistake,
    Play(Pit),
    PlayBest,
    Promote,
    MakeMain,
    Delete,
    Undelete,
    Comment(String),
    Mark(Option<Mark>),
    Keep,
    Flip,
    SwitchEngine,
    Open(Topic),
    Learn,
    SetUp,

    Export(Export),
}

/// Which sheet lies over the board.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Topic {
    More,
    Move,
    PlayOn,
    Share,
    Keys,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Export {
    Position,
    Link,
    Record,
    File(RecordFormat),
}
