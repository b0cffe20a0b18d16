//! Painting a drawing on an `OffscreenCanvas`. It is bound here, since `web-sys` would be compiled
//! once more for this program alone.

use merels_diagram::{Drawing, Layer, Rgb};
use merels_painter::Pixels;
use wasm_bindgen::Clamped;
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
extern "C" {
    type OffscreenCanvas;
    #[wasm_bindgen(constructor, catch)]
    fn new(width: u16, height: u16) -> Result<OffscreenCanvas, JsValue>;
    #[wasm_bindgen(method, js_name = getContext)]
    fn context(this: &OffscreenCanvas, kind: &str) -> Option<Context>;

    type Path2D;
    #[wasm_bindgen(constructor)]
    fn new(data: &str) -> Path2D;

    type ImageData;
    #[wasm_bindgen(method, getter)]
    fn data(this: &ImageData) -> Clamped<Vec<u8>>;

    type Context;
    #[wasm_bindgen(method)]
    fn scale(this: &Context, across: f64, down: f64);
    #[wasm_bindgen(method)]
    fn translate(this: &Context, x: i32, y: i32);
    #[wasm_bindgen(method)]
    fn fill(this: &Context, path: &Path2D);
    #[wasm_bindgen(method)]
    fn stroke(this: &Context, path: &Path2D);
    #[wasm_bindgen(method, js_name = fillText)]
    fn fill_text(this: &Context, text: &str, x: i32, y: i32);
    #[wasm_bindgen(method, catch, js_name = getImageData)]
    fn image(this: &Context, x: u16, y: u16, width: u16, height: u16)
    -> Result<ImageData, JsValue>;
    #[wasm_bindgen(method, indexing_setter)]
    fn set(this: &Context, property: &str, value: &str);
}

/// A canvas for drawings of one size.
pub struct Canvas {
    pub width: u16,
    pub height: u16,
    context: Context,
    /// A path round all of it.
    whole: Path2D,
}

impl Canvas {
    /// `None` if the browser gives none.
    pub fn new(drawing: &Drawing, scale: f64) -> Option<Self> {
        let (across, down, top) = (drawing.width, drawing.height, drawing.top);
        let [width, height] = [across, down].map(|units| (f64::from(units) * scale) as u16);
        let context = OffscreenCanvas::new(width, height).ok()?.context("2d")?;
        context.scale(scale, scale);
        context.translate(0, -top);
        context.set("lineCap", "round");
        context.set("lineJoin", "round");
        context.set("direction", "ltr");
        Some(Self {
            width,
            height,
            context,
            whole: Path2D::new(&format!("M0 {top}h{across}v{down}H0z")),
        })
    }

    /// Paints over everything.
    pub fn cover(&self, colour: Rgb) {
        self.fill(&self.whole, colour);
    }

    /// Paints a drawing, and gives all the pixels.
    pub fn paint(&self, drawing: &Drawing) -> Option<Pixels> {
        drawing.layers.iter().for_each(|layer| self.layer(layer));
        let (width, height) = (self.width, self.height);
        let rgba = self.context.image(0, 0, width, height).ok()?.data().0;
        Some(Pixels {
            width,
            height,
            rgba,
        })
    }

    fn fill(&self, path: &Path2D, colour: Rgb) {
        self.context.set("fillStyle", &colour.to_string());
        self.context.fill(path);
    }

    fn layer(&self, layer: &Layer) {
        let context = &self.context;
        match layer {
            Layer::Path { data, fill, stroke } => {
                let path = Path2D::new(data);
                if let Some(colour) = fill {
                    self.fill(&path, *colour);
                }
                if let Some((colour, width)) = stroke {
                    context.set("strokeStyle", &colour.to_string());
                    context.set("lineWidth", &width.to_string());
                    context.stroke(&path);
                }
            }
            Layer::Text {
                text,
                place: (x, y),
                ends_there,
                size,
                colour,
            } => {
                context.set("font", &format!("{size}px sans-serif"));
                context.set("textAlign", if *ends_there { "right" } else { "center" });
                context.set("fillStyle", &colour.to_string());
                context.fill_text(text, *x, *y);
            }
            _ => {}
        }
    }
}
