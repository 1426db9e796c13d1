//! Builds lines from templates. One small interpreter for all the wording keeps the wasm small.
//!
//! A gap in a template starts with the index of its [`Term`]:
//!
//! | Gap | Gives |
//! | --- | --- |
//! | `{0}` | the term's words; a list is joined with "and" |
//! | `{0 or}` | the same, joined with "or" |
//! | `{0 a}`, `{0 s}` | a sign as "an 8", or as "8s" |
//! | `{0 count}` | how many things the term names: "three" |
//! | `{0:is\|are}`, `{0:it\|both\|all}` | the words for one, (two,) or more things |
//! | `{0=these words}` | other words that carry the term's shapes |
//! | `{0+}` | no words: the term's shapes join those of the words before |
//! | `{digit}` | "digit", "letter" or "number", to suit the puzzle's signs |
//!
//! A sentence gets its capital letter here, and "Cell" before a cell's name that would open it.

use super::Term;
use super::names::{article, number_word, plural, sign_noun};
use crate::bits::{CellSet, SignSet};
use crate::board::Board;
use crate::proof::{Candidate, Line, Phrase, Role, Shape};

/// The lines told so far about one board.
pub struct Story<'a> {
    pub(super) board: &'a Board,
    sign_names: &'a [String],
    lines: Vec<Line>,
}

impl<'a> Story<'a> {
    /// `sign_names` has how each sign is shown.
    pub fn new(board: &'a Board, sign_names: &'a [String]) -> Self {
        Self { board, sign_names, lines: Vec::new() }
    }

    /// Starts a new line.
    pub fn say(&mut self, template: &str, terms: &[Term]) {
        self.lines.push(Line::default());
        self.add(template, terms);
    }

    /// Goes on with the last line.
    pub fn add(&mut self, template: &str, terms: &[Term]) {
        let mut rest = template;
        while let Some((words, tail)) = rest.split_once('{') {
            let (gap, tail) = tail.split_once('}').expect("a gap is closed");
            self.write(words, Vec::new());
            self.fill(gap, terms);
            rest = tail;
        }
        self.write(rest, Vec::new());
    }

    /// Goes on with "r5c4 cannot be 2 or 7, and r5c6 cannot be 7", in the fewest clauses.
    pub fn add_ruled_out(&mut self, candidates: &[Candidate], role: Role) {
        let clauses = clauses(candidates);
        for (i, &(cells, signs)) in clauses.iter().enumerate() {
            self.add_separator(i, clauses.len(), ", and ");
            let terms = [Term::Spots(cells, signs, role), Term::Signs(signs)];
            self.add("{0} cannot be {1 or}", &terms);
        }
    }

    /// Goes on with what stands before item `index` of a list: nothing, a comma or `last`.
    pub fn add_separator(&mut self, index: usize, count: usize, last: &str) {
        if index > 0 {
            self.write(if index + 1 == count { last } else { ", " }, Vec::new());
        }
    }

    /// Puts the lines that `tell` adds beneath the last line, to be shown on request.
    pub fn detail(&mut self, tell: &mut dyn FnMut(&mut Self)) {
        let mut outer = std::mem::take(&mut self.lines);
        tell(self);
        if let Some(line) = outer.last_mut() {
            line.details.append(&mut self.lines);
        }
        self.lines = outer;
    }

    /// Joins the lines that `tell` adds to the last line, as further sentences of it.
    pub fn run_on(&mut self, tell: &mut dyn FnMut(&mut Self)) {
        let count = self.lines.len();
        tell(self);
        for phrases in self.lines.split_off(count).into_iter().map(|line| line.phrases) {
            self.write(" ", Vec::new());
            phrases.into_iter().for_each(|phrase| self.write(&phrase.text, phrase.shapes));
        }
    }

    pub fn finish(self) -> Vec<Line> {
        self.lines
    }

    fn fill(&mut self, gap: &str, terms: &[Term]) {
        if gap == "digit" {
            return self.write(sign_noun(self.sign_names), Vec::new());
        }
        let (index, form) = gap.split_at(1);
        let term = &terms[usize::from(index.as_bytes()[0] - b'0')];
        if let Some(choices) = form.strip_prefix(':') {
            let choice = choices.split('|').take(term.count().max(1)).last();
            return self.write(choice.unwrap_or_default(), Vec::new());
        }
        if let Some(words) = form.strip_prefix('=') {
            return self.write(words, term.shapes(self.board));
        }
        if form == "+" {
            let phrase = self.lines.last_mut().and_then(|line| line.phrases.last_mut());
            return phrase.into_iter().for_each(|it| it.shapes.extend(term.shapes(self.board)));
        }
        let conjunction = if form == " or" { "or" } else { "and" };
        let words = term.words(self.board, self.sign_names, conjunction);
        let words = match form {
            " count" => return self.write(&number_word(term.count()), Vec::new()),
            " a" => [article(&words), " ", &words].concat(),
            " s" => plural(&words),
            _ => words,
        };
        if term.named_cells().is_some() && self.opens_sentence() {
            let several = term.count() > 1 && conjunction == "and";
            self.write(if several { "Cells " } else { "Cell " }, Vec::new());
        }
        self.write(&words, term.shapes(self.board));
    }

