//! An ST7789 controller, with the settings for the glass in front of it.

use embedded_hal::delay::DelayNs;
use mipidsi::dcs::{InterfaceExt, SetAddressMode};
use mipidsi::interface::Interface;
use mipidsi::models::{Model, ModelInitError, ST7789};
use mipidsi::options::ModelOptions;

/// An ST7789 command, and its arguments.
pub type Setting = (u8, &'static [u8]);

/// The voltages and gamma curves that Waveshare and Pimoroni both give their panels.
const USUAL: [Setting; 6] = [
    (0xc2, &[0x01]),                                                     // VDVVRHEN
    (0xc3, &[0x12]),                                                     // VRHS
    (0xc4, &[0x20]),                                                     // VDVS
    (0xd0, &[0xa4, 0xa1]),                                               // PWCTRL1
    (0xe0, b"\xd0\x04\x0d\x11\x13\x2b\x3f\x54\x4c\x18\x0d\x0b\x1f\x23"), // PVGAMCTRL
    (0xe1, b"\xd0\x04\x0c\x11\x13\x2c\x3f\x44\x51\x2f\x1f\x1f\x20\x23"), // NVGAMCTRL
];

/// Starts as a plain ST7789 does, and then takes the usual settings and these.
pub struct Panel(pub &'static [Setting]);

impl Model for Panel {
    type ColorFormat = <ST7789 as Model>::ColorFormat;
    const FRAMEBUFFER_SIZE: (u16, u16) = ST7789::FRAMEBUFFER_SIZE;

    fn init<D: DelayNs, I: Interface>(
        &mut self,
        interface: &mut I,
        delay: &mut D,
        options: &ModelOptions,
    ) -> Result<SetAddressMode, ModelInitError<I::Error>> {
        let mode = ST7789.init(interface, delay, options)?;
        for &(command, arguments) in USUAL.iter().chain(self.0) {
            interface.write_raw(command, arguments)?;
        }
        Ok(mode)
    }
}
