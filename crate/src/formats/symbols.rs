//! A grid of symbols, as every text format comes to, and the map that a legend makes of it.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use super::legend::{Contents, Entry, EntryKind, Legend, left_as_floor};
use super::partial::{PartialMap, two_entrances};
use super::text::{excerpt, listing, narrow, offset, places};
use super::{Choices, Role, Walls};
use crate::{Error, Message, Result, limits};

/// The symbol of a cell that was left blank.
pub(super) const BLANK: &str = " ";

pub(super) struct Symbol {
    pub text: String,
    /// What it means when the legend does not say.
    pub usual: Option<Role>,
    pub count: u32,
    /// The line and column of its first two cells.
    places: [(usize, usize); 2],
}

pub(crate) struct Symbols {
    pub(super) width: usize,
    /// In the order in which they first appear.
    pub(super) symbols: Vec<Symbol>,
    /// For each cell, its place in `symbols`.
    cells: Vec<u16>,
    /// The usual symbols, for a message.
    allowed: &'static str,
    pub(super) notes: Vec<Message>,
    /// Places the ends that the format has by custom.
    pub(super) custom: Option<fn(&mut PartialMap)>,
}

/// Gathers the cells of a text, in reading order.
pub(super) struct Gatherer<'a> {
    text: &'a str,
    /// Each symbol, with its count and the offsets of its first two cells.
    found: Vec<(&'a str, u32, [usize; 2])>,
    ids: BTreeMap<&'a str, u16>,
    cells: Vec<u16>,
}

impl<'a> Gatherer<'a> {
    pub fn new(text: &'a str) -> Self {
        Self { text, found: Vec::new(), ids: BTreeMap::new(), cells: Vec::new() }
    }

    /// Adds a cell that holds `symbol` and is written at `part`, a slice of the text.
    pub fn push(&mut self, symbol: &'a str, part: &str) -> Result<()> {
        let last = self.cells.last().filter(|&&id| self.found[usize::from(id)].0 == symbol);
        let id = match last.or_else(|| self.ids.get(symbol)) {
            Some(&id) => id,
            None => {
                let id = u16::try_from(self.found.len()).map_err(|_| too_many_symbols())?;
                self.ids.insert(symbol, id);
                self.found.push((symbol, 0, [0; 2]));
                id
            }
        };
        let (_, count, offsets) = &mut self.found[usize::from(id)];
        if let Some(at) = offsets.get_mut(*count as usize) {
            *at = offset(self.text, part);
        }
        *count += 1;
        self.cells.push(id);
        Ok(())
    }

    pub fn finish(
        self,
        width: usize,
        allowed: &'static str,
        usual: &dyn Fn(&str) -> Option<Role>,
    ) -> Symbols {
        let offsets: Vec<usize> = self.found.iter().flat_map(|found| found.2).collect();
        let places = places(self.text, &offsets);
        let symbols = self.found.iter().zip(places.as_chunks().0).map(|(found, &places)| Symbol {
            text: found.0.to_owned(),
            usual: if found.0 == BLANK { Some(Role::Floor) } else { usual(found.0) },
            count: found.1,
            places,
        });
        let symbols = symbols.collect();
        Symbols { width, symbols, cells: self.cells, allowed, notes: Vec::new(), custom: None }
    }
}

/// More kinds of symbol or tile than any game has.
pub(super) const MOST_SYMBOLS: usize = 1 << u16::BITS;

pub(super) fn too_many_symbols() -> Error {
    message!(
        "too-many-symbols",
        "the map has more than {limit} kinds of symbol or tile",
        limit = MOST_SYMBOLS
    )
}

/// `strange` are all the symbols that the file has and that are not among those `allowed`.
pub(super) fn unknown_symbol(
    found: &str,
    allowed: &str,
    strange: &mut dyn Iterator<Item = &str>,
) -> Error {
    message!(
        "unknown-symbol",
        "unknown symbol \"{found}\"; use one of {allowed}, or give a legend for: {symbols}",
        found = excerpt(found),
        allowed,
        symbols = listing(strange),
    )
}

/// Whether a legend's `what` names a symbol.
pub(super) fn is_named(symbol: &str, what: &str) -> bool {
    let plain = what.chars().filter(|&c| c != '\u{fe0f}').map(narrow);
    symbol.chars().eq(plain) || symbol == BLANK && matches!(what, "" | "space")
}

impl Symbols {
    pub(super) fn height(&self) -> usize {
        self.cells.len() / self.width.max(1)
    }

    pub(super) fn has(&self, text: &str) -> bool {
        self.symbols.iter().any(|symbol| symbol.text == text)
    }

    pub(super) fn has_ends(&self) -> bool {
        let has = |role| self.symbols.iter().any(|symbol| symbol.usual == Some(role));
        has(Role::Start) && has(Role::Exit)
    }

    /// The refusal of the first symbol that has no usual meaning, if there is one.
    pub(super) fn unknown(&self) -> Option<Error> {
        let strange = || self.symbols.iter().filter(|symbol| symbol.usual.is_none());
        let Symbol { text, places: [(line, column), _], .. } = strange().next()?;
        let error = unknown_symbol(text, self.allowed, &mut strange().map(|it| it.text.as_str()));
        Some(error.at(*line, *column))
    }

