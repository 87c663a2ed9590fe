//! The messages between Mancala and its server, and the rooms that they describe.
