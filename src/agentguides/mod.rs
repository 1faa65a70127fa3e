//! Agent Guides steps: one step of a runbook, for an agent or a person to carry out.
//!
//! A step is a Markdown file with YAML frontmatter. With the `yaml` feature, read one, find what to
//! do about a failure, edit it, and write it back:
//!
//! ```
//! # #[cfg(feature = "yaml")] {
//! use agent_contracts::agentguides::{FailureClause, StepFile};
//!
//! let text = "---
//! step:
//!   id: migrate
//!   title: Run the migration
//!   performer: agent
//!   action: {type: script, script: migrate.sh}
//!   on_failure:
//!     - {reason: timeout, strategy: retry, max_retries: 3}
//!     - {reason: default, strategy: abort}
//! ---
//! Mind the replicas.
//! ";
//! let mut file: StepFile = text.parse()?;
//! assert_eq!(file.to_string(), text);
//!
//! let clause = file.frontmatter().step.failure_clause("timeout");
//! assert!(matches!(clause, Some(FailureClause::Retry { max_retries, .. }) if max_retries == 3));
//!
//! let mut frontmatter = file.frontmatter().clone();
//! frontmatter.step.estimated_duration_minutes = Some(45);
//! file.set_frontmatter(frontmatter)?;
//! assert!(file.to_string().ends_with("minutes: 45\n---\nMind the replicas.\n"));
//! # }
//! # Ok::<(), agent_contracts::Error>(())
//! ```
//!
//! `GuideFile`, `SkillFile`, `BookFile` and `RunFile` do the same for a guide's other files. `Guide`
//! loads a whole guide, with its steps in dependency order, and `Book` a book of guides.
//! [`Frontmatter`] is a step's data as JSON, and needs no feature.
//!
//! # Lints
//!
//! | Code | When |
//! |---|---|
//! | `requires_itself` | A step lists its own id in `requires` |
//! | `repeated_failure_reason` | Two failure clauses have one `reason` |
//! | `repeated_interaction_id` | Two interactions have one `id` |
//! | `empty_choices` | A choice has nothing to choose from |
//! | `read_differently` | In a file: the format's runtime reads a scalar such as `no` or `0755` as another value, or refuses it. Also a byte order mark |
//! | `cut_by_comment` | In a file: a `#` with no space after it ends a text that has no quotes |
//! | `misplaced_member` | In a file: a member that `step`, `guide` or `run` lacks is at the top level |
//! | `unknown_next_step` | In a guide: `on_success.next` names no step |
//! | `file_name_mismatch` | In a guide: a file is not called `NNN[a-z]?-<id>.md` |
//! | `external_reference` | In a guide: a reference such as `guide:acme/restore` leads to nothing here |

mod failure;
#[cfg(feature = "yaml")]
mod file;
#[cfg(feature = "yaml")]
mod folder;
mod lints;
#[cfg(feature = "yaml")]
mod yaml;

agent_contracts_core::include_schema!("agentguides");

#[cfg(feature = "yaml")]
pub use file::MarkdownFile;
#[cfg(feature = "yaml")]
pub use folder::{Book, CheckedFile, Guide};

/// One step, as it is stored in a guide's `steps/`.
#[cfg(feature = "yaml")]
pub type StepFile = MarkdownFile<Frontmatter>;

macro_rules! pages {
    ($($module:ident, $name:literal, $file:ident, $what:literal;)*) => {$(
        #[doc = concat!("The types of ", $what, ".")]
        #[cfg(feature = "yaml")]
        pub mod $module {
            agent_contracts_core::include_schema!($name);
        }

        #[doc = concat!("The file of ", $what, ".")]
        #[cfg(feature = "yaml")]
        pub type $file = MarkdownFile<$module::Frontmatter>;
    )*};
}

pages! {
    book, "book", BookFile, "a book's `BOOK.md`";
    guide, "guide", GuideFile, "a guide's `GUIDE.md`";
    run, "run", RunFile, "a run's state";
    skill, "skill", SkillFile, "a guide's `SKILL.md`";
}
