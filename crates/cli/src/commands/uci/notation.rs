//! Positions as `4-4-4-4-4-4-4-4-4-4-4-4-0-0-S`, and moves as `A` to `F` for South and `a` to `f`
//! for North.

use mancala_rules::{Game, Pit, Position, Rules, Side, excerpt};

const PITS: usize = 6;

pub fn start() -> Position {
    Position::start(Rules::OWARE)
}

/// The words that follow `position`.
pub fn read_game(words: &[&str]) -> Result<Game, String> {
    let (from, moves) = match words {
        ["startpos", moves @ ..] => (start(), moves),
        ["fen", text, moves @ ..] => (read_position(text)?, moves),
        _ => return Err("`position` takes `startpos`, or `fen` and a position".into()),
    };
    let ([] | ["moves", ..]) = moves else {
        return Err(format!("expected `moves`, not `{}`", excerpt(moves[0])));
    };
    let mut game = Game::new(from);
    for (number, wanted) in (1..).zip(moves.iter().skip(1).flat_map(|word| word.chars())) {
        let mover = game.position().turn().ok_or(format!("move {number}: the game is over"))?;
        let pit = game.position().board().pits().find(|&pit| letter(mover, pit) == wanted);
        let pit = pit.ok_or(format!("move {number}: {wanted:?} is not one of {mover:?}'s pits"))?;
        game.play(pit).map_err(|cause| format!("move {number}: {cause}"))?;
    }
    Ok(game)
}

fn read_position(text: &str) -> Result<Position, String> {
    let fields: Vec<_> = text.split('-').collect();
    let Some((pits, rest @ [_, _, _])) = fields.split_at_checked(2 * PITS) else {
        return Err(format!("`{}` is not 12 pits, two stores and `S` or `N`", excerpt(text)));
    };
    let text = format!("{}/{} {}", pits[..PITS].join(","), pits[PITS..].join(","), rest.join(" "));
    Position::parse(start().rules(), &text).map_err(|cause| cause.to_string())
}

/// The letters of a line of play from where `game` stands.
pub fn write_moves(game: &Game, line: &[Pit]) -> String {
    let movers = std::iter::successors(game.position().turn(), |&side| Some(!side));
    movers.zip(line).map(|(mover, &pit)| letter(mover, pit)).collect()
}

fn letter(mover: Side, pit: Pit) -> char {
    char::from(if mover == Side::South { b'A' } else { b'a' } + pit.index() as u8)
}
