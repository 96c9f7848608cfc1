//! This machine's addresses on its networks. They come from the list of interfaces, and nothing is contacted.

use std::{
    io,
    net::{IpAddr, Ipv4Addr},
};

pub(crate) fn local_addresses() -> io::Result<Vec<IpAddr>> {
    let interfaces = if_addrs::get_if_addrs()?.into_iter();
    Ok(ranked(interfaces.filter_map(|it| {
        if let IpAddr::V4(address) = it.ip() { Some((it.name, address)) } else { None }
    })))
}

/// A home's or a school's Wi-Fi comes before a container's bridge or a VPN.
fn ranked(interfaces: impl Iterator<Item = (String, Ipv4Addr)>) -> Vec<IpAddr> {
    const VIRTUAL: [&str; 9] =
        ["docker", "br", "veth", "vEthernet", "virbr", "vmnet", "vbox", "tun", "utun"];
    let mut usable: Vec<_> = interfaces
        .filter(|(_, address)| !address.is_loopback() && !address.is_link_local())
        .collect();
    usable.sort_by_key(|(name, address)| {
        (
            VIRTUAL.iter().any(|start| name.starts_with(start)),
            !address.is_private(),
            address.octets()[0] != 192,
        )
    });
    usable.into_iter().map(|(_, address)| address.into()).collect()
}

#[test]
fn the_wifi_comes_first() {
    let interfaces = [
        ("lo", [127, 0, 0, 1]),
        ("docker0", [172, 17, 0, 1]),
        ("en5", [169, 254, 1, 1]),
        ("wlan0", [10, 0, 0, 7]),
    ];
    let found = ranked(interfaces.map(|(name, address)| (name.into(), address.into())).into_iter());
    assert_eq!(found, [[10, 0, 0, 7], [172, 17, 0, 1]].map(IpAddr::from));
}
