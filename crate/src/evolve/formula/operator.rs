//! The arithmetic of a formula, which gives the same bits on every platform.

/// An operator or a function. One that takes a single value ignores the second.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Operator {
    Add,
    Subtract,
    Multiply,
    Divide,
    Power,
    Negate,
    Abs,
    Min,
    Max,
    Floor,
    Sqrt,
    Exp,
    Ln,
}

impl Operator {
    pub fn function(word: &str) -> Option<Self> {
        use Operator::{Abs, Exp, Floor, Ln, Max, Min, Sqrt};
        let place = super::FUNCTIONS.iter().position(|name| *name == word)?;
        Some([Abs, Min, Max, Floor, Sqrt, Exp, Ln][place])
    }

    /// Whether it takes longer to work out than to look up.
    pub fn is_slow(self) -> bool {
        matches!(self, Self::Power | Self::Exp | Self::Ln)
    }

    #[inline(always)]
    pub fn apply(self, a: f64, b: f64) -> f64 {
        match self {
            Self::Add => a + b,
            Self::Subtract => a - b,
            Self::Multiply => a * b,
            Self::Divide => a / b,
            Self::Power => libm::pow(a, b),
            Self::Negate => -a,
            Self::Abs => a.abs(),
            // The library's would hide a NaN, and may choose between 0 and -0 as it likes.
            Self::Min if a < b || a.is_nan() => a,
            Self::Max if a > b || a.is_nan() => a,
            Self::Min | Self::Max => b,
            Self::Floor => a.floor(),
            Self::Sqrt => a.sqrt(),
            Self::Exp => libm::exp(a),
            Self::Ln => libm::log(a),
        }
    }
}
