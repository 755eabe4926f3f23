//! Puts a brain of your own on one board with the built-in ones, and prints how each did.

#[path = "own_brain/greedy.rs"]
mod greedy;

use blackmamba::{Error, Event, World, brain_names};

fn main() -> Result<(), Error> {
    let names: Vec<_> = ["greedy"].into_iter().chain(brain_names()).collect();
    let mut settings = World::builder().snakes(2 * names.len() as u32).brain(greedy::Greedy);
    for name in brain_names() {
        settings = settings.brain_named(name)?;
    }
    let mut world = settings.build()?;
    // Brains are handed out in turn, so a snake's id tells its brain.
    let brain_of = |snake: u32| snake as usize % names.len();
    let [mut steps, mut gems, mut resets] = [(); 3].map(|()| vec![0.0; names.len()]);
    for _ in 0..30_000 {
        world.snakes().for_each(|snake| steps[brain_of(snake.id())] += 1.0);
        world.tick();
        for event in world.events() {
            match event {
                Event::Ate { snake, .. } => gems[brain_of(snake)] += 1000.0,
                Event::Reset { snake, .. } => resets[brain_of(snake)] += 1000.0,
                _ => {}
            }
        }
    }
    println!("{:<10}{:>8}{:>8}   (per 1000 steps)", "brain", "gems", "resets");
    for (brain, name) in names.iter().enumerate() {
        println!("{name:<10}{:>8.1}{:>8.2}", gems[brain] / steps[brain], resets[brain] / steps[brain]);
    }
    Ok(())
}
