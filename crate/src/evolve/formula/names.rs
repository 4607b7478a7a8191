//! The words of a formula: what it may read of a walk, and the functions that it may call.

/// Something that a formula may read of one walk.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Name {
    X,
    Y,
    Dx,
    Dy,
    Distance,
    Arrived,
    Steps,
    Bumps,
    Cost,
    Cells,
    Crowd,
    Seen,
    Generation,
}

/// What a formula may read of a walk.
pub const NAMES: [&str; 13] = [
    "x",
    "y",
    "dx",
    "dy",
    "distance",
    "arrived",
    "steps",
    "bumps",
    "cost",
    "cells",
    "crowd",
    "seen",
    "generation",
];

/// The functions that a formula may call.
pub const FUNCTIONS: [&str; 7] = ["abs", "min", "max", "floor", "sqrt", "exp", "ln"];

impl Name {
    /// In the order of [`NAMES`].
    pub(crate) const ALL: [Self; NAMES.len()] = [
        Self::X,
        Self::Y,
        Self::Dx,
        Self::Dy,
        Self::Distance,
        Self::Arrived,
        Self::Steps,
        Self::Bumps,
        Self::Cost,
        Self::Cells,
        Self::Crowd,
        Self::Seen,
        Self::Generation,
    ];

    pub(super) fn spelled(word: &str) -> Option<Self> {
        NAMES.iter().position(|name| *name == word).map(|place| Self::ALL[place])
    }
}

/// What people write from habit, which no comparison of letters would lead to the right word.
const HABITS: [(&str, &str); 5] = [
    ("log", "ln"),
    ("length", "steps"),
    ("moves", "steps"),
    ("collisions", "bumps"),
    ("visited", "cells"),
];

/// The name or function that an unknown word was most likely meant to be.
pub(super) fn nearest(word: &str) -> Option<&'static str> {
    let known = || NAMES.iter().chain(&FUNCTIONS).copied();
    let by_habit = HABITS.iter().find(|(habit, _)| *habit == word).map(|&(_, meant)| meant);
    let by_slip = || {
        let (slips, meant) = known().map(|known| (slips(word, known), known)).min()?;
        // One letter makes another word of a short one: sin is no slip for min.
        (slips * 4 <= word.len().max(meant.len())).then_some(meant)
    };
    let by_start = || {
        let shares_start = |known: &&str| known.starts_with(word) || word.starts_with(known);
        known().filter(|known| known.len().min(word.len()) >= 3).find(shares_start)
    };
    by_habit.or_else(by_slip).or_else(by_start)
}

/// The fewest letters to add, drop, change or swap with a neighbour, to make one word the other.
fn slips(one: &str, other: &str) -> usize {
    let (one, other) = (one.as_bytes(), other.as_bytes());
    let width = other.len() + 1;
    let mut table = vec![0; (one.len() + 1) * width];
    for at in 0..table.len() {
        let (i, j) = (at / width, at % width);
        table[at] = i + j;
        if i > 0 && j > 0 {
            let changed = table[at - width - 1] + usize::from(one[i - 1] != other[j - 1]);
            table[at] = changed.min(table[at - width].min(table[at - 1]) + 1);
        }
        if i > 1 && j > 1 && (one[i - 1], one[i - 2]) == (other[j - 2], other[j - 1]) {
            table[at] = table[at].min(table[at - 2 * width - 2] + 1);
        }
    }
    table[table.len() - 1]
}
