//! A room's rules and its limits, with no network.

use binkan_grid::Seed;
use binkan_play::{AnyGame, Millis, Replay, Stamp};
use binkan_race::{
    Address, Cause, Join, News, Output, Phase, Request, Room, RoomView, Setup,
    limits::{self, Throttle},
};

/// Each connection has the number of the seat that it first took.
struct Party {
    room: Room,
    now: Millis,
    heard: Vec<Output>,
}

impl Party {
    fn of(players: u64) -> Self {
        let mut party =
            Self { room: Room::new("id".into(), Millis(0)), now: Millis(0), heard: Vec::new() };
        (1..=players).for_each(|connection| _ = party.join(connection, None, false));
        party
    }

    /// Gives the cause, if the connection was closed.
    fn listen(&mut self, connection: u64) -> Option<Cause> {
        self.heard = self.room.take_outputs();
        self.heard.iter().find_map(|output| match output {
            Output::Close(own, cause) if *own == connection => Some(*cause),
            _ => None,
        })
    }

    fn join(&mut self, connection: u64, token: Option<&str>, watch: bool) -> Option<Cause> {
        let join = Join { token: token.map(String::from), ..Join::new(None, "Kim".into(), watch) };
        self.room.join(connection, join, format!("token{connection}"), None, self.now);
        self.listen(connection)
    }

    fn say(&mut self, connection: u64, request: Request) -> Option<Cause> {
        self.room.receive(connection, request, self.now);
        self.listen(connection)
    }

    fn wait(&mut self, millis: u64) -> RoomView {
        self.now.0 += millis;
        self.room.tick(self.now);
        self.listen(0);
        self.room.view(self.now)
    }

    fn start(mut self, code: &str) -> Self {
        self.say(1, Request::Start { round: self.room.view(self.now).round + 1 });
        assert!(self.room.wanted_board().is_some());
        self.room.give_board(Replay::from_text(code).ok());
        assert_eq!(self.wait(limits::COUNTDOWN - 1).phase, Phase::Countdown);
        assert!(!self.was_sent("binkan-replay"));
        assert_eq!(self.wait(1).phase, Phase::Racing);
        self
    }

    fn play(&mut self, connection: u64, from: usize, lines: &[&str]) -> Option<Cause> {
        let (round, lines) =
            (self.room.view(self.now).round, lines.iter().map(|&line| line.into()).collect());
        self.say(connection, Request::Moves { round, from, lines })
    }

    fn was_sent(&self, part: &str) -> bool {
        self.heard
            .iter()
            .any(|output| matches!(output, Output::Send(_, text) if text.contains(part)))
    }
}

const SMALL: &str = "4x3:0,2,u900";
const TILES: &str = "3x3:1,2,3,4,5,6,0,7,8";

#[test]
fn only_the_host_runs_the_room_and_another_takes_over() {
    let mut party = Party::of(3);
    let before = party.wait(100);
    assert_eq!(
        before.players.iter().map(|it| &it.name[..]).collect::<Vec<_>>(),
        ["Kim", "Kim (2)", "Kim (3)"]
    );
    for request in [
        Request::Start { round: 1 },
        Request::Remove { seat: 3 },
        Request::Setup(Setup { rounds: 9, ..before.setup }),
    ] {
        party.say(2, request.clone());
        party.say(99, request);
    }
    assert_eq!(party.wait(100), before);
    let mut party = party.start(TILES);
    party.say(2, Request::End { round: 1 });
    party.say(1, Request::Remove { seat: 3 });
    assert_eq!(
        (party.join(4, Some("token3"), false), party.wait(0).phase),
        (Some(Cause::Removed), Phase::Racing)
    );
    party.room.disconnect(1, party.now);
    assert_eq!([limits::ABSENCE - 1, 1].map(|wait| party.wait(wait).host), [1, 2]);
    party.join(5, Some("token1"), false);
    assert_eq!(party.wait(100).host, 1);
    party.say(5, Request::Leave);
    party.wait(100);
    party.join(6, Some("token1"), false);
    assert_eq!(party.wait(100).host, 2);
}

#[test]
fn a_seat_goes_only_to_its_token_and_keeps_its_moves() {
    let mut party = Party::of(2).start(TILES);
    party.play(1, 0, &["0 D"]);
    party.join(3, Some("token"), false);
    assert!(!party.was_sent("0 D") && !party.was_sent("token1"));
    party.join(4, Some("token1"), false);
    assert!(party.was_sent("0 D") && party.heard.contains(&Output::Close(1, Cause::Elsewhere)));
    party.play(1, 1, &["0 U"]);
    party.play(4, 0, &["0 D"]);
    party.play(4, 2, &["0 L"]);
    assert!(party.was_sent("\"count\":1"));
    party.join(5, None, true);
    assert!(!party.was_sent("binkan-replay"), "a watcher sees no board");
}

#[test]
fn a_move_is_held_to_the_rules_and_the_clock() {
    use Cause::*;
    for (lines, cause) in [
        (&["1250 open 3 1"][..], None),
        (&["1251 open 3 1"], Some(ImpossibleTime)),
        (&["900 open 3 1", "899 open 1 2"], Some(ImpossibleTime)),
        (&["5 open 1 2"], Some(IllegalMove)),
        (&["5 open 3 1", "6 undo"], Some(IllegalMove)),
        (&["5 hint"], Some(IllegalMove)),
        (&["5 open 3 1", "6 open 1 1", "7 open 1 2"], Some(IllegalMove)),
        (&["5 flag 1 1"; limits::MOVES_IN_A_MESSAGE], None),
        (&["5 flag 1 1"; limits::MOVES_IN_A_MESSAGE + 1], Some(TooLarge)),
    ] {
        let mut party = Party::of(1).start(SMALL);
        party.wait(1000);
        assert_eq!(party.play(1, 0, lines), cause, "{lines:?}");
    }
    let mut party = Party::of(1).start(SMALL);
    assert!(
        (0..limits::MOVES_IN_A_GAME).all(|from| party.play(1, from, &["0 flag 1 1"]).is_none())
    );
    assert_eq!(party.play(1, limits::MOVES_IN_A_GAME, &["0 flag 1 1"]), Some(TooManyMoves));
}

