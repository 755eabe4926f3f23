use super::*;
use crate::world::tests::{assert_sound, dice};

struct Alone {
    world: World,
    animal: Animal,
    dice: Dice,
}

impl Alone {
    fn new(length: u32, seed: u64) -> Self {
        let mut world = World::builder().size(53, 30).snakes(0).gems(0).build().unwrap();
        world.hatch(Point::new(20, 15), Direction::Right, length);
        let mut alone = Self { world, animal: Animal::default(), dice: dice(seed) };
        while alone.snake().length() < length {
            alone.tick(&awake());
        }
        alone
    }

    fn snake(&self) -> Snake<'_> {
        self.world.snakes().next().unwrap()
    }

    fn tick(&mut self, aims: &Aims<'_>) -> Posture {
        self.world.tick_directed(|world, snake| self.animal.steer(world, snake, aims, &mut self.dice));
        self.animal.posture()
    }
}

fn awake() -> Aims<'static> {
    Aims::new(Habits { laziness: 0.0, ..Habits::USUAL })
}

#[test]
fn a_snake_of_any_length_sleeps_in_a_tight_coil_and_gets_out_of_it() {
    for length in 3..=40 {
        let mut alone = Alone::new(length, length.into());
        let tired = Aims { must_sleep: true, ..awake() };
        assert!((0..600).any(|_| alone.tick(&tired).is_fast_asleep()), "{length}");
        let coil = alone.snake().body();
        let span = |part: fn(&Point) -> u32| {
            1 + coil.iter().map(part).max().unwrap() - coil.iter().map(part).min().unwrap()
        };
        assert!(span(|cell| cell.x) * span(|cell| cell.y) <= 2 * length, "{}", alone.world);
        assert!((0..500).all(|_| alone.tick(&tired).glide() == 0.0) && alone.snake().body() == coil);
        assert!(alone.tick(&awake()).progress(Gesture::Stretching, 0.0).is_some());
        assert!((0..300).any(|_| {
            alone.tick(&awake());
            !coil.contains(&alone.snake().tail())
        }));
        assert_sound(&alone.world);
    }
}

#[test]
fn the_drawn_head_never_jumps_and_eases_into_and_out_of_every_rest() {
    let mut alone = Alone::new(10, 1);
    let mut last = alone.animal.posture();
    let mut asleep = 0;
    let mut tastings = 0;
    for _ in 0..20_000 {
        let head = alone.snake().head();
        let posture = alone.tick(&Aims::new(Habits::USUAL));
        let stepped = head.distance(alone.snake().head()) as f32;
        assert!((posture.behind_at(0.0) - last.behind_at(1.0) - stepped).abs() < 1e-4);
        assert!((posture.glide() - last.glide()).abs() <= SLOWING_DOWN + 1e-4, "{last:?} {posture:?}");
        asleep += u32::from(alone.animal.is_asleep());
        tastings += u32::from(posture.progress(Gesture::Tasting, 0.0) == Some(0.0));
        last = posture;
    }
    assert!((3000..6000).contains(&asleep) && tastings > 60, "{asleep} {tastings}");
}

#[test]
fn it_strolls_to_far_food_and_darts_the_last_cells() {
    for seed in 0..20 {
        let mut alone = Alone::new(8, seed);
        let food = alone.world.lay_gem(Point::new(50, 1), &|_| true).unwrap();
        let aims = Aims { goal: Some(Goal::Food(food)), ..awake() };
        let mut glides = Vec::new();
        while alone.world.gem_count() > 0 {
            glides.push(alone.tick(&aims).glide());
            assert!(glides.len() < 200, "seed {seed}");
        }
        let (stroll, dart) = glides.split_at(glides.len() - 2 * DART as usize);
        assert!(
            stroll.iter().all(|&glide| glide < 0.65) && dart.iter().any(|&glide| glide >= 1.0),
            "{glides:?}"
        );
    }
}

#[test]
fn a_winding_snake_turns_three_times_as_often_as_a_runner_and_neither_hugs_the_edges() {
    let [runner, winder] = [0.0, 1.0].map(|winding| {
        let mut alone = Alone::new(14, 2);
        let aims = Aims::new(Habits { winding, laziness: 0.0, ..Habits::USUAL });
        let is_at_an_edge = |_: &u32| {
            alone.tick(&aims);
            Direction::ALL.iter().any(|&way| alone.world.neighbour(alone.snake().head(), way).is_none())
        };
        // A tenth of the board's cells lie at an edge.
        let at_an_edge = (0..10_000).filter(is_at_an_edge).count();
        assert!(at_an_edge < 1000, "{winding}: {at_an_edge}");
        alone.world.stats().turns as f32 / alone.world.stats().steps as f32
    });
    assert!(winder > 3.0 * runner, "{winder} {runner}");
}

#[test]
fn it_waits_where_all_ways_are_closed() {
    let mut alone = Alone::new(8, 3);
    let body = alone.snake().body();
    for _ in 0..60 {
        alone.tick(&Aims { reluctance: &|_| CLOSED, ..awake() });
    }
    assert!(alone.snake().body() == body && alone.animal.ticks_boxed_in() > 20);
}
