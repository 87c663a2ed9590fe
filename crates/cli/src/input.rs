//! Where a command's input comes from: the start, `--from`, lines of standard input, or a record.

use std::fmt::Display;
use std::fs::File;
use std::io::{self, BufRead, Read, Write};
use std::path::PathBuf;

use mancala_records::{Encoding, LARGEST_RECORD_FILE, Reader, Scoresheet};
use mancala_rules::{Game, Position, Rules};

use crate::failure::Failure;

const LONGEST_LINE: usize = 64 * 1024;

#[derive(clap::Args)]
pub struct Source {
    /// A game and its house rules, such as `mangala` or `kalah,seeds=3,empty-capture`
    pub rules: Rules,

    /// Start from this position; with `-`, answer each line of standard input
    #[arg(long, value_name = "POSITION", allow_hyphen_values = true)]
    from: Option<String>,
}

impl Source {
    pub fn is_stream(&self) -> bool {
        self.from.as_deref() == Some("-")
    }

    /// Calls `answer` with each position asked about.
    pub fn each_position(
        &self,
        mut answer: impl FnMut(Position) -> Result<(), Failure>,
    ) -> Result<(), Failure> {
        self.each_text(|text| answer(self.parse(text)?))
    }

    /// Calls `answer` with each game asked about: `POSITION | MOVES`, and then the moves in `more`.
    pub fn each_game(
        &self,
        more: &[String],
        mut answer: impl FnMut(Game) -> Result<(), Failure>,
    ) -> Result<(), Failure> {
        self.each_text(|text| {
            let (position, moves) = text.split_once('|').unwrap_or((text, ""));
            let texts = std::iter::once(moves).chain(more.iter().map(String::as_str));
            answer(play(self.parse(position)?, texts.flat_map(str::split_whitespace))?)
        })
    }

    /// Calls `answer` with the text of each request. Bad input in a stream gets its line number.
    fn each_text(
        &self,
        mut answer: impl FnMut(&str) -> Result<(), Failure>,
    ) -> Result<(), Failure> {
        if !self.is_stream() {
            let start = Position::start(self.rules).to_string();
            return answer(self.from.as_ref().unwrap_or(&start));
        }
        let mut stdin = io::stdin().lock();
        let lines = std::iter::from_fn(|| read_line(&mut stdin).transpose());
        for (number, line) in (1u64..).zip(lines) {
            let answered = line.and_then(|line| match line.trim() {
                "" => Ok(()),
                request => answer(request),
            });
            answered.map_err(|failure| match failure {
                Failure::BadInput(cause) => Failure::BadInput(format!("line {number}: {cause}")),
                other => other,
            })?;
        }
        Ok(())
    }

    fn parse(&self, text: &str) -> Result<Position, Failure> {
        Position::parse(self.rules, text).map_err(Failure::bad_input)
    }
}

#[derive(clap::Args)]
pub struct RecordFile {
    /// A file of game records, or `-` for standard input
    file: PathBuf,

    /// The encoding of a file without a byte-order mark, such as `windows-1251`
    #[arg(long, value_name = "NAME", default_value_t)]
    encoding: Encoding,
}

impl RecordFile {
    /// Warns of a file in another encoding, whose moves can still be read.
    pub fn open(&self) -> Result<Reader, Failure> {
        let reader = self.reader()?;
        if reader.is_garbled() {
            self.tell("warning", self.wrong_encoding());
        }
        Ok(reader)
    }

    /// Refuses a file in another encoding, for a command that passes its names and comments on.
    pub fn open_whole(&self) -> Result<Reader, Failure> {
        let reader = self.reader()?;
        if reader.is_garbled() { Err(self.refusal(self.wrong_encoding())) } else { Ok(reader) }
    }

    pub fn warn_about(&self, number: usize, sheet: &Scoresheet) {
        sheet.caveats.iter().for_each(|it| self.tell("warning", format!("game {number}: {it}")));
    }

    /// Says something on standard error that does not stop the command.
    pub fn tell(&self, kind: &str, news: impl Display) {
        let line = format!("{kind}: {}: {news}\n", self.file.display());
        // The results matter more than a closed standard error.
        let _ = io::stderr().write_all(line.as_bytes());
    }

    pub fn refusal(&self, cause: impl Display) -> Failure {
        Failure::BadInput(format!("{}: {cause}", self.file.display()))
    }

    fn reader(&self) -> Result<Reader, Failure> {
        let bytes = self.bytes().map_err(|error| self.refusal(error))?;
        Reader::new(&bytes, self.encoding).map_err(|error| self.refusal(error))
    }

    fn wrong_encoding(&self) -> String {
        let advice = "name its encoding, as in `--encoding windows-1251` or `--encoding utf-16le`";
        format!("it is not {}, so letters are lost; {advice}", self.encoding)
    }

    /// Reads no more than it takes to tell that a file is too large.
    fn bytes(&self) -> io::Result<Vec<u8>> {
        let source: Box<dyn Read> = if self.file == *"-" {
            Box::new(io::stdin())
        } else {
            Box::new(File::open(&self.file)?)
        };
        let mut bytes = Vec::new();
        source.take(LARGEST_RECORD_FILE as u64 + 1).read_to_end(&mut bytes)?;
        Ok(bytes)
    }
}

fn play<'a>(from: Position, moves: impl Iterator<Item = &'a str>) -> Result<Game, Failure> {
    let mut game = Game::new(from);
    for (number, pit) in (1..).zip(moves) {
        let refuse = |cause: String| Failure::BadInput(format!("move {number}: {cause}"));
        let pit = pit.parse().map_err(|error| refuse(format!("{error}")))?;
        game.play(pit).map_err(|why| refuse(format!("{why}")))?;
    }
    Ok(game)
}

pub fn read_line(input: &mut impl BufRead) -> Result<Option<String>, Failure> {
    let mut line = Vec::new();
    let mut limited = input.take(LONGEST_LINE as u64 + 1);
    match limited.read_until(b'\n', &mut line) {
        Ok(0) => Ok(None),
        Ok(length) if length > LONGEST_LINE => {
            Err(Failure::BadInput(format!("longer than {LONGEST_LINE} bytes")))
        }
        Ok(_) => match encoding_rs::UTF_8.decode(&line) {
            (text, _, false) => Ok(Some(text.into())),
            (_, _, true) => Err(Failure::bad_input("not UTF-8 text")),
        },
        Err(error) => Err(Failure::bad_input(error)),
    }
}
