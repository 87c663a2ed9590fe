//! Congkak's rule pictures, tutorial and tips. Their words are in `congkak.ftl`.

use super::course::{Course, entry};

const LAST_STONE: &str = "0,0,0,0,0,0,1/0,0,0,0,0,0,0 49 48 S";

pub const COURSE: Course = Course {
    topics: &[
        entry("congkak-topic-setup"),
        entry("congkak-topic-sowing").at("3,2,4,1,5,4,2/3,0,5,2,4,1,3 30 29 S").play("5"),
        entry("congkak-topic-extra-turn").at("3,2,4,1,3,4,2/3,0,5,2,4,1,3 31 30 S").play("5"),
        entry("congkak-topic-relay").at("3,2,4,5,1,4,2/3,0,5,2,4,1,3 30 29 S").play("2"),
        entry("congkak-topic-their-row").at("3,2,4,5,1,4,2/2,5,3,0,4,1,3 30 29 S").play("7"),
        entry("congkak-topic-capture").at("3,3,1,4,0,4,2/3,1,6,2,4,1,3 31 30 S").play("2"),
        entry("congkak-topic-nothing-across").at("3,3,1,4,0,4,2/3,1,0,2,4,1,3 34 33 S").play("2"),
        entry("congkak-topic-pass").at("1,0,2,0,0,0,1/0,0,0,0,0,0,0 48 46 S").play("1 3"),
        entry("congkak-topic-finish").at(LAST_STONE).play("7"),
    ],
    questions: &[
        entry("congkak-question-for-ever"),
        entry("congkak-question-store-then-empty"),
        entry("congkak-question-first-player"),
        entry("congkak-question-real-board"),
        entry("congkak-question-draw"),
    ],
    tutorial: &[
        entry("congkak-lesson-sow")
            .says("lesson-sow")
            .at("0,0,0,0,5,0,4/2,0,0,3,1,4,2 39 38 S")
            .play("5|7"),
        entry("congkak-lesson-extra-turn")
            .says("lesson-extra-turn")
            .at("1,0,0,0,3,0,4/2,1,0,3,1,0,0 42 41 S")
            .play("5"),
        entry("congkak-lesson-relay")
            .says("lesson-relay")
            .at("0,3,0,0,1,0,0/0,0,2,3,1,4,2 41 41 S")
            .play("2"),
        entry("congkak-lesson-capture")
            .says("lesson-capture")
            .at("0,3,0,0,0,0,2/0,0,6,3,1,4,2 39 38 S")
            .play("2"),
        entry("congkak-lesson-finish").says("lesson-last-stone").at(LAST_STONE).play("7"),
    ],
    tips: &[
        entry("congkak-tip-follow").at("0,1,1,0,2,0,0/0,0,3,0,0,0,1 43 47 S").play("2"),
        entry("congkak-tip-order").at("1,0,0,1,1,2,1/1,0,2,0,0,0,2 41 46 S").play("7"),
        entry("congkak-tip-hunt").at("1,1,1,0,0,1,0/0,0,5,1,0,0,1 41 46 S").play("2"),
        entry("congkak-tip-guard").at("6,0,0,0,2,1,0/0,3,0,0,0,1,0 40 45 S").play("1"),
        entry("congkak-tip-pass").at("1,0,0,0,0,1,3/0,0,0,0,0,0,0 46 47 S").play("1"),
        entry("congkak-tip-opening").numbered().play("1 2 7 7 1 3 1 4 7"),
    ],
    puzzles: include_str!("../../data/puzzles-congkak.txt"),
};
