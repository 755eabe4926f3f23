//! Keys, the menu, Keep and the address, from the program's own arguments and real files, with no display.

use std::fs;
use std::path::PathBuf;

use super::start;
use crate::app::scene::{Button, Row, Screen};
use crate::app::tests::{act_name, app_with, press, set_time, wait};
use crate::app::{Action, App, Input, Page};
use crate::options::{Choices, Layer, ModeTable, Source};
use crate::world::tests::dice;

/// A folder with a settings file, a scheme and a picture.
struct Home(tempfile::TempDir);

impl Home {
    fn new(settings: &str) -> Self {
        let home = Self(tempfile::tempdir().unwrap());
        fs::write(home.config(), settings).unwrap();
        fs::copy("tests/fixtures/schemes/kitty.conf", home.0.path().join("kitty.conf")).unwrap();
        fs::write(home.0.path().join("art.txt"), "###\n# #\n###").unwrap();
        home
    }

    fn config(&self) -> PathBuf {
        self.0.path().join("config.toml")
    }

    fn start(&self, flags: &str) -> App {
        app_with(start(&flags.split_whitespace().collect::<Vec<_>>(), &self.config()).unwrap().settings)
    }

    /// Returns the file's text.
    fn keep(&self, app: &mut App) -> String {
        choose(app, "Keep for next time");
        let toast = app.scene().toast.unwrap();
        assert!(!toast.starts_with("Not kept"), "{toast}");
        fs::read_to_string(self.config()).unwrap()
    }
}

fn buttons(app: &App) -> Vec<Button> {
    app.scene().panel.iter().flat_map(|panel| &panel.rows).flat_map(Row::buttons).cloned().collect()
}

fn press_button(app: &mut App, label: &str) {
    let button = buttons(app).into_iter().find(|button| button.label.trim_end_matches('…') == label);
    app.input(Input::Press(Some(button.unwrap_or_else(|| panic!("no {label}")).action)));
}

fn close_menu(app: &mut App) {
    if matches!(app.scene().screen, Screen::Menu(_)) {
        app.input(Input::Do(Action::Menu));
    }
}

/// Opens the menu, presses the buttons with these labels, between which stand slashes, and closes it.
fn choose(app: &mut App, path: &str) {
    close_menu(app);
    press(app, "m");
    for label in path.split('/') {
        press_button(app, label);
    }
    close_menu(app);
}

fn fill_in(app: &mut App, form: &str, text: &str) {
    close_menu(app);
    press(app, "m");
    press_button(app, "Watch");
    press_button(app, form);
    press(app, &format!("{}{text}\n", "\x08".repeat(200)));
}

fn message(app: &App) -> Option<&str> {
    app.settings().show.text.as_ref().map(|text| &*text.spelt)
}

/// What someone sees, read from the scene and its world wherever those can tell.
fn on_screen(app: &App) -> String {
    let scene = app.scene();
    let settings = app.settings();
    let world = scene.animated.world();
    let subject = match app.act() {
        Some(act) => {
            let show = &settings.show;
            assert!(show.acts().contains(&act));
            let materials = (message(app), show.timer, show.pictures.is_some());
            format!("{:?} {materials:?} {:?} {} {:?}", show.names(), show.board, show.speed, show.conventions)
        }
        None => {
            let brains = world.brain_makers().iter().map(|maker| maker.name).filter(|&name| name != "wander");
            let snakes = world.snakes().len() + world.waiting().len();
            let board = (
                world.size(),
                world.strip(),
                &settings.options.map,
                settings.options.walk,
                settings.options.tries,
            );
            format!(
                "{snakes} {:?} {board:?} {:?}",
                brains.collect::<Vec<_>>(),
                scene.animated.timeline.tick()
            )
        }
    };
    let themes: Vec<_> =
        settings.themes.round.iter().map(|&place| &*settings.themes.all[place].theme.name).collect();
    assert!(themes.contains(&&*scene.theme.name));
    // The night's own brightness depends on what has been on the board.
    let light =
        settings.options.night.flatten().map(|hours| (hours, settings.options.dim)).ok_or(scene.filter);
    format!("{subject} {themes:?} {:?} {:?} {} {}", scene.theme.ground, light, scene.calm, settings.has_bar)
}