#[test]
fn a_late_finish_is_kept_and_marked_even_after_the_round() {
    let mut party = Party::of(3).start(TILES);
    party.wait(3000);
    party.play(1, 0, &["0 L", "1000 L"]);
    party.play(2, 0, &["0 L", "999 L"]);
    assert!(!party.was_sent("bkc1"), "no game is shown before the round ends");
    party.say(1, Request::End { round: 1 });
    party.play(3, 0, &["0 L", "500 L"]);
    let table: Vec<_> = party
        .wait(100)
        .players
        .iter()
        .map(|it| (it.seat, it.points, it.finish.unwrap().unconfirmed))
        .collect();
    assert_eq!(table, [(3, 3, true), (2, 2, true), (1, 1, false)]);
    assert!(party.was_sent("bkc1"));
}

#[test]
fn a_round_ends_at_its_limit_or_when_nobody_is_waited_for() {
    let mut party = Party::of(2).start(TILES);
    assert_eq!(
        [limits::ROUND - 1, 1].map(|wait| party.wait(wait).phase),
        [Phase::Racing, Phase::Ended]
    );
    let mut party = party.start(TILES);
    party.play(1, 0, &["0 L", "0 L"]);
    party.room.disconnect(2, party.now);
    assert_eq!(
        [limits::ABSENCE - 1, 1].map(|wait| party.wait(wait).phase),
        [Phase::Racing, Phase::Ended]
    );
    let mut party = party.start(TILES);
    party.play(1, 0, &["0 L", "0 L"]);
    assert_eq!(party.wait(0).players[0].points, 2);
    let view = party.start(TILES).wait(0);
    assert_eq!((view.number, view.players[0].points), (1, 0), "after three rounds comes a rematch");
}

#[test]
fn each_limit_holds_just_over_and_not_just_under() {
    let mut party = Party::of(limits::PLAYERS as u64);
    assert_eq!(
        (party.wait(0).players.len(), party.join(60, None, false)),
        (50, Some(Cause::RoomFull))
    );
    assert!(
        (0..limits::WATCHERS as u64).all(|watcher| party.join(100 + watcher, None, true).is_none())
    );
    assert_eq!(party.join(200, None, true), Some(Cause::RoomFull));
    party.say(7, Request::Leave);
    assert_eq!(party.join(61, None, false), None);
    let is_idle_after = |party: &mut Party, wait| {
        party.wait(wait);
        party.room.is_idle(party.now)
    };
    assert_eq!(
        [limits::IDLE_ROOM - 1, 1].map(|wait| is_idle_after(&mut party, wait)),
        [false, true]
    );
    let mut empty = Party::of(0);
    assert_eq!(
        [limits::EMPTY_ROOM - 1, 1].map(|wait| is_idle_after(&mut empty, wait)),
        [false, true]
    );

    let mut throttle = Throttle::default();
    assert!((0..limits::MESSAGES_AT_ONCE).all(|_| throttle.allows(Millis(0))));
    assert!((1..1000).all(|step| throttle.allows(Millis(step * 1000 / limits::MESSAGES_A_SECOND))));
    assert!(!throttle.allows(Millis(999 * 20 + 19)));
}

#[test]
fn every_allowed_board_is_dealt_and_no_other_is_allowed() {
    let setup = |width, height, mines, rounds| Setup { width, height, mines, rounds };
    for allowed in [
        setup(5, 5, Some(5), 1),
        setup(30, 16, Some(99), 20),
        setup(30, 30, Some(189), 1),
        setup(3, 8, None, 1),
    ] {
        let board = allowed
            .deal(Seed(1), Stamp { id: 1, started: 0 })
            .filter(|_| allowed.is_allowed())
            .unwrap();
        assert!(
            board.is_own() && board.kind().is_no_guess() == matches!(board.game, AnyGame::Mines(_))
        );
    }
    for refused in [
        setup(4, 5, Some(1), 1),
        setup(31, 9, Some(9), 1),
        setup(30, 30, Some(190), 1),
        setup(9, 9, Some(0), 1),
        setup(9, 8, None, 1),
        setup(2, 3, None, 1),
        setup(3, 3, None, 21),
        setup(3, 3, None, 0),
    ] {
        assert_eq!(Party::of(1).say(1, Request::Setup(refused)), Some(Cause::BadSetup));
    }
    assert_eq!(News::read("{}"), None);
}

#[test]
fn an_address_is_read_as_people_give_it() {
    for (written, socket, room) in [
        (" http://10.0.0.7:4173/#room=ab.", "ws://10.0.0.7:4173/race", Some("ab")),
        ("laptop", "ws://laptop:4173/race", None),
        ("[::1]:80", "ws://[::1]:80/race", None),
        ("HTTPS://club.example/play/index.html?x#mines", "wss://club.example/play/race", None),
        ("wss://club.example/race#room=ab", "wss://club.example/race", Some("ab")),
    ] {
        let address = Address::read(written).unwrap();
        assert_eq!((address.socket(), address.room.as_deref()), (socket.into(), room));
    }
    assert_eq!(["", "ftp://x", "two words"].map(Address::read), [None, None, None]);
}
