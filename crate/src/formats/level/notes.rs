//! Tells the user what was taken from a level unasked, and what was left.

use super::roles::{Cast, Cause, LayerRoles};
use super::walls::Plan;
use super::{Kind, Level, paths};
use crate::Message;
use crate::formats::legend::left_as_floor;
use crate::formats::text::excerpt;
use crate::formats::{Choices, Role};

pub(super) fn notes(
    level: &Level,
    plan: &Plan,
    layers: &[LayerRoles],
    choices: &Choices,
) -> Vec<Message> {
    let mut notes = Vec::new();
    let those = |test: &dyn Fn(&LayerRoles) -> bool| {
        Some(paths(layers.iter().filter(|it| test(it)).map(|it| it.layer)))
            .filter(|it| !it.is_empty())
    };
    for roles in layers.iter().filter(|it| it.own.cause == Cause::Rule && choices.walls.is_none()) {
        let layer = roles.layer;
        let taken = || roles.values_by(|it| it.cause == Cause::Rule && it.role == Role::Wall);
        let has_meanings = layer.is_collision || layer.kind == Kind::IntGrid;
        if has_meanings && layer.values.len() > 1 && taken().next().is_some() {
            notes.push(message!(
                "values-taken",
                "these values of the layer \"{layer}\" count as walls: {values}",
                layer = excerpt(&layer.path),
                values = level.value_listing(layer, &mut taken()),
            ));
        }
        let left = roles.values_by(|cast| cast.cause == Cause::Nothing);
        let left: Vec<String> = left.map(|value| level.value_label(layer, value)).collect();
        notes.extend(left_as_floor(&mut left.iter().map(String::as_str)));
    }
    if let Some(layers) = those(&|it| plan.is_guess && it.own.cause == Cause::Rule) {
        notes.push(message!("walls-layer", "the walls were taken from: {layers}", layers));
    }
    if let Some(layers) = those(&|it| it.casts().any(|cast| cast.cause == Cause::Mark)) {
        notes.push(message!(
            "walls-collide",
            "the tiles and objects that are marked as colliding are walls, on: {layers}",
            layers,
        ));
    }
    if let Some(layers) = those(&|it| plan.is_guess && it.is_left_out()) {
        notes.push(message!("layers-left", "these layers were taken as floor: {layers}", layers));
    }
    let is_on_offer = |cast: &Cast| {
        cast.cost.is_some() && cast.cause != Cause::Legend && cast.role == Role::Floor
    };
    if let Some(layers) = those(&|it| it.casts().any(is_on_offer)) {
        notes.push(message!(
            "costs-offered",
            "cost properties were not used; to use them, give the role \"cost\" to: {layers}",
            layers,
        ));
    }
    let mut unsure = layers
        .iter()
        .filter(|it| plan.takes_marks && it.casts().any(|cast| cast.cause == Cause::Nothing));
    if let Some(file) = unsure.find_map(|it| level.missing_tileset(it.layer)) {
        notes.push(message!(
            "tileset-unread",
            "the tileset {file} is missing, so any tiles that it marks as colliding are not walls",
            file
        ));
    }
    let mut objects = level.layers.iter().flat_map(|layer| &layer.objects);
    if let Some(file) = objects.find_map(|object| object.missing.as_ref()) {
        notes.push(message!(
            "missing-template",
            "the template {file} is missing, so its objects could not be walls or ends",
            file
        ));
    }
    notes
}
