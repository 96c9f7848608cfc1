//! The sliding puzzle's course. A 0 is the blank.

use binkan_locales::message;

use super::{
    Goal::{Fewest, Finish, Tour},
    Lesson, page,
};
use crate::Order::{Fringes, Rows};

pub(super) const COURSE: &[Lesson] = &[
    Lesson {
        key: "goal",
        title: message!("lesson-slide-goal-title"),
        rule: message!("lesson-slide-goal-rule"),
        pages: &[
            page(Fewest, "1 2 3/4 5 6/7 0 8", message!("lesson-slide-goal-1")),
            page(Fewest, "1 2 3/0 5 6/4 7 8", message!("lesson-slide-goal-2")),
            page(Fewest, "1 2 3 4/5 6 7 8/9 0 10 11/13 14 15 12", message!("lesson-slide-goal-3")),
        ],
    },
    Lesson {
        key: "one-tile",
        title: message!("lesson-slide-one-tile-title"),
        rule: message!("lesson-slide-one-tile-rule"),
        pages: &[
            page(
                Finish(Rows, 1),
                "6 0 1 4/9 5 3 8/2 10 7 11/13 14 15 12",
                message!("lesson-slide-one-tile-1"),
            ),
            page(
                Finish(Rows, 1),
                "6 12 7 4/5 9 3 8/10 13 1 11/14 15 0 2",
                message!("lesson-slide-one-tile-2"),
            ),
            page(
                Finish(Rows, 2),
                "1 9 7 4/5 6 3 8/10 13 0 11/2 14 15 12",
                message!("lesson-slide-one-tile-3"),
            ),
        ],
    },
    Lesson {
        key: "row-end",
        title: message!("lesson-slide-row-end-title"),
        rule: message!("lesson-slide-row-end-rule"),
        pages: &[
            page(
                Finish(Rows, 4),
                "1 2 7 3/9 0 8 4/5 10 6 11/13 15 14 12",
                message!("lesson-slide-row-end-1"),
            ),
            page(
                Finish(Rows, 4),
                "1 2 7 9/5 6 0 8/10 13 3 11/14 15 4 12",
                message!("lesson-slide-row-end-2"),
            ),
            page(
                Finish(Rows, 4),
                "1 2 4 3/9 0 7 8/5 10 6 11/13 15 14 12",
                message!("lesson-slide-row-end-3"),
            ),
            page(
                Finish(Rows, 8),
                "1 2 3 4/10 13 0 9/6 5 12 7/15 11 8 14",
                message!("lesson-slide-row-end-4"),
            ),
        ],
    },
    Lesson {
        key: "last-rows",
        title: message!("lesson-slide-last-rows-title"),
        rule: message!("lesson-slide-last-rows-rule"),
        pages: &[
            page(
                Finish(Rows, 10),
                "1 2 3 4/5 6 7 8/12 10 0 15/9 13 11 14",
                message!("lesson-slide-last-rows-1"),
            ),
            page(
                Finish(Rows, 10),
                "1 2 3 4/5 6 7 8/12 14 0 13/11 9 15 10",
                message!("lesson-slide-last-rows-2"),
            ),
            page(
                Finish(Rows, 10),
                "1 2 3 4/5 6 7 8/13 0 10 12/9 14 15 11",
                message!("lesson-slide-last-rows-3"),
            ),
            page(
                Finish(Rows, 15),
                "1 2 3 4/5 6 7 8/9 12 0 14/13 15 10 11",
                message!("lesson-slide-last-rows-4"),
            ),
        ],
    },
    Lesson {
        key: "parity",
        title: message!("lesson-slide-parity-title"),
        rule: message!("lesson-slide-parity-rule"),
        pages: &[
            page(Tour, "1 2/3 0", message!("lesson-slide-parity-1")),
            page(Fewest, "1 2 3/4 6 8/7 5 0", message!("lesson-slide-parity-2")),
        ],
    },
    Lesson {
        key: "fringes",
        title: message!("lesson-slide-fringes-title"),
        rule: message!("lesson-slide-fringes-rule"),
        pages: &[
            page(
                Finish(Fringes, 7),
                "1 2 3 4/7 5 0 8/6 11 9 12/10 14 15 13",
                message!("lesson-slide-fringes-1"),
            ),
            page(
                Finish(Fringes, 15),
                "1 2 3 4/5 11 6 12/9 0 15 7/13 10 8 14",
                message!("lesson-slide-fringes-2"),
            ),
        ],
    },
    Lesson {
        key: "saving-moves",
        title: message!("lesson-slide-saving-moves-title"),
        rule: message!("lesson-slide-saving-moves-rule"),
        pages: &[
            page(
                Fewest,
                "0 1 2 3/5 6 7 4/9 10 11 8/13 14 15 12",
                message!("lesson-slide-saving-moves-1"),
            ),
            page(
                Fewest,
                "1 2 3 4/5 6 7 8/9 14 10 11/13 15 12 0",
                message!("lesson-slide-saving-moves-2"),
            ),
            page(Fewest, "1 2 3/4 0 8/7 6 5", message!("lesson-slide-saving-moves-3")),
        ],
    },
];
