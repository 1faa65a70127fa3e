//! JSON Lines, read one line at a time.

use agent_contracts::{Error, ErrorKind, MAX_BYTES};
use agent_contracts_core::input;
use agent_contracts_core::json::Locator;
use encoding_rs_io::DecodeReaderBytesBuilder;
use serde::de::IgnoredAny;
use std::io::{self, BufRead, BufReader, Cursor, Read};

/// Each line's text, or why it has none. The limit on size applies to each line by itself.
///
/// Fails if the lines are those of one indented document.
pub fn read(
    source: impl Read,
) -> Result<impl Iterator<Item = Result<Result<String, Error>, Error>>, Error> {
    // UTF-16 is recoded, so that a line ends at a byte. Anything else is validated line by line.
    let recoded = DecodeReaderBytesBuilder::new().utf8_passthru(true).strip_bom(true).build(source);
    let mut source = BufReader::new(recoded);
    let mut head = Vec::new();
    if is_one_document(&mut source, &mut head).map_err(Error::unreadable)? {
        let (found, advice) = match head.trim_ascii().starts_with(b"[") {
            true => (
                "one array over several lines",
                "name the file .json, or give each item a line with jq -c '.[]'",
            ),
            false => (
                "one document over several lines",
                "name the file .json, or put it on one line with jq -c .",
            ),
        };
        let error = Error::new(ErrorKind::Syntax, "one document on each line", found);
        return Err(error.with_hint(Some(advice)).with_location(Some(Locator::new(&[]).at(0))));
    }
    let mut source = Cursor::new(head).chain(source);
    Ok(std::iter::from_fn(move || line(&mut source).map_err(Error::unreadable).transpose()))
}

/// Reads past the first line only if that ends too soon. `head` gets all that was read.
fn is_one_document(source: &mut impl BufRead, head: &mut Vec<u8>) -> io::Result<bool> {
    let parse = |bytes: &[u8]| serde_json::from_slice::<IgnoredAny>(bytes);
    let mut source = source.take(MAX_BYTES as u64);
    source.read_until(b'\n', head)?;
    if source.limit() == 0 || !parse(head).is_err_and(|error| error.is_eof()) {
        return Ok(false);
    }
    source.read_to_end(head)?;
    let is_whole = parse(head).map_or_else(|error| error.is_eof() && source.limit() == 0, |_| true);
    Ok(is_whole && head.trim_ascii().contains(&b'\n'))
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
