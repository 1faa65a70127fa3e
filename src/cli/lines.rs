//! JSON Lines, read one line at a time.

use crate::{Error, MAX_BYTES, input};
use encoding_rs_io::DecodeReaderBytesBuilder;
use std::io::{self, BufRead, BufReader, Read};

/// Each line's text, or why it has none. The limit on size applies to each line by itself.
pub fn read(source: impl Read) -> impl Iterator<Item = io::Result<Result<String, Error>>> {
    // UTF-16 is recoded, so that a line ends at a byte. Anything else is judged line by line.
    let mut source =
        BufReader::new(DecodeReaderBytesBuilder::new().utf8_passthru(true).build(source));
    std::iter::from_fn(move || line(&mut source).transpose())
}

fn line(source: &mut impl BufRead) -> io::Result<Option<Result<String, Error>>> {
    let (mut bytes, most) = (Vec::new(), MAX_BYTES + "\r\n".len());
    if source.take(most as u64).read_until(b'\n', &mut bytes)? == 0 {
        return Ok(None);
    }
    if bytes.pop_if(|last| *last == b'\n').is_some() {
        bytes.pop_if(|last| *last == b'\r');
    } else if bytes.len() == most {
        source.skip_until(b'\n')?;
    }
    Ok(Some(input::decode(&bytes)))
}
