//! One player's WebSocket, from its first message to the cause of its end.

use std::{error::Error, sync::Arc, time::Duration};

use axum::extract::ws::{Message, WebSocket};
use binkan_play::Millis;
use binkan_race::{
    Cause, News, Output, Request,
    limits::{self, Throttle},
};
use tokio::time::{Instant, interval_at, timeout};

use crate::{gate::Pass, rooms::Rooms};

/// A browser answers a ping even where it has stopped the page's timers.
const BETWEEN_PINGS: Duration = Duration::from_secs(10);

/// `None` if the client has gone, and there is nobody to tell.
type Ending = Option<Cause>;

struct Client {
    socket: WebSocket,
    throttle: Throttle,
    opened: Instant,
    last_heard: Instant,
}

impl Client {
    async fn next_request(&mut self) -> Result<Request, Ending> {
        loop {
            let message = self.socket.recv().await.ok_or(None)?.map_err(|error| {
                match error.source()?.downcast_ref()? {
                    tungstenite::Error::Capacity(_) => Some(Cause::TooLarge),
                    tungstenite::Error::Utf8(_) => Some(Cause::Nonsense),
                    _ => None,
                }
            })?;
            self.last_heard = Instant::now();
            match message {
                _ if !self
                    .throttle
                    .allows(Millis((self.last_heard - self.opened).as_millis() as u64)) =>
                {
                    return Err(Some(Cause::TooFast));
                }
                Message::Text(text) => return Ok(Request::read(&text)?),
                Message::Binary(_) => return Err(Some(Cause::Nonsense)),
                Message::Close(_) => return Err(None),
                Message::Ping(_) | Message::Pong(_) => {}
            }
        }
    }

    async fn send(&mut self, message: Message) -> Result<(), Ending> {
        timeout(BETWEEN_PINGS, self.socket.send(message))
            .await
            .map_err(|_| Cause::TooSlow)?
            .map_err(|_| None)
    }

    /// It never gives anything but its ending.
    async fn take_part(
        &mut self,
        rooms: Rooms,
        pass: &Pass,
        address: Option<String>,
    ) -> Result<(), Ending> {
        let first = timeout(Duration::from_millis(limits::TO_JOIN), self.next_request()).await;
        let Request::Join(join) = first.map_err(|_| Cause::Silent)?? else {
            return Err(Some(Cause::Nonsense));
        };
        let mut member = rooms.join(join, pass.peer, address)?;
        let mut pings = interval_at(Instant::now() + BETWEEN_PINGS, BETWEEN_PINGS);
        loop {
            tokio::select! {
                biased;
                output = member.queue.recv() => match output.ok_or(Cause::TooSlow)? {
                    Output::Send(_, text) => self.send(Message::text(&*text)).await?,
                    Output::Close(_, cause) => return Err(Some(cause)),
                },
                request = self.next_request() => {
                    let request = request?;
                    member.room.change(|room, now| room.receive(member.connection, request, now));
                }
                _ = pings.tick() => match self.last_heard.elapsed() < Duration::from_millis(limits::SILENCE) {
                    true => self.send(Message::Ping(Default::default())).await?,
                    false => return Err(Some(Cause::Silent)),
                },
            }
        }
    }
}

pub(crate) async fn serve(
    socket: WebSocket,
    rooms: Rooms,
    pass: Arc<Pass>,
    address: Option<String>,
) {
    let mut client = Client {
        socket,
        throttle: Throttle::default(),
        opened: Instant::now(),
        last_heard: Instant::now(),
    };
    let Err(Some(cause)) = client.take_part(rooms, &pass, address).await else { return };
    let parting = async {
        client.send(Message::text(News::Closed { cause }.to_text())).await?;
        client.send(Message::Close(None)).await?;
        // To hang up on unread messages would reset the connection, and the cause could be lost.
        while let Some(Ok(_)) = client.socket.recv().await {}
        Ok::<(), Ending>(())
    };
    let _ = timeout(Duration::from_secs(1), parting).await;
}
