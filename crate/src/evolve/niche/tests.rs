use super::*;
use crate::Grid;
use crate::grid::sketch;

fn finished(grid: &Grid, settings: Settings, seed: u32) -> Niche<&Grid> {
    let mut run = Niche::new(grid, settings, seed).unwrap();
    while !run.is_finished() {
        run.step();
    }
    run
}

const ROOMS: &str = "800010000/000010110/011000100/000010109";

#[test]
fn a_start_on_an_exit_is_found_in_no_moves() {
    let grid = sketch("809").with_ends(Pos::new(1, 0), &[Pos::new(1, 0)]).unwrap();
    let run = Niche::new(&grid, Settings::default(), 1).unwrap();
    assert_eq!((run.solved_at(), run.moves(), run.best_length()), (Some(0), 0, Some(0)));
    assert!(run.is_finished());
}

#[test]
fn with_no_route_it_stops_by_itself_and_shows_the_nearest_cell() {
    let grid = sketch("80109");
    let mut run = finished(&grid, Settings::default(), 1);
    assert_eq!((run.solved_at(), run.best_length(), run.best_distance()), (None, None, 3));
    assert_eq!(run.best_path(), [Pos::new(0, 0), Pos::new(1, 0)]);
    let digest = run.digest();
    run.step();
    assert_eq!(run.digest(), digest);
}

#[test]
fn a_diagonal_gap_is_no_way_through() {
    assert_eq!(finished(&sketch("81/19"), Settings::default(), 1).solved_at(), None);
}

#[test]
fn a_clone_goes_on_as_the_original_does_and_another_seed_does_not() {
    let (grid, settings) = (sketch(ROOMS), Settings::new(2, 3));
    let mut run = Niche::new(&grid, settings, 5).unwrap();
    let mut clone = run.clone();
    for _ in 0..5 {
        run.step();
        clone.step_observed(&mut Lineage::of(1));
        assert_eq!(run.digest(), clone.digest());
    }
    assert_ne!(finished(&grid, settings, 5).digest(), finished(&grid, settings, 6).digest());
}

#[test]
fn a_lineage_accounts_for_every_step_of_its_child() {
    let grid = sketch(ROOMS);
    let mut run = Niche::new(&grid, Settings::new(3, 6), 2).unwrap();
    let mut splices = 0;
    while !run.is_finished() {
        let mut lineage = Lineage::of(1);
        run.step_observed(&mut lineage);
        let Some(walk) = run.walks().nth(1) else { continue };
        assert_eq!(lineage.prefix.first(), Some(&grid.start()));
        assert_eq!(lineage.prefix.last(), Some(&walk.parent));
        assert_eq!(lineage.genome.last().copied(), walk.cells().last());
        let spliced = (0..).zip(walk.tail).filter(|(_, gene)| gene.1 == Outcome::Spliced);
        assert!(spliced.map(|(gene, _)| gene).eq(lineage.splices.iter().map(|at| at.gene)));
        splices += lineage.splices.len();
    }
    assert!(splices > 0);
}

#[test]
fn settings_past_the_limits_are_refused() {
    let refusal = |population, length| {
        Niche::new(sketch("89"), Settings::new(population, length), 1).unwrap_err().code()
    };
    assert_eq!([refusal(1, 16), refusal(10_001, 16), refusal(200, 0)], ["out-of-range"; 3]);
    assert_eq!(refusal(10_000, 1_001), "too-many-genes");
}
