use std::fs;
use std::process::Output;

use serde_json::Value;

use crate::support::{PROGRAM, assert_refused, isolated, text};

/// Runs a shell line in which `$0` is the program.
pub fn shell(home: &tempfile::TempDir, line: &str) -> Output {
    isolated("sh", home.path()).args(["-c", line, PROGRAM]).output().unwrap()
}

pub fn run(arguments: &str) -> Output {
    shell(&tempfile::tempdir().unwrap(), &format!("$0 {arguments}"))
}

fn json(arguments: &str) -> Vec<Value> {
    text(run(arguments)).lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}

/// These are a promise: a seed gives the same world in every release.
#[test]
fn digests_are_pinned() {
    for line in include_str!("../fixtures/digests.txt").lines() {
        let (digest, options) = line.split_once(' ').unwrap();
        let options = options.replace("tests/", &format!("'{}'/tests/", env!("CARGO_MANIFEST_DIR")));
        assert_eq!(json(&format!("sim --json {options}"))[0]["digest"], digest, "{options}");
    }
}

#[test]
fn json_has_its_fields_and_a_drawn_seed_gives_the_run_again() {
    let first = &json("sim --ticks 500 --json")[0];
    let fields = "digest gems_eaten life_90 lives longest mean_alive mean_life mean_waiting median_life moves resets seconds seed steps steps_per_second ticks turns version world";
    assert!(first.as_object().unwrap().keys().eq(fields.split(' ')));
    assert!(first["seed"].as_u64().unwrap() < 1 << 32);
    assert!(
        text(run(&format!("sim --ticks 500 --seed {}", first["seed"])))
            .contains(first["digest"].as_str().unwrap())
    );
}

#[test]
fn a_trace_ends_quietly_in_head() {
    let output = run("sim --ticks 100000000 --trace --length 2 --gems 0 | head -n 1");
    assert_eq!(output.stderr, b"");
    assert_eq!(
        text(output),
        r#"{"tick":1,"waiting":3,"gems":[],"snakes":[{"id":0,"body":[[1,24],[0,24]]}],"events":[{"event":"came_on","snake":0}],"size":[25,25],"wrap":false,"walls":[]}"#
    );
}

#[test]
fn runs_come_in_seed_order_whatever_the_jobs() {
    let runs = |jobs| {
        let lines = json(&format!("sim --until-reset --seed 7 --runs 40 --jobs {jobs} --json"));
        lines
            .iter()
            .map(|line| {
                (line["seed"].as_u64().unwrap(), line["digest"].clone(), line["resets"].as_u64().unwrap())
            })
            .collect::<Vec<_>>()
    };
    assert_eq!(runs(1), runs(5));
    assert!(runs(2).iter().map(|run| (run.0, run.2 > 0)).eq((7..47).map(|seed| (seed, true))));
    assert!(text(run("sim --ticks 9 --runs 3")).contains("std. dev."));
}

#[test]
fn bad_input_gets_one_line_with_the_fix() {
    for (arguments, code, words) in [
        ("", 1, "no display"),
        ("--tty", 1, "needs a terminal"),
        ("--size 0", 2, "1 to 16384"),
        ("sim --ticks 1 --size 16385x2", 2, "1 to 16384"),
        ("sim --ticks 1 --size 16384 --snakes 10000001", 2, "10000000"),
        ("--size 5", 2, "--length 1 to 5"),
        ("sim --ticks 1 --size fit", 2, "--size N or WxH"),
        ("sim --until-reset --brain perfect --gems 0", 2, "--ticks"),
        ("--say 🦄", 2, "🦄"),
        ("screensaver", 2, "give --screensaver"),
        ("clock", 2, "give --show clock"),
        ("--clock", 2, "give --show clock"),
        ("classic", 2, "give play classic"),
        ("play snake", 2, "one of mamba"),
        ("snakes4ever", 2, "--help"),
        ("--say Back at 3", 2, "in quotes"),
        ("record a.gif --say Back at 3", 2, "in quotes"),
        ("--root", 1, "display"),
        ("sim --show clock --wrap", 2, "--wrap"),
        ("sim --ticks 1 --trace --json", 2, "--json"),
        ("sim --ticks 1 --map /dev/zero", 2, "64 MiB"),
        ("--config /dev/zero", 2, "1 MiB"),
        ("--theme \"$(printf 'a\\033[2J')\"", 2, "no theme"),
        ("play ranked --size 9", 2, "--size"),
        ("--window-id zero", 2, "hex"),
        ("record a.bmp", 2, ".gif or .png"),
        ("record missing/a.gif", 1, "no such folder"),
        ("--screensaver --no-hud=false", 2, "no HUD"),
        ("--wrap true", 2, "belongs to no flag"),
        ("--snakes 3 sim --ticks 1", 2, "put it first"),
        ("play --screensaver", 2, "not known here; see"),
    ] {
        assert_refused(run(arguments), code, words);
    }
}

