//! The few shapes that everything is drawn with.

use image::RgbImage;
use tiny_skia::{
    Color, FillRule, GradientStop, LinearGradient, Paint, Path, PathBuilder, Pixmap, Point, Shader,
    SpreadMode, Stroke, Transform,
};

use crate::dice::Colour;

#[derive(Clone, Copy)]
pub(crate) struct Area {
    pub(crate) x: f32,
    pub(crate) y: f32,
    pub(crate) width: f32,
    pub(crate) height: f32,
}

impl Area {
    pub(crate) fn inset(self, by: f32) -> Self {
        Self { width: self.width - 2.0 * by, height: self.height - 2.0 * by, ..self.moved(by, by) }
    }

    pub(crate) fn moved(self, across: f32, down: f32) -> Self {
        Self { x: self.x + across, y: self.y + down, ..self }
    }

    /// The point so far across and down it.
    pub(crate) fn at(self, [across, down]: [f32; 2]) -> [f32; 2] {
        [self.x + across * self.width, self.y + down * self.height]
    }

    /// From its left, top, right and bottom, as shares of this.
    pub(crate) fn part(self, [left, top, right, bottom]: [f32; 4]) -> Self {
        let [x, y] = self.at([left, top]);
        Self { x, y, width: (right - left) * self.width, height: (bottom - top) * self.height }
    }

    pub(crate) fn outline(self, radius: f32) -> Option<Path> {
        let corners =
            [[0.0, 0.0], [1.0, 0.0], [1.0, 1.0], [0.0, 1.0]].map(|corner| self.at(corner));
        let mut path = PathBuilder::new();
        trace(&mut path, &corners, true, radius, true);
        path.finish().filter(|_| self.width > 0.0 && self.height > 0.0)
    }
}

/// A line through the points. Each corner is rounded or cut straight, from `radius` before it.
pub(crate) fn trace(
    path: &mut PathBuilder,
    points: &[[f32; 2]],
    is_closed: bool,
    radius: f32,
    is_round: bool,
) {
    let count = points.len();
    for (index, &[x, y]) in points.iter().enumerate() {
        let is_end = !is_closed && (index == 0 || index == count - 1);
        let towards = |[other_x, other_y]: [f32; 2]| {
            let share = (radius / (other_x - x).hypot(other_y - y).max(1e-3)).min(0.5);
            if is_end { (x, y) } else { (x + (other_x - x) * share, y + (other_y - y) * share) }
        };
        let (from, to) =
            (towards(points[(index + count - 1) % count]), towards(points[(index + 1) % count]));
        if index == 0 {
            path.move_to(from.0, from.1)
        } else {
            path.line_to(from.0, from.1)
        }
        match (from == to, is_round) {
            (true, _) => {}
            (_, true) => path.quad_to(x, y, to.0, to.1),
            (_, false) => path.line_to(to.0, to.1),
        }
    }
    if is_closed {
        path.close();
    }
}

pub(crate) struct Canvas {
    pixmap: Pixmap,
    /// Old programs draw whole pixels.
    pub(crate) is_smooth: bool,
}

fn color(Colour([red, green, blue]): Colour) -> Color {
    Color::from_rgba8(red as u8, green as u8, blue as u8, 255)
}

impl Canvas {
    pub(crate) fn new(width: f32, height: f32) -> Self {
        let pixmap = Pixmap::new(width.ceil() as u32, height.ceil() as u32);
        Self { pixmap: pixmap.expect("a board has cells"), is_smooth: true }
    }

    pub(crate) fn area(&self) -> Area {
        Area {
            x: 0.0,
            y: 0.0,
            width: self.pixmap.width() as f32,
            height: self.pixmap.height() as f32,
        }
    }

    fn shade(&mut self, path: Option<&Path>, shader: Shader) {
        let paint = Paint { shader, anti_alias: self.is_smooth, ..Paint::default() };
        if let Some(path) = path {
            self.pixmap.fill_path(path, &paint, FillRule::Winding, Transform::identity(), None);
        }
    }

    pub(crate) fn fill(&mut self, path: Option<&Path>, colour: Colour) {
        self.shade(path, Shader::SolidColor(color(colour)));
    }

    pub(crate) fn stroke(&mut self, path: Option<&Path>, colour: Colour, width: f32) {
        let stroke = Stroke { width, miter_limit: 2.0, ..Stroke::default() };
        self.fill(path.and_then(|path| path.stroke(&stroke, 1.0)).as_ref(), colour);
    }

    pub(crate) fn rectangle(&mut self, area: Area, radius: f32, colour: Colour) {
        self.fill(area.outline(radius).as_ref(), colour);
    }

    /// From the area's top left corner to the point `towards` in it.
    pub(crate) fn gradient(
        &mut self,
        area: Area,
        radius: f32,
        colours: [Colour; 2],
        towards: [f32; 2],
    ) {
        let [start, end] =
            [[0.0; 2], towards].map(|share| area.at(share)).map(|[x, y]| Point::from_xy(x, y));
        let stops = vec![
            GradientStop::new(0.0, color(colours[0])),
            GradientStop::new(1.0, color(colours[1])),
        ];
        let shader = LinearGradient::new(start, end, stops, SpreadMode::Pad, Transform::identity());
        self.shade(
            area.outline(radius).as_ref(),
            shader.unwrap_or(Shader::SolidColor(color(colours[0]))),
        );
    }

    /// Its points are shares of the area.
    pub(crate) fn polygon(&mut self, area: Area, points: &[[f32; 2]], colour: Colour) {
        let mut path = PathBuilder::new();
        trace(
            &mut path,
            &points.iter().map(|&point| area.at(point)).collect::<Vec<_>>(),
            true,
            0.0,
            false,
        );
        self.fill(path.finish().as_ref(), colour);
    }

    /// A rim that is one colour at the top and left, and another at the bottom and right.
    pub(crate) fn bevel(&mut self, area: Area, width: f32, [lit, dark]: [Colour; 2]) {
        let (x, y) = (width / area.width, width / area.height);
        let rim = [[0.0, 1.0], [0.0, 0.0], [1.0, 0.0], [1.0 - x, y], [x, y], [x, 1.0 - y]];
        self.polygon(area, &rim, lit);
        self.polygon(area, &rim.map(|[x, y]| [1.0 - x, 1.0 - y]), dark);
    }

    pub(crate) fn into_image(self) -> RgbImage {
        let colours = self.pixmap.data().as_chunks::<4>().0.iter().flat_map(|pixel| &pixel[..3]);
        RgbImage::from_vec(self.pixmap.width(), self.pixmap.height(), colours.copied().collect())
            .expect("three bytes for each pixel")
    }
}
