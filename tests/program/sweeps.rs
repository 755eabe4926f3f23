//! `sim --vary`, its table, and its CSV.

use std::fs;
use std::os::unix::process::ExitStatusExt;
use std::process::Stdio;

use serde_json::{Value, json};

use crate::headless::{run, shell};
use crate::support::{PROGRAM, Running, assert_refused, isolated, signal, text, until};

const SWEEP: &str = "sim --vary snakes=1..3,40 --vary spawn=corner,anywhere --ticks 3000";

/// Without the timings.
fn lines(arguments: &str) -> Vec<Value> {
    let untimed = |line: &str| {
        let mut line: Value = serde_json::from_str(line).unwrap();
        line["seconds"].take();
        line["steps_per_second"].take();
        line
    };
    text(run(&format!("{arguments} --json"))).lines().map(untimed).collect()
}

#[test]
fn every_combination_runs_in_a_fixed_order_whatever_the_jobs_and_splits_by_seed() {
    let all = lines(&format!("{SWEEP} --seed 5 --runs 2 --jobs 1"));
    assert_eq!(all, lines(&format!("{SWEEP} --seed 5 --runs 2 --jobs 5")));
    let place = |line: &Value| json!([line["world"]["snakes"], line["world"]["spawn"], line["seed"]]);
    assert_eq!(
        (all.len(), place(&all[3]), place(&all[12])),
        (16, json!([1, "anywhere", 6]), json!([40, "corner", 5]))
    );
    assert!(all.iter().skip(1).step_by(2).eq(&lines(&format!("{SWEEP} --seed 6"))));
    assert_eq!(all[15..], lines("sim --snakes 40 --spawn anywhere --ticks 3000 --seed 6"));
    let [alive, waiting] = ["mean_alive", "mean_waiting"].map(|field| all[12][field].as_f64().unwrap());
    assert!((alive + waiting - 40.0).abs() < 1e-9 && waiting > 25.0);
}

fn figures(lines: &[Value], field: &str) -> Vec<f64> {
    lines.iter().map(|line| line[field].as_f64().unwrap()).collect()
}

#[test]
fn a_rate_is_a_ratio_of_totals_with_the_interval_of_one() {
    let arguments = "sim --vary snakes=1,4 --runs 2000 --seed 1 --until-reset";
    let table = text(run(arguments));
    let all = lines(arguments);
    for (row, runs) in table.lines().skip(1).zip(all.chunks(2000)) {
        let [resets, steps] = ["resets", "steps"].map(|field| figures(runs, field));
        let all_steps: f64 = steps.iter().sum();
        let rate = resets.iter().sum::<f64>() / all_steps;
        let squares: f64 =
            resets.iter().zip(steps).map(|(resets, steps)| (resets - rate * steps).powi(2)).sum();
        let cell = format!("{:.2} +-{:.2}", 1000.0 * rate, 1961.0 * squares.sqrt() / all_steps);
        assert!(row.contains(&cell), "{cell} in {table}");
    }
    assert!(table.contains(" 1.08 +-") && table.contains(" 1.68 +-"), "{table}");
    let [ticks, alive] = ["ticks", "mean_alive"].map(|field| figures(&all[2000..], field));
    let mean =
        ticks.iter().zip(alive).map(|(ticks, alive)| ticks * alive).sum::<f64>() / ticks.iter().sum::<f64>();
    let summary = text(run("sim --runs 2000 --seed 1 --until-reset"));
    assert!(summary.contains(&format!("mean on the board {mean:>16.2}")), "{mean} in {summary}");
}

