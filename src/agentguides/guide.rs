//! A guide's `steps/` folder.

use super::folder::{BadFile, Folder};
use super::{Step, StepFile};
use crate::{Error, Lint};
use agent_contracts_core::json::Locator;
use agent_contracts_core::message::Quoted;
use std::collections::HashSet;
use std::path::{Path, PathBuf};

/// The steps of one guide, in an order that they can run in.
///
/// ```
/// use agent_contracts::agentguides::Guide;
///
/// # let guide = tempfile::tempdir()?;
/// # let folder = guide.path();
/// # let step = |id: &str, requires: &str| format!(
/// #     "---\nstep: {{id: {id}, title: T, requires: [{requires}], performer: agent, \
/// #      action: {{type: manual}}}}\n---\n");
/// # std::fs::write(folder.join("010-deploy.md"), step("deploy", "build"))?;
/// # std::fs::write(folder.join("020-build.md"), step("build", ""))?;
/// // 010-deploy.md requires the step in 020-build.md.
/// let guide = Guide::load(folder)?;
/// assert!(guide.steps().map(|step| &step.id).eq(["build", "deploy"]));
/// assert!(guide.lints().is_empty());
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Guide {
    /// In order of name.
    files: Vec<(PathBuf, StepFile)>,
    order: Vec<usize>,
}

impl Guide {
    /// Reads each `.md` file in a `steps/` folder, apart from hidden ones. The guide's own folder,
    /// which holds `steps/`, will do too.
    ///
    /// # Errors
    ///
    /// If a file cannot be read or is not a valid step, if there are no steps, if two have one id,
    /// if `requires` names no step, or if steps require each other in a circle.
    /// [`Error::file`] says where.
    pub fn load(folder: impl AsRef<Path>) -> Result<Self, Error> {
        let inner = folder.as_ref().join("steps");
        let folder = if inner.is_dir() { &inner } else { folder.as_ref() };
        let Folder { files, refused, order } = Folder::read(folder, |_| true)?;
        if let Some(BadFile { path, report, .. }) = refused.into_iter().next() {
            return Err(report.into_first().with_file(&path));
        }
        let order = order.map_err(|mut faults| {
            let (index, error) = faults.swap_remove(0);
            let (path, file) = &files[index];
            let (text, tree) = file.source();
            let span =
                tree.as_ref().and_then(|tree| Some(tree.root().find(error.pointer())?.span()));
            let location = span.map(|span| Locator::new(text.as_bytes()).locate(span, None));
            error.with_location(location).with_file(path)
        })?;
        Ok(Self { files, order })
    }

    /// The steps, each after all that it requires, and otherwise in order of file name.
    pub fn steps(&self) -> impl ExactSizeIterator<Item = &Step> {
        self.files().map(|(_, file)| &file.frontmatter().step)
    }

    /// The path and the file of each step, in the order of [`steps`](Self::steps).
    pub fn files(&self) -> impl ExactSizeIterator<Item = (&Path, &StepFile)> {
        self.order.iter().map(|&index| (&*self.files[index].0, &self.files[index].1))
    }

    /// The lints of each step and of the guide as a whole, each with its file.
    pub fn lints(&self) -> Vec<(&Path, Lint)> {
        let per_file = self.files.iter().zip(lints(&self.files));
        per_file
            .flat_map(|((path, _), lints)| lints.into_iter().map(move |it| (&**path, it)))
            .collect()
    }
}

/// The lints of each file in turn.
pub fn lints(files: &[(PathBuf, StepFile)]) -> impl Iterator<Item = Vec<Lint>> {
    let ids: HashSet<_> = files.iter().map(|(_, file)| &file.frontmatter().step.id).collect();
    files.iter().map(move |(path, file)| {
        let step = &file.frontmatter().step;
        let next = step.on_success.iter().flat_map(|it| it.next.iter().flatten()).enumerate();
        let unknown = next.filter(|(_, id)| !ids.contains(id)).map(|(index, id)| {
            let message = format!("no step of this guide has the id {}", Quoted(id));
            Lint::new("unknown_next_step", format!("/step/on_success/next/{index}"), message)
        });
        file_name(path, step).into_iter().chain(file.lints()).chain(unknown).collect()
    })
}

fn file_name(path: &Path, step: &Step) -> Option<Lint> {
    let name = path.file_name()?.to_string_lossy();
    let ending = format!("-{}.md", step.id);
    match name.strip_suffix(&ending).map(str::as_bytes) {
        Some(
            [b'0'..=b'9', b'0'..=b'9', b'0'..=b'9']
            | [b'0'..=b'9', b'0'..=b'9', b'0'..=b'9', b'a'..=b'z'],
        ) => None,
        _ => {
            let message = format!(
                "the file's name should be three digits, perhaps a letter, and {}",
                Quoted(&ending)
            );
            Some(Lint::new("file_name_mismatch", "/step/id", message))
        }
    }
}
