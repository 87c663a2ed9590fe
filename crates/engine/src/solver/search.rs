//! Null-window search: proves whether the mover's share reaches a given need.

use std::ops::ControlFlow;
use std::sync::atomic::{AtomicBool, AtomicU64, Ordering::Relaxed};

use super::kernel::PITS;
use super::knowledge::Knowledge;
use super::machine::with_helpers;
use super::moves::{Child, Moves};
use super::table::{Bounds, Node};

/// Searches until it has a bound that settles `need`, or `watch`, which hears the count of
/// nodes, breaks. Returns the bound and the final count.
pub(super) fn prove(
    known: &Knowledge,
    root: &Node,
    need: u8,
    threads: usize,
    watch: &mut dyn FnMut(u64) -> ControlFlow<()>,
) -> (Option<u8>, u64) {
    if let Some(bound) = known.bounds(root).settle(need) {
        return (Some(bound), 0);
    }
    let team = Team::new(threads);
    let search = |watch: &mut dyn FnMut(u64) -> ControlFlow<()>| {
        let mut worker = Worker::new(known, &team, watch);
        if let Some(bound) = worker.search(root, need) {
            team.answer.store(bound.into(), Relaxed);
        }
        team.done.store(true, Relaxed);
        team.nodes.fetch_add(worker.nodes % POLL, Relaxed);
    };
    let help = || search(&mut |_| ControlFlow::Continue(()));
    with_helpers(threads, help, || search(watch));
    let answer = team.answer.into_inner().try_into().ok();
    (answer, team.nodes.into_inner())
}

/// A thread looks up from its work once in this many nodes.
const POLL: u64 = 256;

/// Threads share out the moves of positions at least this many stones above the endgame tables.
const SHARED_HEIGHT: u8 = 6;

/// Every thread searches the whole tree, but puts off the moves that another is busy with.
struct Team {
    /// Hashes of the searches under way. They steer the threads and prove nothing.
    busy: Box<[AtomicU64]>,
    nodes: AtomicU64,
    done: AtomicBool,
    answer: AtomicU64,
}

impl Team {
    fn new(threads: usize) -> Team {
        let slots = if threads > 1 { 1 << 13 } else { 0 };
        Team {
            busy: (0..slots).map(|_| AtomicU64::new(0)).collect(),
            nodes: AtomicU64::new(0),
            done: AtomicBool::new(false),
            answer: AtomicU64::new(u64::MAX),
        }
    }

    fn slot(&self, child: &Child) -> (&AtomicU64, u64) {
        let hash = child.node.key.0.wrapping_mul(0x9e37_79b9_7f4a_7c15);
        (&self.busy[(hash >> 48) as usize % self.busy.len()], hash)
    }
}

struct Worker<'a> {
    known: &'a Knowledge,
    team: &'a Team,
    watch: &'a mut dyn FnMut(u64) -> ControlFlow<()>,
    nodes: u64,
    /// Positions with this many stones are shared with other threads.
    shared_from: u8,
    /// The shared positions above the present one, with their needs.
    path: Vec<(Node, u8)>,
    /// While unwinding: the place in `path` that another thread settled, and its bound.
    overtaken: Option<(usize, u8)>,
}

impl<'a> Worker<'a> {
    fn new(
        known: &'a Knowledge,
        team: &'a Team,
        watch: &'a mut dyn FnMut(u64) -> ControlFlow<()>,
    ) -> Worker<'a> {
        let alone = team.busy.is_empty();
        let shared_from = known.endgames.stones() + SHARED_HEIGHT;
        Worker {
            known,
            team,
            watch,
            nodes: 0,
            shared_from: if alone { u8::MAX } else { shared_from },
            path: Vec::new(),
            overtaken: None,
        }
    }

    /// A lower bound of at least `need`, or an upper bound below it. `None` unwinds the search.
    fn search(&mut self, node: &Node, need: u8) -> Option<u8> {
        self.known.vectors.run(
            #[inline(always)]
            || {
                let before = self.nodes;
                self.nodes += 1;
                if self.nodes.is_multiple_of(POLL) {
                    self.poll()?;
                }
                let mut moves = Moves::default();
                let bound = match moves.expand(self.known, node, need) {
                    Some(bound) => bound,
                    None if node.stones >= self.shared_from => self.share(node, need, moves)?,
                    None => self.try_in_order(node, need, &mut moves)?,
                };
                let bounds = Bounds::from_search(node, need, bound);
                self.known.table.put(node, bounds, self.nodes - before);
                Some(bound)
            },
        )
    }

    #[inline(always)]
    fn try_in_order(&mut self, node: &Node, need: u8, moves: &mut Moves) -> Option<u8> {
        while moves.best < need
            && let Some(index) = moves.take_most_promising()
        {
            let child = &moves.children[index];
            let bound = self.search(&child.node, child.need(node, need))?;
            moves.best = moves.best.max(child.share_for(node, bound));
        }
        Some(moves.best)
    }

    fn share(&mut self, node: &Node, need: u8, moves: Moves) -> Option<u8> {
        let place = self.path.len();
        self.path.push((*node, need));
        let bound = self.try_free_moves_first(node, need, moves);
        self.path.pop();
        bound.or_else(|| Some(self.overtaken.take_if(|(at, _)| *at == place)?.1))
    }

    /// All threads join in the first move, which usually settles the matter if any does.
    fn try_free_moves_first(&mut self, node: &Node, need: u8, mut moves: Moves) -> Option<u8> {
        let mut queue = [0; 2 * PITS];
        let mut count = 0;
        while let Some(index) = moves.take_most_promising() {
            queue[count] = index;
            count += 1;
        }
        let (mut turn, mut end) = (0, count);
        while turn < end && moves.best < need {
            let child = &moves.children[queue[turn]];
            let (slot, hash) = self.team.slot(child);
            let child_need = child.need(node, need);
            if (1..count).contains(&turn) && slot.load(Relaxed) == hash {
                queue[end] = queue[turn];
                end += 1;
            } else {
                let bound = self.known.bounds(&child.node).settle(child_need);
                let bound = bound.or_else(|| {
                    slot.store(hash, Relaxed);
                    let bound = self.search(&child.node, child_need);
                    slot.store(0, Relaxed);
                    bound
                })?;
                moves.best = moves.best.max(child.share_for(node, bound));
            }
            turn += 1;
        }
        Some(moves.best)
    }

    /// Reports progress, and gives `None` if the present work is no longer wanted.
    #[cold]
    fn poll(&mut self) -> Option<()> {
        let nodes = self.team.nodes.fetch_add(POLL, Relaxed) + POLL;
        if (self.watch)(nodes).is_break() || self.team.done.load(Relaxed) {
            return None;
        }
        let settled = |(node, need): &(Node, u8)| self.known.table.get(node).settle(*need);
        let mut path = self.path.iter().enumerate();
        self.overtaken = path.find_map(|(place, step)| Some((place, settled(step)?)));
        self.overtaken.is_none().then_some(())
    }
}
