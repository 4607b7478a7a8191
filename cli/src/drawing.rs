//! A map with routes on it, as text.

use evopath::{Grid, Pos};

/// `#` for walls, `.` for floor, `=` and `~` for cheaper and dearer terrain, `S` and `G` for the
/// ends. One route is drawn in `*`. Several are drawn in `1`, `2`, … `a`, `b`, …, with `*` where
/// they share a cell. The last line has no end.
pub fn draw(grid: &Grid, routes: &[&[Pos]]) -> String {
    draw_with(grid, |rows| {
        for (route, label) in routes.iter().zip((0..).map(label)) {
            for cell in route.windows(2).flat_map(|line| cells_along(line[0], line[1])) {
                let mark = &mut rows[cell.y as usize][cell.x as usize];
                let is_alone = routes.len() > 1 && ['.', '=', '~', label].contains(mark);
                *mark = if is_alone { label } else { '*' };
            }
        }
    })
}

/// The same ground and ends, with other marks between them.
pub fn draw_with(grid: &Grid, mark: impl FnOnce(&mut [Vec<char>])) -> String {
    let row = |y| (0..grid.width()).map(move |x| ground(grid, Pos::new(x, y)));
    let mut rows: Vec<Vec<char>> = (0..grid.height()).map(|y| row(y).collect()).collect();
    mark(&mut rows);
    for (cell, mark) in grid.exits().iter().map(|&exit| (exit, 'G')).chain([(grid.start(), 'S')]) {
        rows[cell.y as usize][cell.x as usize] = mark;
    }
    rows.iter().map(String::from_iter).collect::<Vec<_>>().join("\n")
}

/// The nearest cell to a line in each row or column that it crosses, from end to end.
fn cells_along(from: Pos, to: Pos) -> impl Iterator<Item = Pos> {
    let steps = from.x.abs_diff(to.x).max(from.y.abs_diff(to.y)).max(1);
    let between = move |a: u32, b: u32, step| (a * (steps - step) + b * step + steps / 2) / steps;
    (0..=steps).map(move |step| Pos::new(between(from.x, to.x, step), between(from.y, to.y, step)))
}

fn ground(grid: &Grid, cell: Pos) -> char {
    match grid.cost(cell) {
        _ if !grid.is_open(cell) => '#',
        ..1.0 => '=',
        1.0 => '.',
        _ => '~',
    }
}

/// The mark of a route, by its place from 0. `S` and `G` are left to the ends.
pub fn label(place: usize) -> char {
    let labels = b"123456789abcdefghijklmnopqrstuvwxyzABCDEFHIJKLMNOP";
    labels[place % labels.len()].into()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn one_route_is_stars_and_several_are_numbered_but_for_shared_cells() {
        let grid: Grid = "80000/10109/10001".parse().unwrap();
        let cells =
            |cells: &[(u32, u32)]| cells.iter().map(|&cell| cell.into()).collect::<Vec<_>>();
        let upper = cells(&[(0, 0), (1, 0), (2, 0), (3, 0), (3, 1), (4, 1)]);
        let lower = cells(&[(0, 0), (1, 0), (1, 1), (1, 2), (2, 2), (3, 2), (3, 1), (4, 1)]);
        assert_eq!(draw(&grid, &[&upper]), "S***.\n#.#*G\n#...#");
        assert_eq!(draw(&grid, &[&upper, &lower]), "S*11.\n#2#*G\n#222#");
        let costly = grid.with_costs(&[[1.0; 5], [0.5; 5], [4.0; 5]].concat()).unwrap();
        assert_eq!(draw(&costly, &[&upper]), "S***.\n#=#*G\n#~~~#");
    }
}
