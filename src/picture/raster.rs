//! SVG to PNG, with fonts of our own, so that every machine gives the same picture.

use resvg::tiny_skia::{Pixmap, Transform};
use resvg::usvg::{self, Font, FontData, FontFamily, FontKey, FontResolver};
use skrifa::{FontRef, MetadataProvider};

use crate::diagnostic::Diagnostic;

/// What chat apps show whole.
const SIZE: (u32, u32) = (1200, 630);
const FONTS: [fn() -> &'static [u8]; 3] =
    [dejavu::sans::regular, dejavu::sans::bold, dejavu::serif::bold];

struct BuiltInFonts;

impl FontResolver for BuiltInFonts {
    fn select_font(&self, font: &Font) -> Option<FontKey> {
        let is_serif = font.families().contains(&FontFamily::Serif);
        Some(FontKey(if is_serif { 2 } else { u64::from(font.weight() >= 600) }))
    }

    fn select_fallback(&self, _: char, _: &Font, used: &[FontKey]) -> Option<FontKey> {
        [FontKey(1), FontKey(0)].into_iter().find(|key| !used.contains(key))
    }

    fn load(&self, key: FontKey) -> Option<FontData> {
        Some(FontData::new(FONTS.get(key.0 as usize)?(), 0))
    }
}

/// Letters that the font lacks, such as Chinese ones, are spelt in Latin ones. Other signs are dropped.
pub fn drawable(text: &str) -> String {
    let known = FontRef::new(FONTS[0]()).expect("the built-in font is sound").charmap();
    let mut drawn = String::with_capacity(text.len());
    for c in text.chars() {
        if c.is_ascii() || known.map(c).is_some() {
            drawn.push(c);
        } else if c.is_alphanumeric() {
            drawn.extend(
                deunicode::deunicode_char(c).unwrap_or_default().matches(char::is_alphanumeric),
            );
        }
    }
    drawn
}

pub fn png(svg: &str) -> Result<Vec<u8>, Diagnostic> {
    let failed = |cause: String| {
        Diagnostic::error(format!("a link preview cannot be drawn: {cause}"))
            .hint("check the theme's preview templates, which must give well-formed SVG")
    };
    let mut resolvers = usvg::Resolvers { font: &BuiltInFonts, ..Default::default() };
    // A theme may not read files from the machine that builds it.
    resolvers.image_href.resolve_string = Box::new(|_, _, _| None);
    let tree = usvg::Tree::from_str(&drawable(svg), &usvg::Options::default(), &resolvers);
    let tree = tree.map_err(|error| failed(error.to_string()))?;
    let mut pixels = Pixmap::new(SIZE.0, SIZE.1).expect("the size is not zero");
    let scale = SIZE.0 as f32 / tree.size().width();
    resvg::render(&tree, Transform::from_scale(scale, scale), &mut pixels.as_mut());
    pixels.encode_png().map_err(|error| failed(error.to_string()))
}
