//! Timing, and printing tables.

use std::hint::black_box;
use std::time::Instant;

/// The least time of at least three runs, in milliseconds. Quick work is run more often.
pub fn best<T>(mut work: impl FnMut() -> T) -> f64 {
    let (began, mut least) = (Instant::now(), f64::MAX);
    for run in 1.. {
        least = least.min(once(&mut work).0);
        if run >= 3 && began.elapsed().as_millis() > 300 {
            break;
        }
    }
    least
}

pub fn once<T>(work: impl FnOnce() -> T) -> (f64, T) {
    let began = Instant::now();
    let result = black_box(work());
    (began.elapsed().as_secs_f64() * 1e3, result)
}

pub fn geometric_mean(ratios: impl ExactSizeIterator<Item = f64>) -> f64 {
    let count = ratios.len() as f64;
    (ratios.map(f64::ln).sum::<f64>() / count).exp()
}

pub fn heading(titles: &[&str]) {
    println!("| {} |\n{}|", titles.join(" | "), "|---".repeat(titles.len()));
}
