//! Carrying a move's line on to the end of its player's turn.
//!
//! Where extra turns follow each other, a turn can be longer than any search sees, and a line is
//! weakest at its end. So each further sowing gets a search of its own.

use mancala_rules::{Side, Situation};

use crate::deepening::{Deepening, Scope};
use crate::search::Search;
use crate::{Appraisal, Value, book};

/// Each further sowing gets this fraction of the nodes of the first, as it starts from the same table.
const SHARE: u64 = 4;

pub struct WholeTurn {
    mover: Option<Side>,
    /// Its line begins with the sowings that are decided.
    appraisal: Appraisal,
    decided: usize,
    /// Where those lead.
    reached: Situation,
    search: Option<Deepening>,
    nodes: u64,
}

impl WholeTurn {
    /// `first` is a move from `situation`, and was found with a budget of `nodes`.
    pub fn new(situation: &Situation, first: Appraisal, nodes: u64) -> WholeTurn {
        WholeTurn {
            mover: situation.position().turn(),
            reached: situation.play(first.pit).unwrap_or_else(|| situation.clone()),
            decided: 1,
            search: None,
            // A line that is called proven must be, so it may take as long again.
            nodes: if first.value.is_proven() { nodes } else { nodes / SHARE },
            appraisal: first,
        }
    }

    /// The move with its line as it stands.
    pub fn appraisal(&self) -> &Appraisal {
        &self.appraisal
    }

    fn is_done(&self) -> bool {
        self.reached.position().turn() != self.mover
    }

    /// Works for one slice, and says whether the turn is over.
    pub fn advance(&mut self, search: &mut Search) -> bool {
        if !self.is_done()
            && let Some(next) = self.next_sowing(search)
        {
            self.sow(next);
        }
        self.is_done()
    }

    fn sow(&mut self, next: Appraisal) {
        let Appraisal { line, value, .. } = &mut self.appraisal;
        line.splice(self.decided.., next.line);
        if !value.is_proven() {
            *value = Value::Estimated(next.value.margin());
        }
        self.reached = self.reached.play(next.pit).expect("a search chooses a legal move");
        (self.decided, self.search) = (self.decided + 1, None);
    }

    fn next_sowing(&mut self, search: &mut Search) -> Option<Appraisal> {
        let position = self.reached.position();
        if self.search.is_none()
            && let Some(known) = book::best_play(position)
        {
            return Some(book::appraisal(position, known.pits[0], known.value, book::best_play));
        }
        let begin = || Deepening::new(&self.reached, Scope::Best, self.nodes).putting_wins_first();
        let deepening = self.search.get_or_insert_with(begin);
        deepening.advance(search).then(|| deepening.appraisals(Some(search)).pop())?
    }
}
