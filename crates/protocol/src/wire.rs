//! Where the JSON differs from how the rules write themselves.

use mancala_rules::{Game, Pit, Position, Side};
use serde::{Deserialize, Serialize};
use serde_with::serde_conv;

serde_conv!(
    pub LowerCase,
    Side,
    |side: &Side| match side {
        Side::South => "south",
        Side::North => "north",
    },
    |name: String| match name.as_str() {
        "south" => Ok(Side::South),
        "north" => Ok(Side::North),
        _ => Err("a side is `south` or `north`"),
    }
);

serde_conv!(
    pub MoveList,
    Game,
    |game: &Game| WrittenGame {
        start: *game.start(),
        moves: game.moves().to_vec(),
        position: game.position().to_string(),
    },
    |written: WrittenGame| Game::replay(written.start, written.moves)
);

#[derive(Serialize, Deserialize)]
struct WrittenGame {
    #[serde(flatten)]
    start: Position,
    moves: Vec<Pit>,
    /// For clients that have no engine.
    #[serde(skip_deserializing)]
    position: String,
}
