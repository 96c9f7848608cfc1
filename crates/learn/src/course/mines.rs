//! The Minesweeper course. Each board's digits are its true numbers, and its flags can be proved.

use binkan_grid::Cell;
use binkan_locales::message;
use binkan_mines::{
    Move::{self, Chord, Flag, Open},
    Pattern,
    Technique::{self, Chain, Counting, MineCount, Overlap},
};

use super::{
    Goal,
    Goal::{Clear, Clicks, Guess},
    Lesson, page,
};

const ONE_ONE: Goal = Clear(Technique::Pattern(Pattern::OneOne));
const ONE_TWO: Goal = Clear(Technique::Pattern(Pattern::OneTwo));
const ONE_TWO_ONE: Goal = Clear(Technique::Pattern(Pattern::OneTwoOne));
const ONE_TWO_TWO_ONE: Goal = Clear(Technique::Pattern(Pattern::OneTwoTwoOne));

const ONE_CHORD: &[Move] = &[Chord(Cell::new(1, 1))];
const THREE_CHORDS: &[Move] =
    &[Chord(Cell::new(1, 2)), Chord(Cell::new(1, 0)), Chord(Cell::new(1, 4))];
const ONE_FLAG: &[Move] = &[Flag(Cell::new(1, 3)), Chord(Cell::new(1, 2)), Chord(Cell::new(0, 3))];
const A_LONE_CELL: &[Move] =
    &[Flag(Cell::new(1, 1)), Chord(Cell::new(1, 2)), Chord(Cell::new(0, 1)), Open(Cell::new(3, 0))];

