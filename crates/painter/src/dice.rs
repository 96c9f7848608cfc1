//! Random numbers and colours.

use binkan_grid::{Random, Seed};

#[derive(Clone, Copy, PartialEq)]
pub(crate) struct Colour(pub(crate) [f32; 3]);

impl Colour {
    pub(crate) const BLACK: Self = Self([0.0; 3]);
    pub(crate) const WHITE: Self = Self([255.0; 3]);

    pub(crate) fn lighter(self, levels: f32) -> Self {
        Self(self.0.map(|part| (part + levels).clamp(0.0, 255.0)))
    }

    pub(crate) fn towards(self, other: Self, share: f32) -> Self {
        Self([0, 1, 2].map(|part| self.0[part] + (other.0[part] - self.0[part]) * share))
    }

    pub(crate) fn brightness(self) -> f32 {
        0.3 * self.0[0] + 0.59 * self.0[1] + 0.11 * self.0[2]
    }

    /// Made lighter or darker, if it must be, until it shows on a ground.
    pub(crate) fn showing_on(mut self, ground: Self, contrast: f32) -> Self {
        let away = if ground.brightness() > 128.0 { Self::BLACK } else { Self::WHITE };
        let shows = |colour: Self| {
            let hue = (0..3).map(|part| (colour.0[part] - ground.0[part]).abs()).sum::<f32>();
            (colour.brightness() - ground.brightness()).abs() + hue / 8.0 >= contrast
        };
        for _ in 0..20 {
            self = if shows(self) { self } else { self.towards(away, 0.15) };
        }
        self
    }
}

pub(crate) struct Dice(Random);

impl Dice {
    pub(crate) fn new(seed: Seed) -> Self {
        Self(Random::new(seed))
    }

    pub(crate) fn below(&mut self, bound: usize) -> usize {
        self.0.below(bound)
    }

    pub(crate) fn between(&mut self, low: f32, high: f32) -> f32 {
        low + (high - low) * self.0.fraction() as f32
    }

    pub(crate) fn within(&mut self, reach: f32) -> f32 {
        self.between(-reach, reach)
    }

    pub(crate) fn chance(&mut self, chance: f32) -> bool {
        self.between(0.0, 1.0) < chance
    }

    /// Between the two with some chance, and otherwise 0.
    pub(crate) fn perhaps(&mut self, chance: f32, low: f32, high: f32) -> f32 {
        if self.chance(chance) { self.between(low, high) } else { 0.0 }
    }

    pub(crate) fn pick<T: Copy>(&mut self, items: &[T]) -> T {
        items[self.below(items.len())]
    }

    pub(crate) fn letter(&mut self, letters: &str) -> char {
        self.pick(&letters.chars().collect::<Vec<_>>())
    }

    pub(crate) fn vivid(&mut self) -> Colour {
        Colour([(); 3].map(|()| self.between(0.0, 255.0)))
    }

    /// Mostly greyish, and often very light or very dark, as the grounds of programs are.
    pub(crate) fn ground(&mut self) -> Colour {
        let (low, high) = self.pick(&[(0.0, 80.0), (60.0, 200.0), (170.0, 235.0), (225.0, 262.0)]);
        let (grey, tint) = (self.between(low, high), self.pick(&[0.0, 0.0, 0.1, 0.3, 0.9]));
        Colour::BLACK.lighter(grey).towards(self.vivid(), tint)
    }

    /// Lighter or darker, by at least so many levels and more often by few than by many.
    pub(crate) fn shade_of(&mut self, colour: Colour, least: f32, most: f32) -> Colour {
        let levels = least * (most / least).powf(self.between(0.0, 1.0));
        let (bright, is_lighter) = (colour.brightness(), self.chance(0.5));
        let is_lighter = bright < levels || is_lighter && bright + levels < 255.0;
        colour.lighter(if is_lighter { levels } else { -levels })
    }
}
