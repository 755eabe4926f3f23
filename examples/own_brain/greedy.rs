use blackmamba::{Brain, Dice, Direction, Point, View};

/// Makes for the nearest gem, but never steps into a dead end of one cell.
#[derive(Clone)]
pub struct Greedy;

impl Brain for Greedy {
    fn steer(&mut self, view: &View<'_>, dice: &mut Dice) -> Direction {
        let head = view.me().head();
        let gem = view.gems().min_by_key(|gem| gem.distance(head));
        let free = |from: Point, way| view.neighbour(from, way).filter(|&cell| view.cell(cell).is_free());
        let ranked = Direction::ALL.into_iter().filter_map(|way| {
            let next = free(head, way)?;
            let dead_end = Direction::ALL.into_iter().all(|onward| free(next, onward).is_none());
            let distance = gem.map_or(0, |gem| gem.distance(next));
            // The dice break ties, so that a seed still gives one game.
            Some(((dead_end, distance, dice.below(100)), way))
        });
        ranked.min_by_key(|&(rank, _)| rank).map_or(Direction::Up, |(_, way)| way)
    }
}
