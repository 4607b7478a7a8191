//! Disjoint sets (union-find) whose latest joins can be undone.

pub(super) struct Sets {
    /// A member's parent, or for a root, minus the size of its set.
    links: Vec<i32>,
    /// Each root that was put under another, with its link before.
    joins: Vec<(u32, i32)>,
}

impl Sets {
    pub fn new(members: usize) -> Self {
        Self { links: vec![-1; members], joins: Vec::new() }
    }

    /// A new member, alone in its set.
    pub fn add(&mut self) -> u32 {
        self.links.push(-1);
        self.links.len() as u32 - 1
    }

    #[inline]
    pub fn root(&self, mut member: u32) -> u32 {
        while let Ok(parent) = u32::try_from(self.links[member as usize]) {
            member = parent;
        }
        member
    }

    /// Returns the root of the joined set.
    #[inline]
    pub fn join(&mut self, a: u32, b: u32) -> u32 {
        let (a, b) = (self.root(a), self.root(b));
        let is_larger = self.links[a as usize] <= self.links[b as usize];
        let (root, under) = if is_larger { (a, b) } else { (b, a) };
        if a != b {
            let link = std::mem::replace(&mut self.links[under as usize], root as i32);
            self.links[root as usize] += link;
            self.joins.push((under, link));
        }
        root
    }

    /// How many joins have been made.
    pub fn joins(&self) -> usize {
        self.joins.len()
    }

    /// Undoes all but so many.
    pub fn undo_to(&mut self, joins: usize) {
        for (under, link) in self.joins.drain(joins..).rev() {
            let root = std::mem::replace(&mut self.links[under as usize], link);
            self.links[root as usize] -= link;
        }
    }
}
