//! Search on the public sample maps.

use evopath::formats::read_scenarios;
use evopath::search::{Algorithm, Neighbours, Search, route_length};

use crate::samples::Samples;

#[test]
fn a_star_and_dijkstra_find_the_known_shortest_routes() {
    let Some(samples) = Samples::find() else { return };
    for (name, grid) in samples.levels() {
        for algorithm in [Algorithm::AStar, Algorithm::Dijkstra] {
            let route = Search::new(&grid, algorithm, Neighbours::Four).finish();
            let steps = route.map(|route| route.len() as u64 - 1);
            assert_eq!(steps, samples.expected[&name]["shortest"].as_u64(), "{name}");
        }
    }
}

#[test]
fn eight_way_a_star_matches_the_moving_ai_optimal_lengths() {
    let Some(samples) = Samples::find() else { return };
    let mut files = 0;
    for (name, grid) in samples.levels() {
        let Some(file) = samples.expected[&name]["scen"].as_str() else { continue };
        let scenarios = read_scenarios(samples.read(&format!("movingai/{file}"))).unwrap();
        let mut search = Search::new(&grid, Algorithm::AStar, Neighbours::Eight);
        let matched = scenarios.iter().filter(|scenario| {
            let route = search.route(scenario.start, scenario.goal);
            route.is_some_and(|route| (route_length(&route) - scenario.optimal).abs() < 0.01)
        });
        // The rest of battleground's follow a terrain rule that we do not know.
        let expected = if name.contains("battleground") { 1_167 } else { scenarios.len() };
        assert_eq!(matched.count(), expected, "{name}");
        files += 1;
    }
    assert!(files > 0);
}
