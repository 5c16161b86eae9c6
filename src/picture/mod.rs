//! Pictures that take time to make: photos at a size for phones, and link previews.

mod photo;
mod position;
mod raster;

pub use self::photo::{Framing, can_remake, check, is_cut_short};
pub use self::position::holds_position;
pub use self::raster::drawable;
use crate::diagnostic::Diagnostic;
use crate::hash::file_hash;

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

    pub fn make(self) -> Result<Vec<u8>, Diagnostic> {
        match self {
            Self::Photo(bytes, framing) => Ok(photo::publishable(bytes, framing)),
            Self::Svg(svg) => raster::png(&svg),
        }
    }
}
