use binkan_formats::{Fault, Format};
use binkan_grid::{Budget, Cell, Random, Seed};
use binkan_mines::Move;
use binkan_play::{AnyGame, Millis, MinesHint, Outcome, Replay, Tally};

use crate::games::{mines_game, replay};

fn mines(replay: &Replay) -> &binkan_play::MinesGame {
    let AnyGame::Mines(game) = &replay.game else { panic!() };
    game
}

#[test]
fn our_own_format_reads_back_to_the_same_game() {
    for original in (0..300).map(|seed| replay(AnyGame::Mines(mines_game(seed, true)))) {
        let written = original.to_text();
        for saved in [
            written.clone(),
            format!("\u{feff}My game\n\n```\n{}```", written.to_uppercase().replace(' ', "\t"))
                .replace('\n', " \r\n"),
        ] {
            let read = Replay::read(saved.as_bytes(), None).unwrap();
            assert_eq!(
                (mines(&read).log(), mines(&read).position(), read.summary()),
                (mines(&original).log(), mines(&original).position(), original.summary())
            );
        }
    }
}

#[test]
fn each_written_format_reads_back_to_the_same_game() {
    for original in (0..300).map(|seed| replay(AnyGame::Mines(mines_game(seed, false)))) {
        let facts = |replay: &Replay| {
            let game = mines(replay);
            (
                game.moves().map(|(at, step)| (at, step.made())).collect::<Vec<_>>(),
                Tally::of(game),
                game.outcome(),
                game.logged_time(),
            )
        };
        for format in [Format::Evf, Format::Rawvf, Format::Mbf] {
            let read = Replay::read(&original.export(format).unwrap(), None).unwrap();
            assert_eq!(
                mines(&read).position().board().layout(),
                mines(&original).position().board().layout()
            );
            assert!(
                format == Format::Mbf || facts(&read) == facts(&original),
                "{format:?}\n{}",
                original.to_text()
            );
        }
        let shared = Replay::read(original.game.code().unwrap().as_bytes(), None).unwrap();
        assert_eq!(shared.game.code(), original.game.code());
    }
}

#[test]
fn damaged_files_never_panic() {
    let mut random = Random::new(Seed(1));
    let mut refused = 0;
    for original in (0..100).map(|seed| replay(AnyGame::Mines(mines_game(seed, false)))) {
        for file in [Format::Evf, Format::Rawvf, Format::Mbf]
            .map(|format| original.export(format).unwrap())
            .into_iter()
            .chain([original.to_text().into_bytes()])
        {
            let (mut changed, place) = (file.clone(), random.below(file.len()));
            changed[place] = random.below(256) as u8;
            refused += [&changed[..], &file[..place]]
                .iter()
                .filter(|bytes| Replay::read(bytes, None).is_err())
                .count();
        }
    }
    assert!(refused > 300);
}

#[test]
fn codes_of_other_programs_are_read() {
    let layout = |code: &str| {
        mines(&Replay::read(code.as_bytes(), None).unwrap())
            .position()
            .board()
            .layout()
            .unwrap()
            .to_string()
    };
    assert_eq!(layout("?b=32&m=gg"), "*..\n..*");
    assert_eq!(layout("3x2:u84"), "*..\n..*");
    assert_eq!(layout("9x9:0,0,me0691ca8a278f3c371688").matches('*').count(), 35);
    for (code, fault) in [
        ("9x9n10#12345", Fault::OnlyASeed),
        (" \r\n", Fault::Empty),
        ("3x2:u8", Fault::Miscounted),
        ("2x1x1\n1H", Fault::OnlyAPosition),
        ("binkan-replay 4", Fault::Version(4)),
    ] {
        assert_eq!(Replay::read(code.as_bytes(), None).unwrap_err().fault, fault);
    }
}

