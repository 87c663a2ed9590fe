//! Oware's rule pictures, tutorial and tips. Their words are in `oware.ftl`.

use super::course::{Course, entry};

const THREE_IN_A_ROW: &str = "3,1,4,0,5,2/4,1,2,1,5,3 9 8 S";
const NOTHING_TO_PLAY: &str = "2,1,0,1,3,0/0,0,0,0,0,0 21 20 S";
const TWO_SHORT: &str = "1,0,2,0,3,1/3,1,0,2,0,1 23 11 S";

pub const COURSE: Course = Course {
    topics: &[
        entry("oware-topic-setup"),
        entry("oware-topic-pit-to-pit").play("5"),
        entry("oware-topic-skip").at("2,1,12,3,1,0/3,0,4,3,0,4 8 7 S").play("3"),
        entry("oware-topic-two-or-three").at("3,1,4,0,3,2/4,2,5,3,0,4 9 8 S").play("5"),
        entry("oware-topic-chain").at(THREE_IN_A_ROW).play("5"),
        entry("oware-topic-spare").at("2,0,3,1,0,2/1,2,0,0,0,0 19 18 S").play("6"),
        entry("oware-topic-feed").at(NOTHING_TO_PLAY).play("5"),
        entry("oware-topic-majority").at(TWO_SHORT).play("5"),
        entry("oware-topic-run-out").at("2,1,0,1,0,0/0,0,0,0,0,1 21 22 S").play("1 6"),
        entry("oware-topic-repetition")
            .at("0,0,0,0,0,1/0,0,0,0,0,1 24 22 S")
            .play("6 6 1 1 2 2 3 3 4 4 5 5"),
    ],
    questions: &[
        entry("oware-question-own-row"),
        entry("oware-question-again"),
        entry("oware-question-forbidden"),
        entry("oware-question-draw"),
    ],
    tutorial: &[
        entry("oware-lesson-sow").says("lesson-sow").play("5|1|2|3|4|6"),
        entry("oware-lesson-two-or-three")
            .says("lesson-two-or-three")
            .at("3,1,4,0,3,1/4,2,5,3,0,4 9 9 S")
            .play("5"),
        entry("oware-lesson-chain").says("lesson-chain").at(THREE_IN_A_ROW).play("5"),
        entry("oware-lesson-feed").says("lesson-feed").at(NOTHING_TO_PLAY).play("5"),
        entry("oware-lesson-finish").says("lesson-majority").at(TWO_SHORT).play("5"),
    ],
    tips: &[
        entry("oware-tip-targets").at("0,1,2,8,5,2/0,0,6,1,1,2 9 11 S").play("4"),
        entry("oware-tip-guard").at("2,2,1,0,4,2/2,6,0,0,2,0 17 10 S").play("1"),
        entry("oware-tip-pile").at("2,2,0,4,16,0/0,1,0,1,1,2 12 7 S").play("5"),
        entry("oware-tip-bait").at("1,0,0,1,17,2/0,0,0,3,1,1 11 11 S").play("1"),
        entry("oware-tip-leave-some").at("1,7,2,1,3,5/2,1,1,0,0,0 16 9 S").play("5"),
        entry("oware-tip-threat").at("0,2,5,6,1,0/2,0,3,0,0,3 16 10 S").play("5"),
    ],
    puzzles: include_str!("../../data/puzzles-oware.txt"),
};
