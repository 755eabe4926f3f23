//! Runs a world without a display, and counts what happens in it.

use blackmamba::{Error, Event, World};

fn main() -> Result<(), Error> {
    let mut world = World::builder().snakes(10).seed(1).build()?;
    let mut longest_lost = 0;
    for _ in 0..100_000 {
        world.tick();
        for event in world.events() {
            if let Event::Reset { length, .. } = event {
                longest_lost = longest_lost.max(length);
            }
        }
    }
    let stats = world.stats();
    println!("{} steps, {} gems eaten, {} resets", stats.steps, stats.gems_eaten, stats.resets);
    println!("the longest snake that got stuck had {longest_lost} cells");
    Ok(())
}
