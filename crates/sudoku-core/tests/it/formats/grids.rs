use sudoku_core::parse;

use super::*;

/// A row's template and blank, the rule between bands, and the edge.
const FRAMES: &[(&str, &str, &str, &str)] = &[
    ("ccc ccc ccc", "0", "", ""),
    ("ccc|ccc|ccc", ".", "-----------", ""),
    ("ccc|ccc|ccc", ".", "---|---|---", ""),
    ("ccc!ccc!ccc", ".", "---!---!---", ""),
    ("ccc|ccc|ccc", "-", "---+---+---", ""),
    ("ccccccccc", "-", "---------", ""),
    ("ccccccccc", ".", "---------", "---------"),
    ("ccccccccc", "X", "", "========="),
    ("c c c  c c c  c c c", "_", "", ""),
    ("c c c | c c c | c c c", "*", "- - - + - - - + - - -", ""),
    ("c c c \tc c c \tc c c ", "0", "", ""),
    ("ccc\tccc\tccc", ".", "", ""),
    ("\tccc\tccc\tccc", "0", "", ""),
    (" |ccc|ccc|ccc|", ".", " |---+---+---|", " *-----------*"),
    (
        "| c  c  c | c  c  c | c  c  c |",
        ".",
        ":---------+---------+---------:",
        ".---------.---------.---------.",
    ),
    (": c c c : c c c : c c c :", "0", ":.......:.......:.......:", "........................."),
    ("* c c c * c c c * c c c *", ".", "*************************", "*************************"),
    ("ccc-ccc-ccc", "0", "", ""),
    ("│ c c c │ c c c │ c c c │", "·", "├───────┼───────┼───────┤", "┌───────┬───────┬───────┐"),
    (
        "║ c │ c │ c ║ c │ c │ c ║ c │ c │ c ║",
        " ",
        "╠═══╪═══╪═══╬═══╪═══╪═══╬═══╪═══╪═══╣",
        "╔═══╤═══╗",
    ),
    ("|| c | c | c || c | c | c || c | c | c ||", ".", "++===+===+===++", "++===+===+===++"),
    ("| c c c | c c c | c c c |", " ", "+-------+-------+-------+", "+-------+-------+-------+"),
    ("|ccc|ccc|ccc|", " ", "+---+---+---+", "+---+---+---+"),
    (
        "# | c c c | c c c | c c c |",
        ".",
        "  +-------+-------+-------+",
        "    1 2 3   4 5 6   7 8 9",
    ),
    (
        "@ | c c c | c c c | c c c | @",
        ".",
        "  +-------+-------+-------+",
        "    1 2 3   4 5 6   7 8 9",
    ),
    ("r#: ccc ccc ccc", "0", "", ""),
    ("Row #: c c c c c c c c c", ".", "", ""),
    ("ccc ccc ccc  <- look here", ".", "", ""),
    ("    [c, c, c, c, c, c, c, c, c],", "0", "", ""),
    ("  [\"c\",\"c\",\"c\",\"c\",\"c\",\"c\",\"c\",\"c\",\"c\"],", ".", "", ""),
    (" [c c c c c c c c c]", "0", "", ""),
    ("\"ccccccccc\",", ".", "", ""),
    ("ccc ccc ccc<br>", ".", "", ""),
];

