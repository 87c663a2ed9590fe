//! Kalah's rule pictures, tutorial and tips. Their words are in `kalah.ftl`.

use super::course::{Course, entry};

const ANY_CAPTURE: &[&str] = &["capture", "empty-capture"];

const STONES_ACROSS: &str = "2,3,1,4,0,2/3,5,2,4,1,3 7 11 S";
const NOTHING_ACROSS: &str = "2,3,1,4,0,2/3,0,2,4,1,3 12 11 S";
const ALMOST_OVER: &str = "0,0,0,0,0,2/1,0,2,0,0,0 24 19 S";
const LAST_STONES: &str = "0,0,0,0,0,2/1,0,3,0,2,0 25 15 S";

pub const COURSE: Course = Course {
    topics: &[
        entry("kalah-topic-setup"),
        entry("kalah-topic-sowing").play("5"),
        entry("kalah-topic-lap").at("2,1,2,3,1,10/2,1,3,0,2,1 10 10 S").play("6"),
        entry("kalah-topic-extra-turn").at("3,5,2,3,1,4/4,2,4,1,3,4 6 6 S").play("4 3"),
        entry("kalah-topic-capture").at(STONES_ACROSS).play("2").under(ANY_CAPTURE),
        entry("kalah-topic-nothing-across").at(NOTHING_ACROSS).play("2").under(&["capture"]),
        entry("kalah-topic-empty-capture").at(NOTHING_ACROSS).play("2").under(&["empty-capture"]),
        entry("kalah-topic-no-capture").at(STONES_ACROSS).play("2").under(&["no-capture"]),
        entry("kalah-topic-ending-owner").at(LAST_STONES).play("6").under(&["leftovers=owner"]),
        entry("kalah-topic-ending-emptier").at(LAST_STONES).play("6").under(&["leftovers=emptier"]),
    ],
    questions: &[
        entry("kalah-question-their-row").under(ANY_CAPTURE),
        entry("kalah-question-after-capture").under(ANY_CAPTURE),
        entry("kalah-question-thirteen"),
        entry("kalah-question-last-stone"),
        entry("kalah-question-draw"),
    ],
    tutorial: &[
        entry("kalah-lesson-sow")
            .says("lesson-sow")
            .at("4,4,5,4,4,3/4,4,4,4,4,4 0 0 S")
            .play("5|1|2|3|4|6"),
        entry("kalah-lesson-extra-turn")
            .says("lesson-extra-turn")
            .at("2,3,5,3,4,0/4,5,2,4,3,3 5 5 S")
            .play("4"),
        entry("kalah-lesson-capture")
            .says("lesson-capture")
            .at("1,3,1,4,0,2/3,5,2,4,1,3 8 11 S")
            .play("2")
            .under(ANY_CAPTURE),
        entry("kalah-lesson-save")
            .says("lesson-save")
            .at("1,1,7,0,0,0/0,2,0,0,0,1 20 16 S")
            .play("3")
            .under(ANY_CAPTURE),
        entry("kalah-lesson-finish")
            .says("lesson-finish")
            .at(ALMOST_OVER)
            .play("6")
            .under(&["leftovers=owner"]),
        entry("kalah-lesson-finish")
            .says("lesson-finish-first")
            .at(ALMOST_OVER)
            .play("6")
            .under(&["leftovers=emptier"]),
    ],
    tips: &[
        entry("kalah-tip-count").at("2,5,2,1,3,3/0,0,0,1,0,1 10 20 S").play("2"),
        entry("kalah-tip-extra-turns").at("1,1,2,2,2,1/3,1,0,2,1,1 15 16 S").play("6 5"),
        entry("kalah-tip-set-up").at("0,0,8,0,1,1/5,0,5,0,0,0 13 15 S").play("6 5"),
        entry("kalah-tip-big-pile").at("10,4,1,0,0,0/0,1,0,2,2,0 16 12 S").play("1"),
        entry("kalah-tip-capture-first").at("4,1,4,0,0,3/0,4,0,1,1,0 9 21 S").play("1"),
        entry("kalah-tip-clear").at("1,1,0,2,0,4/2,4,6,0,0,9 13 6 S").play("6"),
        entry("kalah-tip-hoard").at("1,0,10,0,9,0/0,0,0,1,0,0 13 14 S").play("1"),
        entry("kalah-tip-opening").numbered().play("3 6"),
        entry("kalah-tip-answer").numbered().at("5,5,5,5,4,4/4,4,0,5,5,0 0 2 S").play("2 1"),
    ],
    puzzles: include_str!("../../data/puzzles-kalah.txt"),
};
