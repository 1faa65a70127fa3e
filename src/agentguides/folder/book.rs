//! A book: guides that are shipped together.

use super::contents::Contents;
use super::entry::{CheckedFile, Entry};
use super::guide::Guide;
use crate::agentguides::{BookFile, book};
use crate::{Error, ErrorKind, JsonValue, Lint, Report};
use agent_contracts_core::input;
use agent_contracts_core::json::{Tape, unmarked};
use agent_contracts_core::message::Quoted;
use std::collections::BTreeSet;
use std::path::{Path, PathBuf};

/// A folder with a `BOOK.md`, and in it a folder for each guide that this lists.
///
/// ```no_run
/// let book = agent_contracts::agentguides::Book::load("books/db-ops")?;
/// for (id, guide) in book.guides() {
///     println!("{id} has {} steps", guide.steps().len());
/// }
/// # Ok::<(), agent_contracts::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Book {
    file: BookFile,
    guides: Vec<(book::GuideId, Guide)>,
    own: Vec<CheckedFile>,
}

impl Book {
    /// Reads a book, and each guide that it lists and has.
    ///
    /// # Errors
    ///
    /// If `BOOK.md` is missing or not valid, or if [`Guide::load`] fails for one of its guides.
    /// All else that [`check`](Self::check) finds is among the [`lints`](Self::lints).
    pub fn load(folder: impl AsRef<Path>) -> Result<Self, Error> {
        let Shelf { page, guides, plugins } = Shelf::read(folder.as_ref(), &|_| true);
        let own = [page.checked()].into_iter().chain(plugins).collect();
        let file = page.file.map_err(CheckedFile::into_error)?;
        let guides = guides.into_iter().map(|(id, contents)| Ok((id, Guide::of(contents)?)));
        Ok(Self { file, own, guides: guides.collect::<Result<_, Error>>()? })
    }

    /// Finds every fault and lint of a book and of the guides that it lists, as [`Guide::check`]
    /// does for one guide.
    pub fn check(folder: impl AsRef<Path>, is_wanted: impl Fn(&Path) -> bool) -> Vec<CheckedFile> {
        let Shelf { page, guides, plugins } = Shelf::read(folder.as_ref(), &is_wanted);
        let guides = guides.iter().flat_map(|(_, contents)| contents.checked());
        let all = [page.checked()].into_iter().chain(plugins).chain(guides);
        all.filter(|file| is_wanted(&file.path)).collect()
    }

    /// Its `BOOK.md`.
    pub fn file(&self) -> &BookFile {
        &self.file
    }

    /// Each guide with its id, in the order of the list.
    pub fn guides(&self) -> impl ExactSizeIterator<Item = (&book::GuideId, &Guide)> {
        self.guides.iter().map(|(id, guide)| (id, guide))
    }

    /// The lints of the book and of its guides, each with its file.
    pub fn lints(&self) -> Vec<(&Path, Lint)> {
        let own = self.own.iter().flat_map(|file| file.lints().map(|lint| (&*file.path, lint)));
        own.chain(self.guides.iter().flat_map(|(_, guide)| guide.lints())).collect()
    }
}

/// All that was read of a book, valid or not.
struct Shelf {
    page: Entry<book::Frontmatter>,
    guides: Vec<(book::GuideId, Contents)>,
    plugins: Vec<CheckedFile>,
}

impl Shelf {
    fn read(folder: &Path, is_wanted: &dyn Fn(&Path) -> bool) -> Self {
        let mut page = Entry::<book::Frontmatter>::required(folder, "BOOK.md");
        let (mut guides, mut plugins) = (Vec::new(), Vec::new());
        let Some(book) = page.data().cloned() else { return Self { page, guides, plugins } };
        plugins.extend(plugin_in(folder).map(|path| plugin(&path, &book)));
        let mut seen = BTreeSet::new();
        for (index, book::Entry { id, .. }) in book.guides.iter().enumerate() {
            let (root, pointer) = (folder.join(id.as_str()), format!("/guides/{index}/id"));
            if !seen.insert(id) || !is_wanted(&root) {
                continue;
            } else if !root.is_dir() {
                let expected = "the name of a guide's folder in this book";
                page.faults
                    .push(Error::new(ErrorKind::MissingFile, expected, Quoted(id)).at(&pointer));
                continue;
            }
            let contents = Contents::whole(&root, &root.join("steps"), folder, is_wanted);
            let own = contents.pages.as_ref().and_then(|it| it.guide.data()).map(|it| &it.guide.id);
            page.faults.extend(own.filter(|own| own.as_str() != id.as_str()).map(|own| {
                let expected = format!("{}, the id in that guide's GUIDE.md", Quoted(own));
                Error::new(ErrorKind::Mismatch, expected, Quoted(id)).at(&pointer)
            }));
            plugins.extend(plugin_in(&root).map(|path| {
                let error =
                    Error::new(ErrorKind::Mismatch, "no plugin.json in a book's guide", "one");
                CheckedFile::new(&path, String::new(), error)
            }));
            guides.push((id.clone(), contents));
        }
        Self { page, guides, plugins }
    }
}

fn plugin_in(folder: &Path) -> Option<PathBuf> {
    Some(folder.join("plugin.json")).filter(|path| path.is_file())
}

/// It is made from `BOOK.md`, and must still agree with it.
fn plugin(path: &Path, book: &book::Frontmatter) -> CheckedFile {
    let compare = |text: &str| {
        let (plugin, tape) = (text.parse::<JsonValue>()?, Tape::from_json(text)?);
        let pairs = [
            ("id", "id", &*book.id),
            ("name", "title", &*book.title),
            ("version", "version", &*book.version),
        ];
        let faults = pairs.into_iter().filter(|(name, _, value)| plugin[*name] != *value);
        let faults = faults.map(|(name, source, value)| {
            let expected =
                format!("the {name} {}, which is the {source} in BOOK.md", Quoted(value));
            match plugin.get(name) {
                Some(found) => Error::new(ErrorKind::Mismatch, expected, found.found()).below(name),
                None => Error::new(ErrorKind::Mismatch, expected, "none"),
            }
        });
        Ok::<_, Error>(Report::from_iter(faults).located(text, tape.root()))
    };
    match input::read_file(path) {
        Ok(text) => {
            let text = unmarked(&text);
            CheckedFile::new(path, text.to_owned(), compare(text).unwrap_or_else(Report::from))
        }
        Err(error) => CheckedFile::new(path, String::new(), error),
    }
}
