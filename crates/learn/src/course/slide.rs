//! The sliding puzzle's course. A 0 is the blank.

use super::{
    Goal::{Fewest, Finish, Tour},
    Lesson, Saying, page,
};
use crate::Order::{Fringes, Rows};

pub(super) const COURSE: &[Lesson] = &[
    Lesson {
        key: "goal",
        title: Saying("목표", "The goal"),
        rule: Saying(
            "숫자를 왼쪽 위부터 차례로 놓고, 빈칸을 맨 끝에 두면 완성입니다.",
            "Put the numbers in order from the top left, with the blank last.",
        ),
        pages: &[
            page(
                Fewest,
                "1 2 3/4 5 6/7 0 8",
                "숫자를 왼쪽 위부터 차례로 놓으면 완성입니다. 빈칸 옆의 타일만 움직입니다. 8을 제자리로 미세요.",
                "Put the numbers in order from the top left. A tile can only slide into the blank. Slide 8 home.",
            ),
            page(
                Fewest,
                "1 2 3/0 5 6/4 7 8",
                "작은 숫자는 그 타일이 가야 할 자리입니다. 세 수 만에 완성하세요.",
                "A small number marks where that tile belongs. Finish in three moves.",
            ),
            page(
                Fewest,
                "1 2 3 4/5 6 7 8/9 0 10 11/13 14 15 12",
                "판이 커져도 같습니다. 1부터 15까지 놓고 빈칸은 오른쪽 아래에 둡니다. 빈칸과 같은 줄의 먼 타일을 누르면 여럿이 함께 밀립니다.",
                "A larger board is the same: 1 to 15, with the blank at the bottom right. Choose a tile further along from the blank, and those between slide too.",
            ),
        ],
    },
    Lesson {
        key: "one-tile",
        title: Saying("타일 하나 옮기기", "Moving one tile"),
        rule: Saying(
            "빈칸을 타일 앞으로 돌려 보내고, 타일을 밉니다. 도착할 때까지 되풀이하세요.",
            "Take the blank round in front of the tile, and slide the tile. Repeat until it is home.",
        ),
        pages: &[
            page(
                Finish(Rows, 1),
                "6 0 1 4/9 5 3 8/2 10 7 11/13 14 15 12",
                "타일을 밀면 빈칸은 그 뒤에 남습니다. 다른 타일들을 밀어 빈칸을 다시 앞으로 돌려 보내세요.",
                "When a tile slides, the blank is left behind it. Slide other tiles to take the blank round to the front again.",
            ),
            page(
                Finish(Rows, 1),
                "6 12 7 4/5 9 3 8/10 13 1 11/14 15 0 2",
                "다른 타일은 어떻게 섞여도 괜찮습니다. 옆으로, 위로 번갈아 가면 덜 돌아갑니다.",
                "It does not matter where the other tiles go. Going left and up in turn takes fewer moves.",
            ),
            page(
                Finish(Rows, 2),
                "1 9 7 4/5 6 3 8/10 13 0 11/2 14 15 12",
                "맞춘 타일은 다시 건드리지 않습니다. 1은 그대로 두세요.",
                "A tile that is home stays there. Leave 1 alone.",
            ),
        ],
    },
    Lesson {
        key: "row-end",
        title: Saying("줄의 끝", "The end of a row"),
        rule: Saying(
            "줄의 마지막 둘은 함께 넣습니다. 앞 타일을 구석에, 뒤 타일을 그 아래에 두고 돌려 넣으세요.",
            "A row's last two go in together: park the first in the corner and the second under it, then turn both in.",
        ),
        pages: &[
            page(
                Finish(Rows, 4),
                "1 2 7 3/9 0 8 4/5 10 6 11/13 15 14 12",
                "3을 먼저 넣으면 4가 들어갈 길이 없습니다. 그래서 이렇게 3을 구석에, 4를 그 아래에 두고 함께 넣습니다.",
                "With 3 home, 4 has no way in. So they wait like this, 3 in the corner and 4 under it, and go in together.",
            ),
            page(
                Finish(Rows, 4),
                "1 2 7 9/5 6 0 8/10 13 3 11/14 15 4 12",
                "이번에는 그 모양을 직접 만들어 보세요.",
                "Now build that shape yourself.",
            ),
            page(
                Finish(Rows, 4),
                "1 2 4 3/9 0 7 8/5 10 6 11/13 15 14 12",
                "둘의 자리가 뒤바뀌면 4를 멀리 빼낸 뒤 다시 시작합니다.",
                "If the two are swapped, take 4 well away, and start the pair again.",
            ),
            page(
                Finish(Rows, 8),
                "1 2 3 4/10 13 0 9/6 5 12 7/15 11 8 14",
                "둘째 줄도 똑같습니다. 5와 6은 하나씩, 7과 8은 함께 넣습니다.",
                "The second row is the same: 5 and 6 one at a time, then 7 and 8 together.",
            ),
        ],
    },
    Lesson {
        key: "last-rows",
        title: Saying("마지막 두 줄", "The last two rows"),
        rule: Saying(
            "마지막 두 줄은 왼쪽부터 한 열씩 맞추고, 남은 세 타일은 돌려서 끝냅니다.",
            "Finish the last two rows a column at a time from the left, and turn the last three tiles round.",
        ),
        pages: &[
            page(
                Finish(Rows, 10),
                "1 2 3 4/5 6 7 8/12 10 0 15/9 13 11 14",
                "두 줄이 남으면 왼쪽부터 한 열씩 맞춥니다. 줄의 끝을 옆으로 눕힌 모양으로, 9와 13을 함께 넣습니다.",
                "With two rows left, go column by column. It is the end of a row on its side: 9 and 13 go in together.",
            ),
            page(
                Finish(Rows, 10),
                "1 2 3 4/5 6 7 8/12 14 0 13/11 9 15 10",
                "이번에는 그 모양을 직접 만들어 보세요.",
                "Now build that shape yourself.",
            ),
            page(
                Finish(Rows, 10),
                "1 2 3 4/5 6 7 8/13 0 10 12/9 14 15 11",
                "여기서도 둘의 자리가 뒤바뀔 수 있습니다. 13을 오른쪽으로 빼낸 뒤 다시 시작합니다.",
                "These two can be swapped as well. Take 13 away to the right, and start the pair again.",
            ),
            page(
                Finish(Rows, 15),
                "1 2 3 4/5 6 7 8/9 12 0 14/13 15 10 11",
                "10과 14도 똑같이 넣습니다. 남은 세 타일은 빙빙 돌리면 맞습니다.",
                "10 and 14 go in the same way. The last three tiles only need turning round.",
            ),
        ],
    },
    Lesson {
        key: "parity",
        title: Saying("풀 수 없는 판", "Why half cannot be solved"),
        rule: Saying(
            "두 타일만 맞바꾼 판은 풀 수 없고, 모든 배치의 절반이 그렇습니다. 여기서는 풀리는 판만 나옵니다.",
            "Sliding can never swap just two tiles, so half of all boards cannot be solved. You are only dealt the other half.",
        ),
        pages: &[
            page(
                Tour,
                "1 2/3 0",
                "네 칸의 배치는 24가지입니다. 한 방향으로 계속 돌려 보세요. 12가지만 거쳐 처음으로 돌아오고, 도는 순서는 바뀌지 않습니다.",
                "Four cells can be filled in 24 ways. Keep going round: you are back after only 12, and the tiles' order round the ring never changes.",
            ),
            page(
                Fewest,
                "1 2 3/4 6 8/7 5 0",
                "빈칸은 짝수 번 맞바꿔야 제자리로 돌아옵니다. 그래서 타일 둘만 바꿀 수는 없고, 셋을 돌릴 수는 있습니다. 5, 6, 8을 돌려 맞추세요.",
                "Each move swaps a tile with the blank, and the blank needs an even number to get back. So one swap is impossible, but turning three tiles, which is two, works. Turn 5, 6 and 8 home.",
            ),
        ],
    },
    Lesson {
        key: "fringes",
        title: Saying("층별로 맞추기", "Fringes"),
        rule: Saying(
            "맨 윗줄과 맨 왼쪽 열을 맞추면 한 치수 작은 퍼즐이 남습니다.",
            "Finish the top row and the left column, and a puzzle one size smaller is left.",
        ),
        pages: &[
            page(
                Finish(Fringes, 7),
                "1 2 3 4/7 5 0 8/6 11 9 12/10 14 15 13",
                "윗줄 다음에 왼쪽 열을 맞출 수도 있습니다. 남는 곳이 정사각형이라 타일이 멀리 가지 않습니다.",
                "After the top row, you can do the left column. What is left stays square, so no tile has far to go.",
            ),
            page(
                Finish(Fringes, 15),
                "1 2 3 4/5 11 6 12/9 0 15 7/13 10 8 14",
                "이제 3x3 퍼즐이 남았습니다. 같은 방법으로 끝까지 맞추세요.",
                "A 3x3 puzzle is left. Finish it in the same way.",
            ),
        ],
    },
    Lesson {
        key: "saving-moves",
        title: Saying("수 아끼기", "Saving moves"),
        rule: Saying(
            "빈칸이 돌아갈 길이 둘이면, 지나는 타일도 제자리에 가까워지는 쪽을 고르세요.",
            "When the blank can go round two ways, choose the one that brings other tiles nearer home too.",
        ),
        pages: &[
            page(
                Fewest,
                "0 1 2 3/5 6 7 4/9 10 11 8/13 14 15 12",
                "차례대로 늘어선 타일들은 기차처럼 함께 들어갑니다. 한 수도 버리지 않고 완성하세요.",
                "Tiles that stand in order go home together, like a train. Finish without wasting a move.",
            ),
            page(
                Fewest,
                "1 2 3 4/5 6 7 8/9 14 10 11/13 15 12 0",
                "빈칸은 어느 쪽으로든 돌 수 있습니다. 지나는 타일마다 제자리에 가까워지는 쪽을 고르세요.",
                "The blank can go round either way. Choose the way on which each tile gets nearer home.",
            ),
            page(
                Fewest,
                "1 2 3/4 0 8/7 6 5",
                "갈림길마다 몇 수 앞을 내다보세요. 어느 타일부터 밀어야 할까요?",
                "Look a few moves ahead at each fork. Which tile goes first?",
            ),
        ],
    },
];
