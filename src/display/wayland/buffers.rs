//! Two pictures in memory that the compositor shares. It may keep one while the next frame is painted, so the
//! other is brought up to date where it has fallen behind.

use std::fs::File;
use std::os::fd::AsFd;
use std::sync::atomic::{AtomicBool, Ordering};

use memmap2::MmapMut;
use rustix::fs::{MemfdFlags, memfd_create};
use wayland_client::protocol::wl_buffer::{self, WlBuffer};
use wayland_client::protocol::wl_shm::{Format, WlShm};
use wayland_client::{Connection, Dispatch, Proxy, QueueHandle};

use super::State;
use crate::app::scene::Scene;
use crate::display::Failure;
use crate::draw::pixels::{Canvas, Painter, RUN, Rect, Target};

/// Past this many, all of the other picture counts as behind.
const MOST_BEHIND: usize = 1500;

/// Whether the compositor still has a buffer.
#[derive(Default)]
struct Lent(AtomicBool);

pub struct Buffers {
    pub size: (u32, u32),
    memory: MmapMut,
    buffers: [WlBuffer; 2],
    /// The one with the last frame.
    latest: usize,
    /// Where the other differs from it.
    behind: Vec<Rect>,
    damage: Vec<Rect>,
}

impl Buffers {
    pub(super) fn new(shared: &WlShm, size: (u32, u32), handle: &QueueHandle<State>) -> Result<Self, Failure> {
        let (width, height) = (size.0 as i32, size.1 as i32);
        let bytes = 4 * (width * height + RUN as i32);
        let file = File::from(memfd_create("blackmamba", MemfdFlags::CLOEXEC)?);
        file.set_len(2 * bytes as u64)?;
        let pool = shared.create_pool(file.as_fd(), 2 * bytes, handle, ());
        let buffers = [0, bytes].map(|start| pool.create_buffer(start, width, height, 4 * width, Format::Xrgb8888, handle, Lent::default()));
        pool.destroy();
        // SAFETY: the file has no name, and the compositor only reads it.
        let memory = unsafe { MmapMut::map_mut(&file)? };
        Ok(Self { size, memory, buffers, latest: 0, behind: Vec::new(), damage: Vec::new() })
    }

    fn lent(&self, place: usize) -> &AtomicBool {
        &self.buffers[place].data::<Lent>().expect("each buffer is made with this").0
    }

    /// Returns the buffer to show and what has changed, or `None` if nothing has, or both buffers are lent.
    pub fn paint(&mut self, painter: &mut Painter, scene: &Scene<'_>) -> Option<(&WlBuffer, &[Rect])> {
        let place = [self.latest, 1 - self.latest].into_iter().find(|&place| !self.lent(place).load(Ordering::Relaxed))?;
        let bounds = Rect::new(0, 0, self.size.0 as i32, self.size.1 as i32);
        let pixels: &mut [u32] = bytemuck::cast_slice_mut(&mut self.memory);
        let (first, second) = pixels.split_at_mut(pixels.len() / 2);
        let (picture, other) = if place == 0 { (first, second) } else { (second, first) };
        let behind = if place == self.latest { Vec::new() } else { std::mem::take(&mut self.behind) };
        self.damage.clear();
        Painting { picture, other, bounds, behind, damage: &mut self.damage }.paint(painter, scene);
        self.behind.extend(&self.damage);
        if self.behind.len() > MOST_BEHIND {
            self.behind = vec![bounds];
        }
        self.latest = place;
        self.lent(place).store(!self.damage.is_empty(), Ordering::Relaxed);
        (!self.damage.is_empty()).then(|| (&self.buffers[place], &self.damage[..]))
    }
}

impl Drop for Buffers {
    fn drop(&mut self) {
        self.buffers.iter().for_each(WlBuffer::destroy);
    }
}

struct Painting<'a> {
    picture: &'a mut [u32],
    other: &'a [u32],
    bounds: Rect,
    /// Where the picture is still older than the other.
    behind: Vec<Rect>,
    damage: &'a mut Vec<Rect>,
}

impl Painting<'_> {
    fn paint(mut self, painter: &mut Painter, scene: &Scene<'_>) {
        painter.paint(scene, (self.bounds.right as u32, self.bounds.bottom as u32), &mut self);
        std::mem::take(&mut self.behind).into_iter().for_each(|rect| self.catch_up(rect));
    }

    fn catch_up(&mut self, rect: Rect) {
        for y in rect.top..rect.bottom {
            let row = (y * self.bounds.right + rect.left) as usize..(y * self.bounds.right + rect.right) as usize;
            self.picture[row.clone()].copy_from_slice(&self.other[row]);
        }
    }
}

impl Target for Painting<'_> {
    /// Most of what changed in the last frame changes in this one too, and need not be copied.
    fn patch(&mut self, area: Rect) -> Canvas<'_> {
        while let Some(place) = self.behind.iter().position(|rect| !rect.clipped(area).is_empty()) {
            let rect = self.behind.swap_remove(place);
            if rect.clipped(area) != rect {
                self.catch_up(rect);
            }
        }
        self.damage.push(area);
        Canvas { pixels: self.picture, bounds: self.bounds, stride: self.bounds.right as usize }
    }
}

impl Dispatch<WlBuffer, Lent> for State {
    fn event(_: &mut Self, _: &WlBuffer, _: wl_buffer::Event, lent: &Lent, _: &Connection, _: &QueueHandle<Self>) {
        lent.0.store(false, Ordering::Relaxed);
    }
}

#[test]
fn two_pictures_painted_in_turn_each_equal_the_one_drawn_afresh() {
    use crate::draw::pixels::Framebuffer;
    let (themes, bounds) = (crate::draw::Theme::built_in(), Rect::new(0, 0, 400, 300));
    let (mut app, mut painter) = (crate::app::tests::app(crate::World::builder().snakes(9)), Painter::new(&themes));
    let (mut pictures, mut damage) = ([(); 2].map(|()| vec![0; bounds.count() + RUN]), Vec::new());
    for frame in 0..300 {
        crate::app::tests::wait(&mut app, 30);
        pictures.swap(0, 1);
        let ([picture, other], behind) = (&mut pictures, std::mem::take(&mut damage));
        Painting { picture, other, bounds, behind, damage: &mut damage }.paint(&mut painter, &app.scene());
        let mut afresh = Framebuffer::default();
        afresh.update(&mut Painter::new(&themes), &app.scene(), (400, 300));
        assert!(afresh.pixels() == &pictures[0][..bounds.count()], "frame {frame}");
    }
}
