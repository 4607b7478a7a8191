//! The parser and the evaluator against a plain tree, and each fault against its code and column.

use super::*;
use crate::limits;
use crate::rng::Rng;

/// What a name is worth in a row: small whole numbers, as in a run.
fn measure(name: Name, row: usize) -> f64 {
    ((row * 7 + 3) * (name as usize + 1) % 23) as f64
}

fn values(text: &str, rows: usize) -> Vec<f64> {
    let formula = text.parse().unwrap_or_else(|error| panic!("{text}: {error}"));
    let source = |name, first: usize, column: &mut [f64]| {
        (first..).zip(column).for_each(|(row, value)| *value = measure(name, row));
    };
    let mut results = vec![0.0; rows];
    Evaluator::new(&formula).evaluate(&source, &mut results);
    results
}

fn is_same(a: f64, b: f64) -> bool {
    a.to_bits() == b.to_bits() || a.is_nan() && b.is_nan()
}

#[test]
fn operators_bind_as_in_a_textbook() {
    for (text, value) in [
        ("-2^2", -4.0),
        ("2^3^2", 512.0),
        ("2^-1", 0.5),
        ("2^-1^2*4", 2.0),
        ("(-2)^2", 4.0),
        ("8/4/2", 1.0),
        ("8-4-2", 2.0),
        ("1+2*3^2", 19.0),
        ("2*-3 - -+1", -5.0),
        ("1e-3 + .5 + 2. + 1E2", 102.501),
        ("min(3, 1, 2) + max(-1, -2)", 0.0),
        ("floor(-0.5) + abs(-3) + sqrt(16) + ln(exp(0))", 6.0),
        ("-1/0", f64::NEG_INFINITY),
        ("max(0/0, 1)", f64::NAN),
        ("min(1, 0/0)", f64::NAN),
    ] {
        assert!(is_same(values(text, 1)[0], value), "{text}");
    }
}

#[test]
fn other_keyboards_and_habits_read_as_the_plain_formula() {
    for (typed, plain) in [
        ("ｍａｘ（１，ｄｘ）／２．５＋ｙ＾２", "max(1,dx)/2.5+y^2"),
        ("min（x、0。5）", "min(x,0.5)"),
        ("3 − x × y ÷ 2 – 1", "3-x*y/2-1"),
        ("2**Distance", "2^distance"),
        (" = SQRT(x)\n", "sqrt(x)"),
        ("\u{feff}x\u{3000}+\u{a0}1", "x+1"),
    ] {
        assert_eq!(parser::parse(typed), Ok(parser::parse(plain).unwrap()), "{typed}");
    }
}

#[test]
fn a_fault_has_its_code_and_its_column_in_characters() {
    for (text, code, column) in [
        ("", "empty", 1),
        (" = ", "empty", 1),
        ("1/(distnace+1)", "near-name", 4),
        ("１／（ｆｏｏ＋１）", "unknown-name", 4),
        ("1/(距离+1)", "character", 4),
        ("1/(distance+1", "unclosed", 3),
        ("1/distance+1)", "unopened", 13),
        ("1/(distance+)", "no-value", 13),
        ("x * * 2", "no-value", 5),
        ("x +", "cut-off", 4),
        ("2x", "no-operator", 2),
        ("2(x+1)", "no-operator", 2),
        ("(x y)", "no-operator", 4),
        ("1e", "no-operator", 2),
        ("0,5*x", "comma", 2),
        ("(1,2)", "comma", 3),
        ("1.2.3", "number", 1),
        ("x + .", "number", 5),
        ("1+sqrt x", "call", 3),
        ("ln(x, 2)", "one-value", 1),
        ("-min(x)", "two-values", 2),
        ("abs()", "no-value", 5),
        ("x < 3", "character", 3),
        ("x = 3", "character", 3),
        ("[x]", "character", 1),
        ("x²", "character", 2),
        ("x\0", "character", 2),
        ("nan + 😀", "unknown-name", 1),
    ] {
        let error = text.parse::<Formula>().unwrap_err();
        let found = (error.code().strip_prefix("formula-"), error.column());
        assert_eq!(found, (Some(code), Some(column)), "{text}");
    }
}

#[test]
fn the_near_name_is_suggested_and_a_far_one_is_not() {
    for (word, meant) in [
        ("distnace", "distance"),
        ("dist", "distance"),
        ("distance_to_exit", "distance"),
        ("step", "steps"),
        ("bumsp", "bumps"),
        ("gen", "generation"),
        ("sqr", "sqrt"),
        ("log", "ln"),
    ] {
        assert_eq!(word.parse::<Formula>().unwrap_err().value("meant"), Some(meant), "{word}");
    }
    for word in ["z", "pi", "banana", "sin", "pow"] {
        assert_eq!(names::nearest(word), None, "{word}");
    }
}

#[test]
fn a_formula_may_reach_its_limits_and_not_pass_them() {
    let fault = |text: String| text.parse::<Formula>().err().map(|it| (it.code(), it.column()));
    let long = |length: usize| format!("x{}", "　".repeat(length - 1));
    assert_eq!(fault(long(limits::FORMULA_LENGTH)), None);
    assert_eq!(fault(long(501)), Some(("formula-too-long", Some(501))));
    let deep = |levels: usize| format!("{}abs(x{}", "(".repeat(levels - 1), ")".repeat(levels));
    assert_eq!(fault(deep(limits::FORMULA_NESTING)), None);
    assert_eq!(fault(deep(33)), Some(("formula-too-deep", Some(36))));
    assert_eq!(values(&format!("{}1", "1^".repeat(249)), 1), [1.0]);
    assert_eq!(values(&format!("{}1", "-".repeat(499)), 1), [-1.0]);
}

