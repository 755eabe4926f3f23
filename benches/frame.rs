//! The drawing of one frame at 60 a second, with 12 snakes on a board that fills the picture.

use blackmamba::World;
use criterion::{Criterion, criterion_group, criterion_main};

fn frames(criterion: &mut Criterion) {
    for (name, pixels) in [("800x800", (800, 800)), ("1080p", (1920, 1080)), ("4K", (3840, 2160))] {
        let mut frame = blackmamba::internal::frames(World::builder().snakes(12), pixels).unwrap();
        // The snakes come on one at a time.
        for _ in 0..1000 {
            frame();
        }
        criterion.bench_function(&format!("frame/{name}"), |bencher| bencher.iter(&mut frame));
    }
}

criterion_group!(benches, frames);
criterion_main!(benches);
