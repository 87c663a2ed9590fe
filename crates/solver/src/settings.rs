//! What a solver may use.

/// Fill the fields that you do not care about from the default.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Settings {
    /// The most bytes that the tables may take. They start tiny and grow with the work done.
    pub memory: usize,
    pub threads: usize,
    /// Another seed gives another order of search, and the same values.
    pub seed: u64,
}

impl Settings {
    /// A solver that is offered more threads uses this many.
    pub const MOST_THREADS: usize = 256;
}

impl Default for Settings {
    fn default() -> Settings {
        Settings { memory: 1 << 30, threads: 1, seed: 0 }
    }
}
