//! Everything that the program parses, on good input and on arbitrary bytes; and the score file under stress.

mod choices;

use std::fs;
use std::path::Path;
use std::rc::Rc;

use super::flags::parse;
use super::program::{Prepared, is_usage, prepare};
use crate::World;
use crate::app::store::{Document, Memory, Store};
use crate::app::{App, Outside, Scores};
use crate::failure::Failure;
use crate::files::{self, DataFolder, settings};
use crate::game::{Entry, Ranking};
use crate::look::{Colour, Theme};
use crate::options::{Settings, values};
use crate::world::Map;
use crate::world::tests::dice;

fn sample(path: &str) -> String {
    fs::read_to_string(path).unwrap()
}

#[test]
fn a_map_reads_the_same_however_it_was_saved() {
    let clean: Map = "..#..\n#....\n.....".parse().unwrap();
    for text in ["\u{feff}..#..\r\n#....\r\n.....\r\n\r\n", "\n..#\n#.  \n.....  \n \n", "  #  \n#\n     "] {
        assert_eq!(files::decode(text.as_bytes()).parse::<Map>().as_ref(), Ok(&clean), "{text:?}");
    }
    let wide: Vec<_> = "\u{feff}..#..\n#....\n.....".encode_utf16().flat_map(u16::to_le_bytes).collect();
    assert_eq!(files::decode(&wide).parse(), Ok(clean));
}

#[test]
fn other_programs_maps_read_as_ours_unless_they_are_in_doubt() {
    let ours = "######\n#  # #\n#    #\n######";
    for theirs in [
        "██████\n█  █ █\n█    █\n██████",
        "######  \n#  # # \n#    #\n######   \n",
        "%%%%%%\n%P.%o%\n%..G.%\n%%%%%%",
        "A room, v1.2\n# by Zoë\n\n######\n#S # #\n#   E#\n######",
        "Go\n\n######\n#  # #\n#    #\n######",
        "\nType octile\r\nheight 4\r\nwidth 6\r\nMap\r\n@@@@@@\r\nT..W.T\r\n@.GS.@\r\n@@OO@@\r\n",
    ] {
        assert_eq!(theirs.parse::<Map>(), ours.parse(), "{theirs}");
    }
    for (text, stray) in [
        ("XXXX\nX  X", 'X'),
        ("XSXX\nX  X", 'X'),
        ("0110\n0000", '0'),
        ("****\n*  *", '*'),
        ("Just words", 'J'),
        ("###ab###\n#      #", 'a'),
        ("@@@\n@.@", '@'),
    ] {
        let line = text.parse::<Map>().unwrap_err().to_string();
        assert!(line.contains(&format!("{stray:?}")) && line.contains("replace it with '#'"), "{line}");
    }
}

#[test]
fn a_map_is_walled_outside_its_largest_region_and_checked() {
    for (wrap, expected) in [(false, crate::Cell::Wall), (true, crate::Cell::Empty)] {
        let world = World::builder().with_map("...#.".parse().unwrap()).length(1).gems(0).wrap(wrap).build();
        assert_eq!(world.unwrap().cell(crate::Point::new(4, 0)), expected);
    }
    assert!("...\n.x.".parse::<Map>().unwrap_err().to_string().starts_with("line 2, column 2: 'x'"));
    let blocked = World::builder().with_map("....\n.#..".parse().unwrap()).length(3);
    assert!(blocked.build().unwrap_err().with_flags().fix.contains("--spawn anywhere"));
    for entry in fs::read_dir("examples/maps").unwrap() {
        assert!(
            World::builder()
                .with_map(fs::read_to_string(entry.unwrap().path()).unwrap().parse().unwrap())
                .build()
                .is_ok()
        );
    }
}

#[test]
fn flags_win_over_the_config_which_can_define_themes() {
    let settings = launch("--every 20", &sample("examples/config.toml")).unwrap();
    assert_eq!(
        (
            settings.show.every.as_secs(),
            settings.show.conventions.twelve_hours,
            settings.themes.rotation.len()
        ),
        (20, true, 2)
    );
    let theme = first_theme(&settings);
    assert_eq!((&*theme.name, theme.checker), ("lagoon", Colour::hex(0x07222b)));
}

