use super::*;
use crate::grid::sketch;
use crate::rng::Rng;

fn editor(digits: &str) -> Editor {
    Editor::new(sketch(digits).into())
}

fn stroke(editor: &mut Editor, tool: Tool, cells: &[(u32, u32)]) -> bool {
    editor.press(tool, 1, cells[0].into()).unwrap();
    for &cell in &cells[1..] {
        editor.drag(cell.into()).unwrap();
    }
    editor.release()
}

#[track_caller]
fn assert_shows(editor: &Editor, digits: &str) {
    assert_eq!(**editor.grid(), sketch(digits));
}

#[test]
fn each_tool_draws_its_shape() {
    let cases = [
        (Tool::Brush, &[(1, 0), (1, 2), (3, 2)][..], "81000/01000/01110/00009"),
        (Tool::Line, &[(1, 0), (1, 2), (4, 0)], "81111/00000/00000/00009"),
        (Tool::Rectangle, &[(3, 2), (0, 3), (1, 0)], "81110/01010/01110/00009"),
        (Tool::Fill, &[(1, 1)], "81111/11111/11111/11119"),
        (Tool::Entrance, &[(2, 1)], "00000/00800/00000/00009"),
        (Tool::Exit, &[(2, 1)], "80000/00900/00000/00009"),
    ];
    for (tool, cells, expected) in cases {
        let mut editor = editor("80000/00000/00000/00009");
        assert!(stroke(&mut editor, tool, cells));
        assert_shows(&editor, expected);
    }
}

#[test]
fn walls_go_by_eraser_by_fill_or_by_a_click_of_the_brush() {
    let mut editor = editor("81110/00000/11019");
    stroke(&mut editor, Tool::Brush, &[(3, 2)]);
    stroke(&mut editor, Tool::Fill, &[(2, 0)]);
    assert_shows(&editor, "80000/00000/11009");
    stroke(&mut editor, Tool::Eraser, &[(0, 2), (9, 9)]);
    assert_shows(&editor, "80000/00000/00009");
}

#[test]
fn a_wide_brush_spares_the_markers_and_the_edge() {
    let mut editor = editor("8000/0000/0009");
    editor.press(Tool::Brush, 3, Pos::new(0, 1)).unwrap();
    assert_shows(&editor, "8100/1100/1109");
}

#[test]
fn a_fast_drag_leaves_no_gap_even_diagonally() {
    let mut rng = Rng::new(1);
    for _ in 0..500 {
        let [from, to] = [(); 2].map(|()| Pos::new(rng.below(2_048), rng.below(2_048)));
        let cells = shapes::line(from, to);
        assert_eq!((cells[0], cells.len() as u32), (from, from.manhattan(to) + 1));
        assert!(cells.windows(2).all(|pair| pair[0].manhattan(pair[1]) == 1));
    }
}

#[test]
fn a_marker_opens_the_wall_that_it_is_dropped_on_and_no_other() {
    let mut editor = editor("80119");
    stroke(&mut editor, Tool::Brush, &[(4, 0), (3, 0), (2, 0)]);
    assert_shows(&editor, "80910");
}

#[test]
fn markers_stay_apart() {
    let mut editor = editor("8009");
    stroke(&mut editor, Tool::Brush, &[(3, 0), (1, 0), (0, 0)]);
    assert_shows(&editor, "8900");
    assert!(!stroke(&mut editor, Tool::Brush, &[(0, 0), (1, 0)]));
    assert!(!stroke(&mut editor, Tool::Exit, &[(0, 0)]));
}

#[test]
fn any_exit_but_the_last_can_be_removed() {
    let mut editor = editor("8909");
    stroke(&mut editor, Tool::Exit, &[(1, 0)]);
    assert_eq!(editor.press(Tool::Exit, 1, Pos::new(3, 0)).unwrap_err().code(), "no-exit");
    assert_shows(&editor, "8009");
}

#[test]
fn resizing_keeps_the_drawing_and_brings_the_markers_in() {
    let mut editor = editor("010/189");
    editor.resize(4, 3).unwrap();
    assert_shows(&editor, "0100/1890/0000");
    editor.resize(2, 2).unwrap();
    assert_shows(&editor, "09/18");
    assert_eq!(editor.resize(2_049, 1).unwrap_err().code(), "map-size");
    assert_eq!(editor.resize(1, 1).unwrap_err().code(), "no-room");
}

#[test]
fn a_step_of_undo_hands_back_its_context() {
    let mut editor = editor("89");
    editor.record(&sketch("809"), "old".into());
    assert_eq!(editor.go(Travel::Undo, "new".into()).as_deref(), Some("old"));
    assert_shows(&editor, "809");
    assert_eq!(editor.go(Travel::Redo, "old".into()).as_deref(), Some("new"));
    assert_shows(&editor, "89");
}

#[test]
fn any_run_of_edits_undoes_and_redoes_exactly() {
    use Tool::*;
    let mut rng = Rng::new(2);
    let mut editor = editor("800000/000000/000000/000009");
    let mut maps = vec![editor.grid().clone()];
    for _ in 0..400 {
        let cells = [(); 3].map(|()| (rng.below(9), rng.below(9)));
        let changed = match [Brush, Eraser, Line, Rectangle, Fill, Entrance].get(rng.index(8)) {
            Some(&tool) => stroke(&mut editor, tool, &cells),
            None if rng.chance(0.5) => {
                editor.clear();
                true
            }
            None => editor.resize(cells[0].0, cells[0].1).is_ok(),
        };
        assert!(!editor.grid().is_exit(editor.grid().start()));
        if changed {
            editor.record(maps.last().unwrap(), String::new());
            maps.push(editor.grid().clone());
        }
    }
    for travel in [Travel::Undo, Travel::Redo] {
        maps.reverse();
        for map in &maps[1..] {
            editor.go(travel, String::new());
            assert_eq!(editor.grid(), map);
        }
        assert!(!editor.can(travel));
    }
}

#[test]
fn every_tool_draws_terrain_and_undo_brings_it_back() {
    for (tool, cells, expected) in [
        (Tool::Brush, &[(1, 0), (1, 2)][..], "8%00/0%==/0%09"),
        (Tool::Line, &[(0, 1), (2, 1)], "8000/%%%=/0109"),
        (Tool::Rectangle, &[(1, 0), (2, 1)], "8%%0/0%%=/0109"),
        (Tool::Fill, &[(3, 1)], "8000/01%%/0109"),
        (Tool::Eraser, &[(1, 1), (2, 1)], "8000/000=/0109"),
    ] {
        let mut editor = editor("8000/01==/0109");
        editor.material = Material::Ground(4.0);
        editor.record(&editor.grid().clone(), String::new());
        assert!(stroke(&mut editor, tool, cells));
        assert_shows(&editor, expected);
        editor.go(Travel::Undo, String::new());
        assert_shows(&editor, "8000/01==/0109");
    }
}

#[test]
fn terrain_outlasts_the_walls_takes_a_new_cost_and_goes_at_a_second_click() {
    let mut editor = editor("81%%=9");
    editor.clear();
    editor.change_cost(4.0, 10.0).unwrap();
    assert_shows(&editor, "80~~=9");
    assert_eq!(editor.change_cost(10.0, 0.0).unwrap_err().code(), "cost-range");
    editor.material = Material::Ground(10.0);
    stroke(&mut editor, Tool::Brush, &[(2, 0)]);
    assert_shows(&editor, "800~=9");
}
