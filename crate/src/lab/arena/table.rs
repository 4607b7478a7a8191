//! A tick as a table.

use super::Replay;
use crate::csv::{self, number};
use crate::lab::name_of;

impl Replay {
    /// A row for each NPC at this tick, as CSV. A game with two panes has each one's in turn.
    pub fn csv(&self) -> String {
        let npcs = self.arena().npcs().iter();
        let cast = npcs.map(|npc| (1, npc.position(), npc.state(), npc.health()));
        let game = (1..).zip(self.figures(1.0)).flat_map(|(pane, figures)| {
            figures.into_iter().map(move |it| (pane, [it.x, it.y], it.state, it.health))
        });
        let mut rows = cast.chain(game).map(|(pane, [x, y], state, health)| {
            let numbers = [self.arena().tick().into(), pane.into(), x, y, health];
            numbers.map(|it| number(it, 3)).into_iter().chain([name_of(&state)]).collect()
        });
        csv::write(&["tick", "pane", "x", "y", "health", "state"], &mut rows)
    }
}
