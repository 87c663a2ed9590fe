//! The labelled parts of a record in our own format.

use std::fmt;

/// It prints as its label.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Field {
    Rules,
    South,
    North,
    Start,
    Moves,
    Score,
    Date,
    Result,
    Ending,
    Tags,
}

impl Field {
    pub(crate) const ALL: [Field; 10] = [
        Field::Rules,
        Field::South,
        Field::North,
        Field::Start,
        Field::Moves,
        Field::Score,
        Field::Date,
        Field::Result,
        Field::Ending,
        Field::Tags,
    ];

    fn label(self) -> &'static str {
        match self {
            Field::Rules => "Rules",
            Field::South => "South",
            Field::North => "North",
            Field::Start => "Start",
            Field::Moves => "Moves",
            Field::Score => "Score",
            Field::Date => "Date",
            Field::Result => "Result",
            Field::Ending => "Ending",
            Field::Tags => "Tags",
        }
    }

    pub(crate) fn labelled(label: &str) -> Option<Field> {
        Field::ALL.into_iter().find(|field| field.label().eq_ignore_ascii_case(label))
    }

    /// Those that came later are also words of a mail's own, so they begin no record.
    pub(crate) fn is_in_version_1(self) -> bool {
        !matches!(self, Field::Date | Field::Result | Field::Ending | Field::Tags)
    }
}

impl fmt::Display for Field {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(self.label())
    }
}
