//! What the places that show a board share: its picture, input on it, and the coach's marks.

pub(crate) mod diagram;
pub(crate) mod drill;
pub(crate) mod hinting;
pub(crate) mod odds;
pub(crate) mod picture;
pub(crate) mod pointer;
pub(crate) mod pointing;
pub(crate) mod remark;
pub(crate) mod sliding;
pub(crate) mod track;
