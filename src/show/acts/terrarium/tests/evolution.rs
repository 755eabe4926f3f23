use super::*;
use crate::show::terrarium::genes::LIMITS;
use crate::show::terrarium::stored::Life;

/// How often the straightest tenth of the snakes turn, against the most winding tenth. Hatchlings have no habits yet.
pub fn straightest_against_most_winding(terrarium: &Terrarium) -> f32 {
    let grown = terrarium.creatures.iter().filter(|creature| creature.steps >= 60);
    let mut rates: Vec<_> = grown.map(|creature| creature.turns as f32 / creature.steps as f32).collect();
    rates.sort_by(f32::total_cmp);
    let tenth = rates.len().div_ceil(10);
    rates[..tenth].iter().sum::<f32>() / rates[rates.len() - tenth..].iter().sum::<f32>()
}

/// A terrarium whose snakes all have the genes of the standard rule.
fn of_founders(seed: u64) -> Both {
    let mut saved = start(seed).0.snapshot();
    for life in &mut saved.wild.snakes {
        life.genes = Genes::FOUNDER;
    }
    open_on(USUAL_BOARD, saved, seed)
}

/// The eggs that half of these snakes lay in a life, and those of as many founders of the same kinds, on one board.
fn offspring_beside_founders(terrarium: &Terrarium, seed: u64) -> [u32; 2] {
    let mut saved = terrarium.snapshot();
    saved.wild.eggs.clear();
    let pair = |(place, life): (usize, &Life)| {
        let founder = |side: u64, genes| Life::founder(2 * place as u64 + side, life.food, genes, life.skin);
        [founder(0, life.genes), founder(1, Genes::FOUNDER)].map(|new| Life { place: life.place, ..new })
    };
    saved.wild.snakes = saved.wild.snakes.iter().step_by(2).enumerate().flat_map(pair).collect();
    let mut children = vec![0; saved.wild.snakes.len()];
    let mut both = open_on(USUAL_BOARD, saved, seed + 100);
    for _ in 0..5 * MINUTE {
        run(&mut both, 1);
        for life in both.0.living().filter(|life| life.id < 100) {
            children[life.id as usize] = life.children;
        }
    }
    [0, 1].map(|side| children.iter().skip(side).step_by(2).sum())
}

fn assert_evolves(seeds: u64) {
    let mut at_limits = [[0; 5]; 3];
    let mut offspring = [0; 2];
    let mut spreads = Vec::new();
    for seed in 0..seeds {
        let mut both = start(seed);
        run(&mut both, 6 * HOUR);
        // A tenth is only three snakes, so the figure is the mean of six looks.
        let look = |_| {
            run(&mut both, 5 * MINUTE);
            straightest_against_most_winding(&both.0)
        };
        let spread = (0..6).map(look).sum::<f32>() / 6.0;
        spreads.push(spread);
        for (kind, counts) in both.0.figures().kinds.iter().zip(&mut at_limits) {
            for ((value, (least, most)), count) in kind.genes.values().into_iter().zip(LIMITS).zip(counts) {
                // The run and the size change by shares of themselves, and the other genes by amounts.
                let [value, least, most] =
                    [value, least, most].map(|number| if least > 0.0 { number.ln() } else { number });
                *count += u64::from((value - least).min(most - value) < (most - least) / 20.0);
            }
        }
        let mut founders = of_founders(seed);
        run(&mut founders, 6 * HOUR);
        let [evolved, unevolved] = offspring_beside_founders(&founders.0, seed);
        println!(
            "seed {seed}: turns {spread:.2}, offspring {evolved} to {unevolved}\n  {:?}",
            both.0.figures()
        );
        offspring = [offspring[0] + evolved, offspring[1] + unevolved];
    }
    println!("genes at a limit: {at_limits:?}");
    assert!(spreads.iter().sum::<f32>() / seeds as f32 <= 1.0 / 3.0, "{spreads:?}");
    assert!(offspring[0] >= 2 * offspring[1], "{offspring:?}");
    assert!(at_limits.as_flattened().iter().all(|&count| 2 * count <= seeds), "{at_limits:?}");
}

#[test]
fn in_six_hours_habits_part_and_pay() {
    assert_evolves(2);
}

#[test]
#[ignore = "takes a minute: cargo test --release --lib -- --ignored"]
fn so_they_do_in_eight_seeds() {
    assert_evolves(8);
}

#[test]
#[ignore = "takes minutes: cargo test --release --lib -- --ignored"]
fn in_a_week_no_kind_is_missing_for_long_and_no_two_seeds_have_the_same_skins() {
    let mut skins = Vec::<Vec<_>>::new();
    for seed in 0..8 {
        let mut both = start(seed);
        let mut last_seen = [0; 3];
        let mut longest_absence = 0;
        let mut range = (usize::MAX, 0);
        while both.0.ticks() < 7 * 24 * HOUR {
            run(&mut both, 25);
            for creature in &both.0.creatures {
                last_seen[creature.life.food as usize] = both.0.ticks();
            }
            longest_absence = longest_absence.max(both.0.ticks() - last_seen.iter().min().unwrap());
            range = (range.0.min(both.0.creatures.len()), range.1.max(both.0.creatures.len()));
        }
        println!(
            "seed {seed}: snakes {range:?}, a kind absent for {longest_absence} ticks\n  {:?}",
            both.0.figures()
        );
        assert!(longest_absence < MINUTE, "seed {seed}");
        let own: Vec<_> = both.0.living().map(|life| life.skin).collect();
        assert!(skins.iter().flatten().all(|other| !own.contains(other)), "seed {seed}");
        skins.push(own);
    }
}
