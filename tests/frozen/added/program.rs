// A program that uses the crate's Pathfinder, Analysis, Crowd and brains, as documented.

use evopath::brain::{Brain, Drive, Pilot, Training, Trip};
use evopath::grid::{Directions, Movement};
use evopath::search::{Analysis, Pathfinder};
use evopath::steer::{Cone, Crowd, EventKind, Settings};
use evopath::{Grid, Pos};

fn main() -> evopath::Result<()> {
    let level: Grid = "800010000/000010000/000000000/000010000/000010009".parse()?;
    let (start, exit, door) = (level.start(), level.exits()[0], Pos::new(4, 2));

    let mut finder = Pathfinder::new(&level, Movement::new(Directions::Four, 1))?;
    finder.prepare();
    finder.set_cost(door, 5.0)?;
    let route = finder.route(start, exit).unwrap();
    assert_eq!((route.points[0], route.cost), (start, 16.0));
    let field = finder.flow(&[exit]);
    assert_eq!((field.cost(start), field.next(door)), (Some(16.0), Some(Pos::new(5, 2))));
    finder.set_wall(door, true)?;
    assert!(finder.route(start, exit).is_none());

    let analysis = Analysis::of(&level);
    let (choke, region) = (&analysis.chokes[0], &analysis.regions[1]);
    assert_eq!((choke.middle(), choke.cells.len(), choke.width, choke.vital), (door, 1, 1, true));
    assert_eq!((choke.regions, analysis.unreachable), ([0, 1], 0));
    assert!(region.area >= 20 && analysis.region_at(region.centre) == Some(1));

    let brain = Brain::read(Brain::shipped().to_file())?;
    assert_eq!(Brain::new(brain.design().clone(), brain.genome().to_vec())?.digest(), brain.digest());
    let trip = Trip::plan(&level, [(start, exit)]).flatten().next().unwrap();
    let mut drive = Drive::new(&Pilot::WallFollower, &trip);
    drive.aim(exit);
    drive.step(&level);
    assert!(!drive.is_over() && drive.position() != [0.5, 0.5] && trip.shortest == 12);
    drive.finish(&level);
    assert!(drive.has_arrived() && drive.decisions() <= trip.time_limit());
    let settings = evopath::brain::Settings::with_population(12);
    let mut training = Training::new(settings, &[level.clone()], 3)?;
    training.step();
    assert!(training.generation() == 1 && training.champion().design() == brain.design());

    let mut crowd = Crowd::new(level, 7);
    let walker = crowd.add([0.5, 0.5], Settings::new(4.0, 0.3).varied())?;
    let feeler = crowd.add_with_brain([0.5, 4.5], Settings::default(), &brain)?;
    crowd.face(walker, [0.0, 1.0])?;
    assert!(crowd.sees(walker, [0.5, 3.5], Cone::new(8.0, 90.0))?);
    assert!(crowd.outline(walker, Cone::default())?.len() > 2);
    crowd.hunt(&[walker], [8.5, 4.5])?;
    crowd.set_cost(door, 2.0)?;
    let events: Vec<_> = (0..600).flat_map(|_| crowd.tick()).map(|it| (it.id, it.kind)).collect();
    assert_eq!(events, [(walker, EventKind::Arrived)]);
    crowd.set_wall(door, true)?;
    crowd.send(walker, [0.5, 0.5])?;
    assert_eq!(crowd.step(0.25)?[0].kind, EventKind::Blocked);
    crowd.patrol(feeler, &[[0.5, 0.5], [3.5, 0.5]], 1.0)?;
    crowd.stop(feeler)?;
    crowd.place(feeler, [2.5, 2.5])?;
    crowd.set_speed(feeler, 2.0)?;
    assert!(crowd.remove(walker) && !crowd.is_open(door) && crowd.agents().len() == 1);
    let agent = crowd.agent(feeler).unwrap();
    assert_eq!((agent.id(), agent.position(), agent.velocity()), (feeler, [2.5, 2.5], [0.0, 0.0]));
    assert_eq!((agent.speed(), agent.radius(), agent.goal(), agent.way()), (2.0, 0.3, None, vec![]));
    Ok(())
}
