use mancala_protocol::{
    Code, Envelope, FaultKind, InvitationKey, LONGEST_REQUEST, Name, Reply, Request, Token,
};
use proptest::prelude::*;
use serde_json::{Value, json};

const MANUAL: &str = include_str!("../../../../docs/protocol.md");

/// The manual's example messages that go the way of `arrow`.
fn examples(arrow: &str) -> Vec<Value> {
    let lines = MANUAL.lines().filter_map(|line| line.strip_prefix(arrow));
    // Channels are the envelope's business.
    let lines = lines.filter(|line| Envelope::of(line).channel.is_none());
    let examples: Vec<Value> = lines.map(|line| line.parse().unwrap()).collect();
    assert!(examples.len() >= 4);
    examples
}

fn refusal(message: Value) -> FaultKind {
    Request::parse(&message.to_string()).unwrap_err().kind
}

#[test]
fn the_manuals_examples_are_read_and_written_back_unchanged() {
    for example in examples("→ ") {
        let request = Request::parse(&example.to_string()).unwrap();
        assert_eq!(request.to_json().parse::<Value>().unwrap(), example);
    }
    for example in examples("← ") {
        let reply = Reply::parse(&example.to_string()).unwrap();
        assert_eq!(reply.to_json().parse::<Value>().unwrap(), example);
    }
}

#[test]
fn another_version_is_named_whatever_shape_its_greeting_has() {
    assert_eq!(refusal(json!({"version": 0})), FaultKind::ClientTooOld);
    let greeting = json!({"type": "knock", "version": 3, "key": []});
    assert_eq!(refusal(greeting), FaultKind::ClientTooNew);
}

#[test]
fn a_long_message_is_refused_unread() {
    let padded = |length| format!("{:length$}", r#"{"type":"ping"}"#);
    assert_eq!(Request::parse(&padded(LONGEST_REQUEST)), Ok(Request::Ping));
    let fault = Request::parse(&padded(LONGEST_REQUEST + 1)).unwrap_err();
    assert_eq!(fault.kind, FaultKind::TooLarge);
}

#[test]
fn a_later_servers_messages_and_codes_are_understood_as_unknown() {
    assert_eq!(Reply::parse(r#"{"type":"news"}"#), Ok(Reply::Unknown));
    let error = Reply::parse(r#"{"type":"error","code":"new","message":"?"}"#);
    assert_eq!(error, Ok(Reply::Error(FaultKind::Unknown.because("?"))));
}

#[test]
fn an_unknown_phrase_or_field_leaves_the_room_readable() {
    let state =
        examples("← ").into_iter().find(|it| it["room"]["north"]["said"].is_object()).unwrap();
    let mut later = state.clone();
    later["room"]["north"]["said"]["phrase"] = json!("well_played");
    later["room"]["weather"] = json!({"rain": true});
    let mut expected = state;
    expected["room"]["north"]["said"] = Value::Null;
    assert_eq!(
        Reply::parse(&later.to_string()).unwrap().to_json().parse::<Value>().unwrap(),
        expected
    );
}

#[test]
fn codes_keep_their_zeros_and_may_be_grouped() {
    assert_eq!("012 345".parse::<Code>().unwrap().to_string(), "012345");
    for bad in ["", "12345", "1234567", "+12345", "12345a", "١٢٣"] {
        assert!(bad.parse::<Code>().is_err(), "{bad}");
    }
}

#[test]
fn names_stay_text_and_are_limited() {
    let name = |text: &str| text.parse::<Name>();
    for good in ["", "<b>Ayşe</b>", "'; DROP TABLE --", &"ğ".repeat(20)] {
        assert_eq!(name(good).unwrap().as_str(), good);
    }
    for bad in ["a\nb", "a\0", "a\u{202e}b", &"ğ".repeat(21)] {
        assert!(name(bad).is_err(), "{bad:?}");
    }
}

#[test]
fn a_token_is_long_and_never_printed() {
    assert!("abc".parse::<Token>().is_err());
    let token = "ab".repeat(32).parse::<Token>().unwrap();
    assert!(!format!("{token:?}").contains("ab"));
}

#[test]
fn an_invitations_key_is_whole_and_not_logged() {
    for bad in ["", &"ab".repeat(15), &"ab".repeat(17), &"xy".repeat(16), &"é".repeat(16)] {
        assert!(bad.parse::<InvitationKey>().is_err(), "{bad}");
    }
    let key = "ab".repeat(16).parse::<InvitationKey>().unwrap();
    assert_eq!(key.to_string(), "ab".repeat(16));
    assert_eq!(format!("{key:?}"), "InvitationKey(..)");
}

/// An example with one of its values, at any depth, replaced.
fn damaged(arrow: &str) -> impl Strategy<Value = String> + use<> {
    let junk = prop_oneof![
        Just(Value::Null),
        any::<i64>().prop_map(Value::from),
        (0..12).prop_map(Value::from),
        any::<f64>().prop_map(Value::from),
        ".{0,30}".prop_map(Value::from),
        prop::collection::vec(0..12, 0..40).prop_map(Value::from),
    ];
    let path = prop::collection::vec(any::<prop::sample::Index>(), 1..4);
    (prop::sample::select(examples(arrow)), path, junk).prop_map(|(mut example, path, junk)| {
        let mut value = &mut example;
        for step in path {
            if let Some(fields) = value.as_object() {
                let key = fields.keys().nth(step.index(fields.len())).cloned();
                value = &mut value[key.unwrap()];
            }
        }
        *value = junk;
        example.to_string()
    })
}

proptest! {
    #![proptest_config(mancala_test_support::seeded(1000))]

    #[test]
    fn any_request_is_refused_with_a_cause_or_read_faithfully(
        text in prop_oneof![".*", r#"[\[\]{}":,0-9a-z]{0,80}"#, damaged("→ ")],
    ) {
        match Request::parse(&text) {
            Ok(request) => prop_assert_eq!(Request::parse(&request.to_json()), Ok(request)),
            Err(fault) => prop_assert!(!fault.message.is_empty()),
        }
    }

    #[test]
    fn any_reply_is_refused_with_a_cause_or_read_faithfully(text in damaged("← ")) {
        match Reply::parse(&text) {
            Ok(reply) => prop_assert_eq!(Reply::parse(&reply.to_json()), Ok(reply)),
            Err(fault) => prop_assert!(!fault.message.is_empty()),
        }
    }

    #[test]
    fn whatever_is_typed_tidies_into_a_valid_name(text in any::<Vec<char>>()) {
        let name = Name::tidied(&String::from_iter(text));
        prop_assert_eq!(name.as_str().parse(), Ok(name));
    }
}
