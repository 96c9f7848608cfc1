//! The controller under a face that lives in memory.

mod face;
mod help;
mod places;
mod progress;
mod proofs;
mod random_runs;
mod records;
mod saving;
mod setup;
mod storage;
