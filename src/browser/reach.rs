//! Who can open a link to this page.

use std::net::Ipv4Addr;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Reach {
    ThisDevice,
    ThisNetwork,
    Anywhere,
}

impl Reach {
    pub fn here() -> Self {
        Self::of(&leptos::prelude::location().hostname().unwrap_or_default())
    }

    /// The browser has put the host in lower case, and any number in its usual form.
    fn of(host: &str) -> Self {
        if let Ok(address) = host.parse::<Ipv4Addr>() {
            return match address {
                _ if address.is_loopback() || address.is_unspecified() => Self::ThisDevice,
                _ if address.is_private() || address.is_link_local() => Self::ThisNetwork,
                _ => Self::Anywhere,
            };
        }
        match host.trim_end_matches('.').rsplit('.').next().unwrap_or_default() {
            "localhost" | "[::1]" | "[::]" => Self::ThisDevice,
            "local" | "lan" | "internal" | "arpa" => Self::ThisNetwork,
            // Private IPv6 addresses begin with `fc`, `fd` or `fe`.
            last if last.starts_with("[f") => Self::ThisNetwork,
            last if last == host && !last.starts_with('[') => Self::ThisNetwork,
            _ => Self::Anywhere,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_host_is_this_device_this_network_or_public() {
        for (hosts, reach) in [
            ("127.0.0.1 127.8.0.2 0.0.0.0 localhost game.localhost [::1]", Reach::ThisDevice),
            (
                "192.168.1.9 10.0.0.2 172.31.0.1 den den.local den.home.arpa [fd00::1]",
                Reach::ThisNetwork,
            ),
            (
                "172.32.0.1 example.org localhost.example.org 127.0.0.1.example [2001:db8::1]",
                Reach::Anywhere,
            ),
        ] {
            hosts.split(' ').for_each(|host| assert_eq!(Reach::of(host), reach, "{host}"));
        }
    }
}
