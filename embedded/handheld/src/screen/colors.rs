//! The palette, and mixing for smooth edges.

use embedded_graphics_core::pixelcolor::{Rgb565, RgbColor};

const fn rgb(hex: u32) -> Rgb565 {
    Rgb565::new((hex >> 19) as u8, (hex >> 10) as u8 & 63, hex as u8 >> 3)
}

pub const FELT: Rgb565 = rgb(0x20_8858);
pub const GRID: Rgb565 = rgb(0x10_5838);
pub const BLACK: Rgb565 = rgb(0x08_0808);
pub const WHITE: Rgb565 = rgb(0xf8_f8f8);
pub const PANEL: Rgb565 = rgb(0x20_282c);
pub const RAISED: Rgb565 = rgb(0x38_4448);
pub const FAINT: Rgb565 = rgb(0xa8_b4b0);
pub const ACCENT: Rgb565 = rgb(0x50_d098);
pub const GOLD: Rgb565 = rgb(0xf8_cc48);
pub const RED: Rgb565 = rgb(0xf8_5848);

/// How much of a pixel a shape covers when it covers all of it.
pub const OPAQUE: u8 = 15;

#[inline]
pub fn mix(ground: Rgb565, ink: Rgb565, cover: u8) -> Rgb565 {
    // Times 17 and over 256 is over 15, without a division.
    let channel = |ground: u8, ink: u8| {
        (((u32::from(ground) * u32::from(OPAQUE - cover) + u32::from(ink) * u32::from(cover)) * 17
            + 128)
            >> 8) as u8
    };
    match cover {
        0 => ground,
        OPAQUE => ink,
        _ => Rgb565::new(
            channel(ground.r(), ink.r()),
            channel(ground.g(), ink.g()),
            channel(ground.b(), ink.b()),
        ),
    }
}
