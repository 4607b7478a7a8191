//! Evaders that a slower player walks at.

use evopath::arena::Navigation;

use super::*;

/// How near the player ever comes, in 30 s of walking straight at an evader that starts in a corner.
fn nearest(size: (u32, u32), navigation: Navigation, speed: f64, player_speed: f64) -> f64 {
    let (width, height) = size;
    let (walls, corner) = (vec![false; (width * height) as usize], Pos::new(width - 1, height - 1));
    // The player begins on the exit, and is placed, so the game does not end.
    let mut arena = still(Grid::new(width, height, walls, corner, &[corner]).unwrap(), 0);
    let evader = profile(Behaviour::VectorEvade, |p| (p.navigation, p.speed) = (navigation, speed));
    arena.add(evader, [0.5, 0.5]).unwrap();
    let gaps = (0..1_800).map(|_| {
        let ([x, y], [to_x, to_y]) = (arena.player().position(), arena.npcs()[0].position());
        let stride = player_speed / 32.0 / gap(&arena).max(0.1);
        arena.place_player([x + (to_x - x) * stride, y + (to_y - y) * stride]).unwrap();
        arena.step();
        gap(&arena)
    });
    gaps.fold(f64::INFINITY, f64::min)
}

#[test]
fn in_an_open_room_one_that_escapes_slips_past_and_one_with_a_path_is_cornered() {
    for size in [(9, 9), (16, 9), (26, 16)] {
        for (speed, player_speed) in [(3.125, 2.5), (2.0, 1.0), (10.0, 2.5)] {
            let gap = nearest(size, Navigation::Escape, speed, player_speed);
            assert!(gap > 0.9, "within {gap} in a room of {size:?}, at speed {speed}");
        }
    }
    assert!(nearest((12, 12), Navigation::Path, 4.0, 2.5) < 0.5);
}
