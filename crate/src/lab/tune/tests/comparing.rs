use super::*;

fn compare(runs: u32, variants: &[(&str, &str)]) -> TuneSpec {
    let variant = |&(name, settings): &(&str, &str)| Variant {
        name: name.into(),
        settings: serde_json::from_str(settings).unwrap(),
    };
    let variants = variants.iter().map(variant).collect();
    TuneSpec { variants, runs: Some(runs), generations: Some(30), ..spec(Kind::Compare, 40) }
}

const PLAIN: &str = r#"{"length": 30}"#;
const SHARP: &str = r#"{"length": 30, "selection": "tournament:4"}"#;
const LUCK: &str = r#"{"engine": "random", "length": 30}"#;
const SMALL_NICHE: &str = r#"{"engine": "niche", "population": 2, "length": 2}"#;

#[test]
fn a_comparison_and_its_csv_do_not_depend_on_the_workers() {
    for against in [Clock::Generations, Clock::Moves] {
        let spec = TuneSpec { against, ..compare(20, &[("a", PLAIN), ("b", SMALL_NICHE)]) };
        let [one, many] = [1, 16].map(|workers| conduct(FIELD, &spec, workers));
        assert_eq!((one.report(), one.csv()), (many.report(), many.csv()));
    }
}

#[test]
fn each_row_of_the_csv_is_a_run_that_replays_and_the_figures_are_theirs() {
    let spec = compare(20, &[("=1+1", PLAIN), ("luck", LUCK)]);
    let experiment = conduct(FIELD, &spec, 1);
    let (csv, problem) = (experiment.csv(), Problem::new(sketch(FIELD).into()));
    let rows: Vec<Vec<&str>> = csv.lines().skip(1).map(|row| row.split(',').collect()).collect();
    assert_eq!((rows.len(), rows[0][0], rows[39][0]), (40, "'=1+1", "luck"));
    let TuneReport { arms, comparison, .. } = experiment.report();
    for (index, rows) in rows.chunks(20).enumerate() {
        let (mut arrivals, mut generations) = (0, 0);
        for row in rows {
            let [seed, arrived, generation] = [1, 2, 3].map(|column| row[column].parse().unwrap());
            let settings = spec.variants[index].settings.clone();
            let mut run = RunSpec { seed, ..settings }.start(&problem).unwrap();
            (0..generation).for_each(|_| run.step());
            assert_eq!(run.standing().solved_at, (arrived == 1).then_some(generation));
            (arrivals, generations) = (arrivals + arrived, generations + generation);
        }
        let result = &comparison.as_ref().unwrap().variants[index];
        assert_eq!(
            (arms[index].arrivals, result.arrival.value),
            (arrivals, f64::from(generations) / 20.0)
        );
        assert_eq!(result.success.last(), Some(&arms[index].success));
    }
    assert!(arms[1].arrivals < 20, "some runs should fail");
}

#[test]
fn by_moves_every_run_has_the_same_moves_however_small_its_generations() {
    let spec = compare(30, &[("paper", PLAIN), ("niche", SMALL_NICHE)]);
    let by_generations = report(FIELD, &spec);
    assert_eq!(by_generations.comparison.as_ref().unwrap().pairs[0].ahead, 0);
    assert_eq!(codes(&by_generations), ["tune-two-differ", "tune-unequal-generations"]);

    let by_moves = conduct(FIELD, &TuneSpec { against: Clock::Moves, ..spec }, 1);
    let report = by_moves.report();
    assert_eq!((codes(&report), report.arms[1].arrivals), (vec!["tune-two-differ"], 30));
    let Comparison { limit, pairs, .. } = report.comparison.unwrap();
    assert_eq!((limit, pairs[0].ahead), (31 * 60 * 30, 1));
    assert!(by_moves.arms.iter().flat_map(|arm| &arm.trials).all(|trial| trial.moves <= limit));
}

