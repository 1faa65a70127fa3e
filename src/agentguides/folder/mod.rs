//! Guides and books, as folders of files that refer to each other.

mod book;
mod contents;
mod entry;
mod guide;
mod links;
mod order;

pub use book::Book;
pub use entry::CheckedFile;
pub use guide::Guide;
