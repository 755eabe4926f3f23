//! Sets up a position on a map, and prints what a brain makes of it.

use blackmamba::{Error, Point, World};

const MAP: &str = "\
............
.....#......
.....#......
.....#......
............";

fn main() -> Result<(), Error> {
    let mut world = World::builder().map(MAP)?.snakes(0).gems(0).brain_named("hunter")?.build()?;
    world.put_snake(&[3, 2, 1, 0].map(|x| Point::new(x, 2)))?;
    world.put_gem(Point::new(9, 2))?;
    for _ in 0..3 {
        println!("{world}");
        for _ in 0..5 {
            world.tick();
        }
    }
    Ok(())
}
