//! A solver's work as bytes, in the format that docs/solver.md describes.
//!
//! It holds positions, not keys or slots, so that it outlives changes to the tables. Endgames and
//! small proofs are left out, as they are found again about as fast as they could be read.

use std::io::{self, Read};

use mancala_kernels::Style;
use mancala_kernels::packed::{PITS, Packed, Row};
use mancala_rules::{Position, Rules};

use crate::cost_model::Trainer;
use crate::packed::PackedSolver;
use crate::stage::Stage;
use crate::transposition_table::{Bounds, Node};

const TITLE: &str = "mancala checkpoint ";
const VERSION: u32 = 1;

/// Proofs of fewer nodes are left out.
const FEWEST_NODES: u64 = 32;

/// Centuries of search. Sums and small multiples of such counts cannot overflow.
const MOST_COUNT: u64 = 1 << 56;

/// Why a checkpoint cannot be made or used.
#[derive(Debug, thiserror::Error)]
pub enum CheckpointError {
    #[error("{0} has no checkpoints, as its searches end within seconds")]
    Unsupported(Rules),
    #[error("it is not a checkpoint")]
    Foreign,
    #[error("it has format version {0}, and this program reads only version {VERSION}")]
    Version(u32),
    #[error("it is damaged or cut short")]
    Damaged,
    #[error("it was made for other rules: {0}")]
    OtherRules(String),
    #[error(transparent)]
    Unreadable(#[from] io::Error),
}

pub(crate) fn write(solver: &PackedSolver, rules: Rules) -> Vec<u8> {
    let PackedSolver { known, trainer, stage, nodes, .. } = solver;
    let mut bytes = format!("{TITLE}{VERSION}\n{rules}\n").into_bytes();
    bytes.extend(pits(stage.root).chain([stage.aim]));
    let weights: Vec<i32> = trainer.iter().flat_map(Trainer::weights).collect();
    let seen = trainer.as_ref().map_or(0, |trainer| trainer.seen);
    let counts = [stage.nodes, stage.nodes_left, stage.lesson_left, *nodes, seen];
    bytes.extend(counts.into_iter().chain([weights.len() as u64]).flat_map(u64::to_le_bytes));
    bytes.extend(weights.into_iter().flat_map(i32::to_le_bytes));
    for (position, bounds, nodes) in known.table.proofs(FEWEST_NODES) {
        bytes.extend(pits(position).chain([bounds.low, bounds.high, nodes.ilog2() as u8]));
    }
    bytes.extend(crc32fast::hash(&bytes).to_le_bytes());
    bytes
}

fn pits(position: Packed) -> impl Iterator<Item = u8> {
    [position.own, position.other].into_iter().flat_map(|row| (0..PITS).map(move |at| row.pit(at)))
}

/// Fills a new `solver`.
pub(crate) fn read(
    solver: &mut PackedSolver,
    rules: Rules,
    mut source: impl Read,
) -> Result<(), CheckpointError> {
    use CheckpointError::{Damaged, Foreign, OtherRules, Version};
    let mut bytes = Vec::new();
    // A foreign file may be huge.
    source.by_ref().take(TITLE.len() as u64).read_to_end(&mut bytes)?;
    if bytes != TITLE.as_bytes() {
        return Err(Foreign);
    }
    source.read_to_end(&mut bytes)?;
    let (checked, sum) = bytes.split_last_chunk().ok_or(Damaged)?;
    let mut fields = Fields(checked.get(TITLE.len()..).ok_or(Damaged)?);
    let version = fields.line().and_then(|line| line.parse().ok()).ok_or(Damaged)?;
    if version != VERSION {
        return Err(Version(version));
    }
    if crc32fast::hash(checked) != u32::from_le_bytes(*sum) {
        return Err(Damaged);
    }
    let made_for = fields.line().ok_or(Damaged)?;
    // The stones at the start change no position's value.
    if made_for.parse().ok().and_then(Style::of) != Style::of(rules) {
        return Err(OtherRules(made_for.into()));
    }
    restore(solver, fields).ok_or(Damaged)
}

fn restore(solver: &mut PackedSolver, mut fields: Fields) -> Option<()> {
    let PackedSolver { known, limits, trainer, stage, settings, nodes } = solver;
    *stage = Stage {
        root: fields.position()?,
        aim: u8::from_le_bytes(fields.bytes()?),
        nodes: fields.count()?,
        nodes_left: fields.count()?,
        lesson_left: fields.count()?,
    };
    *nodes = fields.count()?;
    let seen = fields.count()?;
    let weights = (0..fields.count()?).map(|_| fields.bytes().map(i32::from_le_bytes));
    *trainer = Trainer::resume(settings.seed, seen, &weights.collect::<Option<Vec<_>>>()?);
    limits.grow_table(known, *nodes + stage.nodes_left, 1);
    while !fields.0.is_empty() {
        let (node, [low, high, doublings]) = (Node::new(fields.position()?), fields.bytes()?);
        (low <= high && high <= node.stones).then_some(())?;
        known.table.put(&node, Bounds::new(low, high), 1u64.checked_shl(doublings.into())?);
    }
    Some(())
}

/// What is left to read.
struct Fields<'a>(&'a [u8]);

impl<'a> Fields<'a> {
    fn line(&mut self) -> Option<&'a str> {
        let end = self.0.iter().position(|&byte| byte == b'\n')?;
        Some(str::from_utf8(self.0.split_off(..=end)?).ok()?.trim_end())
    }

    fn bytes<const N: usize>(&mut self) -> Option<[u8; N]> {
        self.0.split_off(..N)?.try_into().ok()
    }

    fn count(&mut self) -> Option<u64> {
        self.bytes().map(u64::from_le_bytes).filter(|&count| count <= MOST_COUNT)
    }

    fn position(&mut self) -> Option<Packed> {
        let pits: [u8; 2 * PITS] = self.bytes()?;
        let stones = pits.iter().try_fold(0u8, |sum, &pit| sum.checked_add(pit))?;
        let (own, other) = pits.split_at(PITS);
        (stones <= Position::MOST_STONES)
            .then(|| Packed { own: Row::new(own), other: Row::new(other) })
    }
}
