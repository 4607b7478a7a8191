//! A report as tables for people.

use evopath::evolve::engine::{RunSpec, SETTINGS};
use evopath::lab::tune::{
    Clock, Comparison, Curves, Estimate, Pair, Summary, Table, TuneReport, TuneSpec, VariantResult,
};
use indicatif::HumanCount;
use serde_json::Value;

type Rows = Vec<Vec<String>>;

/// The generations at which the curves are read off, times each power of ten.
const STOPS: [u32; 3] = [1, 2, 5];

pub fn describe(spec: &TuneSpec, report: &TuneReport) -> String {
    let mut parts = Vec::new();
    if let Some(table) = &report.table {
        parts.extend(sweep(table, &report.arms));
    } else if let Some(comparison) = &report.comparison {
        parts.extend(variants(comparison, &report.arms));
    } else if !report.arms.is_empty() {
        parts.extend(report.curves.as_ref().map(|curves| success_so_far(curves, &report.arms)));
        parts.push(side_by_side(report.arms.iter().map(|arm| (arm.role.name().into(), arm))));
    }
    parts.extend(report.verdict.iter().chain(&report.notes).map(ToString::to_string));
    if let Some(best) = &report.best {
        let flag =
            |(name, value): (&String, &Value)| flag(name, &value.to_string().replace('"', ""));
        let flags: Vec<_> = super::flags(spec, best).iter().map(flag).collect();
        parts.push(format!("Use: evopath solve MAP {}", flags.join(" ")));
    }
    let (runs, moves) = (HumanCount(report.trials.into()), count(report.moves));
    parts.push(format!("{runs} runs, {moves} moves, seed {}", spec.base.seed));
    parts.join("\n\n")
}

/// The grid of efforts, then its best cell beside the paper's, each with its control.
fn sweep(Table { x, y, cells }: &Table, arms: &[Summary]) -> [String; 2] {
    let paper = x.paper.zip(y.paper).map(|(column, row)| row * x.values.len() + column);
    let mut rows = vec![[vec![y.setting.key.into()], x.values.clone()].concat()];
    for (index, cell) in cells.iter().enumerate() {
        if index % x.values.len() == 0 {
            rows.push(vec![y.values[index / x.values.len()].clone()]);
        }
        let effort = cell.map_or(String::new(), |cell| count(arms[cell.arm].effort.value));
        let mark = if Some(index) == paper { "*" } else { "" };
        rows[index / x.values.len() + 1].push(format!("{mark}{effort}"));
    }
    let heading = format!(
        "Moves per arrival, with {} across (* the paper's values, - no arrival)",
        x.setting.key
    );

    let effort =
        |index: usize| cells[index].map_or(f64::INFINITY, |cell| arms[cell.arm].effort.value);
    let least = (0..cells.len()).min_by(|&a, &b| effort(a).total_cmp(&effort(b)));
    let mut chosen = Vec::new();
    for (name, index) in [("least", least), ("paper's", paper)] {
        let Some((index, Some(cell))) = index.map(|index| (index, cells[index])) else { continue };
        let (x, y) = (&x.values[index % x.values.len()], &y.values[index / x.values.len()]);
        chosen.push((format!("{name} ({x}, {y})"), &arms[cell.arm]));
        chosen.push(("random control".into(), &arms[cell.control]));
    }
    if chosen.len() == 4 && chosen[1] == chosen[3] {
        chosen.remove(1);
    }
    [format!("{heading}\n{}", align(&rows)), side_by_side(chosen.into_iter())]
}

/// Each variant's settings, its arrivals, and the test of each pair.
fn variants(comparison: &Comparison, arms: &[Summary]) -> [String; 3] {
    let Comparison { against, limit, variants, pairs, .. } = comparison;
    let (mean, show): (_, fn(f64) -> String) = match against {
        Clock::Generations => ("mean generation", |generation| format!("{generation:.1}")),
        Clock::Moves => ("mean moves", count),
    };
    let mut legend = Vec::new();
    let mut rows = vec![texts(["", "runs", "arrive", "95% interval", mean, "95% interval"])];
    for (VariantResult { name, arrival, .. }, arm) in variants.iter().zip(arms) {
        legend.push(format!("{name}: {}", changes(&arm.run)));
        let bound = if arm.arrivals < arm.runs { ">=" } else { "" };
        let (mean, spread) = match arm.arrivals {
            0 => ("-".into(), "-".into()),
            _ => (format!("{bound}{}", show(arrival.value)), interval(arrival, show)),
        };
        let (share, shares) = (percent(arm.success.value), interval(&arm.success, percent));
        rows.push(vec![name.clone(), arm.runs.to_string(), share, shares, mean, spread]);
    }
    let mut tests = vec![texts(["", "wins", "p", "difference"])];
    for &Pair { ahead, behind, wins, p, real } in pairs {
        tests.push(vec![
            format!("{} against {}", variants[ahead].name, variants[behind].name),
            percent(wins),
            if p < 0.001 { "<0.001".into() } else { format!("{:.3}", (p * 1e3).floor() / 1e3) },
            if real { "real" } else { "could be chance" }.into(),
        ]);
    }
    let (limit, unit) = (HumanCount((*limit).into()), against.name());
    let note = format!("A run that does not arrive counts as the limit, {limit} {unit}.");
    [legend.join("\n"), format!("{}\n{note}", align(&rows)), align(&tests)]
}