fn do_anything(app: &mut App, home: &Home, dice: &mut crate::Dice) {
    let keys: Vec<_> = "  -[]rss0bthpe".chars().collect();
    match dice.below(10) {
        0 => fill_in(app, "Message", ["Hi", "007"][dice.below(2) as usize]),
        1 => fill_in(app, "Photos", home.0.path().join("art.txt").to_str().unwrap()),
        2..=5 => {
            close_menu(app);
            press(app, &keys[dice.below(keys.len() as u32) as usize].to_string());
        }
        _ => {
            close_menu(app);
            press(app, "m");
            for _ in 0..3 {
                let mut buttons = buttons(app);
                buttons.retain(|button| {
                    !matches!(
                        button.action,
                        Action::OpenGame(_) | Action::Keep | Action::Browse(_) | Action::Open(Page::Mode(_))
                    )
                });
                let button = buttons.get(dice.below(buttons.len().max(1) as u32) as usize);
                app.input(Input::Press(button.map(|button| button.action)));
            }
        }
    }
    wait(app, 150);
}

#[test]
fn after_any_keys_and_buttons_the_kept_file_gives_what_is_on_the_screen() {
    let files = [
        "",
        "snakes = 8\nsize = 12\nbrain = ['wary', 'hunter']",
        "show = ['clock', 'say']\nsay = 'Mine'\ntheme = 'kitty.conf,nord'",
        "picture = 'art.txt'\nspeed = '50%'\nno-hud = true",
        "menu = true\nsay = 'Mine'\n[for.screensaver]\nshow = 'hunt'\ndim = 25",
        "menu = true\nmap = 'arena'",
    ];
    let mut compared = 0;
    for seed in 0..240 {
        let mut dice = dice(seed);
        let home = Home::new(files[seed as usize % files.len()]);
        let mut app = home.start("");
        for _ in 0..2 {
            for _ in 0..dice.below(8) {
                do_anything(&mut app, &home, &mut dice);
            }
            let kept = home.keep(&mut app);
            assert!(!kept.contains("timer"), "{kept}");
            // A countdown is not kept, and a fitted board follows the bar only at its next start.
            if app.settings().show.timer.is_none() && (app.act().is_some() || !app.settings().fit) {
                assert_eq!(on_screen(&home.start("")), on_screen(&app), "seed {seed}:\n{kept}");
                compared += 1;
            }
        }
    }
    assert!(compared > 350, "{compared}");
}

#[test]
fn after_any_keys_and_buttons_the_address_gives_what_is_on_the_screen() {
    let addresses = [
        "",
        "--snakes 3 --size 12",
        "--say Secret --theme nord",
        "--timer 5m --say Tea",
        "--show all --seed 4",
    ];
    for seed in 0..200 {
        let mut dice = dice(seed);
        let home = Home::new("");
        let mut app = home.start(addresses[seed as usize % addresses.len()]);
        for _ in 0..dice.below(12) {
            do_anything(&mut app, &home, &mut dice);
        }
        let mut given = Layer::default();
        for (option, words) in app.settings().address(None).iter() {
            given.put(option, words, Source::Given);
        }
        let opened = Choices { given: given.clone(), ..home.start("").settings().choices.clone() }.resolve();
        let opened = app_with(opened.unwrap_or_else(|error| panic!("seed {seed}: {error} in {given:?}")));
        assert_eq!(on_screen(&opened), on_screen(&app), "seed {seed}: {given:?}");
    }
}

#[test]
fn a_scheme_is_kept_by_the_words_that_named_it() {
    let home = Home::new("theme = \"kitty.conf\"\n");
    let mut app = home.start("");
    choose(&mut app, "Look/kitty/paper/kitty");
    assert_eq!(home.keep(&mut app), "theme = \"kitty.conf\"\n");
    let home = Home::new("");
    let mut app = home.start("--theme tests/fixtures/schemes/foot.ini");
    choose(&mut app, "Look/foot/paper/foot");
    home.keep(&mut app);
    assert_eq!(home.start("").scene().theme.name, "foot");
}

