//! Whole games in the real world, through the public interface.

mod balance;
mod figures;
mod random;
mod random_game;
mod saves;
mod world;
