//! One file of the library: a heading, and then a game on each line.

use std::collections::BTreeMap;

use crate::format::{checked_text, damaged, version_of};
use crate::{GameId, LARGEST_FILE, SaveError, SavedGame};

const VERSION: u32 = 1;

pub(crate) type Page = BTreeMap<GameId, SavedGame>;

pub(crate) fn file_name(number: u32) -> String {
    format!("games-{number}.ron")
}

pub(crate) fn line(game: &SavedGame) -> String {
    ron::to_string(game).expect("a game holds only plain data") + "\n"
}

pub(crate) fn to_text(page: &Page) -> String {
    format!("(version: {VERSION})\n{}", String::from_iter(page.values().map(line)))
}

/// Every game that can be read, and what is wrong with the rest.
pub(crate) fn parse(number: u32, bytes: &[u8]) -> (Page, Option<SaveError>) {
    let mut page = Page::new();
    let fault = read_into(&mut page, number, bytes).err();
    (page, fault)
}

fn read_into(page: &mut Page, number: u32, bytes: &[u8]) -> Result<(), SaveError> {
    let text = checked_text(bytes, LARGEST_FILE)?;
    let mut lines = text.lines().filter(|line| !line.trim().is_empty());
    version_of(lines.next().unwrap_or_default(), VERSION)?;
    let mut outcome = Ok(());
    for line in lines {
        let game = ron::from_str::<SavedGame>(line).map_err(damaged);
        let placed = game.and_then(|game| {
            let id = game.id().filter(|id| id.page() == number && !page.contains_key(id));
            let id = id.ok_or_else(|| damaged("a game is on the wrong page"))?;
            let checked = game.check_analysis().map_err(damaged);
            page.insert(id, if checked.is_ok() { game } else { game.without_analysis() });
            checked
        });
        outcome = outcome.and(placed);
    }
    outcome
}
