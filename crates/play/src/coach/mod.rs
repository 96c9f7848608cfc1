//! Hints, and positions to practise on.

pub(crate) mod exercise;
pub(crate) mod mines_hint;
pub(crate) mod scan;
pub(crate) mod slide_hint;
pub(crate) mod verdict;
