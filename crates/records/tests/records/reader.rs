//! The one reader: every format, all that a record says, and all that may stand around it.

use mancala_records::{
    Caveat, Collection, DEEPEST_VARIATION, Encoding, Mark, MoveFault, Player, Reader, RecordError,
    RecordFormat, Scoresheet, Tree, read_position, write_position,
};
use mancala_rules::{Game, Outcome, Position, Rules, Side};
use mancala_test_support::{pits, position};

use crate::tree::shape;

const VERSION_1: &str = include_str!("../data/record-1.txt");
/// Format 2 as it was first written. It must open for ever.
const VERSION_2: &str = include_str!("../data/record-2.txt");
const OWARE: &str = "[Variant \"Oware Abapa\"]";
const SOUTH_WINS: Option<Outcome> = Some(Outcome::Win(Side::South));

#[track_caller]
pub fn sheet(text: &str) -> Scoresheet {
    text.parse().unwrap_or_else(|error| panic!("{text}: {error}"))
}

#[track_caller]
pub fn refusal(text: &str) -> String {
    text.parse::<Scoresheet>().unwrap_err().to_string()
}

pub fn reader(text: &str) -> Reader {
    Reader::new(text.as_bytes(), Encoding::default()).unwrap()
}

fn rules(name: &str) -> Rules {
    name.parse().unwrap()
}

/// The first legal pit each time.
fn played(start: Position, moves: usize) -> Game {
    let mut game = Game::new(start);
    while let Some(pit) = game.position().moves().next().filter(|_| game.moves().len() < moves) {
        game.play(pit).unwrap();
    }
    game
}

#[test]
fn format_two_reads_and_writes_as_it_always_did() {
    let read = sheet(VERSION_2);
    assert_eq!(read.game, sheet(VERSION_1).game);
    assert_eq!(
        read.players,
        [Player::Person("Ayşe".into()), Player::Computer("6".parse().unwrap())]
    );
    assert_eq!((read.date, read.result), ("2026-02-27".parse().ok(), SOUTH_WINS));
    assert_eq!(read.ending(), Some(mancala_play::Ending::Resigned(Side::North)));
    assert_eq!(read.tags, [("Event".into(), "Club \"night\"".into())]);
    let (tree, at) = (&read.tree, |moves| read.tree.find(&pits(moves)).unwrap());
    assert_eq!(shape(tree), "4 1 ( 2 1 ( 3 ) ) 2 6 3 5 1 2 6 3 1 4 2");
    assert_eq!(
        [Tree::ROOT, at("4 2")].map(|it| tree.comment(it)),
        ["Her first win.", "Also: good?\nMaybe }."]
    );
    assert_eq!(
        (tree.mark(at("4 2 3")), tree.clock(at("4 1 2"))),
        (Some(Mark::Dubious), Some("0:05:00"))
    );
    assert_eq!(read.to_string(), VERSION_2);
}

#[test]
fn the_variant_tag_chooses_the_game() {
    let read = sheet("[Variant \"Oware\"] 1. 6 6 2. 1 2 *");
    assert_eq!((read.game.rules(), read.game.moves()), (rules("oware"), &pits("6 6 1 2")[..]));
    assert_eq!(sheet("[Variant \"kalah,seeds=3\"] 1. 4 1 1... 2 *").game.moves(), pits("4 1 2"));
    assert!(refusal("[Variant \"Bao\"] 1. 6 6 *").starts_with("Variant: unknown game `bao`"));
}

#[test]
fn a_fen_tag_is_the_start_in_either_form() {
    let start = position("oware", "1,0,0,0,2,3/2,1,2,0,0,0 20 17 N");
    for (fen, moves) in [
        ("1-0-0-0-2-3-2-1-2-0-0-0-20-17-N", "1... a 2. A"),
        ("1-0-0-0-2-3-2-1-2-0-0-0-20-17-N", "1. a A"),
        ("3,2S,1S,2S/1S,3,2S,3S 20 17 N 50", "50... f2d2 51. a1b1"),
    ] {
        let game = sheet(&format!("[Variant \"Oware\"] [FEN \"{fen}\"] {moves} *")).game;
        assert_eq!((game.start(), game.moves()), (&start, &pits("1 1")[..]));
    }
}

