//! Patches of painted screenshots, with what the network should say of them.

use std::f32::consts::TAU;

use binkan_grid::{Random, Seed, Size};
use binkan_painter::{Fonts, Glyph, Options, Screenshot, jumbled, paint, paint_counter};
use binkan_screenshot::{
    Pixels,
    network::{COVERED, FLAG, MINE, OTHER, Place, SIGNS},
    patch::Patch,
};

/// What is `None` cannot be told from the patch, or does not matter.
pub(crate) struct Sample {
    pub(crate) patch: Patch,
    pub(crate) name: Option<usize>,
    pub(crate) place: Option<Place>,
    pub(crate) sign: Option<usize>,
    /// Zeros where there is no grid to be shifted from.
    pub(crate) shift: Option<[f32; 4]>,
}

type Kind = fn(&mut Sampler) -> Sample;

struct Sampler {
    rows: Vec<String>,
    counts: [usize; 2],
    shot: Screenshot,
    pixels: Pixels,
    random: Random,
}

pub(crate) fn of_one_screenshot(seed: Seed, fonts: &Fonts) -> Vec<Sample> {
    let mut random = Random::new(seed.nth(3));
    let counts = [(); 2].map(|()| 6 + random.below(4));
    let rows = jumbled(Size::new(counts[0], counts[1]).expect("it is small"), seed);
    let options = Options { margin: 2.6, is_cut: random.below(5) == 0, ..Options::default() };
    let mut shot = paint(&rows, seed, options, fonts);
    let image = std::mem::take(&mut shot.image);
    let pixels = Pixels::rgb(image.width() as usize, image.height() as usize, image.into_raw());
    let mut sampler = Sampler { rows, counts, shot, pixels: pixels.expect("it is whole"), random };
    let kinds: [(usize, Kind); 5] = [
        (18, Sampler::glyph),
        (4, Sampler::on_the_edge),
        (9, Sampler::outside),
        (6, Sampler::shifted),
        (3, Sampler::wrongly_scaled),
    ];
    let each = kinds.into_iter().flat_map(|(count, kind)| std::iter::repeat_n(kind, count));
    each.map(|kind| kind(&mut sampler))
        .collect::<Vec<_>>()
        .into_iter()
        .chain(sampler.signs(seed, fonts))
        .collect()
}

impl Sampler {
    /// More often near 0 than near its reach.
    fn error(&mut self, reach: f32) -> f32 {
        (self.random.fraction() - self.random.fraction()) as f32 * reach
    }

    /// A few glyphs of a counter, in boxes that are a little off as found ones are.
    fn signs(&mut self, seed: Seed, fonts: &Fonts) -> Vec<Sample> {
        let (image, mut glyphs) = paint_counter(seed, fonts);
        let pixels = Pixels::rgb(image.width() as usize, image.height() as usize, image.into_raw())
            .expect("it is whole");
        self.random.shuffle(&mut glyphs);
        let sample = |(symbol, bounds): Glyph| Sample {
            patch: Patch::of_glyph(&pixels, bounds.map(|it| it + self.error(0.15) * bounds[3])),
            sign: SIGNS.iter().position(|&sign| sign == symbol).or(Some(SIGNS.len() - 1)),
            name: None,
            place: None,
            shift: None,
        };
        glyphs.into_iter().take(4).map(sample).collect()
    }

    fn inside(&mut self) -> [i32; 2] {
        self.counts.map(|count| self.random.below(count) as i32)
    }

    fn symbol(&self, [x, y]: [i32; 2]) -> Option<u8> {
        self.rows.get(y as usize)?.as_bytes().get(x as usize).copied()
    }

    fn glyph(&mut self) -> Sample {
        // Blanks are many and much alike, so most are passed over.
        let tries = [(); 4].map(|()| self.inside());
        let marked =
            tries.into_iter().find(|&spot| !matches!(self.symbol(spot), Some(b'.' | b'0')));
        self.aligned(marked.unwrap_or(tries[0]))
    }

    /// So many lines past a side, where 0 is the board's own last line.
    fn past_a_side(&mut self, lines: i32) -> [i32; 2] {
        let (mut spot, axis) = (self.inside(), self.random.below(2));
        spot[axis] = [-lines, self.counts[axis] as i32 - 1 + lines][self.random.below(2)];
        spot
    }

