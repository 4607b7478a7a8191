//! Which layers hold the walls before the legend has its say: those that the user chose, or what
//! is plainly the collision data. Where nothing is plain, there is a question.

use super::{Kind, Layer, Level, names, paths};
use crate::formats::companions::missing_file;
use crate::formats::text::excerpt;
use crate::formats::{Choices, Walls};
use crate::{Error, Result};

#[derive(Default)]
pub(super) struct Plan {
    /// For each layer, which of its cells are walls.
    pub rules: Vec<Option<Walls>>,
    /// Whether the layers with a rule were guessed.
    pub is_guess: bool,
    /// Whether whatever is marked as colliding is a wall too, on any layer.
    pub takes_marks: bool,
    pub question: Option<Error>,
}

pub(super) fn plan(level: &Level, choices: &Choices) -> Result<Plan> {
    let has_int_grid = level.layers.iter().any(|layer| layer.kind == Kind::IntGrid);
    let mut plan = Plan { rules: vec![None; level.layers.len()], ..Plan::default() };
    let layers = match (&choices.layers[..], &choices.walls) {
        ([], None) => return Ok(guess(level, plan)),
        ([], Some(Walls::Colliding)) => matching(level, &|_| true),
        ([], Some(Walls::Values(_))) if !has_int_grid => matching(level, &|_| true),
        ([], Some(_)) => {
            plan.is_guess = true;
            let only = matching(level, &|layer| layer.kind != Kind::Objects);
            let layers = plain_layers(level);
            if layers.is_empty() && only.len() != 1 {
                plan.question = Some(choose_layer(level));
                return Ok(plan);
            }
            if layers.is_empty() { only } else { layers }
        }
        (wanted, _) => named(level, wanted)?,
    };
    for index in layers {
        if choices.walls == Some(Walls::Colliding)
            && let Some(file) = level.missing_tileset(&level.layers[index])
        {
            return Err(missing_file(file));
        }
        plan.rules[index] = choices.walls.clone().or(Some(Walls::Filled));
    }
    Ok(plan)
}

fn named(level: &Level, wanted: &[String]) -> Result<Vec<usize>> {
    let mut layers = Vec::new();
    for name in wanted {
        let mut found = names::find(name, &mut level.layers.iter().map(|it| it.path.as_str()));
        if found.is_empty() {
            found = matching(level, &|layer| layer.path.starts_with(&format!("{name}/")));
        }
        if found.is_empty() {
            return Err(message!(
                "no-such-layer",
                "there is no layer \"{layer}\"; the layers are: {layers}",
                layer = excerpt(name),
                layers = paths(&level.layers),
            ));
        }
        layers.extend(found);
    }
    Ok(layers)
}

fn matching(level: &Level, test: &dyn Fn(&Layer) -> bool) -> Vec<usize> {
    (0..level.layers.len()).filter(|&index| test(&level.layers[index])).collect()
}

/// The layers that say they are collision data; failing those, the ones named as walls; failing
/// those, a level's only IntGrid. Beside an IntGrid about walls, LDtk's tiles are decoration.
fn plain_layers(level: &Level) -> Vec<usize> {
    let int_grids = matching(level, &|layer| layer.kind == Kind::IntGrid);
    let may_be = |layer: &Layer| int_grids.is_empty() || layer.kind == Kind::IntGrid;
    let has_wall_value =
        |layer: &Layer| layer.value_names.iter().any(|(_, name)| names::is_wall(name));
    let guesses: [&dyn Fn(&Layer) -> bool; 4] = [
        &|layer| layer.is_collision && (may_be(layer) || layer.kind == Kind::Objects),
        &|layer| may_be(layer) && names::is_wall(&layer.name) || has_wall_value(layer),
        &|layer| layer.is_collision,
        &|layer| int_grids.len() == 1 && may_be(layer) && !names::is_floor(&layer.name),
    ];
    let mut guesses = guesses.into_iter().map(|test| matching(level, test));
    guesses.find(|layers| !layers.is_empty()).unwrap_or_default()
}

fn guess(level: &Level, mut plan: Plan) -> Plan {
    let layers = plain_layers(level);
    (plan.is_guess, plan.takes_marks) = (true, true);
    for &index in &layers {
        let (rule, question) = plain_rule(level, &level.layers[index]);
        plan.rules[index] = Some(rule);
        plan.question = plan.question.or(question);
    }
    if !layers.is_empty() {
        return plan;
    }
    let any = |test: &dyn Fn(&Layer) -> bool| level.layers.iter().any(test);
    let tiles_collide = any(&|layer| {
        layer.values.iter().any(|&(id, _)| level.marks(layer, id).collides == Some(true))
    });
    let objects_collide =
        any(&|layer| layer.objects.iter().any(|object| object.marks.collides == Some(true)));
    // A few solid objects say nothing of a layer of tiles, unless it is plainly the ground.
    if let Some(file) = level.layers.iter().find_map(|layer| level.missing_tileset(layer)) {
        plan.question = Some(message!(
            "missing-tileset",
            "the tileset {file} is missing, so it is not known which tiles collide; supply it, or \
             choose the walls from the layers: {layers}",
            file,
            layers = paths(&level.layers),
        ));
    } else if !tiles_collide && (!objects_collide || any(&may_hold_walls)) {
        plan.question = Some(choose_layer(level));
    }
    plan
}

/// Whether a layer has some cells but not all, and is not named as the ground.
pub(super) fn may_hold_walls(layer: &Layer) -> bool {
    !layer.values.is_empty() && layer.empty_cells() > 0 && !names::is_ground(&layer.name)
}

/// An IntGrid's values mean what its author chose, so each must plainly be wall, floor or an end.
fn plain_rule(level: &Level, layer: &Layer) -> (Walls, Option<Error>) {
    let name = |value| level.value_name(layer, value);
    let values = || layer.values.iter().map(|&(value, _)| value);
    let is_about_walls = layer.is_collision || names::is_wall(&layer.name);
    let is_open = |&value: &u32| names::is_floor(name(value)) || names::end(name(value)).is_some();
    let is_wall = |&value: &u32| {
        let is_all_there_is = values().count() == 1 && (is_about_walls || name(value).is_empty());
        names::is_wall(name(value)) || is_all_there_is && !is_open(&value)
    };
    if layer.kind != Kind::IntGrid || values().all(|value| is_wall(&value)) {
        return (Walls::Filled, None);
    }
    let walls: Vec<u32> = values().filter(is_wall).collect();
    let is_unclear = walls.is_empty() || !values().all(|value| is_wall(&value) || is_open(&value));
    let question = is_unclear.then(|| {
        message!(
            "choose-values",
            "which values of the layer \"{layer}\" are walls? It has: {values}",
            layer = excerpt(&layer.path),
            values = level.value_listing(layer, &mut values()),
        )
    });
    (Walls::Values(walls), question)
}

pub(super) fn choose_layer(level: &Level) -> Error {
    if level.layers.is_empty() {
        return message!("no-layers", "the level has no layer of tiles, values or objects");
    }
    message!(
        "choose-layer",
        "which layer holds the walls? The layers are: {layers}",
        layers = paths(&level.layers)
    )
}
