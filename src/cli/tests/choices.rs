//! Keys, the menu and Keep, from the program's own arguments and real files, with no display.

use std::fs;
use std::path::PathBuf;

use super::start;
use crate::app::menu::tests::*;
use crate::app::scene::{Button, Screen};
use crate::app::tests::{act_name, app_with, press, set_time, wait};
use crate::app::{Action, App, Input, MenuAction, Page};
use crate::look::Ground;
use crate::options::ModeTable;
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

#[test]
fn after_any_keys_buttons_and_keeping_the_window_opens_as_it_was_and_the_other_modes_are_as_before() {
    let files = [
        "",
        "snakes = 8\nsize = 12\nbrain = ['wary', 'hunter']",
        "show = ['clock', 'say']\nsay = 'Mine'\ntheme = 'kitty.conf,nord'",
        "picture = 'art.txt'\nspeed = '50%'\nno-hud = true\nground = 'plain'",
        "say = 'Mine'\n[for.screensaver]\nshow = 'hunt'\ndim = 25\n[for.window]\ntheme = 'nord'\ngems = 9",
        "map = 'arena'\nfor = { wallpaper = { snakes = 2 } }",
    ];
    let mut compared = 0;
    for seed in 0..48 {
        let mut dice = dice(seed);
        let home = Home::new(files[seed as usize % files.len()]);
        let picture = home.0.path().join("art.txt").display().to_string();
        let modes = || {
            ["--screensaver", "--wallpaper"]
                .map(|mode| on_screen(&home.start(&format!("{mode} --theme night"))))
        };
        let modes_before = modes();
        let mut app = home.start("");
        for _ in 0..3 {
            for _ in 0..dice.below(8) {
                do_anything(&mut app, &picture, &mut dice);
            }
            if dice.below(2) == 0 {
                assert_a_tile_gives_what_it_names(&mut app, &picture, &mut dice);
            }
            let kept = home.keep(&mut app);
            assert!(!kept.contains("timer"), "{kept}");
            // A timer is not kept, and a fitted board follows the bar only at its next start.
            if app.settings().show.timer.is_none() && (app.act().is_some() || !app.settings().fit) {
                assert_eq!(on_screen(&home.start("")), on_screen(&app), "seed {seed}:\n{kept}");
                compared += 1;
            }
            if dice.below(2) == 0 {
                app = home.start("");
            }
        }
        assert_eq!(modes(), modes_before, "seed {seed}");
    }
    assert!(compared > 90, "{compared}");
}

#[test]
fn what_is_kept_in_a_window_leaves_the_wallpaper_the_screensaver_and_the_show_alone() {
    let home = Home::new("");
    let mut app = home.start("");
    choose(&mut app, "Look/Plain");
    press(&mut app, " t");
    assert_eq!(home.keep(&mut app), "theme = \"paper\"\n\n[for.window]\nground = \"plain\"\nsnakes = 5\n");
    choose(&mut app, "Snakes/Perfect");
    home.keep(&mut app);
    let wallpaper = home.start("--wallpaper");
    assert_eq!(
        (act_name(&wallpaper), wallpaper.scene().ground, &*wallpaper.scene().theme.name),
        ("quiet", Ground::None, "paper")
    );
    for flags in ["--screensaver", "--show all"] {
        let show = home.start(flags).settings().show.clone();
        assert!(
            home.start(flags).act().is_some() && show.names().contains(&"terrarium") && show.board.is_none()
        );
    }
}

