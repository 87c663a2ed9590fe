//! The transposition table: what is proven about positions that were searched before.
//!
//! The computer player's table cannot serve here. It knows a position only by its hash, and a proof
//! must not rest on two hashes differing. Nor can threads share it.

use std::collections::HashMap;
use std::hint::select_unpredictable;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};
use std::sync::{Mutex, MutexGuard, PoisonError};

use mancala_kernels::packed::{Packed, Row};
use mancala_kernels::prefetch;
use mancala_rules::hash;

use crate::machine::{with_helpers, zeroed};
use crate::rank::{self, Key};

/// A position and the stones in its pits.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Node {
    pub position: Packed,
    pub stones: u8,
}

impl Node {
    #[inline(always)]
    pub fn new(position: Packed) -> Node {
        Node { position, stones: position.stones() }
    }
}

/// The mover's share is proven to lie in `low..=high`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Bounds {
    pub low: u8,
    pub high: u8,
}

impl Bounds {
    #[inline(always)]
    pub fn new(low: u8, high: u8) -> Bounds {
        Bounds { low, high }
    }

    #[inline(always)]
    pub fn unknown(node: &Node) -> Bounds {
        Bounds::new(0, node.stones)
    }

    /// What a search of `node` for `need` proved by returning `bound`.
    #[inline(always)]
    pub fn from_search(node: &Node, need: u8, bound: u8) -> Bounds {
        let (reached, missed) = (Bounds::new(bound, node.stones), Bounds::new(0, bound));
        select_unpredictable(bound >= need, reached, missed)
    }

    #[inline(always)]
    pub fn and(self, other: Bounds) -> Bounds {
        Bounds::new(self.low.max(other.low), self.high.min(other.high))
    }

    /// The bound that settles whether the share reaches `need`, if either does.
    #[inline(always)]
    pub fn settle(self, need: u8) -> Option<u8> {
        if self.low >= need { Some(self.low) } else { (self.high < need).then_some(self.high) }
    }
}

/// Stands for one position of up to [`rank::MOST_STONES`], and no other.
#[derive(Clone, Copy, PartialEq, Eq)]
struct Tag(u64);

impl Tag {
    const BITS: u32 = Key::BITS + 1;
    /// Set if the rest is four bits for each pit, which is much quicker to make than a [`Key`].
    const NIBBLES: u64 = 1 << Key::BITS;
    const LOW_NIBBLES: u64 = 0x0f0f_0f0f_0f0f;

    #[inline(always)]
    fn of(position: Packed) -> Tag {
        #[cold]
        fn with_large_pit(position: Packed) -> Tag {
            Tag(Key::of(position).0)
        }
        let (own, other) = (position.own.0, position.other.0);
        match (own | other) & !Tag::LOW_NIBBLES {
            0 => Tag(Tag::NIBBLES | own << 4 | other),
            _ => with_large_pit(position),
        }
    }

    fn position(self) -> Packed {
        let [own, other] = [self.0 >> 4, self.0].map(|row| Row(row & Tag::LOW_NIBBLES));
        if self.0 & Tag::NIBBLES != 0 { Packed { own, other } } else { Key(self.0).position() }
    }
}

/// The fewest nodes in a proof of each grade of *work*, from 1.
const WORK_NODES: [u64; 6] = [0, 2, 8, 32, 512, 32_768];

/// From the top: the tag, 3 bits for the work that it saves, and 6 for each bound. One word cannot
/// be torn, so threads share entries without locks. Zero is an entry that says nothing.
#[derive(Clone, Copy)]
struct Entry(u64);

impl Entry {
    const FACT_BITS: u32 = 64 - Tag::BITS;
    const MOST_BOUND: u8 = 63;
    /// In place of the work: a thread is searching this position. That proves nothing.
    const BUSY: u32 = 7;

    #[inline(always)]
    fn new(tag: Tag, work: u32, bounds: Bounds) -> Entry {
        let high = Entry::MOST_BOUND - bounds.high;
        let facts = u64::from(work) << 12 | u64::from(high) << 6 | u64::from(bounds.low);
        Entry(tag.0 << Entry::FACT_BITS | facts)
    }

    #[inline(always)]
    fn tag(self) -> Tag {
        Tag(self.0 >> Entry::FACT_BITS)
    }

    #[inline(always)]
    fn work(self) -> u32 {
        (self.0 >> 12) as u32 & 0b111
    }

    #[inline(always)]
    fn bounds(self) -> Bounds {
        let high = !(self.0 >> 6) as u8 & Entry::MOST_BOUND;
        Bounds::new(self.0 as u8 & Entry::MOST_BOUND, high)
    }
}

const WAYS: usize = 4;
type Bucket = [AtomicU64; WAYS];

pub(crate) struct TranspositionTable {
    words: Box<[AtomicU64]>,
    /// Words to skip so that no bucket straddles two cache lines.
    skipped: usize,
    buckets: usize,
    crowded: Mutex<Crowded>,
}

/// Positions with too many stones to have a tag, with their bounds and work.
type Crowded = HashMap<Packed, (Bounds, u32)>;

impl TranspositionTable {
    pub fn smallest() -> TranspositionTable {
        TranspositionTable::over((0..1024).map(|_| AtomicU64::new(0)).collect())
    }

    fn over(words: Box<[AtomicU64]>) -> TranspositionTable {
        TranspositionTable {
            skipped: words.as_ptr().addr().wrapping_neg() % size_of::<Bucket>() / size_of::<u64>(),
            buckets: words.len() / WAYS - 1,
            words,
            crowded: Mutex::default(),
        }
    }

    pub fn bytes(&self) -> usize {
        size_of_val(&*self.words)
    }

