//! The rooms, each with its clock and the queues of its connections. They share nothing.

use std::{
    collections::HashMap,
    net::IpAddr,
    sync::{Arc, Mutex, MutexGuard, PoisonError},
    time::{Duration, SystemTime},
};

use binkan_grid::Seed;
use binkan_play::{Millis, Stamp};
use binkan_race::{Cause, Connection, Join, Output, Room, limits};
use tokio::{
    sync::mpsc,
    time::{Instant, sleep},
};

use crate::gate::{Gate, Pass};

const TICK: Duration = Duration::from_millis(100);

/// A panic in one connection's task must not stop the others.
pub(crate) fn locked<T>(shared: &Mutex<T>) -> MutexGuard<'_, T> {
    shared.lock().unwrap_or_else(PoisonError::into_inner)
}

fn random() -> u64 {
    getrandom::u64().expect("the system has random numbers")
}

/// 128 random bits, for a room's id or a seat's token.
pub(crate) fn secret() -> String {
    format!("{:016x}{:016x}", random(), random())
}

struct State {
    room: Room,
    queues: HashMap<Connection, mpsc::Sender<Output>>,
    last_connection: Connection,
}

#[derive(Clone)]
pub(crate) struct OpenRoom {
    state: Arc<Mutex<State>>,
    opened: Instant,
}

/// A connection's part in a room, which ends when this is dropped.
pub(crate) struct Member {
    pub(crate) room: OpenRoom,
    pub(crate) connection: Connection,
    /// It is closed if the client has let it fill up.
    pub(crate) queue: mpsc::Receiver<Output>,
}

impl Drop for Member {
    fn drop(&mut self) {
        locked(&self.room.state).queues.remove(&self.connection);
        self.room.change(|room, now| room.disconnect(self.connection, now));
    }
}

impl OpenRoom {
    /// Whatever the change gives to send is queued, so no client is ever waited for.
    pub(crate) fn change<T>(&self, change: impl FnOnce(&mut Room, Millis) -> T) -> T {
        let State { room, queues, .. } = &mut *locked(&self.state);
        let result = change(room, Millis(self.opened.elapsed().as_millis() as u64));
        for output in room.take_outputs() {
            let (Output::Send(connection, _) | Output::Close(connection, _)) = output;
            if queues.get(&connection).is_some_and(|queue| queue.try_send(output).is_err()) {
                queues.remove(&connection);
            }
        }
        result
    }

    fn admit(self, join: Join, address: Option<String>) -> Member {
        let (sender, queue) = mpsc::channel(limits::MESSAGES_WAITING);
        let connection = {
            let mut state = locked(&self.state);
            state.last_connection += 1;
            let connection = state.last_connection;
            state.queues.insert(connection, sender);
            connection
        };
        self.change(|room, now| room.join(connection, join, secret(), address, now));
        Member { room: self, connection, queue }
    }

    async fn run_until_idle(&self) {
        while !self.change(|room, now| room.is_idle(now)) {
            sleep(TICK).await;
            self.change(Room::tick);
            if let Some(setup) = self.change(|room, _| room.wanted_board()) {
                let started =
                    SystemTime::UNIX_EPOCH.elapsed().map_or(0, |time| time.as_millis() as u64);
                let dealing = tokio::task::spawn_blocking(move || {
                    setup.deal(Seed(random()), Stamp { id: random(), started })
                });
                let board = dealing.await.ok().flatten();
                self.change(|room, _| room.give_board(board));
            }
        }
        self.change(|room, _| room.close_all(Cause::Idle));
    }
}

#[derive(Clone)]
pub(crate) struct Rooms {
    open: Arc<Mutex<HashMap<String, OpenRoom>>>,
    gate: Gate,
}

impl Rooms {
    pub(crate) fn new(first_room: String) -> Self {
        let rooms = Self { open: Arc::default(), gate: Gate::for_rooms() };
        rooms.open(first_room, None);
        rooms
    }

    /// The first room has no pass. When it is idle it starts afresh, so that its printed link goes on working.
    fn open(&self, id: String, pass: Option<Pass>) -> OpenRoom {
        let state = State {
            room: Room::new(id.clone(), Millis(0)),
            queues: HashMap::new(),
            last_connection: 0,
        };
        let room = OpenRoom { state: Arc::new(Mutex::new(state)), opened: Instant::now() };
        locked(&self.open).insert(id.clone(), room.clone());
        let (rooms, running) = (self.clone(), room.clone());
        tokio::spawn(async move {
            running.run_until_idle().await;
            locked(&rooms.open).remove(&id);
            if pass.is_none() {
                rooms.open(id, None);
            }
        });
        room
    }

    pub(crate) fn join(
        &self,
        join: Join,
        peer: IpAddr,
        address: Option<String>,
    ) -> Result<Member, Cause> {
        let room = match &join.room {
            Some(id) => locked(&self.open).get(id).cloned().ok_or(Cause::NoRoom)?,
            None => self.open(secret(), Some(self.gate.admit(peer).ok_or(Cause::TooManyRooms)?)),
        };
        Ok(room.admit(join, address))
    }

    pub(crate) fn close_all(&self) {
        for room in locked(&self.open).values() {
            room.change(|room, _| room.close_all(Cause::Shutdown));
        }
    }
}

#[cfg(test)]
mod tests {
    use binkan_race::Request;

    use super::*;

    fn join(rooms: &Rooms, room: Option<&str>) -> Result<Member, Cause> {
        rooms.join(
            Join::new(room.map(String::from), "Mina".into(), false),
            [127, 0, 0, 1].into(),
            None,
        )
    }

    #[tokio::test]
    async fn a_client_that_reads_nothing_is_dropped_when_its_queue_is_full() {
        let member = join(&Rooms::new("first".into()), Some("first")).unwrap();
        let ask = || {
            member.room.change(|room, now| {
                room.receive(
                    member.connection,
                    Request::Sync { room: 1, board: 0, results: 0 },
                    now,
                )
            })
        };
        while member.queue.len() < limits::MESSAGES_WAITING {
            ask();
        }
        assert!(!member.queue.is_closed());
        ask();
        assert!(member.queue.is_closed());
    }

    #[tokio::test(start_paused = true)]
    async fn empty_rooms_make_way_for_new_ones_and_the_first_stays() {
        let rooms = Rooms::new("first".into());
        assert_eq!(std::iter::from_fn(|| join(&rooms, None).ok()).count(), limits::ROOMS - 1);
        sleep(Duration::from_millis(limits::EMPTY_ROOM) - 2 * TICK).await;
        assert_eq!(join(&rooms, None).err(), Some(Cause::TooManyRooms));
        sleep(4 * TICK).await;
        assert!(join(&rooms, None).is_ok() && join(&rooms, Some("first")).is_ok());
    }
}