#[test]
fn a_countdown_and_its_caption_are_not_kept() {
    let settings = "show = [\"clock\", \"hunt\", \"say\"]\nsay = \"Mine\"\n";
    let home = Home::new(settings);
    let mut app = home.start("");
    choose(&mut app, "Watch/Timer/5 min");
    assert_eq!((act_name(&app), message(&app)), ("timer", None));
    assert_eq!(home.keep(&mut app), settings);
    fill_in(&mut app, "Message", "Tea");
    assert_eq!((act_name(&app), message(&app)), ("timer", Some("TEA")));
    assert_eq!(home.keep(&mut app), settings);
}

#[test]
fn no_message_takes_only_the_message_away_and_comments_stay() {
    for (before, after) in [
        ("# Why\nsay = 'Hi' # greeting\n# Dark\ndim = 25\n", "# Why\n# greeting\n# Dark\ndim = 25\n"),
        ("show = 'all' # mine\nsay = 'Hi'\n", "show = 'all' # mine\n"),
        ("# Why\nshow = 'say'\nsay = 'Hi' # greeting\n", "# Why\n# greeting\n"),
        ("show = ['say', 'clock', 'hunt']\nsay = 'Hi'\n", "show = [\"clock\", \"hunt\"]\n"),
    ] {
        let home = Home::new(before);
        let mut app = home.start("");
        choose(&mut app, "Watch/Message/No message");
        assert_eq!(home.keep(&mut app), after);
        assert!(home.start("--screensaver").act().is_some());
    }
}

#[test]
fn a_kept_picture_that_has_gone_is_named_only_if_wanted_and_can_be_dropped() {
    let home = Home::new("show = ['picture', 'hunt']\npicture = 'gone.jpg'\n");
    let notices = |flags: &[&str]| start(flags, &home.config()).unwrap().notices;
    assert_eq!((act_name(&home.start("--show clock")), notices(&["--show", "clock"])), ("clock", Vec::new()));
    assert!(notices(&[])[0].contains("config.toml, line 2: cannot show"), "{:?}", notices(&[]));
    let mut app = home.start("");
    assert_eq!(act_name(&app), "hunt");
    choose(&mut app, "Watch/Photos/No picture");
    assert_eq!(home.keep(&mut app), "show = [\"hunt\"]\n");
}

#[test]
fn keys_are_kept_as_buttons_are_and_the_rest_of_the_file_stays() {
    let home =
        Home::new("\u{feff}# Mine\r\nTheme = 'night' # cool\r\n\r\n[themes.own]\r\nboard = '#101010'\r\n");
    let mut app = home.start("");
    press(&mut app, "t]b   ");
    let expected = "\u{feff}# Mine\nTheme = \"paper\" # cool\nspeed = 150\nsnakes = 7\nbrain = \"wary\"\n\n[themes.own]\nboard = '#101010'\n";
    assert_eq!(home.keep(&mut app), expected.replace('\n', "\r\n"));
}

#[test]
fn a_message_is_a_timers_caption_only_while_it_is_on_the_screen() {
    let mut app = Home::new("").start("");
    fill_in(&mut app, "Message", "Old");
    press(&mut app, "0");
    choose(&mut app, "Watch/Timer/5 min");
    assert_eq!((act_name(&app), message(&app)), ("timer", None));
    choose(&mut app, "Watch/Snakes");
    fill_in(&mut app, "Message", "New");
    choose(&mut app, "Watch/Timer/5 min");
    assert_eq!((act_name(&app), message(&app)), ("timer", Some("NEW")));
}

#[test]
fn a_paused_timer_stays_paused_and_keeps_its_time_through_other_choices() {
    let mut app = Home::new("").start("--timer 25m");
    wait(&mut app, 100);
    press(&mut app, "p");
    wait(&mut app, 100);
    set_time(&mut app, 10);
    choose(&mut app, "Look/Calm/12 hours/Fast");
    fill_in(&mut app, "Message", "Tea");
    choose(&mut app, "Watch/Message/No message");
    assert!(app.is_paused());
    press(&mut app, "p");
    wait(&mut app, 15_000);
    assert_eq!(crate::app::watching::tests::text_tests::minutes_left(&app), "25");
}