pub(super) const COURSE: &[Lesson] = &[
    Lesson {
        key: "numbers",
        title: message!("lesson-numbers-title"),
        rule: message!("lesson-numbers-rule"),
        pages: &[
            page(Clear(Counting), "0000/0111/01F./01..", message!("lesson-numbers-1"))
                .marking(&[6]),
            page(Clear(Counting), "00000/11100/.*100/..100", message!("lesson-numbers-2"))
                .marking(&[7]),
            page(Clear(Counting), "0000/2210/**10/..10", message!("lesson-numbers-3"))
                .marking(&[4]),
        ],
    },
    Lesson {
        key: "flags",
        title: message!("lesson-flags-title"),
        rule: message!("lesson-flags-rule"),
        pages: &[
            page(Goal::Flag, "0000/0111/01*./01..", message!("lesson-flags-1")),
            page(Goal::Flag, "*1001*/110011/001221/001**.", message!("lesson-flags-2")),
        ],
    },
    Lesson {
        key: "chords",
        title: message!("lesson-chords-title"),
        rule: message!("lesson-chords-rule"),
        pages: &[
            page(Clicks(ONE_CHORD), ".../F2F/121/000", message!("lesson-chords-1")).marking(&[4]),
            page(Clicks(THREE_CHORDS), "...../1F2F1/11211/00000", message!("lesson-chords-2")),
        ],
    },
    Lesson {
        key: "counting",
        title: message!("lesson-counting-title"),
        rule: message!("lesson-counting-rule"),
        pages: &[
            page(
                Clear(Counting),
                "01.*../01*.../0111../0001../0001**",
                message!("lesson-counting-1"),
            ),
            page(
                Clear(Counting),
                "000000/011211/01*.*./13..../.***.*",
                message!("lesson-counting-2"),
            ),
        ],
    },
    Lesson {
        key: "1-1",
        title: message!("lesson-1-1-title"),
        rule: message!("lesson-1-1-rule"),
        pages: &[
            page(ONE_ONE, "....../.*..*./111111/000000", message!("lesson-1-1-1"))
                .marking(&[12, 13]),
            page(ONE_ONE, "000000/111000/1F2211/23*.*./*.....", message!("lesson-1-1-2")),
        ],
    },
    Lesson {
        key: "1-2",
        title: message!("lesson-1-2-title"),
        rule: message!("lesson-1-2-rule"),
        pages: &[
            page(ONE_TWO, ".**.../1221../00012./0001**/0001..", message!("lesson-1-2-1"))
                .marking(&[8, 9]),
            page(ONE_TWO, "000000/001110/122F10/*.*210/*..100", message!("lesson-1-2-2")),
        ],
    },
    Lesson {
        key: "1-2-1",
        title: message!("lesson-1-2-1-title"),
        rule: message!("lesson-1-2-1-rule"),
        pages: &[
            page(ONE_TWO_ONE, "...../*.*.*/12121/00000", message!("lesson-1-2-1-1"))
                .marking(&[10, 11, 12]),
            page(ONE_TWO_ONE, ".*1000/*.2000/.*1000/..1111/...1*.", message!("lesson-1-2-1-2")),
        ],
    },
    Lesson {
        key: "1-2-2-1",
        title: message!("lesson-1-2-2-1-title"),
        rule: message!("lesson-1-2-2-1-rule"),
        pages: &[
            page(ONE_TWO_TWO_ONE, "*..**./F21221/110000/000000", message!("lesson-1-2-2-1-1"))
                .marking(&[8, 9, 10, 11]),
            page(
                ONE_TWO_TWO_ONE,
                "F1001F/110011/000011/12212F/.**..*",
                message!("lesson-1-2-2-1-2"),
            ),
        ],
    },
    Lesson {
        key: "reducing",
        title: message!("lesson-reducing-title"),
        rule: message!("lesson-reducing-rule"),
        pages: &[
            page(ONE_TWO, "..**./F223F/11011/00000", message!("lesson-reducing-1"))
                .marking(&[6, 7, 8]),
            page(ONE_ONE, ".....*/FFFF21/233210/000000", message!("lesson-reducing-2")),
        ],
    },
    Lesson {
        key: "overlap",
        title: message!("lesson-overlap-title"),
        rule: message!("lesson-overlap-rule"),
        pages: &[
            page(
                Clear(Overlap),
                "..*100/..2211/..*1.*/.21111/*10000",
                message!("lesson-overlap-1"),
            )
            .marking(&[3, 8, 20]),
            page(
                Clear(Overlap),
                "001F*./1124*./*.1F.1/11112./00001*",
                message!("lesson-overlap-2"),
            ),
            page(
                Clear(Overlap),
                "1.10000/.*21000/.4*1111/**211*2/..1012*",
                message!("lesson-overlap-3"),
            ),
        ],
    },
    Lesson {
        key: "chain",
        title: message!("lesson-chain-title"),
        rule: message!("lesson-chain-rule"),
        pages: &[
            page(Clear(Chain), "....../*.**.*/122221/000000", message!("lesson-chain-1"))
                .marking(&[12, 13, 16, 17]),
            page(
                Clear(Chain),
                "*..*100/.1..210/1212F10/*3*2110/*..1000",
                message!("lesson-chain-2"),
            ),
        ],
    },
    Lesson {
        key: "mine-count",
        title: message!("lesson-mine-count-title"),
        rule: message!("lesson-mine-count-rule"),
        pages: &[
            page(Clear(MineCount), "...../FFFFF/23332/00000", message!("lesson-mine-count-1")),
            page(Clear(MineCount), "..10/.*21/12F1/0111", message!("lesson-mine-count-2")),
            page(Clear(MineCount), "..*../F212F/11011/00000", message!("lesson-mine-count-3")),
        ],
    },
    Lesson {
        key: "guessing",
        title: message!("lesson-guessing-title"),
        rule: message!("lesson-guessing-rule"),
        pages: &[
            page(ONE_ONE, "*1000/.1111/...*.", message!("lesson-guessing-1")),
            page(Guess, "011100/02*321/02**3*/013.*./001*.*", message!("lesson-guessing-2")),
            page(Guess, "*..100/24*321/1***2*/123232/00001*", message!("lesson-guessing-3")),
        ],
    },
    Lesson {
        key: "toss-ups",
        title: message!("lesson-toss-ups-title"),
        rule: message!("lesson-toss-ups-rule"),
        pages: &[
            page(Guess, "1*10000/2210122/*2111**/12*113./011101*", message!("lesson-toss-ups-1")),
            page(Clear(MineCount), "**10/*.21/12F1/0111", message!("lesson-toss-ups-2")),
        ],
    },
    Lesson {
        key: "clicks",
        title: message!("lesson-clicks-title"),
        rule: message!("lesson-clicks-rule"),
        pages: &[
            page(Clicks(ONE_FLAG), "*..../111*./00111/00000", message!("lesson-clicks-1")),
            page(Clicks(A_LONE_CELL), "....*/.*111/*2100/.1000", message!("lesson-clicks-2")),
        ],
    },
];
