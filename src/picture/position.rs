//! Where a photo was taken, as cameras note it in Exif and editors in XMP.

use std::io::Cursor;
use std::ops::Range;

use exif::{In, Tag, Value};
use memchr::memmem;

pub fn holds_position(bytes: &[u8]) -> bool {
    let is_in = |bytes: &[u8]| !in_exif(bytes).is_empty() || !in_xmp(bytes).is_empty();
    is_in(bytes) || png_texts(bytes).iter().any(|text| is_in(text))
}

/// For a format that cannot be remade, such as HEIC. The position, Exif's texts and all of XMP
/// are overwritten where they stand.
pub fn blanked(mut bytes: Vec<u8>) -> Vec<u8> {
    for range in in_exif(&bytes).into_iter().chain(exif_texts(&bytes)) {
        bytes[range].fill(0);
    }
    let packet = |start: usize| {
        const END: &str = "</x:xmpmeta>";
        Some(start..start + memmem::find(&bytes[start..], END.as_bytes())? + END.len())
    };
    let packets: Vec<_> =
        memmem::find_iter(&bytes, "<x:xmpmeta").map_while(packet).take(8).collect();
    for range in packets {
        bytes[range].fill(b' ');
    }
    for range in in_xmp(&bytes) {
        bytes[range]
            .iter_mut()
            .filter(|byte| byte.is_ascii_digit())
            .for_each(|digit| *digit = b'0');
    }
    bytes
}

/// Each as `key=text`. ImageMagick writes a whole profile as hex digits, and that is unpacked.
fn png_texts(bytes: &[u8]) -> Vec<Vec<u8>> {
    let Ok(mut reader) = png::Decoder::new(Cursor::new(bytes)).read_info() else {
        return Vec::new();
    };
    // Some texts come after the picture. Those before any damage are still read.
    let _ = reader.finish();
    let info = reader.info();
    let plain =
        info.uncompressed_latin1_text.iter().map(|one| (&one.keyword, Some(one.text.clone())));
    let packed = info.compressed_latin1_text.iter().map(|one| {
        let mut text = one.clone();
        (&one.keyword, text.decompress_text().and_then(|()| text.get_text()).ok())
    });
    let unicode = info.utf8_text.iter().map(|one| {
        let mut text = one.clone();
        (&one.keyword, text.decompress_text().and_then(|()| text.get_text()).ok())
    });
    let unpacked = |(key, text): (&String, Option<String>)| match key.starts_with("Raw profile") {
        true => Some(raw_profile(&text?)),
        false => Some(format!("{key}={}", text?).into_bytes()),
    };
    plain.chain(packed).chain(unicode).filter_map(unpacked).collect()
}

/// Its name and its length come first.
fn raw_profile(text: &str) -> Vec<u8> {
    let digits =
        text.split_whitespace().skip(2).flat_map(str::chars).filter_map(|c| c.to_digit(16));
    let digits: Vec<u32> = digits.collect();
    let bytes: Vec<u8> =
        digits.chunks_exact(2).map(|pair| (pair[0] * 16 + pair[1]) as u8).collect();
    bytes.strip_prefix(b"Exif\0\0").unwrap_or(&bytes).to_vec()
}

fn exif_of(bytes: &[u8]) -> Option<exif::Exif> {
    let read =
        exif::Reader::new().continue_on_error(true).read_from_container(&mut Cursor::new(bytes));
    read.or_else(|error| error.distill_partial_result(drop)).ok()
}

/// Such as the camera, its owner and the time. A short one could be found in the picture by chance.
fn exif_texts(bytes: &[u8]) -> Vec<Range<usize>> {
    let Some(exif) = exif_of(bytes) else { return Vec::new() };
    let texts = exif.fields().flat_map(|field| match &field.value {
        Value::Ascii(texts) => &texts[..],
        Value::Undefined(text, _) if [Tag::UserComment, Tag::MakerNote].contains(&field.tag) => {
            std::slice::from_ref(text)
        }
        _ => &[],
    });
    let long = texts.filter(|text| text.len() > 4).take(64);
    long.flat_map(|text| memmem::find_iter(bytes, text).map(|start| start..start + text.len()))
        .collect()
}

fn in_exif(bytes: &[u8]) -> Vec<Range<usize>> {
    let Some(exif) = exif_of(bytes) else { return Vec::new() };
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