/// This is a promise: what was stored with a release opens, whole, in every later one.
#[test]
fn the_first_releases_settings_and_map_mean_the_same() {
    let settings = start(&[], "tests/fixtures/config.toml".as_ref()).unwrap().settings;
    let options = &settings.options;
    let mut world = settings.world.build().unwrap();
    for _ in 0..1000 {
        world.tick();
    }
    assert_eq!(world.digest(), 0x8541_78bd_308f_4186);
    assert_eq!(
        (settings.tick().as_millis(), options.fps, options.calm, settings.has_bar),
        (120, Some(30), Some(true), false)
    );
    assert_eq!((options.name.as_deref(), options.level), (Some("Zoë"), Some("hard")));
    let film = &options;
    let theme = &first_theme(&settings);
    assert_eq!(
        (film.ticks, film.skip, film.pixels),
        (Some(40), Some(10), Some(crate::show::DisplaySize::new(320, 200)))
    );
    assert_eq!(
        [
            theme.page,
            theme.board,
            theme.checker,
            theme.dots,
            theme.wall,
            theme.text,
            theme.gem(),
            theme.player
        ],
        [0x04141a, 0x07222b, 0x082630, 0x11404f, 0x335577, 0xe0f0f0, 0xffd9a0, 0xffffff].map(Colour::hex)
    );
    assert_eq!(*theme.snakes, [0x2ee6c5, 0x3aa8ff].map(Colour::hex));
}

/// The program's own way from its arguments to the settings with which it would open a display.
fn start(arguments: &[&str], config: &Path) -> Result<super::commands::watch::Session, Failure> {
    let all =
        ["x"].into_iter().chain(arguments.iter().copied()).chain(["--config", config.to_str().unwrap()]);
    match prepare(parse(all.map(Into::into))?)? {
        Prepared::Watch(session) => Ok(session),
        _ => panic!("{arguments:?} opens no display"),
    }
}

fn launch(flags: &str, file: &str) -> Result<Settings, String> {
    let folder = tempfile::tempdir().unwrap();
    let config = folder.path().join("config.toml");
    fs::write(&config, file).unwrap();
    let session = start(&flags.split_whitespace().collect::<Vec<_>>(), &config);
    session.map(|session| session.settings).map_err(|problem| problem.to_string())
}

fn first_theme(settings: &Settings) -> Theme {
    settings.themes.all[settings.themes.rotation[0]].theme.clone()
}

#[test]
fn values_are_read_as_people_write_them() {
    let file = "every = '1m 30s'\ntick = '80 ms'\nspeed = '50%'\nat = '3:05 PM'\nhours = '12h'\ntheme = 'Tokyo Night'";
    let settings = launch("--show Clock,", file).unwrap();
    assert_eq!(
        (settings.show.names(), settings.show.every.as_secs(), settings.tick().as_millis()),
        (vec!["clock"], 90, 160)
    );
    assert_eq!(
        (&*first_theme(&settings).name, settings.show.conventions.twelve_hours),
        ("tokyo-night", true)
    );
    assert_eq!(settings.options.at.unwrap().as_secs(), 15 * 3600 + 300);
    let hour = |text| values::time_of_day(text).ok().map(|time| time.as_secs() / 3600);
    assert_eq!(["12am", "12 p.m.", "13pm", "0am", "7"].map(hour), [Some(0), Some(12), None, None, None]);
    let seconds = |text| values::timer(text).ok().map(|time| time.as_secs());
    assert_eq!(["25m", "25", "25:00", "0:25:00", "1500s"].map(seconds), [Some(1500); 5]);
    assert_eq!(["1h30m", "0", "-5m", "1:75"].map(seconds), [Some(5400), None, None, None]);
    assert!(!values::game("snake").err().unwrap().contains("nearest"));
}

