//! `World::tick`, the very tick that the window runs, in snake-steps a second.

use std::time::{Duration, Instant};

use blackmamba::{Builder, Rules, Spawn, World, brain_names};
use criterion::{Criterion, Throughput, criterion_group, criterion_main};

/// Steps in one iteration. A tick has no fixed number, so the time of whole ticks is scaled to this many.
const STEPS: u64 = 1000;

fn bench(criterion: &mut Criterion, group: &str, cases: impl IntoIterator<Item = (String, Builder)>) {
    let mut group = criterion.benchmark_group(group);
    group.throughput(Throughput::Elements(STEPS)).sample_size(20);
    group.warm_up_time(Duration::from_secs(1)).measurement_time(Duration::from_secs(2));
    for (name, settings) in cases {
        let mut settled = None;
        group.bench_function(name, |bencher| {
            let world: &mut World = settled.get_or_insert_with(|| {
                let mut world = settings.build().unwrap();
                for _ in 0..20 {
                    world.tick();
                }
                world
            });
            bencher.iter_custom(|iterations| {
                let before = world.stats().steps;
                let start = Instant::now();
                while world.stats().steps - before < iterations * STEPS {
                    world.tick();
                }
                start.elapsed().mul_f64((iterations * STEPS) as f64 / (world.stats().steps - before) as f64)
            });
        });
    }
    group.finish();
}

fn standard() -> Builder {
    World::builder().snakes(10)
}

fn crowd(side: u32, snakes: u32) -> Builder {
    World::builder().size(side, side).snakes(snakes).gems(snakes / 4).spawn(Spawn::Anywhere)
}

fn boards(criterion: &mut Criterion) {
    let crowds = [(256, 1000), (1024, 16_000), (4096, 100_000), (8096, 1_000_000)];
    let crowds = crowds.map(|(side, snakes)| (format!("{side}, {snakes} snakes"), crowd(side, snakes)));
    let small = [4, 10, 40].map(|snakes| (format!("25, {snakes} snakes"), standard().snakes(snakes)));
    bench(criterion, "board", small.into_iter().chain(crowds));
}

fn rules(criterion: &mut Criterion) {
    let cases = [
        ("standard", standard()),
        ("original", standard().rules(Rules::Original)),
        ("walk 8-10", standard().walk(8..=10)),
        ("walk 1-2", standard().walk(1..=2)),
        ("5 tries", standard().tries(5)),
        ("wrap", standard().wrap(true)),
        ("maze", standard().maze()),
    ];
    bench(criterion, "rules", cases.map(|(name, settings)| (name.into(), settings)));
}

fn brains(criterion: &mut Criterion) {
    let case = |name: &str, side, settings: Builder| {
        (format!("{name}, {side}"), settings.brain_named(name).unwrap())
    };
    let small =
        brain_names().map(|name| case(name, 25, standard().snakes(if name == "perfect" { 1 } else { 10 })));
    bench(
        criterion,
        "brain",
        small.chain(["wary", "hunter"].map(|name| case(name, 1024, crowd(1024, 4000)))),
    );
}

fn pressure(criterion: &mut Criterion) {
    let cases = [
        ("a million waiting at the corner", standard().snakes(1_000_000)),
        ("a million waiting anywhere", standard().snakes(1_000_000).spawn(Spawn::Anywhere)),
        ("one empty cell", crowd(1024, 10).gems(1024 * 1024 - 10 * 9 - 1)),
        ("more gems than cells", crowd(1024, 10).gems(2_000_000)),
    ];
    bench(criterion, "pressure", cases.map(|(name, settings)| (name.into(), settings)));
}

criterion_group!(benches, boards, rules, brains, pressure);
criterion_main!(benches);
