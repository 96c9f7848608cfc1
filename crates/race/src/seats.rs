//! Who is in a room. A seat outlasts its connection, and its token brings its player back to it.

use alloc::{collections::VecDeque, format, string::String, vec::Vec};

use binkan_play::{Millis, contest::LONGEST_NAME, words::contest::read_name};

use crate::{Cause, Connection, Join, SeatNumber, limits};

pub(crate) struct Seat {
    pub(crate) number: SeatNumber,
    pub(crate) token: String,
    pub(crate) name: String,
    pub(crate) is_watching: bool,
    pub(crate) connection: Option<Connection>,
    /// Where others reach the page, for its player's invitations.
    pub(crate) address: Option<String>,
    /// With no connection: until when its player is waited for.
    pub(crate) awaited_until: Millis,
    pub(crate) earlier_points: usize,
    pub(crate) round_points: usize,
    pub(crate) progress_sent: Millis,
}

impl Seat {
    pub(crate) fn is_present(&self, now: Millis) -> bool {
        self.connection.is_some() || now < self.awaited_until
    }

    pub(crate) fn points(&self) -> usize {
        self.earlier_points + self.round_points
    }
}

#[derive(Default)]
pub(crate) struct Seats {
    pub(crate) all: Vec<Seat>,
    last_number: SeatNumber,
    /// The tokens of the players whom the host removed last, who may have been offline then.
    removed: VecDeque<String>,
}

impl Seats {
    pub(crate) fn place_of(&self, connection: Connection) -> Option<usize> {
        self.all.iter().position(|seat| seat.connection == Some(connection))
    }

    /// The place of the token's seat, or else of a new one. `is_needed` keeps an absent player's seat from being given away.
    pub(crate) fn take(
        &mut self,
        join: &Join,
        fresh_token: String,
        is_needed: impl Fn(&Seat) -> bool,
    ) -> Result<usize, Cause> {
        if let Some(place) =
            self.all.iter().position(|seat| Some(&seat.token) == join.token.as_ref())
        {
            return Ok(place);
        }
        if join.token.as_ref().is_some_and(|token| self.removed.contains(token)) {
            return Err(Cause::Removed);
        }
        let name = if join.watch && join.name.is_empty() {
            String::new()
        } else {
            self.unused(read_name(&join.name).map_err(|_| Cause::BadName)?)
        };
        let alike = || self.all.iter().filter(|seat| seat.is_watching == join.watch);
        if alike().count() >= if join.watch { limits::WATCHERS } else { limits::PLAYERS } {
            let spare = alike()
                .filter(|seat| !is_needed(seat))
                .min_by_key(|seat| (seat.points(), seat.awaited_until));
            let spare = spare.ok_or(Cause::RoomFull)?.number;
            self.all.retain(|seat| seat.number != spare);
        }
        self.last_number += 1;
        self.all.push(Seat {
            number: self.last_number,
            token: fresh_token,
            name,
            is_watching: join.watch,
            connection: None,
            address: None,
            awaited_until: Millis(0),
            earlier_points: 0,
            round_points: 0,
            progress_sent: Millis(0),
        });
        Ok(self.all.len() - 1)
    }

    /// A name that is taken gets a number, and is shortened to make room for it.
    fn unused(&self, name: String) -> String {
        let start: String = name.chars().take(LONGEST_NAME - " (70)".len()).collect();
        let mut names = [name]
            .into_iter()
            .chain((2..).map(|number| format!("{} ({number})", start.trim_end())));
        names
            .find(|name| self.all.iter().all(|seat| seat.name != *name))
            .expect("the numbers never end")
    }

    pub(crate) fn remove(&mut self, number: SeatNumber) -> Option<Connection> {
        let seat = self.all.remove(self.all.iter().position(|seat| seat.number == number)?);
        self.removed.push_front(seat.token);
        self.removed.truncate(limits::PLAYERS);
        seat.connection
    }
}
