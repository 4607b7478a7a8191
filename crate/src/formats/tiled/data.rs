//! The tile ids of a layer or chunk, in each of Tiled's encodings.

use base64::Engine;
use base64::engine::general_purpose::{GeneralPurpose, NO_PAD};
use miniz_oxide::inflate::{decompress_to_vec_with_limit, decompress_to_vec_zlib_with_limit};
use ruzstd::decoding::FrameDecoder;
use ruzstd::decoding::errors::FrameDecoderError;

use crate::checksum::CRC_32;
use crate::formats::level::{Values, damaged_layer, wrong_count};
use crate::formats::text::excerpt;
use crate::formats::tree::{Tree, as_id};
use crate::{Result, limits};

const BASE64: GeneralPurpose =
    GeneralPurpose::new(&base64::alphabet::STANDARD, NO_PAD.with_decode_allow_trailing_bits(true));

/// The `count` ids of `data`, with their flags, encoded as `layer` says. Nothing unpacks past that
/// count.
pub(super) fn ids(layer: &Tree, data: &Tree, count: usize) -> Result<Values> {
    let name = layer.text("name");
    let ids = match data {
        Tree::Ids(ids) => Some(ids.clone()),
        Tree::Text(text) if layer.text("encoding") == "base64" => {
            let letters = text.replace(|c: char| c.is_ascii_whitespace() || c == '=', "");
            let packed = BASE64.decode(letters).map_err(|_| damaged_layer(name))?;
            let (name, compression) = (excerpt(name), excerpt(layer.text("compression")));
            return Ok(Values::Packed(Box::new(move || {
                let bytes = unpack(&packed, &name, &compression, count * 4)?;
                let ids = bytes.filter(|bytes| bytes.len() % 4 == 0).map(|bytes| {
                    bytes.as_chunks().0.iter().map(|&id| u32::from_le_bytes(id)).collect()
                });
                counted(ids, &name, count)
            })));
        }
        Tree::Text(text) => {
            let words = text.split([',', '\n']).map(str::trim).filter(|word| !word.is_empty());
            words.map(|word| as_id(word.parse::<i64>().ok()? as f64)).collect()
        }
        _ => None,
    };
    counted(ids, name, count).map(Values::Plain)
}

fn counted(ids: Option<Vec<u32>>, name: &str, count: usize) -> Result<Vec<u32>> {
    let ids = ids.ok_or_else(|| damaged_layer(name))?;
    if ids.len() == count { Ok(ids) } else { Err(wrong_count(name, ids.len(), count)) }
}

/// `None` if the bytes are damaged.
fn unpack(packed: &[u8], layer: &str, compression: &str, size: usize) -> Result<Option<Vec<u8>>> {
    // Room for a little too much, so that a wrong count can be reported as one.
    let limit = (size * 2).clamp(256, limits::FILE_BYTES);
    let unpacked = match compression {
        "" => return Ok(Some(packed.to_vec())),
        "zlib" => decompress_to_vec_zlib_with_limit(packed, limit).map_err(|e| e.output.len()),
        "gzip" => gunzip(packed, limit),
        "zstd" => unzstd(packed, limit),
        found => {
            return Err(message!(
                "unknown-compression",
                "the layer \"{layer}\" is packed with {found}; use zlib, gzip, zstd or CSV",
                layer,
                found,
            ));
        }
    };
    if unpacked == Err(limit) {
        return Err(message!(
            "layer-overflows",
            "the layer \"{layer}\" unpacks to more than its limit of {cells} cells, or is damaged",
            layer,
            cells = size / 4,
        ));
    }
    Ok(unpacked.ok())
}

/// The bytes, or how many had come out when it failed.
type Unpacked = Result<Vec<u8>, usize>;

fn gunzip(packed: &[u8], limit: usize) -> Unpacked {
    let (body, checksum) = gzip_body(packed).ok_or(0usize)?;
    let bytes = decompress_to_vec_with_limit(body, limit).map_err(|error| error.output.len())?;
    if CRC_32.checksum(&bytes).to_le_bytes() == checksum { Ok(bytes) } else { Err(0) }
}

/// The deflate stream of a gzip file (RFC 1952), and its checksum.
fn gzip_body(packed: &[u8]) -> Option<(&[u8], &[u8])> {
    let (&[0x1f, 0x8b, 8, flags, ..], mut rest) = packed.split_first_chunk::<10>()? else {
        return None;
    };
    let [header_checksum, extra, name, comment] = [2, 4, 8, 16].map(|bit| flags & bit != 0);
    if extra {
        let (length, after) = rest.split_first_chunk()?;
        rest = after.get(u16::from_le_bytes(*length).into()..)?;
    }
    for _ in 0..u8::from(name) + u8::from(comment) {
        rest = &rest[rest.iter().position(|&byte| byte == 0)? + 1..];
    }
    let (body, trailer) = rest.get(2 * usize::from(header_checksum)..)?.split_last_chunk::<8>()?;
    Some((body, &trailer[..4]))
}

fn unzstd(packed: &[u8], limit: usize) -> Unpacked {
    let mut decoder = FrameDecoder::new();
    decoder.set_max_window_size(limits::FILE_BYTES as u64);
    let mut bytes = vec![0; limit];
    match decoder.decode_all(packed, &mut bytes) {
        Ok(length) => bytes.truncate(length),
        Err(FrameDecoderError::TargetTooSmall) => return Err(limit),
        Err(_) => return Err(0),
    }
    Ok(bytes)
}
