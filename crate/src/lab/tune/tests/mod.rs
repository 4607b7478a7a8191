mod comparing;

use super::*;
use crate::evolve::engine::*;
use crate::grid::sketch;
use crate::rng::Rng;

const FIELD: &str = "800000000000/000001000000/000001000000/000001000100/000000000109";
/// Its 26 steps are all but impossible to hit on in 28 moves.
const HAIRPIN: &str = "8000000000000/1111111111110/9000000000000";

fn spec(kind: Kind, length: u32) -> TuneSpec {
    let base = RunSpec { length: Some(length), ..RunSpec::new(PAPER, 7) };
    TuneSpec { kind, base, runs: Some(20), budget: 60, ..TuneSpec::default() }
}

fn small_sweep() -> TuneSpec {
    TuneSpec {
        x_values: "0,0.6".into(),
        y_values: "0.01 0.050 0.3".into(),
        ..spec(Kind::Sweep, 40)
    }
}

/// Runs an experiment with up to `workers` jobs out at once, which come back in a random order.
fn conduct(map: &str, spec: &TuneSpec, workers: usize) -> Experiment {
    let (grid, mut rng) = (sketch(map), Rng::new(workers as u32));
    let problem = Problem::new(grid.clone().into());
    let mut experiment = Experiment::new(&grid, spec).unwrap();
    let (mut out, mut progress) = (Vec::new(), 0.0);
    while !experiment.is_done() {
        out.extend(std::iter::from_fn(|| experiment.next_job()).take(workers - out.len()));
        let (number, job) = out.swap_remove(rng.index(out.len()));
        experiment.submit(number, &job.work(&problem).unwrap());
        assert!((0.0..=1.0).contains(&experiment.progress()));
        assert!(experiment.progress() > progress - 0.2);
        progress = experiment.progress();
    }
    experiment
}

fn report(map: &str, spec: &TuneSpec) -> TuneReport {
    conduct(map, spec, 1).report()
}

fn codes(report: &TuneReport) -> Vec<&'static str> {
    report.verdict.iter().chain(&report.notes).map(|note| note.code()).collect()
}

#[test]
fn results_do_not_depend_on_the_number_of_workers_or_their_order() {
    for spec in [small_sweep(), spec(Kind::Find, 40), spec(Kind::Curves, 40)] {
        let [one, many] = [1, 16].map(|workers| conduct(FIELD, &spec, workers));
        assert_eq!(one.report(), many.report());
        assert_eq!(one.typical_run(0), many.typical_run(0));
        assert!(one.report().arms[0].arrivals > 0);
    }
}

#[test]
fn a_result_that_is_not_waited_for_is_ignored() {
    let mut experiment = Experiment::new(&sketch(FIELD), &small_sweep()).unwrap();
    let trial = Trial { seed: 0, generation: 0, moves: 1, distance: 0 };
    for number in [0, 0, usize::MAX] {
        experiment.submit(number, &[trial]);
    }
    assert_eq!(experiment.report().trials, 1);
}

#[test]
fn a_sweep_counts_the_moves_of_failed_runs_too() {
    let report = report(FIELD, &TuneSpec { generations: Some(2), ..small_sweep() });
    let problem = Problem::new(sketch(FIELD).into());
    for arm in &report.arms {
        let (mut moves, mut arrivals) = (0, 0);
        for seed in arm.run.seed..arm.run.seed + 20 {
            let mut run = RunSpec { seed, ..arm.run.clone() }.start(&problem).unwrap();
            while run.standing().solved_at.is_none() && run.standing().generation < 2 {
                run.step();
            }
            moves += run.standing().moves;
            arrivals += u32::from(run.standing().solved_at.is_some());
        }
        assert_eq!((arm.runs, arm.arrivals), (20, arrivals));
        assert_eq!(arm.effort.value, moves as f64 / f64::from(arrivals));
    }
    assert!(report.arms.iter().any(|arm| (1..20).contains(&arm.arrivals)));
}