#[test]
fn even_a_washed_out_scheme_gives_a_theme_that_stands_out() {
    let folder = tempfile::tempdir().unwrap();
    let importer = folder.path().join("main.toml");
    fs::write(
        &importer,
        format!("[general]\nimport = [{:?}]", fs::canonicalize("tests/fixtures/alacritty.toml").unwrap()),
    )
    .unwrap();
    let read = |path: &str| {
        launch(&format!("--theme {path}"), "")
            .map(|settings| Theme { name: "".into(), ..first_theme(&settings) })
    };
    let theme = read("tests/fixtures/colors.json").unwrap();
    assert!(
        ["tests/fixtures/alacritty.toml", importer.to_str().unwrap()].map(read)
            == [Ok(theme.clone()), Ok(theme.clone())]
    );
    assert!(theme.board == Colour::hex(0xfbf7ee) && theme.text.contrast(theme.board) >= 7.0);
    assert!(theme.snakes.iter().chain(&*theme.gems).all(|colour| colour.contrast(theme.board) >= 3.0));
    for other in ["Cargo.toml", "README.md", "tests/fixtures/scores-v1.json", "no/such.json"] {
        assert!(
            read(other).is_err_and(|line| line.contains("pywal") && line.contains("Alacritty")),
            "{other}"
        );
    }
}

#[test]
fn each_terminals_way_of_writing_a_scheme_gives_the_same_theme() {
    let hues = [0xe05561, 0x8cc265, 0xd8b052, 0x4aa5f0, 0xc162de, 0x42b3c2].map(Colour::hex);
    let expected = Theme::from_scheme(String::new(), Colour::hex(0x23272e), Colour::hex(0xd7dae0), hues);
    let files: Vec<_> =
        fs::read_dir("tests/fixtures/schemes").unwrap().map(|entry| entry.unwrap().path()).collect();
    assert_eq!(files.len(), 7);
    for file in files {
        let theme = first_theme(&launch(&format!("--theme {}", file.display()), "").unwrap());
        assert_eq!(Theme { name: "".into(), ..theme }, expected, "{file:?}");
    }
}

#[test]
fn a_table_with_a_built_in_themes_name_changes_that_theme() {
    for built_in in Theme::built_in() {
        let file = format!("theme = '{0}'\n[themes.{0}]\nwall = '#123'\nskins = ['Bands']", built_in.name);
        // Only the default's sand has to be asked for again.
        let ground = if built_in.name == "night" { crate::look::Ground::Plain } else { built_in.ground };
        let expected = Theme { ground, wall: Colour::hex(0x112233), skins: vec!["bands"].into(), ..built_in };
        assert_eq!(first_theme(&launch("", &file).unwrap()), expected);
    }
}

#[test]
fn a_screensaver_plays_the_show_unless_a_world_is_described() {
    let all = &crate::show::ShowSettings::default().names().join(" ");
    for (flags, file, expected) in [
        ("", "", ""),
        ("--screensaver --theme nord --tick 50", "calm = true", all),
        ("--screensaver --seed 1", "", ""),
        ("--screensaver", "wrap = false", ""),
        ("--screensaver --show none", "", ""),
        ("--show Clock,HUNT --seed 1 --size 40", "snakes = 9\nmap = 'missing'", "clock hunt"),
        ("--screensaver --say hi", "show = 'all'", "say"),
        ("", "show = ['all']\nsay = 'hi'\nat = 09:30:00", &format!("{all} say")),
        ("--screensaver --snakes 3", "show = 'clock'", ""),
        ("", "show = 'all'\ngems = 1", all),
        ("--timer 25m --say hi", "show = 'all'", "timer"),
        ("--until 15:00", "timer = 5", "timer"),
        ("--root --show clock --snakes 3 --say hi", "", "clock"),
    ] {
        let settings = launch(flags, file).unwrap();
        let acts = if settings.plays_show { settings.show.names().join(" ") } else { String::new() };
        assert_eq!(acts, expected, "{flags}");
    }
}

#[test]
fn flags_that_do_not_go_together_are_refused() {
    for (flags, expected) in [
        ("--show all --snakes 3", "no choice of --snakes"),
        ("--show say", "nothing to show"),
        ("--show clock --say hi", "add `say`"),
        ("--timer 5 --until 15:00", "leave one out"),
        ("--show clock --size 12", "at least 35x12"),
        ("--show clok", "nearest is `clock`"),
        ("--show clock --at 24:00", "HH:MM"),
        ("--screensaver --no-hud=false", "has no HUD"),
        ("play mamba --snakes 3", "no choice of --snakes"),
    ] {
        let line = launch(flags, "").err().unwrap();
        assert!(line.contains(expected), "{flags}: {line}");
    }
}

