// A program that uses every documented export of the crate. It prints program.rs.txt.

use std::collections::{BTreeSet, HashSet};
use std::fmt::{Debug, Display};
use std::hash::Hash;
use std::sync::Arc;

use evopath::arena::{
    Arena, Behaviour, Control, Navigation, Npc, NpcId, Outcome, Player, Profile, Routing, State,
    TICKS_PER_SECOND, Zones,
};
use evopath::evolve::Terrain;
use evopath::evolve::classic::{self, Breeding, Classic, Course, Cut, Selection};
use evopath::evolve::niche::{self, Archive, Niche};
use evopath::evolve::routes::{self, Evolver, Route, RouteSet};
use evopath::formats::{self, Choices, Format, Imported, Reader, Scenario, Walls};
use evopath::grid::Placement;
use evopath::grid::generate::{MIN_SIDE, Style, generate};
use evopath::search::{self, Algorithm, Mark, Neighbours, Search};
use evopath::{Digest, Error, Grid, Message, Move, Pos, Result, limits};

const LEVEL: &str = "800000000000/011110011110/011110011110/011110011110/011110011110/000000000009";

fn shared<T: Clone + Debug + Send + Sync + 'static>() {}
fn value<T: Copy + Debug + PartialEq + Send + Sync>() {}
fn exact<T: Copy + Eq>() {}
fn key<T: Copy + Eq + Hash>() {}
fn comparable<T: PartialEq>() {}
fn with_default<T: Default>() {}
fn error<T: std::error::Error + Eq + Display>() {}

fn traits() {
    shared::<(Grid, Error, Search, Arena, Npc, Player, Profile, Choices, Imported, Walls)>();
    shared::<(Course, Classic, Niche<Grid>, Archive, Evolver<Grid>, RouteSet, Route)>();
    value::<(classic::Settings, routes::Settings, Placement, Scenario, Zones, Control)>();
    exact::<(niche::Settings, Selection, Cut, Breeding, Algorithm, Neighbours, Mark, Style)>();
    exact::<(Format, Behaviour, Navigation, Routing, State, Outcome)>();
    key::<(Pos, Move, Digest, NpcId)>();
    comparable::<(Grid, Route, RouteSet, Choices, Walls, Profile)>();
    with_default::<(Pos, Algorithm, Neighbours, RouteSet, Control, Profile, Zones)>();
    with_default::<(classic::Settings, niche::Settings, routes::Settings)>();
    error::<Message>();
}

fn cells(path: &[Pos]) -> String {
    path.iter().map(|Pos { x, y }| format!("{x},{y}")).collect::<Vec<_>>().join(" ")
}

fn grids(level: &Grid) -> Result<()> {
    let corner: evopath::grid::Pos = Pos { x: 2, y: 0 };
    let grid =
        Grid::new(3, 2, vec![false, true, false, false, false, false], (0, 0).into(), &[corner])?;
    let placement = Placement::new([16.0, 24.0], [100.0, -8.0]);
    let grid =
        grid.with_ends(Pos::new(0, 1), &[corner, Pos::default()])?.with_placement(Some(placement));
    println!(
        "{} x {} from {} to {}",
        grid.width(),
        grid.height(),
        grid.start(),
        cells(grid.exits())
    );
    let Placement { tile, origin, .. } = grid.placement().unwrap();
    println!("{tile:?} {origin:?} {:?}", placement.to_pixels([0.5, 1.5]));
    println!(
        "{} {} {:?}",
        grid.is_open(Pos::new(1, 0)),
        grid.is_exit(corner),
        <(u32, u32)>::from(corner)
    );
    let all: [evopath::grid::Move; 4] = Move::ALL;
    for direction in all {
        let letter = match direction {
            Move::Up => 'U',
            Move::Down => 'D',
            Move::Left => 'L',
            Move::Right => 'R',
        };
        let to = level.try_move(level.start(), direction).map(|to| to.manhattan(corner));
        println!(
            "{letter} {} {:?} {:?} {to:?}",
            direction as u8,
            direction.opposite(),
            direction.offset()
        );
    }
    for style in [Style::Maze, Style::Loops, Style::Rooms, Style::Caves, Style::Scatter] {
        let map = generate(style, 21, MIN_SIDE + 6, 7)?;
        println!("{style:?} {}", formats::write(&map, Format::Digits)?.replace('\n', "/"));
    }
    let sizes: [usize; 2] = [limits::FILE_BYTES, limits::NESTING];
    let counts: [u32; 8] = [
        limits::MAP_SIDE,
        limits::POPULATION,
        limits::LENGTH,
        limits::GENES,
        limits::GENERATIONS,
        limits::ROUTES,
        limits::NPCS,
        limits::TICKS,
    ];
    println!("{}", sizes.iter().all(|&size| size > 0) && counts.iter().all(|&count| count > 0));
    Ok(())
}

