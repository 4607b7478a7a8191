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
    r#"{"view":"routes","routes":{"count":5,"stretch":1.3,"overlap":0.7,"seed":"#,
    r#"{"view":"tune","experiment":{"kind":"sweep","base":{"x":"crossover","y":"mutation","#,
    r#""x_values":"","y_values":"","measure":"effort","free_length":false,"runs":50,"#,
    r#""generations":100,"budget":5000}}{"view":"arena","arena":{"scene":"seed":1,"cast":["#,
    r#"{"profile":{"behaviour":"vector-track","speed":2.0,"rate":0.25,"damping":1.0,"hold":30,"#,
    r#""random_hold":false,"bias":[0.0,0.0],"as_printed":false,"navigation":"path","routing":"#,
    r#""shortest","separation":true,"zones":{"patrol":2.0,"alert":4.0,"attack":0.9,"health":"#,
    r#"100.0,"flee_below":0.3,"damage":10.0}},"count":1,"at":[,"spread":0.0}],"control":"#,
    r#""autopilot","events":[[0,{"control":{"heading":[0.0,0.0]}}],"strike"],"tick":"#,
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
