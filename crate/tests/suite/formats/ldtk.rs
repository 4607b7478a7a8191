//! LDtk projects and level files.

use evopath::formats::{Reader, Role, Walls};
use evopath::grid::Placement;

use super::{digits, notes, read, read_with, walls};

const PLAYER: &str = r#"{"__identifier": "Entities", "__type": "Entities", "__cWid": 2, "__cHei": 1,
    "__gridSize": 16, "__pxTotalOffsetX": 4, "entityInstances": [{"__identifier": "Player",
    "__grid": [1, 0], "px": [24, 16], "__pivot": [0.5, 1], "width": 16, "height": 16}]}"#;

/// A level of 4 x 2 cells of 8 pixels, whose IntGrid is `cells`.
pub fn level(name: &str, cells: &str) -> String {
    format!(
        r#"{{"identifier": "{name}", "layerInstances": [{PLAYER}, {{"__identifier": "Terrain",
        "__type": "IntGrid", "__cWid": 4, "__cHei": 2, "__gridSize": 8, "__pxTotalOffsetX": 4,
        "__pxTotalOffsetY": 0, {cells}}}]}}"#
    )
}

pub fn project(levels: &str) -> String {
    format!(
        r#"{{"jsonVersion": "1.5.3", "defs": {{"layers": [{{"identifier": "Terrain",
        "intGridValues": [{{"value": 3, "identifier": "water"}}, {{"value": 1, "identifier":
        "floor"}}, {{"value": 2, "identifier": "wall"}}]}}]}}, {levels}}}"#
    )
}

pub fn one_level(cells: &str) -> String {
    project(&format!(r#""levels": [{}]"#, level("A", &format!(r#""intGridCsv": [{cells}]"#))))
}

#[test]
fn values_named_as_walls_are_walls_and_the_player_is_the_entrance() {
    let map = read(&one_level("1,2,1,1, 1,1,1,1")).unwrap();
    assert_eq!(digits(&map.grid), "9100/0008");
    assert_eq!(map.grid.placement(), Some(Placement::new([8.0; 2], [4.0, 0.0])));
    assert_eq!(notes(&map), ["values-taken", "walls-layer", "exit-placed"]);
}

#[test]
fn values_of_unclear_meaning_are_asked_about() {
    let file = one_level("2,3,0,0, 0,0,0,0");
    let question = read(&file).unwrap_err();
    assert_eq!(
        (question.code(), question.value("values")),
        ("choose-values", Some("2 (wall), 3 (water)"))
    );
    let water = read_with(&file, |it| it.walls = Some(Walls::Values(vec![3]))).unwrap();
    assert_eq!(walls(&water.grid), ".#../....");
    let all = read_with(&file, |it| it.layers = vec!["Terrain".into()]).unwrap();
    assert_eq!((walls(&all.grid).as_str(), notes(&all)[0]), ("##../....", "values-taken"));
}

#[test]
fn a_level_is_chosen_by_name_path_or_place() {
    let [a, b] = [("A", "2,0"), ("B", "0,2")]
        .map(|(name, cells)| level(name, &format!(r#""intGridCsv": [{cells},0,0,0,0,0,0]"#)));
    let file = project(&format!(
        r#""levels": [], "worlds": [{{"identifier": "W", "levels": [{a}, {b}]}}]"#
    ));
    let chosen = |name: &str| read_with(&file, |it| it.level = Some(name.into()));
    for name in ["B", "b", "W/B", "1"] {
        assert_eq!(walls(&chosen(name).unwrap().grid), ".#../....");
    }
    assert_eq!(chosen("C").unwrap_err().value("levels"), Some(r#""W/A", "W/B""#));
    assert_eq!(notes(&read(&file).unwrap())[0], "first-level");
}

#[test]
fn a_separate_level_file_is_asked_for_by_name_and_also_opens_alone() {
    let file = project(r#""levels": [{"layerInstances": null, "externalRelPath": "p/A.ldtkl"}]"#);
    let question = read(&file).unwrap_err();
    assert_eq!((question.code(), question.value("file")), ("missing-file", Some("p/A.ldtkl")));

    let level = level("A", r#""intGridCsv": [2,0,0,0,0,0,0,0]"#);
    let fetch = |_: &str| Some(level.clone().into_bytes());
    let together = Reader::new(file.as_bytes()).companions(&fetch).read().unwrap();
    assert_eq!(walls(&together.grid), "#.../....");
    assert_eq!(read(&level).unwrap().grid, together.grid);
}

#[test]
fn the_sparse_cells_of_old_files_are_read() {
    let old = level("A", r#""intGrid": [{"coordId": 1, "v": 0}, {"coordId": 6, "v": 0}]"#);
    assert_eq!(walls(&read(&old).unwrap().grid), ".#../..#.");
}

#[test]
fn tiles_go_by_their_id_or_tag_and_offer_the_cost_in_their_custom_data() {
    let file = r#"{"jsonVersion": "1.5.3", "defs": {"tilesets": [{"uid": 7,
        "enumTags": [{"enumValueId": "Rock", "tileIds": [0]}],
        "customData": [{"tileId": 2, "data": "{ \"cost\": 3 }"}]}]},
        "levels": [{"layerInstances": [{"__identifier": "Tiles", "__type": "Tiles", "__cWid": 4,
        "__cHei": 1, "__gridSize": 8, "__tilesetDefUid": 7,
        "gridTiles": [{"px": [0, 0], "t": 0}, {"px": [16, 0], "t": 2}]}]}]}"#;
    for wall in ["0", "Rock"] {
        let legend = vec![(wall.into(), Role::Wall), ("Tiles".into(), Role::CostProperty)];
        assert_eq!(digits(&read_with(file, |it| it.legend = legend).unwrap().grid), "1938");
    }
    assert_eq!(walls(&read(&file.replace("Rock", "Solid")).unwrap().grid), "#...");
}