#[test]
fn a_config_mistake_names_the_nearest_spelling() {
    for (text, expected) in [
        ("snaeks = 3", "nearest is `snakes`"),
        ("theme = 'nihgt'", "nearest is `night`"),
        ("Spawn = 'anywere'", "nearest is `anywhere`"),
        ("[themes.a]\nbord = '#000'", "nearest is `board`"),
        ("[for.walpaper]", "nearest is `wallpaper`"),
        ("[for.wallpaper]\ndimm = 5", "nearest is `dim`"),
        ("tick = 0", "from 1 to 60000"),
    ] {
        let problem = launch("", text).err().unwrap();
        assert!(problem.contains("config.toml, line ") && problem.contains(expected), "{problem}");
    }
}

#[test]
fn mangled_text_gives_a_result_or_an_error_that_says_what_to_do() {
    let files =
        ["examples/config.toml", "examples/maps/arena.txt", "tests/fixtures/scores-v1.json"].map(sample);
    let samples: Vec<_> = files.iter().map(String::as_str).chain(["25x25", "0x400008", ""]).collect();
    let mut dice = dice(5);
    let mut accepted = [0; 5];
    for _ in 0..20_000 {
        let mut bytes = samples[dice.below(samples.len() as u32) as usize].as_bytes().to_vec();
        for _ in 0..dice.below(5) {
            let at = dice.below(bytes.len() as u32 + 1) as usize;
            let end = bytes.len().min(at + dice.below(6) as usize);
            let noise: Vec<_> = (0..dice.below(6))
                .map(|_| {
                    [dice.below(256) as u8, b"0x#\"[=.\n-9"[dice.below(10) as usize]][dice.below(2) as usize]
                })
                .collect();
            bytes.splice(at..end, noise);
        }
        let text = files::decode(&bytes);
        let problems = [
            values::size(&text).err(),
            values::window_id(&text).err(),
            text.parse()
                .and_then(|map| World::builder().with_map(map).build())
                .err()
                .map(|error| error.to_string()),
            settings::parse(&text, "".as_ref()).err().map(|error| error.to_string()),
            {
                let store = Memory::default();
                store.write(Ranking::NAME, &mut || Ok(text.clone())).unwrap();
                Ranking::load(&store).map_or_else(Some, |(_, notice)| notice).map(|error| error.to_string())
            },
        ];
        for (problem, accepted) in problems.iter().zip(&mut accepted) {
            assert!(
                problem.as_ref().is_none_or(|problem| problem.contains("; ") || problem.starts_with("give")),
                "{problem:?}"
            );
            *accepted += u32::from(problem.is_none());
        }
    }
    assert!(accepted.iter().all(|&count| count > 100), "{accepted:?}");
}

