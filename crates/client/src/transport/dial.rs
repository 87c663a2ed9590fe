//! Reaches a host that has several addresses, of which some may swallow every packet.

use std::net::SocketAddr;
use std::sync::mpsc;
use std::time::Duration;
use std::{io, thread};

/// How long an address has to itself before the next is tried as well.
const HEAD_START: Duration = Duration::from_millis(250);

pub fn first_to_answer<Stream: Send + 'static>(
    addresses: impl IntoIterator<Item = SocketAddr>,
    connect: fn(SocketAddr) -> io::Result<Stream>,
) -> Option<Stream> {
    let (report, answers) = mpsc::channel();
    for address in addresses {
        let report = report.clone();
        // A late answer has nobody to go to, and so is closed.
        thread::Builder::new().spawn(move || drop(report.send(connect(address)))).ok()?;
        if let Ok(Ok(stream)) = answers.recv_timeout(HEAD_START) {
            return Some(stream);
        }
    }
    drop(report);
    answers.iter().find_map(Result::ok)
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The port that answered, on a made-up network where IPv6 is silent and port 0 refuses.
    fn dial(addresses: &[&str]) -> Option<u16> {
        first_to_answer(addresses.iter().map(|text| text.parse().unwrap()), |address| {
            while address.is_ipv6() {
                thread::park();
            }
            Some(address.port()).filter(|&port| port != 0).ok_or(io::Error::other("refused"))
        })
    }

    #[test]
    fn silent_and_refusing_addresses_are_passed_over() {
        assert_eq!(dial(&["[::1]:1", "[::1]:2", "127.0.0.1:0", "127.0.0.1:3"]), Some(3));
    }

    #[test]
    fn there_is_no_answer_when_all_refuse() {
        assert_eq!(dial(&["127.0.0.1:0", "127.0.0.2:0"]), None);
        assert_eq!(dial(&[]), None);
    }
}