#[test]
fn the_wallpaper_has_its_ground_acts_and_world_from_its_own_table_and_flags_alone() {
    let home = Home::new("ground = 'plain'\nsay = 'Hi'\nsnakes = 9\nsize = 40\nseed = 1\ngems = 2");
    for (flags, act, snakes, side) in [
        ("", "quiet", None, None),
        ("--snakes 3 --size 20 --seed 2", "quiet", Some(3), Some(20)),
        ("--show none", "", None, None),
        ("--gems 5", "", None, None),
        ("--show say", "say", None, None),
    ] {
        let app = home.start(&format!("--wallpaper {flags}"));
        let show = &app.settings().show;
        let found = (act_name(&app), show.snakes, show.board.map(|board| board.rows), app.scene().ground);
        assert_eq!(found, (act, snakes, side, Ground::None), "{flags}");
    }
    let home = Home::new("");
    let mut app = home.start("");
    choose(&mut app, "My wallpaper/Few/Large");
    assert_eq!(
        fs::read_to_string(home.config()).unwrap(),
        "[for.wallpaper]\nshow = \"quiet\"\nsnakes = 2\nsize = 22\n"
    );
    choose(&mut app, "My wallpaper/Clock");
    assert_eq!(fs::read_to_string(home.config()).unwrap(), "[for.wallpaper]\nshow = \"quiet,clock\"\n");
}

#[test]
fn a_size_is_the_plain_simulations_unless_acts_are_listed_beside_it() {
    for file in ["size = 40\n", "[for.window]\nsize = 40\n"] {
        let home = Home::new(file);
        let mut app = home.start("");
        choose(&mut app, "Watch/Clock");
        let kept = home.keep(&mut app);
        assert!(kept.starts_with(file) && kept.matches("size").count() == 1, "{kept}");
        let mut app = home.start("");
        assert_eq!((act_name(&app), app.settings().show.board), ("clock", None));
        press(&mut app, "0");
        assert_eq!(app.animated().world().size(), (40, 40));
    }
    assert_eq!(Home::new("size = 40\nshow = 'clock'").start("").animated().world().size(), (40, 40));
}

#[test]
fn the_comments_within_a_list_of_acts_stay() {
    let home = Home::new(
        "[for.screensaver]\nshow = [ # Mine\n    'hunt', # fun\n    'clock', # useful\n    # 'maze',\n]\n",
    );
    choose(&mut home.start(""), "My screensaver/Hunt/Fill");
    let kept = fs::read_to_string(home.config()).unwrap();
    assert_eq!(
        kept,
        "[for.screensaver]\nshow = [ # Mine\n     # fun\n    'clock', # useful\n    # 'maze',\n    \"fill\",\n]\n"
    );
}

#[test]
fn a_board_replaces_a_map_and_the_standard_world_lies_on_sand() {
    let mut app = Home::new("").start("");
    choose(&mut app, "Snakes/Arena/50");
    let world = app.animated().world();
    assert_eq!((world.size(), world.wall_count(), app.scene().toast), ((50, 50), 0, None));
    choose(&mut app, "Snakes/Plain/Standard");
    assert_eq!(app.scene().ground, Ground::Sand);
}

#[test]
fn a_caption_shows_on_a_running_timer_at_once_and_enter_then_starts_the_next() {
    let mut app = Home::new("").start("--timer 25m");
    set_time(&mut app, 10);
    choose(&mut app, "Watch/Timer/Break");
    wait(&mut app, 15_000);
    assert!(
        message(&app) == Some("BREAK") && app.scene().title.contains("15 minutes"),
        "{}",
        app.scene().title
    );
    open(&mut app, "Watch/Timer");
    press(&mut app, "3");
    press_button(&mut app, "Back in");
    press(&mut app, "\n");
    let timer = Some(crate::show::Timer::Lasting(std::time::Duration::from_secs(180)));
    assert_eq!((message(&app), app.settings().show.timer, app.scene().panel), (Some("BACK IN"), timer, None));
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
    choose(&mut app, "Watch/Timer/Break");
    assert_eq!((act_name(&app), message(&app)), ("timer", Some("BREAK")));
    assert_eq!(home.keep(&mut app), settings);
}

