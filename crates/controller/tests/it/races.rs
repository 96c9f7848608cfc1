//! Whole races of many controllers and one room, over a network that drops, delays and repeats.

use std::collections::BTreeMap;

use binkan_controller::{
    Action::*, Command, Kind, RoomCommand, Route, SocketNews, SocketRequest, System,
};
use binkan_grid::{Random, Seed};
use binkan_play::{Millis, Replay, Stamp};
use binkan_race::{Cause, News, Output, Phase, Request, Room};

use crate::face::{BEGINNER, EIGHT, Face};

const STEP: u64 = 100;

enum Packet {
    ToServer(String),
    Hangup,
    ToClient(SocketNews),
}

struct Class {
    room: Room,
    now: u64,
    faces: Vec<Face>,
    /// Each face's socket. One that is missing here has been closed.
    sockets: Vec<Option<u64>>,
    last_socket: u64,
    joined: Vec<u64>,
    /// When each arrives, and on which socket.
    in_flight: Vec<(u64, u64, Packet)>,
    random: Random,
    /// One message in so many is dropped, one is repeated and one is held up. With 0, none is.
    faults: usize,
    is_server_up: bool,
    /// By a game's id, the longest log that the server has acknowledged, and by socket the game's id.
    accepted: BTreeMap<u64, usize>,
    games: BTreeMap<u64, (u32, u64)>,
}

impl Class {
    fn of(count: u64, seed: u64) -> Self {
        let face = |index| {
            let mut face = Face::seeded(seed * 100 + index);
            face.skips_reviews = true;
            face
        };
        Self {
            room: Room::new("id".into(), Millis(0)),
            now: 0,
            faces: (0..count).map(face).collect(),
            sockets: vec![None; count as usize],
            last_socket: 0,
            joined: Vec::new(),
            in_flight: Vec::new(),
            random: Random::new(Seed(seed)),
            faults: 0,
            is_server_up: true,
            accepted: BTreeMap::new(),
            games: BTreeMap::new(),
        }
    }

    fn load_page(&mut self, who: usize) -> &mut Face {
        self.hang_up(who);
        self.faces[who].socket.clear();
        self.faces[who].send(System::Served("http://laptop/".into())).visit("room=id")
    }

    fn join(&mut self, who: usize) {
        if self.load_page(who).send(RoomCommand::Enter { watch: false }).screen().form.is_some() {
            self.faces[who].submit(&[["Kim", "Lee"][who % 2]]);
        }
    }

    fn hang_up(&mut self, who: usize) {
        if let Some(socket) = self.sockets[who].take() {
            self.in_flight.push((self.now + STEP, socket, Packet::Hangup));
        }
    }

    fn post(&mut self, socket: u64, packet: impl Fn() -> Packet) {
        let (copies, delay) = match (self.faults > 0).then(|| self.random.below(self.faults)) {
            Some(0) => (0, 0),
            Some(1) => (2, 500),
            Some(2) => (1, 3000),
            _ => (1, 0),
        };
        for _ in 0..copies {
            self.in_flight.push((self.now + self.random.below(delay + 1) as u64, socket, packet()));
        }
    }

    fn step(&mut self) {
        self.now += STEP;
        for who in 0..self.faces.len() {
            for request in std::mem::take(&mut self.faces[who].wait(STEP).socket) {
                match (request, self.sockets[who]) {
                    (SocketRequest::Send(text), Some(socket)) => {
                        self.post(socket, || Packet::ToServer(text.clone()))
                    }
                    (SocketRequest::Open(_), _) => {
                        self.hang_up(who);
                        self.last_socket += 1;
                        self.sockets[who] = Some(self.last_socket);
                        let news = if self.is_server_up {
                            SocketNews::Opened
                        } else {
                            SocketNews::Closed("".into())
                        };
                        self.in_flight.push((self.now, self.last_socket, Packet::ToClient(news)));
                    }
                    _ => self.hang_up(who),
                }
            }
        }
        let now = Millis(self.now);
        for (_, socket, packet) in
            self.in_flight.extract_if(.., |(at, ..)| *at <= now.0).collect::<Vec<_>>()
        {
            match (packet, self.sockets.iter().position(|&own| own == Some(socket))) {
                (Packet::ToClient(news), Some(who)) => {
                    _ = self.faces[who].send(System::Socket(news))
                }
                (Packet::Hangup, _) => self.room.disconnect(socket, now),
                (Packet::ToServer(text), who) if self.is_server_up => {
                    match Request::read(&text).unwrap() {
                        Request::Join(join) if who.is_some() && !self.joined.contains(&socket) => {
                            self.joined.push(socket);
                            self.room.join(socket, join, format!("token{socket}"), None, now);
                        }
                        request => self.room.receive(socket, request, now),
                    }
                }
                _ => {}
            }
        }
        if let Some(setup) = self.room.wanted_board() {
            self.room
                .give_board(setup.deal(Seed(self.now), Stamp { id: self.now, started: self.now }));
        }
        self.room.tick(now);
        for output in
            self.room.take_outputs().into_iter().filter(|_| self.is_server_up).collect::<Vec<_>>()
        {
            match output {
                Output::Send(socket, text) => {
                    self.note(socket, &text);
                    self.post(socket, || Packet::ToClient(SocketNews::Received(text.to_string())));
                }
                Output::Close(socket, cause) => {
                    assert!(matches!(cause, Cause::Elsewhere | Cause::Removed), "{cause:?}");
                    let news = SocketNews::Received(News::Closed { cause }.to_text());
                    self.in_flight.push((self.now, socket, Packet::ToClient(news)));
                }
            }
        }
    }

