//! CRC-32, the checksum of gzip, PNG and links.

use crc::{CRC_32_ISO_HDLC, Crc};

pub(crate) static CRC_32: Crc<u32> = Crc::<u32>::new(&CRC_32_ISO_HDLC);
