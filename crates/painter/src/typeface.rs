//! Glyphs: from font files, or blocky digits of our own.

use std::{borrow::Cow, fs, path::Path as FilePath};

use tiny_skia::{LineCap, LineJoin, Path, PathBuilder, Stroke, Transform};
use ttf_parser::{Face, OutlineBuilder};

use crate::{
    canvas::{Area, trace},
    dice::Dice,
};

/// Font files by family, so that a family with many files is drawn no more often than another.
pub struct Fonts(Vec<Vec<Cow<'static, [u8]>>>);

impl Default for Fonts {
    /// DejaVu, which needs nothing installed.
    fn default() -> Self {
        let files = [
            dejavu::sans::regular(),
            dejavu::sans::bold(),
            dejavu::sans_mono::bold(),
            dejavu::serif::bold(),
        ];
        Self(vec![files.map(Cow::Borrowed).into()])
    }
}

impl Fonts {
    /// Adds the upright fonts with digits in a folder, as one family.
    pub fn add_family(&mut self, folder: &FilePath) -> std::io::Result<()> {
        let mut paths = fs::read_dir(folder)?
            .map(|entry| Ok(entry?.path()))
            .collect::<std::io::Result<Vec<_>>>()?;
        paths.sort();
        let is_usable = |file: &Vec<u8>| {
            Face::parse(file, 0).is_ok_and(|face| {
                let has_digits =
                    "0123456789AZaz".chars().all(|symbol| outline(&face, symbol).is_some());
                has_digits && !face.is_italic() && face.weight().to_number() >= 300
            })
        };
        let files = paths.iter().filter_map(|path| fs::read(path).ok()).filter(is_usable);
        let family: Vec<_> = files.map(Cow::Owned).collect();
        self.0.extend((!family.is_empty()).then_some(family));
        Ok(())
    }
}

struct Outline(PathBuilder);

impl OutlineBuilder for Outline {
    fn move_to(&mut self, x: f32, y: f32) {
        self.0.move_to(x, -y);
    }
    fn line_to(&mut self, x: f32, y: f32) {
        self.0.line_to(x, -y);
    }
    fn quad_to(&mut self, x1: f32, y1: f32, x: f32, y: f32) {
        self.0.quad_to(x1, -y1, x, -y);
    }
    fn curve_to(&mut self, x1: f32, y1: f32, x2: f32, y2: f32, x: f32, y: f32) {
        self.0.cubic_to(x1, -y1, x2, -y2, x, -y);
    }
    fn close(&mut self) {
        self.0.close();
    }
}

fn outline(face: &Face, symbol: char) -> Option<Path> {
    let mut outline = Outline(PathBuilder::new());
    face.outline_glyph(face.glyph_index(symbol)?, &mut outline)?;
    outline.0.finish()
}

/// The ways to write each digit. A point is two digits, across and down, from 0 to 8, and a comma
/// lifts the pen.
const STROKES: [&[&str]; 9] = [
    &["40 80 88 08 00 40"],
    &["40 48", "12 40,40 48", "12 40,40 48,18 78", "13 40,40 48,08 88", "10 40,40 48,18 78"],
    &[
        "00 80 84 04 08,08 88",
        "02 00 80 83 06 08,08 88",
        "01 00 80 83 08,08 88",
        "01 00 80 84 05 08,08 88",
    ],
    &[
        "00 80 84 24,24 84 88 08",
        "00 80 88 08,24 84",
        "02 00 80 84 34,34 84 88 08 06",
        "00 80,80 33,33 83 88 08",
    ],
    &[
        "00 04,04 84,70 78",
        "20 04,04 84,60 68",
        "60 06,06 86,60 68",
        "00 05 85,80 88",
        "30 05,05 85,62 68",
    ],
    &["80 00,00 04,04 84 88 08", "80 00,00 03,03 83 88 08 06", "80 10,10 04,04 84 88 08"],
    &["70 00 08 88 84 04", "82 80 00 08 88 84 04", "50 03 08 88 84 04"],
    &["00 80,80 88", "00 80,80 38", "00 80,80 82 45 48", "02 00,00 80,80 48"],
    &["44 04 00 80 84 44,44 04 08 88 84 44", "44 14 10 70 74 44,44 04 08 88 84 44"],
];

/// Glyphs are scaled so that a digit is 1 high.
pub(crate) struct Typeface<'a> {
    face: Face<'a>,
    blocky: Vec<Option<Path>>,
    stretch: f32,
    slant: f32,
}