#[test]
fn the_papers_formula_is_known_however_it_is_typed() {
    let is_papers = |text: &str| text.parse::<Formula>().unwrap().is_papers();
    assert!(
        ["1/(distance+1)", " 1.0 / ((Distance) + 1) ", "=1／（distance＋1）"].map(is_papers)
            == [true; 3]
    );
    assert!(
        ["1/(distance+2)", "floor(1/(distance+1))", "1/distance+1"].map(is_papers) == [false; 3]
    );
}

#[test]
fn the_working_has_a_number_for_each_name() {
    let formula: Formula = "= max（dx,  X） / (Seen+x)**2 ".parse().unwrap();
    assert_eq!(formula.working(&|name| measure(name, 0)), "max(9, 3) / (13+3)**2");
    assert_eq!(formula.names(), ["x", "dx", "seen"]);
}

/// A formula as plainly as it can be held.
enum Tree {
    Number(f64),
    Name(Name),
    Apply(&'static str, Vec<Tree>),
}

impl Tree {
    fn random(rng: &mut Rng, depth: u32) -> Self {
        const BINARY: [&str; 7] = ["+", "-", "*", "/", "^", "min", "max"];
        const UNARY: [&str; 6] = ["-", "abs", "floor", "sqrt", "exp", "ln"];
        let (word, parts) = match rng.index(if depth == 0 { 2 } else { 8 }) {
            0 => return Self::Number([0.0, 0.5, 1.0, 2.0, 3.0, 1e-3, 700.0][rng.index(7)]),
            1 => return Self::Name(Name::ALL[rng.index(NAMES.len())]),
            2 | 3 => (UNARY[rng.index(6)], 1),
            _ => (BINARY[rng.index(7)], 2),
        };
        Self::Apply(word, (0..parts).map(|_| Self::random(rng, depth - 1)).collect())
    }

    fn value(&self, row: usize) -> f64 {
        let (word, parts) = match self {
            Self::Number(number) => return *number,
            Self::Name(name) => return measure(*name, row),
            Self::Apply(word, parts) => (*word, parts.iter().map(|part| part.value(row))),
        };
        match (word, &parts.collect::<Vec<_>>()[..]) {
            ("+", &[a, b]) => a + b,
            ("-", &[a, b]) => a - b,
            ("*", &[a, b]) => a * b,
            ("/", &[a, b]) => a / b,
            ("^", &[a, b]) => libm::pow(a, b),
            (_, &[a, b]) if a.is_nan() || b.is_nan() => f64::NAN,
            ("min", &[a, b]) => [b, a][usize::from(a < b)],
            ("max", &[a, b]) => [b, a][usize::from(a > b)],
            ("-", &[a]) => -a,
            ("abs", &[a]) => libm::fabs(a),
            ("floor", &[a]) => libm::floor(a),
            ("sqrt", &[a]) => libm::sqrt(a),
            ("exp", &[a]) => libm::exp(a),
            ("ln", &[a]) => libm::log(a),
            _ => unreachable!(),
        }
    }

    /// With only the brackets that it needs, where what is around it binds this tightly.
    fn text(&self, around: u8) -> String {
        let (binding, text) = match self {
            Self::Number(number) => (4, number.to_string()),
            Self::Name(name) => (4, NAMES[*name as usize].into()),
            Self::Apply(word, parts) => match (*word, &parts[..]) {
                ("+" | "-", [a, b]) => (0, format!("{} {word} {}", a.text(0), b.text(1))),
                ("*" | "/", [a, b]) => (1, format!("{}{word}{}", a.text(1), b.text(2))),
                ("-", [a]) => (2, format!("-{}", a.text(2))),
                ("^", [a, b]) => (3, format!("{}^{}", a.text(4), b.text(2))),
                _ => {
                    let parts: Vec<String> = parts.iter().map(|part| part.text(0)).collect();
                    (4, format!("{word}({})", parts.join(", ")))
                }
            },
        };
        if binding < around { format!("({text})") } else { text }
    }
}

#[test]
fn any_formula_and_its_working_have_the_very_value_of_the_plain_tree() {
    let (mut rng, mut finite) = (Rng::new(1), 0);
    for _ in 0..3_000 {
        let tree = Tree::random(&mut rng, 5);
        let text = tree.text(0);
        for (row, value) in values(&text, 70).into_iter().enumerate() {
            assert!(is_same(value, tree.value(row)), "{text} in row {row}");
        }
        let working = text.parse::<Formula>().unwrap().working(&|name| measure(name, 5));
        assert!(is_same(values(&working, 1)[0], tree.value(5)), "{working}");
        finite += u32::from(tree.value(5).is_finite());
    }
    assert!(finite > 1_500);
}

#[test]
fn damaged_formulas_are_read_or_refused_at_a_column_that_they_have() {
    let pieces: Vec<char> = "()(),,+-*/^.e019 xd_=（），−×😀距\0\n\u{301}[<".chars().collect();
    let (mut rng, mut read) = (Rng::new(2), 0);
    for _ in 0..30_000 {
        let mut characters: Vec<char> = Tree::random(&mut rng, 3).text(0).chars().collect();
        for _ in 0..=rng.index(3) {
            let at = rng.index(characters.len() + 1);
            let end = characters.len().min(at + rng.index(3));
            let piece = pieces[rng.index(pieces.len())];
            characters.splice(at..end, vec![piece; [0, 1, 1, 1, 2, 200][rng.index(6)]]);
        }
        let text = String::from_iter(&characters);
        match text.parse::<Formula>() {
            Ok(_) => read += values(&text, 1).len(),
            Err(error) => {
                assert!((1..=characters.len() + 1).contains(&(error.column().unwrap() as usize)));
            }
        }
    }
    assert!((1_000..29_000).contains(&read));
}
