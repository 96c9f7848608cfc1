use std::{fs, io::Write, thread};

use binkan_play::Summary;
use binkan_saved::{Change, Clock, Setting, StorageReply, StorageRequest};
use binkan_store::{Folders, History, Journals, fresh_seed};

fn change(journals: &mut Journals, key: &str, change: Change) {
    journals.change(key.into(), change);
    assert!(!journals.save());
}

fn slide_left(journals: &mut Journals, key: &str) {
    change(journals, key, Change::Write { text: "0 L\n".into(), is_whole: false, has_moves: true });
}

/// Journals that hold a game one move from its end, and the game's key.
fn begun(folders: &Folders) -> (Journals, String) {
    let (mut journals, id) = (Journals::new(Some(folders.clone()), None), fresh_seed().0);
    let key = format!("slide.{id:016x}");
    let text = format!("binkan-replay 1\nid {id:x}\norigin random\nboard 3x3:1,2,3,4,5,6,0,7,8\n");
    change(&mut journals, &key, Change::Write { text, is_whole: true, has_moves: false });
    slide_left(&mut journals, &key);
    (journals, key)
}

fn games(folders: &Folders) -> Vec<Summary> {
    let listed = History::open(folders).unwrap().listed(false).unwrap();
    listed.into_iter().map(|game| game.summary).collect()
}

fn ask(journals: &mut Journals, request: StorageRequest) -> StorageReply {
    journals.answer(&request).unwrap()
}

#[test]
fn many_copies_lose_no_game() {
    let home = tempfile::tempdir().unwrap();
    let folders = Folders::inside(home.path());
    let play = || {
        for _ in 0..8 {
            let (mut journals, key) = begun(&folders);
            slide_left(&mut journals, &key);
            drop(journals);
            History::open(&folders).unwrap();
        }
    };
    thread::scope(|scope| (0..6).for_each(|_| drop(scope.spawn(play))));
    assert_eq!(games(&folders).iter().filter(|game| game.won()).count(), 48);
    assert_eq!(fs::read_dir(home.path().join("playing")).unwrap().count(), 0);
}

#[test]
fn a_game_is_continued_by_one_copy_and_despite_a_torn_line() {
    let home = tempfile::tempdir().unwrap();
    let folders = Folders::inside(home.path());
    let ((mut first, key), mut second) =
        (begun(&folders), Journals::new(Some(folders.clone()), None));
    let path = fs::read_dir(home.path().join("playing")).unwrap().next().unwrap().unwrap().path();
    change(&mut first, &key, Change::Clock(Clock::Paused));
    assert!(
        matches!(ask(&mut second, StorageRequest::Waiting), StorageReply::Waiting(saved) if saved[0].is_held)
    );
    assert_eq!(
        ask(&mut second, StorageRequest::Take { key: key.clone(), is_own: false }),
        StorageReply::Taken(None)
    );
    drop(first);
    fs::File::options().append(true).open(path).unwrap().write_all(b"123456789 und").unwrap();
    let taken = ask(&mut second, StorageRequest::Take { key: key.clone(), is_own: false });
    assert!(matches!(taken, StorageReply::Taken(Some(saved)) if saved.clock == Clock::Paused));
    slide_left(&mut second, &key);
    drop(second);
    assert!(games(&folders)[0].won());
}

#[test]
fn a_game_that_the_first_release_left_for_good_is_taken_in() {
    let home = tempfile::tempdir().unwrap();
    let folders = Folders::inside(home.path());
    drop(begun(&folders));
    let path = fs::read_dir(home.path().join("playing")).unwrap().next().unwrap().unwrap().path();
    fs::rename(&path, path.with_extension("closed")).unwrap();
    assert_eq!(games(&folders)[0].moves, 1);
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
    let mut settings = binkan_store::SettingsFile::load(&folders);
    assert_eq!((settings.settings.get(Setting::Theme), settings.complaint()), ("dark", None));
    settings.save("theme", "light").and_then(|()| settings.save("hover", "true")).unwrap();
    assert_eq!(
        fs::read_to_string(folders.settings()).unwrap(),
        "# mine\nTheme = \"light\" # at night\nhover = true\n[keys]\nflag = \"z\"\n"
    );
}
