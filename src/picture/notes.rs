//! Taking the notes out of a picture's file without drawing it again.
//!
//! Each format is a row of parts. Only those that are known to draw the picture are kept, since a
//! note can have any name. Whatever follows the end goes too, such as a phone's second picture.

use image::ImageFormat;

#[derive(Default)]
pub struct Bare {
    pub bytes: Vec<u8>,
    pub is_animated: bool,
    /// The file goes on to its proper end.
    pub is_whole: bool,
}

/// None for a format whose parts are not known here.
pub fn without_notes(bytes: &[u8]) -> Option<Bare> {
    let mut bare = Bare::default();
    let end = match image::guess_format(bytes).ok()? {
        ImageFormat::Png => copy_png(bytes, &mut bare),
        ImageFormat::WebP => copy_webp(bytes, &mut bare),
        ImageFormat::Jpeg => copy_jpeg(bytes, &mut bare.bytes),
        ImageFormat::Gif => copy_gif(bytes, &mut bare.bytes),
        _ => return None,
    };
    Some(Bare { is_whole: end.is_some(), ..bare })
}

/// A part is its length, its name, its data and a checksum.
fn copy_png(bytes: &[u8], bare: &mut Bare) -> Option<()> {
    const DRAWN: [&[u8; 4]; 16] = [
        b"IHDR", b"PLTE", b"IDAT", b"IEND", b"tRNS", b"gAMA", b"cHRM", b"sRGB", b"iCCP", b"cICP",
        b"sBIT", b"bKGD", b"pHYs", b"acTL", b"fcTL", b"fdAT",
    ];
    let mut rest = bytes;
    bare.bytes.extend(rest.split_off(..8)?);
    loop {
        let (length, name) = (rest.first_chunk()?, rest.get(4..)?.first_chunk()?);
        let part = rest.split_off(..(u32::from_be_bytes(*length) as usize).checked_add(12)?)?;
        if DRAWN.contains(&name) {
            let (summed, sum) = part[4..].split_last_chunk()?;
            (crc32fast::hash(summed) == u32::from_be_bytes(*sum))
                .then(|| bare.bytes.extend(part))?;
        }
        bare.is_animated |= name == b"acTL";
        if name == b"IEND" {
            return Some(());
        }
    }
}

/// A part is its name, its length and its data, filled up to an even length.
fn copy_webp(bytes: &[u8], bare: &mut Bare) -> Option<()> {
    const DRAWN: [&[u8; 4]; 7] = [b"VP8 ", b"VP8L", b"VP8X", b"ALPH", b"ICCP", b"ANIM", b"ANMF"];
    const HAS_EXIF_OR_XMP: u8 = 0b1100;
    let length_at = |part: &[u8]| Some(u32::from_le_bytes(*part.get(4..)?.first_chunk()?) as usize);
    let mut rest = bytes.get(8..)?.get(4..length_at(bytes)?)?;
    let mut kept = b"WEBP".to_vec();
    while let Some(name) = rest.first_chunk() {
        let (start, length) = (kept.len(), length_at(rest)?);
        let part = rest.split_off(..length.checked_add(8)?)?;
        rest = rest.get(length % 2..).unwrap_or_default();
        if DRAWN.contains(&name) {
            kept.extend(part);
            kept.resize(kept.len() + length % 2, 0);
        }
        if name == b"VP8X" {
            *kept.get_mut(start + 8)? &= !HAS_EXIF_OR_XMP;
        }
        bare.is_animated |= name == b"ANIM";
    }
    bare.bytes = [b"RIFF", &(kept.len() as u32).to_le_bytes()[..], &kept].concat();
    Some(())
}

/// A part is 0xff, its marker, its length and its data. A scan runs on to the next part.
fn copy_jpeg(bytes: &[u8], kept: &mut Vec<u8>) -> Option<()> {
    const COLOURS: [&[u8]; 3] = [b"JFIF\0", b"ICC_PROFILE\0", b"Adobe"];
    const SCAN: u8 = 0xda;
    const END: u8 = 0xd9;
    let mut rest = bytes;
    kept.extend(rest.split_off(..2)?);
    let mut is_in_scan = false;
    loop {
        let is_part = |&at: &usize| !matches!(rest.get(at + 1), Some(0 | 0xd0..=0xd7 | 0xff));
        let between = rest.split_off(..memchr::memchr_iter(0xff, rest).find(is_part)?)?;
        kept.extend(if is_in_scan { between } else { &[] });
        let marker = *rest.get(1)?;
        if marker == END {
            kept.extend([0xff, END]);
            return Some(());
        }
        let length = u16::from_be_bytes(*rest.get(2..)?.first_chunk()?);
        let part = rest.split_off(..2 + usize::from(length.max(2)))?;
        let is_note = matches!(marker, 0xe0..=0xfe);
        if !is_note || COLOURS.iter().any(|name| part[4..].starts_with(name)) {
            kept.extend(part);
        }
        is_in_scan = marker == SCAN;
    }
}

/// A part is a mark, a heading and a row of blocks, each after its length. An empty block ends it.
fn copy_gif(bytes: &[u8], kept: &mut Vec<u8>) -> Option<()> {
    const TIMING: &[u8] = b"!\xf9";
    const LOOPING: &[u8] = b"!\xff\x0bNETSCAPE2.0";
    let palette = |flags: &u8| if flags & 0x80 == 0 { 0 } else { 6 << (flags & 7) };
    let mut rest = bytes;
    kept.extend(rest.split_off(..13 + palette(bytes.get(10)?))?);
    loop {
        let mut length = match rest.first()? {
            b';' => break,
            b'!' => 2,
            b',' => 11 + palette(rest.get(9)?),
            _ => return None,
        };
        while *rest.get(length)? > 0 {
            length += 1 + usize::from(rest[length]);
        }
        let part = rest.split_off(..=length)?;
        if [b",", TIMING, LOOPING].iter().any(|start| part.starts_with(start)) {
            kept.extend(part);
        }
    }
    kept.push(b';');
    Some(())
}
