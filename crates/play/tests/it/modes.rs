//! Games in a mode, as files and as share codes.

use binkan_formats::{Fault, Format};
use binkan_grid::{Random, Seed, Size};
use binkan_mines::{Field, FirstClick, Guesses, Input, Move};
use binkan_play::{
    AnyGame, Deal, Millis, MinesGame, MinesMove, Minesweeper, Mode, Replay, Style, either,
};
use binkan_slide::{Board, Shape};

use crate::games::{replay, review, tables};

/// Random clicks on a crowded board, and what was shown after each move that stands.
fn ruled_game(seed: u64) -> (MinesGame, Vec<String>) {
    let (size, mut random) = (Size::of::<5, 4>(), Random::new(Seed(seed)));
    let field = Field::new(size, 6).unwrap();
    let deal = Deal { field, seed: Seed(seed), first_click: FirstClick::Safe, no_guess: false };
    let mode = Mode::of_mines(Guesses::ALL[1 + seed as usize % 2], None);
    let AnyGame::Mines(mut game) = AnyGame::from(Minesweeper::random(deal)).in_mode(mode, Seed(0))
    else {
        panic!()
    };
    let mut shown = vec![game.position().view().to_string()];
    for click in 0..60 {
        let (cell, now) = (size.cell_at(random.below(size.area())), Millis(click * 100));
        let step = if click % 3 == 2 { Move::Flag(cell) } else { Move::Open(cell) };
        if game.outcome().is_some() {
            break;
        }
        game.click(Input::Try(step), now).unwrap();
        // A chord that moves mines is two moves, and what lies between them is never shown.
        shown.resize(game.moves().len(), String::new());
        shown.push(game.position().view().to_string());
    }
    (game, shown)
}

#[test]
fn a_game_whose_mines_moved_reads_back_undoes_exports_and_is_reviewed() {
    let (tables, mut moved) = (tables(2, 2), 0);
    for (game, shown) in (0..400).map(ruled_game) {
        let deals = game.moves().filter(|(_, step)| matches!(step, MinesMove::Deal(..)));
        moved += usize::from(deals.count() > 1);
        let original = replay(AnyGame::Mines(game.clone()));
        let read = Replay::from_text(&original.to_text()).unwrap();
        assert_eq!(read.summary(), original.summary());
        let verdict = |it: &Replay| review(it, &tables).report(it).verdict;
        assert_eq!(verdict(&read), verdict(&original));

        for format in [Format::Evf, Format::Rawvf] {
            let exported = Replay::read(&original.export(format).unwrap(), None).unwrap();
            let AnyGame::Mines(exported) = exported.game else { panic!() };
            assert_eq!(exported.position().view(), game.position().view(), "{format:?}");
            assert_eq!(exported.outcome(), game.outcome());
        }

        let AnyGame::Mines(mut read) = read.game else { panic!() };
        while read.undo(Millis(9000)) {
            let (before, now) = (&shown[read.moves().len()], read.position().view().to_string());
            assert!(before.is_empty() || *before == now, "{before}\n{now}");
        }
        while read.redo(Millis(9000)) {}
        assert_eq!(read.position().board().layout(), game.position().board().layout());
    }
    assert!(moved > 100, "{moved}");
}

#[test]
fn a_share_code_carries_the_mode_and_an_old_one_has_none() {
    for (code, mode, boards) in [
        ("4x3:u900", "", 1),
        ("4x3:u900+strict", "strict", 1),
        ("https://example.org/#board=4x3:u900%2BFAIR+evil", "fair evil", 1),
        ("3x3:1,2,3,4,5,6,0,7,8", "", 1),
        ("3x3:1,2,3,4,5,6,0,7,8+blind", "blind", 1),
        ("3x3:1,2,3,4,5,6,0,7,8+2x2:1,2,0,3+relay", "relay", 2),
        ("2x2:1,0,3,2+2x2:1,2,0,3+marathon2", "marathon2", 2),
    ] {
        let game = Replay::from_text(code).unwrap().game;
        let count = either!(&game, game => game.boards().len());
        assert_eq!((game.mode().to_string().as_str(), count), (mode, boards), "{code}");
        let again = Replay::read(game.code().unwrap().as_bytes(), None).unwrap().game;
        assert_eq!((again.mode(), again.code()), (game.mode(), game.code()));
    }
}

#[test]
fn a_mode_that_does_not_suit_its_boards_is_refused() {
    for code in [
        "4x3:u900+relay",
        "4x3:u900+fair+strict",
        "4x3:u900+lenient",
        "2x2:1,2,0,3+fair",
        "3x3:1,2,3,4,5,6,0,7,8+relay",
        "2x2:1,2,0,3+marathon2",
        "2x2:1,2,0,3+2x2:1,2,3,0+marathon2",
    ] {
        assert_eq!(Replay::from_text(code).unwrap_err().fault, Fault::UnknownMode, "{code}");
    }
}

#[test]
fn only_a_game_that_needs_it_is_written_in_version_2() {
    let plain = AnyGame::from(Board::scrambled(Shape::FIFTEEN, Seed(1)));
    assert!(replay(plain.clone()).to_text().starts_with("binkan-replay 1\n"));
    for style in [Style::Relay, Style::Marathon(3), Style::Blind, Style::Fewest] {
        let mut original = replay(plain.in_mode(Mode::of_slide(style), Seed(1)));
        original.set = Some("아침 # warm-up".into());
        let read = Replay::from_text(&original.to_text()).unwrap();
        assert!(original.to_text().starts_with("binkan-replay 2\n"));
        assert_eq!((read.game.code(), read.set), (original.game.code(), original.set));
    }
}
