//! Prints a world as text: a letter for each snake, with its head in capitals.

use blackmamba::{Cell, Error, Point, World};

fn main() -> Result<(), Error> {
    let mut world = World::builder().size(40, 15).maze().seed(1).build()?;
    (0..100).for_each(|_| world.tick());
    let (width, height) = world.size();
    let mark = |x, y| match world.cell(Point::new(x, y)) {
        Cell::Wall => '#',
        Cell::Gem => '*',
        _ => '.',
    };
    let mut rows: Vec<Vec<char>> = (0..height).map(|y| (0..width).map(|x| mark(x, y)).collect()).collect();
    for (snake, letter) in world.snakes().zip('a'..='z') {
        for cell in snake.body() {
            rows[cell.y as usize][cell.x as usize] =
                if cell == snake.head() { letter.to_ascii_uppercase() } else { letter };
        }
    }
    rows.iter().for_each(|row| println!("{}", String::from_iter(row)));
    Ok(())
}
