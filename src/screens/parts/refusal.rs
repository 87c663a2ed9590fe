//! Why a text is not a record, in the player's language.

use mancala_records::{Caveat, DEEPEST_VARIATION, MoveFault, RecordError};
use mancala_rules::{IllegalMove, NotationError, ReplayError, RulesError};

use crate::i18n::{Words, say};

pub fn refusal(words: &Words, error: &RecordError) -> String {
    use RecordError::*;
    let bad_tag = |name: &str, cause: String| {
        say!(words, "record-bad-tag-value", label = name, cause = cause)
    };
    match error {
        FileTooLarge => words.get("record-too-large"),
        NewerVersion(_) => words.get("record-newer"),
        UnknownField(label) => say!(words, "record-unknown-line", label = label),
        Repeated(field) => say!(words, "record-repeated", label = field.to_string()),
        Missing(field) => say!(words, "record-missing", label = field.to_string()),
        Rules(cause) => say!(words, "record-bad-rules", cause = bad_rules(words, cause)),
        Start(cause) => say!(words, "record-bad-start", cause = bad_start(words, cause)),
        NotAMove { number, text } => say!(words, "record-not-a-move", number = number, text = text),
        IllegalMove { number, why } => illegal_move(words, *number, *why),
        WrongMove { number, written, fault } => wrong_move(words, *number, written, *fault),
        WrongScore { stated, reached } => {
            say!(words, "record-wrong-score", stated = stated, reached = reached)
        }
        NoLabel(line) => say!(words, "record-no-label", text = line),
        BadTag(line) => say!(words, "record-bad-tag", text = line),
        BadValue { name, value } => say!(words, "record-bad-value", label = name, text = value),
        Conflict { name, one, other } => {
            say!(words, "record-conflict", label = name, one = one, other = other)
        }
        MissingTag(name) => say!(words, "record-missing-tag", label = *name),
        Variant(cause) => bad_tag("Variant", bad_rules(words, cause)),
        Fen(cause) => bad_tag("FEN", bad_start(words, cause)),
        Unmatched { after, bracket } => {
            say!(words, "record-unmatched", number = after, text = bracket.to_string())
        }
        TooDeep => say!(words, "record-too-deep", most = DEEPEST_VARIATION),
        TooManyMoves(most) => say!(words, "record-too-many-moves", most = most),
        TooManyTags(most) => say!(words, "record-too-many-tags", most = most),
        TooManyGames(most) => say!(words, "record-too-many-games", most = most),
        NotARecord | SeveralGames(_) => words.get("record-not-one"),
    }
}

pub fn caveat(words: &Words, caveat: Caveat) -> String {
    match caveat {
        Caveat::CutShort(after) => say!(words, "record-cut-short", number = after),
        Caveat::PlayedOn { after, more } => {
            say!(words, "record-played-on", number = after, more = more)
        }
        Caveat::OpenComment(after) => say!(words, "record-open-comment", number = after),
        Caveat::OtherResult => words.get("record-other-result"),
    }
}

pub fn bad_rules(words: &Words, error: &RulesError) -> String {
    match error {
        RulesError::UnknownGame(text) => say!(words, "rules-unknown-game", text = text),
        RulesError::UnknownHouseRule { choice, .. } => {
            say!(words, "rules-unknown-choice", text = choice)
        }
        RulesError::Conflict(one, other) => say!(words, "rules-conflict", one = one, other = other),
    }
}

pub fn bad_start(words: &Words, error: &NotationError) -> String {
    use NotationError::*;
    match error {
        Shape { example, .. } => say!(words, "start-shape", example = example),
        RowLength { got, width, .. } => say!(words, "start-row", got = *got, needed = *width),
        Count(text) => say!(words, "start-count", text = text),
        TooManyStones => words.get("start-too-many"),
        StoneTotal { needed, got, .. } => say!(words, "start-total", got = *got, needed = *needed),
        Claim { pit, .. } => say!(words, "start-claim", pit = pit.number()),
        Turn(text) => say!(words, "start-turn", text = text),
        Unswept => words.get("start-unswept"),
        Move(_) => error.to_string(),
    }
}

pub fn bad_moves(words: &Words, error: &ReplayError) -> String {
    match error {
        ReplayError::NotAMove { number, text } => {
            say!(words, "record-not-a-move", number = number, text = text)
        }
        ReplayError::Illegal { number, why } => illegal_move(words, *number, *why),
    }
}

fn wrong_move(words: &Words, number: usize, written: &str, fault: MoveFault) -> String {
    let (id, actual) = match fault {
        MoveFault::Illegal(why) => return illegal_move(words, number, why),
        MoveFault::Landing(pit) => ("record-wrong-landing", pit.number()),
        MoveFault::Store(stones) => ("record-wrong-store", stones),
        MoveFault::Gain(stones) => ("record-wrong-gain", stones),
        MoveFault::OutOfTurn => ("record-out-of-turn", 0),
        MoveFault::Numbering => ("record-out-of-step", 0),
        MoveFault::Unreadable | MoveFault::NoClaim | MoveFault::NotLetters => {
            ("record-wrong-move", 0)
        }
    };
    say!(words, id, number = number, text = written, actual = actual)
}

fn illegal_move(words: &Words, number: usize, why: IllegalMove) -> String {
    let (id, pit) = match why {
        IllegalMove::EmptyPit(pit) => ("record-empty-pit", pit.number()),
        IllegalMove::NoSuchPit { pit, .. } => ("record-no-such-pit", pit.number()),
        IllegalMove::GameOver => ("record-game-over", 0),
        IllegalMove::MustFeed(_) => ("record-illegal", 0),
    };
    say!(words, id, number = number, pit = pit)
}
