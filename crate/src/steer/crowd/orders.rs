//! What a game can tell a crowd. A call that is refused changes nothing.

use super::agent::{Agent, Patrol, Task};
use super::guide::Guide;
use super::{AgentId, Crowd, Settings, TICKS_PER_SECOND};
use crate::grid::check_cell;
use crate::limits::{self, check};
use crate::steer::{Vec2, check_point};
use crate::{Move, Pos, Result};

/// How many cells from a point a free place is looked for.
const ROOM_REACH: u32 = 64;

impl Crowd {
    /// Adds a body, standing at the free place nearest to a point.
    ///
    /// # Errors
    /// If a setting is out of range, the crowd is full, the point is off the map, or the body fits
    /// nowhere within 64 cells of it.
    pub fn add(&mut self, at: [f64; 2], settings: Settings) -> Result<AgentId> {
        let (at, settings) = (self.on_map(at)?, settings.check()?);
        check("npcs", self.agents.len() as u32 + 1, 0..=limits::NPCS)?;
        self.ground.admit(settings.radius);
        let (id, at) = (AgentId(self.next_id), self.room_at(at, settings.radius)?);
        self.agents.push(Agent::new(id, settings, at, self.ground.space(settings.radius)));
        self.next_id += 1;
        Ok(id)
    }

    /// Adds a body that a guide steers.
    pub(crate) fn add_navigated(
        &mut self,
        at: [f64; 2],
        settings: Settings,
        guide: Box<dyn Guide>,
    ) -> Result<AgentId> {
        let id = self.add(at, settings)?;
        self.agent_mut(id)?.guide = Some(guide);
        Ok(id)
    }

    /// Takes a body out. Returns whether it was there.
    pub fn remove(&mut self, id: AgentId) -> bool {
        self.index_of(id).map(|index| self.agents.remove(index)).is_ok()
    }

    /// Sends a body to a goal, in place of any order that it has. The order ends in one [`Event`],
    /// unless another replaces it first. To follow something, send it again on every frame.
    ///
    /// [`Event`]: super::Event
    ///
    /// # Errors
    /// If there is no such body, or the goal is off the map.
    pub fn send(&mut self, id: AgentId, goal: [f64; 2]) -> Result<()> {
        self.command(self.index_of(id)?, self.on_map(goal)?, Task::Go);
        Ok(())
    }

    /// Sends bodies after a quarry as a team, which closes in by different ways. Call it again as
    /// the quarry moves. A hunter arrives within half a cell of it.
    ///
    /// # Errors
    /// If a body is not there, there are over [`limits::SQUAD`], or the quarry is off the map.
    pub fn hunt(&mut self, hunters: &[AgentId], quarry: [f64; 2]) -> Result<()> {
        check("squad", hunters.len(), 0..=limits::SQUAD)?;
        let quarry = self.on_map(quarry)?;
        let indices: Result<Vec<usize>> = hunters.iter().map(|&id| self.index_of(id)).collect();
        if let Some(&leader) = hunters.iter().min() {
            indices?.into_iter().for_each(|it| self.command(it, quarry, Task::Hunt { leader }));
        }
        Ok(())
    }

    /// Has a body go round some waypoints for ever, and stand `pause` seconds at each. The order
    /// ends only if one of them cannot be reached.
    ///
    /// # Errors
    /// If there is no such body, there are no waypoints or over [`limits::WAYPOINTS`], one is off
    /// the map, or the pause is negative or over an hour.
    pub fn patrol(&mut self, id: AgentId, waypoints: &[[f64; 2]], pause: f64) -> Result<()> {
        let index = self.index_of(id)?;
        check("waypoints", waypoints.len(), 1..=limits::WAYPOINTS)?;
        let pause = (check("pause", pause, 0.0..=3_600.0)? * f64::from(TICKS_PER_SECOND)).round();
        let waypoints = waypoints.iter().map(|&point| self.on_map(point)).collect::<Result<_>>()?;
        let patrol = Patrol { waypoints, next: 0, pause: pause as u32, wait: 0 };
        self.command(index, patrol.waypoints[0], Task::Patrol(patrol));
        Ok(())
    }

    /// Cancels a body's order, with no event.
    ///
    /// # Errors
    /// If there is no such body.
    pub fn stop(&mut self, id: AgentId) -> Result<()> {
        self.agent_mut(id).map(Agent::halt)
    }

    /// Puts a body at the free place nearest to a point. It goes on with its order from there.
    ///
    /// # Errors
    /// If there is no such body, the point is off the map, or the body fits nowhere near it.
    pub fn place(&mut self, id: AgentId, at: [f64; 2]) -> Result<()> {
        let index = self.index_of(id)?;
        let at = self.room_at(self.on_map(at)?, self.agents[index].radius())?;
        self.agents[index].put(at);
        Ok(())
    }