    /// Whatever the server has acknowledged must be in every later board and result.
    fn note(&mut self, socket: u64, text: &str) {
        let check = |replay: &Replay| {
            assert!(
                replay.game.log_length()
                    >= self.accepted.get(&replay.stamp.id).copied().unwrap_or(0)
            )
        };
        match News::read(text).unwrap() {
            News::Board { round, replay, .. } => {
                let replay = Replay::from_text(&replay).unwrap();
                check(&replay);
                self.games.insert(socket, (round, replay.stamp.id));
            }
            News::Results { entries, .. } => entries
                .iter()
                .for_each(|(_, code)| check(&Replay::read(code.as_bytes(), None).unwrap())),
            News::Ack { round, count, .. }
                if let Some(&(_, id)) = self.games.get(&socket).filter(|it| it.0 == round) =>
            {
                _ = self.accepted.insert(id, count)
            }
            _ => {}
        }
    }

    fn wait(&mut self, millis: u64) -> &mut Self {
        (0..millis / STEP).for_each(|_| self.step());
        self
    }

    fn is_playing(&self, who: usize) -> bool {
        self.faces[who].controller.replay().is_some_and(|replay| replay.game.outcome().is_none())
            && self.faces[who].screen().route == Route::Room
    }

    /// A move, with no time passing.
    fn play(&mut self, who: usize, is_mine: bool) {
        let face = &mut self.faces[who];
        if let Some(cell) = face.cells().find('S').or(face.next_cell(is_mine)) {
            face.send(binkan_controller::Input::Choose(cell));
        }
    }

    fn begin(count: u64, kind: Kind) -> Self {
        let mut class = Self::of(count, 1);
        (0..count as usize).for_each(|who| class.join(who));
        class.wait(1000).faces[0].send(RoomCommand::Setup(kind, 3)).send(RoomCommand::Start);
        class.wait(1000).faces[0].says("\"3\"", "\"3\"");
        class.wait(3000);
        class
    }
}

fn run(seed: u64) {
    const COUNT: usize = 6;
    let mut class = Class::of(COUNT as u64, seed);
    (0..COUNT - 2).for_each(|who| class.join(who));
    class.wait(1000).faces[0].send(RoomCommand::Setup([BEGINNER, EIGHT][seed as usize % 2], 3));
    class.wait(1000).faults = 8;
    let (mut is_here, mut steps) = ([true, true, true, true, false, false], 0);
    while (class.room.view(Millis(class.now)).round, class.room.view(Millis(class.now)).phase)
        < (3, Phase::Ended)
    {
        steps += 1;
        assert!(steps < 6000, "seed {seed} never ends: {:?}", class.room.view(Millis(class.now)));
        class.step();
        for (who, is_here) in is_here.iter_mut().enumerate() {
            match class.random.below(250) {
                0..3 if !*is_here => {
                    *is_here = true;
                    class.join(who);
                }
                _ if !*is_here => {}
                0 => {
                    class.faces[who].crash();
                    class.join(who);
                }
                1 if class.random.below(3) == 0 => {
                    class.faces[who].switch_tab().crash();
                    class.join(who);
                }
                2 => {
                    class.hang_up(who);
                    class.faces[who].send(System::Socket(SocketNews::Closed("".into())));
                }
                3 if class.random.below(3) == 0 => {
                    *is_here = false;
                    class.faces[who].send(RoomCommand::Leave);
                }
                4..9 => _ = class.faces[who].send(RoomCommand::Start),
                9..130 if class.is_playing(who) => {
                    let is_mine = class.random.below(60) == 0 && seed.is_multiple_of(2);
                    class.play(who, is_mine);
                }
                _ => {}
            }
        }
    }
    // A start that was held up must not begin a fourth round.
    class
        .in_flight
        .retain(|(.., packet)| !matches!(packet, Packet::ToServer(text) if text.contains("start")));
    class.faults = 0;
    (0..COUNT).filter(|&who| !is_here[who]).for_each(|who| class.join(who));
    class.wait(15_000);
    for command in [Command::from(Route::Room), RoomCommand::Results.into()] {
        let tables: Vec<_> =
            class.faces.iter_mut().map(|face| face.send(command.clone()).table()).collect();
        assert!(
            !tables[0].is_empty() && tables.iter().all(|table| *table == tables[0]),
            "seed {seed}: {tables:#?}"
        );
    }
    assert!(class.accepted.values().sum::<usize>() > 30);
}

