//! One player's end of an online game.
