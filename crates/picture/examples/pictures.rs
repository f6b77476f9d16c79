//! Serves scripts/train-pictures.py and scripts/check-pictures.py.
//!
//! With files as arguments, it prints a line for each: the board's rows and the unsure squares, or else the refusal.
//! With none, it takes drawings from standard input and writes the ink of their tiles, all as 32-bit floats.

use std::error::Error;
use std::io::{self, BufWriter, Read, Write};

use picture::{Area, Picture};

fn main() -> Result<(), Box<dyn Error>> {
    for file in std::env::args().skip(1) {
        match Picture::decode(&std::fs::read(file)?).and_then(|picture| picture.read()) {
            Ok(reading) => {
                let rows: Vec<_> = reading.board.exponents().chunks(reading.board.shape().columns()).collect();
                let unsure: Vec<_> = reading.unsure.iter().map(|square| square.index()).collect();
                println!("[{rows:?}, {unsure:?}]");
            }
            Err(refusal) => println!("{refusal:?}"),
        }
    }
    if std::env::args().len() == 1 { cut_out_tiles() } else { Ok(()) }
}

/// A drawing is its width, height and number of tiles, each tile's sides, and then its pixels as RGBA bytes.
fn cut_out_tiles() -> Result<(), Box<dyn Error>> {
    let mut output = BufWriter::new(io::stdout());
    while let Ok([width, height, count]) = numbers() {
        let tiles = (0..count as usize).map(|_| numbers()).collect::<io::Result<Vec<_>>>()?;
        let mut pixels = vec![0; 4 * width as usize * height as usize];
        io::stdin().read_exact(&mut pixels)?;
        let picture = Picture::from_rgba(width as u32, height as u32, &pixels).map_err(|error| format!("{error:?}"))?;
        for [left, top, right, bottom] in tiles {
            let values = picture.ink_in(&Area { left, top, right, bottom }).values;
            for number in std::iter::once(values.len() as f32).chain(values) {
                output.write_all(&number.to_le_bytes())?;
            }
        }
    }
    Ok(output.flush()?)
}

fn numbers<const COUNT: usize>() -> io::Result<[f32; COUNT]> {
    let mut bytes = [[0; 4]; COUNT];
    io::stdin().read_exact(bytes.as_flattened_mut())?;
    Ok(bytes.map(f32::from_le_bytes))
}
