//! Random boards written in mixed styles must read as themselves or be refused, never as another.

use binkan_grid::{Random, Seed, Size};
use binkan_mines::{Board, Field, Layout, Move};
use binkan_slide::{Notation, Shape};
use binkan_typed::{self as typed, SlideReading};

const ROUNDS: u64 = 4000;

fn pick<T: Copy>(random: &mut Random, choices: &[T]) -> T {
    choices[random.below(choices.len())]
}

/// Writes cells with a random choice of separators, brackets, borders, rulers and words round them.
fn write(random: &mut Random, cells: &[String], width: usize) -> String {
    let longest = cells.iter().map(|cell| cell.chars().count()).max().unwrap();
    let frames = [
        ("", " ", "", "\n"),
        ("", "  ", "", "\r\n"),
        ("", ",", "", "\n"),
        ("", ";", "", "\n\n"),
        ("", "\t", "", "\n"),
        ("\"", "\",\"", "\"", "\r\n"),
        ("| ", " | ", " |", "\n"),
        ("│", "│", "│", "\n├──┼──┤\n"),
        ("|", " ", "|", "\n"),
        ("[", ", ", "]", ",\n"),
        ("[", "][", "]", "\n"),
        ("(", " ", ")", "\n"),
        ("", " ", "", "/"),
        ("", "", "", "\n"),
    ];
    let usable = frames.len() - usize::from(longest > 1);
    let (open, between, close, row_end) = pick(random, &frames[..usable]);
    let has_ruler = random.below(4) == 0 && row_end != "/" && !between.is_empty();
    let (first, is_lettered, pad) =
        (random.below(2), random.below(2) == 0, pick(random, &[1, longest]));
    let line = |cells: Vec<String>| {
        let cells: Vec<_> = cells.iter().map(|cell| format!("{cell:>pad$}")).collect();
        format!("{open}{}{close}", cells.join(between))
    };
    let label = |place: usize| {
        if is_lettered {
            char::from(b'A' + place as u8).into()
        } else {
            (place + first).to_string()
        }
    };
    let ruler =
        has_ruler.then(|| line([String::new()].into_iter().chain((0..width).map(label)).collect()));
    let rows = cells.chunks(width).zip(first..).map(|(row, number)| {
        line(has_ruler.then(|| number.to_string()).into_iter().chain(row.to_vec()).collect())
    });
    let body = ruler.into_iter().chain(rows).collect::<Vec<_>>().join(row_end);
    let (above, below) = pick(
        random,
        &[
            ("", ""),
            ("", "\n"),
            ("My board\n", "\n"),
            ("Puzzle 7\n\n", "\n\n"),
            ("오늘의 판\n", "\n"),
            ("# saved today\n", "\nAny ideas, please?\n"),
            ("```\n", "\n```\n"),
            ("+---+---+\n", "\n+---+---+\n"),
        ],
    );
    format!("{above}{body}{below}")
}

/// Most must be read, or refusing everything would pass.
fn check(least_read: f64, round: impl Fn(&mut Random, Seed) -> (String, String, Option<String>)) {
    let (mut refused, mut misread) = (Vec::new(), Vec::new());
    for seed in (0..ROUNDS).map(Seed) {
        match round(&mut Random::new(seed), seed) {
            (written, _, None) => refused.push(written),
            (written, meant, Some(found)) if found != meant => {
                misread.push(format!("{written}\n=> {found}"))
            }
            _ => {}
        }
    }
    let some = |texts: &[String]| texts[..texts.len().min(12)].join("\n~~~~\n");
    assert!(misread.is_empty(), "{} misread:\n{}", misread.len(), some(&misread));
    let read = 1.0 - refused.len() as f64 / ROUNDS as f64;
    assert!(read >= least_read, "{read} read:\n{}", some(&refused));
}

fn layout(random: &mut Random, seed: Seed) -> Layout {
    let size = Size::new(2 + random.below(11), 2 + random.below(7)).unwrap();
    Field::new(size, 1 + random.below(size.area() / 3)).unwrap().deal_anywhere(seed)
}

#[test]
fn positions() {
    check(0.97, |random, seed| {
        let layout = layout(random, seed);
        let (size, mut board) = (layout.size(), Board::new(layout.clone()));
        for _ in 0..1 + random.below(6) {
            let cell = size.cell_at(random.below(size.area()));
            let _ =
                board.apply(if layout.is_mine(cell) { Move::Flag(cell) } else { Move::Open(cell) });
        }
        let (covered, flag) = (
            pick(random, &[".", "C", "x", "#", "?", "-", "U", "■"]),
            pick(random, &["F", "!", "*", "🚩"]),
        );
        let meant = board.view().to_string();
        let may_dot = meant.contains('.') && ![".", "-"].contains(&covered);
        let zero = pick(random, &["0", "0", if may_dot { "." } else { "0" }]);
        let (covered, flag, zero) =
            if random.below(8) == 0 { ("10", "11", "0") } else { (covered, flag, zero) };
        let cell = |symbol: char| match symbol {
            '.' => covered.into(),
            'F' => flag.into(),
            '0' => zero.into(),
            digit => digit.to_string(),
        };
        let cells: Vec<String> = meant.lines().flat_map(str::chars).map(cell).collect();
        let written = write(random, &cells, size.width());
        let found = typed::position(&written, Some(layout.mine_count())).ok();
        (written, meant, found.map(|position| position.view.to_string()))
    });
}

#[test]
fn layouts() {
    check(0.97, |random, seed| {
        let layout = layout(random, seed);
        let marks = [
            ("*", Some(".")),
            ("x", Some("-")),
            ("1", Some("0")),
            ("*", None),
            ("9", None),
            ("-1", None),
            ("💣", None),
        ];
        let (mine, safe) = pick(random, &marks);
        let cell = |cell| match layout.number(cell) {
            None => mine.into(),
            Some(number) => safe.map_or(number.digit().to_string(), String::from),
        };
        let cells: Vec<String> = layout.size().cells().map(cell).collect();
        let written = write(random, &cells, layout.size().width());
        let found =
            typed::layout(&written).ok().map(|game| game.board().layout().unwrap().to_string());
        (written, layout.to_string(), found)
    });
}

#[test]
fn sliding_boards() {
    check(0.95, |random, seed| {
        let shape = Shape::new(2 + random.below(5), 2 + random.below(5)).unwrap();
        let board = binkan_slide::Board::scrambled(shape, seed);
        let highest = shape.area().to_string();
        let blank = pick(random, &["0", "0", "0", "_", "x", "*", "#", ".", "blank", " ", &highest]);
        let cell = |&tile: &u16| if tile == 0 { blank.into() } else { tile.to_string() };
        let cells: Vec<String> = board.numbers().iter().map(cell).collect();
        let written = write(random, &cells, shape.width());
        // As a file is read: no piece of it may pass for another board.
        let read = |(_, piece)| Some(SlideReading::default().board(piece).ok()?.board.to_string());
        let found: Vec<_> = Notation::split(&written).filter_map(read).collect();
        (written.clone(), board.to_string(), (!found.is_empty()).then(|| found.join(" and ")))
    });
}