#[test]
fn the_menu_opens_by_a_setting_and_a_world_in_the_file_goes_with_an_act() {
    assert_eq!(
        Home::new("menu = true").start("").scene().screen,
        Screen::Menu(Page::Mode(ModeTable::Screensaver))
    );
    assert_eq!(Home::new("menu = true").start("--screensaver").scene().screen, Screen::Screensaver);
    let home = Home::new("snakes = 8\n");
    let mut app = home.start("");
    choose(&mut app, "Watch/Clock");
    assert_eq!(home.keep(&mut app), "snakes = 8\nshow = \"clock\"\n");
    let mut app = home.start("");
    assert_eq!(act_name(&app), "clock");
    press(&mut app, "0");
    assert_eq!(app.scene().title, "Black Mamba: 8 snakes, 8 waiting");
}

#[test]
fn a_modes_table_is_for_that_mode_alone_and_flags_win_over_it() {
    let home =
        Home::new("snakes = 8\ndim = 5\n[for.screensaver]\npicture = 'art.txt'\n[for.wallpaper]\ndim = 60\n");
    for (flags, act, dim) in [
        ("", "", 5),
        ("--screensaver", "picture", 5),
        ("--window-id 7", "picture", 5),
        ("--wallpaper", "", 60),
        ("--wallpaper --dim 20", "", 20),
    ] {
        let app = home.start(flags);
        assert_eq!((act_name(&app), app.settings().options.dim), (act, Some(dim)), "{flags}");
    }
}

#[test]
fn copies_that_keep_at_once_lose_nothing() {
    for _ in 0..10 {
        let home = Home::new("");
        let ready = std::sync::Barrier::new(3);
        std::thread::scope(|scope| {
            for path in ["Look/night/nord", "Look/50%", "Look/Calm"] {
                let (home, ready) = (&home, &ready);
                scope.spawn(move || {
                    let mut app = home.start("");
                    choose(&mut app, path);
                    ready.wait();
                    home.keep(&mut app);
                });
            }
        });
        assert_eq!(fs::read_to_string(home.config()).unwrap().lines().count(), 3);
        assert_eq!(fs::read_dir(home.0.path()).unwrap().count(), 3);
    }
}

#[test]
#[cfg(unix)]
fn what_root_keeps_stays_the_users() {
    use std::os::unix::fs::{MetadataExt, chown};
    const NOBODY: u32 = 65534;
    let home = Home::new("");
    if chown(home.config(), Some(NOBODY), Some(NOBODY)).is_err() {
        return eprintln!("skipped: only root can give a file away");
    }
    let mut app = home.start("");
    press(&mut app, "t");
    assert_eq!(home.keep(&mut app), "theme = \"paper\"\n");
    chown(home.0.path(), Some(NOBODY), Some(NOBODY)).unwrap();
    super::add(&home.0.path().join("new/data"), 5);
    for made in ["config.toml", "new", "new/data", "new/data/scores.json"] {
        assert_eq!(home.0.path().join(made).metadata().unwrap().uid(), NOBODY, "{made}");
    }
}

#[test]
fn a_file_that_is_broken_or_no_unicode_is_left_alone() {
    let home = Home::new("");
    let mut app = home.start("");
    press(&mut app, "t");
    for bytes in [&b"theme = "[..], b"snaeks = 3", b"# caf\xe9"] {
        fs::write(home.config(), bytes).unwrap();
        choose(&mut app, "Keep for next time");
        assert!(
            app.scene().toast.unwrap().starts_with("Not kept") && fs::read(home.config()).unwrap() == bytes
        );
    }
    fs::write(home.config(), "# \u{fffd}\n").unwrap();
    assert!(home.keep(&mut app).contains("# \u{fffd}\n"));
}

