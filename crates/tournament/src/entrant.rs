//! Who takes part in a tournament.

use icu_normalizer::DecomposingNormalizerBorrowed;
use icu_properties::CodePointSetData;
use icu_properties::props::DefaultIgnorableCodePoint;
use serde::{Deserialize, Serialize};

use crate::is_default;

/// A place in the list of entrants, from 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct EntrantId(pub(crate) u16);

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Entrant {
    pub name: String,
    /// Whether they are out: withdrawn, or not yet let in.
    #[serde(skip_serializing_if = "is_default")]
    pub removed: bool,
    /// Whether they have asked to be let in.
    #[serde(skip_serializing_if = "is_default")]
    pub waiting: bool,
    /// Whether they miss the next round.
    #[serde(skip_serializing_if = "is_default")]
    pub sits_out: bool,
    /// Whether the next to join under this name takes this place.
    #[serde(skip_serializing_if = "is_default")]
    pub vacant: bool,
}

impl EntrantId {
    pub fn index(self) -> usize {
        self.0.into()
    }
}

impl Entrant {
    /// Characters.
    pub const LONGEST_NAME: usize = 48;

    /// A place in the list that is nobody's.
    pub(crate) fn nobody() -> Entrant {
        Entrant { removed: true, ..Entrant::default() }
    }

    /// Whether they are in, or have asked to be.
    pub fn is_listed(&self) -> bool {
        !self.removed || self.waiting
    }
}

/// Whether two names read the same on a list.
pub fn is_same_name(one: &str, other: &str) -> bool {
    folded(one) == folded(other)
}

/// A name as it is compared: without case, and without what cannot be seen. Turkish has two letters
/// I, whose cases a keyboard may mix.
pub(crate) fn folded(name: &str) -> String {
    let unseen = CodePointSetData::new::<DefaultIgnorableCodePoint>();
    let seen = name.chars().filter(|&letter| !unseen.contains(letter));
    let letters = String::from_iter(DecomposingNormalizerBorrowed::new_nfd().normalize_iter(seen));
    let letters = letters.to_lowercase().replace("i\u{307}", "i").replace('ı', "i");
    Vec::from_iter(letters.split_whitespace()).join(" ")
}

/// As much of a text as goes on one line of at most `longest` characters.
pub(crate) fn one_line(text: &str, longest: usize) -> String {
    let words = text.split(|it: char| it.is_whitespace() || it.is_control());
    let line = Vec::from_iter(words.filter(|word| !word.is_empty())).join(" ");
    String::from_iter(line.chars().take(longest)).trim_end().into()
}
