//! What a match came to, as text, JSON and CSV.

use std::io::{self, Write};
use std::time::Duration;

use formats::grouped;
use rules::Tile;
use serde_json::{Value, json};
use store::AgentName;

use super::comparison::Comparison;
use crate::cli::columns::{self, Align};
use crate::cli::games::{Report, whole};
use crate::cli::output::{self, rounded};

pub struct Entry {
    pub name: AgentName,
    pub report: Report,
}

pub struct Results {
    pub title: String,
    /// There is at least one entry. An agent that was interrupted or given up has fewer games than the others.
    pub entries: Vec<Entry>,
}

pub fn most_games(entries: &[Entry]) -> Option<usize> {
    entries.iter().map(|entry| entry.report.outcomes.len()).max()
}

impl Results {
    fn comparisons(&self) -> impl Iterator<Item = Comparison<'_>> {
        let with_later = |(place, first)| self.entries[place..].iter().map(move |second| (first, second));
        (1..).zip(&self.entries).flat_map(with_later).filter_map(|(first, second)| Comparison::of(first, second))
    }

    /// Lists the tiles from the largest that all games made to the largest that any did.
    pub fn tiles(&self) -> Vec<Tile> {
        let exponents = || self.entries.iter().flat_map(|entry| entry.report.tiles()).map(Tile::exponent);
        (exponents().min().unwrap_or(1)..=exponents().max().unwrap_or(0)).map(Tile::from_exponent).collect()
    }

    /// An agent's name, with a note if it played fewer games than the others or forfeited some.
    pub fn label(&self, Entry { name, report }: &Entry) -> String {
        let (games, forfeits) = (report.outcomes.len(), report.forfeits());
        let fewer = (Some(games) < most_games(&self.entries)).then(|| format!(", only {}", output::games(games)));
        let forfeited = (forfeits > 0).then(|| format!(", {} forfeited", grouped(forfeits)));
        [Some(name.to_string()), fewer, forfeited].into_iter().flatten().collect()
    }

    pub fn print(&self, out: &mut impl Write) -> io::Result<()> {
        writeln!(out, "{}\n", self.title)?;
        let figures = self.entries.iter().map(|entry @ Entry { report, .. }| {
            let time = report.seconds_per_move().map(|seconds| format!("{:.1?}", Duration::from_secs_f64(seconds)));
            let [error, time] = [report.standard_error.map(whole), time].map(Option::unwrap_or_default);
            vec![self.label(entry), whole(report.mean_score), error, whole(report.median_score()), time]
        });
        let heads = ["Mean score", "Standard error", "Median", "Time a move"].map(str::to_owned);
        print_by_agent(out, "Agent", &heads, figures.collect())?;

        let tiles = self.tiles();
        let shares = self.entries.iter().map(|entry| {
            let shares = tiles.iter().map(|&tile| format!("{:.1}%", 100.0 * entry.report.share_reaching(tile)));
            [entry.name.to_string()].into_iter().chain(shares).collect()
        });
        print_by_agent(out, "Reached", &Vec::from_iter(tiles.iter().map(Tile::to_string)), shares.collect())?;
        self.comparisons().try_for_each(|comparison| writeln!(out, "{}", comparison.verdict()))
    }

    pub fn to_json(&self) -> Value {
        let agents = self.entries.iter().map(|Entry { name, report }| {
            let mut agent = report.to_json();
            agent["name"] = json!(name);
            agent["median_score"] = json!(report.median_score());
            agent["seconds_per_move"] = json!(report.seconds_per_move().map(|seconds| rounded(seconds, 9)));
            agent["forfeits"] = json!(report.forfeits());
            agent
        });
        let comparisons = self.comparisons().map(|Comparison { first, second, difference, interval, .. }| {
            let (low, high) = interval.map(|interval| (*interval.start(), *interval.end())).unzip();
            let [low, high] = [low, high].map(|end| end.map(|end| rounded(end, 3)));
            json!({ "first": first, "second": second, "difference": difference, "low": low, "high": high })
        });
        json!({ "agents": Vec::from_iter(agents), "comparisons": Vec::from_iter(comparisons) })
    }

    pub fn write_csv(&self, file: impl Write) -> io::Result<()> {
        let mut table = csv::Writer::from_writer(file);
        table.write_record(["agent", "seed", "score", "moves", "biggest_tile", "forfeited", "seconds"])?;
        for Entry { name, report } in &self.entries {
            // A spreadsheet would run a name that starts like this as a formula.
            let name =
                if name.as_str().starts_with(['=', '+', '-', '@']) { format!("'{name}") } else { name.to_string() };
            for game in &report.outcomes {
                let tile = game.board.biggest_tile().map_or(0, Tile::value);
                let (forfeited, seconds) =
                    (u8::from(game.forfeit.is_some()), format!("{:.6}", game.time.as_secs_f64()));
                table.serialize((&name, game.seed, game.score, game.moves, tile, forfeited, seconds))?;
            }
        }
        table.flush()
    }
}

fn print_by_agent(out: &mut impl Write, corner: &str, heads: &[String], rows: Vec<Vec<String>>) -> io::Result<()> {
    let heads = [(corner, Align::Left)].into_iter().chain(heads.iter().map(|head| (head.as_str(), Align::Right)));
    columns::print(out, &Vec::from_iter(heads), rows)?;
    writeln!(out)
}