    /// Changes a body's speed. At 0 it keeps its order, and nothing but a wall can move it.
    ///
    /// # Errors
    /// If there is no such body, or the speed is out of range.
    pub fn set_speed(&mut self, id: AgentId, speed: f64) -> Result<()> {
        self.agent_mut(id)?.settings.speed = check("speed", speed, limits::CROWD_SPEED)?;
        Ok(())
    }

    /// Turns a body to face a direction, until it next walks. A zero one leaves it as it is.
    ///
    /// # Errors
    /// If there is no such body, or the direction is not finite.
    pub fn face(&mut self, id: AgentId, direction: [f64; 2]) -> Result<()> {
        let (agent, heading) = (self.agent_mut(id)?, check_point(direction)?.unit());
        if heading != Vec2::ZERO {
            agent.heading = heading;
        }
        Ok(())
    }

    /// Builds or removes a wall. A body that it overlaps moves at once to the nearest free place.
    /// The cell keeps its cost, for when it is open.
    ///
    /// # Errors
    /// If the cell is off the map.
    pub fn set_wall(&mut self, cell: Pos, wall: bool) -> Result<()> {
        if !self.ground.set_wall(self.cell_on_map(cell)?, wall) {
            return Ok(());
        }
        if !wall {
            self.planner.note_opening(cell, &self.ground);
        }
        // Thickened walls reach a few cells, and a body that is walled in waits for a way out.
        let reach = if wall { 4 } else { ROOM_REACH };
        for agent in &mut self.agents {
            let Pos { x, y } = agent.at.cell();
            if x.abs_diff(cell.x).max(y.abs_diff(cell.y)) <= reach {
                agent.make_room(&self.ground);
            }
        }
        Ok(())
    }

    /// Sets what a cell costs to cross. Routes go round dear ground, and it slows a body in
    /// proportion: down to a twentieth of its speed, or on cheap ground up to twice.
    ///
    /// # Errors
    /// If the cell is off the map, or the cost is past [`limits::COST`] or [`limits::COSTS`].
    pub fn set_cost(&mut self, cell: Pos, cost: f64) -> Result<()> {
        self.ground.set_cost(self.cell_on_map(cell)?, cost)
    }

    fn command(&mut self, index: usize, goal: Vec2, task: Task) {
        let agent = &mut self.agents[index];
        agent.command(goal, task, self.ground.space(agent.radius()));
    }

    fn agent_mut(&mut self, id: AgentId) -> Result<&mut Agent> {
        self.index_of(id).map(|index| &mut self.agents[index])
    }

    fn on_map(&self, [x, y]: [f64; 2]) -> Result<Vec2> {
        let (width, height) = (self.map().width(), self.map().height());
        if (0.0..width.into()).contains(&x) && (0.0..height.into()).contains(&y) {
            return Ok(Vec2::new(x, y));
        }
        Err(message!(
            "point-off-map",
            "({x}, {y}) is off the map, which is {width} x {height}",
            x,
            y,
            width,
            height
        ))
    }

    fn cell_on_map(&self, cell: Pos) -> Result<Pos> {
        check_cell(cell, (self.map().width(), self.map().height()))
    }

    /// The free place nearest to a point of the map, in the space of a body.
    fn room_at(&self, point: Vec2, radius: f64) -> Result<Vec2> {
        let space = self.ground.space(radius);
        space.walls.nearest_place(point - space.shift(), ROOM_REACH).ok_or_else(|| {
            let Vec2 { x, y } = point;
            message!(
                "no-room-for-body",
                "there is no room near ({x}, {y}) for a body of radius {radius}",
                x,
                y,
                radius
            )
        })
    }
}

impl Agent {
    fn put(&mut self, at: Vec2) {
        (self.at, self.previous, self.motion, self.rest) = (at, at, Vec2::ZERO, None);
        self.forget_plan();
    }

    /// Moves out of any wall: within its cell, or else to one beside it, so as not to slip through
    /// a corner, or else to wherever is nearest.
    fn make_room(&mut self, ground: &super::Ground) {
        let (walls, at) = (ground.space(self.radius()).walls, self.at);
        if walls.map.is_open(at.cell()) {
            self.at = walls.nearest_in(at.cell(), at);
            return;
        }
        let beside = Move::ALL.into_iter().filter_map(|step| walls.map.try_move(at.cell(), step));
        let distance = |place: &Vec2| (*place - at).length();
        let places = beside.map(|cell| walls.nearest_in(cell, at));
        let nearest = places.min_by(|a, b| distance(a).total_cmp(&distance(b)));
        if let Some(place) = nearest.or_else(|| walls.nearest_place(at, ROOM_REACH)) {
            self.put(place);
        }
    }
}
