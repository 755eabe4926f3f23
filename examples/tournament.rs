//! Puts a brain of your own on one board with the built-in ones, and prints how each did over several seeds.
//!
//! `cargo run --release --example tournament [SEEDS [MAP_FILE]]`

#[path = "own_brain/greedy.rs"]
mod greedy;

use std::error::Error;
use std::process::ExitCode;

use blackmamba::{Event, Spawn, World, brain_names};

const TICKS: u32 = 10_000;

/// Each brain's steps, and its gems and resets.
fn play(mut world: World, brains: usize) -> Vec<(f64, [f64; 2])> {
    // Brains are handed out in turn, so a snake's id tells its brain.
    let brain_of = |snake: u32| snake as usize % brains;
    let mut counts = vec![(0.0_f64, [0.0; 2]); brains];
    for _ in 0..TICKS {
        for snake in world.snakes() {
            counts[brain_of(snake.id())].0 += 1.0;
        }
        world.tick();
        for event in world.events() {
            match event {
                Event::Ate { snake, .. } => counts[brain_of(snake)].1[0] += 1.0,
                Event::Reset { snake, .. } => counts[brain_of(snake)].1[1] += 1.0,
                _ => {}
            }
        }
    }
    counts
}

/// The events of all games in 1000 of their steps, and the standard deviation of a game of the mean length.
fn rate(events_and_steps: Vec<(f64, f64)>) -> String {
    let games = events_and_steps.len() as f64;
    let all_steps = events_and_steps.iter().map(|game| game.1).sum::<f64>().max(1.0);
    let rate = events_and_steps.iter().map(|game| game.0).sum::<f64>() / all_steps;
    let squares = events_and_steps.iter().map(|(events, steps)| (events - rate * steps).powi(2)).sum::<f64>();
    let deviation = (squares / (games - 1.0)).sqrt() / (all_steps / games);
    format!("{:.2} ± {:.2}", 1000.0 * rate, 1000.0 * deviation)
}

fn tournament(mut arguments: impl Iterator<Item = String>) -> Result<(), Box<dyn Error>> {
    let seeds = arguments
        .next()
        .map_or(Some(5), |seeds| seeds.parse().ok())
        .filter(|seeds| (2..=10_000).contains(seeds));
    let seeds = seeds.ok_or("give 2 to 10000 seeds, and then a map's file if you like")?;
    let names: Vec<_> = ["greedy"].into_iter().chain(brain_names()).collect();
    let mut settings = World::builder().snakes(2 * names.len() as u32).brain(greedy::Greedy);
    for name in brain_names() {
        settings = settings.brain_named(name)?;
    }
    if let Some(file) = arguments.next() {
        let picture = std::fs::read_to_string(&file)
            .map_err(|cause| format!("cannot read {file:?}: {cause}; give a map's file"))?;
        settings = settings.map(&picture)?.spawn(Spawn::Anywhere);
    }
    let games =
        (0..seeds).map(|seed| settings.clone().seed(seed).build().map(|world| play(world, names.len())));
    let games = games.collect::<Result<Vec<_>, _>>()?;
    println!("{:<10}{:>16}{:>16}   (per 1000 steps, over {seeds} seeds)", "brain", "gems", "resets");
    for (brain, name) in names.iter().enumerate() {
        let [gems, resets] = [0, 1]
            .map(|measure| rate(games.iter().map(|game| (game[brain].1[measure], game[brain].0)).collect()));
        println!("{name:<10}{gems:>16}{resets:>16}");
    }
    Ok(())
}

fn main() -> ExitCode {
    let result = tournament(std::env::args().skip(1)).inspect_err(|error| eprintln!("{error}"));
    if result.is_ok() { ExitCode::SUCCESS } else { ExitCode::FAILURE }
}
