//! The ladder, the rating, results, and what they earn.

use mancala_play::Act;
use mancala_rules::{Game, Level, Position, Side};
use mancala_save::Opponent;

use crate::harness::{Harness, Setup, match_of};

/// South wins by sowing pit 6.
const LAST_MOVE: &str = "0,0,0,0,0,1/1,0,0,0,0,0 30 16 S";

/// Leaves games of Kalah in the library, such as `4+` for a win against level 4, `friend-` for a
/// loss, and `4?` for a win with Hint.
pub fn with_results(setup: Setup, results: &str) -> Setup {
    setup.prepared(|save, library| {
        for (result, order) in results.split(' ').zip(1..) {
            let (opponent, sign) = result.split_at(result.len() - 1);
            let game = Game::parse(Position::start(Default::default()), ["1"]).unwrap();
            let mut saved = match_of(save.roster.against(opponent.parse().unwrap()), game);
            saved.note_beginning(None, order);
            if sign == "?" {
                saved.note_help();
            }
            saved.act(if sign == "-" { Side::South } else { Side::North }, Act::Resign).unwrap();
            library.update(&saved);
        }
    })
}

fn progress_after(results: &str) -> Harness {
    let mut app = with_results(Setup::default(), results).start();
    app.tap_all(&["Menu", "Progress"]);
    app
}

fn rating(app: &Harness) -> Option<u16> {
    app.labels().find_map(|label| label.strip_prefix("About ")?.parse().ok())
}

#[test]
fn hint_undo_and_the_analysis_board_each_mark_a_game() {
    let aids: [fn(&mut Harness); 3] = [
        |app| {
            app.tap("Hint");
            app.wait_for("Try pit");
        },
        |app| app.type_keys("3u"),
        |app| app.tap_all(&["Your pit 3", "Menu", "Best move", "Analysis"]),
    ];
    for aid in aids {
        let mut app = Setup::game("kalah", "easy").start();
        assert!(!app.current().helped);
        aid(&mut app);
        assert!(app.restart().current().helped);
    }
}

#[test]
fn a_win_counts_at_once_but_one_from_a_set_up_position_is_not_rated() {
    let mut app = Setup::position("kalah", "easy", LAST_MOVE).start();
    app.type_keys("6");
    app.settle();
    app.tap_all(&["Menu", "Progress"]);
    assert!(app.labels().any(|label| label == "Rabbit, 2 of 3 stars"));
    assert_eq!(rating(&app), None);
}

#[test]
fn wins_with_help_earn_one_star_and_leave_the_rating_alone() {
    let app = progress_after("1+ 1+ 1+ 2+ 2? 3? 4-");
    for label in ["Chick, 3 of 3 stars", "Rabbit, 2 of", "Frog, 1 of", "Hedgehog, 0 of"] {
        app.assert_shows(label);
    }
    app.assert_shows("Easy: 2 won, 0 drawn, 0 lost");
    assert!(app.details().contains(&"2 won, 0 drawn, 0 lost\n1 win with Hint or Undo"));
    app.assert_shows("Estimated from 5 games");
    assert_eq!(rating(&app), rating(&progress_after("1+ 1+ 1+ 2+ 4- friend+")));
    assert!(rating(&app) < rating(&progress_after("1+ 1+ 1+ 2+ 3+ 4-")));
}

#[test]
fn four_games_give_no_rating() {
    let app = progress_after("2+ 2+ 3- 3+");
    assert_eq!(rating(&app), None);
    app.assert_shows("So far: 4.");
}

#[test]
fn feats_derive_from_the_library() {
    let mut app = progress_after("6+ 2- friend+");
    assert!(app.details().contains(&"3 of 20"));
    app.tap("Feats");
    let state =
        |feat| app.nodes().find(|it| it.label().or(it.value()) == Some(feat))?.description();
    assert_eq!(state("Beat level 6 without Hint or Undo"), Some("Done!"));
    assert_eq!(state("Finish 10 games"), Some("3 of 10"));
    assert_eq!(state("Draw a game"), Some("Not yet"));
}

#[test]
fn the_first_win_unwraps_cherry_wood_once() {
    let mut app = Setup::position("kalah", "easy", LAST_MOVE).start();
    app.type_keys("6");
    app.wait_for("A new wood: Cherry");
    app.assert_shows("Rabbit: Well played!");
    assert!(!app.shows("go again") && !app.shows("You keep"));
    assert_eq!(app.player().rewards.wood, None);
    app.tap("Use it now");
    assert_eq!(app.player().rewards.wood.as_deref(), Some("cherry"));
    app.tap_all(&["Menu", "Progress", "Each game’s own"]);
    let mut app = app.restart();
    app.settle();
    assert!(app.shows("You win!") && !app.shows("A new wood"));
}

#[test]
fn an_animal_on_the_ladder_is_a_tap_away_and_a_game_under_way_is_kept() {
    let mut app = Setup::game("kalah", "friend").start();
    app.type_keys("3");
    app.tap_all(&["Menu", "Progress", "Kalah", "Oware", "Lion", "Start a new game"]);
    let lion = Opponent::Computer(Level::from_number(9).unwrap());
    assert_eq!((app.current().game.rules().name(), app.current().opponent), ("oware", lion));
    assert_eq!(app.library()[0].game.moves().len(), 1);
}

#[test]
fn on_a_phone_the_other_games_fold_away_again_once_one_is_picked() {
    let mut app = Setup::default().start();
    app.tap_all(&["Menu", "Progress"]);
    for (shown, picked) in [("Kalah", "Oware"), ("Oware", "Kalah")] {
        assert!(!app.shows("Congkak"));
        app.tap(shown);
        app.assert_shows("Congkak");
        app.tap(picked);
        assert!(app.shows(picked) && !app.shows(shown));
    }
}

#[test]
fn a_wood_can_be_picked_only_once_it_is_earned() {
    let mut app = progress_after("6? 1-");
    app.tap("Olive");
    assert_eq!(app.player().rewards.wood, None);
    assert!(app.details().contains(&"Beat level 6 without Hint or Undo"));
    app.tap("Cherry");
    assert_eq!(app.player().rewards.wood.as_deref(), Some("cherry"));

    let mut app = progress_after("7+");
    app.tap("Olive");
    assert_eq!(app.player().rewards.wood.as_deref(), Some("olive"));
}

#[test]
fn with_no_results_the_page_leads_to_a_game() {
    let mut app = Setup::default().start();
    app.tap_all(&["Menu", "Progress", "Kalah", "Mangala", "Play a game"]);
    app.assert_shows("Your turn");
    assert_eq!(app.current().game.rules().name(), "mangala");
}

#[test]
fn a_win_in_practice_earns_nothing() {
    let mut setup = Setup::position("kalah", "hard", LAST_MOVE);
    setup.launch.initial_game.as_mut().unwrap().is_practice = true;
    let mut app = setup.start();
    app.type_keys("6 ");
    assert!(app.shows("You win!") && app.shows("Practice"));
    app.tap_all(&["Menu", "Progress"]);
    assert!(
        app.shows("Owl, 0 of 3 stars")
            && app.details().contains(&"Beat level 9 without Hint or Undo")
    );
}
