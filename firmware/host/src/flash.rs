//! Two pages of flash in a file. As in the chip, a write can only clear bits.

use std::ops::Range;
use std::path::PathBuf;
use std::{fs, io};

use embedded_storage_async::nor_flash::{ErrorType, NorFlash, NorFlashErrorKind, ReadNorFlash};

pub(crate) const PAGES: Range<u32> = 0..8192;
const ERASED: u8 = 0xff;

pub(crate) struct FileFlash {
    file: PathBuf,
    bytes: Vec<u8>,
}

impl FileFlash {
    pub(crate) fn open(file: PathBuf) -> io::Result<Self> {
        let mut bytes = if file.exists() { fs::read(&file)? } else { Vec::new() };
        bytes.resize(PAGES.len(), ERASED);
        Ok(Self { file, bytes })
    }

    fn cells(&mut self, offset: u32, length: usize) -> Result<&mut [u8], NorFlashErrorKind> {
        self.bytes.get_mut(offset as usize..offset as usize + length).ok_or(NorFlashErrorKind::OutOfBounds)
    }

    fn save(&self) -> Result<(), NorFlashErrorKind> {
        fs::write(&self.file, &self.bytes).map_err(|_| NorFlashErrorKind::Other)
    }
}

impl ErrorType for FileFlash {
    type Error = NorFlashErrorKind;
}

impl ReadNorFlash for FileFlash {
    const READ_SIZE: usize = 1;

    async fn read(&mut self, offset: u32, bytes: &mut [u8]) -> Result<(), Self::Error> {
        bytes.copy_from_slice(self.cells(offset, bytes.len())?);
        Ok(())
    }

    fn capacity(&self) -> usize {
        self.bytes.len()
    }
}

impl NorFlash for FileFlash {
    const WRITE_SIZE: usize = 4;
    const ERASE_SIZE: usize = 4096;

    async fn erase(&mut self, from: u32, to: u32) -> Result<(), Self::Error> {
        self.cells(from, (from..to).len())?.fill(ERASED);
        self.save()
    }

    async fn write(&mut self, offset: u32, bytes: &[u8]) -> Result<(), Self::Error> {
        if !(offset as usize).is_multiple_of(Self::WRITE_SIZE) || !bytes.len().is_multiple_of(Self::WRITE_SIZE) {
            return Err(NorFlashErrorKind::NotAligned);
        }
        for (cell, byte) in self.cells(offset, bytes.len())?.iter_mut().zip(bytes) {
            *cell &= byte;
        }
        self.save()
    }
}
