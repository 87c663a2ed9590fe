//! Lessons for the cost model: how long they are, how fast it learns, and how threads share them.

use std::ops::{ControlFlow, RangeInclusive};
use std::sync::Mutex;

use rand::SeedableRng;

use super::network::{CostModel, INPUTS, Random, Student, UNITS};
use super::practice::{Lesson, Practice};
use crate::knowledge::Knowledge;
use crate::machine::with_helpers;
use crate::stage::Stage;
use crate::transposition_table::Node;

/// The learning rate at the start of a lesson. It falls to nothing by the end.
const FIRST_RATE: f32 = 0.007;

/// Threads pool what they have learnt after this many positions each.
const ROUND: u64 = 8_000;

pub(crate) struct Trainer {
    student: Student,
    random: Random,
    /// The positions of all lessons so far.
    pub seen: u64,
}

impl Trainer {
    pub fn new(seed: u64) -> Trainer {
        let mut random = Random::seed_from_u64(seed);
        Trainer { student: Student::new(&mut random), random, seen: 0 }
    }

    pub fn model(&self) -> &CostModel {
        &self.student.model
    }

    pub fn weights(&self) -> impl Iterator<Item = i32> {
        self.student.fine.iter().flat_map(|row| row.0)
    }

    /// Goes on from the weights of another that had `seen` so many positions, if they fit.
    pub fn resume(seed: u64, seen: u64, weights: &[i32]) -> Option<Trainer> {
        (weights.len() == (INPUTS + 1) * UNITS).then(|| {
            let student = Student::with_weights(weights.iter().copied());
            Trainer { student, random: Random::seed_from_u64(seed ^ seen), seen }
        })
    }

    /// Gives what is left of the stage's lesson, and moves its aim among the open `needs`.
    pub fn teach(
        &mut self,
        known: &Knowledge,
        stage: &mut Stage,
        needs: &RangeInclusive<u8>,
        threads: usize,
        watch: &mut dyn FnMut() -> ControlFlow<()>,
    ) -> ControlFlow<()> {
        let length = stage.lesson() as f32;
        let threads = (stage.lesson() / ROUND).clamp(1, threads as u64);
        // A short lesson should not shake what long ones have settled.
        let novelty = (length / (self.seen + stage.lesson_left) as f32).sqrt();
        // Pooling takes the mean of the threads' steps, which longer steps make up for.
        let first_rate = FIRST_RATE * novelty * threads.min(2) as f32;
        while stage.lesson_left > 0 {
            watch()?;
            let rate = first_rate * stage.lesson_left as f32 / length;
            let positions = stage.lesson_left.min(ROUND * threads);
            let lesson = Lesson {
                root: Node::new(stage.root),
                needs,
                aim: stage.aim,
                rate,
                positions: positions / threads,
            };
            stage.aim = self.run_round(known, &lesson, threads as usize);
            stage.lesson_left -= positions;
            self.seen += positions;
        }
        ControlFlow::Continue(())
    }

    /// Returns the new aim.
    fn run_round(&mut self, known: &Knowledge, lesson: &Lesson, threads: usize) -> u8 {
        let practise = |student: &mut Student, random: &mut Random| {
            let mut practice = Practice { known, student, random, lesson };
            known.vectors.run(
                #[inline(always)]
                || practice.run(),
            )
        };
        let copies = (1..threads).map(|_| (self.student.clone(), self.random.fork()));
        let (waiting, finished) = (Mutex::new(Vec::from_iter(copies)), Mutex::new(Vec::new()));
        let help = || {
            if let Some((mut student, mut random)) = waiting.lock().ok().and_then(|mut it| it.pop())
            {
                practise(&mut student, &mut random);
                let _ = finished.lock().map(|mut finished| finished.push(student));
            }
        };
        let aim = with_helpers(threads, help, || practise(&mut self.student, &mut self.random));
        for (count, other) in (2..).zip(finished.into_inner().unwrap_or_default()) {
            known.vectors.run(
                #[inline(always)]
                || self.student.blend(&other, count),
            );
        }
        aim
    }
}
