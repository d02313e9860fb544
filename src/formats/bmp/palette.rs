//! Pictures whose pixels are the numbers of colours in a table.

use super::{Error, Header, rows};

/// A colour for every number that a byte can hold, so that no look-up can miss.
pub struct Palette([[u8; 4]; 256]);

impl Palette {
    /// Numbers past the end of the file's palette are black.
    pub fn read(header: &Header, file: &[u8]) -> Result<Self, Error> {
        let bytes = file.get(header.palette.clone());
        let bytes = bytes.ok_or(Error::truncated(file, "palette"))?;
        let entries = bytes.chunks_exact(header.version.palette_entry_bytes());
        let mut colours = [[0, 0, 0, 255]; 256];
        for (colour, entry) in colours.iter_mut().zip(entries) {
            *colour = [entry[2], entry[1], entry[0], 255];
        }
        Ok(Self(colours))
    }

    pub fn colour(&self, number: u8) -> [u8; 4] {
        self.0[usize::from(number)]
    }

    /// Looks up a row of numbers, each `bits` wide.
    pub fn unpack(&self, bits: u16, bytes: &[u8], row: &mut [[u8; 4]]) {
        // With the width known to the compiler, each loop is several times faster.
        match bits {
            1 => self.unpack_bits(1, bytes, row),
            2 => self.unpack_bits(2, bytes, row),
            4 => self.unpack_bits(4, bytes, row),
            _ => self.unpack_bytes(bytes, row),
        }
    }

    fn unpack_bytes(&self, numbers: &[u8], row: &mut [[u8; 4]]) {
        for (pixel, &number) in row.iter_mut().zip(numbers) {
            *pixel = self.colour(number);
        }
    }

    #[inline(always)]
    // ANCHOR: unpack
    fn unpack_bits(&self, bits: usize, bytes: &[u8], row: &mut [[u8; 4]]) {
        let mask = u8::MAX >> (8 - bits);
        for (pixels, byte) in row.chunks_mut(8 / bits).zip(bytes) {
            for (place, pixel) in pixels.iter_mut().enumerate() {
                // The leftmost pixel is in the highest bits.
                let shift = 8 - bits * (place + 1);
                *pixel = self.colour((byte >> shift) & mask);
            }
        }
    }
    // ANCHOR_END: unpack
}

pub fn decode(header: &Header, file: &[u8]) -> Result<Vec<[u8; 4]>, Error> {
    let palette = Palette::read(header, file)?;
    rows::decode(header, file, &|bytes, row| palette.unpack(header.bits, bytes, row))
}
