//! Islands and the climber, by the lineage that the inspector shows.

use evopath::evolve::engine::{Engine, Individual, Origin};
use serde_json::json;

use super::{ENCODINGS, members, start};
use crate::classic::example;

fn fittest(members: impl Iterator<Item = Individual>) -> u32 {
    let merit = |a: &Individual, b: &Individual| {
        b.fitness.total_cmp(&a.fitness).then(a.steps.cmp(&b.steps))
    };
    members.min_by(merit).unwrap().index
}

/// Steps, and gives each member's origin, once that is seen to account for its genes.
fn step_watched(engine: &mut dyn Engine) -> Vec<Origin> {
    let origins: Vec<_> = (0..engine.population()).map(|it| engine.next_origin(it)).collect();
    let brood = engine.brood().unwrap();
    let mut places = [brood.elites, brood.migrants, brood.matings.concat()].concat();
    places.sort_unstable();
    assert!(places.into_iter().eq(0..engine.population() as u32));
    engine.step();
    for (index, origin) in origins.iter().enumerate() {
        let genes = engine.genes(index);
        match origin {
            Origin::Elite { parent } | Origin::Migrant { parent } => {
                assert_eq!(genes, parent.genes)
            }
            Origin::Child { parents, sources, mutated, .. } => {
                let differs =
                    |&at: &usize| genes[at] != parents[usize::from(sources[at])].genes[at];
                assert!((0..genes.len()).filter(differs).eq(mutated.iter().map(|&at| at as usize)));
            }
            _ => panic!("{origin:?}"),
        }
    }
    origins
}

#[test]
fn one_island_is_the_plain_run() {
    let digests = [json!({}), json!({ "islands": 1, "migration": 1 })].map(|spec| {
        let mut engine = start(&example("pocket"), spec);
        (0..25).for_each(|_| engine.step());
        engine.digest()
    });
    assert_eq!(digests[0], digests[1]);
}

#[test]
fn islands_breed_apart_but_for_the_best_of_each_who_goes_on_to_the_next() {
    for (seed, (islands, population)) in (0..).zip([(2, 4), (3, 17), (5, 23), (32, 70)]) {
        let spec = json!({
            "seed": seed, "engine": (["adaptive", "paper"][seed % 2]), "encoding": ENCODINGS[seed % 3],
            "selection": (["rank", "tournament:2", "roulette"][seed % 3]),
            "islands": islands, "population": population, "migration": 3, "length": 20,
        });
        let mut engine = start(&example("trap"), spec);
        for generation in 1..=7 {
            let before = members(&*engine);
            let on = |island| before.iter().copied().filter(move |member| member.island == island);
            assert!((0..islands).all(|it| on(it).count() as u32 - population / islands <= 1));
            let mut landed = Vec::new();
            for (origin, Individual { island, .. }) in
                step_watched(&mut *engine).iter().zip(&before)
            {
                match origin {
                    Origin::Migrant { parent } => {
                        assert_eq!(parent.index, fittest(on((island + islands - 1) % islands)));
                        landed.push(*island);
                    }
                    Origin::Elite { parent } => assert_eq!(parent.index, fittest(on(*island))),
                    Origin::Child { parents, .. } => {
                        let kin =
                            parents.iter().flat_map(|it| it.entrants.iter().chain([&it.index]));
                        kin.for_each(|&it| assert_eq!(before[it as usize].island, *island));
                    }
                    _ => unreachable!(),
                }
            }
            assert!(landed.into_iter().eq((0..islands).filter(|_| generation % 3 == 0)));
        }
    }
}

#[test]
fn a_migrant_replaces_the_worst() {
    for seed in 0..20 {
        let [apart, mixed] = [2, 1].map(|migration| {
            let spec =
                json!({ "seed": seed, "islands": 4, "population": 30, "migration": migration });
            let mut engine = start(&example("trap"), spec);
            engine.step();
            engine
        });
        let children = members(&*apart);
        let changed = children
            .iter()
            .filter(|it| apart.genes(it.index as usize) != mixed.genes(it.index as usize));
        assert!(changed.clone().map(|replaced| replaced.island).eq(0..4));
        for replaced in changed {
            let mut neighbours = children.iter().filter(|it| it.island == replaced.island);
            assert!(neighbours.all(|it| it.fitness >= replaced.fitness));
        }
        assert_eq!(apart.standing().moves, mixed.standing().moves);
    }
}

#[test]
fn the_climber_keeps_its_best_and_fills_each_generation_with_mutants_of_it() {
    for encoding in ENCODINGS {
        let spec = json!({ "engine": "climber", "encoding": encoding, "population": 21, "fitness": "x-dy" });
        let (mut engine, mut changes) = (start(&example("pocket"), spec), 0);
        for _ in 0..10 {
            let best = fittest(members(&*engine).into_iter());
            let origins = step_watched(&mut *engine);
            assert!(matches!(&origins[0], Origin::Elite { parent } if parent.index == best));
            for origin in &origins[1..] {
                let Origin::Child { parents, mutated, .. } = origin else { panic!("{origin:?}") };
                assert!(matches!(&parents[..], [only] if (only.index, only.share) == (best, 1.0)));
                changes += mutated.len();
            }
        }
        let rate = changes as f64 / (200 * engine.genes(0).len()) as f64;
        assert!((rate - 0.05).abs() < 0.007, "{encoding}: {rate}");
    }
}