#[test]
fn a_sweep_marks_the_papers_point_and_shares_one_control() {
    let TuneReport { table, arms, .. } = report(FIELD, &small_sweep());
    let Table { x, y, cells } = table.unwrap();
    assert_eq!((x.paper, y.paper, &y.values[1][..]), (Some(1), Some(1), "0.05"));
    let Cell { arm, control } = cells[3].unwrap();
    assert_eq!(RunSpec { seed: 7, ..arms[arm].run.clone() }, small_sweep().base.resolved());
    assert_eq!((arms[control].run.engine, arms.len()), (RANDOM, 7));
}

#[test]
fn any_two_settings_can_be_swept_and_each_cell_has_a_control_of_its_own_size() {
    for &x in SETTINGS {
        for y in SETTINGS.iter().copied().filter(|&y| y != x) {
            let base = RunSpec { islands: Some(2), ..RunSpec::default() };
            let (table, entries) =
                sweep::plan(&TuneSpec { base, x, y, ..TuneSpec::default() }).unwrap();
            assert!(table.x.paper.is_some() && table.y.paper.is_some());
            for (index, cell) in table.cells.iter().enumerate() {
                let Some(cell) = cell else { continue };
                let [own, control] = [cell.arm, cell.control].map(|i| entries[i].1.resolved());
                assert_eq!(x.get(&own).unwrap(), table.x.values[index % table.x.values.len()]);
                assert_eq!(y.get(&own).unwrap(), table.y.values[index / table.x.values.len()]);
                assert_eq!((own.population, own.length), (control.population, control.length));
            }
        }
    }
}

#[test]
fn values_that_cannot_go_together_leave_a_gap() {
    let (x_values, y_values) = ("4,10".into(), "0,8".into());
    let spec = TuneSpec { x: POPULATION, y: ELITES, x_values, y_values, ..small_sweep() };
    let cells = report(FIELD, &spec).table.unwrap().cells;
    assert_eq!(cells.iter().map(Option::is_some).collect::<Vec<_>>(), [true, true, false, true]);
}

#[test]
fn a_typical_run_replays_to_its_first_arrival() {
    let (spec, generation) = conduct(FIELD, &small_sweep(), 1).typical_run(0).unwrap();
    let problem = Problem::new(sketch(FIELD).into());
    let mut run = spec.start(&problem).unwrap();
    (0..generation).for_each(|_| run.step());
    assert_eq!(run.standing().solved_at, Some(generation));
}

#[test]
fn curves_rise_to_the_success_rate_and_add_the_users_settings() {
    for generations in [0, 30, 2_500] {
        let mut spec =
            TuneSpec { generations: Some(generations), budget: 500, ..spec(Kind::Curves, 40) };
        spec.base.mutation = Some(0.2);
        let TuneReport { arms, curves, .. } = report(FIELD, &spec);
        let roles: Vec<Role> = arms.iter().map(|arm| arm.role).collect();
        assert_eq!(roles, [Role::Paper, Role::Adaptive, Role::Random, Role::Custom]);
        let curves = curves.unwrap();
        assert_eq!(curves.generations.last(), Some(&generations));
        for (arm, curve) in arms.iter().zip(curves.success) {
            assert!(curve.is_sorted_by_key(|share| share.value));
            assert_eq!(curve.last(), Some(&arm.success));
        }
    }
}

#[test]
fn the_search_holds_the_length_unless_it_is_freed() {
    let held = report(FIELD, &spec(Kind::Find, 40));
    assert!(held.arms.iter().all(|arm| arm.run.length == Some(40)));
    let freed = report(FIELD, &TuneSpec { free_length: true, ..spec(Kind::Find, 10) });
    let [tuned, paper, random] = &freed.arms[..] else { panic!("{freed:?}") };
    assert!(tuned.run.length >= Some(15) && random.run.length == tuned.run.length);
    assert_eq!((paper.arrivals, codes(&freed)[0]), (0, "tune-gain-at-least"));
}

