//! Mangala's rule pictures, tutorial and tips. Their words are in `mangala.ftl`.

use super::course::{Course, entry};

const KALE: &[&str] = &["kale"];

pub const COURSE: Course = Course {
    topics: &[
        entry("mangala-topic-setup"),
        entry("mangala-topic-sowing").play("5"),
        entry("mangala-topic-lone-stone").at("3,1,4,2,5,3/4,2,5,1,3,3 6 6 S").play("2"),
        entry("mangala-topic-lap").at("2,1,2,3,1,11/2,1,3,0,2,1 10 9 S").play("6"),
        entry("mangala-topic-extra-turn").at("3,5,2,4,1,4/4,2,4,1,3,3 6 6 S").play("4 3"),
        entry("mangala-topic-even").at("2,3,1,4,5,2/2,5,2,4,1,3 7 7 S").play("5"),
        entry("mangala-topic-empty-pit").at("2,4,1,3,0,2/3,5,2,4,1,3 7 11 S").play("2"),
        entry("mangala-topic-claim").at("2,3,1,4,5,2/4,2,5,4,1,3 6 6 S").play("5").under(KALE),
        entry("mangala-topic-claimed-pit")
            .at("2,3,1,4,2,5/4,t,4,4,1,3 9 6 S")
            .play("6")
            .under(KALE),
        entry("mangala-topic-no-claim").at("2,3,1,4,2,8/4,2,4,4,1,2 6 5 S").play("6").under(KALE),
        entry("mangala-topic-ending").at("0,0,0,0,0,1/1,0,3,0,2,0 19 22 S").play("6"),
    ],
    questions: &[
        entry("mangala-question-own-even"),
        entry("mangala-question-nothing-across"),
        entry("mangala-question-after-capture"),
        entry("mangala-question-emptied"),
        entry("mangala-question-match"),
        entry("mangala-question-kale-source").under(KALE),
    ],
    tutorial: &[
        entry("mangala-lesson-sow")
            .says("lesson-leave-one")
            .at("4,4,4,5,4,3/4,4,4,4,4,4 0 0 S")
            .play("5|1|2|3|4|6"),
        entry("mangala-lesson-extra-turn")
            .says("lesson-extra-turn")
            .at("2,3,5,2,4,0/4,4,2,4,4,4 5 5 S")
            .play("3"),
        entry("mangala-lesson-even")
            .says("lesson-even-past-store")
            .at("2,3,1,2,5,3/2,5,2,4,2,2 7 8 S")
            .play("5"),
        entry("mangala-lesson-empty-pit")
            .says("lesson-capture")
            .at("1,4,1,3,0,3/2,6,2,4,1,3 8 10 S")
            .play("2"),
        entry("mangala-lesson-finish")
            .says("lesson-finish-first")
            .at("0,0,0,0,0,1/2,0,3,0,2,1 18 21 S")
            .play("6"),
    ],
    tips: &[
        entry("mangala-tip-count").at("2,3,5,2,1,0/0,0,0,1,1,1 18 14 S").play("3"),
        entry("mangala-tip-nearer-first").at("7,6,1,2,0,0/0,0,1,2,1,1 13 14 S").play("2"),
        entry("mangala-tip-set-up").at("0,2,1,0,1,1/9,1,0,0,0,0 16 17 S").play("6 5"),
        entry("mangala-tip-big-pile").at("0,4,0,8,1,0/1,2,0,2,2,0 20 8 S").play("4"),
        entry("mangala-tip-their-odd").at("0,1,0,0,1,7/1,2,1,1,7,0 10 17 S").play("6"),
        entry("mangala-tip-your-odd").at("5,5,0,0,1,3/6,1,0,5,5,1 10 6 S").play("1"),
        entry("mangala-tip-lone-stone").at("1,0,3,2,1,0/0,1,6,1,3,1 19 10 S").play("1"),
        entry("mangala-tip-race").at("0,0,0,0,3,2/2,3,4,0,3,2 9 20 S").play("6 6 5 6 5|6 5 6 6 5"),
        entry("mangala-tip-opening").numbered().play("5"),
    ],
    puzzles: include_str!("../../data/puzzles-mangala.txt"),
};
