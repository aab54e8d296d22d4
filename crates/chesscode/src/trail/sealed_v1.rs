//! A player's link, version 1. docs/formats.md has its bytes.

use base64::{Engine, prelude::BASE64_URL_SAFE_NO_PAD as BASE64};
use crc::{CRC_32_ISO_HDLC, Crc};
use miniz_oxide::{deflate::compress_to_vec, inflate::decompress_to_vec_with_limit};

use super::{
    Flaw, Obstacle, Stage,
    lock_v1::{self, Lock},
};
use crate::puzzle::{Method, Proof};

const KEY: &str = "play=";
/// Of a link, and of a block once it is unpacked.
const MOST_BYTES: usize = 1 << 20;

/// The fragment of a player's link, in an address or a file. It may be damaged.
pub fn find(text: &str) -> Option<&str> {
    let text = text.trim().trim_start_matches('\u{feff}');
    let fragment = text.split_once('#').map_or(text, |(_, fragment)| fragment);
    fragment.starts_with(KEY).then_some(fragment)
}

fn with_length(first: &[u8], rest: &[u8]) -> Vec<u8> {
    [&(first.len() as u32).to_be_bytes(), first, rest].concat()
}

pub(super) fn split(bytes: &[u8]) -> Option<(&[u8], &[u8])> {
    let (&length, rest) = bytes.split_first_chunk()?;
    rest.split_at_checked(u32::from_be_bytes(length) as usize)
}

/// The stages up to the first that has an answer to type, and under its lock the rest.
fn block(proofs: &[Proof], total: usize, passphrase: &str) -> Result<Vec<u8>, Flaw> {
    let (mut lines, mut lock) = (Vec::new(), Vec::new());
    for (place, proof) in proofs.iter().enumerate() {
        let (brief, mut stage) = (&proof.puzzle.brief, Stage::of(proof, total));
        if !brief.forbids_reveal {
            stage.reveal = proof.answers.first().cloned().unwrap_or_default();
        }
        if brief.method == Method::Moves {
            lines.push(Stage { success: brief.success.clone(), ..stage }.write_v1());
            continue;
        }
        let content =
            with_length(brief.success.as_bytes(), &block(&proofs[place + 1..], total, passphrase)?);
        let passphrase = if proof.is_secret { passphrase } else { "" };
        let own = Lock::new(&proof.answers, passphrase, &content).ok_or(Flaw::NoRandomBits)?;
        if proof.is_secret && stage.can_reveal() {
            let key = lock_v1::derive("", passphrase, &own.salt);
            stage.reveal = BASE64.encode(lock_v1::close(&key, stage.reveal.as_bytes()));
        }
        lines.push(stage.write_v1());
        lock = own.to_bytes();
        break;
    }
    let text = lines.join("\n");
    match text.len() {
        0 => Ok(Vec::new()),
        1..=MOST_BYTES => Ok(with_length(&compress_to_vec(text.as_bytes(), 9), &lock)),
        _ => Err(Flaw::TooLong),
    }
}

/// What follows the `#` of a player's link. Each sealing gives another.
///
/// # Errors
///
/// If it would be over 1 MiB, or the system has no random numbers.
pub fn seal(proofs: &[Proof], passphrase: &str) -> Result<String, Flaw> {
    let mut bytes = block(proofs, proofs.len(), passphrase)?;
    bytes.extend(Crc::<u32>::new(&CRC_32_ISO_HDLC).checksum(&bytes).to_be_bytes());
    let fragment = format!("{KEY}1-{}-1", BASE64.encode(bytes));
    if fragment.len() > MOST_BYTES { Err(Flaw::TooLong) } else { Ok(fragment) }
}

/// The first block of a link.
pub(super) fn unpack(fragment: &str) -> Result<Vec<u8>, Obstacle> {
    let text: String = fragment.strip_prefix(KEY).unwrap_or_default().split_whitespace().collect();
    let (version, rest) =
        text.split_once('-').filter(|_| text.len() <= MOST_BYTES).ok_or(Obstacle::Damaged)?;
    if version.parse().is_ok_and(|version: u8| version > 1) {
        return Err(Obstacle::Newer);
    }
    let bytes = rest
        .strip_suffix("-1")
        .filter(|_| version == "1")
        .and_then(|text| BASE64.decode(text).ok());
    let (block, &check) =
        bytes.as_ref().and_then(|bytes| bytes.split_last_chunk()).ok_or(Obstacle::Damaged)?;
    let is_whole = Crc::<u32>::new(&CRC_32_ISO_HDLC).checksum(block) == u32::from_be_bytes(check);
    is_whole.then(|| block.to_vec()).ok_or(Obstacle::Damaged)
}

/// A block's stages, and the lock of its last unless that is an exercise.
pub(super) fn read_block(bytes: &[u8]) -> Option<(Vec<Stage>, Option<Lock>)> {
    let (packed, rest) = split(bytes)?;
    let text = String::from_utf8(decompress_to_vec_with_limit(packed, MOST_BYTES).ok()?).ok()?;
    let stages: Vec<Stage> = text.lines().map(Stage::read_v1).collect::<Option<_>>()?;
    let (last, before) = stages.split_last()?;
    let lock = if last.moves.is_empty() { Some(Lock::from_bytes(rest)?) } else { None };
    before.iter().all(|stage| !stage.moves.is_empty()).then_some((stages, lock))
}
