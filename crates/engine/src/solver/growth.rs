//! How large the tables should be. They grow with the nodes searched, so that an easy position
//! costs next to nothing and a hard one never spends most of its time on the wrong thing.

use std::ops::ControlFlow;

use super::Settings;
use super::endgame::Endgames;
use super::search::Knowledge;
use super::table::Node;

/// The nodes of the first stage, and how much longer each stage is than the one before.
const FIRST_STAGE: u64 = 2_000;
const STAGE_RATIO: u64 = 4;

/// For each node that a stage is to search.
const ENDGAME_BYTES_A_NODE: u64 = 40;
const TABLE_BYTES_A_NODE: u64 = 8;

/// Shorter stages would end before other threads had started.
const FEWEST_NODES_TO_SHARE: u64 = 20_000;

pub(super) struct Growth {
    settings: Settings,
    spent: u64,
    /// The count of nodes at which this stage ends.
    stage: u64,
}

pub(super) fn bytes(known: &Knowledge) -> usize {
    Endgames::bytes(known.endgames.stones()) as usize + known.table.bytes()
}

impl Growth {
    pub fn new(settings: Settings) -> Growth {
        Growth {
            settings,
            spent: 0,
            stage: FIRST_STAGE,
        }
    }

    pub fn spend(&mut self, nodes: u64) {
        self.spent += nodes;
    }

    /// The nodes left in this stage.
    pub fn allowance(&self) -> u64 {
        self.stage - self.spent
    }

    pub fn threads(&self) -> usize {
        if self.stage < FEWEST_NODES_TO_SHARE {
            1
        } else {
            self.settings.threads
        }
    }

    /// Starts the next stage if this one is over, and brings the tables to the stage's size.
    pub fn catch_up(
        &mut self,
        known: &mut Knowledge,
        root: &Node,
        watch: &mut dyn FnMut() -> ControlFlow<()>,
    ) -> ControlFlow<()> {
        while self.spent >= self.stage {
            self.stage *= STAGE_RATIO;
        }
        let memory = self.settings.memory as u64;
        let room = (self.stage * ENDGAME_BYTES_A_NODE).min(memory / 2);
        while known.endgames.stones() < root.stones {
            let stones = known.endgames.stones() + 1;
            let scratch = Endgames::scratch_bytes(stones) * self.threads() as u64;
            let needed = Endgames::bytes(stones);
            if needed > room
                || needed + scratch + known.table.bytes() as u64 > memory
                || !(known.endgames).grow(&known.kernel, known.vectors, self.threads(), watch)?
            {
                break;
            }
        }
        let free = memory.saturating_sub(bytes(known) as u64);
        let wanted = (self.stage * TABLE_BYTES_A_NODE).min(free).min(memory / 2) as usize;
        if wanted >= 2 * known.table.bytes() {
            known.table.grow(wanted, known.endgames.stones());
        }
        ControlFlow::Continue(())
    }
}