/// A row's template and blank, and what stands above and below the rows.
const TABLES: &[(&str, &str, &str, &str)] = &[
    ("ccccccccc", ".", "", ""),
    ("ccccccccc", "-", "Grid 01\n", ""),
    ("ccccccccc", "0", "2024-03-17\n", "\n42"),
    ("ccccccccc", "x", "HARD 12345\n", ""),
    ("c c c c c c c c c", "0", "9\n", ""),
    ("c c c c c c c c c", ".", "A B C D E F G H I\n", ""),
    ("c,c,c,c,c,c,c,c,c", "", "", ""),
    ("c;c;c;c;c;c;c;c;c", "", "sep=;\n", ""),
    ("c\tc\tc\tc\tc\tc\tc\tc\tc", "", "", ""),
    ("c\tc\tc\tc\tc\tc\tc\tc\tc", "0", "", "\n\t\t\t\t\t\t\t\t"),
    ("c, c, c, c, c, c, c, c, c,", "0", "", ""),
    (",c,c,c,c,c,c,c,c,c,,", "0", "My puzzle,,,,,,,,,,,\n,,,,,,,,,,,\n", ""),
    (
        "\"c\",\"c\",\"c\",\"c\",\"c\",\"c\",\"c\",\"c\",\"c\"",
        "",
        "\"c1\",\"c2\",\"c3\",\"c4\",\"c5\",\"c6\",\"c7\",\"c8\",\"c9\"\n",
        "",
    ),
    ("c,c,c,c,c,c,c,c,c", "", "1,2,3,4,5,6,7,8,9\n", ""),
    ("c.0,c.0,c.0,c.0,c.0,c.0,c.0,c.0,c.0", "0", "0,1,2,3,4,5,6,7,8\n", ""),
    ("#,c,c,c,c,c,c,c,c,c", "", ",1,2,3,4,5,6,7,8,9\n", ""),
    ("@\tc\tc\tc\tc\tc\tc\tc\tc\tc", "", "\t1\t2\t3\t4\t5\t6\t7\t8\t9\n", ""),
    (
        "| c | c | c | c | c | c | c | c | c |",
        " ",
        "|   |   |   |   |   |   |   |   |   |\n|---|---|---|---|---|---|---|---|---|\n",
        "",
    ),
    ("|c|c|c|c|c|c|c|c|c|", "", "|A|B|C|D|E|F|G|H|I|\n|-|-|-|-|-|-|-|-|-|\n", ""),
    (
        "| c | c | c | c | c | c | c | c | c |",
        ".",
        "| 1 | 2 | 3 | 4 | 5 | 6 | 7 | 8 | 9 |\n|:-:|:-:|:-:|:-:|:-:|:-:|:-:|:-:|:-:|\n",
        "",
    ),
    (
        "| **#** | c | c | c | c | c | c | c | c | c |",
        " ",
        "|   | C1 | C2 | C3 | C4 | C5 | C6 | C7 | C8 | C9 |\n|---|---|\n",
        "",
    ),
    ("{c,c,c,c,c,c,c,c,c},", "0", "int grid[9][9] = {\n", "\n};"),
];

fn every_form(givens: &str) -> Vec<String> {
    let framed = FRAMES
        .iter()
        .map(|&(row, blank, rule, edge)| banded(&rows(givens, row, blank), rule, edge));
    let table = |&(row, blank, above, below): &(&str, &str, &str, &str)| {
        format!("{above}{}{below}", rows(givens, row, blank).join("\n"))
    };
    framed.chain(TABLES.iter().map(table)).collect()
}

#[test]
fn a_grid_is_read_in_every_frame_and_table() {
    for givens in [PUZZLE, HOLLOW, SOLUTION] {
        assert_read(every_form(givens), &[givens]);
    }
}

#[test]
fn what_surrounds_a_grid_changes_nothing() {
    let surroundings: [fn(&str) -> String; 7] = [
        |grid| format!("\n\n{grid}\n\n\n"),
        |grid| grid.replace('\n', "\r\n") + "\r\n\u{1a}",
        |grid| format!("\u{feff}{}", grid.replace('\n', "\r")),
        |grid| {
            format!(
                "On 3 May 2021, at 10:15, you wrote:\n> > {}\n> Any idea?",
                grid.replace('\n', "\n> > ")
            )
        },
        |grid| {
            format!(
                "I am stuck on no. 1234 (SE 9.1).\n[code]\n{grid}\n[/code]\nr4c23<>9 => 3 singles...\n-- \nPosts: 1024"
            )
        },
        |grid| format!("## Tuesday\n\n```text\n{grid}\n```\n\n---\n"),
        |grid| {
            grid.replace(' ', "\u{a0}").replace("...", "…").replace('8', "８").replace('\n', "\n\n")
        },
    ];
    for surround in surroundings {
        assert_read(every_form(PUZZLE).iter().map(|grid| surround(grid)), &[PUZZLE]);
    }
}

#[test]
fn several_grids_are_several_puzzles() {
    let other: String = PUZZLE.chars().rev().collect();
    let pairs = || every_form(PUZZLE).into_iter().zip(every_form(&other));
    for between in ["\n\n\n", "\n\nThe next one:\n"] {
        assert_read(pairs().map(|(a, b)| format!("{a}{between}{b}")), &[PUZZLE, &other]);
    }
    let stacked = |between: &str| format!("{}{between}{}", plain(PUZZLE), plain(&other));
    assert_read(["\n", "\n2\n", "\n---------\n", "\n%\n"].map(stacked), &[PUZZLE, &other]);
}

