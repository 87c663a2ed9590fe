use mancala_computer::handicap::Skill;
use mancala_rules::Rules;
use mancala_training::contest::Player;
use mancala_training::levels::{Calibration, MOST_FOR_EASY, Rung, Skills, Step};

use crate::failure::{Failure, answer};

/// Calibrate a game's ten levels by matches, and print its lines for `levels.txt`
///
/// A line is the game, the level, its skill, its rating, and its score against the level below.
#[derive(clap::Args)]
pub struct Args {
    /// A game
    rules: Rules,

    /// The games of each match; level 9 plays a quarter of them
    #[arg(long, value_name = "N", default_value_t = 400, value_parser = clap::value_parser!(u32).range(1..))]
    games: u32,

    /// The games of Hard's match, which are slow
    #[arg(long, value_name = "N", default_value_t = 100, value_parser = clap::value_parser!(u32).range(1..))]
    hard_games: u32,

    /// The most that a level should score against the one below
    #[arg(long, value_name = "PERCENT", default_value_t = 90, value_parser = clap::value_parser!(u8).range(65..100))]
    steepest: u8,

    /// Easy's skill [default: the least that scores 74% against random play]
    #[arg(long, value_name = "SKILL", value_parser = clap::value_parser!(u8).range(1..=i64::from(MOST_FOR_EASY)))]
    easy: Option<u8>,

    /// The skill at which level 9 is tried first, up to 140
    #[arg(long, value_name = "SKILL", default_value_t = 104)]
    ninth: u8,

    /// Measure the ladder that has these nine skills, such as 0,16,28,40,52,64,76,88,100
    #[arg(long, value_name = "LIST", value_parser = skills, conflicts_with_all = ["easy", "ninth"])]
    skills: Option<Skills>,
}

impl Args {
    pub fn run(self) -> Result<(), Failure> {
        let Args { rules, games, hard_games, steepest, easy, ninth, skills } = self;
        let steepest = f64::from(steepest) / 100.0;
        let (easy, ninth) = (easy.map(Skill), Skill(ninth));
        let calibration = Calibration { rules, games, hard_games, steepest, easy, ninth };
        let report = |[first, second]: [Player; 2], step| {
            eprintln!("{} against {}: {}", name(first), name(second), result(step));
        };
        let rungs = match skills {
            Some(skills) => calibration.measure(skills, report),
            None => calibration.run(report),
        };
        for Rung { level, skill, rating, step } in &rungs {
            let (game, level) = (rules.name(), level.number());
            let skill = skill.map_or("-".into(), |skill| skill.0.to_string());
            let step = step.map(result).unwrap_or_default();
            answer(format!("{game} {level:2} {skill:>3} {rating:4}  {step}").trim_end())?;
        }
        let is_uneven = |step: Step| !calibration.band().contains(&step.score);
        match rungs.iter().find(|rung| rung.step.is_some_and(is_uneven)) {
            Some(Rung { level, .. }) => Err(Failure::Unavailable(format!(
                "level {} is too near the one below or too far above it",
                level.number()
            ))),
            None => Ok(()),
        }
    }
}

fn skills(list: &str) -> Result<Skills, String> {
    let Skill(most) = Skill::MOST;
    let skill = |text: &str| text.trim().parse().ok().filter(|&skill| skill <= most).map(Skill);
    let skills: Option<Vec<Skill>> = list.split(',').map(skill).collect();
    let nine = skills.and_then(|skills| skills.try_into().ok());
    nine.ok_or(format!("it takes nine numbers from 0 to {most}, with commas between"))
}

fn result(Step { score, games }: Step) -> String {
    format!("{:.0}% of {games}", 100.0 * score)
}

fn name(player: Player) -> String {
    match player {
        Player::Level(level) => level.to_string(),
        Player::Skilled(Skill(skill)) => format!("skill {skill}"),
        Player::Random => "random".into(),
        Player::Greedy => "greedy".into(),
        Player::Mcts => "mcts".into(),
    }
}
