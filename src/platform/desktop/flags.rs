//! The command line.

use std::path::PathBuf;

use bevy::prelude::*;
use clap::Parser;
use mancala_rules::{Game, Level, NotationError, Position, Rules, Side};
use mancala_save::Opponent;

use super::window::parse_size;
use crate::platform::InitialGame;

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

    /// Start from this position, taking the side to move. Against the computer it is practice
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
    pub fn initial_game(&self) -> Result<Option<InitialGame>, NotationError> {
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
        // A position that was picked may be won already, so it earns nothing against the computer.
        let is_usual = start.board() == Position::start(rules).board();
        let is_practice = !is_usual && opponent.level().is_some();
        Ok(Some(InitialGame { game: Game::new(start), near, opponent, is_practice }))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_position_against_the_computer_is_practice_unless_it_is_the_start() {
        const WON: &str = "0,0,0,0,0,1/1,0,0,0,0,0 30 16 S";
        for (opponent, position, is_practice) in [
            ("hard", WON, true),
            ("hard", "0,0,0,0,0,1/0,0,0,0,0,1 0 0 S", true),
            ("hard", "4,4,4,4,4,4/4,4,4,4,4,4 0 0 N", false),
            ("friend", WON, false),
        ] {
            let flags = Flags::parse_from(["mancala", "--vs", opponent, "--position", position]);
            let saved = flags.initial_game().unwrap().unwrap().to_match(&default());
            assert_eq!(saved.is_practice(), is_practice, "{opponent} {position}");
        }
    }
}
