//! A letter in as few bytes as will do. Links that have been sent depend on the order of every field
//! and variant here, and on that of each game's house rules and their choices.

use std::num::NonZeroU8;

use mancala_play::{Act, Ending, Format, Match, MatchGame, Phrase, Terms};
use mancala_rules::{Pit, Place, Position, Rules, Side};
use serde::{Deserialize, Serialize};

use super::{Letter, LetterError, Recipient};

#[derive(Serialize, Deserialize)]
struct PackedLetter {
    key: [u8; 8],
    first_number: u16,
    game: String,
    /// For each house rule, the index of its choice.
    house_rules: Vec<u8>,
    /// The stones in each pit of either row, unless the start is the usual one.
    row: Vec<u8>,
    games: NonZeroU8,
    play_all: bool,
    names: [String; 2],
    from: Side,
    to: Recipient,
    said: Option<Phrase>,
    matches: Vec<PackedMatch>,
}

#[derive(Serialize, Deserialize)]
struct PackedMatch {
    starter: Side,
    games: Vec<PackedGame>,
}

#[derive(Serialize, Deserialize)]
struct PackedGame {
    sowings: usize,
    /// The digits of each byte, lowest first, are the indices of pits. Its base is the row's width.
    pits: Vec<u8>,
    then: Then,
}

/// What was done after the last sowing.
#[derive(Clone, Copy, Serialize, Deserialize)]
enum Then {
    Nothing,
    Resigned(Side),
    OfferedCount(Side),
    Counted,
}

pub fn write(letter: &Letter) -> Vec<u8> {
    let latest = letter.matches.last().expect("a letter has a match");
    let (rules, board) = (latest.rules(), latest.latest().game().start().board());
    let choices = rules.house_rules().iter().zip(rules.choices());
    let choices = choices.map(|(rule, chosen)| rule.choices.iter().position(|&it| it == chosen));
    let is_usual = board == Position::start(rules).board();
    let packed = PackedLetter {
        key: letter.key.to_le_bytes(),
        first_number: letter.first_number,
        game: rules.name().into(),
        house_rules: choices.map(|index| index.expect("a choice is listed") as u8).collect(),
        row: if is_usual { Vec::new() } else { board.row(Side::South).into() },
        games: latest.terms().format.length(),
        play_all: matches!(latest.terms().format, Format::Sets(_)),
        names: letter.names.clone(),
        from: letter.from,
        to: letter.to,
        said: letter.said,
        matches: letter.matches.iter().map(PackedMatch::of).collect(),
    };
    postcard::to_allocvec(&packed).expect("a letter holds only plain data")
}

pub fn read(bytes: &[u8]) -> Result<Letter, LetterError> {
    let Ok((packed, [])) = postcard::take_from_bytes::<PackedLetter>(bytes) else {
        return Err(LetterError::Damaged);
    };
    let rules = packed.rules().ok_or(LetterError::Newer)?;
    let matches = packed.matches(rules).ok_or(LetterError::Damaged)?;
    let PackedLetter { key, first_number, names, from, to, said, .. } = packed;
    Ok(Letter { key: u64::from_le_bytes(key), first_number, matches, names, from, to, said })
}

impl PackedLetter {
    fn rules(&self) -> Option<Rules> {
        let game = Rules::games().find(|game| game.name() == self.game)?;
        self.house_rules.iter().enumerate().try_fold(game, |rules, (index, &choice)| {
            rules.with(game.house_rules().get(index)?.choices.get(usize::from(choice))?)
        })
    }

    fn start(&self, rules: Rules) -> Option<Position> {
        let usual = Position::start(rules);
        let mut start = usual.edit();
        for (pit, &stones) in usual.board().pits().zip(&self.row) {
            for side in Side::BOTH {
                start = start.stones(Place::Pit(side, pit), stones);
            }
        }
        start.build().ok().filter(|start| start.turn().is_some())
    }

    fn matches(&self, rules: Rules) -> Option<Vec<Match>> {
        self.first_number.checked_add(self.matches.len().try_into().ok()?)?;
        let start = self.start(rules)?;
        let terms = Terms { format: Format::of(self.games, self.play_all), clock: None };
        let matches = self.matches.iter().map(|packed| packed.replay(start, terms));
        let matches = matches.collect::<Option<Vec<_>>>()?;
        let (_, earlier) = matches.split_last()?;
        earlier.iter().all(|it| it.outcome().is_some()).then_some(matches)
    }
}

impl PackedMatch {
    fn of(play: &Match) -> PackedMatch {
        let mut games = Vec::from_iter(play.games().map(|(_, game)| PackedGame::of(game)));
        if let Some(side) = Side::BOTH.into_iter().find(|&side| play.requests().of(side).count)
            && let Some(latest) = games.last_mut()
        {
            latest.then = Then::OfferedCount(side);
        }
        let starter = play.game(0).and_then(|first| first.game().start().turn());
        PackedMatch { starter: starter.unwrap_or(Side::South), games }
    }

    /// Has the referee pass every act, so that a letter holds nothing that could not be played.
    fn replay(&self, start: Position, terms: Terms) -> Option<Match> {
        let start = if self.starter == Side::South { start } else { start.turned() };
        let (first, later) = self.games.split_first()?;
        later.iter().try_fold(first.replay(Match::new(start, terms))?, |play, game| {
            let play = Some(play).filter(Match::is_between_games)?;
            game.replay(play.after_both(Act::PlayAgain).ok()?)
        })
    }
}

impl PackedGame {
    fn of(played: &MatchGame) -> PackedGame {
        let (moves, width) = (played.game().moves(), played.game().start().board().width());
        let byte = |pits: &[Pit]| pits.iter().rfold(0, |byte, pit| byte * width + pit.index());
        PackedGame {
            sowings: moves.len(),
            pits: moves.chunks(sowings_per_byte(width)).map(|pits| byte(pits) as u8).collect(),
            then: match played.ending() {
                Some(Ending::Resigned(side)) => Then::Resigned(side),
                Some(Ending::Agreed) => Then::Counted,
                _ => Then::Nothing,
            },
        }
    }

    fn replay(&self, mut play: Match) -> Option<Match> {
        let width = play.latest().game().start().board().width();
        let per_byte = sowings_per_byte(width);
        for index in 0..self.sowings {
            let byte = usize::from(*self.pits.get(index / per_byte)?);
            let pit = Pit::from_index(byte / width.pow((index % per_byte) as u32) % width);
            play = play.after(play.turn()?, Act::Move(pit)).ok()?;
        }
        match self.then {
            Then::Nothing => Some(play),
            Then::Resigned(side) => play.after(side, Act::Resign).ok(),
            Then::OfferedCount(side) => play.after(side, Act::Count).ok(),
            Then::Counted => play.after_both(Act::Count).ok(),
        }
    }
}

fn sowings_per_byte(width: usize) -> usize {
    256_usize.ilog(width) as usize
}
