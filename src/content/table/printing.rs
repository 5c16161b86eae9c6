//! A layout as lines for `site.yaml`.

use unicode_width::UnicodeWidthStr;

use super::sheet::Sheet;
use super::unfold::Table;
use crate::content::yaml::scalar;
use crate::text::{clean, emit, join, one_line, shorten};

pub fn to_paste(table: &Table) -> String {
    format!("sheets:\n{}", entry(table))
}

pub fn ignored_entry(sheet: &Sheet) -> String {
    format!("  {}: ignore\n", scalar(&sheet.full_name()))
}

pub fn entry(table: &Table) -> String {
    let layout = &table.layout;
    let headings = match &layout.headings[..] {
        [] => "none".into(),
        [row] => row.to_string(),
        rows => format!("[{}]", join(rows, ", ")),
    };
    let mut text = format!("  {}:\n    headings: {headings}\n", scalar(&table.sheet.full_name()));
    for (key, words) in [("absent", &layout.absent), ("skip", &layout.skip)] {
        if !words.is_empty() {
            emit!(text, "    {key}: [{}]\n", join(words.iter().map(|word| scalar(word)), ", "));
        }
    }
    for (key, word) in [("won", &layout.won), ("stop_at", &layout.stop_at)] {
        word.iter().for_each(|word| emit!(text, "    {key}: {}\n", scalar(word)));
    }
    let line = |column: usize| {
        let role = layout.role(column).map_or("ignore".into(), |role| role.to_string());
        format!("      {}: {}", scalar(&layout.columns[column].0), scalar(&role))
    };
    let columns: Vec<usize> =
        (0..layout.columns.len()).filter(|&column| table.is_in_use(column)).collect();
    let width = columns.iter().map(|&column| line(column).width()).max().unwrap_or(0).min(44);
    text += "    columns:\n";
    for column in columns {
        let (line, examples) = (line(column), examples(table, column));
        let gap = " ".repeat(width.saturating_sub(line.width()) + 2);
        emit!(text, "{line}{gap}# {}\n", if examples.is_empty() { "empty" } else { &examples });
    }
    text
}

fn examples(table: &Table, column: usize) -> String {
    let mut cells = Vec::new();
    for cell in table.values(column) {
        cells.extend((cells.len() < 3 && !cells.contains(&cell)).then_some(cell));
    }
    join(cells.iter().map(|cell| one_line(&shorten(&clean(cell), 20))), " | ")
}
