//! Greetings, the clock and the timer, from the command line.

use image::AnimationDecoder;

use crate::headless::{run, shell};
use crate::support::{assert_refused, text};

#[test]
fn a_card_opens_on_its_text_loops_without_a_jump_and_is_small_enough_to_send() {
    let home = tempfile::tempdir().unwrap();
    assert!(shell(&home, "$0 record card.gif --seed 1 --say 'Happy birthday Sam'").status.success());
    let bytes = std::fs::read(home.path().join("card.gif")).unwrap();
    assert!(bytes.len() < 3_000_000);
    let frames = image::codecs::gif::GifDecoder::new(std::io::Cursor::new(bytes)).unwrap().into_frames();
    let lit = |frame: image::Frame| {
        frame.buffer().pixels().map(|pixel| pixel.0[..3].iter().any(|&part| part > 60)).collect()
    };
    let frames: Vec<Vec<bool>> = frames.map(|frame| lit(frame.unwrap())).collect();
    let counts: Vec<_> = frames.iter().map(|frame| frame.iter().filter(|&&is_lit| is_lit).count()).collect();
    let apart =
        |one: &[bool], other: &[bool]| one.iter().zip(other).filter(|(one, other)| one != other).count();
    assert!(
        counts[..50].iter().all(|count| count.abs_diff(counts[0]) * 20 < counts[0]) && counts[0] > 9000,
        "it opens on the text: {counts:?}"
    );
    assert!(frames.iter().any(|frame| apart(frame, &frames[0]) > counts[0]), "the snakes leave");
    assert!(apart(&frames[frames.len() - 1], &frames[0]) <= 2 * apart(&frames[0], &frames[1]));
}

#[test]
fn what_is_left_out_or_cannot_be_read_is_said_in_one_line() {
    assert_refused(run("sim --say 'Happy birthday 🦄'"), 0, "🦄");
    assert_refused(run("sim --say 🦄"), 2, "cannot write");
    assert_refused(run("sim --say שלום"), 2, "Hebrew");
    let home = tempfile::tempdir().unwrap();
    assert_refused(shell(&home, "TZ=Europe/Berln $0 record a.png --show clock --ticks 0"), 0, "Europe/Berln");
}

#[test]
fn sim_plays_a_timer_however_its_time_is_written() {
    let digest = |time| {
        let report = text(run(&format!("sim --seed 1 --ticks 300 --json --timer {time}")));
        serde_json::from_str::<serde_json::Value>(&report).unwrap()["digest"].clone()
    };
    assert!(["25", "25:00", "1500s"].map(digest).iter().all(|other| *other == digest("25m")));
    assert_ne!(digest("25m"), digest("1h30m"));
}
