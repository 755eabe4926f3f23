use super::{Glyph, Screen};
use crate::World;
use crate::app::tests::{app, game, press, wait};
use crate::app::{Action, App};
use crate::draw::Theme;

fn drawn(app: &App, size: (u32, u32)) -> (Screen, Vec<String>) {
    let mut screen = Screen::default();
    screen.draw(&app.scene(), &Theme::built_in()[0], size, false);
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
    assert_eq!(drawn(&app, (24, 4)).1, ["", "", "    ████████ :█", "    ▀▀▀▀▀▀▀▀▀▀▀"]);
}

#[test]
fn the_default_board_and_its_button_fit_80_by_24() {
    let (screen, rows) = drawn(&app(World::builder()), (80, 24));
    assert!(['╭', '╯'].iter().all(|&corner| rows.iter().any(|row| row.contains(corner))));
    let bar = rows.iter().position(|row| row.contains("4 waiting ●●●●")).unwrap();
    assert_eq!(screen.button_at(5, bar as i32), Some(Action::AddSnake));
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
    assert_eq!(width("> 뱀뱀_").unwrap(), width("Type a nickname").unwrap());
}