fn files(level: &Grid) -> Result<()> {
    for format in [Format::Digits, Format::C, Format::Json, Format::MovingAi, Format::Tiled] {
        let back = formats::read(formats::write(level, format)?)?;
        println!("{format:?} {}", formats::write(&back, Format::Digits)?.replace('\n', "/"));
    }
    println!(
        "{}",
        formats::write_tiled(level, &[vec![[0.5, 0.5], [11.5, 0.5]]]).contains("<polyline")
    );

    let tiled = br#"<map orientation="orthogonal" width="3" height="2" tilewidth="8" tileheight="8"><tileset firstgid="1" source="tiles.tsx"/><layer name="A" width="3" height="2"><data encoding="csv">0,1,2,0,0,1</data></layer></map>"#;
    let tileset = br#"<tileset name="tiles" tilewidth="8" tileheight="8" tilecount="2"><tile id="1"><properties><property name="collides" type="bool" value="true"/></properties></tile></tileset>"#;
    let fetch = |path: &str| (path == "tiles.tsx").then(|| tileset.to_vec());
    for walls in [Walls::Filled, Walls::Empty, Walls::Colliding, Walls::Values(vec![1])] {
        let mut choices = Choices::default();
        (choices.layers, choices.walls, choices.level) = (vec!["A".into()], Some(walls), None);
        let Imported { grid, notes, .. } =
            Reader::new(tiled).choices(choices).companions(&fetch).read()?;
        let placed = notes.iter().any(|note| note.code().ends_with("placed"));
        println!("{} {placed}", formats::write(&grid, Format::Digits)?.replace('\n', "/"));
    }

    let problems = b"version 1\n0\ta.map\t3\t2\t0\t0\t2\t0\t4\n0\ta.map\t3\t2\t0\t1\t2\t1\t2\n";
    for problem in formats::read_scenarios(problems)? {
        let Scenario { map_size, start, goal, optimal, .. } = problem;
        println!(
            "{map_size:?} {start} {goal} {optimal} {:?}",
            problem.check_size(3, 3).map_err(|error| error.code())
        );
    }
    let mut choices = Choices::default();
    choices.scenario = Some(1);
    let read = |choices| Reader::new(b"010\n000").scenarios(problems).choices(choices).read();
    println!("{}", read(choices.clone())?.grid.start());
    (choices.start, choices.exits) = (Some(Pos::new(2, 0)), vec![Pos::new(1, 1)]);
    println!("{}", cells(read(choices)?.grid.exits()));

    let error: Error = "800\n09".parse::<Grid>().unwrap_err();
    println!("{} {:?} {:?}", error.code(), error.line(), error.column());
    let error = generate(Style::Maze, 4, 9, 1).unwrap_err();
    println!("{} {:?} {:?}", error.code(), error.value("setting"), error.value("nothing"));
    Ok(())
}

fn searches(level: &Grid) {
    println!("{}", cells(&search::shortest_route(level).unwrap()));
    for algorithm in [Algorithm::AStar, Algorithm::Dijkstra, Algorithm::Greedy] {
        for neighbours in [Neighbours::Four, Neighbours::Eight] {
            let mut search = Search::new(level, algorithm, neighbours);
            let first =
                (search.step().map(<(u32, u32)>::from), search.is_done(), search.path().is_some());
            let route = search.finish().unwrap();
            let mark = |mark| match mark {
                Mark::Unseen => '.',
                Mark::Open => 'o',
                Mark::Closed => 'x',
            };
            println!(
                "{first:?} {} {} {}",
                search::route_length(&route),
                search.expanded(),
                search.marks().map(mark).collect::<String>()
            );
            search.restart(Pos::new(5, 3), &[Pos::new(0, 0), Pos::new(11, 1)]);
            println!(
                "{} | {}",
                cells(&search.finish().unwrap()),
                cells(&search.route(Pos::new(5, 1), Pos::new(6, 4)).unwrap())
            );
        }
    }
}

