//! What the terrarium's pages of the menu hold.

use super::{TerrariumAction, TerrariumPage, words};
use crate::app::scene::{Button, CHART_COLUMNS, Panel, Row, TILES_A_ROW};
use crate::app::watching::Watching;
use crate::app::{Action, MenuAction, Page};
use crate::look::{Colour, Theme};
use crate::show::Look;
use crate::show::terrarium::Terrarium;
use crate::show::terrarium::stored::Life;
use crate::show::terrarium::stored::chronicle::{Chronicle, Family, LONGEST_LINE, numbers};

/// How many of the largest families get a button on the story page.
const NAMED_FAMILIES: usize = 3;

/// A panel whose last row holds the buttons `ways_on`. The menu adds Back and Close to that row.
fn panel(title: String, mut rows: Vec<Row>, ways_on: Vec<Button>) -> Panel {
    rows.push(Row::Buttons(ways_on));
    Panel { title, rows, avoids: None }
}

fn button(label: impl Into<String>, action: TerrariumAction) -> Button {
    Button::new(label, "", MenuAction::Terrarium(action))
}

fn link(label: &str, page: TerrariumPage) -> Button {
    Button::new(label, "", Action::Open(Page::Terrarium(page)))
}

fn steps(step: fn(i32) -> TerrariumAction) -> Vec<Button> {
    vec![button("Previous", step(-1)), button("Next", step(1))]
}

fn colour_of(family: &Family, theme: &Theme) -> Colour {
    family.line.last().map_or(theme.quiet_text(), |&(_, skin)| Look::inherited(skin).colour(theme))
}

fn question(title: String, [text, note]: [&str; 2], answer: Button) -> Panel {
    panel(title, vec![Row::Text(text.into()), Row::Note(note.into())], vec![answer])
}

impl Watching {
    pub fn terrarium_panel(&self, page: TerrariumPage) -> Panel {
        let keeper = &self.keeper;
        let showing = keeper.showing();
        let name = words::name(self.picked_name().unwrap_or_default());
        let mut shown = match (page, showing.as_deref(), &self.picked.snake) {
            (TerrariumPage::Story, Some(terrarium), _) => story(terrarium, self.themes.present(false)),
            (TerrariumPage::Family, Some(terrarium), _) => family(terrarium, self.picked.family),
            (TerrariumPage::Card, terrarium, Some(life)) => card(terrarium, life, keeper.yours()),
            (TerrariumPage::Renaming, ..) => {
                let rename = Button::new("Rename", "enter", MenuAction::Confirm).chosen(true);
                panel(format!("Rename {name}"), Vec::new(), vec![rename])
            }
            (TerrariumPage::Freeing, ..) => {
                let lines =
                    ["It will grow old and die, as wild snakes do.", "Its family goes on as a wild one."];
                question(format!("Set {name} free?"), lines, button("Set free", TerrariumAction::SetFree))
            }
            (TerrariumPage::StartingOver, ..) => {
                let copy = if keeper.is_kept() {
                    "A copy of the old one is kept."
                } else {
                    "No copy of it is kept."
                };
                let lines = ["The wild snakes and the story go. Your own snakes stay.", copy];
                question(
                    "Start the terrarium over?".into(),
                    lines,
                    button("Start over", TerrariumAction::StartOver),
                )
            }
            _ => panel(
                "Terrarium".into(),
                vec![Row::Text("The show has gone on to another act.".into())],
                Vec::new(),
            ),
        };
        if matches!(page, TerrariumPage::Story | TerrariumPage::Card) {
            let warning = keeper.trouble.as_ref().map(|trouble| format!("Not saved yet: {}", trouble.fix));
            let last = shown.rows.len() - 1;
            shown.rows.splice(last..last, warning.or(keeper.why_not_kept().map(String::from)).map(Row::Text));
        }
        let is_pinned = Page::Terrarium(page).leaves_board_free() && showing.is_some();
        Panel { avoids: self.picked.cell.filter(|_| is_pinned), ..shown }
    }
}

fn story(terrarium: &Terrarium, theme: &Theme) -> Panel {
    let chronicle = terrarium.chronicle();
    let numbers = numbers(terrarium.living());
    let members = |family: u64| numbers.iter().find(|count| count.0 == family).map_or(0, |count| count.1);
    let tile = |life: &Life| Button {
        portrait: Some(life.look(true)),
        ..button(
            format!("{} ({})", words::name(&life.name), members(life.id)),
            TerrariumAction::PickSnake(life.id),
        )
    };
    let tiles: Vec<_> = terrarium.yours().map(tile).collect();
    let mut rows: Vec<_> = tiles.chunks(TILES_A_ROW).map(|tiles| Row::Tiles(tiles.to_vec())).collect();
    if tiles.is_empty() {
        rows.push(Row::Note("You have no snake yet. Start a family, or keep a wild one.".into()));
    }
    if let [first, _, ..] = &chronicle.history[..] {
        let span = terrarium.ticks().saturating_sub(first.tick);
        let ago = |ticks: u64| format!("{} ago", words::time(ticks));
        rows.extend([
            Row::Note("The snakes in each family".into()),
            Row::Chart(chart(&chronicle, theme)),
            Row::Axis([ago(span), ago(span / 2), "now".into()]),
        ]);
    }
    let family_button = |&(id, snakes): &(u64, u32)| {
        let colour = colour_of(chronicle.family(id)?, theme);
        let label = format!("{} ({snakes})", words::family_name(&chronicle, id));
        Some(Button { swatch: Some((colour, [colour; 4])), ..button(label, TerrariumAction::PickFamily(id)) })
    };
    rows.push(Row::Buttons(numbers.iter().filter_map(family_button).take(NAMED_FAMILIES).collect()));
    rows.extend(terrarium.what_has_evolved().into_iter().map(Row::Text));
    let generations = words::count(chronicle.generations.into(), "generation", "generations");
    let births = words::count(chronicle.births, "birth", "births");
    rows.push(Row::Note(format!("{} old, {generations}, {births}", words::time(terrarium.ticks()))));
    let [largest, longest] = [chronicle.largest_family, chronicle.longest]
        .map(|record| format!("{}, {}", words::family_name(&chronicle, record.family), record.value));
    rows.push(Row::Note(format!("Largest family: {largest}. Longest: {longest} cells.")));
    let ways_on = vec![
        button("Meet a snake", TerrariumAction::StepSnake(0)),
        link("Start over…", TerrariumPage::StartingOver),
    ];
    panel("Terrarium".into(), rows, ways_on)
}

