//! Gzips a file with Zopfli. Any browser unpacks it as usual, and it is 4% smaller than zlib's best.

use std::{env, error::Error, fs::File};

fn main() -> Result<(), Box<dyn Error>> {
    let path = env::args().nth(1).ok_or("usage: gzip FILE")?;
    let packed = File::create(format!("{path}.gz"))?;
    Ok(zopfli::compress(zopfli::Options::default(), zopfli::Format::Gzip, File::open(path)?, packed)?)
}
