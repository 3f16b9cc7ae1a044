//! The least firmware that plays a whole game with the classic engine. The emulator's tests
//! measure its flash and stack, which are what the core costs someone else's firmware.

#![no_std]
#![no_main]

use core::hint::black_box;

use embassy_rp as _; // For the boot loader and the interrupt vectors.
use outflank_core::{Classic, Node, Playouts, Position, Search};
use rand_core::SeedableRng;
use rand_xorshift::XorShiftRng;
use static_cell::ConstStaticCell;

#[cortex_m_rt::entry]
fn main() -> ! {
    static POOL: ConstStaticCell<[Node; 256]> = ConstStaticCell::new([Node::EMPTY; _]);
    let (mut rng, mut position) = (XorShiftRng::seed_from_u64(black_box(1)), Position::START);
    if let Ok(mut search) = Search::new(POOL.take(), position, black_box(Classic::TUNED)) {
        while let Some(Ok(next)) = {
            search.set_root(position);
            (0..100).for_each(|_| search.step(&mut Playouts::default(), &mut rng));
            search.best().map(|best| position.play(best))
        } {
            position = next;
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
