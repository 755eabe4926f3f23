//! That it really evolves, on the board that it has at 1080p.

use super::genes::Genes;
use super::*;
use crate::world::Stream;
use crate::world::tests::assert_sound;

const MINUTE: u64 = 600;

fn start(seed: u64) -> (Terrarium, World) {
    let world = World::builder().size(80, 45).snakes(0).gems(0).length(5).seed(seed).build().unwrap();
    (Terrarium::new(world.board_size(), Dice::new(seed, Stream::Show)), world)
}

fn run((terrarium, world): &mut (Terrarium, World), ticks: u64) {
    for _ in 0..ticks {
        terrarium.live_one_tick(world);
    }
}

fn evolved(seed: u64, mutates: bool) -> (Terrarium, World) {
    let mut both = start(seed);
    both.0.mutates = mutates;
    run(&mut both, 30 * MINUTE);
    assert_sound(&both.1);
    both
}

/// How often the straightest tenth of the snakes turn, against the most winding tenth. Hatchlings have no habits yet.
fn straightest_against_most_winding(terrarium: &Terrarium) -> f32 {
    let grown = terrarium.creatures.values().filter(|creature| creature.age >= 100);
    let mut rates: Vec<_> = grown.map(|creature| creature.turns as f32 / creature.age as f32).collect();
    rates.sort_by(f32::total_cmp);
    let tenth = rates.len().div_ceil(10);
    rates[..tenth].iter().sum::<f32>() / rates[rates.len() - tenth..].iter().sum::<f32>()
}

/// The children of these snakes, and of as many founders of the same kinds, in three minutes on one board.
fn offspring_beside_founders(snakes: &Terrarium, seed: u64) -> [u64; 2] {
    let (mut terrarium, mut world) = start(seed + 100);
    terrarium.mutates = false;
    let pair = |heritage: Heritage| {
        let heritage = Heritage { morph: Morph::Usual, ..heritage };
        [Heritage { family: 0, ..heritage }, Heritage { family: 1, genes: Genes::FOUNDER, ..heritage }]
    };
    let herd = Herd { id: 0, snakes: snakes.heritages().step_by(2).flat_map(pair).collect() };
    terrarium.resume(&mut world, Saved { ticks: snakes.ticks(), herds: vec![herd], ..Saved::default() });
    let mut children = [0; 2];
    for _ in 0..3 * MINUTE {
        terrarium.live_one_tick(&mut world);
        let laid = terrarium.eggs.iter().filter(|egg| egg.due == terrarium.ticks() + HATCHING - 1);
        for egg in laid.filter(|egg| egg.heritage.family < 2) {
            children[egg.heritage.family as usize] += 1;
        }
    }
    children
}

#[test]
fn in_half_an_hour_habits_part_and_pay_but_not_without_mutation() {
    let mut unmutated = [0; 2];
    for seed in 0..8 {
        let (terrarium, _) = evolved(seed, true);
        let spread = straightest_against_most_winding(&terrarium);
        let [own, founders] = offspring_beside_founders(&terrarium, seed);
        let (control, _) = evolved(seed, false);
        let control_spread = straightest_against_most_winding(&control);
        let control_offspring = offspring_beside_founders(&control, seed);
        println!(
            "seed {seed}: {spread:.2}, {own} to {founders}; unmutated {control_spread:.2}, {control_offspring:?}"
        );
        assert!(spread <= 1.0 / 3.0 && control_spread > 0.5, "seed {seed}: {spread} and {control_spread}");
        assert!(own >= 2 * founders.max(1), "seed {seed}: {own} to {founders}");
        unmutated = [0, 1].map(|side| unmutated[side] + control_offspring[side]);
    }
    assert!(2 * unmutated[0] < 3 * unmutated[1], "{unmutated:?}");
}

/// From the end of its first minute, in which the founders come out. Returns how often the lead changed.
fn assert_thrives(seed: u64, hours: u64) -> usize {
    let mut both = start(seed);
    run(&mut both, MINUTE);
    let mut leaders = Vec::new();
    let mut after_an_hour = (0, 0);
    let mut last_seen = [0; 3];
    let mut range = (usize::MAX, 0, u32::MAX);
    for tick in MINUTE..60 * MINUTE * hours {
        run(&mut both, 1);
        let (terrarium, world) = &both;
        range = (
            range.0.min(world.snakes().len()),
            range.1.max(world.snakes().len()),
            range.2.min(world.gem_count()),
        );
        if tick % 50 == 0 {
            for creature in terrarium.creatures.values() {
                last_seen[creature.heritage.food as usize] = tick;
            }
            assert!(last_seen.iter().all(|&seen| tick - seen <= 5 * MINUTE), "seed {seed} at {tick}");
        }
        if tick % (5 * MINUTE) == 0 {
            leaders.push(terrarium.numbers()[0].0);
        }
        if tick == 60 * MINUTE {
            after_an_hour = (terrarium.happenings.founders, terrarium.happenings.births);
        }
    }
    let founders = both.0.happenings.founders - after_an_hour.0;
    let births = both.0.happenings.births - after_an_hour.1;
    leaders.dedup();
    println!(
        "seed {seed}: snakes and gems {range:?}, {founders} founders to {births} births, {} leaders",
        leaders.len()
    );
    assert!(range.0 >= 30 && range.1 <= 150 && range.2 >= 30 && 9 * founders < births, "seed {seed}");
    leaders.len()
}

