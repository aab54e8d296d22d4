//! Lichess's binary FEN, by way of shakmaty's `packed` module.

use shakmaty::packed::PackedSetup;

use super::Position;

pub(crate) const LONGEST: usize = PackedSetup::MAX_BYTES;

/// The bytes of the occupancy and of the men's nibbles.
pub(crate) fn board_length(position: &Position) -> usize {
    8 + position.board.occupied().count_ones().div_ceil(2) as usize
}

/// Packs a position whose rights its board allows. shakmaty strips trailing zero bytes and
/// Lichess does not, so they are put back.
pub(crate) fn pack(position: &Position) -> Option<Vec<u8>> {
    let mut bytes = PackedSetup::pack_standard(&position.to_setup()).ok()?.as_bytes().to_vec();
    bytes.resize(bytes.len().max(board_length(position)), 0);
    Some(bytes)
}

/// Reads almost any bytes: the caller must check the rights, and pack again to compare.
pub(crate) fn unpack(bytes: &[u8]) -> Option<Position> {
    let setup = PackedSetup::try_from_bytes(bytes).ok()?.unpack_standard().ok()?;
    Some(Position::from_setup(&setup))
}
