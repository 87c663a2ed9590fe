//! A small neural network that guesses how large a proof will be, so that the search can try the
//! move with the smallest one first. A bad guess costs time and nothing else.
//!
//! It has no stored weights: the solver trains it on the position in hand. All of it is in
//! integers, which vectorise well and give the same search on every machine.
//!
//! It is apart from the computer player's trainer, which learns values, offline and in floats. It
//! earns that: without it, Kalah from 3,3,3,3,4,4 on each side takes about three times the nodes.

mod network;
mod practice;
mod successors;
mod train;

pub(super) use network::{Claim, Cost, CostModel, DOUBLING};
pub(super) use successors::{habit, look_ahead};
pub(super) use train::Trainer;
