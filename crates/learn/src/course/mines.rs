//! The Minesweeper course. Each board's digits are its true numbers, and its flags can be proved.

use binkan_grid::Cell;
use binkan_mines::{
    Move::{self, Chord, Flag, Open},
    Pattern,
    Technique::{self, Chain, Counting, MineCount, Overlap},
};

use super::{
    Goal::{self, Clear, Clicks, Guess},
    Lesson, Saying, page,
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
        title: Saying("숫자의 뜻", "What a number means"),
        rule: Saying(
            "숫자는 주변 여덟 칸에 있는 지뢰의 수입니다. 지뢰가 없는 칸을 모두 열면 이깁니다.",
            "A number counts the mines in the eight cells round it. Open every cell with no mine to win.",
        ),
        pages: &[
            page(
                Clear(Counting),
                "0000/0111/01F./01..",
                "숫자는 주변 여덟 칸의 지뢰 수입니다. 표시된 1은 깃발 꽂힌 지뢰에 이미 닿아 있으니, 거기 닿은 다른 칸은 안전합니다. 다른 1들도 똑같습니다.",
                "A number counts the mines in the eight cells round it. The marked 1 touches the flagged mine already, so its other cells are safe. The same goes for every 1 here.",
            ).marking(&[6]),
            page(
                Clear(Counting),
                "00000/11100/.*100/..100",
                "이번에는 깃발이 없습니다. 모퉁이의 1은 닫힌 칸 하나에만 닿아 있으니 그 칸이 지뢰입니다. 나머지를 여세요.",
                "There is no flag this time. The 1 at the bend touches only one covered cell, so that is the mine. Open the rest.",
            ).marking(&[7]),
            page(
                Clear(Counting),
                "0000/2210/**10/..10",
                "맨 왼쪽의 2는 닫힌 칸 두 개에만 닿아 있으니 둘 다 지뢰입니다.",
                "The 2 on the left touches only two covered cells, so both are mines.",
            ).marking(&[4]),
        ],
    },
    Lesson {
        key: "flags",
        title: Saying("깃발", "Flags"),
        rule: Saying(
            "주변의 닫힌 칸 수가 숫자와 같으면 모두 지뢰입니다. 깃발은 메모일 뿐, 안 꽂아도 이깁니다.",
            "If a number has just that many covered cells, all are mines. A flag is only a note: you can win without any.",
        ),
        pages: &[
            page(
                Goal::Flag,
                "0000/0111/01*./01..",
                "지뢰인 것이 확실한 칸에는 깃발을 꽂아 둡니다. 닫힌 칸 하나에만 닿은 1을 찾아, 그 칸에 깃발을 꽂으세요.",
                "A flag marks a cell that you know is a mine. Find the 1 that touches only one covered cell, and flag that cell.",
            ),
            page(
                Goal::Flag,
                "*1001*/110011/001221/001**.",
                "주변의 닫힌 칸 수가 숫자와 같으면 모두 지뢰입니다. 지뢰 네 개에 모두 깃발을 꽂으세요.",
                "If a number has just that many covered cells round it, all of them are mines. Flag all four mines.",
            ),
        ],
    },
    Lesson {
        key: "chords",
        title: Saying("주변 열기", "Chords"),
        rule: Saying(
            "깃발이 다 채워진 숫자를 누르면 주변의 나머지 칸이 한꺼번에 열립니다.",
            "Press a number that has all its flags, and its other neighbours open at once.",
        ),
        pages: &[
            page(
                Clicks(ONE_CHORD),
                ".../F2F/121/000",
                "깃발 사이의 2는 지뢰를 다 찾았습니다. 이 2를 누르면 나머지 칸이 한꺼번에 열립니다. 한 번에 끝내세요.",
                "The 2 between the flags has both its mines. Open that 2 again, and its other neighbours open at once. This is a chord. Finish in one click.",
            ).marking(&[4]),
            page(
                Clicks(THREE_CHORDS),
                "...../1F2F1/11211/00000",
                "하나씩 열면 다섯 번입니다. 세 번 만에 끝내세요. 실전에서는 깃발이 틀리면 이때 지뢰가 터집니다.",
                "One by one, this takes five clicks. Do it in three. In a real game, a chord beside a wrong flag sets off a mine.",
            ),
        ],
    },
    Lesson {
        key: "counting",
        title: Saying("숫자 하나씩 세기", "Simple counting"),
        rule: Saying(
            "숫자마다 물어보세요. 닫힌 칸이 모두 지뢰인가? 아니면 지뢰를 이미 다 찾았나?",
            "Ask of each number: are all its covered cells mines? Or are all its mines found?",
        ),
        pages: &[
            page(
                Clear(Counting),
                "01.*../01*.../0111../0001../0001**",
                "지뢰를 하나 찾으면 거기 닿은 숫자를 모두 살펴보세요. 지뢰가 다 채워진 숫자의 나머지 칸은 안전합니다.",
                "When you find a mine, look at every number that touches it. A number that has all its mines makes its other cells safe.",
            ),
            page(
                Clear(Counting),
                "000000/011211/01*.*./13..../.***.*",
                "새로 열린 숫자가 다음 단서입니다. 모퉁이에서 시작해 끝까지 풀어 보세요.",
                "Each number that you open is the next clue. Start at a bend, and clear the board.",
            ),
        ],
    },
    Lesson {
        key: "1-1",
        title: Saying("1-1 패턴", "The 1-1 pattern"),
        rule: Saying(
            "벽에서 시작하는 1-1에서는 세 번째 칸이 안전합니다.",
            "With 1-1 starting from a wall, the third cell is safe.",
        ),
        pages: &[
            page(
                ONE_ONE,
                "....../.*..*./111111/000000",
                "벽에 붙은 1의 지뢰는 처음 두 칸 중에 있습니다. 그 지뢰가 곧 옆에 있는 1의 지뢰이므로, 세 번째 칸은 안전합니다.",
                "The 1 by the wall has its mine in the first two cells. That is the next 1's mine too, so the third cell is safe.",
            ).marking(&[12, 13]),
            page(
                ONE_ONE,
                "000000/111000/1F2211/23*.*./*.....",
                "벽은 어느 쪽에 있어도 됩니다. 닫힌 칸 두 개에만 닿은 1부터 찾으세요.",
                "The wall can be on any side. Look for a 1 that touches only two covered cells, and start there.",
            ),
        ],
    },
    Lesson {
        key: "1-2",
        title: Saying("1-2 패턴", "The 1-2 pattern"),
        rule: Saying(
            "1-2에서는 2 너머의 칸이 지뢰이고, 1 너머의 칸이 안전합니다.",
            "With 1-2, the cell beyond the 2 is a mine, and the cell beyond the 1 is safe.",
        ),
        pages: &[
            page(
                ONE_TWO,
                ".**.../1221../00012./0001**/0001..",
                "표시된 1과 2가 함께 닿은 칸에는 1 때문에 지뢰가 최대 한 개입니다. 그래서 2에만 닿은 칸은 지뢰이고, 1에만 닿은 칸은 안전합니다.",
                "The cells that the marked 1 and 2 both touch hold one mine at most. So the cell that only the 2 touches is a mine, and any that only the 1 touches is safe.",
            ).marking(&[8, 9]),
            page(
                ONE_TWO,
                "000000/001110/122F10/*.*210/*..100",
                "패턴은 어느 방향으로든 나타납니다. 나란히 놓인 1과 2를 찾으세요.",
                "A pattern can face any way. Find a 1 and a 2 side by side.",
            ),
        ],
    },
    Lesson {
        key: "1-2-1",
        title: Saying("1-2-1 패턴", "The 1-2-1 pattern"),
        rule: Saying(
            "1-2-1에서는 두 1 앞이 지뢰이고, 2 앞은 안전합니다.",
            "With 1-2-1, the mines face the 1s, and the cell that faces the 2 is safe.",
        ),
        pages: &[
            page(
                ONE_TWO_ONE,
                "...../*.*.*/12121/00000",
                "표시된 1-2-1은 1-2를 양쪽에서 읽은 것입니다. 지뢰는 두 1 앞에 있고, 2 앞의 칸은 안전합니다.",
                "The marked 1-2-1 is the 1-2 pattern from both sides. The mines face the 1s, and the cell that faces the 2 is safe.",
            ).marking(&[10, 11, 12]),
            page(
                ONE_TWO_ONE,
                ".*1000/*.2000/.*1000/..1111/...1*.",
                "이번에는 세로로 놓여 있습니다. 1-2-1을 찾아 판을 끝내세요.",
                "This one stands upright. Find the 1-2-1, and clear the board.",
            ),
        ],
    },
    Lesson {
        key: "1-2-2-1",
        title: Saying("1-2-2-1 패턴", "The 1-2-2-1 pattern"),
        rule: Saying(
            "1-2-2-1에서는 두 2 앞이 지뢰이고, 두 1 앞은 안전합니다.",
            "With 1-2-2-1, the mines face the 2s, and the cells that face the 1s are safe.",
        ),
        pages: &[
            page(
                ONE_TWO_TWO_ONE,
                "*..**./F21221/110000/000000",
                "1-2-2-1도 1-2가 두 번 있는 것입니다. 지뢰는 두 2 앞에 있고, 두 1 앞의 칸은 안전합니다.",
                "1-2-2-1 is the 1-2 pattern twice as well. The mines face the 2s, and the cells that face the 1s are safe.",
            ).marking(&[8, 9, 10, 11]),
            page(
                ONE_TWO_TWO_ONE,
                "F1001F/110011/000011/12212F/.**..*",
                "숫자 네 개를 한 덩어리로 보는 연습입니다. 1-2-2-1을 찾으세요.",
                "Learn to see the four numbers as one shape. Find the 1-2-2-1.",
            ),
        ],
    },
    Lesson {
        key: "reducing",
        title: Saying("아는 지뢰 빼기", "Reducing a pattern"),
        rule: Saying(
            "숫자에서 이미 찾은 지뢰를 빼고 나서 패턴을 찾으세요.",
            "Take the known mines off each number, and then look for a pattern.",
        ),
        pages: &[
            page(
                ONE_TWO,
                "..**./F223F/11011/00000",
                "깃발 하나에 닿은 2는 1과 같고, 3은 2와 같습니다. 그러면 2-2-3은 1-2-2가 되어 1-2 패턴이 보입니다.",
                "A 2 beside one flag acts as a 1, and a 3 as a 2. So this 2-2-3 is really 1-2-2, which begins with the 1-2 pattern.",
            ).marking(&[6, 7, 8]),
            page(
                ONE_ONE,
                ".....*/FFFF21/233210/000000",
                "깃발 옆의 2에서 아는 지뢰를 빼 보세요. 어떤 패턴이 남나요?",
                "Take the known mine off the 2 beside the flags. Which pattern is left?",
            ),
        ],
    },
    Lesson {
        key: "overlap",
        title: Saying("두 숫자의 겹침", "Two overlapping numbers"),
        rule: Saying(
            "두 숫자가 함께 닿은 칸에 지뢰가 최소 몇 개, 최대 몇 개인지 따져 보세요.",
            "Ask how few and how many mines the cells that two numbers share can hold.",
        ),
        pages: &[
            page(
                Clear(Overlap),
                "..*100/..2211/..*1.*/.21111/*10000",
                "모든 패턴의 원리는 하나입니다. 한 숫자의 지뢰가 모두 겹치는 칸에 있어야 한다면, 그 숫자의 나머지 칸은 안전합니다.",
                "Every pattern is one idea. If another number forces all of a number's mines into the cells that they share, its other cells are safe.",
            ).marking(&[3, 8, 20]),
            page(
                Clear(Overlap),
                "001F*./1124*./*.1F.1/11112./00001*",
                "두 숫자가 꼭 붙어 있을 필요는 없습니다. 같은 닫힌 칸에 닿은 숫자 둘을 견주어 보세요.",
                "The two numbers need not be side by side. Compare any two that touch the same covered cells.",
            ),
            page(
                Clear(Overlap),
                "1.10000/.*21000/.4*1111/**211*2/..1012*",
                "큰 숫자는 겹치는 칸에 지뢰를 밀어 넣습니다. 4의 지뢰는 바깥 칸에 몇 개까지 들어갈까요?",
                "A large number pushes mines into the shared cells. How many of the 4's mines fit anywhere else?",
            ),
        ],
    },
    Lesson {
        key: "chain",
        title: Saying("긴 추론", "A longer chain"),
        rule: Saying(
            "한 칸을 지뢰라고 가정하고 따라가 보세요. 어떤 숫자가 안 맞으면 그 칸은 안전합니다.",
            "Suppose that a cell is a mine, and follow it through. If a number cannot be met, the cell is safe.",
        ),
        pages: &[
            page(
                Clear(Chain),
                "....../*.**.*/122221/000000",
                "패턴으로 찾은 것이 지뢰뿐이어도 쓸모가 있습니다. 양쪽 끝의 1-2로 지뢰를 찾고, 그것으로 가운데 숫자를 채워 보세요.",
                "A pattern that finds only a mine still helps. Use the 1-2 at each end, and then see which numbers have all their mines.",
            ).marking(&[12, 13, 16, 17]),
            page(
                Clear(Chain),
                "*..*100/.1..210/1212F10/*3*2110/*..1000",
                "패턴이 안 보이면 한 칸을 지뢰라고 가정하고 숫자를 차례로 따라가 보세요. 안 맞는 숫자가 나오면 그 칸은 안전합니다.",
                "With no pattern in sight, suppose that a cell is a mine, and follow the numbers. If one gets too many mines or too few, the cell is safe.",
            ),
        ],
    },
    Lesson {
        key: "mine-count",
        title: Saying("남은 지뢰 수", "The mine count"),
        rule: Saying(
            "막바지에는 남은 지뢰 수도 하나의 단서입니다.",
            "Near the end, the number of mines left is one more clue.",
        ),
        pages: &[
            page(
                Clear(MineCount),
                "...../FFFFF/23332/00000",
                "깃발 너머의 칸에는 닿은 숫자가 없습니다. 하지만 남은 지뢰가 0개이니 모두 안전합니다.",
                "No number touches the cells behind the flags. But the counter says that no mines are left, so all are safe.",
            ),
            page(
                Clear(MineCount),
                "..10/.*21/12F1/0111",
                "남은 지뢰는 한 개입니다. 그 하나로 모든 숫자를 채울 수 있는 자리는 어디일까요?",
                "One mine is left. Where can that one mine satisfy every number?",
            ),
            page(
                Clear(MineCount),
                "..*../F212F/11011/00000",
                "숫자만 보면 지뢰는 한 개일 수도, 두 개일 수도 있습니다. 남은 지뢰 수를 보세요.",
                "The numbers allow one mine here, or two. Look at the counter.",
            ),
        ],
    },
    Lesson {
        key: "guessing",
        title: Saying("언제, 어디를 추측할까", "When and where to guess"),
        rule: Saying(
            "안전한 칸이 하나도 없을 때만 추측하세요. 덜 위험하고, 더 많이 알려 주는 칸이 좋습니다.",
            "Guess only when no cell is safe. Prefer a low risk, and a number that will tell you something.",
        ),
        pages: &[
            page(
                ONE_ONE,
                "*1000/.1111/...*.",
                "왼쪽 위의 두 칸은 알 수 없어 보입니다. 그래도 추측하기 전에 판 전체를 둘러보세요. 이 판은 추측 없이 끝낼 수 있습니다.",
                "The two cells at the top left look like a guess. But first look over the whole board. This one needs no guess.",
            ),
            page(
                Guess,
                "011100/02*321/02**3*/013.*./001*.*",
                "여기에는 안전한 칸이 없습니다. 숫자에 맞는 지뢰 배치들을 떠올려 보고, 지뢰인 경우가 가장 적은 칸을 고르세요.",
                "Here no cell is safe. Think of the ways in which the mines could lie, and choose the cell that is a mine in the fewest.",
            ),
            page(
                Guess,
                "*..100/24*321/1***2*/123232/00001*",
                "확실한 지뢰를 빼면 남은 칸의 위험은 모두 같습니다. 그럴 때는 열어서 나온 숫자가 나머지를 알려 줄 칸을 고르세요.",
                "Apart from the certain mines, the risks here are equal. So choose a cell whose number will settle the others.",
            ),
        ],
    },
    Lesson {
        key: "toss-ups",
        title: Saying("반반", "50/50s"),
        rule: Saying(
            "어떤 숫자로도 가릴 수 없는 반반은 바로 추측하세요. 다만 남은 지뢰 수부터 확인하세요.",
            "Take a 50/50 at once if no number can ever settle it. But check the mine count first.",
        ),
        pages: &[
            page(
                Guess,
                "1*10000/2210122/*2111**/12*113./011101*",
                "두 칸 중 하나가 지뢰인데 어떤 숫자로도 가릴 수 없으면 반반입니다. 미뤄도 나아지지 않으니, 그 둘을 찾아 하나를 고르세요.",
                "A 50/50 is two cells with one mine, which no number can tell apart. Waiting will not help. Find the pair, and choose either.",
            ),
            page(
                Clear(MineCount),
                "**10/*.21/12F1/0111",
                "반반처럼 보여도 남은 지뢰 수가 답을 알려 줄 때가 있습니다. 세 개가 남았습니다.",
                "What looks like a 50/50 is sometimes settled by the counter. Three mines are left.",
            ),
        ],
    },
    Lesson {
        key: "clicks",
        title: Saying("클릭 아끼기", "Saving clicks"),
        rule: Saying(
            "깃발도 클릭 한 번입니다. 주변 열기로 그만큼 아낄 수 있을 때만 꽂으세요.",
            "A flag costs a click. Place one only where its chords earn that back.",
        ),
        pages: &[
            page(
                Clicks(ONE_FLAG),
                "*..../111*./00111/00000",
                "깃발 하나를 여러 숫자가 함께 쓸 수 있습니다. 쓸모 있는 깃발 하나만 꽂고, 세 번 만에 끝내세요.",
                "One flag can serve several chords. Place only the flag that pays, and finish in three clicks.",
            ),
            page(
                Clicks(A_LONE_CELL),
                "....*/.*111/*2100/.1000",
                "한 칸만 열 것이라면 깃발 없이 그냥 여는 편이 빠릅니다. 네 번 만에 끝내세요.",
                "For a single cell, skip the flag and just open it. Finish in four clicks.",
            ),
        ],
    },
];
