//! Counting what each address holds, whether connections or rooms.

use std::{
    collections::HashMap,
    net::IpAddr,
    sync::{Arc, Mutex},
};

use binkan_race::limits;

use crate::rooms::locked;

#[derive(Clone)]
pub(crate) struct Gate {
    held: Arc<Mutex<HashMap<IpAddr, usize>>>,
    most: usize,
    most_from_one: usize,
}

/// It counts against its address until it is dropped.
pub(crate) struct Pass {
    gate: Gate,
    pub(crate) peer: IpAddr,
}

impl Gate {
    pub(crate) fn for_connections() -> Self {
        Self {
            held: Arc::default(),
            most: limits::CONNECTIONS,
            most_from_one: limits::CONNECTIONS_FROM_ONE_ADDRESS,
        }
    }

    /// The server's first room needs no pass.
    pub(crate) fn for_rooms() -> Self {
        Self {
            held: Arc::default(),
            most: limits::ROOMS - 1,
            most_from_one: limits::ROOMS_FROM_ONE_ADDRESS,
        }
    }

    pub(crate) fn admit(&self, peer: IpAddr) -> Option<Pass> {
        let (mut held, peer) = (locked(&self.held), peer.to_canonical());
        let has_share =
            peer.is_loopback() || held.get(&peer).is_none_or(|&own| own < self.most_from_one);
        (has_share && held.values().sum::<usize>() < self.most).then(|| {
            *held.entry(peer).or_default() += 1;
            Pass { gate: self.clone(), peer }
        })
    }
}

impl Drop for Pass {
    fn drop(&mut self) {
        let mut held = locked(&self.gate.held);
        held.entry(self.peer).and_modify(|count| *count -= 1);
        held.retain(|_, count| *count > 0);
    }
}

#[test]
fn an_address_has_its_share_and_the_servers_own_has_the_rest() {
    let (class, proxy) = (IpAddr::from([192, 0, 2, 1]), IpAddr::from([127, 0, 0, 1]));
    for (gate, from_one, all) in [(Gate::for_connections(), 400, 1000), (Gate::for_rooms(), 10, 49)]
    {
        let take_all = |peer| std::iter::from_fn(|| gate.admit(peer)).collect::<Vec<_>>();
        let (mut first, rest) = (take_all(class), take_all(proxy));
        assert_eq!((first.len(), rest.len()), (from_one, all - from_one));
        first.pop();
        assert_eq!(take_all(class).len(), 1);
    }
}
