//! The table of acts. Each is a file that knows nothing of the others.

mod clock;
mod fill;
mod hunt;
mod maze;
mod say;
mod swarm;
mod wander;

use super::{Act, Material};

pub const ACTS: &[Act] = &[
    Act { looks_plain: true, ..Act::new("wander", wander::open) },
    Act::new("hunt", hunt::open),
    Act::new("maze", maze::open),
    Act { is_rich: true, ..Act::new("fill", fill::open) },
    Act { is_rich: true, ..Act::new("swarm", swarm::open) },
    Act::new("clock", clock::open),
    Act { needs: Some(Material::Text), ..Act::new("say", say::open) },
];
