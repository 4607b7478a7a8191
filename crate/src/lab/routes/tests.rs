use super::*;
use crate::grid::generate::{Style, generate};
use crate::grid::{Placement, sketch};

fn finished(grid: Grid) -> RoutesRun {
    let mut run = RoutesRun::new(Arc::new(grid), RoutesSpec::default()).unwrap();
    assert!(run.seek(u32::MAX, &mut || true));
    run
}

fn csv(run: &RoutesRun, change: impl FnOnce(&mut ExportSpec)) -> Vec<String> {
    let mut spec = ExportSpec { format: ExportFormat::Csv, ..ExportSpec::default() };
    change(&mut spec);
    run.export(&spec).unwrap().lines().skip(1).map(String::from).collect()
}

#[test]
fn any_generation_comes_back_exactly_however_the_work_is_sliced() {
    let grid = Arc::new(generate(Style::Caves, 40, 40, 3).unwrap());
    let mut run = RoutesRun::new(grid, RoutesSpec::default()).unwrap();
    let mut digests = vec![run.report().digest];
    while !run.evolver().is_finished() {
        run.seek(digests.len() as u32, &mut || true);
        digests.push(run.report().digest);
    }
    let last = digests.len() - 1;
    for generation in [last - 1, 0, 17, 16, 7, last, 3] {
        while !run.seek(generation as u32, &mut || false) {}
        assert_eq!(run.report().digest, digests[generation]);
        assert_eq!(run.report().furthest, last as u32);
    }
}

#[test]
fn seeking_a_change_skips_just_the_generations_that_leave_the_set_alone() {
    let grid = Arc::new(generate(Style::Rooms, 30, 30, 1).unwrap());
    let [mut skipping, mut stepping] =
        [(); 2].map(|()| RoutesRun::new(Arc::clone(&grid), RoutesSpec::default()).unwrap());
    while !skipping.evolver().is_finished() {
        let before = skipping.evolver().set().clone();
        assert!(skipping.seek_change(&mut || true));
        while stepping.evolver().set() == &before && !stepping.evolver().is_finished() {
            stepping.0.step();
        }
        assert_eq!(skipping.report().digest, stepping.report().digest);
    }
}

#[test]
fn each_shape_keeps_its_own_cells() {
    let run = finished(sketch("800/110/119"));
    assert_eq!(csv(&run, |spec| spec.shape = Shape::Cells).len(), 5);
    assert_eq!(csv(&run, |_| ()), ["1,1,0,0", "1,2,2,0", "1,3,2,2"]);
    let open = finished(sketch("800/000/009"));
    assert_eq!(csv(&open, |spec| spec.shape = Shape::Smooth), ["1,1,0,0", "1,2,2,2"]);
}

#[test]
fn points_land_on_the_games_own_pixels_unless_cells_are_asked_for() {
    let placed = sketch("809").with_placement(Some(Placement::new([16.0, 8.0], [-32.0, 80.0])));
    let run = finished(placed);
    assert_eq!(csv(&run, |_| ()), ["1,1,-24,84", "1,2,8,84"]);
    assert_eq!(csv(&run, |spec| spec.tile = Some(32.0)), ["1,1,-48,168", "1,2,16,168"]);
    assert_eq!(csv(&run, |spec| spec.units = Some(Units::Cells)), ["1,1,0,0", "1,2,2,0"]);
    let bare = finished(sketch("809"));
    assert_eq!(csv(&bare, |spec| spec.tile = Some(0.1)), ["1,1,0.05,0.05", "1,2,0.25,0.05"]);
}

#[test]
fn the_json_parses_with_routes_or_without() {
    let routes = |map| {
        let text = finished(sketch(map)).export(&ExportSpec::default()).unwrap();
        serde_json::from_str::<serde_json::Value>(&text).unwrap()["routes"].to_string()
    };
    assert_eq!(routes("809"), r#"[{"length":2,"points":[[0,0],[2,0]]}]"#);
    assert_eq!(routes("819"), "[]");
}

#[test]
fn a_tiled_export_reads_back_as_its_map_and_holds_the_routes() {
    let run = finished(sketch("800/110/119"));
    let mut spec =
        ExportSpec { format: ExportFormat::Tiled, tile: Some(10.0), ..Default::default() };
    let text = run.export(&spec).unwrap();
    assert!(text.contains(r#"<polyline points="0,0 20,0 20,20"/>"#));
    assert_eq!(crate::formats::read(&text).unwrap().with_placement(None), *run.grid());
    spec.tile = Some(1.5);
    assert_eq!(run.export(&spec).unwrap_err().code(), "tiled-tile-size");
}

#[test]
fn a_section_holds_export_settings_only_once_they_are_set_and_checks_them() {
    let plain = r#"{"count":5,"stretch":1.3,"overlap":0.7,"seed":0}"#;
    assert_eq!(serde_json::to_string(&RoutesSpec::default()).unwrap(), plain);

    let export = ExportSpec { shape: Shape::Smooth, tile: Some(10.0), ..ExportSpec::default() };
    let mut spec = RoutesSpec { export: Some(export), preview: true, ..RoutesSpec::default() };
    let text = serde_json::to_string(&spec).unwrap();
    assert_eq!(serde_json::from_str::<RoutesSpec>(&text).unwrap(), spec);

    spec.export = Some(ExportSpec { tile: Some(0.0), ..export });
    assert!(spec.check().unwrap_err().to_string().contains("tile"));
}
