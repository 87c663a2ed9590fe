//! When a match is over.

use mancala_save::{Format, Score, Series};

#[test]
fn a_best_of_stops_early_and_sets_are_all_played() {
    let is_over = |format, wins, draws, losses| {
        let score = Score { wins, draws, losses };
        Series { format, score }.is_over()
    };
    assert!(is_over(Format::BestOf(5), 3, 0, 0));
    assert!(is_over(Format::BestOf(5), 0, 2, 2));
    assert!(!is_over(Format::BestOf(5), 2, 1, 1));
    assert!(!is_over(Format::Sets(5), 4, 0, 0));
    assert!(is_over(Format::Sets(5), 2, 1, 2));
}