#[test]
fn the_conclusion_claims_what_the_pairs_show() {
    let short = r#"{"length": 26}"#;
    for (map, variants, code) in [
        (FIELD, &[("a", PLAIN), ("b", PLAIN)][..], "tune-two-alike"),
        (FIELD, &[("a", PLAIN), ("b", PLAIN), ("c", PLAIN)], "tune-all-alike"),
        (FIELD, &[("a", PLAIN), ("b", LUCK), ("c", SHARP)], "tune-one-leads"),
        (FIELD, &[("a", SHARP), ("b", LUCK), ("c", SHARP)], "tune-some-lead"),
        (HAIRPIN, &[("a", short), ("b", LUCK)], "tune-no-variant-arrives"),
        (FIELD, &[("a", PLAIN)], "tune-few-variants"),
        ("80109", &[("a", PLAIN), ("b", SMALL_NICHE)], "tune-walled-off"),
    ] {
        let report = report(map, &compare(60, variants));
        assert_eq!(codes(&report), [code]);
        if code == "tune-one-leads" {
            assert_eq!(report.verdict.unwrap().value("leader"), Some("“c”"));
        }
    }
}

#[test]
fn a_variant_that_is_quick_as_a_rule_but_fails_more_often_gets_a_caveat() {
    let spec = compare(100, &[("hare", PLAIN), ("tortoise", PLAIN)]);
    let mut experiment = Experiment::new(&sketch(FIELD), &spec).unwrap();
    let hare = experiment.arms[0].run.seed;
    while let Some((number, job)) = experiment.next_job() {
        let trial = |seed: u32| {
            let (generation, distance) = match seed - hare {
                0..80 => (1, 0),
                80..100 => (30, 5),
                _ => (20, 0),
            };
            Trial { seed, generation, moves: 1, distance }
        };
        let seeds = job.run.seed..job.run.seed + job.runs;
        experiment.submit(number, &seeds.map(trial).collect::<Vec<_>>());
    }
    let report = experiment.report();
    assert_eq!(codes(&report), ["tune-two-differ", "tune-less-reliable"]);
    assert_eq!(report.notes[0].value("unsure"), Some("“hare”"));
}

#[test]
fn equal_variants_are_called_different_about_one_time_in_twenty_however_many() {
    let rng = &mut Rng::new(1);
    for (variants, runs, odds) in [(2, 50, 1.0), (2, 200, 0.02), (6, 50, 0.7), (6, 10, 1.0)] {
        let mut sample = |_| {
            let time = |_| {
                if rng.chance(odds) {
                    (-8.0 * libm::log(1.0 - rng.unit())) as u32
                } else {
                    u32::MAX
                }
            };
            let mut times: Vec<u32> = (0..runs).map(time).collect();
            times.sort_unstable();
            times
        };
        let is_fooled = |_: &u32| {
            let samples: Vec<_> = (0..variants).map(&mut sample).collect();
            comparison::pairs(&samples).iter().any(|pair| pair.real)
        };
        let share = (0..2_000).filter(is_fooled).count() as f64 / 2_000.0;
        assert!((0.01..0.065).contains(&share), "{share} of {variants} x {runs} at {odds}");
    }
}

#[test]
fn variants_that_could_not_be_told_apart_or_run_are_refused() {
    let long = "名".repeat(61);
    for (variants, code) in [
        (&[("a", PLAIN); 7][..], "tune-many-variants"),
        (&[("a", PLAIN), ("a", LUCK)], "tune-same-name"),
        (&[(" ", PLAIN)], "tune-bad-name"),
        (&[("a\nb", PLAIN)], "tune-bad-name"),
        (&[(&long[..], PLAIN)], "tune-bad-name"),
        (&[("a", r#"{"mutation": 2}"#)], "out-of-range"),
    ] {
        assert_eq!(compare(1, variants).check().unwrap_err().code(), code);
    }
    assert!(compare(1, &[(&long[3..], PLAIN)]).check().is_ok());
}
