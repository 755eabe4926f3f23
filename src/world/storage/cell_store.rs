//! A small value for each cell: a byte each, or packed several to a byte.

/// A store's memory. On Linux it is a mapping of its own, so that it can be given huge pages.
#[cfg(target_os = "linux")]
type Bytes = memmap2::MmapMut;
#[cfg(not(target_os = "linux"))]
type Bytes = Vec<u8>;

fn zeroes(size: usize) -> Result<Bytes, ()> {
    cfg_select! {
        target_os = "linux" => Bytes::map_anon(size).map_err(drop),
        _ => bytemuck::allocation::try_zeroed_vec(size),
    }
}

/// A cell's place in a store.
pub(in crate::world) type Index = u32;

/// The cells of a board. They start as zeroes, in memory that costs nothing until it is written.
pub(in crate::world) struct CellStore<const BITS: u32> {
    pub bytes: Bytes,
    pub packed: bool,
}

impl<const BITS: u32> CellStore<BITS> {
    const PER_BYTE: u32 = 8 / BITS;
    const MASK: u8 = (1 << BITS) - 1;

    pub fn new(cells: u32, packed: bool) -> Result<Self, ()> {
        let size = if packed { cells.div_ceil(Self::PER_BYTE) } else { cells };
        Ok(Self { bytes: zeroes(size as usize)?, packed })
    }

    /// Asks the system for huge pages. If it refuses, a large board is slower, and otherwise the same.
    pub fn ask_for_huge_pages(&self) {
        #[cfg(target_os = "linux")]
        let _ = self.bytes.advise(memmap2::Advice::HugePage);
    }

    /// The byte that holds a packed cell, and the cell's lowest bit in it.
    #[inline(always)]
    pub const fn packed_place(index: Index) -> (usize, u32) {
        ((index / Self::PER_BYTE) as usize, index % Self::PER_BYTE * BITS)
    }

    #[inline(always)]
    pub fn get(&self, index: Index) -> u8 {
        let (byte, shift) = Self::packed_place(index);
        if self.packed { self.bytes[byte] >> shift & Self::MASK } else { self.bytes[index as usize] }
    }

    #[inline(always)]
    pub fn set(&mut self, index: Index, value: u8) {
        let (byte, shift) = Self::packed_place(index);
        if self.packed {
            self.bytes[byte] = self.bytes[byte] & !(Self::MASK << shift) | value << shift;
        } else {
            self.bytes[index as usize] = value;
        }
    }
}

impl<const BITS: u32> Clone for CellStore<BITS> {
    fn clone(&self) -> Self {
        let mut bytes = zeroes(self.bytes.len()).expect("there is enough memory for a copy of the board");
        bytes.copy_from_slice(&self.bytes);
        Self { bytes, packed: self.packed }
    }
}

/// Fetches a cell of a packed grid's `bytes` into the cache. The index need not lie in them.
#[inline(always)]
pub(in crate::world) fn prefetch(bytes: &[u8], index: Index) {
    let address = bytes.as_ptr().wrapping_add(CellStore::<2>::packed_place(index).0);
    #[cfg(target_arch = "x86_64")]
    // SAFETY: SSE is part of x86-64, and a prefetch reads nothing, whatever its address.
    unsafe {
        std::arch::x86_64::_mm_prefetch::<{ std::arch::x86_64::_MM_HINT_T0 }>(address.cast());
    }
    let _ = address;
}
