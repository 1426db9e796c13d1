//! Both searches against each other, and against plain backtracking.

use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};

use super::*;
use crate::layout::Layout;

type Dice = Xoshiro256PlusPlus;

/// The reference: tries every sign in the cell that has the fewest.
fn backtrack(board: &Board, found: &mut Vec<Vec<Sign>>) {
    let Some(cell) = board.empty_cells().iter().min_by_key(|&c| board.candidates(c).len()) else {
        return found.extend(board.fault().is_none().then(|| board.fixed_signs().to_vec()));
    };
    for sign in board.candidates(cell) {
        let mut next = board.clone();
        next.place(Candidate { cell, sign });
        backtrack(&next, found);
    }
}

/// Part of a random solution, sometimes with a wrong clue or with candidates taken away.
fn position(geometry: &Arc<Geometry>, clue_share: f64, dice: &mut Dice) -> Board {
    let (cells, size) = (geometry.cell_count(), geometry.size() as Sign);
    let mut signs = Search::new(geometry).fill(&[], dice.random()).unwrap().unwrap();
    signs.iter_mut().for_each(|sign| *sign *= Sign::from(dice.random_bool(clue_share)));
    if dice.random_bool(0.3) {
        signs[dice.random_range(0..cells)] = dice.random_range(1..=size);
    }
    let mut board = Board::with_signs(geometry.clone(), &signs);
    for _ in 0..dice.random_range(0..3) * 4 {
        board.remove(Candidate::new(dice.random_range(0..cells), dice.random_range(1..=size)));
    }
    board
}

fn sorted(mut solutions: Vec<Vec<Sign>>) -> Vec<Vec<Sign>> {
    solutions.sort();
    solutions
}

/// The classic grid with its first row listed twice, which the tuned search does not take.
fn classic_in_disguise() -> Arc<Geometry> {
    Geometry::new(&Layout { extra: vec![(0..9).collect()], ..Layout::new(9) }).unwrap()
}

#[test]
fn the_tuned_search_finds_what_the_general_one_does() {
    let mut dice = Dice::seed_from_u64(1);
    let mut general = Search::new(&classic_in_disguise());
    let mut kinds = [0; 3];
    for round in 0..1500 {
        let board = position(&Geometry::classic(), 0.33 + f64::from(round % 8) * 0.05, &mut dice);
        let found = solutions(&board, 3000);
        assert_eq!(count_solutions(&board, 3000), found.len());
        let expected = general.solutions(&board, 3000).unwrap();
        assert_eq!(found.len(), expected.len(), "round {round}");
        kinds[found.len().min(2)] += 1;
        assert!(found.len() == 3000 || sorted(found) == sorted(expected), "round {round}");
    }
    assert!(kinds.iter().all(|&count| count > 100), "{kinds:?}");
}

#[test]
fn the_general_search_finds_what_backtracking_does() {
    let mut dice = Dice::seed_from_u64(2);
    let layouts = [
        (Layout::new(4), 0.1),
        (Layout { diagonals: true, ..Layout::new(6) }, 0.15),
        (Layout::new(8), 0.4),
        (Layout { diagonals: true, windows: true, ..Layout::new(9) }, 0.25),
        (Layout::new(12), 0.5),
        (Layout::new(16), 0.55),
    ];
    for (layout, clue_share) in layouts {
        let geometry = Geometry::new(&layout).unwrap();
        let mut search = Search::new(&geometry);
        for round in 0..40 {
            let board = position(&geometry, clue_share, &mut dice);
            let mut expected = Vec::new();
            backtrack(&board, &mut expected);
            let found = search.solutions(&board, usize::MAX).unwrap();
            assert!(sorted(found) == sorted(expected), "{layout:?}, round {round}");
        }
    }
}