#[test]
fn running_out_of_memory_is_a_clear_failure() {
    for (kibibytes, flags, option) in [
        (1 << 20, "--size 16384 --brain perfect", "--size"),
        (100 << 10, "--size 16384", "--size"),
        (200 << 10, "--size 4000 --snakes 10000000", "--snakes"),
    ] {
        let line = format!("ulimit -v {kibibytes}; $0 sim --ticks 5 {flags}");
        assert_refused(shell(&tempfile::tempdir().unwrap(), &line), 1, &format!("give {option} a smaller"));
    }
}

#[test]
fn a_broken_config_is_named_by_line_but_sim_ignores_it() {
    let home = tempfile::tempdir().unwrap();
    let setup = shell(
        &home,
        "mkdir blackmamba; printf '\\r\\nsnaeks = 3\\r\\n' > blackmamba/config.toml; $0 sim --ticks 1",
    );
    assert!(setup.status.success());
    assert_refused(shell(&home, "$0 record a.png"), 2, "config.toml, line 2: unknown key `snaeks`");
}

#[test]
fn a_gif_ends_on_the_picture_that_the_png_shows_and_is_plain_unless_asked() {
    assert_gif_ends_like_png("", "--ground plain", 20);
    // Sand takes some of the palette from the snakes' edges.
    assert_gif_ends_like_png("--ground sand", "", 80);
    assert_gif_ends_like_png("--theme desert --ground sand", "--theme desert", 80);
}

#[track_caller]
fn assert_gif_ends_like_png(gif_flags: &str, png_flags: &str, most_far_off: usize) {
    let home = tempfile::tempdir().unwrap();
    let record = "$0 record --seed 1 --skip 30 --ticks 10 --pixels 300x320";
    shell(&home, &format!("{record} a.gif {gif_flags}; {record} a.png {png_flags}"));
    let open = |name| std::io::BufReader::new(fs::File::open(home.path().join(name)).unwrap());
    let mut last = vec![0; 300 * 320 * 3];
    let mut shown = vec![0; 300 * 320];
    let mut hundredths = 0;
    png::Decoder::new(open("a.png")).read_info().unwrap().next_frame(&mut last).unwrap();
    let mut gif = gif::Decoder::new(open("a.gif")).unwrap();
    while let Some(frame) = gif.read_next_frame().unwrap() {
        hundredths += frame.delay;
        let left = usize::from(frame.left);
        let top = usize::from(frame.top);
        let width = usize::from(frame.width);
        for (place, &index) in
            frame.buffer.iter().enumerate().filter(|&(_, &index)| Some(index) != frame.transparent)
        {
            shown[(top + place / width) * 300 + left + place % width] = usize::from(index);
        }
    }
    let shown = shown.iter().flat_map(|index| &gif.global_palette().unwrap()[3 * index..][..3]);
    let far_off = shown.zip(last).filter(|(a, b)| a.abs_diff(*b) > 40).count();
    assert!(far_off < most_far_off, "{far_off}");
    assert_eq!(hundredths, 102);
}

#[test]
fn with_no_ground_a_png_is_a_sticker_and_the_finest_white_stays_white() {
    let home = tempfile::tempdir().unwrap();
    let samples_of = |flags: &str| {
        assert!(
            shell(&home, &format!("$0 record a.png --seed 1 --pixels 300x300 --no-hud {flags}"))
                .status
                .success()
        );
        let mut reader =
            png::Decoder::new(std::io::Cursor::new(fs::read(home.path().join("a.png")).unwrap()))
                .read_info()
                .unwrap();
        let mut samples = vec![0; reader.output_buffer_size().unwrap()];
        reader.next_frame(&mut samples).unwrap();
        samples
    };
    let sticker = samples_of("--ground none");
    let opacities = || sticker.iter().skip(3).step_by(4);
    assert!(
        opacities().filter(|&&opacity| opacity == 0).count() > 70_000
            && opacities().any(|&opacity| opacity == 255)
    );
    fs::write(home.path().join("white.toml"), "[themes.white]\nsnakes = '#fff'").unwrap();
    let fine = samples_of("--config white.toml --theme white --show wander --size 100 --ground none");
    assert!(fine.chunks(4).filter(|pixel| *pixel == [255; 4]).count() > 500);
}

