use binkan_grid::{Random, Seed};
use binkan_learn::{Guide, Order};
use binkan_locales::Message;
use binkan_slide::{Board, Move, Shape};
use binkan_translate::Translator;

fn advised(guide: &Guide, board: &Board) -> Move {
    let way = board.moves_to(board.shape().cell_at(guide.next_cell(board).unwrap()));
    assert_eq!(way.len(), 1);
    way[0]
}

#[test]
fn the_guide_finishes_any_board_however_the_player_has_strayed() {
    for seed in 0..300 {
        let mut random = Random::new(Seed(seed));
        let shape = Shape::new(2 + random.below(5), 2 + random.below(5)).unwrap();
        let order = [Order::Rows, Order::Fringes][random.below(2)];
        let mut board = Board::scrambled(shape, Seed(seed));
        let (mut guide, mut moves) = (Guide::new(&board, order), 0);
        let strays_until = random.below(200);
        while let Some(own) = guide {
            let strays = moves < strays_until && random.below(4) == 0;
            let step = if strays { Move::ALL[random.below(4)] } else { advised(&own, &board) };
            board = board.after(&[step]).unwrap_or(board);
            (guide, moves) = (own.after(&board), moves + 1);
            assert!(moves < 200 + 40 * shape.area(), "seed {seed}");
        }
        assert!(board.is_solved());
    }
}

#[test]
fn the_goal_stays_when_the_player_undoes_what_it_builds_on() {
    let board: Board = "1 9 7 4/0 6 3 8/10 13 5 11/2 14 15 12".parse().unwrap();
    let guide = Guide::new(&board, Order::Rows).unwrap();
    assert_eq!(english(guide.sentences()), ["Bring 2 home."]);
    assert_eq!(guide.targets(), [(2, 1)]);
    let guide = guide.after(&board.after(&[Move::Down]).unwrap()).unwrap();
    assert_eq!(english(guide.sentences()), ["Bring 2 home.", "But first: Bring 1 home."]);
    assert_eq!(english(guide.after(&board).unwrap().sentences()), ["Bring 2 home."]);
}

fn english(sentences: Vec<Message>) -> Vec<String> {
    sentences.iter().map(|it| Translator::english().say(it)).collect()
}
