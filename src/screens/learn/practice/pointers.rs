//! What is pointed out on the board of an exercise.

use mancala_coach::Exercise;
use mancala_rules::{Pit, Place, Side, Step};

use super::attempt::Practice;
use crate::board::Mark;
use crate::screens::parts::Task;
use crate::screens::parts::teaching::pit_numbers;

pub const OWN_STORE: Place = Place::Store(Side::South);

pub struct Pointers {
    pub marks: Vec<Mark>,
    /// The move whose way is drawn.
    pub hint: Option<Pit>,
    pub hand: Option<Pit>,
    pub names_store: bool,
}

impl Pointers {
    /// A lesson shows where to aim and leaves the counting to the player, until they need help. With
    /// nothing to aim at, it shows which pit to play.
    pub fn new(practice: &Practice, at_rest: bool) -> Pointers {
        let (task, exercise) = (practice.assignment.task, &practice.assignment.exercise);
        let next = exercise.next_move(practice.attempt.moves());
        let hint = next.filter(|_| practice.hinted);
        let mut marks = pit_numbers(practice.assignment.numbered);
        marks.extend(matches!(task, Task::Lesson(_) | Task::Tip(_)).then_some(Mark::Beads));
        if !matches!(task, Task::Lesson(_)) || next.is_none() || !at_rest {
            return Pointers { marks, hint, hand: None, names_store: false };
        }
        if practice.is_telling_goal {
            marks.push(Mark::Glow(OWN_STORE));
            return Pointers { marks, hint: None, hand: None, names_store: true };
        }
        let aim = aim(exercise);
        marks.extend(aim.map(Mark::Glow));
        let hint = hint.or(next.filter(|_| aim.is_none()));
        Pointers { marks, hint, hand: hint, names_store: false }
    }
}

/// Where the last stone of the answer falls, if that earns something.
fn aim(exercise: &Exercise) -> Option<Place> {
    let steps = exercise.position().steps(*exercise.answer().first()?).ok()?;
    steps.windows(2).find_map(|pair| match *pair {
        [Step::Drop { into }, Step::ExtraTurn | Step::Capture { .. } | Step::Claim { .. }] => {
            Some(into)
        }
        _ => None,
    })
}