/// The stacked chart of each family's size over time. Older families have the lower bands.
fn chart(chronicle: &Chronicle, theme: &Theme) -> Vec<Vec<(Colour, u32)>> {
    let column = |place: usize| {
        let mut counts =
            chronicle.history[place * (chronicle.history.len() - 1) / (CHART_COLUMNS - 1)].families.clone();
        let seniority = |id: u64| chronicle.families.iter().position(|family| family.id == id);
        counts.sort_by_cached_key(|&(id, _)| seniority(id));
        let band =
            |(id, snakes): (u64, u32)| Some((colour_of(chronicle.family(id)?, theme), snakes.min(1000)));
        counts.into_iter().filter_map(band).collect()
    };
    (0..CHART_COLUMNS).map(column).collect()
}

fn family(terrarium: &Terrarium, id: u64) -> Panel {
    let chronicle = terrarium.chronicle();
    let members: Vec<_> = terrarium.living().filter(|life| life.family == id).collect();
    let line = chronicle.family(id).map_or(&[][..], |family| &family.line);
    let ancestor = |(place, &(tick, skin)): (usize, &(u64, _))| {
        let caption =
            if place == 0 { "founder".into() } else { words::time(terrarium.ticks().saturating_sub(tick)) };
        (Look::inherited(skin), caption)
    };
    let youngest = members.iter().max_by_key(|life| life.generation);
    let today = youngest.map(|life| (Look::inherited(life.skin), "today".into()));
    let portraits: Vec<_> = line.iter().enumerate().take(LONGEST_LINE).map(ancestor).chain(today).collect();
    let state = match youngest {
        Some(life) => {
            format!("{}, on {}", words::count(members.len() as u64, "snake", "snakes"), life.food.name())
        }
        None => "It has died out".into(),
    };
    let age = line.first().map_or(0, |&(tick, _)| terrarium.ticks().saturating_sub(tick));
    let mut rows = Vec::from_iter((!portraits.is_empty()).then_some(Row::Portraits(portraits)));
    rows.push(Row::Text(format!("{state}. Founded {} ago.", words::time(age))));
    panel(
        format!("The {} family", words::family_name(&chronicle, id)),
        rows,
        steps(TerrariumAction::StepFamily),
    )
}

fn card(terrarium: Option<&Terrarium>, life: &Life, yours: &[Life]) -> Panel {
    let is_yours = yours.iter().any(|own| own.id == life.id);
    let is_here = terrarium.is_some_and(|terrarium| terrarium.living().any(|other| other.id == life.id));
    let family =
        terrarium.map_or("wild".into(), |terrarium| words::family_name(&terrarium.chronicle(), life.family));
    let parent =
        terrarium.and_then(|terrarium| terrarium.living().find(|other| Some(other.id) == life.parent));
    let children = words::count(life.children.into(), "child", "children");
    let mut rows = vec![
        Row::Portraits(vec![(life.look(is_yours), String::new())]),
        Row::Text(words::descent(life, is_yours, &family, parent)),
        Row::Text(format!(
            "{} old, {} cells, {children}. Eats {}.",
            words::time(life.age),
            life.length,
            life.food.name()
        )),
        Row::Note(format!("It {}.", life.genes.in_words())),
    ];
    let mut buttons = match (is_yours, is_here) {
        (true, _) => {
            vec![link("Rename…", TerrariumPage::Renaming), link("Set free…", TerrariumPage::Freeing)]
        }
        (false, true) => vec![button("Keep this one", TerrariumAction::Keep)],
        (false, false) => Vec::new(),
    };
    if is_here {
        buttons.insert(0, button("Feed", TerrariumAction::Feed));
        buttons.push(button("Its family", TerrariumAction::PickFamily(life.family)));
    } else if terrarium.is_some() {
        rows.push(Row::Text("It has died.".into()));
    }
    rows.extend((!buttons.is_empty()).then_some(Row::Buttons(buttons)));
    panel(words::name(&life.name), rows, steps(TerrariumAction::StepSnake))
}
