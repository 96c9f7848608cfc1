use std::{fs, io::Write, thread};

use binkan_play::{AnyGame, Millis, Origin, Replay, words::Lang};
use binkan_slide::{Board, Move};
use binkan_store::{Folders, History, Journal, Saved, Setting, Settings, fresh_stamp};

fn game() -> Replay {
    Replay::new("1 2 3/4 5 6/0 7 8".parse::<Board>().unwrap(), Origin::Random, fresh_stamp())
}

fn slide_left(replay: &mut Replay, journal: &mut Journal) {
    let AnyGame::Slide(game) = &mut replay.game else { panic!() };
    game.make(Move::Left, Millis(0)).unwrap();
    journal.save(replay).unwrap();
}

#[test]
fn many_copies_lose_no_game() {
    let home = tempfile::tempdir().unwrap();
    let folders = Folders::inside(home.path());
    let play = || {
        for _ in 0..8 {
            let mut replay = game();
            let mut journal = Journal::new(&folders, &replay);
            (0..2).for_each(|_| slide_left(&mut replay, &mut journal));
            drop(journal);
            History::open(&folders).unwrap();
        }
    };
    thread::scope(|scope| (0..6).for_each(|_| drop(scope.spawn(play))));
    assert_eq!(History::open(&folders).unwrap().stats().unwrap()[0].wins, 48);
    assert_eq!(fs::read_dir(home.path().join("playing")).unwrap().count(), 0);
}

#[test]
fn a_game_is_continued_by_one_copy_and_despite_a_torn_line() {
    let home = tempfile::tempdir().unwrap();
    let (folders, mut replay) = (Folders::inside(home.path()), game());
    let mut journal = Journal::new(&folders, &replay);
    slide_left(&mut replay, &mut journal);
    assert_eq!(Saved::all(&folders).count(), 0);
    drop(journal);
    let path = fs::read_dir(home.path().join("playing")).unwrap().next().unwrap().unwrap().path();
    fs::File::options().append(true).open(path).unwrap().write_all(b"123456789 und").unwrap();
    let Saved { mut replay, mut journal } = Saved::take(&folders, replay.stamp.id).unwrap();
    slide_left(&mut replay, &mut journal);
    drop(journal);
    assert!(History::open(&folders).unwrap().games().unwrap()[0].summary.won());
}

#[test]
fn changing_a_setting_keeps_the_rest_of_the_file() {
    let home = tempfile::tempdir().unwrap();
    let folders = Folders::inside(home.path());
    fs::write(
        folders.settings(),
        "\u{feff}# mine\r\nTheme = \"Dark\" # at night\r\n[keys]\r\nflag = \"z\"\r\n",
    )
    .unwrap();
    let mut settings = Settings::load(&folders);
    assert_eq!((settings.get(Setting::THEME), settings.complaint(Lang::English)), ("dark", None));
    settings
        .set(Setting::THEME, "light")
        .and_then(|()| settings.set(Setting::HOVER, "true"))
        .unwrap();
    assert_eq!(
        fs::read_to_string(folders.settings()).unwrap(),
        "# mine\nTheme = \"light\" # at night\nhover = true\n[keys]\nflag = \"z\"\n"
    );
}
