//! Changes the data of YAML text, and touches only the lines of what changed.
//!
//! There are two passes over the text. The first gives its own copy to each place that shares
//! something with what will change, and so leaves the data as it was. The second makes the change,
//! and need not know of aliases or merge keys.

mod change;
mod splices;

mod block;
mod flow;

mod editor;

mod apply;
mod unshare;

use super::read::DIALECT;
use super::write::{Content, Printer, Style};
use crate::Error;
use crate::JsonView;
use agent_contracts_core::yaml::Fences;
use change::{Fate, fate};
use editor::Editor;

/// The file with `after` as its data, where it had `before`.
pub fn edit(text: &str, before: &JsonView, after: &JsonView) -> Result<String, Error> {
    let change = fate(before, after);
    if matches!(change, Fate::Kept) {
        return Ok(text.to_owned());
    }
    [unshare::unshare, apply::apply].iter().try_fold(text.to_owned(), |text, pass| {
        let fences = Fences::find(&text)?;
        let root = fences.parse(&text, &DIALECT)?;
        let style = Style::of(&root, &text, fences.line_end(&text));
        let mut editor = Editor::new(&text, &style);
        pass(&mut editor, &root, &change);
        Ok(editor.finish())
    })
}

/// The file with the same data in a regular layout, and no comment below its first key.
pub fn rewrite(text: &str) -> Result<String, Error> {
    let fences = Fences::find(text)?;
    let root = fences.parse(text, &DIALECT)?;
    let style = Style::of(&root, text, fences.line_end(text));
    let yaml = Printer::new(&style).document(&Content::copy(&root));
    Ok([fences.head(text), &yaml, &text[fences.yaml.end..]].concat())
}
