//! Works the menu by its labels, as a user does, for the tests of the settings file and of the page's address.

use crate::Dice;
use crate::app::scene::{Button, Row, Screen};
use crate::app::tests::{act_name, press, wait};
use crate::app::{Action, App, Input, MenuAction, Page};
use crate::show::ShowSettings;

pub fn buttons(app: &App) -> Vec<Button> {
    app.scene().panel.iter().flat_map(|panel| &panel.rows).flat_map(Row::buttons).cloned().collect()
}

pub fn press_button(app: &mut App, label: &str) {
    let button = buttons(app).into_iter().find(|button| button.label.trim_end_matches('…') == label);
    app.input(Input::Press(Some(button.unwrap_or_else(|| panic!("no {label}")).action)));
}

fn close_menu(app: &mut App) {
    if matches!(app.scene().screen, Screen::Menu(_)) {
        app.input(Input::Do(Action::ToggleMenu));
    }
}

/// Opens the menu, and presses the buttons with these labels, between which stand slashes.
pub fn open(app: &mut App, path: &str) {
    close_menu(app);
    press(app, "m");
    for label in path.split('/') {
        press_button(app, label);
    }
}

/// As `open`, and then closes the menu.
pub fn choose(app: &mut App, path: &str) {
    open(app, path);
    close_menu(app);
}

pub fn fill_in(app: &mut App, form: &str, text: &str) {
    open(app, &format!("Watch/{form}"));
    press(app, &format!("{text}\n"));
}

pub fn message(app: &App) -> Option<&str> {
    app.settings().show.text.as_ref().map(|text| &*text.spelt)
}

/// What someone sees, read from the scene and its world wherever those can tell.
pub fn on_screen(app: &App) -> String {
    let scene = app.scene();
    let settings = app.settings();
    let themes: Vec<_> =
        settings.themes.rotation.iter().map(|&place| &*settings.themes.all[place].theme.name).collect();
    assert!(themes.contains(&&*scene.theme.name));
    // The night's own brightness depends on what has been on the board.
    let light =
        settings.options.night.flatten().map(|hours| (hours, settings.options.dim)).ok_or(scene.filter);
    let ground = settings.layer.words(crate::options::OptionId::Ground);
    format!("{} {themes:?} {ground:?} {light:?} {} {}", playing(app), scene.calm, settings.has_bar)
}

/// The part of what is on the screen that no theme changes.
pub fn playing(app: &App) -> String {
    let settings = app.settings();
    let world = app.animated().world();
    let Some(act) = app.act() else {
        let brains = world.brain_makers().iter().map(|maker| maker.name).filter(|&name| name != "wander");
        let snakes = world.snakes().len() + world.waiting().len();
        let options = &settings.options;
        let board = (world.size(), world.strip(), &options.map, options.walk, options.tries);
        return format!(
            "{snakes} {:?} {board:?} {:?}",
            brains.collect::<Vec<_>>(),
            app.animated().timeline.tick()
        );
    };
    let show = &settings.show;
    assert!(show.acts().contains(&act));
    let materials = (message(app), show.timer, show.pictures.is_some());
    format!("{:?} {materials:?} {:?} {} {:?}", show.names(), show.board, show.speed, show.conventions)
}

/// Presses any key or any few buttons, or waits. It keeps off the pages of the screensaver and the wallpaper.
pub fn do_anything(app: &mut App, picture: &str, dice: &mut Dice) {
    let keys: Vec<_> = "  -[]rss0bthpe".chars().collect();
    match dice.below(12) {
        0 => fill_in(app, "Message", dice.pick(&["Hi", "007"])),
        1 => fill_in(app, "Photos", picture),
        2 => fill_in(app, "Timer", dice.pick(&["1s", "5m"])),
        3 => wait(app, 1500),
        4..=7 => {
            close_menu(app);
            press(app, &dice.pick(&keys).to_string());
        }
        _ => {
            close_menu(app);
            press(app, "m");
            for _ in 0..3 {
                let mut actions: Vec<_> = buttons(app).iter().map(|button| button.action).collect();
                actions.retain(|action| {
                    use MenuAction::{Browse, Keep};
                    !matches!(
                        action,
                        Action::OpenGame(_) | Action::Open(Page::Mode(_)) | Action::Menu(Keep | Browse(_))
                    )
                });
                app.input(Input::Press((!actions.is_empty()).then(|| dice.pick(&actions))));
            }
        }
    }
    close_menu(app);
    wait(app, 150);
}

/// Presses any tile of Watch, and checks that just what it names then plays. Returns the value of `show` for that.
pub fn assert_a_tile_gives_what_it_names(app: &mut App, picture: &str, dice: &mut Dice) -> &'static str {
    let (tile, typed, show) = dice.pick(&[
        ("Snakes", "", "none"),
        ("Terrarium", "", "terrarium"),
        ("The show", "", "all"),
        ("Clock", "", "clock"),
        ("Message", "Yo", "say"),
        ("Timer", "7m", "timer"),
        ("Photos", picture, "picture"),
    ]);
    if typed.is_empty() {
        choose(app, &format!("Watch/{tile}"))
    } else {
        fill_in(app, tile, typed)
    }
    wait(app, 300);
    let expected = match show {
        "none" => Vec::new(),
        "all" => ShowSettings::default().names(),
        act => vec![act],
    };
    let acts: Vec<_> = app.settings().acts().iter().map(|act| act.name).collect();
    assert!(
        acts == expected && (expected.contains(&act_name(app)) || show == "none" && app.act().is_none()),
        "{tile}: {acts:?}"
    );
    if show != "timer" {
        assert_eq!(
            (message(app), app.settings().show.timer),
            ((show == "say").then_some("YO"), None),
            "{tile}"
        );
    }
    show
}
