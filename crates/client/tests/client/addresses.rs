use mancala_client::Address;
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
fn an_invitation_is_found_inside_a_message() {
    let server: Address = "https://example.org/play".parse().unwrap();
    let code = "042917".parse().unwrap();
    let link = server.invitation(code);
    assert_eq!(link, "https://example.org/play/?join=042917");
    let message = format!("Shall we play? <{link}>.");
    assert_eq!(Address::find_invitation(&message), Some((server, code)));
    assert_eq!(Address::find_invitation("https://example.org/?join=1"), None);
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
