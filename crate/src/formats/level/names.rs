//! What the names that authors give to layers, values and objects plainly mean.

use crate::formats::Role;

const COLLISION: &str = "collision collide collider collidable colliding colision 碰撞 碰撞层";
const WALL: &str = "wall solid obstacle block blocked blocker blocking barrier impassable \
                    unwalkable 墙 墙壁 墙体 障碍 障碍物";
const FLOOR: &str = "floor walkable passable path road grass empty air ladder 地板 地面 道路";
const START: &str = "start starting entrance entry 起点 入口";
const PLAYER: &str = "player hero 玩家 出生点";
const SPAWN: &str = "spawn spawnpoint";
const EXIT: &str = "exit goal finish 终点 出口";
const FOE: &str = "enemy enemie monster mob npc boss item";
/// Words that add nothing to a name.
const FILLER: &str = "layer tile map grid int is has point position pos location level area zone \
                      marker object";

/// The words of a name, in lower case and without a plural's `s`: `PlayerSpawns_2` gives `player`
/// and `spawn`.
fn words(name: &str) -> Vec<String> {
    let (mut spaced, mut previous) = (String::new(), ' ');
    for c in name.chars().take(100) {
        if c.is_ascii_uppercase() && previous.is_ascii_lowercase() {
            spaced.push(' ');
        }
        let is_letter = c.is_ascii_alphabetic() || !c.is_ascii();
        spaced.push(if is_letter { c.to_ascii_lowercase() } else { ' ' });
        previous = c;
    }
    let singular = |word: &str| {
        word.strip_suffix('s').filter(|stem| stem.len() > 2).unwrap_or(word).to_owned()
    };
    spaced.split_ascii_whitespace().map(singular).collect()
}

fn is_in(word: &str, lists: &[&str]) -> bool {
    lists.iter().any(|list| list.split(' ').any(|known| known == word))
}

/// Whether any word of a name is in the lists.
fn mentions(name: &str, lists: &[&str]) -> bool {
    words(name).iter().any(|word| is_in(word, lists))
}

/// Whether a name has no word but those of the lists, and filler.
fn keeps_to(name: &str, lists: &[&str]) -> bool {
    words(name).iter().all(|word| is_in(word, lists) || is_in(word, &[FILLER]))
}

fn means(name: &str, lists: &[&str]) -> bool {
    mentions(name, lists) && keeps_to(name, lists)
}

/// `Collision` or `water_colliders`, but not `No collision`.
pub(in crate::formats) fn is_collision(name: &str) -> bool {
    mentions(name, &[COLLISION]) && !mentions(name, &["no non not without"])
}

/// `Walls` or `solid_tiles`, but not `Wall_tops`.
pub(in crate::formats) fn is_wall(name: &str) -> bool {
    means(name, &[WALL, COLLISION])
}

pub(super) fn is_floor(name: &str) -> bool {
    means(name, &[FLOOR])
}

/// `Wall_tops` or `Tall walls`: worth asking about.
pub(super) fn hints_at_walls(name: &str) -> bool {
    mentions(name, &[WALL]) || is_collision(name)
}

/// Whether a layer is what lies beneath all else.
pub(super) fn is_ground(name: &str) -> bool {
    mentions(name, &[FLOOR, "ground background bg"])
}

pub(in crate::formats) fn is_cost(name: &str) -> bool {
    mentions(name, &["cost"]) && keeps_to(name, &["cost move movement walk path terrain"])
}

/// The end that a property, a tile's class or an IntGrid's value is named as. `End` alone is too
/// often the end of a wall or a pipe.
pub(in crate::formats) fn end(name: &str) -> Option<Role> {
    let start = (start_rank(name, "", "") > Some(1)).then_some(Role::Start);
    start.or(means(name, &[EXIT]).then_some(Role::Exit))
}

/// Whether a property of this name, when true, makes a tile block or lets it be walked on.
pub(in crate::formats) fn property_blocks(name: &str) -> Option<bool> {
    // `ge_collide` is the Grid Engine plugin's spelling.
    let blocks = is_wall(name.trim_start_matches("ge_"));
    (blocks || means(name, &["walkable passable"])).then_some(blocks)
}

