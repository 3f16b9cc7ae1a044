//! Hardware in memory, for the tests and the desktop window. It is no part of the stable interface.

use core::cell::{Cell, RefCell};

use embedded_graphics_core::Pixel;
use embedded_graphics_core::draw_target::DrawTarget;
use embedded_graphics_core::geometry::{OriginDimensions, Size};
use embedded_graphics_core::pixelcolor::{IntoStorage, Rgb565, Rgb888};
use embedded_storage_async::nor_flash::{ErrorType, NorFlash, NorFlashErrorKind, ReadNorFlash};

use crate::SCREEN_SIDE;
use crate::save::Store;

const SECTOR: usize = 4_096;
/// Four sectors.
pub const FLASH_BYTES: usize = 4 * SECTOR;

/// A screen in memory.
#[derive(Debug)]
pub struct Panel {
    /// As `0xRRGGBB`, row by row.
    pub pixels: [u32; SCREEN_SIDE * SCREEN_SIDE],
    /// How many pixels have been written.
    pub writes: usize,
    /// Makes drawing fail.
    pub is_faulty: bool,
    /// Makes drawing do nothing, which is much quicker.
    pub is_unplugged: bool,
}

/// The error of a faulty [`Panel`].
#[derive(Debug, thiserror::Error)]
#[error("the display does not answer")]
pub struct PanelFault;

impl Default for Panel {
    fn default() -> Self {
        let pixels = [0; SCREEN_SIDE * SCREEN_SIDE];
        Self { pixels, writes: 0, is_faulty: false, is_unplugged: false }
    }
}

impl OriginDimensions for Panel {
    fn size(&self) -> Size {
        Size::new_equal(SCREEN_SIDE as u32)
    }
}

impl DrawTarget for Panel {
    type Color = Rgb565;
    type Error = PanelFault;

    fn draw_iter<I: IntoIterator<Item = Pixel<Rgb565>>>(
        &mut self,
        pixels: I,
    ) -> Result<(), PanelFault> {
        if self.is_faulty {
            return Err(PanelFault);
        }
        if self.is_unplugged {
            return Ok(());
        }
        for Pixel(at, color) in pixels {
            self.pixels.as_chunks_mut::<SCREEN_SIDE>().0[at.y as usize][at.x as usize] =
                Rgb888::from(color).into_storage();
            self.writes += 1;
        }
        Ok(())
    }
}

/// NOR flash: writing can only clear bits, and erasing sets a sector's.
#[derive(Clone, Debug)]
pub struct Flash {
    /// The contents.
    pub bytes: RefCell<[u8; FLASH_BYTES]>,
    /// How many more bytes can be written or erased before the power fails.
    pub power: Cell<usize>,
}

impl Default for Flash {
    fn default() -> Self {
        Self { bytes: RefCell::new([0xff; FLASH_BYTES]), power: Cell::new(usize::MAX) }
    }
}

impl Flash {
    /// Flash that is blank after as many of `bytes` as fit.
    pub fn starting_with(bytes: &[u8]) -> Self {
        let flash = Self::default();
        flash.bytes.borrow_mut().iter_mut().zip(bytes).for_each(|(own, byte)| *own = *byte);
        flash
    }

    /// Flash that holds `record` as its save, whatever the record says.
    pub fn with_record(record: &[u8]) -> Self {
        let flash = Self::default();
        let mut store = Store::new(&flash, 0..FLASH_BYTES as u32).expect("these are its sectors");
        store.append(record).expect("the record is short");
        flash
    }

    fn change(
        &self,
        address: usize,
        value: impl FnOnce(u8) -> u8,
    ) -> Result<(), NorFlashErrorKind> {
        self.power.set(self.power.get().checked_sub(1).ok_or(NorFlashErrorKind::Other)?);
        let byte = &mut self.bytes.borrow_mut()[address];
        *byte = value(*byte);
        Ok(())
    }
}

impl ErrorType for &Flash {
    type Error = NorFlashErrorKind;
}

impl ReadNorFlash for &Flash {
    const READ_SIZE: usize = 1;

    async fn read(&mut self, offset: u32, bytes: &mut [u8]) -> Result<(), NorFlashErrorKind> {
        bytes.copy_from_slice(&self.bytes.borrow()[offset as usize..][..bytes.len()]);
        Ok(())
    }

    fn capacity(&self) -> usize {
        FLASH_BYTES
    }
}

impl NorFlash for &Flash {
    const WRITE_SIZE: usize = 1;
    const ERASE_SIZE: usize = SECTOR;

    async fn erase(&mut self, from: u32, to: u32) -> Result<(), NorFlashErrorKind> {
        (from..to).try_for_each(|address| self.change(address as usize, |_| 0xff))
    }

    async fn write(&mut self, offset: u32, bytes: &[u8]) -> Result<(), NorFlashErrorKind> {
        (offset as usize..)
            .zip(bytes)
            .try_for_each(|(address, new)| self.change(address, |old| old & new))
    }
}
