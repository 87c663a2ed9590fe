//! Pallanguzhi's rule pictures, tutorial and tips. Their words are in `pallanguzhi.ftl`.

use super::course::{Course, entry};

const FIVE_SHORT: &str = "1,0,0,0,2,0,0/0,6,2,0,1,0,0 38 34 S";

pub const COURSE: Course = Course {
    topics: &[
        entry("pallanguzhi-topic-setup"),
        entry("pallanguzhi-topic-sow-on").at("2,1,0,2,0,1,2/1,1,0,0,6,2,5 31 30 S").play("1"),
        entry("pallanguzhi-topic-past-empty").at("1,0,5,1,2,1,1/0,6,2,0,1,2,5 29 28 S").play("5"),
        entry("pallanguzhi-topic-own-four").at("1,2,3,1,0,0,5/2,6,0,1,2,0,5 28 28 S").play("2"),
        entry("pallanguzhi-topic-their-four").at("1,2,0,1,5,0,2/3,1,0,0,2,6,5 28 28 S").play("7"),
        entry("pallanguzhi-topic-last-four").at("1,2,1,3,0,0,5/2,6,0,1,2,0,5 28 28 S").play("2"),
        entry("pallanguzhi-topic-majority").at(FIVE_SHORT).play("5"),
        entry("pallanguzhi-topic-run-out").at("1,0,0,0,2,0,2/0,0,0,0,0,0,0 40 39 S").play("1"),
        entry("pallanguzhi-topic-repetition")
            .at("0,0,0,0,0,0,1/0,0,0,0,0,0,1 42 40 S")
            .play("7 7 1 1 2 2 3 3 4 4 5 5 6 6"),
    ],
    questions: &[
        entry("pallanguzhi-question-two-empty"),
        entry("pallanguzhi-question-again"),
        entry("pallanguzhi-question-for-ever"),
        entry("pallanguzhi-question-family"),
        entry("pallanguzhi-question-draw"),
    ],
    tutorial: &[
        entry("pallanguzhi-lesson-sow")
            .says("lesson-sow-and-stop")
            .at("0,2,0,0,0,0,3/1,0,1,0,0,5,2 35 35 S")
            .play("2|7"),
        entry("pallanguzhi-lesson-sow-on")
            .says("lesson-sow-on")
            .at("3,0,0,0,2,0,0/0,0,5,1,2,0,6 33 32 S")
            .play("1"),
        entry("pallanguzhi-lesson-past-empty")
            .says("lesson-past-empty")
            .at("1,0,0,0,2,0,0/0,6,2,0,1,2,5 33 32 S")
            .play("5"),
        entry("pallanguzhi-lesson-own-four")
            .says("lesson-own-four")
            .at("0,2,3,1,0,0,0/0,5,2,0,1,2,6 31 31 S")
            .play("2"),
        entry("pallanguzhi-lesson-finish").says("lesson-majority").at(FIVE_SHORT).play("5"),
    ],
    tips: &[
        entry("pallanguzhi-tip-gap").at("0,1,3,0,1,1,1/0,8,0,0,1,0,1 33 34 S").play("6"),
        entry("pallanguzhi-tip-follow").at("1,0,1,2,0,1,0/1,0,1,0,0,12,5 28 32 S").play("6"),
        entry("pallanguzhi-tip-threes").at("7,0,2,3,0,3,0/1,0,0,0,1,5,0 30 32 S").play("1"),
        entry("pallanguzhi-tip-their-threes").at("0,1,3,0,0,0,3/1,3,0,0,0,3,0 33 37 S").play("2"),
        entry("pallanguzhi-tip-guard").at("6,0,0,1,1,0,0/0,0,3,0,0,3,0 35 35 S").play("1"),
        entry("pallanguzhi-tip-bait").at("1,0,0,0,2,3,1/1,2,0,0,0,0,8 31 35 S").play("1"),
    ],
    puzzles: include_str!("../../data/puzzles-pallanguzhi.txt"),
};
