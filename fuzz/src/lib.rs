//! What the fuzz targets check: nothing panics, and whatever is read can be written and read again.

use std::{env, fs, process};

use base64::prelude::{BASE64_STANDARD, Engine};
use binkan_controller::{Command, Controller, Now};
use binkan_formats::Format;
use binkan_grid::Budget;
use binkan_insights::{Game, Insights};
use binkan_locales::{Language, Message};
use binkan_mines::{Analysis, Grader, Layout, View};
use binkan_play::{
    Replay, history,
    history::{Contents, Event, Item},
    words::Wording,
};
use binkan_saved::{Keys, Settings};
use binkan_screenshot::Pixels;
use binkan_slide::{Board, Moves, Notation, Shape};
use binkan_store::Folders;
use binkan_translate::Translator;
use binkan_typed::SlideReading;

fn reads_back(replay: &Replay) {
    let mut again = Replay::read(replay.to_text().as_bytes(), None).unwrap();
    // Whose a game is stands beside its replay, and not in it.
    again.set_own(replay.is_own());
    assert_eq!(again.summary(), replay.summary());
    for format in [Format::Evf, Format::Rawvf, Format::Mbf] {
        if let Ok(bytes) = replay.export(format) {
            format.read(&bytes).unwrap();
        }
    }
}

pub fn foreign(format: Format, bytes: &[u8]) {
    if let Ok(contents) = format.read(bytes) {
        reads_back(&Replay::imported(contents));
    }
}

