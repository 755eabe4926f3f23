//! Has glibc give freed memory back to the system. Other allocators do that by themselves.

/// From now on, a freed block of 256 KiB or more goes back at once. Otherwise up to 64 MiB stay after a photo.
pub fn give_large_blocks_back() {
    #[cfg(all(target_os = "linux", target_env = "gnu"))]
    // SAFETY: it takes two plain numbers.
    unsafe {
        libc::mallopt(libc::M_MMAP_THRESHOLD, 256 << 10);
    }
}

/// Gives back the free pages that lie between blocks in use. The caches of earlier acts leave 15 MiB of those.
pub fn give_free_pages_back() {
    #[cfg(all(target_os = "linux", target_env = "gnu"))]
    // SAFETY: it takes a plain number.
    unsafe {
        libc::malloc_trim(0);
    }
}
