//! `serve` and `join`.

use std::{
    io::ErrorKind,
    net::{Ipv4Addr, SocketAddr},
};

use binkan_controller::RoomCommand;
use binkan_race::Address;
use binkan_server::{Page, Server};
use qrcode::{EcLevel, QrCode, render::unicode::Dense1x2};

use super::play;
use crate::{
    args::together::{Join, Serve},
    failure::{Failure, Refusal, describe},
    output,
};

pub(super) fn join(args: &Join) -> Result<(), Failure> {
    if !play::has_full_screen() {
        return Err(Failure::WrongCall(text!("race-needs-terminal")));
    }
    play::full_screen(
        RoomCommand::Join { address: args.address.clone(), name: args.name.clone() }.into(),
        None,
    )
}

pub(super) fn serve(args: &Serve) -> Result<(), Failure> {
    let usual = if args.lan { Ipv4Addr::UNSPECIFIED } else { Ipv4Addr::LOCALHOST };
    let (host, port) = args.bind.unwrap_or((usual.into(), None));
    if port.zip(args.port).is_some_and(|(one, other)| one != other) {
        return Err(Failure::WrongCall(text!("two-ports")));
    }
    let address = SocketAddr::new(host, port.or(args.port).unwrap_or(Address::USUAL_PORT));
    let not_a_page =
        |error| Refusal::invalid(text!("folder-has-no-page", cause = describe(&error)));
    let page = match &args.page {
        Some(folder) => {
            Some(Page::in_folder(folder).map_err(|error| not_a_page(error).at(folder.display()))?)
        }
        None => Page::built_in(),
    };
    let missing = page.is_none().then(|| text!("serving-no-page"));
    let page = page.unwrap_or_else(|| Page::missing(text!("serving-no-page")));
    let server = Server::bind(address, page).map_err(|error| {
        let cause = match error.kind() {
            ErrorKind::AddrInUse => text!("port-in-use"),
            ErrorKind::AddrNotAvailable => text!("address-not-own"),
            _ => describe(&error),
        };
        Refusal::invalid(cause).at(address)
    })?;
    // The server goes on if nobody reads what it prints.
    Ok(server
        .run(|server| _ = output::print_line(&greeting(server, !host.is_loopback(), missing)))?)
}

fn greeting(server: &Server, is_shared: bool, missing: Option<String>) -> String {
    let (link, mut lines) =
        (server.first_room().link(), vec![text!("serving-at", address = server.addresses()[0])]);
    lines.extend(server.addresses()[1..].iter().map(|address| text!("serving-also-at", address)));
    lines.extend(missing);
    lines.extend([text!("first-room"), link.clone()]);
    if let Some(code) =
        QrCode::with_error_correction_level(link, EcLevel::L).ok().filter(|_| is_shared)
    {
        // Phones read a code in either contrast, and most terminals are dark.
        lines.push(code.render().dark_color(Dense1x2::Light).light_color(Dense1x2::Dark).build());
    }
    lines.push(if is_shared { text!("ctrl-c-stops") } else { text!("only-this-machine") });
    lines.join("\n")
}
