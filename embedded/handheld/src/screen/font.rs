//! The glyphs that `assets/make-glyphs.sh` draws.

pub const HEIGHT: usize = 20;

static GLYPHS: &[u8] = include_bytes!("../../assets/glyphs.bin");

#[derive(Clone, Copy)]
pub struct Glyph {
    pub width: usize,
    pixels: &'static [u8],
}

impl Glyph {
    pub fn of(character: char) -> Option<Self> {
        let mut rest = GLYPHS;
        loop {
            let (&[low, high, width], after) = rest.split_first_chunk()?;
            let (pixels, next) = after.split_at_checked(usize::from(width) * HEIGHT)?;
            if u32::from(u16::from_le_bytes([low, high])) == u32::from(character) {
                return Some(Self { width: width.into(), pixels });
            }
            rest = next;
        }
    }

    /// How much of each pixel in a row it covers.
    pub fn row(&self, y: usize) -> &'static [u8] {
        self.pixels.get(y * self.width..(y + 1) * self.width).unwrap_or_default()
    }
}

#[cfg(test)]
mod tests {
    use super::Glyph;

    #[test]
    fn every_character_of_both_languages_has_a_glyph() {
        let mut characters = include_str!("../words.rs").chars().filter(|c| !c.is_control());
        assert_eq!(characters.find(|&c| Glyph::of(c).is_none()), None, "run assets/make-glyphs.sh");
    }
}
