//! What happens to a screenshot on its way: cropping, scaling, compression and noise.

use image::{
    Rgb, RgbImage,
    codecs::jpeg::JpegEncoder,
    imageops::{self, FilterType},
};

use crate::{Screenshot, dice::Dice};

/// Takes up to a quarter of the cells off one side or more, through a line of cells.
pub(crate) fn cut(shot: &mut Screenshot, counts: [usize; 2], dice: &mut Dice) {
    let surely = dice.below(4);
    for side in 0..4 {
        if side == surely || dice.chance(0.35) {
            let (axis, count) = (side % 2, counts[side % 2]);
            let lost = dice.below(count / 4) as f32 + dice.between(0.25, 0.85);
            let cells = if side >= 2 { count as f32 - lost } else { lost };
            shot.visible[side] = (shot.origin[axis] + cells * shot.pitch[axis]).round();
        }
    }
    let [left, top, right, bottom] = shot.visible.map(|edge| edge as u32);
    let kept = imageops::crop_imm(&shot.image, left, top, right - left, bottom - top).to_image();
    if dice.chance(0.4) {
        let window = Rgb(dice.ground().0.map(|part| part as u8));
        shot.image.pixels_mut().for_each(|pixel| *pixel = window);
        imageops::replace(&mut shot.image, &kept, left.into(), top.into());
    } else {
        shot.origin = [shot.origin[0] - left as f32, shot.origin[1] - top as f32];
        shot.visible = [0.0, 0.0, kept.width() as f32, kept.height() as f32];
        shot.image = kept;
    }
}

pub(crate) fn scale(shot: &mut Screenshot, dice: &mut Dice) {
    let least = (12.0 / shot.pitch[0]).max(0.6);
    let factor = dice.between(least, (44.0 / shot.pitch[0]).clamp(1.0, 2.2));
    let smooth = dice.pick(&[FilterType::Triangle, FilterType::CatmullRom, FilterType::Lanczos3]);
    let filter = if factor > 1.0 && dice.chance(0.3) { FilterType::Nearest } else { smooth };
    let old = [shot.image.width(), shot.image.height()];
    let new = old.map(|side| (side as f32 * factor).round() as u32);
    shot.image = imageops::resize(&shot.image, new[0], new[1], filter);
    for axis in 0..2 {
        let factor = new[axis] as f32 / old[axis] as f32;
        shot.origin[axis] *= factor;
        shot.pitch[axis] *= factor;
        shot.visible[axis] *= factor;
        shot.visible[axis + 2] *= factor;
    }
}

pub(crate) fn degrade(image: &mut RgbImage, dice: &mut Dice) {
    if dice.chance(0.08) {
        dither(image, dice);
    }
    if dice.chance(0.35) {
        if dice.chance(0.6) {
            halve_colour(image);
        }
        let mut file = Vec::new();
        let quality = dice.between(45.0, 95.0) as u8;
        JpegEncoder::new_with_quality(&mut file, quality)
            .encode_image(image)
            .expect("it is in memory");
        *image = image::load_from_memory(&file).expect("it was just written").into_rgb8();
    }
}

/// Few levels with a pattern or noise between them, as in a GIF.
fn dither(image: &mut RgbImage, dice: &mut Dice) {
    const BAYER: [[f32; 2]; 2] = [[0.125, 0.625], [0.875, 0.375]];
    let (step, is_ordered) = (dice.between(6.0, 36.0), dice.chance(0.5));
    for (x, y, pixel) in image.enumerate_pixels_mut() {
        let threshold =
            if is_ordered { BAYER[y as usize % 2][x as usize % 2] } else { dice.between(0.0, 1.0) };
        pixel.0 = pixel.0.map(|part| ((f32::from(part) / step + threshold).floor() * step) as u8);
    }
}

/// Four pixels share their hue and keep their brightness, as most JPEG and WebP encoders have it.
fn halve_colour(image: &mut RgbImage) {
    let brightness = |[red, green, blue]: [f32; 3]| 0.3 * red + 0.59 * green + 0.11 * blue;
    for (x, y) in (0..image.height() / 2)
        .flat_map(|y| (0..image.width() / 2).map(move |x| (x, y)))
        .collect::<Vec<_>>()
    {
        let block =
            [(0, 0), (1, 0), (0, 1), (1, 1)].map(|(across, down)| (2 * x + across, 2 * y + down));
        let mean = [0, 1, 2]
            .map(|part| block.iter().map(|&at| f32::from(image[at].0[part])).sum::<f32>() / 4.0);
        for at in block {
            let lighter = brightness(image[at].0.map(f32::from)) - brightness(mean);
            image[at].0 = mean.map(|part| (part + lighter).round() as u8);
        }
    }
}