#[test]
fn a_failed_or_interrupted_recording_spoils_nothing() {
    let home = tempfile::tempdir().unwrap();
    for line in [
        "trap '' XFSZ; ulimit -f 8; $0 record a.gif",
        "timeout --preserve-status 1 $0 record a.gif --ticks 9999999",
    ] {
        assert_refused(shell(&home, &format!("echo old > a.gif; {line}")), 1, "not written");
        assert_eq!(text(shell(&home, "ls -A; cat a.gif")), "a.gif\nold");
    }
}

#[test]
fn version_1_scores_print_in_columns_without_control_characters() {
    let home = tempfile::tempdir().unwrap();
    let file = home.path().join("blackmamba/scores.json");
    let stored = include_str!("../fixtures/scores-v1.json");
    fs::create_dir(file.parent().unwrap()).unwrap();
    fs::write(&file, stored).unwrap();
    let table = "classic (hard)\n  1  Zoë  31  2026-12-24\n\nranked\n  1  검은 맘바  450  2026-12-25\n  2  player      30  2026-12-23";
    assert_eq!(text(shell(&home, "$0 scores")), table);
    let scores = |text: &str| serde_json::from_str::<Value>(text).unwrap()["scores"].clone();
    assert_eq!(scores(&text(shell(&home, "$0 scores --json"))), scores(stored));
    fs::write(&file, stored.replace("Zoë", "\\u001b[2J\\u009b")).unwrap();
    let printed = text(shell(&home, "$0 scores; $0 scores --json"));
    assert!(printed.contains("[2J") && !printed.contains(['\u{1b}', '\u{9b}']));
}

#[test]
fn help_is_short_and_completions_and_man_pages_come_from_it() {
    assert!((20..85).contains(&text(run("--help")).lines().count()));
    assert!(text(run("completions bash")).contains("--until-reset"));
    assert!(text(run("man . && cat blackmamba.1 blackmamba-sim.1")).contains("screensaver"));
}

#[test]
fn bare_sim_runs_and_a_saved_line_tells_what_was_run() {
    assert!(text(run("sim")).contains("steps a second"));
    let timed = &json("sim --seconds 0.05 --json")[0];
    assert!(timed["seconds"].as_f64().unwrap() >= 0.05 && timed.get("brains").is_none());
    let line = &json(
        "sim --ticks 2000 --json --size 30x20 --snakes 9 --wrap --map maze --brain hunter,wander,hunter",
    )[0];
    let world = serde_json::json!({"size": [30, 20], "snakes": 9, "gems": 3, "length": 9, "rules": "standard", "spawn": "corner",
        "walk": [3, 5], "tries": 30, "wrap": true, "brain": ["hunter", "wander", "hunter"], "map": "maze"});
    assert_eq!((&line["world"], line["version"].as_str()), (&world, Some(env!("CARGO_PKG_VERSION"))));
    for field in ["steps", "gems_eaten", "resets"] {
        let [hunter, wander] = [0, 1].map(|place| line["brains"][place][field].as_u64().unwrap());
        assert!(hunter > 0 && hunter + wander == line[field], "{field}");
    }
    assert!(text(run("sim --ticks 9 --brain wary,hunter --runs 2")).contains("\nhunter "));
    assert_eq!(
        json("sim --until-reset --brain perfect --size 20x1 --snakes 1 --gems 0 --json")[0]["ticks"],
        13
    );
}

#[test]
fn sim_traces_one_act_or_renews_it() {
    let act = json("sim --show maze --every 10 --trace");
    assert!(act[0]["walls"].as_array().unwrap().len() > 50 && act[1].get("walls").is_none());
    assert_eq!(json("sim --show wander --every 15 --trace").len(), 50);
    let renewed = json("sim --show wander --every 15 --ticks 140 --trace");
    assert!(renewed.iter().map(|line| line["tick"].as_u64().unwrap()).eq(1..=140));
    assert_eq!(renewed.iter().filter(|line| line.get("size").is_some()).count(), 3);
}