#[test]
fn a_tag_that_changes_the_meaning_is_never_passed_over() {
    for (text, cause) in [
        ("[FEN \"4-4-S\"] 1. 76 *", "FEN: "),
        ("[SetUp \"1\"] 1. 76 *", "the tag `FEN` is missing"),
        ("[Event \"x\"] 1. b1f1 *", "the tag `Variant` is missing"),
        ("[Variant Oware]\n[White \"a\"]\n1. 6 6 *", "`[Variant Oware]` is not a tag"),
        ("[White \"a\"]\n[Variant \"Oware]\n[Black \"b\"]\n1. 6 6 *", "is not a tag"),
        ("Variant \"Oware\"]\n[White \"a\"]\n1. 6 6 *", "is not a tag"),
        ("[Variant \"Oware\"][Variant \"Kalah\"] 1. 6 *", "both as `Oware` and as `Kalah`"),
        ("[Result \"1-0\"] 1. 76 0-1", "both as `1-0` and as `0-1`"),
        ("[Result \"won\"] 1. 76 *", "`won` cannot be read as the Result"),
        ("Rules: toguz Tags: [FEN \"x\"] Moves: 7", "cannot be read as the Tags"),
    ] {
        assert!(refusal(text).contains(cause), "{text}: {}", refusal(text));
    }
}

#[test]
fn marks_comments_and_variations_are_kept() {
    let tree = sheet("1. 76(10)! 98?! *").tree;
    let marks = tree.path(tree.end_of(Tree::ROOT)).into_iter().map(|it| tree.mark(it).unwrap());
    assert_eq!(Vec::from_iter(marks), [Mark::Good, Mark::Dubious]);

    assert_eq!(shape(&sheet("1. 76(10) 98 (1... 76) *").tree), "76(10) 98 ( 76(10) )");
    assert_eq!(shape(&sheet("1. 76 (10) 98 (76) *").tree), "76(10) 98 ( 76(10) )");
    // A variation that begins with the move played does not displace what was played next.
    assert_eq!(shape(&sheet("1. 76 (1. 76 76) 98 *").tree), "76(10) 98 ( 76(10) )");

    let tree = sheet("1.76 $2 ; first (of 2) 1-0\n1...98 {a\n> b} ({or} 1... 76) {c} *").tree;
    let at = |moves| tree.find(&pits(moves)).unwrap();
    assert_eq!(
        ["7", "7 9", "7 7"].map(|it| tree.comment(at(it))),
        ["first (of 2) 1-0", "a\n> b c", "or"]
    );
    assert_eq!(tree.mark(at("7")), Some(Mark::Mistake));
}

#[test]
fn a_tuzdyk_may_be_marked_with_a_cyrillic_letter() {
    let game = sheet("1. 43(10) 43(10) 2. 77 88(22) 3. 23(12) 13х *").game;
    assert_eq!(game.position().board().claimed(Side::South), Some(pits("3")[0]));
}

#[test]
fn a_result_stands_although_the_moves_stop_early() {
    let result = |text: &str| sheet(text).written_result();
    assert_eq!(
        ["1. 76 1-0", "1. 76 0–1", "1. 76 ½-½", "1. 76 *"].map(result),
        ["1-0", "0-1", "1/2-1/2", "*"]
    );
    assert_eq!(result(&format!("{OWARE} [Result \"22-26\"] 1. F f *")), "0-1");
    assert!(refusal("[Event \"x\"] 1. 7-6 98 2. 66 *").contains("`1. 7-6`"));
}

#[test]
fn letters_and_squares_are_checked_against_the_board() {
    for moves in ["FfBe", "1. F f 2. B e", "1. f1c2 a2d1 2. b1f2 b2c1"] {
        let text = format!("{OWARE} {moves} *");
        assert_eq!(sheet(&text).game.moves(), pits("6 6 2 5"), "{moves}");
    }
    let fault = |moves| match format!("{OWARE} {moves} *").parse::<Scoresheet>() {
        Err(RecordError::WrongMove { fault, .. }) => fault,
        other => panic!("{moves}: {other:?}"),
    };
    let faults = ["1. F+2", "1. F F", "1. f1d2", "1. G"].map(fault);
    use MoveFault::*;
    assert_eq!(faults, [Gain(0), OutOfTurn, Landing(pits("4")[0]), NotLetters]);
}

#[test]
fn playstrategys_bestemshe_opens() {
    let read = sheet("[Variant \"Bestemshe\"] [P1 \"Aida\"] 1. b1e2 a2d1 2. a1e2 *");
    assert_eq!((read.game.rules(), read.game.moves()), (rules("bestemshe"), &pits("2 5 1")[..]));
    let fen = "[FEN \"1S,1S,1,5S,2S/2S,1,1S,4S,2S 20 12 S 9\"]";
    let read = sheet(&format!("[Variant \"Bestemshe\"] {fen} 9. d1d2 1-0"));
    assert_eq!(*read.game.start(), position("bestemshe", "2,0,1,4,2/2,5,0,1,1 20 12 S"));
    assert_eq!(read.game.position().outcome(), SOUTH_WINS);
}

