//! Pictures that take time to make: photos at a size for phones, and link previews.

mod notes;
mod photo;
mod position;
mod raster;

pub use self::photo::{Flaw, Framing, can_remake, flaw};
pub use self::position::holds_position;
pub use self::raster::drawable;
use crate::diagnostic::Diagnostic;
use crate::hash::file_hash;

#[cfg(feature = "serve")]
pub fn is_whole_jpeg(bytes: &[u8]) -> bool {
    image::guess_format(bytes).is_ok_and(|format| format == image::ImageFormat::Jpeg)
        && flaw(bytes).is_none()
}

/// Everything that a picture is made from. This is quick to gather.
pub enum Recipe {
    Photo(Vec<u8>, Framing),
    Svg(String),
}

impl Recipe {
    /// Equal for two recipes that give the same picture.
    pub fn summary(&self) -> String {
        match self {
            Self::Photo(bytes, framing) => format!("{framing:?} {}", file_hash(bytes)),
            Self::Svg(svg) => format!("Svg {}", file_hash(svg.as_bytes())),
        }
    }

    pub fn make(self) -> Result<(Vec<u8>, Option<Flaw>), Diagnostic> {
        match self {
            Self::Photo(bytes, framing) => Ok(photo::publishable(bytes, framing)),
            Self::Svg(svg) => Ok((raster::png(&svg)?, None)),
        }
    }
}