    fn on_the_edge(&mut self) -> Sample {
        let is_cut = |spot: &[i32; 2]| (0.1..0.9).contains(&self.visible_share(*spot));
        let all = (0..self.counts[0] * self.counts[1])
            .map(|index| [index % self.counts[0], index / self.counts[0]]);
        let cut: Vec<_> = all.map(|spot| spot.map(|at| at as i32)).filter(is_cut).collect();
        let spot =
            if cut.is_empty() { self.past_a_side(0) } else { cut[self.random.below(cut.len())] };
        self.aligned(spot)
    }

    fn outside(&mut self) -> Sample {
        let lines = if self.random.below(5) == 0 { 2 } else { 1 };
        let spot = self.past_a_side(lines);
        self.aligned(spot)
    }

    fn visible_share(&self, spot: [i32; 2]) -> f32 {
        let Screenshot { origin, pitch, visible, .. } = &self.shot;
        let along = |axis: usize| {
            let start = origin[axis] + pitch[axis] * spot[axis] as f32;
            ((start + pitch[axis]).min(visible[axis + 2]) - start.max(visible[axis])) / pitch[axis]
        };
        if self.symbol(spot).is_some() { along(0).min(along(1)).max(0.0) } else { 0.0 }
    }

    fn patch(&self, spot: [i32; 2], shift: [f32; 2], scale: [f32; 2]) -> Patch {
        let Screenshot { origin, pitch, .. } = &self.shot;
        let corner = |axis: usize| {
            origin[axis]
                + pitch[axis] * (spot[axis] as f32 + shift[axis] + (1.0 - scale[axis]) / 2.0)
        };
        Patch::cut(&self.pixels, [0, 1].map(corner), [0, 1].map(|axis| pitch[axis] * scale[axis]))
    }

    fn near(&mut self, spot: [i32; 2], shift: [f32; 2]) -> Sample {
        let scale = [(); 2].map(|()| 1.0 + self.error(0.05));
        let ([across, down], share) =
            (shift.map(|shift| (shift * TAU).sin_cos()), self.visible_share(spot));
        let farthest = shift[0].abs().max(shift[1].abs());
        let name = self.symbol(spot).map(|symbol| match symbol {
            b'0'..=b'8' => usize::from(symbol - b'0'),
            b'.' => COVERED,
            b'F' => FLAG,
            b'*' => MINE,
            _ => OTHER,
        });
        let place = match (share, farthest) {
            (..0.1, _) | (_, 0.25..) => Some(Place::Elsewhere),
            (0.9.., ..0.13) => Some(Place::Cell),
            (0.18..0.82, ..0.13) => Some(Place::Cut),
            _ => None,
        };
        Sample {
            patch: self.patch(spot, shift, scale),
            sign: None,
            name: name.filter(|_| place == Some(Place::Cell)),
            place,
            shift: (share > 0.9).then_some([across.1, across.0, down.1, down.0]),
        }
    }

    fn aligned(&mut self, spot: [i32; 2]) -> Sample {
        let shift = [(); 2].map(|()| self.error(0.1));
        self.near(spot, shift)
    }

    fn shifted(&mut self) -> Sample {
        let (spot, shift) = (self.inside(), [(); 2].map(|()| self.random.fraction() as f32 - 0.5));
        self.near(spot, shift)
    }

    /// A multiple or a part of the pitch repeats too, and must not pass for it.
    fn wrongly_scaled(&mut self) -> Sample {
        const SCALES: [[f32; 2]; 8] = [
            [2.0, 2.0],
            [2.0, 2.0],
            [3.0, 3.0],
            [0.5, 0.5],
            [1.0, 2.0],
            [2.0, 1.0],
            [0.5, 1.0],
            [1.0, 0.5],
        ];
        let (spot, scale) = (self.inside(), SCALES[self.random.below(SCALES.len())]);
        let is_on_lines = self.random.below(2) == 0;
        let shift = scale.map(|scale| {
            if is_on_lines { (scale - 1.0) / 2.0 + self.error(0.1) } else { self.error(0.5) }
        });
        Sample {
            patch: self.patch(spot, shift, scale),
            sign: None,
            name: None,
            place: Some(Place::Elsewhere),
            shift: Some([0.0; 4]),
        }
    }
}
