//! Mutated files and links may be refused, but must never panic.
//!
//! The suite tries a fixed number. `EVOPATH_FUZZ_SECONDS=180` goes on for that long instead, and
//! `EVOPATH_FUZZ_SEED` picks other mutations.

use std::io::Write;
use std::panic::catch_unwind;
use std::time::Instant;

use evopath::formats::{self, Choices, Format, Reader, Walls};
use evopath::lab::files::{FileRole, contents, parse_legend, read_project, write_scenarios};
use evopath::lab::link;
use evopath::lab::project::{Project, RunSection, Sections};
use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};

use super::{ldtk, tiled};

const QUICK_RUNS: u64 = 30_000;

/// What tends to trouble a parser, between `~`s.
const TOKENS: &str = "0~1~8~9~5~-1~2049~4294967295~99999999999999999999~1e308~-1e308~1e-320~0.5~\
                      NaN~null~[~]~{~}~(~)~<~>~/>~\"~'~,~;~/~//~/*~#~\n~\r~\t~ ~，~é~\u{feff}~\
                      \u{3000}~...~=~S~G~o~|~---~<!--~<![CDATA[~&amp;~```";

const LEGEND: &str = "w=wall p=start 1=exit 2=0.5 Collision=cost empty:A=3 Walls=exit -1=wall ,=4 \
                      Terrain=start exit=wall 37=wall A=2 /=floor =2";

fn corpus() -> Vec<Vec<u8>> {
    let grid = formats::read("8010/0001/1909").unwrap();
    let sections = Sections { run: Some(RunSection::default()), ..Sections::default() };
    let project = Project::new(grid.clone(), sections).unwrap();
    let shapes = tiled::SHAPES.map(|(shape, _)| shape).concat();
    let mut files = tiled::encodings();
    let written = [Format::Digits, Format::C, Format::Json, Format::MovingAi, Format::Tiled];
    files.extend(written.map(|format| formats::write(&grid, format).unwrap()));
    files.extend([
        link::encode(&project),
        project.to_file(),
        write_scenarios(&grid, "a.map"),
        tiled::INFINITE.into(),
        tiled::tmx(&format!(
            r#"<objectgroup name="Walls">{shapes}<object template="a"/></objectgroup>"#
        )),
        tiled::tmx(&format!(
            r#"<objectgroup name="Walls">{shapes}<object name="exit" x="3"/></objectgroup>"#
        )),
        tiled::tmx(&format!(
            r#"<tileset firstgid="1">{}</tileset>{}"#,
            tiled::TILES,
            tiled::layer("A", "1234/0000/0000")
        )),
        ldtk::project(&format!(
            r#""levels": [{}]"#,
            ldtk::level("A", r#""intGridCsv": [2,1,0,0,0,0,0,0]"#)
        )),
        ldtk::level("A", r#""intGrid": [{"coordId": 1, "v": 0}]"#),
        "o---o---o\n| S   G |\no   o---o\n|   |   |\no---o---o\n".into(),
        "迷宫\n,0,1,2\n0,8,0,1 # a\n1,0,0,1\n2,1,0,9\n".into(),
        "maze = [\n \"#S #\",\n \"  # \",\n \"# G#\"]".into(),
        "Level one\nwwwww\nwp~gw\n ww w\n".into(),
        "m = [['w', 'p'], ['é', ' ']]; n = [\"wp\", \"g.\"]".into(),
        "37,37,-1\n,,\n2,,37\n".into(),
        " # S #\n # . G\n".into(),
        "int m[2][3] = {5,0,1,0,0,8}; // width 3".into(),
    ]);
    files.into_iter().map(String::into_bytes).collect()
}

fn mutate(file: &mut Vec<u8>, corpus: &[Vec<u8>], tokens: &[&str], rng: &mut Xoshiro256PlusPlus) {
    let at = rng.random_range(0..=file.len());
    let end = (at + rng.random_range(0..12)).min(file.len());
    let token = tokens.choose(rng).unwrap().bytes();
    match rng.random_range(0..8) {
        0 => file.truncate(at),
        1 => drop(file.drain(at..end)),
        2 => drop(file.splice(at..end.min(at + 1), [rng.random()])),
        3 => drop(file.splice(at..at, token)),
        4 => {
            let other = corpus.choose(rng).unwrap();
            let piece =
                other[rng.random_range(0..other.len())..].iter().take(rng.random_range(0..60));
            file.splice(at..end, piece.copied());
        }
        // Changing just a number keeps the file well formed, which reaches deepest.
        _ => {
            let start = at + file[at..].iter().take_while(|byte| !byte.is_ascii_digit()).count();
            let length = file[start..].iter().take_while(|byte| byte.is_ascii_digit()).count();
            file.splice(start..start + length, tokens[..13].choose(rng).unwrap().bytes());
        }
    }
}

/// Sends a file through every reader. Gives whether it was read as a map.
fn read_every_way(file: &[u8], run: u64) -> bool {
    let mut choices = Choices::default();
    choices.walls =
        [None, None, Some(Walls::Empty), Some(Walls::Colliding)][run as usize % 4].clone();
    if run.is_multiple_of(3) {
        let lines = LEGEND.split(' ').skip(run as usize / 3 % 12).step_by(1 + run as usize % 5);
        choices.legend = lines.map(|line| parse_legend(line).unwrap()).collect();
    }
    let fetch = |_: &str| Some(file.to_vec());
    let reader = Reader::new(file).choices(choices).companions(&fetch);
    let _ = (FileRole::of(file), contents(&reader), Reader::new(b"000/000").scenarios(file).read());
    let _ = link::decode(&String::from_utf8_lossy(file));
    let project = read_project(file).and_then(Result::ok);
    let grid =
        project.map(|project| (*project.grid).clone()).or(reader.read().ok().map(|map| map.grid));
    // Whatever is accepted must be sound enough to share.
    grid.is_some_and(|grid| {
        let project = Project::new(grid, Sections::default()).unwrap();
        assert_eq!(Project::from_file(&project.to_file()).as_ref(), Ok(&project));
        true
    })
}

#[test]
fn no_mutated_file_or_link_causes_a_panic() {
    let setting = |name| std::env::var(name).ok().map(|value| value.parse::<u64>().unwrap());
    let seconds = setting("EVOPATH_FUZZ_SECONDS");
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(setting("EVOPATH_FUZZ_SEED").unwrap_or(1));
    let (corpus, tokens) = (corpus(), TOKENS.split('~').collect::<Vec<_>>());
    let (began, mut runs, mut accepted) = (Instant::now(), 0, 0);
    while seconds.map_or(runs < QUICK_RUNS, |seconds| began.elapsed().as_secs() < seconds) {
        let mut file = corpus.choose(&mut rng).unwrap().clone();
        for _ in 0..rng.random_range(1..=4) {
            mutate(&mut file, &corpus, &tokens, &mut rng);
        }
        let Ok(is_map) = catch_unwind(|| read_every_way(&file, runs)) else {
            panic!("run {runs} panicked on: {}", file.escape_ascii());
        };
        (runs, accepted) = (runs + 1, accepted + u64::from(is_map));
    }
    assert!(accepted > runs / 20, "too few mutants are maps to reach past the first checks");
    if let Some(seconds) = seconds {
        writeln!(std::io::stderr(), "{runs} inputs in {seconds} s, {accepted} read as maps")
            .unwrap();
    }
}
