//! The words and buttons of the games.

use super::playing::{Phase, Playing};
use super::scores::Scores;
use crate::app::scene::{Bar, BarPlace, Button, Column, Item, Panel, Row, Table};
use crate::app::{Action, GameAction, Page};
use crate::game::{Edges, Entry, MAX_NAME, Outcome, Variant, printable};

pub fn trouble_rows(scores: &Scores) -> impl Iterator<Item = Row> {
    let lines = scores.trouble.iter().flat_map(|trouble| [&trouble.cause, &trouble.fix]);
    lines.map(|line| Row::Text(printable(line)))
}

/// How many top scores a game's final panel lists, besides the player's own and the one above it. All ten would hide
/// the board.
const BEST_AT_AN_ENDING: usize = 3;

/// A ranking, with its headings. `None` if it is empty.
pub fn headed_ranking(entries: &[&Entry]) -> Option<Table> {
    let mut table = Table { has_headings: true, ..ranking_table(entries) };
    table.lines.insert(0, ["Place", "Name", "Score", "Date"].map(String::from).into());
    (!entries.is_empty()).then_some(table)
}

/// The lines of a ranking that matter to the player who has just come to this `place`, counted from 0.
fn lines_for_ending(mut table: Table, place: Option<usize>) -> Table {
    let own_line = place.map(|place| place + 1);
    let is_shown =
        |line: usize| line <= BEST_AT_AN_ENDING || own_line.is_some_and(|own| line == own || line + 1 == own);
    table.marked = own_line.map(|own| (0..own).filter(|&line| is_shown(line)).count());
    table.lines = (0..).zip(table.lines).filter(|&(line, _)| is_shown(line)).map(|(_, line)| line).collect();
    table
}

/// A ranking's lines: place, nickname, score and date.
pub fn ranking_table(entries: &[&Entry]) -> Table {
    const fn column(right_aligned: bool, quiet: bool) -> Column {
        Column { right_aligned, quiet }
    }
    const COLUMNS: &[Column] =
        &[column(true, true), column(false, false), column(true, false), column(false, true)];
    // An edited file may hold text of any length.
    let short = |text: &str| printable(text).chars().take(MAX_NAME).collect();
    let line = |(place, entry): (u32, &&Entry)| {
        vec![place.to_string(), short(&entry.name), entry.score.to_string(), short(&entry.date)]
    };
    let lines = (1..).zip(entries).map(line).collect();
    Table { columns: COLUMNS, has_headings: false, lines, marked: None }
}

impl Playing {
    fn best(&self, scores: &Scores) -> u64 {
        let best = scores.ranking.table_for(self.round.variant).first().map_or(0, |entry| entry.score);
        if self.round.has_eaten { best.max(self.round.score) } else { best }
    }

    pub fn title(&self) -> String {
        let state = match self.phase {
            Phase::Start => "ready",
            Phase::Countdown(_) | Phase::Running => "playing",
            Phase::Paused => "paused",
            Phase::Ended(..) => "over",
        };
        format!("Black Mamba: {}, {state}, score {}", self.round.variant.game.name, self.round.score)
    }

    pub fn bar(&self, scores: &Scores) -> Bar {
        let count = |label, value: u64| Item::Count(label, value.to_string(), "");
        let mut left = vec![count("score", self.round.score), count("best", self.best(scores))];
        if let Some(time) = self.round.time_left {
            let seconds = time.as_millis().div_ceil(1000);
            left.push(Item::Count("time", format!("{}:{:02}", seconds / 60, seconds % 60), ""));
        }
        let Variant { game, level, .. } = self.round.variant;
        let right = vec![Item::Count("", game.title.into(), level.name.unwrap_or(""))];
        Bar { place: BarPlace::Above, left, right }
    }

    pub fn pad(&self) -> Option<[Button; 2]> {
        let Variant { game, wrap, .. } = self.round.variant;
        let label = if self.phase == Phase::Paused { "Resume" } else { "Pause" };
        let pause = Button::new(label, "space", GameAction::Pause);
        let edges = Button::new(if wrap { "Pass-through" } else { "Walls" }, "E", GameAction::Wrap(!wrap));
        game.pad.then_some([pause, edges])
    }

