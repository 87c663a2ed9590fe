//! Avalanche's rule pictures, tutorial and tips. Their words are in `avalanche.ftl`.

use super::course::{Course, entry};

const ALMOST_OVER: &str = "0,0,0,0,0,2/0,1,2,0,0,0 24 19 S";
const LAST_STONES: &str = "0,0,0,0,0,2/0,1,3,0,2,0 25 15 S";

pub const COURSE: Course = Course {
    topics: &[
        entry("avalanche-topic-setup"),
        entry("avalanche-topic-sowing").at("2,3,1,4,4,2/3,0,2,4,1,3 10 9 S").play("5"),
        entry("avalanche-topic-relay").at("2,2,1,3,0,2/0,3,2,4,1,3 13 12 S").play("2"),
        entry("avalanche-topic-their-row").at("2,2,1,3,0,2/3,0,2,4,1,3 13 12 S").play("2"),
        entry("avalanche-topic-relay-home").at("3,2,0,2,1,4/4,2,0,1,3,4 11 11 S").play("2"),
        entry("avalanche-topic-no-capture").at("2,3,1,4,0,2/3,5,2,4,1,3 7 11 S").play("2"),
        entry("avalanche-topic-ending-owner").at(LAST_STONES).play("6").under(&["leftovers=owner"]),
        entry("avalanche-topic-ending-emptier")
            .at(LAST_STONES)
            .play("6")
            .under(&["leftovers=emptier"]),
    ],
    questions: &[
        entry("avalanche-question-for-ever"),
        entry("avalanche-question-empty-midway"),
        entry("avalanche-question-first-player").under(&["seeds=4"]),
        entry("avalanche-question-draw"),
    ],
    tutorial: &[
        entry("avalanche-lesson-relay")
            .says("lesson-relay")
            .at("1,0,2,0,3,0/0,0,4,1,3,2 16 16 S")
            .play("3"),
        entry("avalanche-lesson-extra-turn")
            .says("lesson-extra-turn")
            .at("1,0,1,3,0,0/0,2,4,1,3,2 16 15 S")
            .play("4"),
        entry("avalanche-lesson-relay-home")
            .says("lesson-relay-home")
            .at("1,0,2,0,1,0/0,2,4,1,3,2 16 16 S")
            .play("3"),
        entry("avalanche-lesson-finish")
            .says("lesson-finish")
            .at(ALMOST_OVER)
            .play("6")
            .under(&["leftovers=owner"]),
        entry("avalanche-lesson-finish")
            .says("lesson-finish-first")
            .at(ALMOST_OVER)
            .play("6")
            .under(&["leftovers=emptier"]),
    ],
    tips: &[
        entry("avalanche-tip-follow").at("1,1,0,2,1,0/1,0,4,0,0,1 17 20 S").play("1"),
        entry("avalanche-tip-order").at("0,0,0,2,2,1/0,0,0,4,1,1 19 18 S").play("6"),
        entry("avalanche-tip-refill").at("0,2,1,0,2,1/0,1,0,0,0,6 17 18 S").play("6 5"),
        entry("avalanche-tip-lap").at("1,1,0,1,4,0/2,3,0,1,0,1 18 16 S").play("5"),
        entry("avalanche-tip-spoil").at("1,1,0,1,0,3/0,1,0,3,0,1 19 18 S").play("6"),
        entry("avalanche-tip-hoard").at("1,0,0,0,4,2/0,0,0,0,1,1 19 20 S").play("1"),
    ],
    puzzles: include_str!("../../data/puzzles-avalanche.txt"),
};
