//! Deflate with a preset dictionary, so that the names in a link's JSON cost a few bytes each.
//!
//! miniz_oxide takes no dictionary, but the same comes of deflating the dictionary first and
//! leaving that part of the stream out.

use miniz_oxide::deflate::core::{
    CompressorOxide, TDEFLFlush, compress_to_output, create_comp_flags_from_zip_params,
};
use miniz_oxide::inflate::{TINFLStatus, decompress_to_vec_with_limit};

use super::damaged;
use crate::{Result, limits};

/// Part of link format 1: to change one byte would break every link.
const DICTIONARY: &[u8] = concat!(
    r#"{"view":"routes","routes":{"view":"arena","arena":{"view":"tune","experiment":"#,
    r#"{"run":{"settings":{"engine":"paper","seed":"adaptive","seed":"random","seed":"#,
    r#","population":,"length":,"crossover":0.,"mutation":0.0,"selection":"roulette","#,
    r#""selection":"rank","selection":"tournament:","elites":,"cut":"one-point"two-point"uniform"#,
    r#"},"rival":{"engine":"niche","seed":},"generation":"#,
)
.as_bytes();

/// Each part gets its own block, so that walls which do not compress cost nothing extra.
pub(super) fn deflate(map: &[u8], sections: &[u8]) -> Vec<u8> {
    let (level, no_zlib_header, default_strategy) = (6, -15, 0);
    let flags = create_comp_flags_from_zip_params(level, no_zlib_header, default_strategy);
    let mut compressor = Box::new(CompressorOxide::new(flags));
    let mut block = |part: &[u8], flush| {
        let mut bytes = Vec::new();
        compress_to_output(&mut compressor, part, flush, |more| {
            bytes.extend_from_slice(more);
            true
        });
        bytes
    };
    block(DICTIONARY, TDEFLFlush::Sync);
    [block(map, TDEFLFlush::Sync), block(sections, TDEFLFlush::Finish)].concat()
}

pub(super) fn inflate(deflated: &[u8]) -> Result<Vec<u8>> {
    let length = DICTIONARY.len() as u16;
    let stored_block = [&[0][..], &length.to_le_bytes(), &(!length).to_le_bytes(), DICTIONARY];
    let stream = [&stored_block.concat(), deflated].concat();
    match decompress_to_vec_with_limit(&stream, limits::FILE_BYTES) {
        Ok(mut bytes) => Ok(bytes.split_off(DICTIONARY.len())),
        Err(error) if error.status == TINFLStatus::HasMoreOutput => Err(limits::too_many_bytes()),
        Err(_) => Err(damaged()),
    }
}
