//! What crosses to the worker and back is what the engine and the coach would have said in place.

use mancala_coach::{Review, Reviewer, Valuation, Valuer};
use mancala_computer::Thinker;
use mancala_rules::{Game, Level, Position, Rules};
use mancala_worker::{Answer, Question, Work};
use serde::Serialize;
use serde::de::DeserializeOwned;

/// Both players sow their last pit that has stones, `moves` times or to the end.
fn game(start: Position, moves: usize) -> Game {
    let mut game = Game::new(start);
    while let Some(pit) = game.position().moves().last().filter(|_| game.moves().len() < moves) {
        game.play(pit).unwrap();
    }
    game
}

/// As it reaches the other side of a Web Worker.
fn crossed<T: Serialize + DeserializeOwned>(value: T) -> T {
    serde_json::from_str(&serde_json::to_string(&value).unwrap()).unwrap()
}

fn answers(question: Question) -> Vec<Answer> {
    let mut work = Work::begin(crossed(question));
    let mut answers = Vec::new();
    while !work.is_done() {
        answers.extend(work.think().map(crossed));
    }
    answers
}

#[test]
fn every_game_gets_the_engines_own_decision() {
    for rules in Rules::games() {
        let game = game(Position::start(rules), 4);
        for level in [Level::EASY, Level::HARD] {
            let answers = answers(Question::Move { game: game.clone(), level, seed: u64::MAX });
            let direct = Thinker::at(&game, level, u64::MAX).unwrap().finish();
            assert_eq!(answers, [Answer::Move(direct)], "{rules} at {level}");
        }
    }
}

#[test]
fn a_hint_is_the_engines_own() {
    let game = game(Position::start("oware".parse().unwrap()), 4);
    let direct = Thinker::for_hint(&game).unwrap().finish();
    assert_eq!(answers(Question::Hint(game)), [Answer::Move(direct)]);
}

#[test]
fn a_review_is_rebuilt_whole_for_an_open_a_counted_and_a_finished_game() {
    let start = Position::start("kalah,seeds=3,empty-capture".parse().unwrap());
    for game in [game(start, 3), game(start, 3).counted(), game(start, usize::MAX)] {
        let mut rebuilt = Review::new(game.clone());
        for answer in answers(Question::Review { game: game.clone(), settled: 0 }) {
            let Answer::Findings(findings) = answer else { panic!("{answer:?}") };
            findings.into_iter().for_each(|finding| rebuilt.add(finding));
        }
        let mut direct = Reviewer::new(game);
        while !direct.review().is_complete() {
            direct.think();
        }
        assert_eq!(&rebuilt, direct.review());
    }
}

#[test]
fn a_valuation_is_rebuilt_search_by_search() {
    let start = Position::parse(Rules::default(), "2,0,3,1,4,2/1,2,4,0,3,1 12 13 N").unwrap();
    let (mut rebuilt, mut direct) = (Valuation::default(), Valuer::new(Game::new(start)));
    let answers = answers(Question::Values(Game::new(start)));
    assert!(answers.len() > 1);
    for answer in answers {
        let Answer::Values(appraisals) = answer else { panic!("{answer:?}") };
        rebuilt.add(appraisals);
        let deepened = std::iter::repeat_with(|| direct.think().cloned()).flatten().next();
        assert_eq!(Some(&rebuilt), deepened.as_ref());
    }
    assert!(rebuilt.is_final() && direct.is_done());
}

#[test]
fn a_turn_is_the_engines_own() {
    let game = game(Position::start("kalah,avalanche".parse().unwrap()), 4);
    let direct = Thinker::for_hint(&game).unwrap().with_whole_turn().finish();
    assert_eq!(answers(Question::Turn(game)), [Answer::Move(direct)]);
}

#[test]
fn a_finished_game_has_no_next_move() {
    let finished = game(Position::start(Rules::default()), usize::MAX);
    assert!(answers(Question::Hint(finished)).is_empty());
}

#[test]
fn nonsense_is_no_question() {
    let sound = Question::Hint(game(Position::start(Rules::default()), 1));
    let sound = serde_json::to_string(&sound).unwrap();
    for text in [String::new(), sound.replace("\"6\"", "\"3 3\""), sound.replace("Hint", "Dance")] {
        assert!(serde_json::from_str::<Question>(&text).is_err(), "{text}");
    }
}
