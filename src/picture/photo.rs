//! Photos as they are published: small, upright, and with nothing that the camera noted.

use std::io::Cursor;
use std::sync::Mutex;

use image::codecs::jpeg::JpegEncoder;
use image::codecs::png::PngEncoder;
use image::codecs::webp::WebPEncoder;
use image::error::{LimitError, LimitErrorKind};
use image::metadata::Orientation;
use image::{
    DynamicImage, ImageDecoder, ImageEncoder, ImageError, ImageFormat, ImageReader, ImageResult,
};

use super::notes::{Bare, without_notes};
use super::position::blanked;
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

/// Why a picture is not published as it should be.
pub enum Flaw {
    /// The decoder fills what is missing of a JPEG with grey, and says nothing.
    CutShort,
    /// A grey picture takes its place, since nothing tells its notes from the rest.
    Damaged(ImageError),
    /// It is too large or of another kind, and so only loses its notes.
    Unread(ImageError),
}

impl From<ImageError> for Flaw {
    fn from(error: ImageError) -> Self {
        match error {
            ImageError::Limits(_) | ImageError::Unsupported(_) => Self::Unread(error),
            _ => Self::Damaged(error),
        }
    }
}

pub fn publishable(bytes: Vec<u8>, framing: Framing) -> (Vec<u8>, Option<Flaw>) {
    let bare = without_notes(&bytes);
    let flaw = match remake(&bytes, bare.as_ref(), framing) {
        Ok(made) => return (made, cut_short(&bytes, bare)),
        Err(error) => Flaw::from(error),
    };
    let published = match (&flaw, bare) {
        (Flaw::Unread(_), None) => blanked(bytes),
        (Flaw::Unread(_), Some(bare)) if bare.is_whole => bare.bytes,
        _ => {
            let grey = image::RgbImage::from_pixel(400, 300, [128; 3].into());
            let format = image::guess_format(&bytes).unwrap_or(ImageFormat::Png);
            written(grey.into(), None, framing, format).unwrap_or_default()
        }
    };
    (published, Some(flaw))
}

/// As `publishable` would find, in half the time.
pub fn flaw(bytes: &[u8]) -> Option<Flaw> {
    let read = || {
        let (decoder, _) = open(bytes)?;
        let _turn = take_turn(&decoder);
        DynamicImage::from_decoder(decoder).map(drop)
    };
    read().err().map(Flaw::from).or_else(|| cut_short(bytes, without_notes(bytes)))
}

fn cut_short(bytes: &[u8], bare: Option<Bare>) -> Option<Flaw> {
    let is_jpeg = image::guess_format(bytes).is_ok_and(|format| format == ImageFormat::Jpeg);
    (is_jpeg && !bare?.is_whole).then_some(Flaw::CutShort)
}

fn open(bytes: &[u8]) -> ImageResult<(impl ImageDecoder, ImageFormat)> {
    let format = image::guess_format(bytes)?;
    let decoder = ImageReader::with_format(Cursor::new(bytes), format).into_decoder()?;
    let (width, height) = decoder.dimensions();
    if u64::from(width) * u64::from(height) > limits::PICTURE_PIXELS
        || decoder.total_bytes() > limits::PICTURE_BYTES
    {
        return Err(ImageError::Limits(LimitError::from_kind(LimitErrorKind::DimensionError)));
    }
    Ok((decoder, format))
}

/// Huge pictures are held one at a time, however many cores there are.
fn take_turn(decoder: &dyn ImageDecoder) -> impl Sized + use<> {
    static HUGE: Mutex<()> = Mutex::new(());
    (decoder.total_bytes() > limits::PICTURE_BYTES / 8).then(|| HUGE.lock())
}

fn remake(bytes: &[u8], bare: Option<&Bare>, framing: Framing) -> ImageResult<Vec<u8>> {
    let (mut decoder, format) = open(bytes)?;
    let (width, height) = decoder.dimensions();
    let is_small = width.max(height) <= LONGEST_SIDE;
    let orientation = decoder.orientation()?;
    // A profile for print or for greys would not fit the colours that are written.
    let profile = decoder.icc_profile()?.filter(|profile| profile.get(16..20) == Some(b"RGB "));
    let _turn = take_turn(&decoder);
    // Even one that is left alone, since only this finds damage.
    let mut picture = DynamicImage::from_decoder(decoder)?;
    let is_upright = orientation == Orientation::NoTransforms;
    let original = bare.filter(|bare| {
        framing == Framing::AsItsName && bare.is_whole && (is_upright || bare.is_animated)
    });
    if let Some(Bare { bytes, is_animated, .. }) = original
        && (*is_animated || (is_small && bytes.len() as u64 <= limits::MEGABYTE))
    {
        return Ok(bytes.clone());
    }
    if !is_small {
        picture = picture.thumbnail(LONGEST_SIDE, LONGEST_SIDE);
    }
    if framing == Framing::SquareJpeg {
        picture = square(&picture);
    }
    picture.apply_orientation(orientation);
    let made = written(picture, profile, framing, format)?;
    // WebP can only be written without loss here, which often takes more room than it saves.
    Ok(original
        .filter(|bare| bare.bytes.len() < made.len())
        .map_or(made, |bare| bare.bytes.clone()))
}

fn square(picture: &DynamicImage) -> DynamicImage {
    let (width, height) = (picture.width(), picture.height());
    let side = width.min(height);
    let middle = picture.crop_imm((width - side) / 2, (height - side) / 2, side, side);
    middle.thumbnail(side.min(PORTRAIT_SIDE), side.min(PORTRAIT_SIDE))
}

fn written(
    picture: DynamicImage,
    profile: Option<Vec<u8>>,
    framing: Framing,
    format: ImageFormat,
) -> ImageResult<Vec<u8>> {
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
    Ok(output)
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
