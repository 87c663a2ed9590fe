//! What the searches have found about one position of a game, and what follows from it.

use mancala_computer::{Appraisal, Value, book};
use mancala_rules::{Pit, Position};

/// The move played is never searched here. The next position has a whole search to itself, and so
/// knows that move better.
#[derive(Clone, Default)]
pub struct Evidence {
    /// The best of the other moves, the one to name first.
    rivals: Vec<Appraisal>,
    /// The move of the book or the hint, which no estimate of the review may outrank.
    advice: Option<Appraisal>,
    /// Whether the advice names every best move, as the book does.
    is_from_book: bool,
}

impl Evidence {
    /// What the book knows. `None` outside it.
    pub fn from_book(position: &Position, played: Option<Pit>) -> Option<Evidence> {
        let book::Advice { value, mut pits } = book::best_play(position)?;
        pits.sort_by_key(|&pit| Some(pit) != played);
        let best =
            pits.into_iter().map(|pit| book::appraisal(position, pit, value, book::best_play));
        let mut rivals = Vec::from_iter(best);
        let advice = rivals.first().cloned();
        rivals.retain(|it| Some(it.pit) != played);
        Some(Evidence { rivals, advice, is_from_book: true })
    }

    pub fn searched(rivals: Vec<Appraisal>) -> Evidence {
        Evidence { rivals, advice: None, is_from_book: false }
    }

    pub fn add_hint(&mut self, hint: Appraisal, played: Option<Pit>) {
        if Some(hint.pit) != played {
            // Those that seemed as good as the hinted move still do.
            let was_among = self.rivals.iter().any(|it| it.pit == hint.pit);
            self.rivals.retain(|it| was_among && it.pit != hint.pit);
            self.rivals.iter_mut().for_each(|it| it.value = hint.value);
            self.rivals.insert(0, hint.clone());
        }
        self.advice = Some(hint);
    }

    pub fn has_advice(&self) -> bool {
        self.advice.is_some()
    }

    /// Whether the value of the position is known, whatever the move played is worth.
    pub fn is_proven_by_advice(&self) -> bool {
        self.advice.as_ref().is_some_and(|it| it.value.is_proven())
    }

    /// Whether a longer search of the other moves could tell nothing new.
    pub fn is_conclusive(&self) -> bool {
        self.has_advice() || self.rivals.first().is_none_or(|it| it.value.is_proven())
    }

    /// The best of the other moves. The value that `played` has from hindsight is brought into line
    /// with the advice, and so are theirs.
    pub fn weigh(&self, played: Option<&mut Appraisal>) -> Vec<Appraisal> {
        let mut rivals = self.rivals.clone();
        let Some((advice, played)) = self.advice.as_ref().zip(played) else { return rivals };
        let is_open = !played.value.is_proven() && advice.value.is_proven();
        if played.pit == advice.pit {
            if is_open {
                played.clone_from(advice);
            }
            if advice.value.is_proven() {
                rivals.retain(|it| it.value == advice.value);
            }
            for rival in rivals.iter_mut().filter(|it| !it.value.is_proven()) {
                rival.value = Value::Estimated(rival.value.margin().min(played.value.margin()));
            }
        } else if is_open {
            // A stone that changes hands changes the margin by two.
            let most = advice.value.margin() - if self.is_from_book { 2 } else { 0 };
            played.value = Value::Estimated(played.value.margin().min(most));
        }
        rivals
    }
}
