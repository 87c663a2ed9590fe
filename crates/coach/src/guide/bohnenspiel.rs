//! Bohnenspiel's rule pictures, tutorial and tips. Their words are in `bohnenspiel.ftl`.

use super::course::{Course, entry};

const THEIR_THREE: &str = "1,0,1,0,3,0/4,3,7,2,0,5 24 22 S";
const OWN_FIVE: &str = "2,2,5,0,1,0/4,2,7,2,0,5 22 20 S";
const THREE_IN_A_ROW: &str = "2,2,2,0,3,1/3,5,7,2,0,5 20 20 S";
const THREE_SHORT: &str = "1,0,1,0,3,0/4,3,0,2,0,2 34 22 S";

pub const COURSE: Course = Course {
    topics: &[
        entry("bohnenspiel-topic-setup"),
        entry("bohnenspiel-topic-pit-to-pit").play("5"),
        entry("bohnenspiel-topic-full-lap").at("2,1,13,5,1,0/3,0,4,2,0,5 18 18 S").play("3"),
        entry("bohnenspiel-topic-two-four-six").at(THEIR_THREE).play("5"),
        entry("bohnenspiel-topic-own-row").at(OWN_FIVE).play("1"),
        entry("bohnenspiel-topic-chain").at(THREE_IN_A_ROW).play("5"),
        entry("bohnenspiel-topic-majority").at(THREE_SHORT).play("5"),
        entry("bohnenspiel-topic-run-out").at("1,0,2,0,3,0/0,0,0,0,0,0 34 32 S").play("1"),
        entry("bohnenspiel-topic-repetition")
            .at("0,0,0,0,0,1/0,0,0,0,0,1 36 34 S")
            .play("6 6 1 1 2 2 3 3 4 4 5 5"),
    ],
    questions: &[
        entry("bohnenspiel-question-eight"),
        entry("bohnenspiel-question-in-passing"),
        entry("bohnenspiel-question-feed"),
        entry("bohnenspiel-question-again"),
        entry("bohnenspiel-question-draw"),
    ],
    tutorial: &[
        entry("bohnenspiel-lesson-sow").says("lesson-sow").play("5|1|2|3|4|6"),
        entry("bohnenspiel-lesson-two-four-six")
            .says("lesson-two-four-six")
            .at(THEIR_THREE)
            .play("5"),
        entry("bohnenspiel-lesson-own-row").says("lesson-own-row").at(OWN_FIVE).play("1"),
        entry("bohnenspiel-lesson-chain").says("lesson-chain").at(THREE_IN_A_ROW).play("5"),
        entry("bohnenspiel-lesson-finish").says("lesson-majority").at(THREE_SHORT).play("5"),
    ],
    tips: &[
        entry("bohnenspiel-tip-targets").at("2,0,2,1,9,4/0,1,5,1,1,0 22 24 S").play("6"),
        entry("bohnenspiel-tip-own-row").at("1,0,3,1,3,3/2,1,6,0,0,0 24 28 S").play("3"),
        entry("bohnenspiel-tip-guard").at("5,1,0,1,0,0/1,2,5,0,0,1 28 28 S").play("1"),
        entry("bohnenspiel-tip-bait").at("1,0,8,0,3,0/0,0,0,0,1,17 18 24 S").play("1"),
        entry("bohnenspiel-tip-pile").at("4,3,3,2,20,0/2,3,3,0,4,0 12 16 S").play("5"),
        entry("bohnenspiel-tip-slow").at("1,0,0,0,3,5/0,0,0,0,0,1 30 32 S").play("1"),
    ],
    puzzles: include_str!("../../data/puzzles-bohnenspiel.txt"),
};
