//! Memory for truth tables.

use std::{
    alloc::{Layout, handle_alloc_error},
    ops::{Deref, DerefMut},
};

use memmap2::MmapMut;

/// Zeroed words, aligned for any vector and in huge pages where the system has them: blocks are
/// read in no order, and with small pages most of the time goes into finding them.
pub struct Words(MmapMut);

impl Words {
    pub fn zeroed(count: usize) -> Self {
        let map = MmapMut::map_anon(8 * count).unwrap_or_else(|_| {
            handle_alloc_error(Layout::array::<u64>(count).unwrap_or(Layout::new::<u64>()))
        });
        #[cfg(target_os = "linux")]
        let _ = map.advise(memmap2::Advice::HugePage);
        Self(map)
    }
}

impl Deref for Words {
    type Target = [u64];

    #[inline]
    fn deref(&self) -> &[u64] {
        bytemuck::cast_slice(&self.0)
    }
}

impl DerefMut for Words {
    #[inline]
    fn deref_mut(&mut self) -> &mut [u64] {
        bytemuck::cast_slice_mut(&mut self.0)
    }
}
