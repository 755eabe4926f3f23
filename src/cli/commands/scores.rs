//! `blackmamba scores`.

use std::collections::BTreeMap;
use std::io::{self, Write};

use crate::app::ranking_table;
use crate::app::store::Document;
use crate::failure::Failure;
use crate::files::DataFolder;
use crate::game::{Entry, GAMES, Ranking, printable};

pub fn run(json: bool) -> Result<(), Failure> {
    let store = DataFolder::usual();
    // A damaged file that had to be set aside counts as a failure too.
    let ranking = Ranking::load(&store).and_then(|(ranking, notice)| notice.map_or(Ok(ranking), Err));
    let ranking = ranking.map_err(|trouble| store.locate(trouble))?;
    let mut levels: Vec<_> =
        GAMES.iter().flat_map(|game| game.levels.iter().map(move |level| (game.name, level.name))).collect();
    // Games that this release does not know come last.
    for entry in &ranking.scores {
        if !levels.iter().any(|&(game, level)| entry.is_for(game, level)) {
            levels.push((&entry.game, entry.level.as_deref()));
        }
    }
    let tables = levels.into_iter().map(|(game, level)| ranking.table(game, level));
    let tables: Vec<_> = tables.filter(|table| !table.is_empty()).collect();
    let text = if json { as_json(tables.concat())? } else { as_columns(&tables) };
    Ok(writeln!(io::stdout(), "{text}")?)
}

fn as_json(scores: Vec<&Entry>) -> Result<String, Failure> {
    // JSON lets some control characters stand as they are; a terminal would obey them.
    let escape = |character: char| match character.to_string() {
        plain if printable(&plain) == plain => plain,
        _ => format!("\\u{:04x}", u32::from(character)),
    };
    Ok(serde_json::to_string(&BTreeMap::from([("scores", scores)]))?.chars().map(escape).collect())
}

fn as_columns(tables: &[Vec<&Entry>]) -> String {
    let block = |table: &Vec<&Entry>| {
        let level = table[0].level.as_ref().map(|level| format!(" ({level})")).unwrap_or_default();
        let heading = printable(&format!("{}{level}", table[0].game));
        format!("{heading}\n  {}", ranking_table(table).aligned().join("\n  "))
    };
    let blocks: Vec<_> = tables.iter().map(block).collect();
    if blocks.is_empty() { "No scores yet: try `blackmamba play`.".into() } else { blocks.join("\n\n") }
}
