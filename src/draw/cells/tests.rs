use std::rc::Rc;

use super::{Glyph, TextGrid};
use crate::app::store::Memory;
use crate::app::tests::{app, game, given, press, wait};
use crate::app::{Action, App, Outside};
use crate::{Builder, World};

/// An app that knows that it runs in a terminal of this size.
fn in_terminal(world: Builder, flags: &str, (columns, rows): (u32, u32)) -> App {
    let outside = Outside::at_start(super::room(super::TextSize { columns, rows }), Default::default());
    App::new(given(world, flags).resolve().unwrap(), outside, Rc::new(Memory::default())).unwrap()
}

fn drawn(app: &App, size: (u32, u32)) -> (TextGrid, Vec<String>) {
    let mut screen = TextGrid::default();
    screen.draw(&app.scene(), super::TextSize { columns: size.0, rows: size.1 }, false);
    let text = |row: &[Glyph]| {
        row.iter().map(|glyph| glyph.character).filter(|&mark| mark != Glyph::COVERED).collect::<String>()
    };
    let rows = screen.glyphs.chunks(size.0 as usize).map(|row| text(row).trim_end().to_owned()).collect();
    (screen, rows)
}

#[test]
fn a_snake_gets_a_better_shape_with_more_room() {
    let mut app = app(World::builder().size(6, 2).length(3).snakes(1).gems(0));
    press(&mut app, "h");
    wait(&mut app, 200);
    assert_eq!(drawn(&app, (8, 3)).1, ["╭──────╮", "│ ▄▄▄  │", "╰──────╯"]);
    assert_eq!(drawn(&app, (24, 4)).1, ["", "", "     ╶╌╌─────►", ""]);
    let mut app = crate::app::tests::app(World::builder().size(4, 3).length(4).snakes(1).gems(0).seed(1));
    press(&mut app, "h");
    wait(&mut app, 200);
    assert_eq!(drawn(&app, (8, 3)).1, ["", "      ▲", "  ╶╌╌╌╯"]);
}

#[test]
fn the_player_is_an_at_sign_at_every_size() {
    let mut app = game(3);
    press(&mut app, "x\n");
    for size in [(30, 9), (80, 24), (100, 45), (200, 90)] {
        assert_eq!(drawn(&app, size).1.concat().matches('@').count(), 1, "{size:?}");
    }
}

#[test]
fn a_fitted_board_fills_any_terminal_but_for_less_than_a_cell() {
    for (size, plays_show) in [(80, 24), (100, 30), (237, 61), (40, 12), (60, 70)]
        .into_iter()
        .flat_map(|size| [(size, false), (size, true)])
    {
        let flags = if plays_show { "screensaver show=wander" } else { "screensaver show=none" };
        let app = in_terminal(World::builder(), flags, size);
        let [(columns, cells), (half_rows, _)] = drawn(&app, size).0.board;
        let cell = columns.len() as u32 / cells;
        assert!(
            size.0 - (columns.len() as u32) < cell && 2 * size.1 - (half_rows.len() as u32) < cell,
            "{size:?}"
        );
    }
}

#[test]
fn the_default_board_and_its_button_fit_80_by_24() {
    let (screen, rows) = drawn(&in_terminal(World::builder(), "", (80, 24)), (80, 24));
    assert!(['╭', '╯'].iter().all(|&corner| rows.iter().any(|row| row.contains(corner))));
    let bar = rows.iter().position(|row| row.contains("4 snakes  4 waiting")).unwrap();
    assert_eq!(screen.button_at(5, bar as i32), Some(Action::Watch(crate::app::WatchAction::AddSnake)));
}

#[test]
fn the_bar_keeps_the_count_of_snakes_between_its_buttons() {
    for snakes in [4, 9, 200, 100_000] {
        let app = in_terminal(World::builder().snakes(snakes), "", (80, 24));
        for columns in 38..=120 {
            let rows = drawn(&app, (columns, 24)).1;
            let bar = rows.iter().find(|row| row.contains("[+ Add snake")).unwrap();
            assert!(bar.contains(&format!("]  {snakes} snakes  ")), "{bar}");
            assert!(bar.ends_with("  [Menu (M)]") || columns < 80 && bar.ends_with("  [Menu]"), "{bar}");
            assert!(columns < 80 || snakes > 9 || bar.contains(" waiting"), "{bar}");
        }
    }
}

#[test]
fn wide_characters_take_two_columns() {
    let mut app = game(3);
    press(&mut app, "뱀뱀");
    let rows = drawn(&app, (80, 24)).1;
    let width = |needle| {
        rows.iter()
            .find(|row| row.contains(needle))
            .map(|row| unicode_width::UnicodeWidthStr::width(row.as_str()))
    };
    assert_eq!(width("> 뱀뱀_").unwrap(), width("Type a nickname for").unwrap());
}

#[test]
fn your_snake_has_a_star_in_a_terminal_of_any_size() {
    for size in [(60, 18), (200, 70)] {
        let mut app = in_terminal(World::builder(), "show=terrarium", size);
        let stars = |app: &App| drawn(app, size).1.concat().matches('*').count();
        assert_eq!(stars(&app), 0);
        press(&mut app, " ");
        wait(&mut app, 10_000);
        assert_eq!(stars(&app), 1, "{size:?}");
    }
}
