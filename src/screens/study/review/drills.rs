//! "Learn from your mistakes": each one as a puzzle for the practice screen.

use mancala_coach::{Exercise, Review, Verdict};
use mancala_rules::Side;

use super::scene::Scene;
use crate::i18n::say;
use crate::screens::parts::basis;
use crate::screens::parts::teaching::{Drill, learner};

/// The puzzles in the order of the game, or why there are none.
pub fn of(scene: &Scene) -> Result<Vec<Drill>, String> {
    let words = scene.words;
    let review = scene.engine.review().ok_or_else(|| words.get("review-engine-off"))?;
    if !review.is_whole() {
        return Err(scene.progress(review));
    }
    let mut mistakes = scene.own_mistakes(review);
    mistakes.sort_by_key(|&(index, _)| index);
    let count = mistakes.len();
    let drills = (1..).zip(mistakes).filter_map(|(number, (index, verdict))| {
        let title = say!(words, "drill-title", number = number, count = count);
        drill(scene, review, index, verdict, title)
    });
    Some(Vec::from_iter(drills))
        .filter(|drills| !drills.is_empty())
        .ok_or_else(|| words.get("review-flawless"))
}

fn drill(
    scene: &Scene,
    review: &Review,
    index: usize,
    verdict: Verdict,
    title: String,
) -> Option<Drill> {
    let Scene { words, study, players, .. } = scene;
    let from = review.game().positions()[index];
    // The learner always plays South.
    let position = if verdict.mover == Side::South { from } else { from.turned() };
    let mut answers = Vec::from_iter(position.moves().filter(|&pit| verdict.approves(pit)));
    answers.sort_by_key(|&pit| pit != verdict.best);
    let (who, name) = (players.who(verdict.mover), players.name(verdict.mover));
    let (number, pit) = (study.number(study.at_step(index + 1)), verdict.played.number());
    let (basis, lost) = (basis(verdict.value), verdict.lost);
    let mut praise = say!(words, "drill-done", basis = basis, lost = lost, pit = pit);
    // The reason is that of one move, so it is given only where no other would do.
    if answers.len() == 1 {
        praise.extend(scene.why(verdict.reason, &learner(words), Side::South));
    }
    Some(Drill {
        exercise: Exercise::one_of(position, answers)?,
        title,
        prompt: say!(words, "drill-task", number = number, who = who, name = name, pit = pit),
        praise,
        regret: words.get("drill-missed"),
    })
}
