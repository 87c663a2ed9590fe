//! How large the tables should be. They grow with the nodes searched, so that an easy position
//! costs next to nothing and a hard one never spends most of its time on the wrong thing.

use std::ops::ControlFlow;

use crate::endgame::Endgames;
use crate::knowledge::Knowledge;
use crate::{Settings, rank};

/// The most that a node searched earns for each table.
const ENDGAME_BYTES_A_NODE: u64 = 10;
const TABLE_BYTES_A_NODE: u64 = 5;

/// Each transposition table is this many times the size of the one before.
const TABLE_RATIO: u64 = 4;

/// How a solver's memory is divided, once its tables are fully grown.
#[derive(Clone, Copy)]
pub(crate) struct Limits {
    endgame_stones: u8,
    table_bytes: u64,
}

impl Limits {
    pub fn new(settings: Settings) -> Limits {
        let memory = settings.memory as u64;
        let peak = |stones| Endgames::peak_bytes(stones, settings.threads);
        let fitting = (1..=rank::MOST_STONES).take_while(|&stones| peak(stones) <= memory / 3 * 2);
        let endgame_stones = fitting.last().unwrap_or(0);
        // The rest must also hold the table that is being outgrown, and the crowded positions.
        let table_bytes = memory.saturating_sub(peak(endgame_stones)) / 4 * 3;
        Limits { endgame_stones, table_bytes }
    }

    /// Brings the endgames to the size that suits a search of `nodes`, from a position of `stones`.
    pub fn grow_endgames(
        &mut self,
        known: &mut Knowledge,
        nodes: u64,
        stones: u8,
        threads: usize,
        watch: &mut dyn FnMut() -> ControlFlow<()>,
    ) -> ControlFlow<()> {
        while known.endgames.stones() < stones.min(self.endgame_stones)
            && Endgames::bytes(known.endgames.stones() + 1) <= nodes * ENDGAME_BYTES_A_NODE
        {
            if !(known.endgames).grow(&known.kernel, known.vectors, threads, watch)? {
                self.endgame_stones = known.endgames.stones();
            }
        }
        ControlFlow::Continue(())
    }

    /// Brings the transposition table to the size that suits a search of `nodes`.
    pub fn grow_table(&self, known: &mut Knowledge, nodes: u64, threads: usize) {
        let mut bytes = self.table_bytes;
        while bytes > nodes * TABLE_BYTES_A_NODE {
            bytes /= TABLE_RATIO;
        }
        if bytes as usize > known.table.bytes() + size_of::<u64>() {
            known.table.grow(bytes as usize, known.endgames.stones(), threads);
        }
    }
}
