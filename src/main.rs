// Windows would otherwise open a console beside the game.
#![cfg_attr(not(debug_assertions), windows_subsystem = "windows")]

fn main() -> std::process::ExitCode {
    mancala::run()
}
