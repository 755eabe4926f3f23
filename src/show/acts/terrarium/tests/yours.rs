use super::*;
use crate::show::terrarium::stored::{Edit, Life};

pub fn found(both: &mut Both, snakes: usize) {
    for _ in 0..snakes {
        let mut saved = both.0.snapshot();
        saved.apply(&Edit::Keep(both.0.draw_your_snake()));
        both.0.set_your_snakes(&saved.yours);
    }
}

#[test]
fn eight_of_yours_never_die_or_end_their_families_or_crowd_the_wild_ones_out() {
    for seed in 0..2 {
        let mut with_yours = start(seed);
        let mut without = start(seed);
        found(&mut with_yours, 8);
        let mut wild = [0; 2];
        for _ in 0..120 {
            for (both, wild) in [&mut with_yours, &mut without].into_iter().zip(&mut wild) {
                run(both, MINUTE);
                *wild += both.0.living().filter(|life| !both.0.is_your_family(life.family)).count();
            }
        }
        println!(
            "seed {seed}: {:?} wild snakes with eight of yours and with none",
            wild.map(|sum| sum / 120)
        );
        assert!(10 * wild[0] >= 7 * wild[1], "{wild:?}");
        let is_thriving = |life: &&Life| life.age == 2 * HOUR && life.children >= 10;
        assert_eq!(with_yours.0.yours().filter(is_thriving).count(), 8);
        assert_sound(&with_yours.1);
    }
}

/// Lays a treat in front of the user's snake each second.
fn feed(both: &mut Both, seconds: u64) {
    for _ in 0..seconds {
        let head = both.0.creatures.iter().find(|creature| creature.is_yours).unwrap().head;
        both.1.lay_gem(head, &|_| true);
        run(both, 5);
    }
}

#[test]
fn treats_make_your_snake_a_giant_over_days_and_bring_no_flood_of_rivals() {
    let mut both = start(1);
    found(&mut both, 1);
    let length = both.0.yours().next().unwrap().adult_length();
    let mut growth = Vec::new();
    let mut unfed = start(1);
    found(&mut unfed, 1);
    for day in 1..=7 {
        both.0.today = day;
        feed(&mut both, 40);
        run(&mut unfed, 200);
        assert!(3 * both.0.awake_or_unborn().count() <= 4 * unfed.0.awake_or_unborn().count(), "day {day}");
        growth.push(both.0.yours().next().unwrap().adult_length() - length);
    }
    assert_eq!(growth, [3, 6, 9, 12, 15, 18, 18]);
    assert!(both.0.yours().all(|life| life.is_giant() && life.length == length + 18));
}
