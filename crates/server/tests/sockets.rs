//! The server as a client on loopback meets it.

use std::{fs, future::pending, net::SocketAddr, time::Duration};

use binkan_race::{Cause, Join, News, Request, limits};
use binkan_server::{Page, Server};
use futures_util::{SinkExt, StreamExt};
use tokio::{
    io::{AsyncReadExt, AsyncWriteExt},
    net::TcpStream,
    time,
};
use tokio_tungstenite::{
    MaybeTlsStream, WebSocketStream, connect_async,
    tungstenite::{Message, client::IntoClientRequest},
};

type Socket = WebSocketStream<MaybeTlsStream<TcpStream>>;

fn start(page: Page) -> SocketAddr {
    let server = Server::bind(([127, 0, 0, 1], 0).into(), page).unwrap();
    let address =
        server.addresses()[0].trim_start_matches("http://").trim_end_matches('/').parse().unwrap();
    tokio::spawn(server.serve_until(pending()));
    address
}

async fn connect(address: SocketAddr) -> Socket {
    connect_async(format!("ws://{address}/race")).await.unwrap().0
}

async fn joined(address: SocketAddr) -> Socket {
    let mut socket = connect(address).await;
    socket
        .send(Request::Join(Join::new(None, "Mina".into(), false)).to_text().into())
        .await
        .unwrap();
    while !matches!(next(&mut socket).await, News::Ack { .. }) {}
    socket
}

async fn next(socket: &mut Socket) -> News {
    loop {
        if let Message::Text(text) = socket.next().await.unwrap().unwrap() {
            return News::read(&text).unwrap();
        }
    }
}

/// `None` if the next answer is an acknowledgement.
async fn refusal(socket: &mut Socket) -> Option<Cause> {
    loop {
        match next(socket).await {
            News::Closed { cause } => return Some(cause),
            News::Ack { .. } => return None,
            _ => {}
        }
    }
}

const SYNC: &str = r#"{"type":"sync","room":0,"board":0,"results":0}"#;

#[tokio::test]
async fn a_bad_client_is_dropped_with_the_cause_and_others_go_on() {
    let address = start(Page::default());
    let mut good = joined(address).await;
    for (first, cause) in [
        (Message::text("hello"), Cause::Nonsense),
        (Message::binary(vec![1]), Cause::Nonsense),
        (Message::text(SYNC), Cause::Nonsense),
        (Message::text(r#"{"type":"hello","version":2}"#), Cause::Version),
        (Message::text(r#"{"type":"join","version":1,"room":"guess","name":"A"}"#), Cause::NoRoom),
        (Message::text(r#"{"type":"join","version":1,"name":" "}"#), Cause::BadName),
    ] {
        let mut bad = connect(address).await;
        bad.send(first).await.unwrap();
        assert_eq!(refusal(&mut bad).await, Some(cause));
    }
    for (length, cause) in
        [(limits::MESSAGE_BYTES, None), (limits::MESSAGE_BYTES + 1, Some(Cause::TooLarge))]
    {
        good.send(format!("{SYNC:length$}").into()).await.unwrap();
        assert_eq!(refusal(&mut good).await, cause);
    }
    let (mut eager, mut answered) = (joined(address).await, 1);
    let cause = loop {
        eager.send(SYNC.into()).await.unwrap();
        match refusal(&mut eager).await {
            None if answered < 100_000 => answered += 1,
            cause => break cause,
        }
    };
    assert!(cause == Some(Cause::TooFast) && answered >= limits::MESSAGES_AT_ONCE, "{answered}");
}

#[tokio::test]
async fn a_silent_client_is_dropped() {
    let address = start(Page::default());
    let (mut stranger, mut member) = (connect(address).await, joined(address).await);
    let pass = async |millis| {
        time::pause();
        time::sleep(Duration::from_millis(millis)).await;
        time::resume();
    };
    pass(limits::SILENCE - 2000).await;
    assert_eq!(refusal(&mut stranger).await, Some(Cause::Silent));
    member.send(SYNC.into()).await.unwrap();
    assert_eq!(refusal(&mut member).await, None);
    time::sleep(Duration::from_millis(50)).await;
    pass(limits::SILENCE + 2500).await;
    assert_eq!(refusal(&mut member).await, Some(Cause::Silent));
}

#[tokio::test]
async fn only_the_servers_own_page_may_connect() {
    let address = start(Page::default());
    for (origin, is_allowed) in [
        (format!("http://{address}"), true),
        (format!("https://{address}"), true),
        ("http://127.0.0.1:1".into(), false),
        ("null".into(), false),
    ] {
        let mut request = format!("ws://{address}/race").into_client_request().unwrap();
        request.headers_mut().insert("origin", origin.parse().unwrap());
        assert_eq!(connect_async(request).await.is_ok(), is_allowed, "{origin}");
    }
}

#[tokio::test]
async fn it_serves_the_page_and_no_other_file() {
    let folder = tempfile::tempdir().unwrap();
    fs::create_dir(folder.path().join("page")).unwrap();
    for (name, text) in [
        ("secret", "secret"),
        ("page/.secret", "secret"),
        ("page/index.html", "<html data-races=\"no\">"),
    ] {
        fs::write(folder.path().join(name), text).unwrap();
    }
    #[cfg(unix)]
    std::os::unix::fs::symlink("../secret", folder.path().join("page/link")).unwrap();
    assert!(Page::in_folder(folder.path()).is_err());
    let address = start(Page::in_folder(&folder.path().join("page")).unwrap());
    let get = async |path: &str| {
        let (mut stream, mut answer) = (TcpStream::connect(address).await.unwrap(), String::new());
        stream
            .write_all(
                format!("GET {path} HTTP/1.1\r\nHost: x\r\nConnection: close\r\n\r\n").as_bytes(),
            )
            .await
            .unwrap();
        stream.read_to_string(&mut answer).await.unwrap();
        answer
    };
    let index = get("/").await;
    assert!(
        index.contains("data-races=\"yes\"") && index.contains("frame-ancestors 'none'"),
        "{index}"
    );
    assert!(get("/healthz").await.starts_with("HTTP/1.1 200"));
    for path in ["/../secret", "/%2e%2e/secret", "/.secret", "/link"] {
        assert!(get(path).await.starts_with("HTTP/1.1 404"), "{path}");
    }
}
