//! What one run of the front end has made so far, and the limits on its work.

use crate::config::Config;
use crate::error::{Error, Result};
use crate::files::{Address, Files, Fragment};
use crate::pattern::Patterns;
use agent_contracts_core::graph::{Graph, Id, Pattern, Spec};
use std::cell::{Cell, RefCell};
use std::collections::{BTreeMap, BTreeSet, HashMap};
use std::sync::Arc;

/// Schemas can combine in exponentially many ways, so the work needs an end.
const MOST_STEPS: usize = 20_000_000;
const MOST_OPTIONAL_STEPS: usize = 4_000_000;
const MOST_NODES: u32 = 500_000;
/// How many schemas may be open at once, each reached from the last.
const MOST_LEVELS: usize = 4096;

pub struct Context<'a> {
    pub files: &'a Files,
    pub config: &'a Config,
    pub graph: RefCell<Graph>,
    pub warnings: RefCell<BTreeSet<Error>>,
    /// Those about a keyword, by their words, so that each is given once however many places have it.
    keyword_warnings: RefCell<BTreeMap<String, Error>>,
    /// The node of each subschema, and with a name that of one of its keywords.
    pub(super) rules: RefCell<HashMap<(Address, &'static str), Id>>,
    /// The objects that have hand-written rules, in the order of the rules.
    pub ruled: Vec<Option<u32>>,
    /// The schemas that have been used.
    pub accounted: RefCell<BTreeSet<u32>>,
    patterns: Patterns,
    steps: Cell<usize>,
    /// Takes the place of `steps` during optional work. It starts at the limit, less that work's budget.
    optional_steps: Cell<usize>,
    level: Cell<usize>,
}

impl<'a> Context<'a> {
    pub fn new(files: &'a Files, config: &'a Config) -> Self {
        let optional_steps = Cell::new(MOST_STEPS - MOST_OPTIONAL_STEPS);
        let objects = config.rules.values().map(|rule| files.find(&config.locate(&rule.object)));
        let ruled = objects.map(|object| Some(object?.at.index)).collect();
        Self {
            files,
            config,
            graph: RefCell::default(),
            warnings: RefCell::default(),
            keyword_warnings: RefCell::default(),
            rules: RefCell::default(),
            ruled,
            accounted: RefCell::default(),
            patterns: Patterns::default(),
            steps: Cell::new(0),
            optional_steps,
            level: Cell::new(0),
        }
    }

    /// What must be enforced at an address of `format.json`.
    pub fn locate(&self, address: &str) -> Option<Fragment<'a>> {
        let written = self.files.find(&self.config.locate(address))?;
        (!written.is_delegated()).then(|| self.files.get(written.at))
    }

    pub fn has_rule_at(&self, schema: Fragment<'_>) -> bool {
        self.ruled.contains(&Some(schema.at.index))
    }

    pub fn add(&self, spec: Spec, source: Fragment<'_>) -> Id {
        self.graph.borrow_mut().add(Spec { source: Some(source.at.index), ..spec })
    }

    /// Refuses a schema with a keyword that is not well formed, and notes what constrains nothing.
    pub fn account(&self, schema: Fragment<'_>) -> Result<()> {
        self.spend(1, schema)?;
        if self.accounted.borrow().contains(&schema.at.index) {
            return Ok(());
        }
        for (kind, warning) in schema.account(|name| self.config.declares(name))? {
            if self.config.strict {
                return Err(warning.with_advice("`strict` in format.json stops at that"));
            }
            let mut known = self.keyword_warnings.borrow_mut();
            known.entry(warning.message().to_owned()).or_insert(warning.of_kind(kind));
        }
        for member in schema.operands("patternProperties") {
            self.pattern(member.key(), member)?;
        }
        self.accounted.borrow_mut().insert(schema.at.index);
        Ok(())
    }

    /// A warning that is given for each place.
    pub fn warn(&self, warning: Error) {
        self.warnings.borrow_mut().insert(warning);
    }

    /// All that `allow` does not silence, sorted.
    pub fn take_warnings(&self) -> Vec<Error> {
        let mut warnings = self.warnings.take();
        warnings.extend(self.keyword_warnings.take().into_values());
        warnings.retain(|it| it.kind().is_none_or(|kind| !self.config.allow.contains(&kind)));
        warnings.into_iter().collect()
    }

    pub fn pattern(&self, source: &str, at: Fragment<'_>) -> Result<Arc<Pattern>> {
        self.patterns.get(source).map_err(|reason| at.error(reason))
    }

    pub fn spend(&self, steps: usize, at: Fragment<'_>) -> Result<()> {
        self.charge(steps);
        if self.steps.get() > MOST_STEPS {
            return Err(
                at.error(format!("the schema takes more than {MOST_STEPS} steps to work out"))
            );
        } else if self.graph.borrow().end().0 > MOST_NODES {
            return Err(at.error(format!("the schema takes more than {MOST_NODES} nodes")));
        }
        Ok(())
    }

    /// For work that cannot fail. The next that can will hear of it.
    pub fn charge(&self, steps: usize) {
        self.steps.set(self.steps.get().saturating_add(steps));
    }

    /// Does work that no verdict depends on, within a budget of its own. `None` if it fails.
    pub fn optional<T>(&self, work: impl FnOnce() -> Result<T>) -> Option<T> {
        self.steps.swap(&self.optional_steps);
        let outcome = (self.steps.get() <= MOST_STEPS).then(work);
        self.steps.swap(&self.optional_steps);
        outcome?.ok()
    }

    /// Does work that may come back here, and guards the stack.
    pub fn deeper<T>(&self, at: Fragment<'_>, work: impl FnOnce() -> Result<T>) -> Result<T> {
        if self.level.get() == MOST_LEVELS {
            return Err(at.error(format!(
                "more than {MOST_LEVELS} schemas lead to this one, each through the last"
            )));
        }
        self.level.set(self.level.get() + 1);
        let outcome = work();
        self.level.set(self.level.get() - 1);
        outcome
    }
}
