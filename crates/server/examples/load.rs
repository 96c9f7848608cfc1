//! The server's benchmark. Full rooms play five moves a second for each player, on loopback, and the
//! wait for each acknowledgement is set beside that of a bare axum echo under the same load.
//! Each server is a process of its own with one thread, and Linux says what it used.

use std::{
    env, fs,
    io::{BufRead, BufReader},
    process::{Child, Command, Stdio},
    sync::Arc,
    time::Duration,
};

use axum::{
    Router,
    extract::{WebSocketUpgrade, ws},
    routing::get,
    serve::ListenerExt,
};
use binkan_grid::{Random, Seed};
use binkan_play::{AnyGame, Replay};
use binkan_race::{Join, News, Request, Setup, limits::PLAYERS};
use binkan_server::{Page, Server};
use futures_util::{SinkExt, StreamExt};
use tokio::{
    net::TcpStream,
    sync::Barrier,
    task::JoinSet,
    time::{Instant, sleep, sleep_until},
};
use tokio_tungstenite::{
    MaybeTlsStream, WebSocketStream, connect_async_with_config,
    tungstenite::{Message, protocol::WebSocketConfig},
};

type Socket = WebSocketStream<MaybeTlsStream<TcpStream>>;

const MOVES: usize = 50;
const BETWEEN_MOVES: Duration = Duration::from_millis(200);

#[tokio::main(flavor = "current_thread")]
async fn main() {
    let _ = rlimit::increase_nofile_limit(4096);
    match env::args().nth(1).as_deref() {
        Some("binkan") => {
            let server = Server::bind(([127, 0, 0, 1], 0).into(), Page::default()).unwrap();
            println!("{}", server.first_room().socket());
            server.serve_until(std::future::pending()).await.unwrap();
        }
        Some("echo") => echo().await,
        _ => {
            println!("server  players  median    99th      memory   CPU a move");
            for (name, rooms) in [
                ("binkan", 1),
                ("binkan", 5),
                ("echo", 10),
                ("binkan", 10),
                ("echo", 10),
                ("binkan", 10),
            ] {
                measure(name, rooms).await;
            }
        }
    }
}

async fn echo() {
    let answer = async |mut socket: ws::WebSocket| {
        while let Some(Ok(message)) = socket.recv().await {
            let _ = socket.send(message).await;
        }
    };
    let upgrade =
        async move |upgrade: WebSocketUpgrade| upgrade.read_buffer_size(1 << 12).on_upgrade(answer);
    let listener = tokio::net::TcpListener::bind("127.0.0.1:0").await.unwrap();
    println!("ws://{}/race", listener.local_addr().unwrap());
    axum::serve(
        listener.tap_io(|stream| stream.set_nodelay(true).unwrap()),
        Router::new().route("/race", get(upgrade)),
    )
    .await
    .unwrap();
}

/// A server's process, which ends with its measurement.
struct Running(Child);

impl Drop for Running {
    fn drop(&mut self) {
        let _ = (self.0.kill(), self.0.wait());
    }
}

impl Running {
    fn number_in(&self, file: &str, after: &str) -> f64 {
        let text = fs::read_to_string(format!("/proc/{}/{file}", self.0.id())).unwrap_or_default();
        text.split_once(after)
            .and_then(|(_, rest)| rest.split_whitespace().next()?.parse().ok())
            .unwrap_or(f64::NAN)
    }
}

