//! One file of the library: a heading, and then a match on each line.

use std::collections::BTreeMap;
use std::io;

use crate::format::{damaged, read_lines, version_of};
use crate::{Entry, LARGEST_FILE, MatchId, SaveError, Storage};

const VERSION: u32 = 1;

/// So many that a page of a large library is read or written in a fraction of a frame.
pub(crate) const PAGES: u8 = 128;

/// Bytes of one match with its notes.
pub(crate) const LARGEST_ENTRY: usize = LARGEST_FILE / 4;

pub(crate) type Page = BTreeMap<MatchId, Entry>;

/// What has happened to an entry. One with no lines is not there.
pub(crate) struct Change {
    pub before: Entry,
    pub after: Entry,
}

pub(crate) fn number_of(id: MatchId) -> u8 {
    id.scatter() % PAGES
}

pub(crate) fn file_name(number: u8) -> String {
    format!("matches-{number}.ron")
}

pub(crate) fn line(entry: &Entry) -> String {
    ron::to_string(entry).expect("a match holds only plain data") + "\n"
}

/// Every match that can be read, and what is wrong with the rest.
pub(crate) fn parse(number: u8, bytes: &[u8]) -> (Page, Option<SaveError>) {
    let (entries, mut fault) = read_lines::<Entry>(bytes, VERSION);
    let mut page = Page::new();
    for mut entry in entries {
        let is_sound = entry.repair();
        let id = entry.id().filter(|&id| number_of(id) == number && !page.contains_key(&id));
        if !is_sound || id.is_none() {
            fault.get_or_insert_with(|| damaged("a match or its notes cannot be read"));
        }
        page.extend(id.map(|id| (id, entry)));
    }
    (page, fault)
}

/// Changes only these entries of the file as it is now. A second window may have written to it.
pub(crate) fn write(
    storage: &dyn Storage,
    number: u8,
    changes: &BTreeMap<MatchId, Change>,
) -> io::Result<()> {
    let name = file_name(number);
    let bytes = storage.read(&name)?.unwrap_or_default();
    let stored = encoding_rs::UTF_8.decode(&bytes).0;
    let mut lines = Vec::from_iter(stored.lines());
    match lines.first().map(|heading| version_of(heading, VERSION)) {
        Some(Ok(_)) => drop(lines.remove(0)),
        Some(Err(newer @ SaveError::Newer(_))) => return Err(io::Error::other(newer)),
        _ => {}
    }
    let mut changed = String::new();
    for (&id, Change { before, after }) in changes {
        let (mut entry, written_id) = (after.clone(), id.to_string());
        lines.retain(|line| {
            let found = line.contains(&written_id).then(|| ron::from_str::<Entry>(line).ok());
            let Some(mut found) = found.flatten().filter(|it| it.id() == Some(id)) else {
                return true;
            };
            if found != *before {
                found.lines.retain(|line| !before.lines.iter().any(|known| known.covers(line)));
                entry.merge(&found);
            }
            false
        });
        changed.extend(entry.id().map(|_| line(&entry)));
    }
    if lines.is_empty() && changed.is_empty() {
        return storage.remove(&name);
    }
    lines.push(&changed);
    let text = format!("(version: {VERSION})\n{}", lines.join("\n"));
    if bytes.len().max(text.len()) > LARGEST_FILE {
        return Err(io::Error::other(SaveError::TooLarge));
    }
    storage.write(&name, &text)
}