#[test]
fn each_choice_about_snakes_shows_at_once_and_one_press_brings_the_standard_world_back() {
    let standard = on_screen(&Home::new("").start(""));
    let mut app = Home::new("wrap = true\nsnakes = 7\nshow = 'clock'").start("");
    press(&mut app, "m");
    press_button(&mut app, "Snakes");
    let is_about_snakes = |button: &Button| match button.action {
        Action::Set(option, _) => option.is_for_plain_simulation(),
        action => matches!(action, Action::Preset(_)),
    };
    for button in buttons(&app).into_iter().filter(is_about_snakes) {
        app.input(Input::Press(Some(button.action)));
        let is_marked = buttons(&app).iter().any(|own| own.action == button.action && own.chosen);
        assert!(
            is_marked && app.act().is_none() && app.scene().toast.is_none(),
            "{button:?}: {:?}",
            app.scene().toast
        );
        press_button(&mut app, "Standard");
        assert_eq!((on_screen(&app), app.animated().world().wraps()), (standard.clone(), false));
    }
}

#[test]
fn a_list_that_was_written_by_hand_shows_up_ticked_and_a_tick_changes_only_its_mode() {
    let general = "# Mine\nshow = ['clock', 'hunt']\n# dim = 5\n";
    let home = Home::new(general);
    let mut app = home.start("");
    press(&mut app, "m");
    press_button(&mut app, "My screensaver");
    let ticked = buttons(&app).into_iter().filter(|button| button.is_tick_box() && button.chosen);
    assert_eq!(ticked.map(|button| button.label).collect::<Vec<_>>(), ["Hunt", "Clock"]);
    press_button(&mut app, "Clock");
    press_button(&mut app, "Photos");
    press(&mut app, "gone.jpg\n");
    assert!(app.scene().toast.unwrap().contains("gone.jpg"));
    press(&mut app, "\x1b");
    press_button(&mut app, "Message");
    press(&mut app, "Hi\n");
    press_button(&mut app, "night");
    press_button(&mut app, "nord");
    let table = "\n[for.screensaver]\nshow = \"hunt,say\"\nsay = \"Hi\"\ntheme = \"nord\"\n";
    assert_eq!(fs::read_to_string(home.config()).unwrap(), format!("{general}{table}"));
    assert_eq!(on_screen(&app), on_screen(&home.start("")));
    press(&mut app, "\x1b");
    press_button(&mut app, "Try it");
    assert_eq!(on_screen(&app), on_screen(&home.start("--screensaver")));
    press(&mut app, "q");
    assert!(app.scene().panel.is_some() && !app.is_done() && app.scene().theme.name == "night");
}

#[test]
fn the_fourth_releases_settings_mean_what_their_flags_do_in_each_mode() {
    let stored = include_str!("../../../tests/fixtures/config-4.toml");
    let only_theme = &stored[stored.find("[themes").unwrap()..stored.find("[for").unwrap()];
    let shared = "--ground sand --theme lagoon --date-order d/m/y";
    for (mode, flags) in [
        ("", "--night 22:00-07:00 --walk 8-10 --tries 5"),
        ("--screensaver", "--night 22:00-07:00 --show terrarium,timer --until 2099-01-01T18:00"),
        ("--wallpaper", "--show quiet,clock"),
    ] {
        let given = Home::new(only_theme).start(&format!("{mode} {shared} {flags}"));
        assert_eq!(on_screen(&Home::new(stored).start(mode)), on_screen(&given), "{mode}");
    }
}

#[test]
fn a_modes_table_is_added_beside_another_however_that_is_written() {
    for other in [
        "[For.Wallpaper]\ndim = 5",
        "for.wallpaper.dim = 5\n",
        "\u{feff}[for]\r\nwallpaper = { dim = 5 }\r\n",
    ] {
        let home = Home::new(other);
        choose(&mut home.start(""), "My screensaver/None: just snakes/Clock");
        assert_eq!(act_name(&home.start("--screensaver")), "clock", "{other}");
        assert_eq!(home.start("--wallpaper").settings().options.dim, Some(5));
    }
}
