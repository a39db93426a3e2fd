//! The least that a program needs with no operating system: an entry point, a heap and a panic
//! handler. Its one system call is Linux's `exit`, so that an emulator can report the result.
#![allow(unsafe_code)]

use core::alloc::{GlobalAlloc, Layout};
use core::arch::asm;
use core::sync::atomic::{AtomicUsize, Ordering::Relaxed};

const HEAP_BYTES: usize = 1 << 28;

static mut HEAP: [u8; HEAP_BYTES] = [0; HEAP_BYTES];

/// Counts the bytes of `HEAP` that it has handed out, and never takes any back.
struct Bump(AtomicUsize);

#[global_allocator]
static ALLOCATOR: Bump = Bump(AtomicUsize::new(0));

// SAFETY: each block is a part of `HEAP` that no other overlaps, with room to be aligned.
unsafe impl GlobalAlloc for Bump {
    unsafe fn alloc(&self, layout: Layout) -> *mut u8 {
        let room = layout.size() + layout.align();
        let used = self.0.fetch_add(room, Relaxed);
        if used.saturating_add(room) > HEAP_BYTES {
            exit(3);
        }
        let start = (&raw mut HEAP).cast::<u8>().wrapping_add(used);
        start.wrapping_add(start.align_offset(layout.align()))
    }

    unsafe fn dealloc(&self, _: *mut u8, _: Layout) {}
}

#[unsafe(no_mangle)]
extern "C" fn _start() -> ! {
    let passed = !crate::CURVES.is_empty()
        && crate::CURVES.iter().all(|(curve, check)| check(curve).is_ok());
    exit(if passed { 0 } else { 1 })
}

#[panic_handler]
fn panic(_: &core::panic::PanicInfo<'_>) -> ! {
    exit(2)
}

fn exit(status: usize) -> ! {
    // SAFETY: the call touches no memory and does not return, so no register needs to survive it.
    unsafe {
        #[cfg(target_arch = "arm")]
        asm!("movs r7, #1", "svc #0", in("r0") status, options(noreturn));
        #[cfg(target_arch = "x86_64")]
        asm!("syscall", in("rax") 60, in("rdi") status, options(noreturn));
    }
}
