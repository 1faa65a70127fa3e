//! What `--exclude` leaves out of a folder.

use globset::{GlobBuilder, GlobMatcher};
use std::path::Path;

/// The patterns, as they apply to one folder of the command line.
pub struct Excluded<'a> {
    pub patterns: &'a [GlobMatcher],
    pub folder: &'a Path,
}

impl Excluded<'_> {
    /// By its name, by its path from the folder, or by the path that a finding would show.
    pub fn contains(&self, path: &Path) -> bool {
        let ways = [
            path.file_name().map(Path::new),
            path.strip_prefix(self.folder).ok(),
            Some(path.strip_prefix(".").unwrap_or(path)),
        ];
        self.patterns.iter().any(|pattern| ways.iter().flatten().any(|way| pattern.is_match(way)))
    }
}

/// As in a shell, `*` stops at a `/`, and `**` does not.
pub fn pattern(glob: &str) -> Result<GlobMatcher, globset::Error> {
    let glob = glob.trim_start_matches("./").trim_end_matches('/');
    Ok(GlobBuilder::new(glob).literal_separator(true).build()?.compile_matcher())
}
