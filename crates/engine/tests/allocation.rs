//! The search sets its memory aside first, and allocates nothing for a node.

#![allow(unsafe_code)]

use std::{
    alloc::{GlobalAlloc, Layout, System},
    sync::atomic::{AtomicU64, Ordering},
};

use merels_engine::{Engine, Game, Level, Limit, Line, Monitor, Variant};

struct Counting;

static ALLOCATIONS: AtomicU64 = AtomicU64::new(0);

// SAFETY: every call goes on to the system's allocator unchanged.
unsafe impl GlobalAlloc for Counting {
    unsafe fn alloc(&self, layout: Layout) -> *mut u8 {
        ALLOCATIONS.fetch_add(1, Ordering::Relaxed);
        // SAFETY: the caller keeps this method's contract.
        unsafe { System.alloc(layout) }
    }

    unsafe fn dealloc(&self, pointer: *mut u8, layout: Layout) {
        // SAFETY: the caller keeps this method's contract.
        unsafe { System.dealloc(pointer, layout) }
    }
}

#[global_allocator]
static ALLOCATOR: Counting = Counting;

/// Compares the count at each look at the clock with that at the start of the depth.
#[derive(Default)]
struct Watch {
    at_start_of_depth: Option<u64>,
    looks: u64,
}

impl Monitor for Watch {
    fn elapsed_ms(&mut self) -> u32 {
        let now = ALLOCATIONS.load(Ordering::Relaxed);
        assert_eq!(*self.at_start_of_depth.get_or_insert(now), now);
        self.looks += 1;
        0
    }

    fn report(&mut self, _: u8, _: u64, _: &Line) {
        self.at_start_of_depth = None;
    }
}

#[test]
fn nothing_is_allocated_within_a_depth() {
    for level in [Level::HARD, Level::MASTER] {
        let mut watch = Watch::default();
        Engine::new().choose(
            &Game::new(Variant::Lasker.into()),
            level,
            Limit::Nodes(300_000),
            0,
            &mut watch,
        );
        assert!(watch.looks > 250);
    }
}
