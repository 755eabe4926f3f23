//! Two pictures in memory that the compositor shares. It may keep one while the next frame is painted, so they
//! take turns.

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
use crate::draw::pixels::{Canvas, Painter, PixelSize, RUN, Rect, Target};
use crate::failure::Failure;

/// Whether the compositor still has a buffer.
#[derive(Default)]
struct Lent(AtomicBool);

pub struct Buffers {
    pub size: PixelSize,
    memory: MmapMut,
    buffers: [WlBuffer; 2],
    /// The index, 0 or 1, of the buffer that is painted next.
    next: usize,
    damage: Vec<Rect>,
}

impl Buffers {
    pub(super) fn new(
        shared: &WlShm,
        format: Format,
        size: PixelSize,
        handle: &QueueHandle<State>,
    ) -> Result<Self, Failure> {
        let width = size.width as i32;
        let height = size.height as i32;
        let bytes = 4 * (width * height + RUN as i32);
        let file = File::from(memfd_create("blackmamba", MemfdFlags::CLOEXEC)?);
        file.set_len(2 * bytes as u64)?;
        let pool = shared.create_pool(file.as_fd(), 2 * bytes, handle, ());
        let buffers = [0, bytes].map(|start| {
            pool.create_buffer(start, width, height, 4 * width, format, handle, Lent::default())
        });
        pool.destroy();
        // SAFETY: the file has no name, and the compositor only reads it.
        let memory = unsafe { MmapMut::map_mut(&file)? };
        Ok(Self { size, memory, buffers, next: 0, damage: Vec::new() })
    }

    /// Returns the buffer to show and what has changed, or `None` if nothing has, or the buffer is still lent.
    pub fn paint(&mut self, painter: &mut Painter, scene: &Scene<'_>) -> Option<(&WlBuffer, &[Rect])> {
        let buffer = &self.buffers[self.next];
        let Lent(is_lent) = buffer.data().filter(|Lent(is_lent)| !is_lent.load(Ordering::Relaxed))?;
        let pixels: &mut [u32] = bytemuck::cast_slice_mut(&mut self.memory);
        let start = self.next * pixels.len() / 2;
        let bounds = self.size.rect();
        self.damage.clear();
        let turn = &mut Turn { picture: &mut pixels[start..], bounds, damage: &mut self.damage };
        painter.paint(scene, self.size, turn);
        self.damage.first()?;
        is_lent.store(true, Ordering::Relaxed);
        self.next = 1 - self.next;
        Some((buffer, &self.damage))
    }
}

impl Drop for Buffers {
    fn drop(&mut self) {
        self.buffers.iter().for_each(WlBuffer::destroy);
    }
}

/// The target for painting one frame into whichever of the two buffers is next.
struct Turn<'a> {
    picture: &'a mut [u32],
    bounds: Rect,
    damage: &'a mut Vec<Rect>,
}

impl Target for Turn<'_> {
    fn patch(&mut self, area: Rect) -> Canvas<'_> {
        // Each rectangle costs a request, so neighbours in a row share one.
        match self.damage.last_mut() {
            Some(last) if !last.grown(1).clipped(area).is_empty() && last.right <= area.left => {
                *last = last.joined(area)
            }
            _ => self.damage.push(area),
        }
        Canvas { pixels: self.picture, bounds: self.bounds, stride: self.bounds.right as usize }
    }

    fn missed_last_frame(&self) -> bool {
        true
    }
}

impl Dispatch<WlBuffer, Lent> for State {
    fn event(
        _: &mut Self,
        _: &WlBuffer,
        _: wl_buffer::Event,
        lent: &Lent,
        _: &Connection,
        _: &QueueHandle<Self>,
    ) {
        lent.0.store(false, Ordering::Relaxed);
    }
}

#[test]
fn two_pictures_painted_in_turn_each_equal_the_one_drawn_afresh() {
    use crate::draw::pixels::Framebuffer;
    let bounds = Rect::new(0, 0, 400, 300);
    let mut app = crate::app::tests::app(crate::World::builder().snakes(9));
    let mut painter = Painter::default();
    let mut pictures = [(); 2].map(|()| vec![0; bounds.count() + RUN]);
    let mut shown = vec![0; bounds.count()];
    for frame in 0..300 {
        crate::app::tests::wait(&mut app, 30);
        if frame % 40 == 39 {
            crate::app::tests::press(&mut app, ["p", "p", "t"][frame / 40 % 3]);
        }
        let mut damage = Vec::new();
        painter.paint(
            &app.scene(),
            PixelSize::new(400, 300),
            &mut Turn { picture: &mut pictures[0], bounds, damage: &mut damage },
        );
        for (rect, y) in damage.iter().flat_map(|rect| (rect.top..rect.bottom).map(move |y| (rect, y))) {
            let row = (400 * y + rect.left) as usize..(400 * y + rect.right) as usize;
            shown[row.clone()].copy_from_slice(&pictures[0][row]);
        }
        let mut afresh = Framebuffer::default();
        Painter::default().paint_into(&mut afresh, &app.scene(), PixelSize::new(400, 300));
        assert!(
            afresh.pixels() == &pictures[0][..bounds.count()] && afresh.pixels() == shown,
            "frame {frame}"
        );
        pictures.rotate_left(usize::from(!damage.is_empty()));
    }
}
