//! What the releases promised to scripts and to users' files. The pages' promises are tested in `web.rs`.

use std::path::Path;

use serde_json::Value;

use crate::support::{PROGRAM, fixture_lines, isolated, text};

#[test]
fn every_released_flag_keeps_its_exit_code() {
    let home = tempfile::tempdir().unwrap();
    for line in fixture_lines(include_str!("../fixtures/flags.txt")) {
        let (code, arguments) = line.split_once(' ').unwrap();
        let output = isolated(PROGRAM, home.path()).args(arguments.split(' ')).output().unwrap();
        assert_eq!(output.status.code(), code.parse().ok(), "{line}: {output:?}");
    }
}

#[test]
fn every_released_setting_means_what_its_flag_does() {
    let settings = include_str!("../fixtures/config-2.toml");
    let only_themes = &settings[settings.find("[themes").unwrap()..];
    let film = |file: &str, flags: &str| {
        let home = tempfile::tempdir().unwrap();
        std::fs::write(home.path().join("given.toml"), file).unwrap();
        let mut command = isolated(PROGRAM, home.path());
        let output =
            command.args("record a.gif --config given.toml".split(' ')).args(flags.split(';')).output();
        std::fs::read(home.path().join("a.gif")).unwrap_or_else(|_| panic!("{flags}: {output:?}"))
    };
    let shared = "--size=40x24;--seed=12;--theme=nord,lagoon;--tick=80;--speed=150;--fps=20;--calm;--no-hud;\
        --ticks=6;--pixels=320x200";
    let world = "--snakes=7;--gems=5;--length=6;--spawn=anywhere;--wrap;--brain=wary;--map=maze;--skip=60";
    assert!(film(settings, "--show=none") == film(only_themes, &format!("{shared};{world}")));
    // The first act is on show after the fewer ticks, and the second after the more.
    for skip in [200, 400] {
        let show = format!("--show=clock,say;--skip={skip}");
        let flags = format!("{shared};{show};--say=Back soon;--every=12;--hours=12;--at=21:30");
        assert!(film(settings, &show) == film(only_themes, &flags), "{skip}");
    }
}

#[test]
fn sim_keeps_the_fields_that_describe_a_run() {
    for (flags, part, fields) in [
        ("--show clock", "/world", "at every hours say show size"),
        ("--wrap", "/world", "brain gems length map rules size snakes spawn wrap"),
        ("--brain wary,hunter", "/brains/0", "brain gems_eaten resets steps"),
    ] {
        let mut command = isolated(PROGRAM, Path::new("/"));
        let output = command.args("sim --ticks 5 --json".split(' ')).args(flags.split(' ')).output().unwrap();
        let report: Value = serde_json::from_str(&text(output)).unwrap();
        let found = report.pointer(part).and_then(Value::as_object).unwrap();
        assert!(fields.split(' ').all(|field| found.contains_key(field)), "{report}");
    }
}

#[test]
fn the_third_releases_settings_mean_what_their_flags_do() {
    let fixture = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/fixtures/config-3.toml");
    let home = tempfile::tempdir().unwrap();
    let flags = r"--timer 25m --say {time}\n{date} --date-order dmy --dim 25 --calm";
    let [stored, given] =
        [vec!["--config", fixture.to_str().unwrap()], flags.split(' ').collect()].map(|options| {
            let mut command = isolated(PROGRAM, home.path());
            assert!(
                command
                    .args("record a.png --seed 1 --at 9:00 --skip 30".split(' '))
                    .args(options)
                    .output()
                    .unwrap()
                    .status
                    .success()
            );
            std::fs::read(home.path().join("a.png")).unwrap()
        });
    assert!(stored == given);
}