#[test]
fn the_winner_is_checked_on_seeds_that_no_rung_used() {
    let grid = sketch(FIELD);
    let problem = Problem::new(grid.clone().into());
    let mut experiment = Experiment::new(&grid, &spec(Kind::Find, 40)).unwrap();
    let mut seeds = std::collections::HashSet::new();
    while let Some((number, job)) = experiment.next_job() {
        let trials = job.work(&problem).unwrap();
        assert!(trials.iter().all(|trial| seeds.insert(trial.seed)));
        experiment.submit(number, &trials);
    }
    assert!(experiment.is_done());
}

#[test]
fn arrivals_by_luck_are_called_luck() {
    assert!(codes(&report("800/009", &spec(Kind::Find, 400))).contains(&"tune-luck"));
}

#[test]
fn with_nothing_to_gain_the_papers_settings_stand() {
    let grid = sketch("89").with_ends((0, 0).into(), &[(0, 0).into()]).unwrap();
    let mut experiment = Experiment::new(&grid, &spec(Kind::Find, 10)).unwrap();
    while let Some((number, job)) = experiment.next_job() {
        experiment.submit(number, &job.work(&Problem::new(grid.clone().into())).unwrap());
    }
    let report = experiment.report();
    assert_eq!(codes(&report), ["tune-no-gain"]);
    assert_eq!(RunSpec { seed: 7, ..report.best.unwrap() }, spec(Kind::Find, 10).base.resolved());
}

#[test]
fn a_map_that_defeats_every_setting_is_left_to_niche_within_the_budget() {
    for spec in [spec(Kind::Find, 28), spec(Kind::Sweep, 28), spec(Kind::Curves, 28)] {
        let report = report(HAIRPIN, &TuneSpec { runs: Some(10_000), ..spec });
        assert_eq!((codes(&report)[0], report.best), ("tune-nothing-arrives", None));
        assert!(report.needs_niche && (30e6..70e6).contains(&report.moves), "{}", report.moves);
    }
}

#[test]
fn what_cannot_arrive_is_not_run() {
    for kind in [Kind::Find, Kind::Sweep, Kind::Curves] {
        let walled = report("80109", &spec(kind, 40));
        assert_eq!((codes(&walled), walled.needs_niche), (vec!["tune-walled-off"], false));
        let short = report(HAIRPIN, &spec(kind, 25));
        assert_eq!((codes(&short), short.needs_niche), (vec!["tune-too-short"], true));
        assert_eq!((walled.trials, short.trials), (0, 0));
    }
}

#[test]
fn the_shortest_and_longest_chromosomes_can_be_tuned() {
    for length in [1, crate::limits::LENGTH] {
        for free_length in [false, true] {
            let halving =
                Halving::new(&TuneSpec { free_length, ..spec(Kind::Find, length) }, length);
            assert!(halving.entries().iter().all(|(_, run)| run.check().is_ok()));
        }
    }
    assert!(report("89", &spec(Kind::Find, 1)).best.is_some());
}

#[test]
fn a_senseless_experiment_is_refused_with_the_cause() {
    let sweep = |x, values: &str| TuneSpec { x, x_values: values.into(), ..TuneSpec::default() };
    for (spec, code) in [
        (sweep(MUTATION, ""), "tune-same-axes"),
        (sweep(CROSSOVER, "0.5,high"), "tune-not-rate"),
        (sweep(CROSSOVER, "0.5,NaN"), "out-of-range"),
        (sweep(POPULATION, "2.5"), "tune-not-whole"),
        (sweep(LENGTH, "20,4000000000"), "out-of-range"),
        (sweep(ELITES, "500"), "out-of-range"),
        (sweep(ELITES, &"1,".repeat(21)), "out-of-range"),
        (sweep(MIGRATION, ""), "tune-one-island"),
        (sweep(SELECTION, "best"), "unknown-selection"),
        (TuneSpec { runs: Some(0), ..TuneSpec::default() }, "out-of-range"),
        (spec(Kind::Find, 0), "out-of-range"),
    ] {
        assert_eq!(spec.check().unwrap_err().code(), code, "{spec:?}");
    }
}