#[test]
fn a_pass_is_not_written() {
    let read = sheet("Rules: congkak Start: 1,0,2,0,0,0,1/0,0,0,0,0,0,0 48 46 S Moves: 1 3");
    assert!(read.game.positions().iter().all(|it| it.turn() == Some(Side::South)));
    assert!(read.to_string().contains("Moves:\n  1 3\n"));
}

#[test]
fn a_game_opens_up_to_where_our_rules_end_it() {
    let start = format!("{OWARE} [FEN \"1-0-2-0-3-1-3-1-0-2-0-1-23-11-S\"]");
    let read = sheet(&format!("{start} 1. E+2 a 2. A d 0-1"));
    assert_eq!((read.game.moves().len(), read.written_result()), (1, "0-1"));
    assert_eq!(read.caveats, [Caveat::PlayedOn { after: 1, more: 3 }]);
    // Without a sweep, the last gain and the score are smaller than ours.
    let read = sheet(&format!("{start} 1. E+2 25-11"));
    assert_eq!((read.result, read.caveats), (SOUTH_WINS, vec![]));
}

#[test]
fn words_around_a_record_are_not_part_of_it() {
    let bare = "Rules: kalah\nMoves: 3 6\n";
    for record in [VERSION_1, VERSION_2, bare, "[White \"a\"]\n\n1. 76 98 *\n", "1. 76 98 *\n"] {
        for text in [
            format!("Here are the moves:\n{record}"),
            format!("{record}My best moves: the first two"),
            format!("Date: Monday\nSubject: the rules: again\n1. Read it.\n\n{record}"),
        ] {
            assert_eq!(sheet(&text), sheet(record), "{text}");
        }
    }
}

#[test]
fn a_record_that_is_cut_off_opens_and_says_so() {
    for name in ["kalah", "toguz"] {
        let game = played(Position::start(rules(name)), 27);
        let whole = Scoresheet::new(game.clone()).to_string();
        assert_eq!(sheet(&whole).caveats, []);
        let mut lengths = Vec::new();
        for cut in whole.find("Moves:").unwrap() + 6..whole.find("Score").unwrap() + 5 {
            let read = sheet(&whole[..cut]);
            let is_over = read.game.position().turn().is_none();
            assert!(is_over || read.caveats == [Caveat::CutShort(read.game.moves().len())]);
            lengths.push(read.game.moves().len());
        }
        assert!(lengths.contains(&10));
    }
    assert_eq!(sheet("[Result \"1-0\"] 1. 76(10) 98 2. 6").caveats, [Caveat::CutShort(3)]);
    assert_eq!(sheet("Rules: kalah Moves: 3").caveats, []);
}

#[test]
fn a_line_without_its_colon_is_named() {
    for (text, line) in [
        ("Rules: kalah\nNorth Computer\nMoves: 3", "North Computer"),
        ("Rules: kalah\nSouth: \"Ada\"\nNorth Computer\nMoves: 3", "North Computer"),
        ("Rules: kalah\nNrth Computer\nMoves: 3", "Nrth Computer"),
        ("Mancala record 1\nRules kalah\nMoves: 3", "Rules kalah"),
        ("Rules: kalah\nMoves: 3\nScore 1-0", "Score 1-0"),
    ] {
        assert_eq!(text.parse::<Scoresheet>(), Err(RecordError::NoLabel(line.into())));
    }
}

#[test]
fn bytes_that_are_not_utf_8_are_said_to_be_and_never_guessed_at() {
    let bytes = b"Rules: kalah\nSouth: \xc0\xe9\xe4\xe0\xf0\nMoves: 3";
    let read = |encoding| {
        let mut reader = Reader::new(bytes, encoding).unwrap();
        (reader.is_garbled(), reader.next().unwrap().unwrap().players[0].name().to_owned())
    };
    assert_eq!(read(Encoding::default()), (true, "\u{fffd}".repeat(5)));
    assert_eq!(read("windows-1251".parse().unwrap()), (false, "Айдар".into()));
    let utf_16 = String::from_iter("Rules: kalah Moves: 3".chars().flat_map(|c| [c, '\0']));
    assert!(reader(&utf_16).is_garbled());
}

