//! A drawing as SVG. It is only paths and text with plain attributes: programs that know no CSS
//! can read it, any security policy allows it, and several can stand in one page.

use crate::{Drawing, Layer, Picture};

impl Picture {
    /// The picture as a whole SVG file, which can also stand in HTML as it is.
    pub fn svg(&self) -> String {
        self.drawing().svg()
    }
}

impl Drawing {
    /// The drawing as a whole SVG file, which can also stand in HTML as it is.
    pub fn svg(&self) -> String {
        let (width, height, top) = (self.width, self.height, self.top);
        format!(
            "<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"{width}\" height=\"{height}\" \
             viewBox=\"0 {top} {width} {height}\" role=\"img\" fill=\"none\" \
             stroke-linecap=\"round\" stroke-linejoin=\"round\" \
             font-family=\"sans-serif\" text-anchor=\"middle\" direction=\"ltr\">\n\
             <title>{}</title>\n\
             {}</svg>",
            escaped(&self.description),
            self.layers.iter().map(element).collect::<String>(),
        )
    }
}

fn element(layer: &Layer) -> String {
    match layer {
        Layer::Path { data, fill, stroke } => {
            let mut path = format!("<path d=\"{data}\"");
            path.extend(fill.map(|colour| format!(" fill=\"{colour}\"")));
            path.extend(
                stroke
                    .map(|(colour, width)| format!(r#" stroke="{colour}" stroke-width="{width}""#)),
            );
            path + "/>\n"
        }
        Layer::Text {
            text,
            place: (x, y),
            ends_there,
            size,
            colour,
        } => format!(
            "<text x=\"{x}\" y=\"{y}\" font-size=\"{size}\" fill=\"{colour}\"{}>{}</text>\n",
            if *ends_there {
                " text-anchor=\"end\""
            } else {
                ""
            },
            escaped(text),
        ),
    }
}

/// Text as the content of an element. XML has no way at all to write most control characters.
fn escaped(text: &str) -> String {
    let is_unwritable = |it: char| it.is_control() || matches!(it, '\u{fffe}' | '\u{ffff}');
    (text.replace(is_unwritable, " ").replace('&', "&amp;"))
        .replace('<', "&lt;")
        .replace('>', "&gt;")
}
