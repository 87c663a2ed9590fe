//! The command line.

use std::path::PathBuf;

use bevy::prelude::*;
use clap::Parser;
use mancala_rules::{Game, Level, NotationError, Position, Rules, Side};
use mancala_save::{Opponent, SavedGame};

use super::window::parse_size;

/// Play mancala. With none of --rules, --vs and --position, it opens on the saved game
#[derive(Parser)]
#[command(name = "mancala", version)]
pub struct Flags {
    /// Start this game, such as `mangala` or `kalah,seeds=3,empty-capture` [default: kalah]
    #[arg(long)]
    rules: Option<Rules>,

    /// Start a game against `friend`, `easy`, `medium` or `hard` [default: medium]
    #[arg(long, value_name = "OPPONENT")]
    vs: Option<Opponent>,

    /// Start from this position, taking the side to move
    #[arg(long, allow_hyphen_values = true)]
    position: Option<String>,

    /// The window's size in logical pixels
    #[arg(long, value_name = "WxH", value_parser = parse_size)]
    pub size: Option<UVec2>,

    /// Where saves and settings live [default: the platform's data folder]
    #[arg(long, value_name = "DIR")]
    pub data_dir: Option<PathBuf>,

    #[command(flatten)]
    pub online: crate::platform::online::Flags,
}

impl Flags {
    pub fn initial_game(&self) -> Result<Option<SavedGame>, NotationError> {
        if self.rules.is_none() && self.vs.is_none() && self.position.is_none() {
            return Ok(None);
        }
        let rules = self.rules.unwrap_or_default();
        let start = match &self.position {
            Some(text) => Position::parse(rules, text)?,
            None => Position::start(rules),
        };
        let near = start.turn().unwrap_or(Side::South);
        let opponent = self.vs.unwrap_or(Opponent::Computer(Level::MEDIUM));
        Ok(Some(SavedGame::new(Game::new(start), near, opponent)))
    }
}
