//! Whole games, and the ways to make a move.

use crate::harness::Setup;

#[test]
fn a_tap_sows_and_says_why_the_turn_repeats() {
    let mut app = Setup::default().start();
    app.tap("Your pit 3");
    assert_eq!(app.moves(), "3");
    app.settle();
    app.assert_shows("Last stone in your store: go again");
    app.assert_shows("Your pit 6, 5 stones");
    app.tap("Menu");
    app.tap("Settings");
    app.tap("Reduced motion");
    assert!(app.saved().settings.reduced_motion);
    let mut app = app.restart();
    app.type_keys("u");
    assert_eq!(app.moves(), "");
}
