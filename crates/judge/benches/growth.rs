//! Names the growth of typical solutions in every language, with the other cores busy, and prints
//! how many names were wrong or unclear. An argument picks the files whose names contain it.

use std::error::Error;
use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicBool, Ordering};
use std::{env, fs, hint, thread};

use snake_judge::{Input, Order, Runner, find};

/// A file's name says what kind of solution it is.
fn right_names(file: &Path) -> Option<&'static [&'static str]> {
    match file.file_stem()?.to_str()? {
        "plain_jump" | "window_jump" => Some(&["linear"]),
        "table_jump" => Some(&["quadratic"]),
        "plain_snake" | "packed_snake" | "keyed_snake" => Some(&["constant", "constant"]),
        "list_snake" | "scanned_snake" => Some(&["linear", "constant"]),
        "grid_snake" => Some(&["constant", "area"]),
        _ => None,
    }
}

fn main() -> Result<(), Box<dyn Error>> {
    let wanted = env::args().skip(1).find(|word| !word.starts_with('-')).unwrap_or_default();
    let mut files = Vec::new();
    for folder in ["tests/solutions/accepted", "benches/solutions"] {
        for entry in fs::read_dir(Path::new(env!("CARGO_MANIFEST_DIR")).join(folder))? {
            files.push(entry?.path());
        }
    }
    files.retain(|file| file.to_string_lossy().contains(&wanted));
    files.sort();

    let is_done = AtomicBool::new(false);
    thread::scope(|scope| {
        for _ in 1..thread::available_parallelism()?.get() {
            scope.spawn(|| keep_busy(&is_done));
        }
        let named = name_all(&files);
        is_done.store(true, Ordering::Relaxed);
        named
    })
}

/// Takes a core, and a share of the caches too.
fn keep_busy(is_done: &AtomicBool) {
    let mut memory = vec![0u8; 16 << 20];
    while !is_done.load(Ordering::Relaxed) {
        for byte in hint::black_box(&mut memory) {
            *byte = byte.wrapping_add(1);
        }
    }
}

fn name_all(files: &[PathBuf]) -> Result<(), Box<dyn Error>> {
    let stop = AtomicBool::new(false);
    let mut names = 0;
    let mut wrong = 0;
    let mut unclear = 0;
    for file in files {
        let Some(right_names) = right_names(file) else { continue };
        let growths = Runner::new(&stop).time(&find(&Input::file(file))?.usual())?;
        for (growth, &right) in growths.iter().zip(right_names) {
            names += 1;
            if growth.order.name() == right {
                continue;
            }
            eprintln!("{}: wanted {right}, {growth:?}", file.display());
            if growth.order == Order::Unclear {
                unclear += 1;
            } else {
                wrong += 1;
            }
        }
    }
    println!(r#"{{"names":{names},"wrong":{wrong},"unclear":{unclear}}}"#);
    Ok(())
}