#[test]
fn for_hours_it_is_neither_empty_nor_bare_and_the_lead_changes() {
    for seed in 0..2 {
        assert!(assert_thrives(seed, 3) > 8);
    }
}

#[test]
#[ignore = "takes minutes: cargo test --release --lib -- --ignored"]
fn so_it_is_for_a_week() {
    for seed in 0..8 {
        assert!(assert_thrives(seed, 7 * 24) > 300);
    }
}

#[test]
fn a_founder_turns_as_often_as_a_standard_snake() {
    let mut both = start(1);
    both.0.mutates = false;
    let (mut turns, mut steps) = (0, 0);
    for _ in 0..20 {
        run(&mut both, MINUTE);
        turns += both.0.creatures.values().map(|creature| creature.turns).sum::<u32>();
        steps += both.0.creatures.values().map(|creature| creature.age).sum::<u32>();
    }
    let mut world =
        World::builder().size(80, 45).snakes(45).length(7).spawn(crate::Spawn::Anywhere).build().unwrap();
    let mut headings = BTreeMap::new();
    let mut changes = 0;
    for _ in 0..3000 {
        world.tick();
        let has_turned =
            |snake: &crate::Snake<'_>| headings.insert(snake.id(), snake.heading()) != Some(snake.heading());
        changes += world.snakes().filter(has_turned).count();
    }
    let ratio = turns as f32 / steps as f32 / (changes as f32 / world.stats().steps as f32);
    assert!((0.92..1.08).contains(&ratio), "{ratio}");
}

#[test]
fn the_watchers_family_has_a_fair_start_and_treats_favour_it() {
    let members_after = |is_fed: bool| -> Vec<u32> {
        let members = |seed| {
            let (mut terrarium, mut world) = start(seed);
            for tick in 0..13 * MINUTE {
                if tick == 10 * MINUTE {
                    let id = world.place_snake(Point::new(40, 22), &|_| true).unwrap();
                    terrarium.note_snake(&mut world, id);
                }
                let own = world
                    .snakes()
                    .find(|snake| is_fed && terrarium.family_of(snake.id()) == terrarium.favourite);
                if let Some(ahead) =
                    own.map(|snake| snake.head().step(snake.heading())).filter(|_| tick % 10 == 0)
                {
                    terrarium.pantry.lay(&mut world, ahead, Morsel::Treat, tick);
                }
                terrarium.live_one_tick(&mut world);
            }
            terrarium
                .numbers()
                .iter()
                .find(|family| Some(family.0) == terrarium.favourite)
                .map_or(0, |family| family.1)
        };
        (0..8).map(members).collect()
    };
    let [alone, fed] = [false, true].map(members_after);
    assert!(alone.iter().filter(|&&snakes| snakes > 0).count() >= 6, "{alone:?}");
    assert!(fed.iter().sum::<u32>() > 2 * alone.iter().sum::<u32>(), "{fed:?} against {alone:?}");
}

#[test]
fn a_year_of_showings_is_saved_in_a_small_file() {
    let mut both = start(3);
    let mut saved = Saved::default();
    // Each day stands for itself by a few minutes, and has families that no other day has.
    for day in 0..365 {
        run(&mut both, MINUTE / 2);
        let mut progress = both.0.take_progress();
        let renumbered = |id: &mut u64| *id = *id / 1000 * 1000 + day;
        progress.new.families.iter_mut().map(|family| &mut family.id).for_each(renumbered);
        progress
            .new
            .herds
            .iter_mut()
            .flat_map(|herd| &mut herd.snakes)
            .map(|snake| &mut snake.family)
            .for_each(renumbered);
        progress
            .new
            .history
            .iter_mut()
            .flat_map(|census| &mut census.families)
            .map(|count| &mut count.0)
            .for_each(renumbered);
        progress.new.ticks = 24 * 60 * MINUTE;
        progress.replaces.clear();
        saved.add(progress);
    }
    let bytes = serde_json::to_string_pretty(&saved).unwrap().len();
    assert!(bytes < 1 << 20 && (48..=97).contains(&saved.history.len()), "{bytes}, {}", saved.history.len());
}
