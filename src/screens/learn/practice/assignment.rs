//! What a lesson, a tip or a puzzle asks, and what it says afterwards.

use mancala_coach::{Exercise, Goal, Guide, Lesson, Puzzle, Reason};
use mancala_rules::{Game, Rules, Side};
use mancala_save::{Progress, Told};

use crate::i18n::{Words, say};
use crate::screens::parts::Task;
use crate::screens::parts::teaching::{Drills, Solved, daily_key, goal, passage, sentence};

pub struct Assignment {
    pub task: Task,
    pub exercise: Exercise,
    pub title: String,
    pub prompt: String,
    pub praise: String,
    pub next: Option<Task>,
    /// Whether the words speak of pits by their numbers.
    pub numbered: bool,
    /// Whether its answer wins against best play.
    pub wins: bool,
    regret: Regret,
    /// What the saved progress calls it.
    key: String,
}

enum Regret {
    Unsaid,
    Said(String),
    /// Compares what was taken with the stones that could have been.
    TooFew(u8),
}

impl Assignment {
    pub fn new(words: &Words, rules: Rules, drills: &Drills, task: Task) -> Option<Assignment> {
        let after = |index: usize, count: usize| Some(index + 1).filter(|&next| next < count);
        Some(match task {
            Task::Lesson(index) => {
                let lessons = Guide::of(rules).tutorial;
                let (lesson, count) = (lessons.get(index)?, lessons.len());
                let title = passage(words, rules, lesson.words, "-title");
                Assignment {
                    title: say!(
                        words,
                        "lesson-title",
                        title = title,
                        number = index + 1,
                        count = count
                    ),
                    next: after(index, count).map(Task::Lesson),
                    ..Assignment::taught(words, rules, task, lesson)
                }
            }
            Task::Tip(index) => {
                let tips = Guide::of(rules).tips;
                let tip = tips.get(index)?;
                Assignment {
                    prompt: passage(words, rules, tip.id, "-task"),
                    ..Assignment::taught(words, rules, task, tip)
                }
            }
            Task::Rung(index) => {
                let ladder = Puzzle::ladder(rules);
                Assignment {
                    title: say!(words, "puzzle-title", number = index + 1),
                    next: after(index, ladder.len()).map(Task::Rung),
                    ..Assignment::set(words, task, ladder.get(index)?)
                }
            }
            Task::Daily(day) => {
                let puzzle = Puzzle::daily(rules, day)?;
                Assignment { key: daily_key(&puzzle, day), ..Assignment::set(words, task, &puzzle) }
            }
            Task::Drill(index) => {
                let drill = drills.0.get(index)?;
                Assignment {
                    task,
                    exercise: drill.exercise.clone(),
                    title: drill.title.clone(),
                    prompt: drill.prompt.clone(),
                    praise: drill.praise.clone(),
                    next: after(index, drills.0.len()).map(Task::Drill),
                    numbered: true,
                    wins: false,
                    regret: Regret::Said(drill.regret.clone()),
                    key: String::new(),
                }
            }
        })
    }

    fn taught(words: &Words, rules: Rules, task: Task, lesson: &Lesson) -> Assignment {
        Assignment {
            task,
            exercise: lesson.exercise.clone(),
            title: passage(words, rules, lesson.words, "-title"),
            prompt: passage(words, rules, lesson.words, ""),
            praise: say!(words, &format!("{}-done", lesson.words), stones = lesson.exercise.gain()),
            next: None,
            numbered: lesson.numbered,
            wins: false,
            regret: Regret::Unsaid,
            key: lesson.id.into(),
        }
    }

    fn set(words: &Words, task: Task, puzzle: &Puzzle) -> Assignment {
        let exercise = puzzle.exercise.clone();
        let (praise, regret) = match puzzle.goal {
            Goal::Take { stones } => {
                (say!(words, "puzzle-take-done", stones = stones), Regret::TooFew(stones))
            }
            Goal::Win { margin } => {
                let position = exercise.position();
                let why =
                    sentence(words, Reason::of(position, exercise.answer()), position.rules());
                let wins = say!(words, "puzzle-win-done", margin = margin);
                let praise =
                    Vec::from_iter(why.into_iter().chain([wins, words.get("puzzle-win-watch")]))
                        .join(" ");
                (praise, Regret::Said(words.get("puzzle-win-missed")))
            }
        };
        Assignment {
            task,
            exercise,
            title: words.get("puzzle-daily"),
            prompt: goal(words, puzzle.goal),
            praise,
            next: None,
            numbered: false,
            wins: matches!(puzzle.goal, Goal::Win { .. }),
            regret,
            key: puzzle.id.clone(),
        }
    }

    /// What more there is to say of an attempt that missed.
    pub fn regret(&self, words: &Words, attempt: &Game) -> Option<String> {
        let [before, after] =
            [attempt.start(), attempt.position()].map(|at| at.board().store(Side::South));
        match &self.regret {
            Regret::Unsaid => None,
            Regret::Said(regret) => Some(regret.clone()),
            &Regret::TooFew(stones) => {
                Some(say!(words, "puzzle-take-missed", taken = after - before, stones = stones))
            }
        }
    }

    pub fn mark_done(&self, progress: &mut Progress, how: Solved) {
        match self.task {
            Task::Lesson(_) | Task::Tip(_) => {
                progress.lessons.insert(self.key.clone());
            }
            Task::Rung(_) | Task::Daily(_) => how.record(progress, &self.key),
            Task::Drill(_) => {}
        }
        if let (Task::Lesson(_), None) = (self.task, self.next) {
            progress.told.insert(Told::tutorial(self.exercise.position().rules()));
        }
    }
}
