//! The games of one file, to list, to search, and to ask what was played from a position.
//!
//! It keeps the text, and of each game little more than its moves. A game is read again when it is
//! wanted whole.

use std::cmp::Reverse;

use mancala_rules::{Outcome, Pit, Position, Rules, Side};

use crate::{Player, Reader, RecordError, Scoresheet};

pub struct Collection {
    reader: Reader,
    games: Vec<Listing>,
    faults: Vec<(usize, RecordError)>,
    fault_count: usize,
}

/// What a list needs to know of a game.
pub struct Listing {
    /// Its place in the file, from 1. Faulty games count too.
    pub number: usize,
    pub players: [Player; 2],
    pub result: Option<Outcome>,
    start: Position,
    moves: Box<[Pit]>,
    /// A hash of the position before each move.
    keys: Box<[u32]>,
    /// Where it begins in the text.
    place: usize,
}

/// A move that was played from some position, and how those games ended for its player. The rest of
/// `games` have no result.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Continuation {
    pub pit: Pit,
    pub games: u32,
    pub wins: u32,
    pub draws: u32,
    pub losses: u32,
}

impl Collection {
    /// The largest file holds fewer, unless they are next to empty.
    const MOST_GAMES: usize = 500_000;
    const FAULTS_KEPT: usize = 100;

    /// It is empty until [`Collection::read_next`] has been called.
    pub fn new(reader: Reader) -> Collection {
        Collection { reader, games: Vec::new(), faults: Vec::new(), fault_count: 0 }
    }

    /// Reads one more game. Returns whether there was one.
    pub fn read_next(&mut self) -> bool {
        let full = RecordError::TooManyGames(Collection::MOST_GAMES);
        let has_room = self.games.len() < Collection::MOST_GAMES;
        match self.reader.next().map(|game| if has_room { game } else { Err(full) }) {
            None => return false,
            Some(Ok(sheet)) => {
                let number = self.games.len() + self.fault_count + 1;
                self.games.push(Listing::new(sheet, number, self.reader.last_place()));
            }
            Some(Err(fault)) => {
                self.fault_count += 1;
                if self.faults.len() < Collection::FAULTS_KEPT {
                    self.faults.push((self.games.len() + self.fault_count, fault));
                }
            }
        }
        true
    }

    pub fn reader(&self) -> &Reader {
        &self.reader
    }

    /// The games that could be read, in the file's order.
    pub fn games(&self) -> &[Listing] {
        &self.games
    }

    /// The whole of one of [`Collection::games`].
    pub fn scoresheet(&self, index: usize) -> Option<Scoresheet> {
        self.reader.read_again(self.games.get(index)?.place).ok()
    }

    /// How many games could not be read.
    pub fn fault_count(&self) -> usize {
        self.fault_count
    }

    /// The first hundred of those, each with its number in the file.
    pub fn faults(&self) -> &[(usize, RecordError)] {
        &self.faults
    }

    /// What was played from `position`, however a game reached it, the most played first.
    pub fn continuations(&self, position: &Position) -> Vec<Continuation> {
        let Some(mover) = position.turn() else { return Vec::new() };
        let fresh = |pit| Continuation { pit, games: 0, wins: 0, draws: 0, losses: 0 };
        let mut all = Vec::from_iter(position.board().pits().map(fresh));
        let key = key(position);
        for game in &self.games {
            let Some(pit) = game.played_from(position, key) else { continue };
            let tally = &mut all[pit.index()];
            tally.games += 1;
            match game.result {
                Some(Outcome::Win(side)) if side == mover => tally.wins += 1,
                Some(Outcome::Win(_)) => tally.losses += 1,
                Some(Outcome::Draw) => tally.draws += 1,
                None => {}
            }
        }
        all.retain(|it| it.games > 0);
        all.sort_by_key(|it| Reverse(it.games));
        all
    }
}

impl Listing {
    fn new(sheet: Scoresheet, number: usize, place: usize) -> Listing {
        let Scoresheet { game, players, result, .. } = sheet;
        let keys = game.positions()[..game.moves().len()].iter().map(key).collect();
        Listing {
            number,
            players,
            result,
            start: *game.start(),
            moves: game.moves().into(),
            keys,
            place,
        }
    }

    pub fn rules(&self) -> Rules {
        self.start.rules()
    }

    /// Two positions can share a key, so the game is replayed to make sure.
    fn played_from(&self, position: &Position, key: u32) -> Option<Pit> {
        if self.rules() != position.rules() || !self.keys.contains(&key) {
            return None;
        }
        let mut reached = self.start;
        for &pit in &self.moves {
            if reached == *position {
                return Some(pit);
            }
            reached = reached.play(pit).ok()?;
        }
        None
    }
}

/// FNV-1a over the stones.
fn key(position: &Position) -> u32 {
    let board = position.board();
    let stones = board.row(Side::South).iter().chain(board.row(Side::North)).copied();
    let bytes = stones.chain([board.store(Side::South)]);
    bytes.fold(0x811c_9dc5, |hash, byte| (hash ^ u32::from(byte)).wrapping_mul(0x0100_0193))
}
