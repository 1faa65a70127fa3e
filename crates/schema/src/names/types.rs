//! Settles which type gets which name.

use super::words::{distinct, pascal, snake};
use crate::error::Result;
use crate::logic::Context;
use crate::plan::{Body, Index, NameHint, Plan, Priority};
use std::collections::{BTreeSet, HashMap};

/// Names that generated code uses for something else.
const RESERVED: [&str; 11] =
    ["Box", "Default", "Err", "None", "Ok", "Option", "Result", "Self", "Some", "String", "Vec"];

pub fn assign(
    plan: &mut Plan,
    Context { files, config, .. }: &Context<'_>,
    source: &str,
) -> Result<()> {
    let mut taken: BTreeSet<_> = RESERVED.map(str::to_owned).into();
    for name in config.rules.keys() {
        claim(name, &mut taken).map_err(|message| config.error("rules", name, message))?;
    }
    // What a path brings in has no say in the names of the components' types.
    let components = plan.definitions.len() - plan.by_paths;
    let rivals = [components, plan.definitions.len()].map(|count| Rivals::of(plan, count));
    let mut order: Vec<Index> = (0..plan.definitions.len()).collect();
    order.sort_by_key(|&index| (index >= components, plan.definitions[index].hint.priority));
    for index in order {
        let definition = &plan.definitions[index];
        let at = files.get(definition.origin.at());
        plan.definitions[index].name = if definition.hint.priority == Priority::Configured {
            claim(&definition.hint.name, &mut taken).map_err(|message| at.error(message))?
        } else {
            let names = || {
                candidates(
                    plan,
                    index,
                    &rivals[usize::from(index >= components)],
                    &at.namespace(),
                    source,
                )
            };
            let free = names().find(|name| !taken.contains(name)).or_else(|| names().last());
            distinct(&free.unwrap_or_default(), &mut taken)
        };
    }
    Ok(())
}

/// The name of a root that nobody named.
pub fn root(text: &str) -> String {
    let name = pascal(text);
    if RESERVED.contains(&&*name) { name + "Root" } else { name }
}

/// Takes a name that was asked for, which is never changed to fit.
fn claim(name: &str, taken: &mut BTreeSet<String>) -> Result<String, String> {
    if name != pascal(name) {
        Err(format!("this cannot be called `{name}`; write `{}`", pascal(name)))
    } else if taken.insert(name.to_owned()) {
        Ok(name.to_owned())
    } else {
        Err(format!("this cannot be called `{name}`, which is another type's name"))
    }
}

/// How many types want each name. Where equals want one none gets it, so that their order does not
/// matter.
#[derive(Default)]
struct Rivals {
    alone: HashMap<(String, Priority), usize>,
    under: HashMap<(String, Priority, Option<Index>), usize>,
    titles: HashMap<String, usize>,
}

impl Rivals {
    /// Among the first so many.
    fn of(plan: &Plan, count: usize) -> Self {
        let mut this = Self::default();
        for (index, hint) in plan.definitions.iter().map(|it| &it.hint).enumerate().take(count) {
            let is_rival = stands_alone(plan, index);
            *this.alone.entry((hint.name.clone(), hint.priority)).or_default() +=
                usize::from(is_rival);
            *this.under.entry((hint.name.clone(), hint.priority, hint.parent)).or_default() += 1;
            hint.title.iter().for_each(|title| *this.titles.entry(title.clone()).or_default() += 1);
        }
        this
    }

    fn has_none(&self, hint: &NameHint) -> bool {
        self.alone[&(hint.name.clone(), hint.priority)] == 1
    }

    fn has_no_sibling(&self, hint: &NameHint) -> bool {
        self.under[&(hint.name.clone(), hint.priority, hint.parent)] == 1
    }
}

/// The names that a type could have, the shortest first.
fn candidates<'a>(
    plan: &'a Plan,
    index: Index,
    rivals: &Rivals,
    namespace: &str,
    source: &'a str,
) -> impl Iterator<Item = String> + use<'a> {
    let hint = &plan.definitions[index].hint;
    let parent = hint.parent.filter(|_| hint.priority == Priority::Inline);
    let parent = parent.map_or(source, |parent| &plan.definitions[parent].name);
    let (name, variant) = (&*hint.name, hint.variant.as_deref().unwrap_or_default());
    let title = hint.title.as_ref().filter(|it| rivals.titles[*it] == 1);
    let own = if hint.priority == Priority::Inline { joined(&[name]) } else { name.to_owned() };
    let candidates = [
        title.map(|title| joined(&[title])),
        (stands_alone(plan, index) && rivals.has_none(hint)).then_some(own),
        constant(plan, index).map(|word| joined(&[&word, name])),
        (hint.priority == Priority::Defined && !rivals.has_none(hint))
            .then(|| joined(&[namespace, name])),
        rivals.has_no_sibling(hint).then(|| joined(&[parent, name])),
    ];
    let last_words =
        ["", "Value", "Body", "Data", "Kind", "Form", "Part", "Entry", "Detail", "Type"];
    let qualified = last_words.into_iter().map(move |word| joined(&[parent, variant, name, word]));
    // In a script with no capitals, a field could have the same name.
    let typed = |it: String| if it.contains(char::is_uppercase) { it } else { it + "Type" };
    candidates.into_iter().flatten().chain(qualified).map(typed)
}

/// Whether a type's own name can do without its parent's. Inside a definition it cannot, so that no
/// other definition has a say in it.
fn stands_alone(plan: &Plan, index: Index) -> bool {
    let hint = |index: Index| &plan.definitions[index].hint;
    let mut ancestors = std::iter::successors(hint(index).parent, |it| hint(*it).parent);
    let is_outside = !ancestors.any(|it| hint(it).priority == Priority::Defined);
    hint(index).priority != Priority::Inline
        || !hint(index).is_branch && (is_outside || plan.shared.contains(&index))
}

/// The name of the one value of a type that several places share.
fn constant(plan: &Plan, index: Index) -> Option<String> {
    match &plan.definitions[index].body {
        Body::Choice(only) if plan.shared.contains(&index) && only.len() == 1 => {
            Some(only[0].name.clone())
        }
        _ => None,
    }
}

/// Has each word only where it last occurs.
fn joined(names: &[&str]) -> String {
    let snakes = Vec::from_iter(names.iter().filter(|it| !it.is_empty()).map(|it| snake(it)));
    let mut words = Vec::from_iter(snakes.iter().flat_map(|it| it.split('_')).rev());
    let mut seen = BTreeSet::new();
    words.retain(|word| seen.insert(*word));
    words.reverse();
    pascal(&words.join(" "))
}
