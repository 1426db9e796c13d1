//! The checker accepts the steps as they are published, and nothing weaker or false.

use sudoku_core::internal::{Board, proves, solutions};
use sudoku_core::{Candidate, Level, Premise, Puzzle, Rule, RuleSet, Step, steps};

use crate::samples::{layouts, minimal, only, stuck};

/// Steps of many rules on every layout, each with its board and the solution.
fn each_step(mut visit: impl FnMut(&Board, &Step, &[u8])) {
    let mut rules_seen = RuleSet::EMPTY;
    for (layout, seed) in layouts().iter().flat_map(|layout| (0..6).map(move |seed| (layout, seed)))
    {
        let puzzle = minimal(layout, seed);
        let position = stuck(&puzzle, RuleSet::up_to(Level::Easy)).unwrap_or(puzzle);
        let board = position.board().unwrap();
        let solution = solutions(&board, 1).remove(0);
        for rule in RuleSet::easier_than(Rule::NestedTrial).iter() {
            for step in steps(&position, Some(only(&[rule]))).unwrap().iter().take(4) {
                rules_seen = rules_seen.with(rule);
                visit(&board, step, &solution);
            }
        }
    }
    assert!(rules_seen.iter().count() >= 14, "too few rules were tried: {rules_seen:?}");
}

#[test]
fn accepts_a_step_only_with_all_its_premises_and_a_true_conclusion() {
    each_step(|board, step, solution| {
        let Step { premises, place, remove, .. } = step;
        assert!(proves(board, premises, place, remove), "{step:?}");
        for missing in 0..premises.len() {
            let fewer = [&premises[..missing], &premises[missing + 1..]].concat();
            assert!(!proves(board, &fewer, place, remove), "spare premise {missing} in {step:?}");
        }
        let cell = place.iter().chain(remove).next().unwrap().cell;
        let truth = Candidate::new(cell, solution[cell]);
        assert!(!proves(board, premises, place, &[remove, &[truth][..]].concat()), "{step:?}");
        for wrong in board.candidates(cell).without(truth.sign) {
            assert!(!proves(board, premises, &[Candidate::new(cell, wrong)], remove), "{step:?}");
        }
    });
}

#[test]
fn a_fixed_sign_proves_that_its_peers_lack_it_and_no_other_cell() {
    let board = Puzzle::new(format!("5{}", ".".repeat(80))).board().unwrap();
    let rules_out =
        |cell| proves(&board, &[Premise::Cell { cell: 0 }], &[], &[Candidate::new(cell, 5)]);
    assert_eq!([8, 20, 72, 12, 80].map(rules_out), [true, true, true, false, false]);
}
