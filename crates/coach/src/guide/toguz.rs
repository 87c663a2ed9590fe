//! Toguz Korgool's rule pictures, tutorial and tips. Their words are in `toguz.ftl`.

use super::course::{Course, entry};

const ONE_ALONE: &str = "4,6,1,8,4,6,5,3,4/4,6,2,6,4,4,2,6,4 42 41 S";
const SIX_SHORT: &str = "2,0,1,3,0,2,5,0,1/4,7,0,1,0,2,0,2,0 76 56 S";

pub const COURSE: Course = Course {
    topics: &[
        entry("toguz-topic-setup"),
        entry("toguz-topic-leave-one").at("4,6,2,8,4,6,5,2,4/4,6,2,6,4,4,2,6,4 42 41 S").play("7"),
        entry("toguz-topic-lone-stone").at(ONE_ALONE).play("3"),
        entry("toguz-topic-even").at("4,6,2,8,4,6,5,2,4/4,7,2,6,4,4,2,6,4 41 41 S").play("7"),
        entry("toguz-topic-claim").at("4,6,2,8,4,6,5,2,4/4,2,6,6,4,4,2,6,4 42 41 S").play("7"),
        entry("toguz-topic-claimed-pit")
            .at("4,6,2,8,4,6,5,6,4/4,t,6,6,4,4,2,6,4 42 39 S")
            .play("8 1"),
        entry("toguz-topic-no-claim")
            .numbered()
            .at("4,6,2,8,4,6,5,2,10/4,6,2,6,4,4,2,6,2 40 39 S")
            .play("9"),
        entry("toguz-topic-majority").at(SIX_SHORT).play("7"),
        entry("toguz-topic-run-out")
            .at("4,0,2,0,4,1,0,0,0/0,0,0,0,0,0,0,0,1 74 76 S")
            .play("6 9 7"),
    ],
    questions: &[
        entry("toguz-question-own-row"),
        entry("toguz-question-lap"),
        entry("toguz-question-in-tuzdyk"),
        entry("toguz-question-draw"),
        entry("toguz-question-notation"),
    ],
    tutorial: &[
        entry("toguz-lesson-sow")
            .says("lesson-leave-one")
            .at("9,9,9,9,9,9,9,9,10/8,10,8,10,8,10,8,10,8 0 0 S")
            .play("1|2|3|4|5|6|7|8|9"),
        entry("toguz-lesson-lone-stone").says("lesson-lone-stone").at(ONE_ALONE).play("3"),
        entry("toguz-lesson-even")
            .says("lesson-even")
            .at("2,4,2,6,2,4,5,2,1/4,7,4,6,4,4,6,6,4 45 44 S")
            .play("7"),
        entry("toguz-lesson-claim")
            .says("lesson-claim")
            .at("2,4,2,6,2,4,2,5,1/4,6,2,6,4,4,6,6,4 46 46 S")
            .play("8"),
        entry("toguz-lesson-finish").says("lesson-majority").at(SIX_SHORT).play("7"),
    ],
    tips: &[
        entry("toguz-tip-count")
            .numbered()
            .at("0,1,7,8,1,5,10,5,0/t,4,8,1,8,4,11,1,1 49 38 S")
            .play("7"),
        entry("toguz-tip-their-odd").at("1,0,2,1,3,t,6,1,2/1,2,13,11,0,1,16,t,2 57 43 S").play("7"),
        entry("toguz-tip-your-odd").at("t,1,0,3,0,0,15,0,0/1,1,1,2,0,t,4,9,1 70 54 S").play("7"),
        entry("toguz-tip-tuzdyk")
            .at("4,2,4,2,1,16,14,13,3/1,2,1,1,17,1,14,14,14 16 22 S")
            .play("9"),
        entry("toguz-tip-deny").at("5,8,1,22,2,3,2,1,4/5,t,1,4,1,7,3,13,6 38 36 S").play("5"),
        entry("toguz-tip-slow").at("1,3,1,t,0,0,0,0,0/0,t,0,0,0,1,0,1,1 75 79 S").play("1"),
    ],
    puzzles: include_str!("../../data/puzzles-toguz.txt"),
};
