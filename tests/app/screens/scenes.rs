//! The way to each screen.

use fluent_bundle::FluentArgs;
use mancala::Delivery;
use mancala_play::{Act, Format, Terms};
use mancala_protocol::Action;
use mancala_rules::{Position, Rules, Side};
use mancala_save::{SavedMatch, Told};

use super::Viewing;
use crate::friend::{Friend, Site, usual_start};
use crate::harness::{Harness, Setup, game_of, initial_game};
use crate::relays::{FOUR_FOR_NORTH, NORTH_PASSES};

pub type Scene = (&'static str, fn(&mut Viewing));

pub const BOARDS: &[Scene] = &[
    ("start", |it| it.after(Setup::default(), &[])),
    ("kalah", |it| it.after(played("kalah", "medium", 8), &[])),
    ("mangala", |it| it.after(played("mangala", "friend", 8), &[])),
    ("oware", |it| it.after(played("oware", "4", 12), &[])),
    ("toguz", |it| it.after(played("toguz", "hard", 20), &[])),
    ("avalanche", |it| it.after(played("avalanche", "easy", 2), &[])),
    ("congkak", |it| it.after(played("congkak", "medium", 4), &[])),
    ("pallanguzhi", |it| it.after(played("pallanguzhi", "friend", 2), &[])),
    ("bohnenspiel", |it| it.after(played("bohnenspiel", "4", 6), &[])),
    ("bestemshe", |it| it.after(played("bestemshe", "easy", 4), &[])),
    ("pass", |it| sown(it, Setup::position("congkak", "friend", NORTH_PASSES), "1")),
    ("four", |it| sown(it, Setup::position("pallanguzhi", "friend", FOUR_FOR_NORTH), "7")),
    ("ending", |it| it.after(played("kalah", "easy", usize::MAX), &[])),
    ("gift", |it| {
        sown(it, Setup::position("kalah", "easy", "0,0,0,0,0,1/1,0,0,0,0,0 30 16 S"), "6")
    }),
    ("chain", |it| {
        sown(it, Setup::position("kalah", "5", "1,1,1,1,2,1/4,4,4,4,4,4 9 8 S"), "6 5 6")
    }),
    ("hint", hint),
    ("loss", loss),
    ("match", |it| it.after(second_set(), &[])),
];

pub const MENUS: &[Scene] = &[
    ("welcome", |it| it.after(Setup::first_run(), &[])),
    ("opponents", opponents),
    ("first-game", |it| it.after(Setup::first_run(), &["More games"])),
    ("question", |it| it.after(played("kalah", "easy", 8), &["Friend"])),
    ("new-game", |it| it.after(played("kalah", "easy", 8), &["Menu", "New game"])),
    ("feats", |it| it.after(regular(), &["Menu", "Progress", "Feats"])),
    ("menu", |it| it.after(played("kalah", "easy", 8), &["Menu"])),
    ("chooser", |it| it.after(Setup::default(), &["Kalah"])),
    ("more-games", |it| it.after(played("congkak", "easy", 0), &["Congkak", "More games"])),
    ("house-rules", |it| it.after(Setup::game("kalah", "friend"), &["Kalah", "House rules"])),
    ("names", names),
    ("chooser-players", |it| it.after(family(Setup::game("kalah", "friend")), &["Kalah"])),
    ("players", |it| it.after(family(Setup::default()), &["Menu", "Who’s playing?"])),
    ("remove-player", |it| {
        it.after(family(Setup::default()), &["Menu", "Who’s playing?", "Remove this player"])
    }),
    ("add-player", |it| {
        it.after(family(Setup::default()), &["Menu", "Who’s playing?", "Add a player"])
    }),
    ("menu-shared", |it| draft(it, &["Menu"])),
    ("progress", |it| it.after(regular(), &["Menu", "Progress"])),
    ("progress-empty", |it| it.after(Setup::default(), &["Menu", "Progress"])),
    ("settings", |it| it.after(Setup::default(), &["Menu", "Settings"])),
    ("privacy", |it| it.after(Setup::default(), &["Menu", "Settings", "Privacy"])),
];

pub const LEARNING: &[Scene] = &[
    ("tutorial", |it| it.after(Setup::default(), &["Menu", "Learn", "Tutorial"])),
    ("tutorial-sow", |it| it.after(Setup::default(), &["Menu", "Learn", "Tutorial", "Next"])),
    ("learn", |it| it.after(Setup::default(), &["Menu", "Learn"])),
    ("daily", |it| it.after(Setup::default(), &["Menu", "Puzzles", "Today’s puzzle"])),
    ("tutorial-toguz", |it| it.after(Setup::game("toguz", "easy"), &["Menu", "Learn", "Tutorial"])),
    ("rules", |it| it.after(Setup::default(), &["Menu", "Learn", "Rules"])),
    ("tips", |it| it.after(Setup::default(), &["Menu", "Learn", "Tips"])),
    ("puzzles", |it| it.after(Setup::default(), &["Menu", "Puzzles"])),
    ("puzzle", |it| it.after(Setup::default(), &["Menu", "Puzzles", "1"])),
];

pub const STUDY: &[Scene] = &[
    ("library", |it| it.after(Setup::default().with_games(4), &["Menu", "Library"])),
    ("library-more", |it| {
        it.after(
            played("oware", "4", 12),
            &["Menu", "Library", "Export and more", "Filter and export"],
        )
    }),
    ("collection", |it| opened(it, crate::records::collection(4) + "1. 77 *")),
    ("encoding", |it| opened(it, &b"[White \"\xc0\xe9\"] 1. 76 *"[..])),
    ("drafts", |it| draft(it, &["Menu", "Library", "Show drafts"])),
    ("library-empty", |it| it.after(Setup::default(), &["Menu", "Library"])),
    ("open-record", |it| it.after(Setup::default(), &["Menu", "Library", "Open a record"])),
    ("review", |it| review(it, &[])),
    ("review-move", |it| review(it, &["Next move"])),
    ("review-more", |it| review(it, &["More"])),
    ("review-edit", |it| review(it, &["Next move", "More", "Comment or edit"])),
    ("review-play-on", |it| review(it, &["More", "Play from here"])),
    ("review-share", |it| review(it, &["More", "Copy, paste or save"])),
    ("set-up", |it| review(it, &["More", "Set up a position"])),
    ("review-better", |it| review(it, &["Next move", "Show the better move"])),
    ("best-move", |it| best_move(it, "kalah", &[])),
    ("counts", |it| best_move(it, "kalah", &["On the left", "4", "10+", "2"])),
    ("counts-toguz", |it| best_move(it, "toguz", &["Nearest me", "9"])),
    ("counts-rows", |it| best_move(it, "kalah", &["Nearest me", "Type rows"])),
    ("counts-more", |it| best_move(it, "kalah", &["Nearest me", "More"])),
    ("advice", |it| advice(it, "kalah", &[])),
    ("advice-avalanche", |it| advice(it, "kalah,avalanche", &[])),
    ("advice-asks", |it| advice(it, "kalah", &["Play it"])),
];

pub const ONLINE: &[Scene] = &[
    ("classes", |it| it.after(Setup::default(), &["Menu", "Class"])),
    ("new-tournament", |it| online(it, &["Back", "Class", "Run a tournament"])),
    ("class", |it| class(it, |_, _| {})),
    ("class-score", |it| class(it, |_, app| app.tap_all(&["1. "]))),
    ("class-more", |it| class(it, |it, app| it.tap(app, &["More"]))),
    ("class-player", |it| {
        class(it, |it, app| {
            it.tap(app, &["More", "Players"]);
            app.tap_all(&["Ada"]);
        })
    }),
    ("class-undo", |it| class(it, |it, app| it.tap(app, &["More", "Undo"]))),
    ("class-finish", |it| class(it, |it, app| it.tap(app, &["More", "Finish the tournament"]))),
    ("tournament", tournament),
    ("clocks", clocks),
    ("watch", watch),
    ("lobby", |it| online(it, &[])),
    ("new-room", |it| online(it, &["Invite a friend"])),
    ("keypad", |it| online(it, &["Join with a code"])),
    ("link", |it| online(it, &["Join with a link"])),
    ("server", |it| online(it, &["Advanced", "Server"])),
    ("invitation", invitation),
    ("wrong-code", wrong_code),
    ("room", |it| room(it, &[])),
    ("room-menu", |it| room(it, &["Menu"])),
    ("room-say", |it| room(it, &["Say…"])),
];

pub const BY_MESSAGE: &[Scene] = &[
    ("far-away", |it| by_message(it, &["Send your turn", "Back"])),
    ("message-new", |it| {
        it.after(Setup::first_run(), &["Someone far away", "Start a game by message"])
    }),
    ("message-unsent", |it| by_message(it, &[])),
    ("message-sent", |it| by_message(it, &["Send your turn"])),
    ("message-menu", |it| by_message(it, &["Menu"])),
    ("message-move", |it| by_message(it, &["Menu", "Go on somewhere else"])),
    ("message-end", |it| by_message(it, &["Menu", "Resign", "Resign"])),
];

/// With the first move made.
fn by_message(viewing: &mut Viewing, taps: &[&str]) {
    let setup = Setup::default().named(&["Ada"]).prepared(|save, library| {
        let (player, start) = (save.roster.active().id(), Position::start(Default::default()));
        let mut line = SavedMatch::by_message(player, start, Format::BestOf(3));
        line.act_by_message(Act::Move("1".parse().unwrap()));
        library.update(&line);
        save.drafts.by_message = Some(line.latest().id());
    });
    let mut app = viewing.dress(setup).start();
    for &label in taps {
        viewing.tap(&mut app, &[label]);
        if label == "Send your turn" {
            app.send_message(Delivery::Copied);
        }
    }
    viewing.inspect(app);
}

/// After at least so many moves, with the person to move unless the game is over.
fn played(rules: &str, opponent: &str, moves: usize) -> Setup {
    let game = game_of(Position::start(rules.parse().unwrap()), |game| {
        let goes_on = game.position().turn() == Some(Side::North) || game.moves().len() < moves;
        goes_on.then_some(2 + 5 * game.moves().len())
    });
    let mut setup = Setup::default().prepared(|save, _| {
        save.roster.active_mut().progress.told.extend(Rules::games().map(Told::tutorial))
    });
    setup.launch.initial_game = Some(initial_game(game, opponent));
    setup
}

fn sown(viewing: &mut Viewing, setup: Setup, pit: &str) {
    let mut app = viewing.dress(setup).start();
    app.type_keys(pit);
    viewing.inspect(app);
}

fn names(viewing: &mut Viewing) {
    let setup = Setup::game("kalah", "friend");
    let setup = setup.named(&["محمد", "小明 😀"]);
    viewing.after(setup, &["Kalah"]);
}

fn hint(viewing: &mut Viewing) {
    let mut app = viewing.dress(played("oware", "easy", 12)).start();
    viewing.tap(&mut app, &["Hint"]);
    let thinking = &app.words().get("hint-thinking");
    app.wait("the hint", |app| !app.shows(thinking));
    viewing.inspect(app);
}

fn loss(viewing: &mut Viewing) {
    let setup = Setup::position("kalah", "4", "0,0,0,0,2,1/9,0,0,0,0,0 19 17 S");
    let mut app = viewing.dress(setup).start();
    app.type_keys("65 6 ");
    let looking = &app.words().get("second-chance-looking");
    app.wait("the review", |app| !app.shows(looking));
    viewing.inspect(app);
}

/// The end of a game in a match between friends who sit face to face.
fn second_set() -> Setup {
    let setup =
        family(played("mangala", "friend", usize::MAX)).settings(|it| it.face_to_face = true);
    setup.on_terms(Terms { format: Format::Sets(5), clock: None }).prepared(|save, _| {
        save.current.agree_to(Act::PlayAgain).unwrap();
        save.current.act(Side::North, Act::Move("1".parse().unwrap())).unwrap();
        save.current.act(Side::South, Act::Resign).unwrap();
    })
}

fn family(setup: Setup) -> Setup {
    setup.named(&["Grandma", "Mia", "Çağrı Yıldırım", "Bo"])
}

/// A record with a variation that has not been kept.
fn draft(viewing: &mut Viewing, way: &[&str]) {
    let mut app = viewing.dress(family(Setup::default())).start();
    app.deliver("Rules: kalah Moves: 1 2");
    app.type_keys("e3");
    app.go_home();
    viewing.tap(&mut app, way);
    viewing.inspect(app);
}

/// Someone who has climbed half the ladder.
fn regular() -> Setup {
    let results = "2- 2+ 2+ 3+ 3- 3+ 4- 4+ 4+ 5- 5- 5+ 6- 6? 5+ 5+ 6- 5+ friend+ friend- friend+";
    crate::progress::with_results(Setup::default(), results)
}

/// Only a narrow window folds the levels into a dialog.
fn opponents(viewing: &mut Viewing) {
    let mut app = viewing.dress(Setup::default()).size(crate::harness::PHONE).start();
    viewing.tap(&mut app, &["Medium"]);
    viewing.inspect(app);
}

fn opened(viewing: &mut Viewing, file: impl Into<Vec<u8>>) {
    let mut app = viewing.dress(Setup::default()).start();
    app.deliver(file);
    viewing.inspect(app);
}

fn review(viewing: &mut Viewing, way: &[&str]) {
    let mut app = viewing.dress(crate::learn::finished_game()).start();
    viewing.tap(&mut app, &["Review"]);
    app.wait_for(&app.words().get("review-learn"));
    viewing.tap(&mut app, way);
    viewing.inspect(app);
}

fn best_move(viewing: &mut Viewing, game: &str, way: &[&str]) {
    viewing.after(Setup::game(game, "friend"), &[&["Menu", "Best move"], way].concat());
}

fn advice(viewing: &mut Viewing, game: &str, way: &[&str]) {
    let mut app = viewing.dress(Setup::game(game, "friend")).start();
    viewing.tap(
        &mut app,
        &["Menu", "Best move", "Nearest me", "More", "Starting position", "Best move"],
    );
    let thinking = app.words().get("hint-thinking");
    app.wait("the advice", |app| !app.shows(&thinking));
    viewing.tap(&mut app, way);
    viewing.inspect(app);
}

fn online(viewing: &mut Viewing, way: &[&str]) {
    let site = Site::new();
    viewing.after(site.setup(), &[&["Menu", "Play far away"], way].concat());
}

fn invitation(viewing: &mut Viewing) {
    let site = Site::new();
    let mut app = viewing.dress(site.setup()).start();
    viewing.tap(&mut app, &["Menu", "Play far away", "Invite a friend", "Open the room"]);
    app.wait_for("/?join=");
    viewing.inspect(app);
}

/// An invitation to a room that was never opened.
fn wrong_code(viewing: &mut Viewing) {
    let site = Site::new();
    let mut setup = viewing.dress(site.setup());
    setup.launch.online.join = "123456".parse().ok();
    let mut app = setup.start();
    app.wait_for(&app.words().get("online-wrong-code"));
    viewing.inspect(app);
}

fn room(viewing: &mut Viewing, way: &[&str]) {
    let site = Site::new();
    let (mut app, _friend) = site.join(viewing.dress(site.setup()), "kalah", &usual_start());
    viewing.tap(&mut app, way);
    viewing.inspect(app);
}

/// A message with one number in it.
fn counted(app: &Harness, id: &str, argument: &str, number: usize) -> String {
    app.words().format(id, Some(&FluentArgs::from_iter([(argument, number)])))
}

/// A first round on wooden boards, from which one has withdrawn.
fn class(viewing: &mut Viewing, then: fn(&mut Viewing, &mut Harness)) {
    let mut app = viewing.dress(Setup::default()).start();
    viewing.tap(
        &mut app,
        &["Menu", "Class", "Run a tournament", "School Mangala", "Open the tournament"],
    );
    app.deliver("Ada, Bo, Çağrı Yıldırım Karaosmanoğlu, Dilnoza, Emre, Fatma");
    app.tap(&counted(&app, "tournament-start", "round", 1));
    viewing.tap(&mut app, &["More", "Players"]);
    app.tap_all(&["Dilnoza"]);
    viewing.tap(&mut app, &["Remove the player", "Remove the player"]);
    then(viewing, &mut app);
    viewing.inspect(app);
}

/// The organiser's page in the first round. In pictures it is a full one.
fn tournament(viewing: &mut Viewing) {
    let site = Site::new();
    let mut app = viewing.dress(site.setup()).start();
    viewing.tap(&mut app, &["Menu", "Class", "Run a tournament", "Open the tournament"]);
    app.wait_for("/?join=");
    let (link, count) = (app.texts().join(" "), if viewing.folder.is_some() { 64 } else { 6 });
    let _pupils =
        Vec::from_iter((1..=count).map(|it| Friend::follow(&link, &format!("Pupil {it}"))));
    app.wait_for(&counted(&app, "tournament-players", "count", count));
    app.tap(&counted(&app, "tournament-start", "round", 1));
    app.wait("every board", |app| {
        app.details().iter().filter(|it| it.contains("0 : 0")).count() == count / 2
    });
    viewing.inspect(app);
}

/// A room with clocks, in which the other player asks a question.
fn clocks(viewing: &mut Viewing) {
    let site = Site::new();
    let terms = Terms { clock: "900+10".parse().ok(), ..Terms::default() };
    let (sam, code) = site.invite_on(terms, "kalah", &usual_start());
    let mut setup = viewing.dress(site.setup());
    setup.launch.online.join = Some(code);
    let mut app = setup.start();
    sam.wait(&mut app, |room| !room.has_empty_seat());
    sam.act(Action::OfferDraw);
    app.wait_for(&app.words().get("online-accept"));
    viewing.inspect(app);
}

fn watch(viewing: &mut Viewing) {
    let site = Site::new();
    let terms = Terms { clock: "900+10".parse().ok(), ..Terms::default() };
    let (sam, code) = site.invite_on(terms, "mangala", &usual_start());
    let _bo = Friend::follow(&site.address().invitation(code, None), "Bo");
    let mut setup = viewing.dress(site.setup());
    setup.launch.online.link = sam.view().room.watch_id().map(|id| site.address().watch_link(id));
    let mut app = setup.start();
    app.wait_for("Bo");
    viewing.inspect(app);
}