#[test]
fn an_experiment_that_measures_the_papers_ga_in_place_of_another_engine_says_so() {
    let says = |kind, engine| {
        let base = RunSpec { engine, ..spec(kind, 40).base };
        let report =
            report(FIELD, &TuneSpec { kind, base, runs: Some(1), budget: 9, ..small_sweep() });
        let is_measured = |arm: &Summary| arm.run.engine == engine && arm.role != Role::Random;
        let says = codes(&report).contains(&"tune-stand-in");
        assert!(says != report.arms.iter().any(is_measured) || engine == RANDOM);
        says
    };
    let each = |kind| [PAPER, ADAPTIVE, RANDOM, NICHE].map(|engine| says(kind, engine));
    assert_eq!(each(Kind::Find), [false, true, true, true]);
    assert_eq!(each(Kind::Sweep), [false, false, true, true]);
    assert_eq!(each(Kind::Curves), [false, false, false, true]);
}

#[test]
fn csv_has_a_full_row_for_each_observation() {
    for (spec, rows) in [(small_sweep(), 7), (spec(Kind::Curves, 40), 3 * 101)] {
        let csv = conduct(FIELD, &spec, 1).csv();
        let widths: Vec<usize> = csv.lines().map(|line| line.split(',').count()).collect();
        assert_eq!(widths, vec![widths[0]; rows + 1]);
    }
    let hopeless =
        conduct(HAIRPIN, &TuneSpec { base: spec(Kind::Sweep, 28).base, ..small_sweep() }, 1);
    let control = hopeless.csv().lines().nth(2).unwrap().to_owned();
    assert!(control.starts_with("random,random,56,28,,,,,,100,20,0,0,0,0.1611,,"), "{control}");
}

#[test]
fn a_list_of_formulas_is_split_only_at_commas_outside_brackets() {
    let x_values = " min(dx, dy) + 1 ，max（x，y）,, -distance".into();
    let (table, _) = sweep::plan(&TuneSpec { x: FITNESS, x_values, ..small_sweep() }).unwrap();
    assert_eq!(table.x.values, ["min(dx, dy) + 1", "max（x，y）", "-distance"]);
}

#[test]
fn every_experiment_holds_a_new_design_and_the_search_says_so() {
    for mut spec in [spec(Kind::Find, 40), small_sweep(), spec(Kind::Curves, 40)] {
        (spec.base.fitness, spec.base.islands) = (Some("0.5^distance".into()), Some(2));
        let report = report(FIELD, &spec);
        let held =
            |arm: &&Summary| (&arm.run.fitness, arm.run.islands) == (&spec.base.fitness, Some(2));
        let count = report.arms.iter().filter(held).count();
        let expected = match spec.kind {
            Kind::Find => (2, true),
            Kind::Sweep => (6, false),
            _ => (1, false),
        };
        assert_eq!((count, codes(&report).contains(&"tune-held")), expected);
    }
}

#[test]
fn corridors_are_run_though_the_route_is_longer_than_the_chromosome() {
    let mut spec = TuneSpec { generations: Some(0), ..spec(Kind::Curves, 4) };
    spec.base.encoding = Some(crate::evolve::classic::Encoding::Corridors);
    let Summary { effort, arrivals, .. } = report(HAIRPIN, &spec).arms[3];
    assert!(arrivals > 0 && effort.value > 8.0 * 4.0, "{effort:?}");
    assert!(effort.low <= effort.value && effort.value < effort.high, "{effort:?}");
}
