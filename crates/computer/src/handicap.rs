//! How the levels below the strongest err as people do.
//!
//! They never pick a move at random. They overlook sowings, the more often the longer they are and
//! the further ahead, and then choose sensibly among what they did see.

use mancala_rules::{Pit, hash};
use rand::{Rng, RngExt};

use crate::node::Node;
use crate::score::{STONE, Score};

/// One dial for the whole handicap, from 0 to [`Skill::MOST`]. Each level is a setting of it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Skill(pub u8);

impl Skill {
    pub const MOST: Skill = Skill(140);
}

/// A [`Handicap`] at every twentieth skill, in the order of its fields. The others lie between.
const SCALE: [[u32; 7]; 8] = [
    [500, 30, 200, 1000, 56, 0, 0],
    [120, 25, 200, 700, 24, 0, 60],
    [20, 10, 200, 200, 10, 0, 300],
    [0, 5, 150, 70, 6, 35, 1_000],
    [0, 2, 70, 25, 4, 90, 4_000],
    [0, 0, 10, 3, 3, 100, 30_000],
    [0, 0, 0, 0, 2, 100, 400_000],
    [0, 0, 0, 0, 1, 100, 1_600_000],
];
const SKILLS_A_ROW: u32 = Skill::MOST.0 as u32 / (SCALE.len() as u32 - 1);

#[derive(Clone, Copy)]
pub struct Handicap {
    /// The chance in thousandths of overlooking a sowing is the sum of these four.
    inattention: u32,
    per_stone: u32,
    /// It passes the whole of the other row, so its end is hard to see without counting.
    for_a_lap: u32,
    per_sowing_ahead: u32,
    /// Moves that differ by less than this, in a game of grain 1, may be ranked either way.
    vagueness: Score,
    /// The share of the network's opinion that is heeded, in percent. Without it, stores are counted.
    pub judgement: u32,
    /// In nodes.
    pub budget: u64,
    /// Decides which sowings are overlooked, so that they stay so throughout one move's search.
    luck: u64,
}

impl Handicap {
    pub fn new(skill: Skill, rng: &mut impl Rng) -> Handicap {
        let skill = u32::from(skill.min(Skill::MOST).0);
        let [below, above] = [skill / SKILLS_A_ROW, skill.div_ceil(SKILLS_A_ROW)];
        let past = skill % SKILLS_A_ROW;
        let [inattention, per_stone, for_a_lap, per_sowing_ahead, vagueness, judgement, budget] =
            std::array::from_fn(|field| {
                let [below, above] = [below, above].map(|row| SCALE[row as usize][field]);
                (below * (SKILLS_A_ROW - past) + above * past) / SKILLS_A_ROW
            });
        Handicap {
            inattention,
            per_stone,
            for_a_lap,
            per_sowing_ahead,
            vagueness: vagueness as Score * STONE / 4,
            judgement,
            budget: budget.into(),
            luck: rng.next_u64(),
        }
    }

    /// Whether this sowing is missed, when it lies so many sowings `ahead` of the present position.
    pub fn overlooks(&self, node: &impl Node, pit: Pit, ahead: u8) -> bool {
        let drops = node.drops(pit);
        let chance = self.inattention
            + self.per_stone * drops as u32
            + self.for_a_lap * u32::from(pit.index() + drops > 2 * node.width())
            + self.per_sowing_ahead * u32::from(ahead);
        hash([self.luck, node.key(), pit.index() as u64]) % 1000 < u64::from(chance)
    }

    /// How much better than it is a move looks. An overlooked one seems to `gain` nothing.
    pub fn misjudge(
        &self,
        node: &impl Node,
        pit: Pit,
        gain: Score,
        grain: u8,
        rng: &mut impl Rng,
    ) -> Score {
        let missed = if self.overlooks(node, pit, 0) { gain } else { 0 };
        rng.random_range(0..=self.vagueness * Score::from(grain)) - missed
    }
}