async fn measure(name: &str, rooms: usize) {
    let mut server = Running(
        Command::new(env::current_exe().unwrap()).arg(name).stdout(Stdio::piped()).spawn().unwrap(),
    );
    let address = BufReader::new(server.0.stdout.take().unwrap()).lines().next().unwrap().unwrap();
    let (mut players, mut random) = (JoinSet::new(), Random::new(Seed(1)));
    // Everyone begins together and ends together, so that the whole load is on for every move.
    let barrier = Arc::new(Barrier::new(rooms * PLAYERS + 1));
    for _ in 0..rooms {
        let mut room = None;
        for index in 0..PLAYERS {
            let config = WebSocketConfig::default().read_buffer_size(1 << 12);
            let mut socket =
                connect_async_with_config(&address, Some(config), true).await.unwrap().0;
            let offset =
                Duration::from_micros(random.below(BETWEEN_MOVES.as_micros() as usize) as u64);
            if name == "echo" {
                players.spawn(bounce(socket, offset, barrier.clone()));
                continue;
            }
            send(
                &mut socket,
                Request::Join(Join::new(room.clone(), format!("Player {index}"), false)),
            )
            .await;
            let News::Welcome { room: id, seat, .. } = next(&mut socket).await else {
                panic!("no welcome")
            };
            room = Some(id);
            players.spawn(race(socket, seat, offset, barrier.clone()));
        }
    }
    barrier.wait().await;
    let before = server.number_in("schedstat", "");
    barrier.wait().await;
    let nanoseconds = server.number_in("schedstat", "") - before;
    let mut waits = players.join_all().await.concat();
    waits.sort();
    let [median, slow] =
        [50, 99].map(|percent| waits[waits.len() * percent / 100].as_secs_f64() * 1e3);
    let (memory, work) =
        (server.number_in("status", "VmHWM:") / 1024.0, nanoseconds / 1e3 / waits.len() as f64);
    println!(
        "{name:7} {:7}  {median:.3} ms  {slow:.3} ms  {memory:4.1} MB  {work:.0} µs",
        rooms * PLAYERS
    );
}

async fn send(socket: &mut Socket, request: Request) {
    socket.send(request.to_text().into()).await.unwrap();
}

async fn next(socket: &mut Socket) -> News {
    loop {
        if let Message::Text(text) = socket.next().await.unwrap().unwrap() {
            let news = News::read(&text).unwrap();
            assert!(!matches!(news, News::Closed { .. }), "{text}");
            return news;
        }
    }
}

/// Gives the wait for each answer. `letters` are a move and its reverse.
async fn play(
    socket: &mut Socket,
    offset: Duration,
    letters: [char; 2],
    barrier: &Barrier,
    is_answer: fn(&str, usize) -> bool,
) -> Vec<Duration> {
    barrier.wait().await;
    let (start, mut waits) = (Instant::now(), Vec::new());
    for from in 0..MOVES {
        sleep_until(start + offset + BETWEEN_MOVES * from as u32).await;
        let lines = vec![format!("{} {}", start.elapsed().as_millis(), letters[from % 2])];
        let sent = Instant::now();
        send(socket, Request::Moves { round: 1, from, lines }).await;
        while !matches!(socket.next().await.unwrap().unwrap(), Message::Text(text) if is_answer(&text, from))
        {
        }
        waits.push(sent.elapsed());
    }
    barrier.wait().await;
    waits
}

async fn bounce(mut socket: Socket, offset: Duration, barrier: Arc<Barrier>) -> Vec<Duration> {
    play(&mut socket, offset, ['U', 'D'], &barrier, |_, _| true).await
}

async fn race(
    mut socket: Socket,
    seat: u32,
    offset: Duration,
    barrier: Arc<Barrier>,
) -> Vec<Duration> {
    if seat == 1 {
        sleep(Duration::from_millis(500)).await;
        send(&mut socket, Request::Setup(Setup { width: 4, height: 4, mines: None, rounds: 1 }))
            .await;
        send(&mut socket, Request::Start { round: 1 }).await;
    }
    let board = loop {
        if let News::Board { replay, .. } = next(&mut socket).await {
            break Replay::from_text(&replay).unwrap();
        }
    };
    let is_in_top_row =
        matches!(&board.game, AnyGame::Slide(game) if game.position().blank().row() == 0);
    let is_ack = |text: &str, from: usize| text.contains(&format!("\"count\":{},", from + 1));
    let waits = play(
        &mut socket,
        offset,
        if is_in_top_row { ['U', 'D'] } else { ['D', 'U'] },
        &barrier,
        is_ack,
    )
    .await;
    if seat == 1 {
        sleep(Duration::from_millis(100)).await;
        send(&mut socket, Request::End { round: 1 }).await;
    }
    loop {
        if let News::Results { entries, .. } = next(&mut socket).await {
            let own = &entries.iter().find(|(own, _)| *own == seat).unwrap().1;
            assert_eq!(
                Replay::read(own.as_bytes(), None).unwrap().game.plies(),
                MOVES,
                "a move was lost"
            );
            return waits;
        }
    }
}
