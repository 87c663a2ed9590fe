//! The state of the solver for the games that the packed kernel sows.

use mancala_kernels::Style;
use mancala_kernels::packed::PackedKernel;

use crate::Settings;
use crate::cost_model::Trainer;
use crate::growth::Limits;
use crate::knowledge::Knowledge;
use crate::stage::Stage;

pub(crate) struct PackedSolver {
    pub settings: Settings,
    pub known: Knowledge,
    pub limits: Limits,
    /// Made when a search first proves hard.
    pub trainer: Option<Trainer>,
    pub stage: Stage,
    /// Over the solver's life.
    pub nodes: u64,
}

impl PackedSolver {
    pub fn new(style: Style, settings: Settings) -> PackedSolver {
        let settings =
            Settings { threads: settings.threads.clamp(1, Settings::MOST_THREADS), ..settings };
        PackedSolver {
            settings,
            known: Knowledge::new(PackedKernel::new(style)),
            limits: Limits::new(settings),
            trainer: None,
            stage: Stage::default(),
            nodes: 0,
        }
    }
}
