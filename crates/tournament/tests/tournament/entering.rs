use mancala_tournament::{Order, Refusal, System, Tournament};

use crate::support::{entered, give, id, start, undo_latest};

#[test]
fn a_name_that_reads_the_same_is_taken_and_one_that_cannot_be_seen_is_none() {
    let mut logbook = entered(System::Swiss, ["Işıl Öz", "Ayşe", "İlk"]);
    for name in ["IŞIL  öz", "Ays\u{327}e", "Ay\u{200b}şe", "\u{feff}ayşe\u{a0}", "I\u{307}LK"]
    {
        assert_eq!(logbook.join(name), Err(Refusal::NameTaken), "{name}");
    }
    for name in ["", " ", "\u{200b}", "\u{3164} \u{ad}"] {
        assert_eq!(logbook.enter([name]), [(name, Refusal::NoName)]);
    }
    let rename = Order::Rename { entrant: id(&logbook, "İlk"), name: "AYŞE".into() };
    assert_eq!(give(&mut logbook, rename), Err(Refusal::NameTaken));
    assert_eq!(logbook.enter(["Ayse"]), []);
    assert_eq!(entered(System::Swiss, 0..Tournament::MOST_PLAYERS).join("Cy"), Err(Refusal::Full));
}

#[test]
fn a_latecomer_waits_and_sees_nobody_and_a_vacant_place_goes_to_its_name() {
    let mut logbook = entered(System::Swiss, ["Ada", "Bo"]);
    start(&mut logbook).unwrap();
    let (bo, cy) = (id(&logbook, "Bo"), logbook.join("Cy").unwrap());
    let seen = logbook.as_seen_by(cy);
    assert_eq!(
        (logbook.players().count(), seen.entrants().count(), seen.rounds()),
        (2, 1, &[][..])
    );
    give(&mut logbook, Order::Admit(cy)).unwrap();
    assert_eq!((logbook.players().count(), &logbook.as_seen_by(cy)), (3, &*logbook));

    assert_eq!(logbook.join("Bo"), Err(Refusal::NameTaken));
    give(&mut logbook, Order::Vacate(bo)).unwrap();
    assert_eq!((logbook.join("bo"), logbook.name(bo)), (Ok(bo), "Bo"));
    assert_eq!(logbook.join("Bo"), Err(Refusal::NameTaken));
}

#[test]
fn one_who_was_removed_before_the_first_round_enters_again() {
    let mut logbook = entered(System::Swiss, ["Ada", "Bo"]);
    let bo = id(&logbook, "Bo");
    give(&mut logbook, Order::Remove(bo)).unwrap();
    assert_eq!((logbook.join("Bo"), logbook.players().count()), (Ok(bo), 2));
}

#[test]
fn an_undo_moves_nobody_else_and_never_leaves_two_of_one_name() {
    let mut logbook = entered(System::Swiss, ["Wrong", "List"]);
    logbook.enter(["Ada"]);
    let ada = id(&logbook, "Ada");
    give(&mut logbook, Order::Undo(0)).unwrap();
    assert_eq!(Vec::from_iter(logbook.entrants().map(|(id, _)| id)), [ada]);

    give(&mut logbook, Order::Rename { entrant: ada, name: "Eda".into() }).unwrap();
    logbook.join("Ada").unwrap();
    let before = logbook.clone();
    assert_eq!((undo_latest(&mut logbook), logbook), (Err(Refusal::RestedOn), before));
}