#[test]
fn no_message_takes_only_the_message_away_and_comments_stay() {
    for (before, after) in [
        ("# Why\nsay = 'Hi' # greeting\n# Dark\ndim = 25\n", "# Why\n# greeting\n# Dark\ndim = 25\n"),
        ("show = 'all' # mine\nsay = 'Hi'\n", "show = 'all' # mine\n"),
        ("# Why\nshow = 'say'\nsay = 'Hi' # greeting\n", "# Why\nshow = \"none\"\n# greeting\n"),
        ("show = ['say', 'clock', 'hunt']\nsay = 'Hi'\n", "show = [\"clock\", \"hunt\"]\n"),
    ] {
        let home = Home::new(&format!("[for.window]\n{before}"));
        let mut app = home.start("");
        choose(&mut app, "Watch/Message/No message");
        assert_eq!(home.keep(&mut app), format!("[for.window]\n{after}"));
    }
    let home = Home::new("show = 'all'\nsay = 'Hi'\n");
    let mut app = home.start("");
    choose(&mut app, "Watch/Message/No message");
    assert_eq!(home.keep(&mut app), "show = 'all'\nsay = 'Hi'\n\n[for.window]\nshow = \"all\"\nsay = \"\"\n");
    assert_eq!((message(&home.start("")), message(&home.start("--screensaver"))), (None, Some("HI")));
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
    home.keep(&mut app);
    assert_eq!((act_name(&home.start("")), notices(&[])), ("hunt", Vec::new()));
}

#[test]
fn keys_are_kept_as_buttons_are_and_the_rest_of_the_file_stays() {
    let home =
        Home::new("\u{feff}# Mine\r\nTheme = 'night' # cool\r\n\r\n[themes.own]\r\nboard = '#101010'\r\n");
    let mut app = home.start("");
    press(&mut app, "t]b   ");
    let expected = "\u{feff}# Mine\nTheme = \"paper\" # cool\n\n[themes.own]\nboard = '#101010'\n\n[for.window]\nspeed = 150\nsnakes = 7\nbrain = \"wary\"\n";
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
    choose(&mut app, "Watch/Timer/Break");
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
    assert_eq!(home.keep(&mut app), "snakes = 8\n\n[for.window]\nshow = \"clock\"\n");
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
        ("--wallpaper", "quiet", 60),
        ("--wallpaper --dim 20", "quiet", 20),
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
        assert_eq!(fs::read_to_string(home.config()).unwrap().matches(" = ").count(), 3);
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
        Action::Menu(MenuAction::Set(option, _)) => option.is_of_world(),
        action => matches!(action, Action::Menu(MenuAction::Preset(_))),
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
    let shared = "--theme lagoon --date-order d/m/y";
    for (mode, flags) in [
        ("", "--ground sand --night 22:00-07:00 --walk 8-10 --tries 5"),
        (
            "--screensaver",
            "--ground sand --night 22:00-07:00 --show terrarium,timer --until 2099-01-01T18:00",
        ),
        ("--wallpaper", "--show quiet,clock"),
    ] {
        let given = Home::new(only_theme).start(&format!("{mode} {shared} {flags}"));
        assert_eq!(on_screen(&Home::new(stored).start(mode)), on_screen(&given), "{mode}");
    }
}

#[test]
fn the_fifth_releases_settings_mean_what_their_flags_do_in_each_mode() {
    let stored = include_str!("../../../tests/fixtures/config-5.toml");
    for (mode, flags) in [
        ("", "--snakes 12 --size 50 --ground sand"),
        ("--screensaver", ""),
        ("--wallpaper", "--snakes 2 --size 22"),
    ] {
        let given = Home::new("").start(&format!("{mode} --theme nord {flags}"));
        assert_eq!(on_screen(&Home::new(stored).start(mode)), on_screen(&given), "{mode}");
    }
}

#[test]
fn a_modes_table_is_added_beside_another_however_that_is_written() {
    for other in [
        "[For.Wallpaper]\ndim = 5",
        "for.wallpaper.dim = 5\n",
        "for = { wallpaper = { dim = 5 } }\n",
        "\u{feff}[for]\r\nwallpaper = { dim = 5 }\r\n",
    ] {
        let home = Home::new(other);
        choose(&mut home.start(""), "My screensaver/None: just snakes/Clock");
        assert_eq!(act_name(&home.start("--screensaver")), "clock", "{other}");
        assert_eq!(home.start("--wallpaper").settings().options.dim, Some(5));
    }
}