#[test]
fn lives_that_go_on_are_allowed_for_or_the_run_is_called_too_short() {
    let sweep = |flags: &str| text(run(&format!("sim --gems 0 --seed 1 {flags}")));
    let median = |row: &str| -> Vec<f64> {
        let cell = row.trim_end_matches(['#', ' ']).rsplit("  ").next().unwrap();
        cell.split(" +-").map(|number| number.trim().parse().unwrap()).collect()
    };
    let short = sweep("--vary size=25,40,400 --runs 8 --ticks 10000");
    let long = sweep("--vary size=25,40 --runs 8 --ticks 500000");
    for (short, long) in short.lines().zip(long.lines()).skip(1).take(2) {
        assert!((median(short)[0] - median(long)[0]).abs() <= median(short)[1], "{short}\n{long}");
    }
    assert!(
        short.lines().nth(3).unwrap().ends_with("too short") && short.contains("more --ticks"),
        "{short}"
    );
    assert!(long.lines().nth(2).unwrap().ends_with(" ##############") && !long.contains("short"), "{long}");
    assert_eq!(sweep("--size 400 --runs 8 --ticks 10000").matches("too short").count(), 3);
    let line = &lines("sim --size 400 --gems 0 --seed 1 --ticks 3000")[0];
    assert!(["mean_life", "median_life", "life_90"].iter().all(|field| line[field].is_null()), "{line}");
    let limited = sweep("--vary size=15,400 --until-reset --ticks 3000 --runs 8");
    assert!(
        limited.lines().skip(1).take(2).map(|row| row.ends_with("too short")).eq([false, true]),
        "{limited}"
    );
}

#[test]
fn ctrl_c_prints_what_was_finished() {
    let home = tempfile::tempdir().unwrap();
    for (flags, name, number, words) in [
        ("--vary brain=wander,perfect", "INT", 2, ["\nwander  ", "PARTIAL: stopped after 1 of 2 runs."]),
        ("--runs 1000000000", "TERM", 15, ["median life", "of 1000000000 runs."]),
        (
            "--vary brain=wander --runs 1000000000",
            "INT",
            2,
            ["\nwander  ", "The last row has only the seeds up to"],
        ),
        ("--brain perfect", "INT", 2, ["digest", "PARTIAL: stopped before its end."]),
    ] {
        // A shell that runs the tests in the background has them ignore SIGINT.
        let mut command = isolated("env", home.path());
        command.args(["--default-signal=INT", PROGRAM, "sim"]).args(flags.split(' '));
        command.args("--size 20 --snakes 1 --gems 0 --until-reset --ticks 999999999999".split(' '));
        let mut program = Running::start(command.stdout(Stdio::piped()));
        until("a third of a second of work", || {
            let stat = fs::read_to_string(format!("/proc/{}/stat", program.0.id())).unwrap();
            stat.split(' ').nth(13).unwrap().parse::<u32>().unwrap() > 30
        });
        signal(name, program.0.id());
        let table = std::io::read_to_string(program.0.stdout.take().unwrap()).unwrap();
        assert!(words.iter().all(|words| table.contains(words)), "{table}");
        assert_eq!(program.0.wait().unwrap().signal(), Some(number));
    }
}

#[test]
fn a_range_may_have_a_step_and_a_map_may_be_none() {
    let stepped = lines("sim --vary snakes=1,10..35..10 --ticks 9");
    assert!(stepped.iter().map(|line| &line["world"]["snakes"]).eq([1, 10, 20, 30].map(Value::from).iter()));
    assert_eq!(lines("sim --vary map=none,maze --ticks 99 --seed 1")[0], lines("sim --ticks 99 --seed 1")[0]);
    assert!(text(run("sim --vary map=none,maze --ticks 99")).contains("\nnone  "));
}