fn blocky_digits(dice: &mut Dice) -> Vec<Option<Path>> {
    let (weight, aspect) = (dice.between(0.12, 0.25), dice.between(0.55, 1.05));
    // Upright strokes may be thicker than level ones, so the digit is drawn narrow and then widened.
    let contrast = 1.0 + dice.perhaps(0.6, 0.1, 0.6);
    let width = (aspect / contrast - weight).max(1.5 * weight);
    let (radius, is_round) = (dice.perhaps(0.8, 0.05, 0.25), dice.chance(0.5));
    let line_cap = dice.pick(&[LineCap::Square, LineCap::Square, LineCap::Round]);
    let line_join = if line_cap == LineCap::Round { LineJoin::Round } else { LineJoin::Miter };
    let stroke = Stroke { width: weight, line_cap, line_join, miter_limit: 1.5, dash: None };
    let mut digit = |ways: &&[&str]| {
        let mut path = PathBuilder::new();
        for line in dice.pick(ways).split(',') {
            let point = |point: &str| {
                let [x, y] = [0, 1].map(|axis| f32::from(point.as_bytes()[axis] - b'0') / 8.0);
                [x * width, y * (1.0 - weight)]
            };
            trace(
                &mut path,
                &line.split(' ').map(point).collect::<Vec<_>>(),
                false,
                radius,
                is_round,
            );
        }
        path.finish()?.stroke(&stroke, 50.0)?.transform(Transform::from_scale(contrast, 1.0))
    };
    STROKES.iter().map(&mut digit).collect()
}

impl<'a> Typeface<'a> {
    pub(crate) fn new(dice: &mut Dice, fonts: &'a Fonts, is_blocky: bool) -> Self {
        let family = &fonts.0[dice.below(fonts.0.len())];
        Self {
            face: Face::parse(&family[dice.below(family.len())], 0).expect("it was parsed before"),
            blocky: if is_blocky { blocky_digits(dice) } else { Vec::new() },
            stretch: 1.0 + if is_blocky { 0.0 } else { dice.perhaps(0.4, -0.15, 0.35) },
            slant: dice.perhaps(0.04, 0.1, 0.25),
        }
    }

    fn glyph(&self, symbol: char) -> Option<Path> {
        if let Some(blocky) = symbol.to_digit(10).and_then(|digit| self.blocky.get(digit as usize))
        {
            return blocky.clone();
        }
        let scale = 1.0 / outline(&self.face, '8')?.bounds().height();
        let fallback = || outline(&Face::parse(dejavu::sans::regular(), 0).ok()?, symbol);
        match outline(&self.face, symbol) {
            Some(own) => own.transform(Transform::from_scale(scale, scale)),
            None => {
                let scale = 1.0 / fallback()?.bounds().height();
                fallback()?.transform(Transform::from_scale(scale, scale))
            }
        }
    }

    /// In the middle of an area, with digits so many pixels high.
    pub(crate) fn write(&self, text: &str, area: Area, height: f32) -> Option<Path> {
        let (mut path, mut pen) = (PathBuilder::new(), 0.0);
        for glyph in text.chars().map(|symbol| self.glyph(symbol)) {
            let Some(glyph) = glyph else {
                pen += 0.4;
                continue;
            };
            let bounds = glyph.bounds();
            path.push_path(
                &glyph
                    .transform(Transform::from_translate(pen - bounds.left(), -bounds.bottom()))?,
            );
            pen += bounds.width() + 0.15;
        }
        let shape =
            Transform::from_row(height * self.stretch, 0.0, -self.slant * height, height, 0.0, 0.0);
        let path = path.finish()?.transform(shape)?;
        let (bounds, [x, y]) = (path.bounds(), area.at([0.5, 0.5]));
        let (left, top) = (x - bounds.width() / 2.0, y - bounds.height() / 2.0);
        path.transform(Transform::from_translate(left - bounds.left(), top - bounds.top()))
    }
}
