//! An arena, as JavaScript holds it.

use tsify::Ts;
use wasm_bindgen::prelude::*;

use super::unpack;
use crate::Result;
use crate::lab::arena::{ArenaSpec, ArenaStatus, CastFile, NpcReport, Replay};
use crate::lab::packed::pack;
use crate::wasm::edge::{Deadline, pairs, report, settings, to_js};

/// A run of the arena, with its event log and timeline.
#[wasm_bindgen]
pub struct Arena(Replay);

#[wasm_bindgen]
impl Arena {
    /// The run at tick 0. `spec` is an `ArenaSpec` as JSON; `map` is the map after its last edit.
    #[wasm_bindgen(constructor)]
    pub fn new(map: &[u8], spec: &str) -> Result<Self> {
        Replay::new(unpack(map)?, settings(spec)?).map(Self)
    }

    /// Goes on by a tick. Returns false, and stays, once the game is over.
    pub fn step(&mut self) -> bool {
        self.0.step()
    }

    /// Travels toward a tick for some milliseconds. Returns whether it is as near as it can get.
    pub fn seek(&mut self, tick: f64, milliseconds: f64) -> bool {
        let deadline = Deadline::after(milliseconds);
        self.0.seek(tick as u32, &mut || deadline.has_time())
    }

    /// Does an `ArenaEvent`, given as JSON, and forgets all that came after this tick.
    pub fn act(&mut self, event: &str) -> Result<()> {
        self.0.act(settings(event)?)
    }

    /// Changes the map from this tick on. Returns false for one of another size.
    #[wasm_bindgen(js_name = editMap)]
    pub fn edit_map(&mut self, map: &[u8]) -> Result<bool> {
        self.0.edit_map(&*unpack(map)?)
    }

    /// Drops the events after this tick.
    #[wasm_bindgen(js_name = forgetFuture)]
    pub fn forget_future(&mut self) {
        self.0.forget_future();
    }

    /// How many changes to the map lie after this tick.
    #[wasm_bindgen(getter, js_name = laterEdits)]
    pub fn later_edits(&self) -> usize {
        self.0.later_edits()
    }

    /// The run so far as JSON, with its defaults filled in. It goes with the map after its last edit.
    pub fn spec(&self) -> String {
        to_json(&self.0.spec())
    }

    /// As JSON, a new run of the cast as it was last edited, with the chosen NPC's new id.
    pub fn restarted(&self, seed: u32, chosen: u32) -> String {
        to_json(&self.0.restarted(seed, chosen))
    }

    /// The cast as it was last edited, as the text of a file.
    #[wasm_bindgen(js_name = castFile)]
    pub fn cast_file(&self, seed: u32) -> String {
        CastFile::of(self.0.restarted(seed, 0)).write()
    }

    /// The NPCs at this tick.
    pub fn csv(&self) -> String {
        self.0.csv()
    }

    /// The map at this tick.
    pub fn map(&self) -> Vec<u8> {
        pack(self.0.arena().map())
    }

    /// The furthest tick that has been reached.
    #[wasm_bindgen(getter)]
    pub fn end(&self) -> u32 {
        self.0.end()
    }

    #[wasm_bindgen(getter)]
    pub fn tick(&self) -> u32 {
        self.0.arena().tick()
    }

    /// The radius of every body, in cells.
    #[wasm_bindgen(getter)]
    pub fn radius(&self) -> f64 {
        self.0.arena().radius()
    }

    pub fn status(&self) -> Ts<ArenaStatus> {
        report(&self.0.status())
    }

    pub fn inspect(&self, id: u32) -> Option<Ts<NpcReport>> {
        self.0.inspect(id).as_ref().map(report)
    }

    /// The player, `alpha` of the way through the last tick: x, y, velocity x and y, health,
    /// and the ticks since it struck and since it was hit.
    pub fn player(&self, alpha: f64) -> Vec<f32> {
        self.0.player_row(alpha).into()
    }

    /// The NPCs, `alpha` of the way through the last tick, as 16 numbers each: id, x, y,
    /// velocity x and y, steering x and y, state and behaviour (by their order in those types),
    /// ticks in that state, health, home x and y, and the patrol, alert and attack radii, which
    /// are NaN for one with no zones.
    pub fn npcs(&self, alpha: f64) -> Vec<f32> {
        self.0.npc_rows(alpha)
    }

    /// The bodies of a game, pane by pane, `alpha` of the way through the last tick.
    #[wasm_bindgen(unchecked_return_type = "Figure[][]")]
    pub fn figures(&self, alpha: f64) -> JsValue {
        to_js(&self.0.figures(alpha))
    }

    /// The id of the first NPC of each group.
    #[wasm_bindgen(js_name = firstIds)]
    pub fn first_ids(&self) -> Vec<u32> {
        self.0.first_ids()
    }

    /// The outline of what a guard can see, as x, y pairs.
    pub fn sight(&self, id: u32, alpha: f64) -> Vec<f32> {
        self.0.sight(id, alpha).unwrap_or_default()
    }

    /// The ends and turns of the route that an NPC is travelling, as x, y pairs of cells.
    pub fn route(&self, id: u32) -> Vec<u16> {
        pairs(&self.0.route(id))
    }

    /// Trails, one after another: the NPC's id or -1 for the player, a count, and x, y pairs.
    pub fn trails(&self) -> Vec<f32> {
        self.0.trail_rows()
    }
}

/// As JSON, a new run of the cast in a file.
#[wasm_bindgen(js_name = readCast)]
pub fn read_cast(file: &str) -> Result<String> {
    Ok(to_json(&CastFile::read(file)?.to_spec()))
}

fn to_json(spec: &ArenaSpec) -> String {
    serde_json::to_string(spec).unwrap_or_default()
}