    fn opens_sentence(&self) -> bool {
        let phrase = self.lines.last().and_then(|line| line.phrases.last());
        phrase.is_none_or(|phrase| phrase.text.ends_with(". "))
    }

    fn write(&mut self, words: &str, shapes: Vec<Shape>) {
        let capital = self.opens_sentence();
        let Some(line) = self.lines.last_mut().filter(|_| !words.is_empty()) else {
            return;
        };
        let mut text = String::from(words);
        if let Some(first) = text.get_mut(..1).filter(|_| capital) {
            first.make_ascii_uppercase();
        }
        match line.phrases.last_mut() {
            Some(last) if last.shapes.is_empty() && shapes.is_empty() => last.text.push_str(&text),
            _ => line.phrases.push(Phrase { text, shapes }),
        }
    }
}

/// The candidates as blocks of cells that lose the same signs, gathered by sign or by cell.
pub(super) fn clauses(candidates: &[Candidate]) -> Vec<(CellSet, SignSet)> {
    let mut by_sign: Vec<(CellSet, SignSet)> = Vec::new();
    for sign in candidates.iter().map(|c| c.sign).collect::<SignSet>() {
        let cells = candidates.iter().filter(|c| c.sign == sign).map(|c| c.cell).collect();
        match by_sign.iter_mut().find(|clause| clause.0 == cells) {
            Some(clause) => clause.1 = clause.1.with(sign),
            None => by_sign.push((cells, SignSet::single(sign))),
        }
    }
    let mut by_cell: Vec<(CellSet, SignSet)> = Vec::new();
    for cell in cells_of(candidates) {
        let signs = candidates.iter().filter(|c| c.cell == cell).map(|c| c.sign).collect();
        match by_cell.iter_mut().find(|clause| clause.1 == signs) {
            Some(clause) => clause.0.insert(cell),
            None => by_cell.push((CellSet::single(cell), signs)),
        }
    }
    if by_sign.len() < by_cell.len() { by_sign } else { by_cell }
}

pub(super) fn cells_of(candidates: &[Candidate]) -> CellSet {
    candidates.iter().map(|candidate| candidate.cell).collect()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::geometry::Geometry;

    fn told(tell: impl FnOnce(&mut Story)) -> Line {
        let names: Vec<String> = "12345678{".chars().map(String::from).collect();
        let board = Board::new(Geometry::classic());
        let mut story = Story::new(&board, &names);
        tell(&mut story);
        story.finish().remove(0)
    }

    #[test]
    fn gaps_agree_with_their_terms() {
        let text = |cells: &[usize]| {
            let terms = [Term::Cells(cells.iter().copied().collect(), Role::Base), Term::Sign(8)];
            told(|story| story.say("{0} {0:has|both have|all have} {1 a}. {0 count}!", &terms))
                .text()
        };
        assert_eq!(text(&[0]), "Cell r1c1 has an 8. One!");
        assert_eq!(text(&[0, 10]), "Cells r1c1 and r2c2 both have an 8. Two!");
        assert_eq!(text(&[0, 1, 2, 3]), "Cells r1c1, r1c2, r1c3 and r1c4 all have an 8. Four!");
    }

    #[test]
    fn only_the_words_of_a_term_carry_its_shapes() {
        let terms = [Term::Tuple(4, Role::Base), Term::Sign(9)];
        let line = told(|story| story.say("{0} needs {1 a}.", &terms));
        let row = vec![Shape::Tuple { tuple: 4, role: Role::Base }];
        let phrases = [("Row 5", row), (" needs a {.", Vec::new())];
        assert_eq!(
            line.phrases,
            phrases.map(|(text, shapes)| Phrase { text: text.into(), shapes })
        );
    }

    #[test]
    fn removals_take_the_fewest_clauses() {
        let text = |removed: &[(usize, u8)]| {
            let removed: Vec<_> = removed.iter().map(|&(c, s)| Candidate::new(c, s)).collect();
            let line = told(|story| {
                story.say("So ", &[]);
                story.add_ruled_out(&removed, Role::Remove);
            });
            line.text()
        };
        assert_eq!(
            text(&[(0, 2), (0, 7), (1, 7)]),
            "So r1c1 cannot be 2 or 7, and r1c2 cannot be 7"
        );
        assert_eq!(
            text(&[(0, 2), (1, 2), (1, 7), (2, 7)]),
            "So r1c1 and r1c2 cannot be 2, and r1c2 and r1c3 cannot be 7"
        );
    }
}
