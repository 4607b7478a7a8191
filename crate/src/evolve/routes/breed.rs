//! Crossover and mutation of whole routes.
//!
//! Each operator leaves its parent somewhere and rejoins it later, or goes on to an end. What it
//! makes is a raw walk from the entrance to an exit, which [`super::repair`] then pulls taut.

use super::population::Density;
use super::probe::Probe;
use super::set::is_turn;
use super::sparse_set::SparseSet;
use super::survey::{End, Survey};
use crate::rng::Rng;
use crate::{Move, Pos};

/// Random cells that rerouting may try before it gives up.
const REROUTE_TRIES: u32 = 200;

/// How one child chooses among equally good moves. One rule for a whole stretch gives straight
/// runs and wall-hugging lanes, where a fresh draw at each step would give a staircase.
#[derive(Clone, Copy)]
struct TieBreak {
    /// For each move, its place in the order of preference.
    order: [u32; 4],
    /// Whether it goes straight on while it can.
    straight: bool,
    /// Whether it keeps away from the other routes.
    avoids_others: bool,
}

/// Makes one child of `parent`.
pub(super) struct Breeder<'a> {
    pub probe: Probe<'a>,
    pub survey: &'a Survey,
    pub density: Density<'a>,
    pub parent: &'a SparseSet,
    pub rng: &'a mut Rng,
    /// Receives the child.
    pub walk: &'a mut Vec<Pos>,
}

