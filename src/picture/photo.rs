//! Photos as they are published: small, upright, and with nothing that the camera noted.

use std::io::Cursor;

use image::codecs::jpeg::JpegEncoder;
use image::codecs::png::PngEncoder;
use image::codecs::webp::WebPEncoder;
use image::error::{LimitError, LimitErrorKind};
use image::{
    DynamicImage, ImageDecoder, ImageEncoder, ImageError, ImageFormat, ImageReader, ImageResult,
};

use super::position::without_position;
use crate::limits;

const LONGEST_SIDE: u32 = 1600;
const PORTRAIT_SIDE: u32 = 320;
const QUALITY: u8 = 80;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Framing {
    /// For a picture that keeps its own address, and so its format.
    AsItsName,
    Jpeg,
    SquareJpeg,
}

pub fn can_remake(extension: &str) -> bool {
    ["jpg", "jpeg", "jfif", "png", "webp"].contains(&extension)
}

/// One that cannot be read is published as it is, less its position. `check` tells of those.
pub fn publishable(bytes: Vec<u8>, framing: Framing) -> Vec<u8> {
    remake(&bytes, framing).ok().flatten().unwrap_or_else(|| without_position(bytes))
}

pub fn check(bytes: &[u8]) -> ImageResult<()> {
    open(bytes).map(drop)
}

/// The decoder fills what is missing of a JPEG with grey, and says nothing.
pub fn is_cut_short(bytes: &[u8]) -> bool {
    let Some(mut rest) = bytes.strip_prefix(&[0xff, 0xd8]) else { return false };
    // A thumbnail, with an end of its own, lies in a segment before the scan.
    while let &[0xff, marker, high, low, ..] = rest
        && marker != 0xda
    {
        rest = rest.get(2 + usize::from(u16::from_be_bytes([high, low]))..).unwrap_or_default();
    }
    memchr::memmem::find(rest, &[0xff, 0xd9]).is_none()
}

fn open(bytes: &[u8]) -> ImageResult<(impl ImageDecoder, ImageFormat)> {
    let format = image::guess_format(bytes)?;
    let decoder = ImageReader::with_format(Cursor::new(bytes), format).into_decoder()?;
    let (width, height) = decoder.dimensions();
    if u64::from(width) * u64::from(height) > limits::PICTURE_PIXELS {
        return Err(ImageError::Limits(LimitError::from_kind(LimitErrorKind::DimensionError)));
    }
    Ok((decoder, format))
}

/// None if it is best left alone, as a small diagram or animation is.
fn remake(bytes: &[u8], framing: Framing) -> ImageResult<Option<Vec<u8>>> {
    let (mut decoder, format) = open(bytes)?;
    let (width, height) = decoder.dimensions();
    let is_small = width.max(height) <= LONGEST_SIDE;
    let is_bare = decoder.exif_metadata()?.is_none() && decoder.xmp_metadata()?.is_none();
    if framing == Framing::AsItsName
        && is_small
        && is_bare
        && bytes.len() as u64 <= limits::MEGABYTE
    {
        return Ok(None);
    }
    let orientation = decoder.orientation()?;
    // A profile for print or for greys would not fit the colours that are written.
    let profile = decoder.icc_profile()?.filter(|profile| profile.get(16..20) == Some(b"RGB "));
    let mut picture = DynamicImage::from_decoder(decoder)?;
    if framing == Framing::SquareJpeg {
        let side = width.min(height);
        let square = picture.crop_imm((width - side) / 2, (height - side) / 2, side, side);
        picture = square.thumbnail(side.min(PORTRAIT_SIDE), side.min(PORTRAIT_SIDE));
    } else if !is_small {
        picture = picture.thumbnail(LONGEST_SIDE, LONGEST_SIDE);
    }
    picture.apply_orientation(orientation);
    let mut output = Vec::new();
    match (framing, format) {
        (Framing::AsItsName, ImageFormat::Png) => {
            encode(picture, profile, PngEncoder::new(&mut output))
        }
        (Framing::AsItsName, ImageFormat::WebP) => {
            encode(picture, profile, WebPEncoder::new_lossless(&mut output))
        }
        _ => {
            encode(on_white(picture), profile, JpegEncoder::new_with_quality(&mut output, QUALITY))
        }
    }?;
    Ok(Some(output))
}

fn encode(
    picture: DynamicImage,
    profile: Option<Vec<u8>>,
    mut encoder: impl ImageEncoder,
) -> ImageResult<()> {
    if let Some(profile) = profile {
        encoder.set_icc_profile(profile).map_err(ImageError::Unsupported)?;
    }
    picture.write_with_encoder(encoder)
}

/// JPEG has no transparency, and what lies under it is often black.
fn on_white(picture: DynamicImage) -> DynamicImage {
    if !picture.has_alpha() {
        return picture;
    }
    let mut ground =
        image::RgbaImage::from_pixel(picture.width(), picture.height(), [255; 4].into());
    image::imageops::overlay(&mut ground, &picture.into_rgba8(), 0, 0);
    ground.into()
}
