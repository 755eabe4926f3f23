//! A tick of wanderers allocates nothing, from the very first.

use std::alloc::{GlobalAlloc, Layout, System};
use std::cell::Cell;

use blackmamba::{Rules, Spawn, World};

thread_local!(static ALLOCATIONS: Cell<u64> = const { Cell::new(0) });

struct Counting;

// SAFETY: every call is passed on to the system's allocator unchanged.
unsafe impl GlobalAlloc for Counting {
    unsafe fn alloc(&self, layout: Layout) -> *mut u8 {
        ALLOCATIONS.set(ALLOCATIONS.get() + 1);
        // SAFETY: the caller keeps this function's contract, which is the same.
        unsafe { System.alloc(layout) }
    }

    unsafe fn dealloc(&self, pointer: *mut u8, layout: Layout) {
        // SAFETY: as above.
        unsafe { System.dealloc(pointer, layout) }
    }
}

#[global_allocator]
static ALLOCATOR: Counting = Counting;

#[test]
fn ticks_do_not_allocate() {
    let crowd = World::builder().size(60, 60).snakes(500).spawn(Spawn::Anywhere);
    let tiny = World::builder().size(1, 1).length(1);
    for settings in [
        World::builder(),
        World::builder().walk(8..=10),
        crowd.clone().gems(9999),
        crowd.rules(Rules::Original).wrap(true),
        tiny,
    ] {
        let mut world = settings.build().unwrap();
        for _ in 0..30 {
            world.add_snake();
        }
        let before = ALLOCATIONS.get();
        for _ in 0..5000 {
            world.tick();
        }
        assert!(before > 0 && world.stats().resets > 0);
        assert_eq!(ALLOCATIONS.get(), before);
    }
}