    /// The role of each symbol, if it has one.
    fn roles(&self, walls: Option<&Walls>, legend: &Legend) -> Vec<Option<Role>> {
        let named =
            |symbol: &Symbol| legend.role(&|what| is_named(&symbol.text, what).then_some(0));
        let named: Vec<_> = self.symbols.iter().map(named).collect();
        let (has_own_start, counts_from_0) = (named.contains(&Some(Role::Start)), self.has("-1"));
        let unnamed = |Symbol { text, usual, .. }: &Symbol| {
            let is_empty = match text.as_str() {
                "0" => !counts_from_0,
                text => text == "-1" || *usual == Some(Role::Floor),
            };
            let is_wall = match walls {
                Some(Walls::Values(ids)) => Some(text.parse().is_ok_and(|id| ids.contains(&id))),
                _ if matches!(usual, Some(Role::Start | Role::Exit)) => None,
                Some(Walls::Filled) => Some(!is_empty),
                Some(Walls::Empty) => Some(is_empty),
                Some(Walls::Colliding) | None => None,
            };
            match (is_wall, usual) {
                (Some(true), _) => Some(Role::Wall),
                // A list of numbers says nothing of `#`.
                (Some(false), Some(Role::Wall)) if text == "1" || walls == Some(&Walls::Empty) => {
                    Some(Role::Floor)
                }
                (Some(false), None) => Some(Role::Floor),
                (_, Some(Role::Start)) if has_own_start => None,
                _ => *usual,
            }
        };
        self.symbols.iter().zip(&named).map(|(symbol, role)| role.or(unnamed(symbol))).collect()
    }

    pub(super) fn partial_map(&self, choices: &Choices) -> Result<PartialMap> {
        let legend = Legend::new(&choices.legend);
        let roles = self.roles(choices.walls.as_ref(), &legend);
        if let Some(error) = self.unknown().filter(|_| legend.is_empty() && roles.contains(&None)) {
            return Err(error);
        }
        let mut partial = PartialMap::open(self.width as u64, self.height() as u64)?;
        let mut start = None;
        for (index, &id) in self.cells.iter().enumerate() {
            match (roles[usize::from(id)], start) {
                (Some(Role::Start), Some((first, first_id))) if choices.start.is_none() => {
                    let places = self.symbols[usize::from(id)].places;
                    let (line, column) = places[usize::from(id == first_id)];
                    return Err(two_entrances(first).at(line, column));
                }
                (Some(Role::Start), _) => start = Some((partial.pos(index), id)),
                (Some(Role::Exit), _) => partial.exits.push(partial.pos(index)),
                (Some(role), _) => partial.paint(index, role),
                (None, _) => {}
            }
        }
        partial.start = start.map(|(cell, _)| cell);
        let left = self.symbols.iter().zip(&roles).filter(|(_, role)| role.is_none());
        partial.notes.clone_from(&self.notes);
        partial.notes.extend(left_as_floor(&mut left.map(|(symbol, _)| symbol.text.as_str())));
        partial.notes.extend(legend.unused());
        if let Some(custom) = self.custom {
            custom(&mut partial);
        }
        Ok(partial)
    }

    pub(super) fn contents(&self, choices: &Choices) -> Contents {
        let known = self.roles(choices.walls.as_ref(), &Legend::new(&choices.legend));
        let roles =
            if choices.legend.is_empty() { self.guess(known.clone()) } else { known.clone() };
        let entry = |((symbol, role), known): ((&Symbol, Option<Role>), &Option<Role>)| Entry {
            what: symbol.text.clone(),
            kind: EntryKind::Symbol,
            name: excerpt(&symbol.text),
            layer: None,
            count: symbol.count,
            role: role.unwrap_or(Role::Floor),
            guessed: role != *known || role.is_none(),
            cost: None,
        };
        let mut entries: Vec<_> = self.symbols.iter().zip(roles).zip(&known).map(entry).collect();
        entries.sort_by_key(|entry| Reverse(entry.count));
        entries.truncate(limits::LEGEND_ENTRIES);
        Contents { levels: Vec::new(), ask: known.contains(&None), entries }
    }

    /// Fills in the roles that are missing as games commonly have them: the wall is what lines the
    /// edge, and an end is a symbol that is used once.
    fn guess(&self, mut roles: Vec<Option<Role>>) -> Vec<Option<Role>> {
        if !roles.contains(&None) {
            return roles;
        }
        let mut on_edge = vec![0; roles.len()];
        for (y, row) in self.cells.chunks_exact(self.width).enumerate() {
            let step = if y == 0 || y + 1 == self.height() { 1 } else { (self.width - 1).max(1) };
            row.iter().step_by(step).for_each(|&id| on_edge[usize::from(id)] += 1);
        }
        for (role, symbol) in roles.iter_mut().zip(&self.symbols) {
            // Among a game's tile ids, 8 is just another.
            if *role == Some(Role::Start) && symbol.count > 1 {
                *role = None;
            }
        }
        let is_free = |roles: &[Option<Role>], id: usize| roles[id].is_none();
        let walls =
            (0..roles.len()).filter(|&id| is_free(&roles, id) && self.symbols[id].text != "-1");
        if let Some(id) = walls.max_by_key(|&id| on_edge[id])
            && self.symbols[id].count > 1
            && !roles.contains(&Some(Role::Wall))
        {
            roles[id] = Some(Role::Wall);
        }
        for (role, usual) in [(Role::Start, "@ P p S s A + 2"), (Role::Exit, "G g E e X x > B $ 3")]
        {
            let once = |text| self.symbols.iter().position(|it| it.text == text && it.count == 1);
            let id = usual.split(' ').filter_map(once).find(|&id| is_free(&roles, id));
            if let Some(id) = id.filter(|_| !roles.contains(&Some(role))) {
                roles[id] = Some(role);
            }
        }
        roles
    }
}