#[test]
fn a_board_that_looks_broken_is_won_by_hints_alone() {
    let mut game = mines(&Replay::read(b"9x9:4,4,m00b7d48a3e0231c419200", None).unwrap()).clone();
    assert_eq!(game.position().promised_cell(), Some(Cell::new(4, 4)));
    while game.outcome().is_none() {
        let cell = match MinesHint::find(
            game.position().view(),
            game.position().promised_cell(),
            &mut Budget::unlimited(),
        ) {
            MinesHint::Start(cell) => cell,
            MinesHint::Safe { proof, .. } if !proof.steps.is_empty() => proof.cell,
            other => panic!("{other:?}"),
        };
        game.make(Move::Open(cell), Millis(0)).unwrap();
    }
    assert_eq!(game.outcome(), Some(Outcome::Won));
}

#[test]
fn an_early_mvf_that_was_cut_is_refused() {
    let mines = (0..10).flat_map(|mine| [mine % 8, mine / 8]);
    let records = (0..60).flat_map(|second| [second, 0, u8::from(second == 59), 0, 8, 0, 8, 0]);
    let ending = [0, 59, 50].into_iter().chain([b' '; 100]).chain([b'x'; 22]);
    let file: Vec<u8> =
        [8, 8, 0, 10].into_iter().chain(mines).chain([0, 0]).chain(records).chain(ending).collect();
    assert!(Replay::read(&file, None).is_ok());
    assert!(
        (200..file.len() - 30).all(|length| Replay::read(&file[..length], Some("mvf")).is_err())
    );
}

const FOREIGN_GAME: &str = "Width: 3\nHeight: 2\nBoard:\n*00\n000\nEvents:\n0 lc (40 8)\n0 lr (40 8)\n1 lc (8 8)\n1 lr (8 8)\n";

#[test]
fn no_guess_survives_our_text_and_every_export() {
    let plain = Replay::read(FOREIGN_GAME.as_bytes(), None).unwrap();
    assert!(!plain.kind().is_no_guess() && !plain.to_text().contains("no-guess"));
    let imported =
        Replay::read(format!("Mode: No Guess\n{FOREIGN_GAME}").as_bytes(), None).unwrap();
    let stored = Replay::read(imported.to_text().as_bytes(), None).unwrap();
    let ours = "binkan-replay 1\nid 1\nfield 4x3 2 no-guess 7\n0 deal 4x3:0,2,u900\n";
    for replay in [stored, Replay::read(ours.as_bytes(), None).unwrap()] {
        assert_eq!(replay.export(Format::Evf).unwrap()[8..10], [0, 5]);
        for format in [Format::Evf, Format::Rawvf] {
            let read = Replay::read(&replay.export(format).unwrap(), None).unwrap();
            assert!(read.kind().is_no_guess(), "{format:?}");
        }
    }
}

/// A history knows a game by its id, so a change would import every file a second time.
#[test]
fn an_imported_id_is_that_of_the_first_release_whatever_the_header_says() {
    for header in ["", "Mode: No Guess\nPlayer: Ada\nTimestamp: 2020-02-29 23:05:09\n"] {
        let read = Replay::read(format!("{header}{FOREIGN_GAME}").as_bytes(), None).unwrap();
        assert_eq!(read.stamp.id, 0x53eedd1356b80ad8);
    }
}

#[test]
fn a_series_is_read_as_its_games() {
    let games = [1, 2, 3]
        .map(|seed| replay(AnyGame::Mines(mines_game(seed, false))).export(Format::Evf).unwrap());
    let entries =
        games.iter().flat_map(|game| [&[0][..], &(game.len() as u32).to_be_bytes(), game].concat());
    let series: Vec<u8> = [0, 0, 0].into_iter().chain(entries).collect();
    let read: Vec<_> =
        Replay::read_all(&series, None).map(|game| game.unwrap().to_text()).collect();
    assert_eq!(read, games.map(|game| Replay::read(&game, None).unwrap().to_text()));
}