/// A terrain of the user's own: a field with a fence that has one gate.
struct Fenced([Pos; 1]);

impl Terrain for Fenced {
    fn size(&self) -> (u32, u32) {
        (10, 8)
    }

    fn start(&self) -> Pos {
        Pos::new(0, 0)
    }

    fn exits(&self) -> &[Pos] {
        &self.0
    }

    fn can_move(&self, from: Pos, direction: Move) -> bool {
        let (dx, dy) = direction.offset();
        let (x, y) = (from.x as i32 + dx, from.y as i32 + dy);
        (0..10).contains(&x) && (0..8).contains(&y) && (x + from.x as i32 != 9 || y == 5)
    }
}

fn evolution(terrain: &impl Terrain) -> Result<()> {
    let course = Course::new(terrain)?;
    let paper = classic::Settings::paper(classic::Settings::DEFAULT_LENGTH);
    let mut custom = paper;
    (custom.population, custom.length, custom.crossover, custom.mutation) = (31, 41, 0.9, 0.1);
    (custom.selection, custom.cut, custom.elites) = (Selection::Tournament(3), Cut::Uniform, 2);
    let mut ranked = custom;
    (ranked.selection, ranked.cut, ranked.breeding) =
        ("rank".parse()?, "two-point".parse()?, Breeding::Adaptive);
    println!("{} {}", paper == classic::Settings::default(), paper.breeding == Breeding::Fixed);
    println!("{} {} {} {}", Selection::Roulette, Selection::Rank, Cut::OnePoint, Cut::TwoPoint);
    for settings in
        [paper, custom, ranked, classic::Settings::adaptive(50), classic::Settings::random(60)]
    {
        settings.check()?;
        let mut run = Classic::new(&course, &settings, 3)?;
        (0..15).for_each(|_| run.step());
        let run = run.clone();
        let (generation, solved_at, moves): (u32, Option<u32>, u64) =
            (run.generation(), run.solved_at(), run.moves());
        println!(
            "{} {generation} {solved_at:?} {moves} {} {} {}",
            settings.breeding == Breeding::Random,
            run.best_fitness(),
            run.mean_fitness(),
            run.digest()
        );
        println!("{}", cells(&run.best_path()));
    }
    custom.elites = 31;
    println!("{}", Classic::new(&course, &custom, 0).unwrap_err().code());

    let mut settings = niche::Settings::new(9, 4);
    settings.population += settings.length;
    settings.check()?;
    let mut run = Niche::new(terrain, settings, 3)?;
    println!("{:?} {}", run.best_length(), run.best_distance());
    while !run.is_finished() {
        run.step();
    }
    println!(
        "{} {} {:?} {:?} {} {}",
        run.generation(),
        run.moves(),
        run.solved_at(),
        run.best_length(),
        run.digest(),
        cells(&run.best_path())
    );
    let archive: &Archive = run.archive();
    let cell = Pos::new(3, 0);
    println!(
        "{} {:?} {}",
        archive.cells_reached(),
        archive.steps(cell),
        cells(&archive.path_to(cell))
    );

    let mut settings = routes::Settings::new(2);
    (settings.count, settings.stretch, settings.overlap) = (3, 1.5, 0.9);
    settings.check()?;
    let mut evolver = Evolver::new(terrain, settings, 7)?;
    while !evolver.is_finished() {
        evolver.step();
    }
    let set = routes::evolve(terrain, settings, 7)?;
    println!(
        "{} {} {} {}",
        evolver.generation(),
        evolver.digest(),
        set.digest(),
        *evolver.set() == set
    );
    for route in set.routes() {
        println!(
            "{} {} {} {}",
            route.length(),
            route.turns(),
            route.cells().len(),
            cells(&route.corners())
        );
    }
    let drawn: Vec<_> = (0..5).map(|spawn| set.draw(7, spawn).map(Route::turns)).collect();
    println!("{:?} {:?} {drawn:?}", set.overlap(0, 1), set.overlap(0, 9));
    Ok(())
}

fn pointers(level: &Grid) -> Result<()> {
    let settings = routes::Settings::default();
    let any: &dyn Terrain = level;
    let digests = HashSet::from([
        routes::evolve(level.clone(), settings, 1)?.digest(),
        routes::evolve(Arc::new(level.clone()), settings, 1)?.digest(),
        routes::evolve(any, settings, 1)?.digest(),
    ]);
    let set = routes::evolve(level, settings, 1)?;
    println!("{} {}", digests.len(), cells(&set.routes()[0].smoothed(level, 0.3, 4.0)?));
    Ok(())
}

