//! Checksums of the pages and of the footer.

use std::sync::{Arc, Mutex, PoisonError};

use parquet::{
    column::page::{CompressedPage, PageWriteSpec, PageWriter},
    errors::{ParquetError, Result},
    file::{
        metadata::RowGroupMetaData,
        writer::{SerializedPageWriter, TrackedWrite},
    },
    schema::types::SchemaDescriptor,
};

/// The pages of one column in one row group. The crate checks Parquet's CRC of a page but writes none,
/// so it is put into the header here.
#[derive(Clone, Default)]
pub(super) struct Pages(Arc<Mutex<Vec<u8>>>);

impl Pages {
    pub fn take(&self) -> Vec<u8> {
        std::mem::take(&mut self.0.lock().unwrap_or_else(PoisonError::into_inner))
    }
}

/// In Thrift's compact form, the byte before a number of 32 bits whose field is the next one.
const NEXT_NUMBER: u8 = 0x15;

/// A header's first three fields are numbers, and the fourth is the CRC. A field's first byte has the step from the last.
fn add_checksum(page: &mut Vec<u8>, checksum: u32) -> Option<usize> {
    let mut end = 0;
    for _ in 0..3 {
        let number = page[end..].strip_prefix(&[NEXT_NUMBER])?;
        end += 2 + number.iter().position(|byte| byte & 0x80 == 0)?;
    }
    *page.get_mut(end).filter(|next| **next >= 0x20)? -= 0x10;
    let (mut zigzag, mut field) =
        (checksum << 1 ^ (checksum as i32 >> 31) as u32, vec![NEXT_NUMBER]);
    while zigzag >= 0x80 {
        field.push(zigzag as u8 | 0x80);
        zigzag >>= 7;
    }
    field.push(zigzag as u8);
    page.splice(end..end, field.iter().copied());
    Some(field.len())
}

impl PageWriter for Pages {
    fn write_page(&mut self, page: CompressedPage) -> Result<PageWriteSpec> {
        let (checksum, mut sink) = (crc32fast::hash(page.data()), TrackedWrite::new(Vec::new()));
        let mut spec = SerializedPageWriter::new(&mut sink).write_page(page)?;
        let mut page = sink.into_inner()?;
        let added = add_checksum(&mut page, checksum).ok_or_else(|| {
            ParquetError::General("a page’s header has no room for its checksum".to_owned())
        })?;
        let mut pages = self.0.lock().unwrap_or_else(PoisonError::into_inner);
        (spec.offset, spec.bytes_written) = (pages.len() as u64, page.len() as u64);
        spec.compressed_size += added;
        spec.uncompressed_size += added;
        pages.extend(page);
        Ok(spec)
    }

    fn close(&mut self) -> Result<()> {
        Ok(())
    }
}

/// Parquet has no checksum of its footer. This one covers what gives the pages their meaning and their place.
pub(super) fn footer_digest(schema: &SchemaDescriptor, groups: &[RowGroupMetaData]) -> String {
    let mut digest = crc32fast::Hasher::new();
    for column in schema.columns() {
        digest.update(column.path().parts().join(".").as_bytes());
        let is_text = column.logical_type_ref().is_some();
        digest.update(&[
            column.physical_type() as u8,
            is_text.into(),
            column.max_def_level() as u8,
        ]);
    }
    for group in groups {
        digest.update(&group.num_rows().to_le_bytes());
        for column in group.columns() {
            digest.update(
                &column.dictionary_page_offset().unwrap_or(column.data_page_offset()).to_le_bytes(),
            );
        }
    }
    format!("{:08x}", digest.finalize())
}
