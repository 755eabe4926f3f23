//! `sim --vary`, its table, and its CSV.

use std::fs;

use serde_json::{Value, json};

use crate::headless::{run, shell};
use crate::support::{assert_refused, text};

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

#[test]
fn the_table_has_the_means_of_the_runs_with_intervals_and_bars() {
    let arguments = "sim --vary tries=5,30 --snakes 10 --ticks 20000 --seed 1 --runs 2";
    let runs = lines(arguments);
    let table = text(run(arguments));
    let rows: Vec<_> = table.lines().collect();
    for (row, pair) in rows[1..3].iter().zip(runs.chunks(2)) {
        let [one, other] = [0, 1].map(|run| pair[run]["median_life"].as_f64().unwrap());
        let interval = format!("{:.1} +-{:.1}  #", (one + other) / 2.0, 12.706 * (one - other).abs() / 2.0);
        assert!(row.contains(&interval), "{interval} in {table}");
    }
    assert!(rows[0].starts_with("tries") && 2 * rows[1].matches('#').count() < rows[2].matches('#').count());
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
