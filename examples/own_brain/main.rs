//! Shows a brain of your own in the window, beside wanderers.

mod greedy;

use blackmamba::{Error, World};

fn main() -> Result<(), Error> {
    blackmamba::watch(World::builder().snakes(6).brain(greedy::Greedy).brain_named("wander")?)
}
