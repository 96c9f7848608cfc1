//! The WebSocket to a race room. It has a thread of its own, so that input never waits for the network.

use std::{
    io::{self, ErrorKind},
    net::{TcpStream, ToSocketAddrs},
    sync::mpsc::{self, Receiver, Sender, TryRecvError},
    thread,
    time::Duration,
};

use binkan_controller::SocketNews;
use tungstenite::{Error, Message, client::IntoClientRequest, protocol::WebSocketConfig};

use crate::terminal::News;

const PATIENCE: Duration = Duration::from_secs(5);
/// Reading stops this often, to send whatever is waiting.
const TURN: Duration = Duration::from_millis(10);
const LARGEST_MESSAGE: usize = 8 << 20;

/// Dropping it closes the connection, after what was sent has gone.
pub(crate) struct Socket {
    outgoing: Sender<String>,
    incoming: Receiver<SocketNews>,
}

impl Socket {
    pub(crate) fn open(address: String, waker: Sender<News>) -> Self {
        let ((outgoing, to_send), (heard, incoming)) = (mpsc::channel(), mpsc::channel());
        // Without a thread no news comes, and the controller tries again.
        let _ = thread::Builder::new().spawn(move || {
            let tell = |news| _ = (heard.send(news), waker.send(News::Wake));
            let cause = converse(&address, &to_send, &tell).err().map(|error| format!("({error})"));
            tell(SocketNews::Closed(cause.unwrap_or_default().into()));
        });
        Self { outgoing, incoming }
    }

    pub(crate) fn send(&self, text: String) {
        let _ = self.outgoing.send(text);
    }

    pub(crate) fn news(&self) -> Option<SocketNews> {
        self.incoming.try_recv().ok()
    }
}

fn converse(
    address: &str,
    to_send: &Receiver<String>,
    tell: &dyn Fn(SocketNews),
) -> Result<(), Box<dyn std::error::Error>> {
    let request = address.into_client_request()?;
    let port =
        request.uri().port_u16().unwrap_or(if address.starts_with("wss:") { 443 } else { 80 });
    let mut stream = Err(io::Error::from(ErrorKind::NotFound));
    for address in (request.uri().host().unwrap_or_default().trim_matches(['[', ']']), port)
        .to_socket_addrs()?
    {
        stream = stream.or_else(|_| TcpStream::connect_timeout(&address, PATIENCE));
    }
    let stream = stream?;
    stream.set_nodelay(true)?;
    stream.set_read_timeout(Some(PATIENCE))?;
    stream.set_write_timeout(Some(PATIENCE))?;
    let config = WebSocketConfig::default().max_message_size(Some(LARGEST_MESSAGE));
    let (mut socket, _) =
        tungstenite::client_tls_with_config(request, stream.try_clone()?, Some(config), None)?;
    stream.set_read_timeout(Some(TURN))?;
    tell(SocketNews::Opened);
    loop {
        match to_send.try_recv() {
            Ok(text) => socket.send(Message::text(text))?,
            Err(TryRecvError::Disconnected) => return Ok(socket.close(None)?),
            Err(TryRecvError::Empty) => match socket.read() {
                Ok(Message::Text(text)) => tell(SocketNews::Received(text.to_string())),
                Ok(_) => {}
                Err(Error::Io(error))
                    if matches!(
                        error.kind(),
                        ErrorKind::WouldBlock | ErrorKind::TimedOut | ErrorKind::Interrupted
                    ) => {}
                Err(error) => return Err(error.into()),
            },
        }
    }
}