#[test]
fn the_clock_is_in_local_time() {
    let home = tempfile::tempdir().unwrap();
    let hour = |zone: &str| {
        let line = text(shell(&home, &format!("TZ={zone} $0 sim --show clock --ticks 1 --json")));
        serde_json::from_str::<Value>(&line).unwrap()["world"]["at"].as_str().unwrap()[..2]
            .parse::<u32>()
            .unwrap()
    };
    // The hour may turn between the two.
    let utc = hour("UTC0");
    let east = hour("AAA-7");
    assert!([7, 8].contains(&((east + 24 - utc) % 24)));
}

#[test]
fn a_map_is_a_file_or_else_built_in_and_a_walled_corner_lets_snakes_on_anywhere() {
    let home = tempfile::tempdir().unwrap();
    let world = |line: &str| {
        serde_json::from_str::<Value>(&text(shell(&home, &format!("{line} --ticks 9 --json --length 2"))))
            .unwrap()["world"]
            .clone()
    };
    assert_eq!(world("$0 sim --map Arena")["size"][1], 25);
    let own = world("printf '#####\\n#   #\\n#####' > arena; $0 sim --map arena");
    assert_eq!((&own["size"][1], &own["spawn"]), (&3.into(), &"anywhere".into()));
    assert_refused(shell(&home, "$0 sim --map arena --length 2 --spawn corner"), 2, "--spawn anywhere");
    assert_refused(run("sim --map maze --size 8 --length 3"), 2, "too small for a maze");
}

#[test]
fn a_read_only_file_and_a_dangling_link_are_respected() {
    let home = tempfile::tempdir().unwrap();
    assert_refused(
        shell(&home, "echo old > a.png; chmod a-w a.png; $0 record a.png"),
        1,
        "read-only; make it writable",
    );
    assert_eq!(
        text(shell(&home, "ln -s c.png b.png; $0 record b.png > /dev/null; cat a.png; readlink b.png; ls")),
        "old\nc.png\na.png\nb.png\nc.png"
    );
    assert_refused(shell(&home, "ln -s d.png d.png; $0 record d.png"), 1, "circle");
    assert_refused(shell(&home, "$0 record a.png/e.png"), 1, "folder");
    assert_refused(shell(&home, "trap '' XFSZ; ulimit -f 8; $0 record a.gif"), 1, "raise the limit");
}

#[test]
fn scores_that_were_edited_are_still_listed() {
    let home = tempfile::tempdir().unwrap();
    fs::create_dir(home.path().join("blackmamba")).unwrap();
    let edited = include_str!("../fixtures/scores-v1.json")
        .replacen("ranked", "Ranked", 1)
        .replace("classic", "tron\\u001b");
    fs::write(home.path().join("blackmamba/scores.json"), edited).unwrap();
    let printed = text(shell(&home, "$0 scores"));
    assert!(
        printed.contains("  2  player") && printed.contains("tron\u{fffd} (hard)\n  1  Zoë"),
        "{printed}"
    );
}

#[test]
fn a_line_of_the_settings_that_is_no_toml_is_shown_as_it_should_be_written() {
    let home = tempfile::tempdir().unwrap();
    for (line, words) in [
        ("theme = nord", r#"write `theme = "nord"`"#),
        ("say = Back at 3 # soon", r#"write `say = "Back at 3"`"#),
        ("say = “Hi”", r#"write `say = "Hi"`"#),
        (r#"theme = "C:\Users\zoe\a.toml""#, r"write `theme = 'C:\Users\zoe\a.toml'`"),
        ("calm = yes", "write `calm = true`"),
        ("every: 2m", r#"write `every = "2m"`"#),
        (r#"show = "say""#, "add `say`"),
    ] {
        fs::write(home.path().join("c.toml"), format!("dim = 5\n{line}\n")).unwrap();
        for words in [words, "c.toml, line 2"] {
            assert_refused(shell(&home, "$0 --config c.toml"), 2, words);
        }
    }
}

#[test]
fn a_level_of_nsnake_is_read_as_its_picture() {
    let home = tempfile::tempdir().unwrap();
    fs::write(home.path().join("level"), "; #1\n\nname=Box\nStart\n#####\n# @ #\n#   #\n#####\nend\n; #2\n")
        .unwrap();
    fs::write(home.path().join("plain"), "#####\n#...#\n#...#\n#####\n").unwrap();
    let [level, plain] = ["level", "plain"].map(|map| {
        text(shell(&home, &format!("$0 sim --ticks 1 --trace --seed 1 --length 2 --gems 0 --map {map}")))
    });
    assert!(level == plain && plain.contains("[5,4]"), "{level}");
}