#[test]
fn any_combination_of_flags_runs_or_is_refused_in_one_line() {
    use super::commands::run::Run;

    let words = "--size=1 --size=7x3 --size=fit --size=0 --snakes=0 --snakes=50 --snakes=-1 --gems=0 --gems=999 --length=1 --length=30 \
        --seed=18446744073709551615 --rules=original --spawn=anywhere --wrap --brain=perfect --brain=wary,hunter --map=maze \
        --map=examples/maps/rooms.txt --map=missing --ticks=3 --until-reset --runs=2 --jobs=2 --json --trace --theme=paper --theme=x \
        --tty -root --screensaver --level=hard --name= --tick=1 --calm classic \
        --show=all --show=clock,fill --show=none --say=é --every=10 --hours=12 --at=23:59 --seconds=1 --theme=all \
        --timer=1s --until=3pm --say=뱀 --picture=tests/images/clock.png --show=carpet --dim=50 --wallpaper --speed=10 --speed=1000 --map=arena --theme=nord,ansi --size=480x12 --show=swarm --show=hunt,maze --no-hud";
    let (words, mut dice, mut ran): (Vec<_>, _, _) = (words.split_whitespace().collect(), dice(6), 0);
    let empty = tempfile::NamedTempFile::new().unwrap();
    let no_settings = format!("--config={}", empty.path().display());
    for _ in 0..3000 {
        let mut line: Vec<_> = ["x", "x sim --ticks=1", "x play", "x play mamba", "x record a.gif"]
            [dice.below(5) as usize]
            .split(' ')
            .collect();
        line.extend((0..dice.below(5)).map(|_| words[dice.below(words.len() as u32) as usize]));
        let pixels = [(1, 1), (300, 900), (1920, 1080)][dice.below(3) as usize];
        if line.get(1) != Some(&"sim") {
            line.push(&no_settings);
        }
        let open = |settings| -> Result<(), Failure> {
            let room = crate::draw::pixels::room(crate::draw::pixels::PixelSize::new(pixels.0, pixels.1));
            let mut app =
                App::new(settings, Outside::at_start(room, Default::default()), Rc::new(Memory::default()))?;
            app.advance(3 * app.animated().timeline.tick());
            Ok(())
        };
        let prepared = parse(line.iter().map(Into::into)).map_err(Into::into).and_then(prepare);
        let outcome = prepared.and_then(|prepared| match prepared {
            Prepared::Watch(session) => open(session.settings),
            Prepared::Sim(jobs, _) => Ok(Run::new(&jobs[0])?.advance(3)?),
            Prepared::Record(job) => open(job.recording.settings),
            Prepared::Other(_) => unreachable!("no line names another command"),
        });
        match outcome {
            Ok(()) => ran += 1,
            Err(problem) => {
                assert!(is_usage(&problem) && !problem.to_string().contains('\n'), "{line:?}: {problem}")
            }
        }
    }
    assert!((400..2500).contains(&ran), "{ran}");
}

fn add(folder: &std::path::Path, score: u64) -> (Ranking, Option<String>) {
    let mut scores = Scores::new(Rc::new(DataFolder::new(Some(folder.into()))), None, Default::default());
    scores.add(Entry {
        game: "mamba".into(),
        level: None,
        name: "뱀".into(),
        score,
        date: "2026-01-01".into(),
    });
    (scores.ranking, scores.trouble.map(|trouble| trouble.cause))
}

#[test]
fn games_that_end_together_all_count() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path();
    fs::copy("tests/fixtures/scores-v1.json", path.join("scores.json")).unwrap();
    std::thread::scope(|scope| (1..=9).for_each(|score| _ = scope.spawn(move || add(path, score))));
    let (ranking, trouble) = add(path, 10);
    assert_eq!((ranking.scores.len(), ranking.last_name.as_deref(), trouble), (3 + 10, Some("뱀"), None));
}

#[test]
fn a_damaged_file_is_set_aside_and_a_newer_one_left_alone() {
    let folder = tempfile::tempdir().unwrap();
    let file = |name: &str| folder.path().join(name);
    for (number, damaged) in [(1, "{\"version\": 1, \"sco"), (2, "")] {
        fs::write(file("scores.json"), damaged).unwrap();
        assert!(add(folder.path(), 5).1.unwrap().contains("damaged"));
        assert_eq!(fs::read_to_string(file(&format!("scores.damaged-{number}.json"))).unwrap(), damaged);
    }
    fs::write(file("scores.json"), "{\"version\": 2, \"scores\": 7}").unwrap();
    let (ranking, trouble) = add(folder.path(), 5);
    assert!(ranking.scores.len() == 1 && trouble.unwrap().contains("not saved"));
    assert_eq!(fs::read_to_string(file("scores.json")).unwrap(), "{\"version\": 2, \"scores\": 7}");
    assert!(add(&file("scores.json/no folder"), 5).1.unwrap().contains("not saved"));
}

#[test]
fn the_old_file_is_whole_in_mid_write_and_after_a_failed_one() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("scores.json");
    fs::write(&path, "old").unwrap();
    let failed = crate::system::draft::replace(&path, |file| {
        std::io::Write::write_all(file, b"half")?;
        assert_eq!(fs::read_to_string(&path)?, "old");
        Err("the disk is full".into())
    });
    assert!(
        failed.is_err()
            && fs::read_to_string(&path).unwrap() == "old"
            && fs::read_dir(folder.path()).unwrap().count() == 1
    );
}