#[test]
fn random_races_end_with_one_table_and_lose_no_accepted_move() {
    (0..std::env::var("BINKAN_RUNS").map_or(6, |runs| runs.parse().unwrap())).for_each(run);
}

#[test]
fn a_race_has_no_help_and_its_clock_does_not_wait() {
    let mut class = Class::begin(2, BEGINNER);
    assert_eq!(class.faces[0].cells(), class.faces[1].cells());
    assert!(
        [Hint, Odds, Undo, Pause, New]
            .iter()
            .all(|it| !class.faces[0].screen().actions.contains(it))
    );
    class.faces[0].send(System::Seen(false));
    class.wait(5000).play(0, false);
    assert!(class.faces[0].replay().game.logged_time().0 >= 5000);
    class.play(0, true);
    class.wait(1000).faces[0].says("1 player is still playing.", "1명");
    assert!(class.faces[1].stage().rivals[1].length > 0.0);
    class.faces[0].send(RoomCommand::End);
    class.wait(3000).faces[1].says("will start the next round", "시작하기를");
    assert_eq!([0, 1].map(|who| class.faces[who].restart().visit("history").counts().0), [1, 0]);
}

#[test]
fn only_the_first_to_clear_the_board_has_won() {
    let mut class = Class::begin(3, EIGHT);
    for who in 0..2 {
        while class.faces[who].replay().game.outcome().is_none() {
            class.wait(STEP).play(who, false);
        }
    }
    class.wait(500).faces[0].says("Solved!", "완성").does_not_say("You are number");
    class.faces[1].says("You are number 2 of 3.", "3명 중 2위").does_not_say("Solved!");
}

#[test]
fn a_removed_player_stays_out_after_a_reload() {
    let mut class = Class::begin(2, EIGHT);
    let seats = |class: &Class| -> Vec<u32> {
        class.room.view(Millis(class.now)).players.iter().map(|player| player.seat).collect()
    };
    let [host, other] = seats(&class)[..] else { panic!() };
    let guest = usize::from(class.room.view(Millis(class.now)).players[0].name == "Kim");
    class.faces[1 - guest].send(RoomCommand::Remove(other));
    class.wait(1000).faces[guest].says("has removed you", "내보냈습니다").reload();
    class.join(guest);
    class.wait(1000).faces[guest].says("has removed you", "내보냈습니다");
    assert_eq!(seats(&class), [host]);
}

#[test]
fn a_reload_keeps_even_the_moves_that_the_server_has_not_heard() {
    let mut class = Class::begin(1, EIGHT);
    class.play(0, false);
    class.wait(500).play(0, false);
    let cells = class.faces[0].cells();
    class.faces[0].crash();
    class.load_page(0);
    assert_eq!(class.wait(1000).faces[0].cells(), cells);
    assert_eq!(class.accepted.values().collect::<Vec<_>>(), [&2]);
    assert!(!class.faces[0].replay().is_interrupted());
}

#[test]
fn when_the_server_dies_the_board_is_finished_and_kept_with_its_contest() {
    let mut class = Class::begin(2, EIGHT);
    class.is_server_up = false;
    let face = &mut class.wait(20_000).faces[1];
    face.says("You can still finish the board", "끝까지")
        .win()
        .says("Take your game home", "가져가기");
    assert!(face.act(Share).shared.as_ref().unwrap().contains("bkc1"));
    assert_eq!((face.restart().visit("contests").table().len(), face.counts()), (1, (1, 1, 0)));
}
