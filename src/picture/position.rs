//! Where a photo was taken, as cameras note it in Exif and editors in XMP.

use std::io::Cursor;
use std::ops::Range;

use exif::{In, Tag, Value};
use memchr::memmem;

pub fn holds_position(bytes: &[u8]) -> bool {
    !in_exif(bytes).is_empty() || !in_xmp(bytes).is_empty()
}

/// For a format that cannot be remade, such as HEIC. The numbers are zeroed where they stand.
pub fn without_position(mut bytes: Vec<u8>) -> Vec<u8> {
    for range in in_exif(&bytes) {
        bytes[range].fill(0);
    }
    for range in in_xmp(&bytes) {
        bytes[range]
            .iter_mut()
            .filter(|byte| byte.is_ascii_digit())
            .for_each(|digit| *digit = b'0');
    }
    bytes
}

fn in_exif(bytes: &[u8]) -> Vec<Range<usize>> {
    let read =
        exif::Reader::new().continue_on_error(true).read_from_container(&mut Cursor::new(bytes));
    let Ok(exif) = read.or_else(|error| error.distill_partial_result(drop)) else {
        return Vec::new();
    };
    let as_bytes = if exif.little_endian() { u32::to_le_bytes } else { u32::to_be_bytes };
    let mut ranges = Vec::new();
    for tag in [Tag::GPSLatitude, Tag::GPSLongitude] {
        // A phone without a signal writes zeros.
        if let Some(Value::Rational(parts)) =
            exif.get_field(tag, In::PRIMARY).map(|field| &field.value)
            && parts.iter().any(|part| part.num != 0)
        {
            let stored: Vec<u8> =
                parts.iter().flat_map(|part| [part.num, part.denom]).flat_map(as_bytes).collect();
            ranges
                .extend(memmem::find_iter(bytes, &stored).map(|start| start..start + stored.len()));
        }
    }
    ranges
}

/// `exif:GPSLatitude="52,31.2N"`, or the same as an element.
fn in_xmp(bytes: &[u8]) -> Vec<Range<usize>> {
    let value_after = |name: &'static str| {
        memmem::find_iter(bytes, name).map(move |start| {
            let start = start + name.len();
            let is_value = |byte: &&u8| byte.is_ascii_digit() || b"=\"'>,.-".contains(byte);
            start..start + bytes[start..].iter().take_while(is_value).count()
        })
    };
    let values = [":GPSLatitude", ":GPSLongitude"].into_iter().flat_map(value_after);
    values
        .filter(|range| bytes[range.clone()].iter().any(|byte| matches!(byte, b'1'..=b'9')))
        .collect()
}
