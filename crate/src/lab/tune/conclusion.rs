//! What a comparison of variants means, in words. Only what its test finds real is claimed.

use super::{Clock, Comparison, Pair, Summary};
use crate::Message;

impl Comparison {
    /// Whether the differences are real.
    pub(super) fn conclusion(&self, arms: &[Summary]) -> Message {
        match self.pairs[..] {
            _ if arms.iter().all(|arm| arm.arrivals == 0) => message!(
                "tune-no-variant-arrives",
                "No run of any variant arrived in time, so there is nothing to tell them apart by."
            ),
            [pair] => self.of_two(pair),
            _ => self.of_many(),
        }
    }

    /// What the conclusion leaves unsaid.
    pub(super) fn caveats(&self, arms: &[Summary]) -> impl Iterator<Item = Message> {
        self.less_reliable(arms).into_iter().chain(self.unequal_generations())
    }

    fn of_two(&self, Pair { ahead, behind, wins, p, real }: Pair) -> Message {
        let (ahead, behind, p) = (self.quoted(&[ahead]), self.quoted(&[behind]), p_value(p));
        if !real {
            return message!(
                "tune-two-alike",
                "The difference could be chance: neither {ahead} nor {behind} arrives measurably sooner ({p}).",
                ahead,
                behind,
                p,
            );
        }
        message!(
            "tune-two-differ",
            "The difference is real: {ahead} tends to arrive sooner than {behind}. Run against run, it wins {share}% of the time, a tie counting half ({p}).",
            ahead,
            behind,
            share = (wins * 100.0).floor(),
            p,
        )
    }

    fn of_many(&self) -> Message {
        let (leader, count) = (self.leader(), self.pairs.len());
        let is_beaten = |&other: &usize| {
            self.pairs.iter().any(|pair| pair.real && (pair.ahead, pair.behind) == (leader, other))
        };
        let others = (0..self.variants.len()).filter(|&other| other != leader);
        let (beaten, rest): (Vec<_>, Vec<_>) = others.partition(is_beaten);
        let (leader, real) =
            (self.quoted(&[leader]), self.pairs.iter().filter(|it| it.real).count());
        if real == 0 {
            message!(
                "tune-all-alike",
                "The differences could be chance: no variant arrives measurably sooner than another, allowing for {count} comparisons.",
                count,
            )
        } else if rest.is_empty() {
            message!(
                "tune-one-leads",
                "The difference is real: {leader} tends to arrive sooner than each of the others, allowing for {count} comparisons.",
                leader,
                count,
            )
        } else if beaten.is_empty() {
            message!(
                "tune-none-leads",
                "No variant is clearly first, though the difference is real in {real} of the {count} comparisons.",
                real,
                count,
            )
        } else {
            message!(
                "tune-some-lead",
                "{leader} tends to arrive sooner than {beaten}: that is real, allowing for {count} comparisons. It is not measurably sooner than {rest}.",
                leader,
                beaten = self.quoted(&beaten),
                count,
                rest = self.quoted(&rest),
            )
        }
    }

    /// The variant whose runs most often come first, against those of all the others.
    fn leader(&self) -> usize {
        let mut wins = vec![0.0; self.variants.len()];
        for pair in &self.pairs {
            wins[pair.ahead] += pair.wins;
            wins[pair.behind] += 1.0 - pair.wins;
        }
        (0..wins.len()).fold(0, |best, next| if wins[next] > wins[best] { next } else { best })
    }

    /// A variant can be quick as a rule, and yet fail more often than a slow one.
    fn less_reliable(&self, arms: &[Summary]) -> Option<Message> {
        let surest = (0..arms.len()).max_by_key(|&arm| arms[arm].arrivals)?;
        let is_beaten = |arm| self.pairs.iter().any(|pair| pair.real && pair.behind == arm);
        let fails_more = |arm: usize| arms[arm].success.high < arms[surest].success.low;
        (0..arms.len()).find(|&arm| fails_more(arm) && !is_beaten(arm)).map(|unsure| {
            message!(
                "tune-less-reliable",
                "But {unsure} arrived less often than {surest}: in {few} of {runs} runs, against {many}.",
                unsure = self.quoted(&[unsure]),
                surest = self.quoted(&[surest]),
                few = arms[unsure].arrivals,
                runs = arms[unsure].runs,
                many = arms[surest].arrivals,
            )
        })
    }

    fn unequal_generations(&self) -> Option<Message> {
        let moves = |&variant: &usize| self.variants[variant].generation_moves as u64;
        let cheap = (0..self.variants.len()).min_by_key(moves)?;
        let dear = (0..self.variants.len()).max_by_key(moves)?;
        let times = (moves(&dear) + moves(&cheap) / 2).checked_div(moves(&cheap))?;
        (self.against == Clock::Generations && times > 1).then(|| {
            message!(
                "tune-unequal-generations",
                "A generation of {dear} makes about {times} times the moves of one of {cheap}. To compare equal work, count moves.",
                dear = self.quoted(&[dear]),
                times,
                cheap = self.quoted(&[cheap]),
            )
        })
    }

    fn quoted(&self, variants: &[usize]) -> String {
        let names = variants.iter().map(|&variant| format!("“{}”", self.variants[variant].name));
        names.collect::<Vec<_>>().join(", ")
    }
}

fn p_value(p: f64) -> String {
    let thousandths = (p * 1_000.0).floor();
    if thousandths < 1.0 { "p < 0.001".into() } else { format!("p = {}", thousandths / 1_000.0) }
}
