//! The places other than the two games, and the review that any of them may lead to.

pub(crate) mod analysis;
pub(crate) mod daily;
pub(crate) mod home;
pub(crate) mod learn;
pub(crate) mod progress;
pub(crate) mod review;
pub(crate) mod welcome;
