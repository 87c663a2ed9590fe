//! Null-window search: proves whether the mover's share reaches a given need.
//!
//! Every thread searches the whole tree, and marks in the table where it is. All join in a
//! position's first move, which usually settles it if any move does; after that, each puts off the
//! moves that another is busy with.

use std::ops::ControlFlow;
use std::sync::OnceLock;
use std::sync::atomic::{AtomicBool, AtomicU64, Ordering::Relaxed};

use crate::knowledge::Knowledge;
use crate::machine::with_helpers;
use crate::moves::Moves;
use crate::transposition_table::{Bounds, Node};

/// A thread looks up from its work once in this many nodes.
pub(crate) const POLL: u64 = 256;

/// Searches until it has a bound that settles `need`, or `watch`, which hears the count of
/// nodes, breaks. Returns the bound and the final count. To judge a move, it looks at most
/// `foresight` moves ahead.
pub(crate) fn prove(
    known: &Knowledge,
    root: &Node,
    need: u8,
    foresight: u8,
    threads: usize,
    watch: &mut dyn FnMut(u64) -> ControlFlow<()>,
) -> (Option<u8>, u64) {
    if let Some(bound) = known.bounds(root).settle(need) {
        return (Some(bound), 0);
    }
    let team = Team::default();
    let search = |watch: &mut dyn FnMut(u64) -> ControlFlow<()>| {
        let mut worker = Worker {
            known,
            team: &team,
            watch,
            foresight,
            nodes: 0,
            reported: 0,
            path: Vec::new(),
            in_team: threads > 1,
            overtaken: None,
        };
        if let Some(bound) = worker.search(&mut Moves::of_root(known, root, need)) {
            team.answer.get_or_init(|| bound);
        }
        team.done.store(true, Relaxed);
        team.nodes.fetch_add(worker.nodes - worker.reported, Relaxed);
    };
    let help = || search(&mut |_| ControlFlow::Continue(()));
    with_helpers(threads, help, || search(watch));
    (team.answer.into_inner(), team.nodes.into_inner())
}

/// What the threads of one search share, besides the table.
#[derive(Default)]
struct Team {
    nodes: AtomicU64,
    /// Set by the first thread to stop, whether or not it has the answer.
    done: AtomicBool,
    answer: OnceLock<u8>,
}

struct Worker<'a> {
    known: &'a Knowledge,
    team: &'a Team,
    watch: &'a mut dyn FnMut(u64) -> ControlFlow<()>,
    foresight: u8,
    /// Those that it only looks ahead to count too. An untrained cost model can make them
    /// thousands of times the rest, and only the end of the stage brings its next lesson.
    nodes: u64,
    reported: u64,
    /// The positions under search, from the root, with their needs. A lone thread keeps none.
    path: Vec<(Node, u8)>,
    /// Whether other threads search too.
    in_team: bool,
    /// While unwinding: the place in `path` that another thread settled, and its bound.
    overtaken: Option<(usize, u8)>,
}

impl Worker<'_> {
    /// A lower bound of at least the need, or an upper bound below it. `None` unwinds the search.
    fn search(&mut self, moves: &mut Moves) -> Option<u8> {
        self.known.vectors.run(
            #[inline(always)]
            || {
                let before = self.nodes;
                self.nodes += 1;
                if self.nodes - self.reported >= POLL {
                    self.poll()?;
                }
                if self.in_team {
                    self.step_into(moves);
                }
                let mut bound = self.try_moves(moves);
                if self.in_team {
                    bound = self.step_back(&moves.node, bound);
                }
                let bounds = Bounds::from_search(&moves.node, moves.need, bound?);
                self.known.table.put(&moves.node, bounds, self.nodes - before);
                bound
            },
        )
    }

    #[inline(always)]
    fn try_moves(&mut self, moves: &mut Moves) -> Option<u8> {
        let known = self.known;
        // Memory takes as long to answer as several nodes do, so the look-ups wait until the moves
        // are ranked and the favourite's own moves are listed.
        moves.rank(known);
        let (mut below, mut listed) = (Moves::default(), moves.most_promising());
        if let Some(favourite) = listed {
            below.list_child(known, moves, favourite);
        }
        moves.look_up(known, self.foresight, &mut self.nodes);
        let mut first = true;
        while let Some(index) = moves.most_promising() {
            let shared = self.in_team && !std::mem::take(&mut first);
            if shared && known.table.is_busy(moves.child(index)) && moves.put_off(index) {
                continue;
            }
            if listed.take() != Some(index) {
                below.list_child(known, moves, index);
            }
            moves.settle(index, self.search(&mut below)?);
        }
        Some(moves.best)
    }

    #[inline(always)]
    fn step_into(&mut self, moves: &Moves) {
        self.path.push((moves.node, moves.need));
        self.known.table.mark_busy(&moves.node);
    }

    /// Takes `node` off the path, and gives the bound that this thread or another found for it.
    #[inline(always)]
    fn step_back(&mut self, node: &Node, bound: Option<u8>) -> Option<u8> {
        self.path.pop();
        bound.or_else(|| {
            self.known.table.put(node, Bounds::unknown(node), 0);
            let place = self.path.len();
            Some(self.overtaken.take_if(|(at, _)| *at == place)?.1)
        })
    }

    /// Reports progress, and gives `None` if the present work is no longer wanted.
    #[cold]
    fn poll(&mut self) -> Option<()> {
        let new = self.nodes - std::mem::replace(&mut self.reported, self.nodes);
        let nodes = self.team.nodes.fetch_add(new, Relaxed) + new;
        if (self.watch)(nodes).is_break() || self.team.done.load(Relaxed) {
            return None;
        }
        let settled = |(node, need): &(Node, u8)| self.known.table.get(node).settle(*need);
        let mut path = self.path.iter().enumerate();
        self.overtaken = path.find_map(|(place, step)| Some((place, settled(step)?)));
        self.overtaken.is_none().then_some(())
    }
}