#[test]
fn one_bad_game_does_not_stop_the_others() {
    let good = "[White \"a\"]\n\n1. 76 98 1-0\n\n";
    for bad in [
        "[White \"b\"]\n1. 76 {open 98 1-0\n",
        "[White \"b\"]\n1. 76 (1. 98 1-0\n",
        "[White \"b\"]\n1. 76 ) 98 1-0\n",
        "[White \"b]\n[Black \"c\"]\n1. 76 1-0\n",
        "[White \"b\"]\n1. 77 {1-0} 98\n",
        "Mancala record 2\nRules: kalah\nMoves: 3 {open\nScore: 1-0\n",
        "Mancala record 3\nRules: kalah\nPlies: 3\n",
    ] {
        let text = [good, bad, VERSION_2, bad, good].concat();
        let games = Vec::from_iter(reader(&text).map(Result::ok));
        let [pgn, own] = [good, VERSION_2].map(|text| Some(sheet(text)));
        assert_eq!(games, [pgn.clone(), None, own, None, pgn], "{bad}");
    }
}

#[test]
fn the_limits_are_those_stated() {
    let nested = |depth| format!("1. 76 {}{} *", "(1. 98 ".repeat(depth), ")".repeat(depth));
    assert_eq!(sheet(&nested(DEEPEST_VARIATION)).game.moves().len(), 1);
    assert_eq!(refusal(&nested(DEEPEST_VARIATION + 1)), "variations lie at most 1000 deep");
    let too_large = Reader::new(&vec![0; 50_000_001], Encoding::default());
    assert_eq!(too_large.err(), Some(RecordError::FileTooLarge));
    assert_eq!(refusal(&"[Round \"1\"]".repeat(201)), "the game has more than 200 tags");
}

#[test]
fn ogn_and_pgn_are_written_as_their_programs_write_them() {
    let text = "Rules: oware South: Ama Start: 1,0,2,0,3,1/3,1,0,2,0,1 23 11 S Moves: 5";
    let ogn = "[Variant \"Oware Abapa\"]\n[South \"Ama\"]\n[North \"?\"]\n[Result \"30-18\"]\n\
        [FEN \"1-0-2-0-3-1-3-1-0-2-0-1-23-11-S\"]\n\n1. E+7 30-18\n";
    assert_eq!(sheet(text).write(RecordFormat::Ogn).unwrap(), ogn);
    assert_eq!(sheet(text).write(RecordFormat::Pgn), None);
    let pgn = "[White \"?\"]\n[Black \"Erlan\"]\n[Result \"0-1\"]\n\n1. 76(10)! 98 (1... 76(10)) 2. 66 0-1\n";
    assert_eq!(sheet(pgn).write(RecordFormat::Pgn).unwrap(), pgn);
}

#[test]
fn a_position_is_read_in_any_form_and_finds_its_game() {
    let [oware, toguz] = ["oware", "toguz"].map(|name| Position::start(rules(name)));
    let read = |text: &str| read_position(text, rules("mangala"));
    assert_eq!(read(&write_position(&oware)), Ok(oware));
    assert_eq!(read(&oware.to_string()), Ok(Position::start(rules("mangala"))));
    assert_eq!(read(&toguz.to_string()), Ok(toguz));
    for start in ["congkak", "pallanguzhi", "bestemshe"].map(|it| Position::start(rules(it))) {
        assert_eq!(read(&start.to_string()), Ok(start));
    }
    assert_eq!(read("4-4-4-4-4-4-4-4-4-4-4-4-0-0-S"), Ok(oware));
    assert!(matches!(read("4,4,4/4,4 0 0 S"), Err(RecordError::Start(_))));
    assert_eq!(read(&format!("Rules: oware Start: {oware} Moves:")), Err(RecordError::NotARecord));
}

#[test]
fn a_collection_tells_what_was_played_next_and_how_it_scored() {
    let text = "1. 76 98 1-0\n1. 76 76 0-1\n1. 77 *\n1. 76 76 ½-½\n1. 98 *\nRules: kalah Moves: 3";
    let mut collection = Collection::new(reader(text));
    while collection.read_next() {}
    assert_eq!((collection.games().len(), collection.faults()[0].0), (5, 3));
    assert_eq!(collection.scoresheet(3), Some(sheet("1. 98 *")));
    let tallies = |position: &Position| {
        let all = collection.continuations(position).into_iter();
        Vec::from_iter(all.map(|it| (it.pit.number(), it.games, it.wins, it.draws, it.losses)))
    };
    let start = Position::start(rules("toguz"));
    assert_eq!(tallies(&start), [(7, 3, 1, 1, 1), (9, 1, 0, 0, 0)]);
    assert_eq!(tallies(&start.play(pits("7")[0]).unwrap()), [(7, 2, 1, 1, 0), (9, 1, 0, 0, 1)]);
    assert_eq!(tallies(&Position::start(rules("oware"))), []);
}
