//! Reads real PDFs back: each run of text with its place, size and direction.

use lopdf::{Document, Object, ObjectId};

#[derive(Debug, Clone)]
pub struct Run {
    pub text: String,
    /// From the top left corner, in points.
    pub x: f32,
    pub y: f32,
    pub size: f32,
    pub is_upright: bool,
}

pub struct Page {
    pub width: f32,
    pub height: f32,
    pub runs: Vec<Run>,
}

pub struct Pdf {
    pub document: Document,
    pub pages: Vec<Page>,
}

/// Text less its spaces, since lines break where they will.
pub fn squeezed(text: &str) -> String {
    text.split_whitespace().collect()
}

fn times(a: [f32; 6], b: [f32; 6]) -> [f32; 6] {
    let across = |x: f32, y: f32| [x * b[0] + y * b[2], x * b[1] + y * b[3]];
    let ([p, q], [r, s], [x, y]) = (across(a[0], a[1]), across(a[2], a[3]), across(a[4], a[5]));
    [p, q, r, s, x + b[4], y + b[5]]
}

fn page(document: &Document, id: ObjectId) -> Page {
    let bounds = document.get_dictionary(id).unwrap().get(b"MediaBox").unwrap().as_array().unwrap();
    let (width, height) = (bounds[2].as_float().unwrap(), bounds[3].as_float().unwrap());
    let fonts = document.get_page_fonts(id).unwrap();
    let encodings: Vec<_> =
        fonts.iter().map(|(name, font)| (name, font.get_font_encoding(document).unwrap())).collect();
    let (mut saved, mut place, mut line) = (Vec::new(), [1.0, 0.0, 0.0, 1.0, 0.0, 0.0], [0.0; 6]);
    let (mut font, mut size, mut runs) = (0, 0.0, Vec::new());
    for step in document.get_and_decode_page_content(id).unwrap().operations {
        let matrix = || std::array::from_fn(|index| step.operands[index].as_float().unwrap());
        match &*step.operator {
            "q" => saved.push(place),
            "Q" => place = saved.pop().unwrap(),
            "cm" => place = times(matrix(), place),
            "Tm" => line = matrix(),
            "Tf" => {
                font = encodings
                    .iter()
                    .position(|(name, _)| **name == step.operands[0].as_name().unwrap())
                    .unwrap();
                size = step.operands[1].as_float().unwrap();
            }
            "TJ" | "Tj" => {
                let parts = step.operands[0].as_array().map_or(&step.operands[..], |parts| parts);
                let decode =
                    |part: &Object| Document::decode_text(&encodings[font].1, part.as_str().ok()?).ok();
                let [a, b, _, d, x, y] = times(line, place);
                let text = parts.iter().filter_map(decode).collect();
                runs.push(Run {
                    text,
                    x,
                    y: height - y,
                    size: size * a.hypot(b),
                    is_upright: a > 0.0 && d > 0.0,
                });
            }
            _ => {}
        }
    }
    Page { width, height, runs }
}

impl Page {
    pub fn text(&self) -> String {
        squeezed(&self.runs.iter().map(|run| &*run.text).collect::<String>())
    }

    /// Headings are set in capitals and small capitals, so case is ignored.
    pub fn has(&self, text: &str) -> bool {
        self.text().to_lowercase().contains(&squeezed(text).to_lowercase())
    }
}

impl Pdf {
    pub fn read(bytes: &[u8]) -> Self {
        let document = Document::load_mem(bytes).unwrap();
        Self { pages: document.page_iter().map(|id| page(&document, id)).collect(), document }
    }

    pub fn has(&self, text: &str) -> bool {
        self.page_with(text).is_some()
    }

    /// The first page that has all of this text, counting from 0.
    pub fn page_with(&self, text: &str) -> Option<usize> {
        self.pages.iter().position(|page| page.has(text))
    }

    /// The name of each embedded font.
    pub fn fonts(&self) -> Vec<String> {
        let names = self
            .document
            .objects
            .values()
            .filter_map(|object| object.as_dict().ok()?.get(b"FontName").ok()?.as_name().ok());
        names.map(|name| String::from_utf8_lossy(name).rsplit('+').next().unwrap().to_owned()).collect()
    }
}
