use mancala_client::{Address, Invitation, LinkError};
use proptest::prelude::*;

#[test]
fn every_way_to_write_an_address_leads_to_the_socket() {
    for (text, socket) in [
        ("example.org", "wss://example.org/ws"),
        (" HTTPS://Example.org/Play/ ", "wss://example.org/Play/ws"),
        ("wss://example.org/ws", "wss://example.org/ws"),
        ("http://example.org/index.html?a#b", "ws://example.org/ws"),
        ("192.168.1.5:7878", "ws://192.168.1.5:7878/ws"),
        ("localhost:7878", "ws://localhost:7878/ws"),
        ("ws://[::1]:7878", "ws://[::1]:7878/ws"),
        ("[::1]", "ws://[::1]/ws"),
    ] {
        assert_eq!(text.parse::<Address>().unwrap().socket_url(), socket);
    }
}

#[test]
fn what_is_no_address_is_refused() {
    let long = "a".repeat(300);
    for text in ["", "http://", "ftp://a", "a b", "a:port", "me@a", "[::", &long] {
        assert!(text.parse::<Address>().is_err(), "{text}");
    }
}

#[test]
fn without_a_scheme_only_a_nearby_host_is_reached_in_the_clear() {
    let scheme = |host: &str| {
        let socket = format!("{host}:7878").parse::<Address>().unwrap().socket_url();
        socket.split_once("://").unwrap().0.to_owned()
    };
    let nearby = "127.0.0.1 0.0.0.0 10.1.2.3 172.16.0.1 172.31.255.255 192.168.0.9 169.254.3.4 \
        [::1] [fd12::1] [fe80::1] [::ffff:192.168.0.9] localhost game.localhost attic attic.local \
        Attic.LOCAL.";
    for host in nearby.split(' ') {
        assert_eq!(scheme(host), "ws", "{host}");
    }
    let far = "203.0.113.7 3405803783 172.32.0.1 100.64.0.1 [2001:db8::1] [::ffff:203.0.113.7] \
        example.org local.example.org 10.0.0.1.example.org example.notlocal example.";
    for host in far.split(' ') {
        assert_eq!(scheme(host), "wss", "{host}");
    }
}

#[test]
fn a_public_address_that_was_stored_in_the_clear_stays_as_it_was() {
    let stored = Address::try_from("http://203.0.113.7:7878".to_owned()).unwrap();
    assert_eq!(stored.socket_url(), "ws://203.0.113.7:7878/ws");
}

const KEY: &str = "00112233445566778899aabbccddeeff";

#[test]
fn an_invitation_is_found_inside_a_message() {
    let server: Address = "https://example.org/play".parse().unwrap();
    let code = "042917".parse().unwrap();
    for (key, ending) in [(None, String::new()), (KEY.parse().ok(), format!("&key={KEY}"))] {
        let link = server.invitation(code, key);
        assert_eq!(link, format!("https://example.org/play/?join=042917{ending}"));
        let message = format!("Not https://example.org/?join=04 but <{link}>. Shall we play?");
        let invitation = Invitation { server: server.clone(), code, key };
        assert_eq!(Address::find_invitation(&message), Ok(invitation));
    }
}

#[test]
fn a_link_that_is_cut_off_is_told_from_no_link() {
    let plain = "https://example.org/?join=042917";
    let link = format!("{plain}&key={KEY}");
    for end in ("https://example.org/?join".len()..link.len()).filter(|&end| end != plain.len()) {
        assert_eq!(Address::find_invitation(&link[..end]), Err(LinkError::CutOff), "{end}");
    }
    let watch = "https://example.org/?watch=0011223344556677";
    assert_eq!(Address::find_watch_link(watch).unwrap().1.to_string(), "0011223344556677");
    for end in "https://example.org/?watch".len()..watch.len() {
        assert_eq!(Address::find_watch_link(&watch[..end]), Err(LinkError::CutOff), "{end}");
    }
    for text in ["", "042917", "Ready?join us", "https://example.org/?rejoin=1", watch] {
        assert_eq!(Address::find_invitation(text), Err(LinkError::Missing), "{text}");
    }
    assert_eq!(Address::find_watch_link(&link), Err(LinkError::Missing));
}

#[test]
fn an_address_that_the_first_release_stored_still_loads() {
    let stored = "https://192.168.1.500:7878";
    assert!(stored.parse::<Address>().is_err());
    assert_eq!(Address::try_from(stored.to_owned()).unwrap().to_string(), stored);
}

proptest! {
    #![proptest_config(mancala_test_support::seeded(1000))]

    #[test]
    fn an_address_that_parses_is_stored_faithfully(
        text in prop_oneof![".*", r"(https?://|ws://)?[a-c.:\[\]1]{1,8}(/|/ws|/a|/index\.html){0,4}"],
    ) {
        if let Ok(address) = text.parse::<Address>() {
            prop_assert_eq!(address.to_string().parse(), Ok(address));
        }
    }
}
