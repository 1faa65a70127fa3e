//! Reading all the files of one guide.

use super::entry::{CheckedFile, Entry};
use super::{links, order};
use crate::agentguides::{Frontmatter, Step, guide, run, skill};
use crate::{Error, ErrorKind};
use agent_contracts_core::input;
use std::collections::HashSet;
use std::path::{Path, PathBuf};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Contents {
    /// In order of name, or why there are none.
    pub steps: Result<Vec<Entry<Frontmatter>>, CheckedFile>,
    /// The indices of the valid steps, in an order that they can run in, or the first fault that
    /// leaves none.
    pub order: Result<Vec<usize>, Error>,
    /// `None` for steps alone.
    pub pages: Option<Pages>,
}

/// What a whole guide has besides its steps.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Pages {
    pub skill: Entry<skill::Frontmatter>,
    pub guide: Entry<guide::Frontmatter>,
    pub runs: Vec<Entry<run::Frontmatter>>,
}

impl Contents {
    /// `folder` is a guide's own, or that of its steps.
    pub fn read(folder: &Path, is_wanted: &dyn Fn(&Path) -> bool) -> Self {
        let has_pages =
            |root: &Path| ["GUIDE.md", "SKILL.md"].iter().any(|it| root.join(it).is_file());
        let (root, steps) = match folder.canonicalize() {
            Ok(_) if has_pages(folder) || folder.join("steps").is_dir() => {
                (folder.into(), folder.join("steps"))
            }
            Ok(_) if folder.ends_with("steps") => (folder.with_file_name(""), folder.into()),
            Ok(real) if real.ends_with("steps") => (folder.join(".."), folder.into()),
            _ => return Self::of_steps(folder, is_wanted),
        };
        match has_pages(&root) {
            true => Self::whole(&root, &steps, &root.join(".."), is_wanted),
            false => Self::of_steps(&steps, is_wanted),
        }
    }

    /// `siblings` is the folder in which a reference by name is looked for.
    pub fn whole(
        root: &Path,
        steps: &Path,
        siblings: &Path,
        is_wanted: &dyn Fn(&Path) -> bool,
    ) -> Self {
        let mut contents = Self::of_steps(steps, is_wanted);
        if !steps.exists() {
            let error = Error::new(ErrorKind::MissingFile, "a folder of step files here", "none");
            contents.steps = Err(CheckedFile::new(steps, String::new(), error));
        }
        let runs = markdown_in(&root.join("state/runs"), is_wanted).unwrap_or_default();
        let mut pages = Pages {
            skill: Entry::required(root, "SKILL.md"),
            guide: Entry::required(root, "GUIDE.md"),
            runs: runs.into_iter().map(Entry::read).collect(),
        };
        if let Ok(steps) = &mut contents.steps {
            let guide = pages.guide.data().map(|it| &it.guide);
            let rollback = guide.and_then(|it| links::rollback_entry(it, &known_ids(steps)));
            for entry in steps {
                let Some(step) = entry.data().map(|it| &it.step) else { continue };
                let (mut faults, lints) = links::references(step, root, siblings);
                faults.extend(guide.into_iter().flat_map(|it| links::end_states(step, it)));
                entry.faults.extend(faults);
                entry.lints.extend(lints);
            }
            pages.guide.faults.extend(rollback);
        }
        Self { pages: Some(pages), ..contents }
    }

    /// Each file in turn.
    pub fn checked(&self) -> Vec<CheckedFile> {
        let mut all = Vec::new();
        all.extend(self.pages.iter().flat_map(|it| [it.guide.checked(), it.skill.checked()]));
        all.extend(self.steps.iter().flatten().map(Entry::checked));
        all.extend(self.steps.as_ref().err().cloned());
        all.extend(self.pages.iter().flat_map(|it| &it.runs).map(Entry::checked));
        all
    }

    fn of_steps(folder: &Path, is_wanted: &dyn Fn(&Path) -> bool) -> Self {
        let mut steps = match markdown_in(folder, is_wanted) {
            Ok(paths) => Vec::from_iter(paths.into_iter().map(Entry::<Frontmatter>::read)),
            Err(error) => {
                let steps = Err(CheckedFile::new(folder, String::new(), error));
                return Self { steps, order: Ok(Vec::new()), pages: None };
            }
        };
        let known = known_ids(&steps);
        let valid = steps.iter().enumerate().filter_map(|(at, it)| Some((at, &it.data()?.step)));
        let (places, valid): (Vec<usize>, Vec<&Step>) = valid.unzip();
        let order = order::order(&valid, &known);
        let lints = |(at, step): (&usize, &&Step)| links::lints(&steps[*at].path, step, &known);
        let lints = Vec::from_iter(places.iter().zip(&valid).map(lints));
        places.iter().zip(lints).for_each(|(at, lints)| steps[*at].lints = lints);
        let order = order.map(|order| order.into_iter().map(|it| places[it]).collect());
        let order = order.map_err(|faults| {
            let first = places[faults[0].0];
            faults.into_iter().for_each(|(at, fault)| steps[places[at]].faults.push(fault));
            steps[first].checked().into_error()
        });
        Self { steps: Ok(steps), order, pages: None }
    }
}

/// Those of the valid steps, and any word of a refused file, which could be its id.
fn known_ids(steps: &[Entry<Frontmatter>]) -> HashSet<&str> {
    let refused = steps.iter().filter_map(|it| it.file.as_ref().err());
    let words = refused.flat_map(|it| it.text.split(|it: char| !it.is_alphanumeric() && it != '-'));
    steps.iter().filter_map(Entry::data).map(|it| it.step.id.as_str()).chain(words).collect()
}

/// In order of name. There is at least one.
fn markdown_in(folder: &Path, is_wanted: &dyn Fn(&Path) -> bool) -> Result<Vec<PathBuf>, Error> {
    let mut paths = input::list(folder).map_err(Error::unreadable)?;
    paths.retain(|path| input::is_named(path, "md") && !path.is_dir() && is_wanted(path));
    if paths.is_empty() {
        return Err(Error::new(ErrorKind::NoSteps, "a folder of step files", "no .md file in it"));
    }
    Ok(paths)
}
