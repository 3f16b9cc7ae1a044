//! After a panic or a fault, say so and start again from the saved game.

use core::panic::PanicInfo;

use cortex_m::peripheral::SCB;
use cortex_m_rt::{ExceptionFrame, exception};

/// A tenth of a second, for a debug probe to collect the message.
const CYCLES_BEFORE_RESTART: u32 = 12_500_000;

fn restart() -> ! {
    cortex_m::asm::delay(CYCLES_BEFORE_RESTART);
    SCB::sys_reset()
}

#[panic_handler]
fn panic(info: &PanicInfo<'_>) -> ! {
    defmt::error!("{}", defmt::Display2Format(info));
    restart()
}

#[allow(unsafe_code, reason = "cortex-m-rt requires this signature")]
#[exception]
unsafe fn HardFault(frame: &ExceptionFrame) -> ! {
    defmt::error!("hard fault at {=u32:#x}", frame.pc());
    restart()
}