/// How surely an object is the entrance, if at all. A bare `spawn` must have no other word about
/// it, since most spawn points are for monsters.
pub(super) fn start_rank(name: &str, class: &str, layer: &str) -> Option<u8> {
    let vocabulary = [START, PLAYER, SPAWN];
    let says =
        |list| [name, class].iter().any(|n| mentions(n, &[list]) && keeps_to(n, &vocabulary));
    match [name, class] {
        _ if [name, class].iter().any(|name| mentions(name, &[FOE])) => None,
        _ if says(START) => Some(3),
        _ if says(PLAYER) => Some(2),
        both if says(SPAWN) && !mentions(layer, &[FOE]) => {
            both.iter().all(|name| keeps_to(name, &vocabulary)).then_some(1)
        }
        _ => None,
    }
}

pub(super) fn is_exit(name: &str, class: &str) -> bool {
    let is_exit =
        |name| mentions(name, &[EXIT]) && !mentions(name, &["sign"]) || means(name, &["end"]);
    is_exit(name) || is_exit(class)
}

/// How loosely `wanted` names a path, if at all: whole paths come before last parts, and exact
/// spellings before those in another case.
fn path_distance(wanted: &str, path: &str) -> Option<usize> {
    let last = path.strip_suffix(wanted).is_some_and(|groups| groups.ends_with('/'));
    let name = path.rsplit('/').next().unwrap_or(path);
    let loosely = [path, name].iter().any(|name| name.trim().eq_ignore_ascii_case(wanted.trim()));
    [path == wanted, last, loosely].iter().position(|&matches| matches)
}

/// The places of the paths that `wanted` names most closely.
pub(in crate::formats) fn find(wanted: &str, paths: &mut dyn Iterator<Item = &str>) -> Vec<usize> {
    let ranks: Vec<Option<usize>> = paths.map(|path| path_distance(wanted, path)).collect();
    let best = ranks.iter().flatten().min().copied();
    (0..ranks.len()).filter(|&index| best.is_some() && ranks[index] == best).collect()
}

/// How loosely a legend's `what` names a layer, if at all. After `prefix` it is the whole path;
/// without, it may be the layer's own name or one of its groups.
pub(super) fn layer_distance(what: &str, prefix: &str, path: &str) -> Option<usize> {
    if let Some(exact) = what.strip_prefix(prefix) {
        return (exact == path).then_some(0);
    }
    let is_group = path.strip_prefix(what).is_some_and(|rest| rest.starts_with('/'));
    path_distance(what, path).map(|distance| distance + 1).or(is_group.then_some(4))
}

/// How loosely a legend's `what` names something on the layer `path` that goes by `names`, if at
/// all. It is `NAME` or `LAYER/NAME`, in any case; or after `prefix`, either of those exactly.
pub(super) fn distance(what: &str, prefix: &str, path: &str, names: &[&str]) -> Option<usize> {
    let exact = what.strip_prefix(prefix);
    let what = exact.unwrap_or(what);
    let on_layer = what.strip_prefix(path).and_then(|rest| rest.strip_prefix('/'));
    let place = |wanted: &str| match exact {
        // What is listed under one name is not also meant by another's.
        Some(_) if on_layer.is_some() => (names.first() == Some(&wanted)).then_some(0),
        Some(_) => names.iter().position(|name| *name == wanted),
        None => names.iter().position(|name| !name.is_empty() && name.eq_ignore_ascii_case(wanted)),
    };
    on_layer.and_then(place).or_else(|| Some(names.len() + place(what)?))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn names_count_in_any_spelling_but_only_when_they_are_plain() {
        assert!(
            ["Collisions", "COLLISION", "waterCollider", "碰撞层"].into_iter().all(is_collision)
        );
        assert!(!["No collision", "NonColliding", "Ground"].into_iter().any(is_collision));
        assert!(["Walls", "solid_tiles", "isSolid", "Wall Layer 2"].into_iter().all(is_wall));
        assert!(!["Wall_tops", "SecretWall", "Wallpaper", ""].into_iter().any(is_wall));
    }

    #[test]
    fn a_monster_s_spawn_point_is_not_the_entrance() {
        assert_eq!(start_rank("Spawn Point", "", "Objects"), Some(1));
        assert_eq!(start_rank("Alice", "PlayerStart", "Objects"), Some(3));
        assert_eq!(start_rank("Maggot", "spawn", "Objects"), None);
        assert_eq!(start_rank("start", "enemy", "Objects"), None);
        assert_eq!(start_rank("spawn", "", "Enemies"), None);
    }
}
