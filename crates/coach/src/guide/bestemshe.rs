//! Bestemshe's rule pictures, tutorial and tips. Their words are in `bestemshe.ftl`.

use super::course::{Course, entry};

const ONE_ALONE: &str = "2,4,1,4,3/2,4,2,6,2 10 10 S";
const THEIR_FIVE: &str = "2,4,2,4,2/2,5,2,6,3 10 8 S";
const SIX_SHORT: &str = "2,0,1,4,2/2,5,0,1,1 20 12 S";

pub const COURSE: Course = Course {
    topics: &[
        entry("bestemshe-topic-setup"),
        entry("bestemshe-topic-leave-one").at("2,4,2,4,4/2,4,2,6,2 10 8 S").play("4"),
        entry("bestemshe-topic-lone-stone").at(ONE_ALONE).play("3"),
        entry("bestemshe-topic-even").at(THEIR_FIVE).play("4"),
        entry("bestemshe-topic-no-claim").at("2,4,2,4,4/4,2,2,6,2 10 8 S").play("4"),
        entry("bestemshe-topic-majority").at(SIX_SHORT).play("4"),
        entry("bestemshe-topic-run-out").at("2,0,1,3,0/0,0,0,0,0 22 22 S").play("1"),
    ],
    questions: &[
        entry("bestemshe-question-own-row"),
        entry("bestemshe-question-lap"),
        entry("bestemshe-question-again"),
        entry("bestemshe-question-next"),
        entry("bestemshe-question-notation"),
    ],
    tutorial: &[
        entry("bestemshe-lesson-sow")
            .says("lesson-leave-one")
            .at("5,5,5,5,6/4,6,4,6,4 0 0 S")
            .play("1|2|3|4|5"),
        entry("bestemshe-lesson-lone-stone").says("lesson-lone-stone").at(ONE_ALONE).play("3"),
        entry("bestemshe-lesson-even").says("lesson-even").at(THEIR_FIVE).play("4"),
        entry("bestemshe-lesson-finish").says("lesson-majority").at(SIX_SHORT).play("4"),
    ],
    tips: &[
        entry("bestemshe-tip-count").numbered().at("7,0,1,6,2/2,0,1,9,8 4 10 S").play("4"),
        entry("bestemshe-tip-their-odd").at("0,1,4,4,3/13,3,1,0,3 6 12 S").play("3"),
        entry("bestemshe-tip-your-odd").at("0,15,2,1,2/5,3,1,2,3 8 8 S").play("2"),
        entry("bestemshe-tip-even-up").at("1,2,7,1,3/0,0,0,0,4 16 16 S").play("2"),
        entry("bestemshe-tip-bait").at("0,8,5,4,6/1,2,3,1,6 6 8 S").play("5"),
        entry("bestemshe-tip-slow").at("1,0,0,3,1/0,0,0,0,1 20 24 S").play("1"),
    ],
    puzzles: include_str!("../../data/puzzles-bestemshe.txt"),
};
