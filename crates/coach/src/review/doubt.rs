//! Where a longer search is likeliest to change what a review says.

use super::Review;
use super::report::large_loss;
use super::verdict::LEAST_ESTIMATED_MISTAKE;

/// How far a verdict is from being another, in eighths of a large loss.
type Clearance = u16;

/// Whether a move lost the game matters more than whether it lost anything, by so much.
const FAULT_OFFSET: Clearance = 4;
/// A blunder that is so close either way has the position after it checked too.
const CLOSE: Clearance = 4;

impl Review {
    /// The position with the most doubtful verdict, of those that `is_open` allows.
    pub(super) fn most_doubtful(&self, is_open: impl Fn(usize) -> bool) -> Option<usize> {
        let large = large_loss(self.game.start());
        let doubts =
            (self.settled..self.verdicts.len()).flat_map(|index| self.doubts(index, large));
        doubts.filter(|&(_, index)| is_open(index)).min().map(|(_, index)| index)
    }

    /// The positions on whose values the verdict on move `index` rests, if those are in doubt.
    fn doubts(&self, index: usize, large: u16) -> impl Iterator<Item = (Clearance, usize)> {
        let verdict = self.verdict(index).filter(|it| !it.value.is_proven() && it.lost > 0);
        let doubts = verdict.map(|verdict| {
            let eighths = |stones: u16| 8 * stones / large;
            // All three are at least 0 for a blunder.
            let excess = verdict.lost.cast_signed() - large.cast_signed();
            let least = excess.min(verdict.value.margin()).min(-verdict.margin_kept());
            let blunder = eighths(if least < 0 { -1 - least } else { least }.cast_unsigned());
            // A move that is only just faulted may be the hint itself. One that is only named as
            // second best matters least.
            let fault = match verdict.lost.checked_sub(LEAST_ESTIMATED_MISTAKE) {
                Some(excess) => FAULT_OFFSET + eighths(excess),
                None => Clearance::MAX,
            };
            let later = (blunder <= CLOSE).then_some((blunder, index + 1));
            [(blunder.min(fault), index)].into_iter().chain(later)
        });
        doubts.into_iter().flatten()
    }
}
