//! The role of everything in a level: as the legend says, or as the plan for the walls has it.
//!
//! A line that names a tile, a value or an object beats one that names its layer.

use super::notes::notes;
use super::walls::{self, Plan};
use super::{ID_BITS, Kind, Layer, Level, Marks, Object, names};
use crate::formats::legend::Legend;
use crate::formats::{Choices, Role, Walls};
use crate::{Error, Message, Result};

/// Why something has its role.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Cause {
    Legend,
    /// The rule for its layer's walls.
    Rule,
    /// It is marked as colliding.
    Mark,
    /// It is named or marked as an end, this surely.
    Name(u8),
    /// Nothing says what it is.
    Nothing,
}

#[derive(Clone, Copy)]
pub(super) struct Cast {
    pub role: Role,
    pub cause: Cause,
    /// What a `cost` property offers.
    pub cost: Option<f64>,
}

pub(super) struct LayerRoles<'a> {
    pub layer: &'a Layer,
    pub own: Cast,
    /// Of the cells in which it has nothing.
    pub empty: Role,
    /// One for each of its values, and one for each of its objects.
    pub values: Vec<Cast>,
    pub objects: Vec<Cast>,
}

impl LayerRoles<'_> {
    pub fn casts(&self) -> impl Iterator<Item = &Cast> {
        self.values.iter().chain(&self.objects)
    }

    /// The role of a cell that holds `value`, with any flags.
    pub fn of_value(&self, value: u32) -> Role {
        let place = self.layer.values.binary_search_by_key(&(value & ID_BITS), |&(known, _)| known);
        place.map_or(Role::Floor, |place| self.values[place].role)
    }

    /// Whether it has been chosen, or gives the map walls or terrain.
    pub fn is_used(&self) -> bool {
        let shapes_map = |role| matches!(role, Role::Wall | Role::Cost(_) | Role::CostProperty);
        self.own.cause == Cause::Rule
            || [self.own.role, self.empty].into_iter().any(shapes_map)
            || self.casts().any(|cast| shapes_map(cast.role))
    }

    /// Whether nothing says what it is, though it could be walls.
    pub fn is_left_out(&self) -> bool {
        let could_block = match self.layer.kind {
            Kind::Objects => names::hints_at_walls(&self.layer.name),
            _ => true,
        };
        could_block
            && self.layer.count() > 0
            && self.own.cause == Cause::Nothing
            && !self.is_used()
            && self.casts().any(|cast| cast.cause == Cause::Nothing)
    }

    pub fn values_by(&self, test: fn(&Cast) -> bool) -> impl Iterator<Item = u32> {
        let casts = self.layer.values.iter().zip(&self.values);
        casts.filter(move |(_, cast)| test(cast)).map(|(&(value, _), _)| value)
    }
}

pub(super) struct Roles<'a> {
    pub layers: Vec<LayerRoles<'a>>,
    pub notes: Vec<Message>,
    /// What the user must be asked, unless they gave a legend.
    pub question: Option<Error>,
}

pub(super) fn assign<'a>(level: &'a Level, choices: &Choices) -> Result<Roles<'a>> {
    let (plan, legend) = (walls::plan(level, choices)?, Legend::new(&choices.legend));
    let casting = Casting {
        level,
        plan: &plan,
        legend: &legend,
        only_floor_is_marked: level.tilesets.marks_only_floor(),
    };
    let layers = level.layers.iter().zip(&plan.rules);
    let mut layers: Vec<_> =
        layers.map(|(layer, rule)| casting.layer(layer, rule.as_ref())).collect();
    keep_surest_start(&mut layers);
    let mut notes = notes(level, &plan, &layers, choices);
    notes.extend(legend.unused());
    Ok(Roles { layers, notes, question: plan.question })
}

struct Casting<'a> {
    level: &'a Level,
    plan: &'a Plan,
    legend: &'a Legend<'a>,
    only_floor_is_marked: bool,
}

/// A tile, a value or an object.
struct Thing<'a> {
    /// What the legend says of it.
    named: Option<Role>,
    /// Its tile id or value as the editor shows it.
    id: Option<u32>,
    name: &'a str,
    marks: Marks,
    /// The end that its name makes it, and how surely.
    end: Option<(Role, u8)>,
}