#[test]
fn csv_has_each_field_of_the_json_and_keeps_a_maps_name_as_text() {
    let home = tempfile::tempdir().unwrap();
    for name in ["007", "=a\"b"] {
        fs::copy("tests/fixtures/map.txt", home.path().join(name)).unwrap();
    }
    let csv =
        text(shell(&home, "$0 sim --vary 'map=007,=a\"b,maze' --walk 8-10 --ticks 2000 --seed 1 --csv"));
    let rows: Vec<Vec<_>> = csv.lines().map(|row| row.split(',').collect()).collect();
    let column = |name: &str| {
        let place =
            rows[0].iter().position(|&heading| heading == name).unwrap_or_else(|| panic!("no {name}"));
        rows[1..].iter().map(|row| row[place]).collect::<Vec<_>>()
    };
    assert_eq!(column("map"), ["\"./007\"", "\"./=a\"\"b\"", "\"maze\""]);
    assert_eq!((column("walk_most")[2], column("width")[2]), ("10", "25"));
    let line = &lines("sim --map maze --walk 8-10 --ticks 2000 --seed 1")[0];
    let fields = line.as_object().unwrap().iter().chain(line["world"].as_object().unwrap());
    for (name, value) in fields.filter(|(_, value)| value.is_number() || value.is_string()) {
        assert_eq!(column(name)[2], value.to_string());
    }
}

#[test]
fn a_wrong_combination_is_refused_before_anything_runs() {
    for (flags, words) in [
        ("--vary size=25,5", "with size=5: a snake of length 9"),
        (
            "--vary brain=wander,perfect --size 25 --snakes 1 --length 1 --vary map=maze,rooms",
            "with brain=wander and map=rooms",
        ),
        ("--vary rules=standard,original --walk 2", "a walk and tries of their own"),
        ("--vary brain=wander+wary,hunter --tries 5", "with brain=hunter: only wanderers"),
        ("--vary snakes=1,x", "for `x`, give a whole number"),
        ("--vary snaeks=1", "the nearest is `snakes`"),
        ("--vary snakes", "such as snakes=1,4,10"),
        ("--vary snakes=9..1", "give 1..9"),
        ("--vary snakes=1..9..0", "FIRST..LAST..STEP"),
        ("--vary snakes=10..10..100", "FIRST..LAST..STEP"),
        ("--vary map=none --vary map=maze", "given twice"),
        ("--vary seed=1,2", "--runs"),
        ("--vary snakes=1,2 --snakes 3", "given twice"),
        ("--vary snakes=0..99999999999", "at most 10000"),
        ("--vary snakes=1..200 --vary gems=1..200", "40000 combinations"),
        ("--vary snakes=1,2 --runs 1000000000", "at most 1000000000"),
        ("--walk 10-8", "the lesser first"),
        ("--walk 1001", "1 to 1000"),
        ("--tries 0", "1 to 1000000"),
    ] {
        let output = run(&format!("sim --json {flags}"));
        assert_eq!(output.stdout, b"");
        assert_refused(output, 2, words);
    }
}

#[test]
fn a_trace_has_every_reset_and_meal_and_the_standard_numbers_are_the_default_world() {
    let flags = "sim --snakes 10 --ticks 2000 --seed 1";
    let report = &lines(flags)[0];
    assert_eq!(*report, lines(&format!("{flags} --walk 3-5 --tries 30"))[0]);
    let trace = text(run(&format!("{flags} --trace")));
    let count = |event: &str| json!(trace.matches(&format!("\"event\":\"{event}\"")).count());
    assert_eq!(
        [count("reset"), count("reset"), count("ate")],
        ["resets", "lives", "gems_eaten"].map(|field| report[field].clone())
    );
}

#[test]
fn the_interval_of_a_median_allows_for_mazes_that_differ() {
    let arguments = "sim --vary size=25 --map maze --runs 8 --seed 1 --ticks 50000";
    let medians = figures(&lines(arguments), "median_life");
    let mean = medians.iter().sum::<f64>() / 8.0;
    let error = (medians.iter().map(|median| (median - mean).powi(2)).sum::<f64>() / 7.0 / 8.0).sqrt();
    let table = text(run(arguments));
    let last_margin = table.lines().nth(1).unwrap().rsplit("+-").next().unwrap().split(' ').next().unwrap();
    assert!(last_margin.parse::<f64>().unwrap() > 2.0 * error, "{error}: {table}");
}