    pub fn prompt(&self) -> Option<String> {
        match self.phase {
            Phase::Running if !self.round.moving => Some("Steer to start".into()),
            Phase::Running if self.round.is_blocked => Some("Steer away to go on".into()),
            _ => None,
        }
    }

    pub fn panel(&self, scores: &Scores) -> Option<Panel> {
        let main = |label, hint| Button::new(label, hint, GameAction::Confirm).chosen(true);
        let (title, mut rows, buttons) = match self.phase {
            Phase::Countdown(_) | Phase::Running => return None,
            Phase::Start => (
                self.round.variant.game.title,
                self.start_rows(scores),
                vec![main("Start", "enter"), Button::new("Games", "esc", Action::Open(Page::Games))],
            ),
            Phase::Paused => (
                "Paused",
                Vec::new(),
                vec![main("Resume", "space"), Button::new("End game", "esc", GameAction::Leave)],
            ),
            Phase::Ended(outcome, place) => (
                match outcome {
                    _ if outcome.is_win() => "You win",
                    _ if place == Some(0) => "A new best score!",
                    Outcome::Left if self.round.variant.game.cut_to.is_some() => "Until next time",
                    _ => "Game over",
                },
                self.ending_rows(outcome, place, scores),
                vec![
                    main("Try again", "enter"),
                    Button::new("Games", "M", Action::Open(Page::Games)),
                    Button::new("Quit", "Q", Action::Quit),
                ],
            ),
        };
        rows.extend(trouble_rows(scores));
        rows.push(Row::Buttons(buttons));
        let avoids = (self.phase != Phase::Start).then(|| self.animated.world().player().head());
        Some(Panel { title: title.into(), rows, avoids })
    }

    fn start_rows(&self, scores: &Scores) -> Vec<Row> {
        let Variant { game, level, wrap } = self.round.variant;
        let mut rows = vec![
            Row::Text(game.summary.into()),
            Row::Text(game.scoring.into()),
            Row::Hint {
                keys: "Steer with the arrows, WASD or HJKL. Space pauses.",
                touch: "Swipe anywhere to steer.",
            },
        ];
        if game.levels.len() > 1 {
            let levels = game.levels.iter().enumerate().map(|(place, other)| {
                Button::new(other.name.unwrap_or(""), "", GameAction::Level(place))
                    .chosen(other.name == level.name)
            });
            rows.extend([
                Row::Hint { keys: "Choose a level with the left and right keys.", touch: "Choose a level." },
                Row::Buttons(levels.collect()),
            ]);
        }
        if game.edges == Edges::Choice {
            let edges = [("walls", false), ("pass-through", true)];
            let edges = edges
                .map(|(label, joins)| Button::new(label, "", GameAction::Wrap(joins)).chosen(joins == wrap));
            rows.extend([
                Row::Hint { keys: "E switches the edges, even while you play.", touch: "Choose the edges." },
                Row::Buttons(edges.into()),
            ]);
        }
        if game.asks_name {
            let request = match self.is_name_cut {
                true => Row::Text(format!("A nickname can have only {MAX_NAME} letters.")),
                false => Row::Note("Type a nickname for the ranking.".into()),
            };
            let text = self.typed_name.as_ref().unwrap_or(&scores.name).clone();
            rows.extend([
                request,
                Row::Field { label: "Nickname", text, is_selected: self.typed_name.is_none() },
            ]);
        }
        rows
    }

    fn ending_rows(&self, outcome: Outcome, place: Option<usize>, scores: &Scores) -> Vec<Row> {
        let what = match outcome {
            Outcome::HitWall => "You ran into the wall.",
            Outcome::HitItself => "You ran into yourself.",
            Outcome::HitRival => "You ran into another snake.",
            Outcome::FilledBoard => "You filled the board.",
            Outcome::OutlastedClock => "You outlasted the clock, which doubles your score.",
            Outcome::Left => "You left the game.",
        };
        let entries = scores.ranking.table_for(self.round.variant);
        let score = if self.round.has_eaten {
            format!("Score: {}.", self.round.score)
        } else {
            "You ate no gem.".into()
        };
        let ranking = headed_ranking(&entries).map(|table| Row::Table(lines_for_ending(table, place)));
        [Row::Text(format!("{what} {score}"))].into_iter().chain(ranking).collect()
    }
}