    /// Moves to a table of `bytes`, if the system has room, keeping the positions with more than
    /// `dropped` stones.
    pub fn grow(&mut self, bytes: usize, dropped: u8, threads: usize) {
        let Some(words) = zeroed(bytes / size_of::<u64>()) else {
            return;
        };
        let old = std::mem::replace(self, TranspositionTable::over(words));
        self.crowded = old.crowded;
        // Buckets keep their order, so threads on different parts seldom meet.
        let parts = Mutex::new(old.words.chunks(1 << 16));
        let work = || {
            while let Some(part) = parts.lock().ok().and_then(|mut parts| parts.next()) {
                let entries = part.iter().map(|word| Entry(word.load(Relaxed)));
                for entry in entries.filter(|entry| entry.work() > 0) {
                    if entry.tag().position().stones() > dropped {
                        self.merge(entry.tag(), entry.work(), entry.bounds());
                    }
                }
            }
        };
        with_helpers(threads, work, work);
    }

    #[inline(always)]
    pub fn prefetch(&self, node: &Node) {
        prefetch(self.bucket(Tag::of(node.position)));
    }

    #[inline(always)]
    pub fn get(&self, node: &Node) -> Bounds {
        let unknown = Bounds::unknown(node);
        if node.stones > rank::MOST_STONES {
            return self.crowded().get(&node.position).map_or(unknown, |&(bounds, _)| bounds);
        }
        let tag = Tag::of(node.position);
        // Taking the tag out of its own entry leaves less than any other can be.
        let untagged = |word: &AtomicU64| word.load(Relaxed) ^ tag.0 << Entry::FACT_BITS;
        let least = Entry(self.bucket(tag).iter().map(untagged).fold(u64::MAX, u64::min));
        let found = select_unpredictable(least.tag() == Tag(0), least, Entry(0));
        found.bounds().and(unknown)
    }

    /// Tells other threads that `node` is being searched, until the next [`Self::put`] of it. The
    /// mark is nearly free, since it lies in a cache line that the search needs anyway.
    #[inline(always)]
    pub fn mark_busy(&self, node: &Node) {
        if node.stones <= rank::MOST_STONES {
            self.merge(Tag::of(node.position), Entry::BUSY, Bounds::unknown(node));
        }
    }

    #[inline(always)]
    pub fn is_busy(&self, node: &Node) -> bool {
        let tag = Tag::of(node.position);
        let entries = self.bucket(tag).iter().map(|word| Entry(word.load(Relaxed)));
        entries.fold(false, |busy, it| busy | (it.tag() == tag) & (it.work() == Entry::BUSY))
    }

    /// Records `bounds`, which took `nodes` to prove.
    #[inline(always)]
    pub fn put(&self, node: &Node, bounds: Bounds, nodes: u64) {
        let work = WORK_NODES.iter().map(|&fewest| u32::from(nodes >= fewest)).sum();
        if node.stones > rank::MOST_STONES {
            return self.put_crowded(node.position, bounds, work);
        }
        self.merge(Tag::of(node.position), work, bounds);
    }

    /// The bounds that took `fewest_nodes` or more to prove, each with the least that it took.
    pub fn proofs(&self, fewest_nodes: u64) -> impl Iterator<Item = (Packed, Bounds, u64)> {
        let nodes = move |work: u32| {
            let nodes = *WORK_NODES.get((work as usize).checked_sub(1)?)?;
            (nodes >= fewest_nodes).then_some(nodes)
        };
        let entries = self.words.iter().map(|word| Entry(word.load(Relaxed)));
        let tagged = entries.filter_map(move |entry| {
            nodes(entry.work()).map(|nodes| (entry.tag().position(), entry.bounds(), nodes))
        });
        let crowded = self.crowded().clone().into_iter();
        tagged.chain(
            crowded.filter_map(move |(position, (bounds, work))| {
                Some((position, bounds, nodes(work)?))
            }),
        )
    }

    /// Tightens the tag's entry, or else replaces the one that saves the least work.
    #[inline(always)]
    fn merge(&self, tag: Tag, work: u32, bounds: Bounds) {
        let bucket = self.bucket(tag);
        let mut cheapest = u32::MAX;
        for (way, word) in (0..).zip(bucket) {
            let old = Entry(word.load(Relaxed));
            if old.tag() == tag {
                let work = if old.work() == Entry::BUSY { work } else { work.max(old.work()) };
                let merged = Entry::new(tag, work, bounds.and(old.bounds()));
                return word.store(merged.0, Relaxed);
            }
            cheapest = cheapest.min(old.work() * WAYS as u32 + way);
        }
        bucket[cheapest as usize % WAYS].store(Entry::new(tag, work, bounds).0, Relaxed);
    }

    #[inline(always)]
    fn bucket(&self, tag: Tag) -> &Bucket {
        let index = ((u128::from(hash([tag.0])) * self.buckets as u128) >> 64) as usize;
        &self.words[self.skipped..].as_chunks().0[index]
    }

    #[cold]
    fn put_crowded(&self, position: Packed, bounds: Bounds, work: u32) {
        let mut crowded = self.crowded();
        // This keeps the map within about an eighth of the table's size.
        let most = self.buckets / 16;
        if crowded.len() > most {
            let mut least_work = 0;
            while crowded.len() > most / 2 {
                least_work += 1;
                crowded.retain(|_, (_, work)| *work > least_work);
            }
        }
        let known = crowded.entry(position).or_insert((bounds, work));
        *known = (known.0.and(bounds), known.1.max(work));
    }

    #[cold]
    fn crowded(&self) -> MutexGuard<'_, Crowded> {
        self.crowded.lock().unwrap_or_else(PoisonError::into_inner)
    }
}
