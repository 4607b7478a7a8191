//! Bytes as letters and digits, wrapped so that a cut-off text is told from a damaged one.
//!
//! Five digits give the length of the body and a sixth checks those five. The body is a CRC-32
//! and the payload, eight bytes to eleven digits. Base 62 is 3% longer than base 64, but chat
//! programs read `_` and `-` as formatting.

use super::damaged;
use crate::Result;
use crate::checksum::CRC_32;

const DIGITS: &[u8; 62] = b"0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz";
const LENGTH_DIGITS: usize = 5;
const WORD_DIGITS: usize = 11;

pub(super) fn encode(payload: &[u8]) -> String {
    let mut bytes = [&[0; 4], payload].concat();
    bytes.resize(bytes.len().next_multiple_of(8), 0);
    let checksum = CRC_32.checksum(&bytes[4..]);
    bytes[..4].copy_from_slice(&checksum.to_le_bytes());

    let (words, _) = bytes.as_chunks();
    let mut digits = Vec::new();
    push_number(&mut digits, (words.len() * WORD_DIGITS) as u64, LENGTH_DIGITS);
    digits.push(check_digit(&digits));
    for &word in words {
        push_number(&mut digits, u64::from_le_bytes(word), WORD_DIGITS);
    }
    digits.into_iter().map(|digit| char::from(DIGITS[usize::from(digit)])).collect()
}

/// The payload, followed by up to seven zeros.
pub(super) fn decode(text: &str) -> Result<Vec<u8>> {
    let digits: Vec<u8> = text.bytes().map(digit).collect::<Option<_>>().ok_or_else(damaged)?;
    let Some((length, [check, body @ ..])) = digits.split_at_checked(LENGTH_DIGITS) else {
        return Err(super::cut_off());
    };
    let expected = number(length).filter(|_| *check == check_digit(length)).ok_or_else(damaged)?;
    if (body.len() as u64) < expected {
        return Err(super::cut_off());
    }
    let mut bytes = Vec::new();
    for word in body.chunks(WORD_DIGITS) {
        bytes.extend(number(word).ok_or_else(damaged)?.to_le_bytes());
    }
    match bytes.split_first_chunk() {
        Some((checksum, payload))
            if body.len() as u64 == expected
                && u32::from_le_bytes(*checksum) == CRC_32.checksum(payload) =>
        {
            Ok(payload.to_vec())
        }
        _ => Err(damaged()),
    }
}

fn digit(character: u8) -> Option<u8> {
    match character {
        b'0'..=b'9' => Some(character - b'0'),
        b'A'..=b'Z' => Some(character - b'A' + 10),
        b'a'..=b'z' => Some(character - b'a' + 36),
        _ => None,
    }
}

fn check_digit(digits: &[u8]) -> u8 {
    digits.iter().fold(0, |sum, digit| (sum + digit) % 62)
}

/// Least significant digit first.
fn push_number(digits: &mut Vec<u8>, mut number: u64, count: usize) {
    for _ in 0..count {
        digits.push((number % 62) as u8);
        number /= 62;
    }
}

fn number(digits: &[u8]) -> Option<u64> {
    digits.iter().rev().try_fold(0u64, |sum, &digit| sum.checked_mul(62)?.checked_add(digit.into()))
}
