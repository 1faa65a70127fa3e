//! One guide.

use super::contents::Contents;
use super::entry::{CheckedFile, Entry};
use crate::agentguides::{GuideFile, RunFile, SkillFile, Step, StepFile};
use crate::{Error, Lint};
use std::path::{Path, PathBuf};

/// A guide: its steps, in an order that they can run in, and the files beside them.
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
    steps: Vec<(PathBuf, StepFile)>,
    page: Option<GuideFile>,
    skill: Option<SkillFile>,
    runs: Vec<(PathBuf, RunFile)>,
    lints: Vec<(PathBuf, Lint)>,
}

impl Guide {
    /// Reads a guide from its own folder, or from its `steps/`. Any other folder is taken for one of
    /// steps alone. Each `.md` file there is a step, apart from hidden ones.
    ///
    /// # Errors
    ///
    /// If a step's file cannot be read or is not valid, if there are no steps, if two have one id,
    /// if `requires` names no step, or if steps require each other in a circle.
    /// [`Error::file`] says where. All else that [`check`](Self::check) finds is among the
    /// [`lints`](Self::lints).
    pub fn load(folder: impl AsRef<Path>) -> Result<Self, Error> {
        Self::of(Contents::read(folder.as_ref(), &|_| true))
    }

    /// Finds every fault and lint at once, in the files for which `is_wanted` is true. A step that
    /// is not wanted is no part of the guide.
    ///
    /// With a `GUIDE.md` or a `SKILL.md`, a guide must have both, and all that its files name must
    /// be there.
    pub fn check(folder: impl AsRef<Path>, is_wanted: impl Fn(&Path) -> bool) -> Vec<CheckedFile> {
        let mut files = Contents::read(folder.as_ref(), &is_wanted).checked();
        files.retain(|file| is_wanted(&file.path));
        files
    }

    /// The steps, each after all that it requires, and otherwise in order of file name.
    pub fn steps(&self) -> impl ExactSizeIterator<Item = &Step> {
        self.files().map(|(_, file)| &file.frontmatter().step)
    }

    /// The path and the file of each step, in the order of [`steps`](Self::steps).
    pub fn files(&self) -> impl ExactSizeIterator<Item = (&Path, &StepFile)> {
        self.steps.iter().map(|(path, file)| (&**path, file))
    }

    /// Its `GUIDE.md`, if it has a valid one.
    pub fn guide_file(&self) -> Option<&GuideFile> {
        self.page.as_ref()
    }

    /// Its `SKILL.md`, if it has a valid one.
    pub fn skill_file(&self) -> Option<&SkillFile> {
        self.skill.as_ref()
    }

    /// The path and the file of each valid run in `state/runs/`, in order of name.
    pub fn runs(&self) -> impl ExactSizeIterator<Item = (&Path, &RunFile)> {
        self.runs.iter().map(|(path, file)| (&**path, file))
    }

    /// The lints of each file and of the guide as a whole, each with its file. A fault that does
    /// not stop it from loading is one too, with the code of its [`ErrorKind`](crate::ErrorKind).
    pub fn lints(&self) -> Vec<(&Path, Lint)> {
        self.lints.iter().map(|(path, lint)| (&**path, lint.clone())).collect()
    }

    pub(super) fn of(contents: Contents) -> Result<Self, Error> {
        let mut lints = Vec::new();
        for file in contents.checked() {
            lints.extend(file.lints().map(|lint| (file.path.clone(), lint)));
        }
        let Contents { steps, order, pages } = contents;
        let steps =
            steps.and_then(|all| all.into_iter().map(opened).collect::<Result<Vec<_>, _>>());
        let mut steps =
            Vec::from_iter(steps.map_err(CheckedFile::into_error)?.into_iter().map(Some));
        let steps = order?.into_iter().filter_map(|index| steps[index].take()).collect();
        let (page, skill, runs) =
            pages.map(|it| (it.guide.file.ok(), it.skill.file.ok(), it.runs)).unwrap_or_default();
        Ok(Self { steps, page, skill, runs: runs.into_iter().flat_map(opened).collect(), lints })
    }
}

fn opened<T>(
    entry: Entry<T>,
) -> Result<(PathBuf, crate::agentguides::MarkdownFile<T>), CheckedFile> {
    Ok((entry.path, entry.file?))
}