impl Casting<'_> {
    fn layer<'a>(&self, layer: &'a Layer, rule: Option<&Walls>) -> LayerRoles<'a> {
        let named = self.legend.role(&|what| names::layer_distance(what, "layer:", &layer.path));
        let (role, cause) = match (named, rule) {
            (Some(role), _) => (role, Cause::Legend),
            (None, Some(Walls::Filled)) => (Role::Wall, Cause::Rule),
            (None, Some(_)) => (Role::Floor, Cause::Rule),
            (None, None) if layer.is_terrain => (Role::CostProperty, Cause::Legend),
            (None, None) => (Role::Floor, Cause::Nothing),
        };
        let own = Cast { role, cause, cost: layer.cost };
        let empty = self.legend.role(&|what| match what.starts_with("empty:") {
            true => names::layer_distance(what, "empty:", &layer.path),
            false if layer.kind == Kind::IntGrid => {
                names::distance(what, "value:", &layer.path, &["0"])
            }
            false => None,
        });
        let by_rule = if rule == Some(&Walls::Empty) { Role::Wall } else { Role::Floor };
        let cast = |thing| self.cast(&thing, layer, own, rule);
        LayerRoles {
            layer,
            own,
            empty: empty.unwrap_or(by_rule),
            values: layer.values.iter().map(|&(value, _)| cast(self.value(layer, value))).collect(),
            objects: layer.objects.iter().map(|object| cast(self.object(layer, object))).collect(),
        }
    }

    fn value<'a>(&'a self, layer: &'a Layer, value: u32) -> Thing<'a> {
        let classes = self.level.value_names(layer, value);
        let marks = self.level.marks(layer, value);
        let end = marks.end.or_else(|| classes.iter().find_map(|class| names::end(class)));
        Thing {
            named: self.named_value(layer, value, classes),
            id: Some(layer.id(value)),
            name: self.level.value_name(layer, value),
            marks,
            end: end.map(|role| (role, 0)),
        }
    }

    fn named_value(&self, layer: &Layer, value: u32, classes: &[String]) -> Option<Role> {
        let id = layer.id(value).to_string();
        let all: Vec<&str> = [&id].into_iter().chain(classes).map(String::as_str).collect();
        self.legend.role(&|what| names::distance(what, layer.kind.prefix(), &layer.path, &all))
    }

    fn object<'a>(&self, layer: &Layer, object: &'a Object) -> Thing<'a> {
        let Object { name, class, tile, marks, .. } = object;
        let named = self.legend.role(&|what| {
            names::distance(
                what,
                "object:",
                &layer.path,
                &[object.label(), class][..1 + usize::from(!class.is_empty())],
            )
        });
        let id = Some(*tile).filter(|&id| id != 0);
        let start = names::start_rank(name, class, &layer.name).map(|rank| (Role::Start, rank));
        let exit = || names::is_exit(name, class).then_some((Role::Exit, 0));
        Thing {
            named: named.or_else(|| self.named_value(layer, id?, &[])),
            id,
            name,
            marks: *marks,
            end: start.or_else(exit).or(marks.end.map(|role| (role, 0))),
        }
    }

    fn cast(&self, thing: &Thing, layer: &Layer, own: Cast, rule: Option<&Walls>) -> Cast {
        let Thing { named, id, name, marks, end } = *thing;
        let cost = marks.cost.or(own.cost);
        let is_unmarked_tile = layer.kind == Kind::Tiles && self.only_floor_is_marked;
        let is_wall = rule.and_then(|rule| match rule {
            // A tile that says it does not collide knows better than a layer that is named "Walls".
            Walls::Filled if self.plan.takes_marks && !layer.is_collision => {
                Some(layer.kind != Kind::Tiles || marks.collides != Some(false))
            }
            Walls::Filled => Some(true),
            Walls::Empty => Some(false),
            Walls::Colliding => Some(marks.collides.unwrap_or(is_unmarked_tile)),
            Walls::Values(ids) if id.is_some_and(|id| ids.contains(&id)) => Some(true),
            Walls::Values(_) => (!self.plan.takes_marks || names::is_floor(name)).then_some(false),
        });
        // A tile that is listed as a wall is one, whatever it is called.
        let is_listed = matches!(rule, Some(Walls::Values(_)))
            && is_wall == Some(true)
            && layer.kind != Kind::Objects;
        let (role, cause) = match (named, end, is_wall) {
            (Some(role), ..) => (role, Cause::Legend),
            _ if matches!(own.role, Role::Start | Role::Exit) => (own.role, Cause::Legend),
            (_, Some((role, rank)), _) if !is_listed => (role, Cause::Name(rank)),
            _ if own.cause == Cause::Legend => (own.role, Cause::Legend),
            (.., Some(true)) => (Role::Wall, Cause::Rule),
            _ if self.plan.takes_marks && marks.collides == Some(true) => (Role::Wall, Cause::Mark),
            (.., Some(false)) => (Role::Floor, Cause::Rule),
            _ => (Role::Floor, Cause::Nothing),
        };
        let role = match role {
            Role::CostProperty => cost.map_or(Role::Floor, Role::Cost),
            role => role,
        };
        Cast { role, cause, cost }
    }
}

impl Kind {
    /// What a legend may put before the name of one of its cells.
    pub(super) fn prefix(self) -> &'static str {
        if self == Self::IntGrid { "value:" } else { "tile:" }
    }
}

/// Whatever is less surely the entrance than something else is floor.
fn keep_surest_start(layers: &mut [LayerRoles]) {
    let rank = |cast: &Cast| match (cast.role, cast.cause) {
        (Role::Start, Cause::Name(rank)) => Some(rank),
        (Role::Start, _) => Some(u8::MAX),
        _ => None,
    };
    let best = layers.iter().flat_map(LayerRoles::casts).filter_map(rank).max();
    for cast in layers.iter_mut().flat_map(|it| it.values.iter_mut().chain(&mut it.objects)) {
        if rank(cast).is_some() && rank(cast) != best {
            cast.role = Role::Floor;
        }
    }
}
