//! From bytes to text: JSON as it is sent, and files as people save them.

use crate::error::{Error, ErrorKind};
use crate::json::{Locator, MAX_BYTES, unmarked};
use std::fs::File;
use std::io::{self, Read};
use std::path::{Path, PathBuf};

/// UTF-8, which is all that JSON may be sent as, without any byte order mark.
#[inline]
pub(crate) fn utf8(bytes: &[u8], max_bytes: usize) -> Result<&str, Error> {
    // A tape counts in 32 bits, and may hold a copy of its text.
    let most = max_bytes.min(i32::MAX as usize);
    if bytes.len() > most {
        let other =
            || Error::new(ErrorKind::TooLarge, format_args!("at most {most} bytes"), "more");
        return Err(if most == MAX_BYTES { Error::too_large() } else { other() });
    }
    simdutf8::compat::from_utf8(bytes).map(unmarked).map_err(|error| {
        let location = Locator::new(bytes).at(error.valid_up_to());
        Error::bad_encoding("UTF-8", bytes).with_location(Some(location))
    })
}

/// The text of a file, as [`decode`] gives it.
pub fn read_file(path: &Path) -> Result<String, Error> {
    read(File::open(path).map_err(Error::unreadable)?)
}

/// The same for any source, which is read no further than [`MAX_BYTES`].
pub fn read(source: impl Read) -> Result<String, Error> {
    let mut bytes = Vec::new();
    source.take(MAX_BYTES as u64 + 1).read_to_end(&mut bytes).map_err(Error::unreadable)?;
    decode(&bytes)
}

/// UTF-8, or UTF-16 with a byte order mark. The mark stays, so that a file can be written back.
#[cfg(feature = "utf16")]
pub fn decode(bytes: &[u8]) -> Result<String, Error> {
    use encoding_rs::{DecoderResult, Encoding, UTF_8};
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

/// UTF-8. The feature `utf16` adds UTF-16.
#[cfg(not(feature = "utf16"))]
pub fn decode(bytes: &[u8]) -> Result<String, Error> {
    utf8(bytes, MAX_BYTES).map(str::to_owned)
}

/// What is in a folder, in order of name, apart from what is hidden and from pipes and devices,
/// which could keep a reader waiting for ever. A link that leads nowhere stays, to be reported.
pub fn list(folder: &Path) -> io::Result<Vec<PathBuf>> {
    let mut paths = folder.read_dir()?.map(|it| Ok(it?.path())).collect::<io::Result<Vec<_>>>()?;
    let is_special = |path: &Path| path.metadata().is_ok_and(|it| !it.is_file() && !it.is_dir());
    let is_hidden =
        |path: &Path| path.file_name().is_some_and(|it| it.as_encoded_bytes().starts_with(b"."));
    paths.retain(|path| !is_hidden(path) && !is_special(path));
    paths.sort();
    Ok(paths)
}

/// Whether a file's name has this extension, in either case.
pub fn is_named(path: &Path, extension: &str) -> bool {
    path.extension().is_some_and(|it| it.eq_ignore_ascii_case(extension))
}

impl Error {
    /// For a file or a folder that cannot be read.
    pub fn unreadable(cause: io::Error) -> Self {
        Self::new(ErrorKind::Io, "something to read", &cause)
            .with_message(format!("cannot read it: {cause}"))
    }
}
