//! A plotters backend whose SVG takes any width and follows the page's colour scheme.
//!
//! Plotters draws on a square of `SIZE` units. Lines and areas go into an inner picture that
//! stretches; text and dots are placed over it in percentages, so they keep their size on a phone.
//! Plotters' own colours are ignored: shapes get the class and tooltip that were set last.

use std::cell::RefCell;
use std::convert::Infallible;

use plotters_backend::text_anchor::HPos;
use plotters_backend::{
    BackendColor, BackendCoord, BackendStyle, BackendTextStyle, DrawingBackend, DrawingErrorKind,
};

use crate::site::xml::escaped;
use crate::text::emit;

const SIZE: u32 = 1000;

pub type CanvasResult = Result<(), DrawingErrorKind<Infallible>>;

#[derive(Default)]
struct Layers {
    stretched: String,
    overlay: String,
    /// Attributes for the shapes to come, and whether each layer has opened a group with them.
    group: String,
    is_open: [bool; 2],
    tooltip: String,
    /// Of the whole plot.
    attributes: String,
    note: String,
}

impl Layers {
    fn layer(&mut self, is_overlay: bool) -> &mut String {
        let layer = if is_overlay { &mut self.overlay } else { &mut self.stretched };
        if !std::mem::replace(&mut self.is_open[usize::from(is_overlay)], true) {
            emit!(layer, "<g {}>", self.group);
        }
        layer
    }

    fn close_group(&mut self) {
        for (layer, is_open) in
            [&mut self.stretched, &mut self.overlay].into_iter().zip(&mut self.is_open)
        {
            if std::mem::take(is_open) {
                layer.push_str("</g>");
            }
        }
    }

    /// Ends the tag that was just started, with the pending tooltip inside it.
    fn finish(&mut self, is_overlay: bool, tag: &str) {
        let tooltip = std::mem::take(&mut self.tooltip);
        match tooltip.as_str() {
            "" => self.layer(is_overlay).push_str("/>"),
            _ => emit!(self.layer(is_overlay), "><title>{}</title></{tag}>", escaped(&tooltip)),
        }
    }

    fn path(&mut self, points: impl IntoIterator<Item = BackendCoord>, end: &str) {
        let layer = self.layer(false);
        layer.push_str("<path d=\"M");
        for (index, (x, y)) in points.into_iter().enumerate() {
            layer.push_str(if index == 0 { "" } else { " " });
            push_number(layer, x);
            layer.push(' ');
            push_number(layer, y);
        }
        layer.push_str(end);
        self.finish(false, "path");
    }
}

#[derive(Default)]
pub struct Canvas(RefCell<Layers>);

impl Canvas {
    /// `colour` is a checked hex code.
    pub fn style(&self, class: &str, colour: Option<&str>) {
        let mut layers = self.0.borrow_mut();
        layers.close_group();
        layers.group = format!(r#"class="{class}""#);
        if let Some(colour) = colour {
            emit!(layers.group, r#" style="--c:{colour}""#);
        }
    }

    /// Says whose the shapes of the current style are.
    pub fn identify(&self, id: usize) {
        emit!(self.0.borrow_mut().group, r#" data-id="{id}""#);
    }

    /// For the plot's script.
    pub fn data(&self, name: &str, value: &str) {
        emit!(self.0.borrow_mut().attributes, r#" data-{name}="{}""#, escaped(value));
    }

    /// Goes under the plot.
    pub fn note(&self, text: &str) {
        self.0.borrow_mut().note = format!(r#"<p class="meta thinned">{}</p>"#, escaped(text));
    }

    /// For the next shape.
    pub fn tooltip(&self, text: String) {
        self.0.borrow_mut().tooltip = text;
    }

    pub fn into_svg(self, class: &str, label: &str) -> String {
        let mut layers = self.0.into_inner();
        layers.close_group();
        format!(
            r#"<div class="chart {class}"{}><svg role="img" aria-label="{}"><svg viewBox="0 0 {SIZE} {SIZE}" preserveAspectRatio="none">{}</svg>{}</svg></div>{}"#,
            layers.attributes,
            escaped(label),
            layers.stretched,
            layers.overlay,
            layers.note
        )
    }
}

fn push_number(svg: &mut String, number: i32) {
    *svg += itoa::Buffer::new().format(number);
}

/// Each of `attributes` runs up to its opening quote.
fn push_position(svg: &mut String, attributes: [&str; 2], (x, y): BackendCoord) {
    for (attribute, thousandths) in attributes.into_iter().zip([x.max(0), y.max(0)]) {
        svg.push_str(attribute);
        push_number(svg, thousandths / 10);
        svg.push('.');
        push_number(svg, thousandths % 10);
        svg.push_str("%\"");
    }
}

impl DrawingBackend for &Canvas {
    type ErrorType = Infallible;

    fn get_size(&self) -> (u32, u32) {
        (SIZE + 1, SIZE + 1)
    }

    fn ensure_prepared(&mut self) -> CanvasResult {
        Ok(())
    }

    fn present(&mut self) -> CanvasResult {
        Ok(())
    }

    fn draw_pixel(&mut self, point: BackendCoord, _: BackendColor) -> CanvasResult {
        self.0.borrow_mut().path([point, point], "\"");
        Ok(())
    }

    fn draw_path<S: BackendStyle, I: IntoIterator<Item = BackendCoord>>(
        &mut self,
        path: I,
        _: &S,
    ) -> CanvasResult {
        self.0.borrow_mut().path(path, "\"");
        Ok(())
    }

    fn fill_polygon<S: BackendStyle, I: IntoIterator<Item = BackendCoord>>(
        &mut self,
        corners: I,
        _: &S,
    ) -> CanvasResult {
        self.0.borrow_mut().path(corners, "z\"");
        Ok(())
    }

    fn draw_rect<S: BackendStyle>(
        &mut self,
        a: BackendCoord,
        b: BackendCoord,
        style: &S,
        _: bool,
    ) -> CanvasResult {
        self.fill_polygon([a, (b.0, a.1), b, (a.0, b.1)], style)
    }

    fn draw_circle<S: BackendStyle>(
        &mut self,
        (x, y): BackendCoord,
        radius: u32,
        _: &S,
        _: bool,
    ) -> CanvasResult {
        let mut layers = self.0.borrow_mut();
        let layer = layers.layer(true);
        push_position(layer, ["<circle cx=\"", " cy=\""], (x, y));
        emit!(layer, r#" r="{radius}""#);
        layers.finish(true, "circle");
        Ok(())
    }

    fn draw_text<S: BackendTextStyle>(
        &mut self,
        text: &str,
        style: &S,
        (x, y): BackendCoord,
    ) -> CanvasResult {
        let anchor = match style.anchor().h_pos {
            HPos::Left => "",
            HPos::Center => r#" text-anchor="middle""#,
            HPos::Right => r#" text-anchor="end""#,
        };
        let mut layers = self.0.borrow_mut();
        let layer = layers.layer(true);
        push_position(layer, ["<text x=\"", " y=\""], (x, y));
        emit!(layer, "{anchor}>{}</text>", escaped(text));
        Ok(())
    }
}
