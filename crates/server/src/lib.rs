//! `binkan serve`: the page and the race rooms, with nothing stored and nothing logged.
//! This crate is internal to Binkan.
//!
//! It runs on one thread. A room's rules are in `binkan-race`, and this crate only carries its messages.

mod gate;
mod network;
mod page;
mod rooms;
mod routes;
mod socket;

use std::{
    io,
    net::{IpAddr, Ipv4Addr, SocketAddr, TcpListener},
    sync::Arc,
    time::Duration,
};

use axum::Extension;
use binkan_race::{Address, limits};
use hyper::server::conn::http1;
use hyper_util::{
    rt::{TokioIo, TokioTimer},
    service::TowerToHyperService,
};
use tokio::time::sleep;

pub use self::page::Page;
use self::{gate::Gate, rooms::Rooms};

pub struct Server {
    listener: TcpListener,
    page: Page,
    /// Those that others can use, the likeliest first.
    addresses: Vec<String>,
    /// A room that is there for as long as the server runs.
    first_room: String,
}

impl Server {
    pub fn bind(address: SocketAddr, page: Page) -> io::Result<Self> {
        // Some systems start a program with too few files for a class. If they give no more, fewer can come.
        let _ = rlimit::increase_nofile_limit(2 * limits::CONNECTIONS as u64);
        let listener = TcpListener::bind(address)?;
        listener.set_nonblocking(true)?;
        let bound = listener.local_addr()?;
        let mut hosts = if bound.ip().is_unspecified() {
            network::local_addresses()?
        } else {
            vec![bound.ip()]
        };
        hosts.extend(hosts.is_empty().then_some(IpAddr::from(Ipv4Addr::LOCALHOST)));
        let addresses = hosts
            .into_iter()
            .map(|host| format!("http://{}/", SocketAddr::new(host, bound.port())));
        Ok(Self { listener, page, addresses: addresses.collect(), first_room: rooms::secret() })
    }

    pub fn addresses(&self) -> &[String] {
        &self.addresses
    }

    pub fn first_room(&self) -> Address {
        Address { page: self.addresses[0].clone(), room: Some(self.first_room.clone()) }
    }

    /// Serves until Ctrl-C or a request to terminate. `on_ready` is called once those are listened for.
    pub fn run(self, on_ready: impl FnOnce(&Self)) -> io::Result<()> {
        tokio::runtime::Builder::new_current_thread().enable_all().build()?.block_on(async {
            let stop = stop_signal()?;
            on_ready(&self);
            self.serve_until(stop).await
        })
    }

    /// The players are told when it stops.
    pub async fn serve_until(self, stop: impl Future<Output = ()>) -> io::Result<()> {
        let is_shared = !self.listener.local_addr()?.ip().is_loopback();
        let listener = tokio::net::TcpListener::from_std(self.listener)?;
        let (rooms, gate) = (Rooms::new(self.first_room), Gate::for_connections());
        let router =
            routes::router(self.page, rooms.clone(), is_shared.then(|| self.addresses[0].clone()));
        let accepting = async {
            loop {
                let Ok((stream, peer)) = listener.accept().await else {
                    // The system is out of files, or the client has gone already.
                    sleep(Duration::from_millis(50)).await;
                    continue;
                };
                let Some(pass) = gate.admit(peer.ip()) else { continue };
                let _ = stream.set_nodelay(true);
                let service =
                    TowerToHyperService::new(router.clone().layer(Extension(Arc::new(pass))));
                let mut http = http1::Builder::new();
                http.timer(TokioTimer::new())
                    .header_read_timeout(Duration::from_millis(limits::TO_JOIN))
                    .max_buf_size(64 << 10);
                let serving = http.serve_connection(TokioIo::new(stream), service).with_upgrades();
                // This ends a download that is never read. A WebSocket has left this task by then.
                tokio::spawn(tokio::time::timeout(
                    Duration::from_millis(limits::EMPTY_ROOM),
                    serving,
                ));
            }
        };
        tokio::select! { () = stop => {} () = accepting => {} }
        rooms.close_all();
        sleep(Duration::from_millis(300)).await;
        Ok(())
    }
}

#[cfg(unix)]
fn stop_signal() -> io::Result<impl Future<Output = ()>> {
    use tokio::signal::unix::{SignalKind, signal};
    let (mut interrupt, mut terminate) =
        (signal(SignalKind::interrupt())?, signal(SignalKind::terminate())?);
    Ok(async move {
        tokio::select! { _ = interrupt.recv() => {} _ = terminate.recv() => {} }
    })
}

#[cfg(windows)]
fn stop_signal() -> io::Result<impl Future<Output = ()>> {
    let mut interrupt = tokio::signal::windows::ctrl_c()?;
    Ok(async move { _ = interrupt.recv().await })
}
