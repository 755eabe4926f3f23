//! That it is calm and really evolves, on the board that it has at 1080p.

mod evolution;
mod yours;

use super::*;
use crate::world::Stream;
use crate::world::tests::assert_sound;

const MINUTE: u64 = 300;
const HOUR: u64 = 60 * MINUTE;
const USUAL_BOARD: BoardSize = BoardSize::new(53, 30);

type Both = (Terrarium, World);

fn open_on(board: BoardSize, saved: Saved, seed: u64) -> Both {
    Terrarium::new(saved, board, 1.0, seed, Dice::new(seed, Stream::Show)).unwrap()
}

fn start(seed: u64) -> Both {
    open_on(USUAL_BOARD, Saved::default(), seed)
}

fn run((terrarium, world): &mut Both, ticks: u64) {
    for _ in 0..ticks {
        terrarium.tick(world);
    }
}

fn ids_of(saved: &Saved) -> Vec<u64> {
    let mut ids: Vec<_> = saved.wild.snakes.iter().chain(&saved.wild.eggs).map(|life| life.id).collect();
    ids.sort_unstable();
    ids
}

#[test]
fn it_is_calm_and_no_half_of_the_board_is_bare() {
    for seed in 0..3 {
        let mut both = start(seed);
        assert!(both.0.figures().kinds.iter().all(|kind| kind.snakes >= 4) && both.1.snakes().len() >= 20);
        let mut snakes = 0;
        for _ in 0..60 {
            run(&mut both, MINUTE);
            snakes += both.1.snakes().len();
            let plants = both.0.habitat().plants;
            let left = plants.iter().filter(|plant| plant.at.x < 26).count();
            let top = plants.iter().filter(|plant| plant.at.y < 15).count();
            let emptiest = left.min(top).min(plants.len() - left).min(plants.len() - top);
            assert!(8 * emptiest > plants.len(), "seed {seed}: {emptiest} of {}", plants.len());
        }
        assert_sound(&both.1);
        let figures = both.0.figures();
        let deaths = figures.deaths.starved + figures.deaths.old + figures.deaths.stuck;
        assert!((20..=40).contains(&(snakes / 60)), "seed {seed}: {snakes}");
        assert!(
            figures.mean_age_at_death > Some(4.0 * MINUTE as f64) && 5 * figures.deaths.stuck < deaths,
            "{figures:?}"
        );
    }
}

#[test]
fn it_carries_on_as_it_was() {
    let mut both = start(1);
    run(&mut both, 10 * MINUTE);
    let saved = both.0.snapshot();
    let mut again = open_on(USUAL_BOARD, saved.clone(), 2);
    assert_eq!(again.0.habitat().plants, both.0.habitat().plants);
    assert_eq!(again.1.snakes().len(), both.0.creatures.len());
    for creature in &again.0.creatures {
        let before = both.0.creatures.iter().find(|before| before.life.id == creature.life.id).unwrap();
        assert!(creature.head.distance(before.head) <= 6 && creature.life.age == before.life.age);
    }
    run(&mut again, MINUTE / 6);
    assert!(ids_of(&again.0.snapshot()).len().abs_diff(ids_of(&saved).len()) <= 4);
}

#[test]
fn whoever_does_not_fit_on_a_small_board_sleeps_and_comes_back_on_a_large_one() {
    let mut both = start(1);
    run(&mut both, 10 * MINUTE);
    let saved = both.0.snapshot();
    let mut small = open_on(SMALLEST_BOARD, saved.clone(), 2);
    assert!((3..=7).contains(&small.1.snakes().len()));
    assert_eq!(ids_of(&small.0.snapshot()), ids_of(&saved));
    run(&mut small, 20 * MINUTE);
    let large = open_on(BoardSize::new(27, 59), small.0.snapshot(), 3);
    assert!(large.1.snakes().len() >= 18 && large.0.habitat().plants.len() > 45);
}

#[test]
fn no_name_is_given_twice() {
    let snakes: std::collections::HashSet<_> =
        (0..130_000).map(|count| names::of_wild_snake(count, 7)).collect();
    let families: std::collections::HashSet<_> = (0..2000).map(|count| names::of_family(count, 7)).collect();
    assert_eq!((snakes.len(), families.len()), (130_000, 2000));
}

#[test]
fn after_a_year_the_chronicle_is_small_and_each_line_starts_with_its_founder() {
    let mut both = start(3);
    for _ in 0..365 {
        run(&mut both, MINUTE / 3);
        both.0.wild.ticks += 24 * HOUR;
    }
    let saved = both.0.snapshot();
    let chronicle = &saved.wild.chronicle;
    assert!(serde_json::to_string_pretty(&saved).unwrap().len() < 200_000 && chronicle.history.len() <= 97);
    assert!(chronicle.families.iter().all(|family| family.line.len() <= 5));
    assert!(chronicle.families.iter().any(|family| family.line.len() == 5 && family.line[0].0 == 0));
}

#[test]
fn a_wallpaper_shows_a_few_of_each_kind_and_the_others_sleep() {
    let saved = start(1).0.snapshot();
    let dice = Dice::new(2, Stream::Show);
    let mut sparse = Terrarium::new(saved.clone(), USUAL_BOARD, WALLPAPERS_DENSITY, 2, dice).unwrap();
    assert_eq!(ids_of(&sparse.0.snapshot()), ids_of(&saved));
    for _ in 0..30 {
        run(&mut sparse, MINUTE);
        assert!((4..=14).contains(&sparse.1.snakes().len()));
    }
    assert!(sparse.0.habitat().plants.len() < 30);
}