/// The flags of `solve` that give these settings.
fn changes(run: &RunSpec) -> String {
    let own = run.resolved();
    let preset = RunSpec { length: own.length, ..RunSpec::new(run.engine, 0) }.resolved();
    let preset = RunSpec { length: RunSpec::new(run.engine, 0).resolved().length, ..preset };
    let changed = SETTINGS.iter().filter(|setting| setting.get(&own) != setting.get(&preset));
    let flags = changed.filter_map(|setting| Some(flag(setting.key, &setting.get(&own)?)));
    [flag("engine", run.engine.name)].into_iter().chain(flags).collect::<Vec<_>>().join(" ")
}

/// Quoted, if a shell would read the value as more than a word.
fn flag(name: &str, value: &str) -> String {
    let is_word = value.chars().all(|it| it.is_ascii_alphanumeric() || ".:-".contains(it));
    if is_word { format!("--{name} {value}") } else { format!("--{name} '{value}'") }
}

fn texts<const N: usize>(words: [&str; N]) -> Vec<String> {
    words.map(String::from).into()
}

fn success_so_far(curves: &Curves, arms: &[Summary]) -> String {
    let names = arms.iter().map(|arm| arm.role.name().into());
    let mut rows: Rows = vec![["by generation".into()].into_iter().chain(names).collect()];
    for (index, &generation) in curves.generations.iter().enumerate() {
        let round = generation == 0
            || STOPS.iter().any(|stop| stop * 10u32.pow(generation.ilog10()) == generation);
        if round || index + 1 == curves.generations.len() {
            let shares = curves.success.iter().map(|curve| curve.get(index));
            let shares =
                shares.map(|share| share.map_or(String::new(), |share| percent(share.value)));
            rows.push([generation.to_string()].into_iter().chain(shares).collect());
        }
    }
    align(&rows)
}

fn side_by_side<'a>(arms: impl Iterator<Item = (String, &'a Summary)>) -> String {
    let headings = ["", "runs", "arrive", "95% interval", "moves per arrival", "95% interval"];
    let mut rows = vec![texts(headings)];
    for (name, Summary { runs, success, effort, .. }) in arms {
        rows.push(vec![
            name,
            runs.to_string(),
            percent(success.value),
            interval(success, percent),
            count(effort.value),
            interval(effort, count),
        ]);
    }
    align(&rows)
}

fn interval(estimate: &Estimate, show: fn(f64) -> String) -> String {
    if estimate.high.is_finite() {
        format!("{} to {}", show(estimate.low), show(estimate.high))
    } else {
        format!("over {}", show(estimate.low))
    }
}

fn percent(share: f64) -> String {
    format!("{:.1}%", share * 100.0)
}

/// To about three figures, as 950, 21.4k or 156M.
fn count(number: f64) -> String {
    if number.is_infinite() {
        return "-".into();
    }
    let units = [(1e9, "G"), (1e6, "M"), (1e3, "k")];
    let (size, unit) =
        units.into_iter().find(|&(size, _)| number >= size * 0.9995).unwrap_or((1.0, ""));
    let decimals = usize::from(size > 1.0 && number < size * 99.95);
    format!("{:.decimals$}{unit}", number / size)
}

/// Columns two spaces apart: the first to the left, the rest to the right.
fn align(rows: &Rows) -> String {
    let width =
        |column: usize| rows.iter().map(|row| row[column].chars().count()).max().unwrap_or(0);
    let line = |row: &Vec<String>| {
        let cell = |(column, text): (usize, &String)| match column {
            0 => format!("{text:<0$}", width(column)),
            _ => format!("{text:>0$}", width(column) + 2),
        };
        row.iter().enumerate().map(cell).collect::<String>()
    };
    rows.iter().map(line).collect::<Vec<_>>().join("\n")
}
