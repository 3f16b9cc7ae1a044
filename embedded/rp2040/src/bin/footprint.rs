//! The least firmware that plays a whole game with the classic engine. The emulator's tests
//! measure its flash and stack, which are what the core costs someone else's firmware.

#![no_std]
#![no_main]

use core::hint::black_box;

use outflank_core::{Classic, Node, Playouts, Position, Search};
use rand_core::SeedableRng;
use rand_xorshift::XorShiftRng;
use rp_pac as _; // For the interrupt vectors.

/// The second-stage boot loader, without the rest of a HAL, which would be measured too.
#[allow(unsafe_code, reason = "the boot ROM looks for it at a fixed address")]
#[unsafe(link_section = ".boot2")]
#[used]
static BOOT2: [u8; 256] = rp2040_boot2::BOOT_LOADER_W25Q080;

#[cortex_m_rt::entry]
fn main() -> ! {
    static mut POOL: [Node; 256] = [Node::EMPTY; _];
    let mut rng = XorShiftRng::seed_from_u64(black_box(1));
    let mut position = Position::START;
    if let Ok(mut search) = Search::new(POOL, position, black_box(Classic::TUNED)) {
        loop {
            (0..100).for_each(|_| search.step(&mut Playouts::default(), &mut rng));
            let Some(Ok(next)) = search.best().map(|best| position.play(best)) else { break };
            position = next;
            search.set_root(position);
        }
    }
    loop {
        if position.is_over() {
            cortex_m::asm::bkpt();
        }
    }
}

#[panic_handler]
fn panic(_: &core::panic::PanicInfo<'_>) -> ! {
    cortex_m::asm::udf()
}
