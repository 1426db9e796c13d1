//! Reads each sample in `<folder>/formats` and compares it with `expected.tsv` there.

use std::path::Path;
use std::process::ExitCode;
use std::{env, fs};

use sudoku_core::{Format, format, parse, parse_one, solve};

type Outcome = Result<(), Box<dyn std::error::Error>>;

fn main() -> ExitCode {
    let Some(folder) = env::args().nth(1).map(|folder| Path::new(&folder).join("formats")) else {
        eprintln!("Give the data folder as the one argument.");
        return ExitCode::FAILURE;
    };
    let table = fs::read_to_string(folder.join("expected.tsv"))
        .expect("the folder has formats/expected.tsv");
    let mut outcomes: Vec<(&str, Outcome)> = Vec::new();
    for line in table.lines().skip(1) {
        let fields: Vec<&str> = line.split('\t').collect();
        outcomes.push((fields[0], check(&folder.join(fields[0]), &fields[1..])));
    }
    outcomes.push(("hex-16x16.sdk", keeps_its_signs(&folder.join("hex-16x16.sdk"))));
    let mut right = 0;
    for (file, outcome) in &outcomes {
        match outcome {
            Ok(()) => right += 1,
            Err(error) => eprintln!("{file}: {error}"),
        }
    }
    println!("formats: {right} of {} samples read rightly", outcomes.len());
    if right == outcomes.len() { ExitCode::SUCCESS } else { ExitCode::FAILURE }
}

/// `expected` is the number of puzzles, then the givens and the solution of the first.
fn check(file: &Path, expected: &[&str]) -> Outcome {
    let puzzles = parse(fs::read(file)?)?;
    let found =
        [puzzles.len().to_string(), puzzles[0].givens.clone(), solve(&puzzles[0], 2)?.join(" ")];
    match found
        .iter()
        .zip(expected)
        .find(|(found, expected)| **expected != "-" && found != *expected)
    {
        Some((found, expected)) => Err(format!("found {found}, expected {expected}").into()),
        None => Ok(()),
    }
}

fn keeps_its_signs(file: &Path) -> Outcome {
    let text = fs::read_to_string(file)?;
    let saved = format(&parse_one(&text)?, Format::Sdk)?;
    if text.lines().all(|row| saved.contains(row)) && parse_one(&saved)? == parse_one(&text)? {
        return Ok(());
    }
    Err(format!("it is saved as\n{saved}").into())
}