#[test]
fn a_solution_or_a_line_beside_a_grid_is_the_same_puzzle() {
    let beside = |template: &str, between: &str| {
        let pairs = rows(PUZZLE, template, ".").into_iter().zip(rows(SOLUTION, template, "."));
        pairs.map(|(left, right)| format!("{left}{between}{right}\n")).collect::<String>()
    };
    let texts = [
        beside("ccccccccc", "   "),
        beside("| c c c | c c c | c c c |", "     "),
        beside("c,c,c,c,c,c,c,c,c", ",,"),
        format!("{}\n\nSolution:\n{}", forum(PUZZLE), forum(SOLUTION)),
        format!("{}\n{PUZZLE}", forum(PUZZLE)),
        format!("{PUZZLE}\n\n{}\n{SOLUTION}", forum(PUZZLE)),
    ];
    assert_read(texts, &[PUZZLE]);
}

#[test]
fn a_quoted_band_is_not_taken_for_a_part_of_the_grid() {
    let band = rows(SOLUTION, "| c c c | c c c | c c c |", ".")[..3].join("\n");
    let grid = forum(PUZZLE);
    assert_read([format!("{grid}\n\n{band}"), format!("{band}\n\n{grid}")], &[PUZZLE]);
}

#[test]
fn tabs_that_were_stripped_from_the_ends_of_rows_are_put_back() {
    let rows = rows(PUZZLE, "c\tc\tc\tc\tc\tc\tc\tc\tc", "");
    let stripped: Vec<&str> = rows.iter().map(|row| row.trim_end()).collect();
    assert_read([stripped.join("\n"), rows.join("\n").trim_end().into()], &[PUZZLE]);
}

#[test]
fn every_encoding_gives_the_same_puzzle_and_title() {
    let text = format!("Café…\r\n{}", plain(PUZZLE).replace("...", "…"));
    let units = |text: &str, bytes: fn(u16) -> [u8; 2]| {
        text.encode_utf16().flat_map(bytes).collect::<Vec<u8>>()
    };
    let marked = format!("\u{feff}{text}");
    let files = [
        marked.clone().into_bytes(),
        units(&marked, u16::to_le_bytes),
        units(&marked, u16::to_be_bytes),
        units(&text, u16::to_le_bytes),
        units(&text, u16::to_be_bytes),
        text.chars().map(|c| if c == '…' { 0x85 } else { c as u8 }).collect(),
    ];
    for file in files {
        let puzzles = parse(file).unwrap();
        assert_eq!((&*puzzles[0].givens, puzzles[0].title.as_deref()), (PUZZLE, Some("Café…")));
    }
}

#[test]
fn digits_of_other_scripts_and_keycaps_are_digits() {
    let from = |zero: u32| -> String {
        let shift = |c: char| c.to_digit(10).and_then(|digit| char::from_u32(zero + digit));
        plain(PUZZLE).chars().map(|c| shift(c).unwrap_or(c)).collect()
    };
    assert_read([0x660, 0x6f0, 0x966].map(from), &[PUZZLE]);
    let keycaps = rows(PUZZLE, &"c\u{fe0f}\u{20e3}".repeat(9), "⬜").join("\n");
    assert_read([keycaps], &[PUZZLE]);
}

#[test]
fn rich_text_is_read_as_its_paragraphs_and_tables() {
    let document = |body: String| {
        let head = r"{\rtf1\ansi{\fonttbl{\f0\fnil Courier 10;}}{\*\generator 10.0.1}\pard\fs22";
        format!("{head} {{\\b R\\'e4tsel \\u8470? 7}}\\par\r\n{body}}}\r\n\0")
    };
    let bodies = [
        plain(HOLLOW).replace("...", "\\'85").replace('\n', "\\par\r\n"),
        forum(HOLLOW).replace('\n', "\\\n"),
        rows(HOLLOW, &"c\t".repeat(9), "")
            .iter()
            .map(|row| format!("\\trowd\\cellx900 {}\\row\n", row.replace('\t', "\\cell ")))
            .collect(),
    ];
    for text in bodies.map(document) {
        let puzzle = one(&text);
        assert_eq!((&*puzzle.givens, puzzle.title.as_deref()), (HOLLOW, Some("Rätsel № 7")));
    }
}

#[test]
fn clashing_clues_are_still_read() {
    let clashing = PUZZLE.replacen("8.", "88", 1);
    assert_read([clashing.clone(), forum(&clashing)], &[&clashing]);
}
