//! NPCs that chase by a brain.

use evopath::arena::Navigation;
use evopath::brain::{Brain, Design};

use super::*;

/// The player stands behind the closed end of a pocket, and chasers start at its mouth.
const POCKET: &str = "000000000009/000000000000/000011110000/000010000000/080010000000/\
                      000010000000/000011110000/000000000000/000000000000";

fn chased(map: Grid, change: impl FnOnce(&mut Profile)) -> Arena {
    let mut arena = still(map, 1);
    let chaser = profile(Behaviour::VectorTrack, |it| {
        it.navigation = Navigation::Brain;
        change(it);
    });
    arena.add(chaser, [10.5, 4.5]).unwrap();
    arena
}

#[test]
fn at_any_speed_a_brain_gets_out_of_the_pocket_that_holds_a_tracker() {
    let mut tracker = chased(map(POCKET), |it| it.navigation = Navigation::Direct);
    run(&mut tracker, 1_000);
    assert!(gap(&tracker) > 3.0);

    for speed in [0.5, 2.0, 7.0, 30.0, 128.0] {
        let mut arena = chased(map(POCKET), |it| it.speed = speed);
        run_until(&mut arena, (60.0 * 32.0 / speed) as u32, |arena| {
            let npc = &arena.npcs()[0];
            let [x, y] = npc.position();
            assert!(arena.map().is_open(Pos::new(x as u32, y as u32)));
            assert!(distance(npc.velocity(), [0.0; 2]) < speed * 1.001);
            gap(arena) <= 0.6
        });
    }
}

#[test]
fn it_stops_on_the_player_and_sets_out_again_when_that_moves() {
    let mut arena = chased(map(POCKET), |_| {});
    for place in [[1.5, 4.5], [5.5, 4.5], [0.5, 8.5]] {
        arena.place_player(place).unwrap();
        run(&mut arena, 1_200);
        assert!(gap(&arena) < 0.05, "{place:?}");
    }
}

#[test]
fn it_uses_the_brain_that_it_is_given_and_a_copy_of_the_arena_keeps_its_memory() {
    let mut design = Design::default();
    (design.feelers, design.senses, design.hidden) = (0, Vec::new(), 0);
    // It never turns, and its pace is nothing.
    let idler = Brain::new(design, vec![0, -16]).unwrap();
    let mut arena = chased(map(POCKET), |it| it.brain = Some(idler));
    run(&mut arena, 50);
    assert_eq!(arena.npcs()[0].position(), [10.5, 4.5]);

    let (id, mut shipped) = (arena.npcs()[0].id(), arena.npcs()[0].profile().clone());
    shipped.brain = None;
    arena.set_profile(id, shipped).unwrap();
    run(&mut arena, 110);
    assert_ne!(arena.npcs()[0].position(), [10.5, 4.5]);
    let mut copy = arena.clone();
    [&mut arena, &mut copy].into_iter().for_each(|arena| run(arena, 100));
    assert_eq!(arena.digest(), copy.digest());
}
