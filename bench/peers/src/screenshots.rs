//! Reading a large screenshot, against only decoding it.

use std::{fs, process::Command};

use binkan_grid::Seed;
use binkan_mines::Level;
use binkan_painter::{Fonts, Options, paint, played};
use binkan_screenshot::{Pixels, read};
use image::{RgbImage, imageops};

use crate::harness::{BINKAN, median, timed};

const SKINS: u64 = 9;

/// An Expert game on a screen of 12 megapixels. Its cells go from 16 pixels to as large as fit.
fn screen(seed: u64) -> (Vec<String>, RgbImage) {
    let (rows, pitch) = (played(Level::Expert.field(), Seed(seed)), 16.0 + 12.0 * seed as f32);
    let options = Options {
        mines: None,
        is_merged: false,
        pitch: Some(pitch),
        margin: (4000.0 / pitch - 30.0) / 2.0,
        is_cut: false,
        is_clean: true,
    };
    let window = paint(&rows, Seed(seed), options, &Fonts::default());
    let mut screen =
        RgbImage::from_fn(4000, 3000, |x, y| [(x / 20) as u8, (y / 15) as u8, 120].into());
    let top = (3000.0 - 16.0 * window.pitch[1]) / 2.0 - window.origin[1];
    imageops::replace(&mut screen, &window.image, 0, top as i64);
    (rows, screen)
}

pub fn large() {
    let (folder, screens): (_, Vec<_>) =
        (tempfile::tempdir().unwrap(), (0..SKINS).map(screen).collect());
    for extension in ["png", "jpg", "webp"] {
        let path = folder.path().join("screen").with_extension(extension);
        let (mut ratios, mut totals, mut right, mut most_memory) = (Vec::new(), Vec::new(), 0, 0);
        for (rows, screen) in &screens {
            screen.save(&path).unwrap();
            let file = fs::read(&path).unwrap();
            let decoding =
                median((0..5).map(|_| timed(|| Pixels::decode(&file).unwrap()).1).collect());
            let runs = [(); 5].map(|()| timed(|| read(&Pixels::decode(&file).unwrap())));
            right += usize::from(runs[0].0.as_ref().is_ok_and(|reading| reading.rows() == rows));
            totals.push(median(runs.map(|(_, seconds)| seconds).into()));
            ratios.push(totals[totals.len() - 1] / decoding);
            most_memory = most_memory.max(peak_kibibytes(&path));
        }
        println!(
            "  12 megapixels as {extension:4}  {right} of {SKINS} right  {:.3} s  {:.1} times its decoding, at most {:.1}  {} MB",
            median(totals),
            median(ratios.clone()),
            ratios.into_iter().fold(0.0, f64::max),
            most_memory * 1024 / 1_000_000,
        );
    }
}

/// By GNU time, since a child of this large process would inherit its peak.
fn peak_kibibytes(picture: &std::path::Path) -> usize {
    let output = Command::new("time")
        .args(["-q", "-f", "%M"])
        .arg(&*BINKAN)
        .args(["mines", "read", "--json"])
        .arg(picture)
        .output();
    String::from_utf8(output.expect("GNU time is installed").stderr)
        .unwrap()
        .trim()
        .parse()
        .unwrap()
}
