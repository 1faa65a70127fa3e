//! Reading files as people save them.

use crate::{Error, ErrorKind, MAX_BYTES};
use agent_contracts_core::__internal::Locator;
use encoding_rs::{DecoderResult, Encoding, UTF_8};
use std::fs::File;
use std::io::{self, Read};
use std::path::{Path, PathBuf};

pub fn read_file(path: &Path) -> Result<String, Error> {
    read(File::open(path).map_err(|error| unreadable(&error))?)
}

/// Reads UTF-8, or UTF-16 with a byte order mark, and no further than the limit. The mark stays.
pub fn read(source: impl Read) -> Result<String, Error> {
    let mut bytes = Vec::new();
    source
        .take(MAX_BYTES as u64 + 1)
        .read_to_end(&mut bytes)
        .map_err(|error| unreadable(&error))?;
    decode(&bytes)
}

pub fn decode(bytes: &[u8]) -> Result<String, Error> {
    if bytes.len() > MAX_BYTES {
        return Err(Error::too_large());
    }
    let encoding = Encoding::for_bom(bytes).map_or(UTF_8, |(encoding, _)| encoding);
    let mut decoder = encoding.new_decoder_without_bom_handling();
    let room = decoder.max_utf8_buffer_length_without_replacement(bytes.len());
    let mut text = String::with_capacity(room.unwrap_or_default());
    match decoder.decode_to_string_without_replacement(bytes, &mut text, true) {
        (DecoderResult::InputEmpty, _) => Ok(text),
        // The text ends where the fault is.
        _ => Err(Error::bad_encoding(encoding.name(), bytes)
            .with_hint(Some("save the file as UTF-8"))
            .with_location(Some(Locator::new(text.as_bytes()).at(text.len())))),
    }
}

/// What is in a folder, in order of name, apart from what is hidden and from pipes and devices,
/// which could keep a reader waiting for ever. A link that leads nowhere stays, to be reported.
pub fn list(folder: &Path) -> io::Result<Vec<PathBuf>> {
    let mut paths = folder.read_dir()?.map(|it| Ok(it?.path())).collect::<io::Result<Vec<_>>>()?;
    let is_special = |path: &Path| path.metadata().is_ok_and(|it| !it.is_file() && !it.is_dir());
    paths.retain(|path| !is_hidden(path) && !is_special(path));
    paths.sort();
    Ok(paths)
}

pub fn unreadable(error: &io::Error) -> Error {
    Error::new(ErrorKind::Io, "something to read", error)
        .with_message(format!("cannot read it: {error}"))
}

/// Whether the name has this extension, in either case, and is not hidden.
pub fn is_named(path: &Path, extension: &str) -> bool {
    path.extension().is_some_and(|it| it.eq_ignore_ascii_case(extension)) && !is_hidden(path)
}

/// Editors and archivers leave such files beside the real ones.
fn is_hidden(path: &Path) -> bool {
    path.file_name().is_some_and(|name| name.as_encoded_bytes().starts_with(b"."))
}
