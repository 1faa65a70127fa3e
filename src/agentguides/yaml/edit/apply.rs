//! The second pass, which makes the change.

use super::change::{Change, Fate, Part};
use super::editor::Editor;
use super::splices::Plan;
use crate::agentguides::yaml::scalar::Scalar;
use crate::agentguides::yaml::tree::{Collection, Form, Yaml};

pub fn root(editor: &mut Editor<'_>, root: &Yaml<'_>, change: &Change<'_>) {
    parts(editor, root, &change.parts);
}

fn parts(editor: &mut Editor<'_>, yaml: &Yaml<'_>, list: &[Part<'_>]) {
    let Form::Collection(collection) = &yaml.form else { return };
    let (children, find) = (&collection.children, collection.finder());
    let quoted = quoted_member(collection);
    let mut plan = Plan::keep(children.len());
    // A new child follows the one before it in the data. A member with none goes last.
    let mut position = if collection.is_mapping { children.len() } else { 0 };
    for part in list {
        match part {
            Part::Old(segment, fate) => {
                let Some(index) = find(*segment) else { continue };
                let child = &children[index];
                match fate {
                    Fate::Kept => {}
                    Fate::Removed => plan.is_removed[index] = true,
                    Fate::Changed(change) if change.parts.is_empty() => {
                        let draft = editor.style.draft(change.value, Some(&child.value));
                        editor.replace_value(collection, child, &draft);
                    }
                    Fate::Changed(change) => parts(editor, &child.value, &change.parts),
                }
                position = index + 1;
            }
            Part::Added(name, value) => {
                let neighbour = children.get(position.saturating_sub(1)).map(|it| &*it.value);
                let model = if collection.is_mapping { quoted } else { neighbour };
                let child = (name.map(|it| editor.style.key(it)), editor.style.draft(value, model));
                plan.added[position].push(editor.print(collection, &child));
            }
            Part::Moved(index) => {
                plan.added[position]
                    .extend(children.get(*index).map(|it| editor.cut(collection, it)));
            }
        }
    }
    editor.rearrange(yaml, collection, plan);
}

/// A value to follow, if every member's is in quotes.
fn quoted_member<'t, 'a>(mapping: &'t Collection<'a>) -> Option<&'t Yaml<'a>> {
    let mut values = mapping.children.iter().map(|child| &*child.value);
    values.clone().all(|it| it.scalar().is_some_and(Scalar::is_quoted)).then(|| values.next())?
}
