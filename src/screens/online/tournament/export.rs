//! A tournament outside the app: as a spreadsheet, and as one page to print.

use html_escape::encode_text;
use jiff::civil::Date;
use mancala_rules::Side;
use mancala_tournament::{Dialect, Standing, Tournament};

use super::wording;
use crate::i18n::{Words, say};
use crate::platform::PlatformRequest;
use crate::screens::parts::{date_in_words, title_of};

const STYLE: &str = include_str!("print.css");

pub fn spreadsheet(words: &Words, tournament: &Tournament) -> PlatformRequest {
    let headings = ["place", "name", "points", "sets", "buchholz", "sonneborn", "wins"];
    let dialect = Dialect {
        has_decimal_comma: words.get("decimal-mark") == ",",
        headings: headings.map(|id| words.get(&format!("table-{id}"))),
        note: words.get("table-note"),
        withdrawn: words.get("table-withdrawn"),
        forfeit: words.get("table-forfeit"),
    };
    PlatformRequest::save_dated("tournament", "csv", tournament.to_csv(&dialect))
}

/// The page loads nothing and runs nothing. Its tick boxes work by its style alone.
pub fn page(words: &Words, tournament: &Tournament, date: Option<Date>) -> PlatformRequest {
    let (title, standings) = (title_of(words, tournament), tournament.standings());
    let paper = Paper { words, tournament, title: &title, date, standings: &standings };
    let parts = [
        ("print-pairings", paper.pairings()),
        ("table-standings", paper.standings()),
        ("print-certificates", paper.certificates()),
    ];
    let part = |(id, content): (&str, String)| {
        let label = text("span", &words.get(id));
        format!(
            "<div class=part><label><input type=checkbox checked>{label}</label>\n{content}</div>\n"
        )
    };
    let parts = String::from_iter(parts.into_iter().filter(|(_, it)| !it.is_empty()).map(part));
    let html = format!(
        "<!doctype html>\n<html lang={}>\n<meta charset=utf-8>\n\
         <meta name=viewport content=\"width=device-width\">\n\
         <meta http-equiv=Content-Security-Policy content=\"default-src 'none'; style-src 'unsafe-inline'\">\n\
         {}<style>\n{STYLE}</style>\n{}{parts}</html>\n",
        words.tag(),
        text("title", &title),
        text("aside", &words.get("print-how")),
    );
    PlatformRequest::save_dated("tournament", "html", html)
}

struct Paper<'a> {
    words: &'a Words,
    tournament: &'a Tournament,
    title: &'a str,
    date: Option<Date>,
    standings: &'a [Standing],
}

impl Paper<'_> {
    fn pairings(&self) -> String {
        let Paper { words, tournament, .. } = *self;
        let Some(round) = tournament.rounds().last() else { return String::new() };
        let headings = ["table-place-brief", "print-starts", "print-opponent", "print-result"];
        let rows = (1..).zip(&round.boards).map(|(number, &board)| {
            let [south, north] = Side::BOTH.map(|side| tournament.name(board.player(side)).into());
            let result =
                board.result.map(|result| wording::result(words, tournament, board, result));
            vec![format!("{number}"), south, north, result.unwrap_or_default()]
        });
        let byes = wording::byes(words, tournament, round).unwrap_or_default();
        self.sheet("print-pairings", &table(headings.map(|id| words.get(id)).into(), rows), &byes)
    }

    fn standings(&self) -> String {
        let (words, Some(leader)) = (self.words, self.standings.first()) else {
            return String::new();
        };
        let figures = wording::figures(leader).into_iter().map(|(id, _)| format!("{id}-brief"));
        let headings =
            ["table-place-brief", "table-name"].map(String::from).into_iter().chain(figures);
        let headings = headings.chain(["table-note".into()]).map(|id| words.get(&id));
        let rows = self.standings.iter().map(|standing| {
            let marks = Vec::from_iter(wording::marks(standing).map(|[_, long]| words.get(long)));
            let figures = wording::figures(standing).into_iter().map(|(_, figure)| figure);
            let start = [wording::place(standing), standing.name.clone()];
            start.into_iter().chain(figures).chain([marks.join(" · ")]).collect()
        });
        self.sheet(
            "table-standings",
            &table(headings.collect(), rows),
            &wording::key(words, self.standings),
        )
    }

    /// One for each player with a place, once the places are final.
    fn certificates(&self) -> String {
        let (words, is_final) = (self.words, self.tournament.is_finished());
        let placed =
            Vec::from_iter(self.standings.iter().filter(|it| is_final && it.place.is_some()));
        let certificate = |standing: &&Standing| {
            let place =
                say!(words, "print-place", place = wording::place(standing), count = placed.len());
            let lines = [
                text("h1", &words.get("print-certificate")),
                text("h2", self.title),
                text("strong", &standing.name),
                text("h2", &place),
                text("p", &self.date.map(|date| date_in_words(words, date)).unwrap_or_default()),
                text("footer", &words.get("print-organiser")),
            ];
            format!("<section class=certificate>\n{}</section>\n", lines.concat())
        };
        placed.iter().map(certificate).collect()
    }

    fn sheet(&self, id: &str, table: &str, note: &str) -> String {
        let (words, round) = (self.words, self.tournament.rounds().len());
        let mut heading = words.get(id);
        if round > 0 {
            let rounds = if self.tournament.is_finished() {
                round
            } else {
                self.tournament.planned_rounds().max(round)
            };
            heading = format!(
                "{heading} · {}",
                say!(words, "tournament-round", round = round, rounds = rounds)
            );
        }
        let (title, heading, note) =
            (text("h1", self.title), text("h2", &heading), text("p", note));
        format!("<section>\n{title}{heading}{table}{note}</section>\n")
    }
}

fn table(headings: Vec<String>, rows: impl Iterator<Item = Vec<String>>) -> String {
    let row = |tag, cells: Vec<String>| {
        format!("<tr>{}</tr>\n", String::from_iter(cells.iter().map(|it| text(tag, it))))
    };
    let (head, body) = (row("th", headings), String::from_iter(rows.map(|cells| row("td", cells))));
    format!("<table>\n<thead>{head}</thead>\n<tbody>\n{body}</tbody>\n</table>\n")
}

/// All text reaches the page through here.
fn text(tag: &str, text: &str) -> String {
    format!("<{tag}>{}</{tag}>", encode_text(text))
}
