//! All that a search reads, and that lasts from one search to the next.

use mancala_kernels::packed::PackedKernel;
use mancala_kernels::{Vectors, prefetch};

use crate::cost_model::CostModel;
use crate::endgame::Endgames;
use crate::rank::Key;
use crate::transposition_table::{Bounds, Node, TranspositionTable};

pub(crate) struct Knowledge {
    pub kernel: PackedKernel,
    pub endgames: Endgames,
    pub table: TranspositionTable,
    pub model: CostModel,
    pub vectors: Vectors,
}

impl Knowledge {
    pub fn new(kernel: PackedKernel) -> Knowledge {
        Knowledge {
            kernel,
            endgames: Endgames::new(),
            table: TranspositionTable::smallest(),
            model: CostModel::untrained(),
            vectors: Vectors::detect(),
        }
    }

    /// The size of the tables.
    pub fn bytes(&self) -> usize {
        Endgames::bytes(self.endgames.stones()) as usize + self.table.bytes()
    }

    /// Whether the endgame tables hold it.
    #[inline(always)]
    pub fn is_endgame(&self, node: &Node) -> bool {
        node.stones <= self.endgames.stones()
    }

    /// Starts to fetch what [`Knowledge::bounds`] will read.
    #[inline(always)]
    pub fn prefetch(&self, node: &Node) {
        if self.is_endgame(node) {
            prefetch(self.endgames.share(Key::of(node.position)));
        } else {
            self.table.prefetch(node);
        }
    }

    /// What is known of a position without searching it.
    #[inline(always)]
    pub fn bounds(&self, node: &Node) -> Bounds {
        match self.exact(node) {
            Some(share) => Bounds::new(share, share),
            None => self.table.get(node),
        }
    }

    /// Likewise, without the transposition table.
    #[inline(always)]
    pub fn ending(&self, node: &Node) -> Bounds {
        self.exact(node).map_or(Bounds::unknown(node), |share| Bounds::new(share, share))
    }

    #[inline(always)]
    fn exact(&self, node: &Node) -> Option<u8> {
        if self.is_endgame(node) {
            return Some(*self.endgames.share(Key::of(node.position)));
        }
        self.kernel.final_share(node.position)
    }
}