/// Few inputs would get past zlib's checksum, so each is also packed: as a list, and as a long list's solve.
pub fn slidysim(bytes: &[u8]) {
    let pack =
        |bytes: &[u8]| BASE64_STANDARD.encode(miniz_oxide::deflate::compress_to_vec_zlib(bytes, 1));
    let long = format!(r#"[{{"width":4,"height":3}},"{}",0,0,0,0,0,0,0,0]"#, pack(bytes));
    for value in [String::from_utf8_lossy(bytes).into(), pack(bytes), pack(long.as_bytes())] {
        if let Ok(replay) = Replay::from_text(&format!("slidysim/replay?r={value}")) {
            reads_back(&replay);
            if let Ok(link) = replay.slidysim_link() {
                assert_eq!(
                    Replay::from_text(&link).unwrap().game.move_times(),
                    replay.game.move_times()
                );
            }
        }
    }
}

/// Our own replays, share codes, and the choice among all formats.
pub fn replay(bytes: &[u8]) {
    Replay::read_all(bytes, None).flatten().for_each(|replay| reads_back(&replay));
}

/// The lines of a backup, after its first.
pub fn backup(text: &str) {
    let read = |file: &str| history::import(file.as_bytes(), None);
    for item in read(&format!("binkan-backup 2\n{text}")).flatten() {
        let mut again = Contents::default();
        match item {
            Item::Game(game) => again.games.push(history::stored_text(&game.replay)),
            Item::Playing(replay) => again.playing.push(replay.to_text()),
            Item::Practice(missed) => again.practice.push(missed),
            Item::Setting(name, value) => again.settings.push((name, value)),
            Item::Event(event) => {
                assert_eq!(Event::from_text(&event.to_text()).as_ref(), Some(&event));
                again.events.push(event.to_text());
            }
        }
        assert_eq!(read(&again.into_text()).map(Result::unwrap).count(), 1);
    }
}

/// An address, and then what the controller remembers, as `KEY=VALUE`. A bar stands between each two.
pub fn link(text: &str) {
    let (address, memory) = text.split_once('|').unwrap_or((text, ""));
    let pairs = memory.split('|').filter_map(|pair| pair.split_once('='));
    let mut settings = Settings::default();
    pairs.clone().for_each(|(name, value)| _ = settings.take_in(name, value));
    let mut controller = Controller::new(
        1,
        binkan_saved::Face::Page,
        settings,
        pairs.map(|(key, value)| (key.into(), value.into())),
    );
    for command in [Command::Visit(address.into()), Command::Paste(address.into())] {
        controller.handle(command, Now::default());
        controller.screen();
    }
    let _ = Keys::read(address);
}

/// The figures that a history keeps beside a game.
pub fn study(text: &str) {
    for played in [
        "2x2:1,2,0,3\n9 L",
        "4x3:u900\n0 open 3 1\n9 open 1 1",
        "4x3:u900\n0 open 3 1\n9 open 1 2\n99 open 1 3",
    ] {
        let replay = format!("binkan-replay 1\nid 1\norigin random\nboard {played}\n");
        let game = Game::of(&Replay::from_text(&replay).unwrap());
        let games = vec![Game { study: Some(text.into()), ..game }; 5];
        for insights in Insights::of_each_kind(games.iter()) {
            insights.advice().iter().for_each(|advice| drop(advice.words(&insights)));
            binkan_controller::charts(&insights);
        }
    }
}

pub fn slide(text: &str) {
    for board in Notation::split(text).filter_map(|(_, piece)| piece.parse::<Board>().ok()) {
        assert_eq!(board.to_string().parse(), Ok(board));
    }
    if let Some(moves) = text.parse::<Moves>().ok().filter(|moves| moves.len() < 10_000) {
        assert_eq!(moves.to_string().parse(), Ok(moves));
    }
}

pub fn position(text: &str) {
    if let Ok(layout) = text.parse::<Layout>() {
        assert_eq!(layout.to_string().parse(), Ok(layout));
    }
    if let Ok(view) = View::read(text, Some(text.len() % 16)) {
        let budget = &mut Budget::new(150_000);
        if let Ok(analysis) = Analysis::of(&view, budget) {
            let _ = (analysis.easiest_proof(|_| true, budget), analysis.best_move(budget));
        }
        let _ = Grader::new(&view).grade(&view.size().cells().take(3).collect::<Vec<_>>(), budget);
        assert_eq!(View::read(&view.to_string(), Some(view.mines())), Ok(view));
    }
}

/// The reader that every face uses. A refusal never carries a control character to the terminal.
pub fn typed(text: &str) {
    let refusals = [
        binkan_typed::position(text, Some(text.len() % 16)).err(),
        binkan_typed::layout(text).err(),
        SlideReading::default().board(text).err(),
        SlideReading { shape: Some(Shape::FIFTEEN), ..SlideReading::default() }.line(text).err(),
    ];
    for refusal in refusals.into_iter().flatten() {
        assert!(!korean(&refusal.wording()).contains(char::is_control));
    }
}

pub fn settings(bytes: &[u8]) {
    let home = env::temp_dir().join(format!("binkan-fuzz-{}", process::id()));
    let folders = Folders::inside(&home);
    fs::create_dir_all(&home).and_then(|()| fs::write(folders.settings(), bytes)).unwrap();
    assert!(
        binkan_store::SettingsFile::load(&folders)
            .complaint()
            .is_none_or(|complaint| !korean(&complaint).contains('\x1b'))
    );
}

fn korean(message: &Message) -> String {
    Translator::of(Language::named("ko").unwrap()).say(message)
}

fn screenshot(pixels: &Pixels) {
    if let Ok(reading) = binkan_screenshot::read(pixels) {
        let size = reading.view(0).size();
        assert!(reading.unsure().iter().all(|&cell| size.contains(cell)));
    }
}

pub fn picture_file(bytes: &[u8]) {
    Pixels::decode(bytes).iter().for_each(screenshot);
}

/// Random pixels hold no grid, so the bytes are a grid's measures and then its cells. A cell's byte
/// gives its shade and which strokes of a seven-segment digit it shows.
pub fn picture_pixels(bytes: &[u8]) {
    /// Left, top, right and bottom, in sixteenths of a cell.
    const STROKES: [[usize; 4]; 7] = [
        [5, 3, 11, 5],
        [5, 7, 11, 9],
        [5, 11, 11, 13],
        [5, 3, 7, 9],
        [9, 3, 11, 9],
        [5, 7, 7, 13],
        [9, 7, 11, 13],
    ];
    let Some((measures, cells @ [_, ..])) = bytes.split_first_chunk::<5>() else { return };
    let [width, height, across, down, margin] = measures.map(usize::from);
    let (across, down, margin) = (6 + across % 30, 6 + down % 30, margin % 40);
    let grey = |x: usize, y: usize| {
        let (x, y) = (x.checked_sub(margin)? * 16 / across, y.checked_sub(margin)? * 16 / down);
        let (cell, x, y) = (cells[(y / 16 * 19 + x / 16) % cells.len()], x % 16, y % 16);
        let covers = |&[left, top, right, bottom]: &[usize; 4]| {
            (left..right).contains(&x) && (top..bottom).contains(&y)
        };
        let is_inked =
            STROKES.iter().enumerate().any(|(bit, stroke)| cell >> bit & 1 == 1 && covers(stroke));
        (x * y > 0 && !is_inked).then_some(if cell < 128 { 230 } else { 150 })
    };
    let pixels =
        (0..width * height).flat_map(|index| [grey(index % width, index / width).unwrap_or(60); 3]);
    Pixels::rgb(width, height, pixels.collect()).iter().for_each(screenshot);
}

/// A challenge's link: the bytes as text, and as a packed game under a checksum that is right.
pub fn challenge(bytes: &[u8]) {
    use binkan_play::contest::{Course, framed, links_in};
    for text in [String::from_utf8_lossy(bytes).into_owned(), framed(bytes)] {
        for entry in links_in(&text).into_iter().flatten() {
            assert_eq!(links_in(&entry.code()), [Ok(entry.clone())]);
            let course = Course::of(&entry.replay);
            assert!(course.stretches(&course).is_empty() && course.lead_over(&course).is_none());
            entry.board(entry.replay.stamp, binkan_play::Day(0)).title();
        }
    }
}

/// A line for each message of a race. A room hears them from two players in turn, and a player from a server.
pub fn race(text: &str) {
    use binkan_controller::{RoomCommand, SocketNews, System};
    use binkan_play::Millis;
    use binkan_race::{Join, Request, Room};
    let mut room = Room::new("id".into(), Millis(0));
    for player in [0, 1] {
        room.join(player, Join::new(None, "A".into(), false), player.to_string(), None, Millis(0));
    }
    let mut player = Controller::new(1, binkan_saved::Face::Terminal, Settings::default(), []);
    player.handle(
        RoomCommand::Join { address: "laptop".into(), name: Some("A".into()) },
        Now::default(),
    );
    player.handle(System::Socket(SocketNews::Opened), Now::default());
    for (index, line) in (0..).zip(text.lines()) {
        let now = Millis(index * 1500);
        Request::read(line).into_iter().for_each(|request| room.receive(index % 2, request, now));
        if let Some(setup) = room.wanted_board() {
            room.give_board(
                Replay::from_text(setup.mines.map_or("2x2:1,2,0,3", |_| "4x3:0,2,u900")).ok(),
            );
        }
        room.tick(now);
        player.handle(
            System::Socket(SocketNews::Received(line.into())),
            Now { clock: now, ..Now::default() },
        );
        player.screen();
    }
}
