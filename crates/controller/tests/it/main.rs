//! The controller under a face that lives in memory.

mod analysis;
mod challenges;
mod daily;
mod face;
mod feel;
mod help;
mod learn;
mod modes;
mod places;
mod progress;
mod proofs;
mod races;
mod random_records;
mod random_runs;
mod real_puzzle;
mod records;
mod saving;
mod setup;
mod speed;
mod speed_solving;
mod storage;
mod ways;
