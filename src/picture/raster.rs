//! SVG to PNG, with fonts of our own, so that every machine gives the same picture.

use std::sync::Arc;

use resvg::tiny_skia::{Pixmap, Transform};
use resvg::usvg::{self, FontFamily, FontResolver, fontdb};

use crate::diagnostic::Diagnostic;

/// What chat apps show whole.
const SIZE: (u32, u32) = (1200, 630);
const FONTS: [fn() -> &'static [u8]; 3] =
    [dejavu::sans::regular, dejavu::sans::bold, dejavu::serif::bold];

fn options() -> usvg::Options<'static> {
    let mut options = usvg::Options::default();
    let [regular, bold, serif] = FONTS.map(|font| {
        options.fontdb_mut().load_font_source(fontdb::Source::Binary(Arc::new(font())))[0]
    });
    options.font_resolver = FontResolver {
        select_font: Box::new(move |font, _| match font.families().contains(&FontFamily::Serif) {
            true => Some(serif),
            false => Some(if font.weight() >= 600 { bold } else { regular }),
        }),
        select_fallback: Box::new(move |_, used, _| {
            [bold, regular].into_iter().find(|font| !used.contains(font))
        }),
    };
    // A theme may not read files from the machine that builds it.
    options.image_href_resolver.resolve_string = Box::new(|_, _| None);
    options
}

/// Letters that the font lacks, such as Chinese ones, are spelt in Latin ones. Other signs are dropped.
pub fn drawable(text: &str) -> String {
    let known = ttf_parser::Face::parse(FONTS[0](), 0).expect("the built-in font is sound");
    let mut drawn = String::with_capacity(text.len());
    for c in text.chars() {
        if c.is_ascii() || known.glyph_index(c).is_some() {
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
    let tree = usvg::Tree::from_str(&drawable(svg), &options());
    let tree = tree.map_err(|error| failed(error.to_string()))?;
    let mut pixels = Pixmap::new(SIZE.0, SIZE.1).expect("the size is not zero");
    let scale = SIZE.0 as f32 / tree.size().width();
    resvg::render(&tree, Transform::from_scale(scale, scale), &mut pixels.as_mut());
    pixels.encode_png().map_err(|error| failed(error.to_string()))
}