fn arena(level: &Grid) -> Result<()> {
    let mut arena = Arena::new(level.clone(), 5);
    let mut guard = Profile::guard();
    let mut zones = Zones::default();
    (zones.patrol, zones.alert, zones.attack) = (1.0, 5.0, 1.0);
    (zones.health, zones.flee_below, zones.damage) = (50.0, 0.5, 5.0);
    guard.zones = Some(zones);
    let mut courier = Profile::new(Behaviour::FollowRoute);
    (courier.routing, courier.goal, courier.speed) = (Routing::Evolved, Some(Pos::new(0, 5)), 3.0);
    let mut walker = Profile::new(Behaviour::RandomWalk);
    (walker.hold, walker.random_hold, walker.bias, walker.as_printed) = (5, true, [0.5, 0.0], true);
    let mut tracker = Profile::default();
    (tracker.rate, tracker.damping, tracker.navigation, tracker.separation) =
        (1.0, 0.7, Navigation::Path, true);
    let guard = arena.add(guard, [3.5, 0.5])?;
    let mut ids = BTreeSet::from([guard, arena.add(Arc::new(courier), [11.5, 0.5])?]);
    ids.extend([arena.add(walker, [6.0, 3.0])?, arena.add(tracker, [2.5, 2.5])?]);
    for behaviour in [
        Behaviour::AxisChase,
        Behaviour::AxisEvade,
        Behaviour::VectorTrack,
        Behaviour::VectorEvade,
        Behaviour::Arrive,
        Behaviour::Pursue,
    ] {
        ids.insert(arena.add(Profile::new(behaviour), [8.5, 0.5])?);
    }
    let play = |arena: &mut Arena, ticks: u32| {
        (0..ticks).for_each(|_| arena.step());
        let player: &Player = arena.player();
        println!(
            "{} {} {:?} {:?} {} {}",
            arena.tick(),
            arena.digest(),
            player.position(),
            player.velocity(),
            player.health(),
            player.control() == Control::Autopilot
        );
    };
    play(&mut arena, TICKS_PER_SECOND);
    arena.control(Control::Heading([0.5, 0.0]))?;
    arena.strike();
    play(&mut arena, 60);
    for npc in arena.npcs() {
        let state =
            [State::Patrol, State::Chase, State::Attack, State::Flee, State::Return, State::Down]
                .iter()
                .position(|&state| state == npc.state());
        let plain = npc.profile().navigation == Navigation::Direct
            && npc.profile().routing == Routing::Shortest;
        println!(
            "{} {state:?} {:?} {:?} {} {:?} {plain} {}",
            ids.contains(&npc.id()),
            npc.position(),
            npc.velocity(),
            npc.health(),
            npc.home(),
            npc.route().len()
        );
    }
    let last = ids.pop_last().unwrap();
    let removed: Option<Npc> = arena.remove(last);
    println!(
        "{} {} {}",
        removed.is_some(),
        arena.npc(last).is_some(),
        arena.place(last, [0.0; 2]).unwrap_err().code()
    );
    arena.set_profile(guard, Profile::new(Behaviour::Arrive))?;
    arena.place(guard, [6.5, 5.5])?;
    arena.set_radius(0.4)?;
    arena.set_player_speed(4.0)?;
    arena.set_map(LEVEL.replacen("011110011110", "000000011110", 1).parse::<Grid>()?);
    let () = arena.place_player([0.5, 3.5])?;
    arena.control(Control::GoTo(Pos::new(11, 5)))?;
    play(&mut arena.clone(), 30);
    play(&mut arena, 300);
    let map: &Arc<Grid> = arena.map();
    println!(
        "{} {} {:?}",
        map.width(),
        arena.radius(),
        [Outcome::Won, Outcome::Lost].map(|end| arena.outcome() == Some(end))
    );
    Ok(())
}

fn main() -> Result<(), Box<dyn std::error::Error + Send + Sync>> {
    let level: Grid = LEVEL.parse()?;
    traits();
    grids(&level)?;
    files(&level)?;
    searches(&level);
    evolution(&level)?;
    evolution(&Fenced([Pos::new(9, 0)]))?;
    pointers(&level)?;
    Ok(arena(&level)?)
}