impl Breeder<'_> {
    /// Crossover: follows the mate from one cell that the two share to another, or to its exit.
    pub(super) fn crossover(&mut self, mate: &[Pos]) -> Option<()> {
        let cut = self.rng.index(mate.len());
        let span = self.span();
        let meets = |at: usize| Some((at, self.parent.place(mate[at])?));
        let (leave, left_at) = (0..=cut).rev().find_map(meets)?;
        let rejoined = (cut + span..mate.len()).find_map(meets);
        let (rejoin, rejoined_at) = rejoined.unwrap_or((mate.len(), self.parent.len()));
        self.walk.extend(&self.parent[..left_at]);
        self.walk.extend(&mate[leave..rejoin]);
        self.walk.extend(&self.parent[rejoined_at..]);
        Some(())
    }

    /// Small mutation: a short random walk, which then makes for a cell further along the parent.
    pub(super) fn detour(&mut self) -> Option<()> {
        let end = [End::Entrance, End::Exit][self.rng.index(2)];
        let (leave, span) = (self.rng.index(self.parent.len()), self.span());
        let aim = match end {
            End::Entrance => leave.saturating_sub(span),
            End::Exit => (leave + span).min(self.parent.len() - 1),
        };
        self.walk.push(self.parent[leave]);
        if self.rng.below(3) > 0 {
            let steps = self.up_to(span);
            self.random_walk(steps);
        }
        let (tie_break, target) = (self.tie_break(), self.parent[aim]);
        if self.rng.below(4) > 0 {
            let nears = |cell: Pos, next: Pos| next.manhattan(target) < cell.manhattan(target);
            while self.descend(tie_break, nears).is_some() {}
        }
        let past = if self.rng.below(2) == 0 { aim } else { leave.midpoint(aim) };
        let rejoin = self.finish(end, tie_break, past)?;
        match end {
            End::Entrance => {
                self.walk.reverse();
                self.splice(rejoin, Some(leave));
            }
            End::Exit => self.splice(Some(leave), rejoin),
        }
        Some(())
    }

    /// Mutation for open ground: moves one straight leg sideways, which adds no turn.
    pub(super) fn shift_leg(&mut self) -> Option<()> {
        let (cells, within) = (&self.parent[..], self.rng.index(self.parent.len() - 1));
        let is_corner = |&place: &usize| is_turn(&cells[place - 1..place + 2]);
        let first = (1..=within).rfind(is_corner).unwrap_or(0);
        let last = (within + 1..cells.len() - 1).find(is_corner).unwrap_or(cells.len() - 1);
        let along = Move::ALL
            .into_iter()
            .find(|&by| cells.get(first + 1) == Some(&cells[first].moved(by)))?;
        let aside = Move::ALL[(along as usize ^ 2) ^ self.rng.index(2)];
        let shift = self.up_to(cells.len() / 4);
        self.walk.push(cells[first]);
        for (direction, steps) in [(aside, shift), (along, last - first), (aside.opposite(), shift)]
        {
            for _ in 0..steps {
                let [_, cell, _] = self.head();
                let (_, next) = self.probe.neighbours(cell).find(|&(by, _)| by == direction)?;
                self.probe.count_work(3);
                self.walk.push(next);
            }
        }
        self.splice(Some(first), Some(last));
        Some(())
    }

    /// Large mutation: goes by way of a random cell, reaching it and leaving it by the archives.
    pub(super) fn reroute(&mut self) -> Option<()> {
        let ((width, height), dearest) = (self.probe.terrain.size(), self.survey.dearest()?);
        let via = (0..REROUTE_TRIES)
            .map(|_| Pos::new(self.rng.below(width), self.rng.below(height)))
            .inspect(|_| self.probe.count_work(2))
            .find(|&cell| self.survey.is_within_reach(cell, dearest))?;
        self.walk.push(via);
        // One child in four owes nothing to its parent but the ends.
        let last = self.parent.len() - 1;
        let (before, after) = if self.rng.below(4) == 0 { (0, last) } else { (last, 0) };
        let tie_breaks = [self.tie_break(), self.tie_break()];
        let leave = self.finish(End::Entrance, tie_breaks[0], before)?;
        self.walk.reverse();
        let rejoin = self.finish(End::Exit, tie_breaks[1], after)?;
        self.splice(leave, rejoin);
        Some(())
    }

    /// Puts the parent's cells before `leave` and after `rejoin` around the walk.
    fn splice(&mut self, leave: Option<usize>, rejoin: Option<usize>) {
        let head = &self.parent[..leave.unwrap_or(0)];
        self.walk.extend(head);
        self.walk.rotate_right(head.len());
        self.walk.extend(rejoin.map_or(&[][..], |place| &self.parent[place + 1..]));
    }

    /// A stretch of the parent's length or less.
    fn span(&mut self) -> usize {
        2 + self.up_to(self.parent.len())
    }

    /// A number from 1 to about `most`, as likely in any one doubling as in another.
    fn up_to(&mut self, most: usize) -> usize {
        let floor = 1 << self.rng.below(most.max(1).ilog2() + 1);
        floor + self.rng.index(floor)
    }

    fn tie_break(&mut self) -> TieBreak {
        let mut order = [0, 1, 2, 3];
        self.rng.shuffle(&mut order);
        let bits = self.rng.bits();
        TieBreak { order, straight: bits & 3 != 0, avoids_others: bits & 4 != 0 }
    }

    /// A random walk that seldom turns in the open and never turns back.
    fn random_walk(&mut self, steps: usize) {
        for _ in 0..steps {
            let [before, cell, ahead] = self.head();
            let keeps_on = self.rng.below(8) > 0;
            let onward = self.probe.neighbours(cell).filter(|&(_, next)| next != before);
            let next = onward
                .map(|(_, next)| next)
                .min_by_key(|&next| if keeps_on && next == ahead { 0 } else { self.rng.bits() });
            let Some(next) = next else { break };
            self.probe.count_work(4);
            self.walk.push(next);
        }
    }

    /// Follows an archive toward `end` until it meets the parent at place `past` or beyond.
    /// Gives that place, or none if it came to another exit; fails where the archive is blank.
    fn finish(&mut self, end: End, tie_break: TieBreak, past: usize) -> Option<Option<usize>> {
        let archive = self.survey.toward(end);
        let is_beyond = |&place: &usize| match end {
            End::Entrance => place <= past,
            End::Exit => place >= past,
        };
        loop {
            let [_, cell, _] = self.head();
            let met = self.parent.place(cell).filter(is_beyond);
            if met.is_some() {
                return Some(met);
            }
            let (here, probe) = (archive.steps(cell)?, self.probe);
            if here == 0 {
                return Some(None);
            } else if archive.has_costs() {
                // A neighbour that is merely cheaper may lie across mud.
                self.descend(tie_break, |cell, next| {
                    let step = || probe.step_price(if end == End::Exit { next } else { cell });
                    archive
                        .price(next)
                        .is_some_and(|there| Some(there + step()) <= archive.price(cell))
                })?;
            } else {
                self.descend(tie_break, |_, next| {
                    archive.steps(next).is_some_and(|there| there < here)
                })?;
            }
        }
    }

    /// Takes one step that `gains`, from a cell to the next, if there is one.
    #[inline]
    fn descend(&mut self, tie_break: TieBreak, gains: impl Fn(Pos, Pos) -> bool) -> Option<()> {
        let [_, cell, ahead] = self.head();
        let (mut best, mut least) = (None, u32::MAX);
        for (direction, next) in self.probe.neighbours(cell) {
            if gains(cell, next) {
                let density = if tie_break.avoids_others { self.density.at(next) } else { 0 };
                let turn = u32::from(tie_break.straight && next != ahead);
                let penalty = 8 * density + 4 * turn + tie_break.order[direction as usize];
                (best, least) = if penalty < least { (Some(next), penalty) } else { (best, least) };
            }
        }
        self.probe.count_work(6);
        self.walk.push(best?);
        Some(())
    }

    /// The walk's last cell, between the one before it and the one straight on. Before the first
    /// step all three are the same.
    #[inline]
    fn head(&self) -> [Pos; 3] {
        let [before, cell] = [2, 1].map(|back| self.walk[self.walk.len().saturating_sub(back)]);
        let ahead =
            Pos::new((2 * cell.x).wrapping_sub(before.x), (2 * cell.y).wrapping_sub(before.y));
        [before, cell, ahead]
    }
}
