//! Everything as one file, to keep or to carry to another device.
//!
//! The file is RON. Its online part and each match have a line to themselves, so that damage to one
//! of those loses nothing else.

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use crate::format::{File, damaged, pretty, version_of};
use crate::{
    Entry, Import, LeftOut, Library, LineId, Roster, SaveData, SaveError, Settings, page, released,
};

const VERSION: u32 = 2;
const HEADING: &str = "// Mancala backup";

#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
pub struct Backup {
    settings: Settings,
    roster: Roster,
    on_board: Option<LineId>,
    online: String,
    /// They are written and read a line at a time.
    games: Vec<()>,
}

impl Backup {
    /// Bytes, which is room for half a million games. A larger file is refused unread.
    pub const LARGEST: usize = 256 << 20;

    /// `online` is the text of `online.json`. It fails rather than give what could not be imported.
    pub fn write(
        save: &SaveData,
        library: &mut Library,
        online: &str,
    ) -> Result<String, SaveError> {
        let SaveData { settings, mut roster, current, .. } = save.clone();
        let on_board = (current.has_begun() && current.is_resumable()).then(|| current.id());
        if on_board.is_some() {
            roster.active_mut().set_paused(current.play().rules(), on_board);
        }
        let backup =
            Backup { settings, roster, on_board, online: online.into(), games: Vec::new() };
        let frame = pretty(&File { version: VERSION, save: backup });
        let (head, tail) = frame.split_at(frame.rfind(']').expect("the games come last"));
        let mut text = format!("{HEADING}\n{head}\n");
        library.read_all();
        text.extend(library.entries().map(|entry| page::line(entry).replace('\n', ",\n")));
        text += tail;
        if text.len() > Backup::LARGEST { Err(SaveError::TooLarge) } else { Ok(text) }
    }

    /// Whether a file means to be a backup, sound or not.
    pub fn is_one(bytes: &[u8]) -> bool {
        encoding_rs::UTF_8.decode(&bytes[..bytes.len().min(64)]).0.contains(HEADING)
    }

    /// Reads all that is sound. It fails unless the players and the settings are.
    pub fn read(bytes: &[u8]) -> Result<Import, SaveError> {
        if !Backup::is_one(bytes) {
            return Err(damaged("it is not a backup"));
        } else if bytes.len() > Backup::LARGEST {
            return Err(SaveError::TooLarge);
        }
        let text = encoding_rs::UTF_8.decode(bytes).0;
        let parts = Parts::of(&text);
        let mut left_out = LeftOut { damaged: 0, is_cut_off: parts.is_cut_off };
        let mut import = match version_of(&parts.head, VERSION)? {
            1 => released::backup(&parts.head, parts.games(&mut left_out))?,
            _ => {
                let (Backup { settings, roster, on_board, online, .. }, entries) =
                    (parts.head()?, parts.games(&mut left_out));

                Import { roster, settings, entries, on_board, online, left_out, lacked_ids: false }
            }
        };
        let is_damaged = |entry: &mut Entry| usize::from(!entry.repair());
        left_out.damaged += import.entries.iter_mut().map(is_damaged).sum::<usize>();
        import.online = ron::from_str(parts.online).unwrap_or_default();
        Ok(Import { left_out, ..import })
    }
}

struct Parts<'a> {
    /// All but the online part and the games, closed so that it is RON by itself.
    head: String,
    online: &'a str,
    games: Vec<&'a str>,
    is_cut_off: bool,
}

impl Parts<'_> {
    fn of(text: &str) -> Parts<'_> {
        let mut lines = text.lines().map(str::trim).filter(|line| !line.is_empty());
        let (mut head, mut online) = (String::new(), "");
        for line in lines.by_ref().take_while(|line| !line.starts_with("games:")) {
            match line.strip_prefix("online:") {
                Some(value) => online = value.trim_end_matches(','),
                None => head.extend([line, "\n"]),
            }
        }
        let is_closing = |line: &&str| line.chars().all(|c| "]),".contains(c));
        let mut games = Vec::from_iter(lines);
        let is_cut_off = !games.last().is_some_and(is_closing);
        games.retain(|line| !is_closing(line));
        Parts { head: head + "))", online, games, is_cut_off }
    }

    fn head<T: DeserializeOwned>(&self) -> Result<T, SaveError> {
        Ok(ron::from_str::<File<T>>(&self.head).map_err(damaged)?.save)
    }

    fn games<T: DeserializeOwned>(&self, left_out: &mut LeftOut) -> Vec<T> {
        let read = |line: &&str| {
            let line =
                Some(line.trim_end_matches(',')).filter(|it| it.len() <= page::LARGEST_ENTRY)?;
            ron::from_str(line).ok()
        };
        let (last, others) = self.games.split_last().unwrap_or((&"", &[]));
        let mut games = Vec::from_iter(others.iter().filter_map(read));
        left_out.damaged += others.len() - games.len();
        match read(last) {
            Some(game) => games.push(game),
            // Where the file stops is told once.
            None => left_out.damaged += usize::from(!self.is_cut_off && !last.is_empty()),
        }
        games
    }
}
