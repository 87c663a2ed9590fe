mod messages;
mod rooms;

/// A fixed seed, so that a failure repeats.
fn seeded(cases: u32) -> proptest::test_runner::Config {
    proptest::test_runner::Config {
        cases,
        rng_seed: proptest::test_runner::RngSeed::Fixed(48),
        failure_persistence: None,
        ..Default::default()
    }
}
