//! The second pass, which makes the change.

use super::change::{Fate, Piece};
use super::editor::Editor;
use super::splices::Lineup;
use agent_contracts_core::yaml::{Collection, Markup, Scalar, Yaml};

pub fn apply(editor: &mut Editor<'_>, yaml: &Yaml<'_>, fate: &Fate<'_>) {
    let Fate::Edited(list) = fate else { return };
    let Markup::Collection(collection) = &yaml.markup else { return };
    let (children, find) = (&collection.children, collection.finder());
    let quoted = quoted_member(collection);
    let mut lineup = Lineup::keep(children.len());
    // A new child follows the one before it in the data. A member with none goes last.
    let mut position = if collection.is_mapping { children.len() } else { 0 };
    for piece in list {
        match piece {
            Piece::Old(segment, fate) => {
                let Some(index) = find(*segment) else { continue };
                let child = &children[index];
                match fate {
                    Fate::Kept => {}
                    Fate::Removed => lineup.is_removed[index] = true,
                    Fate::Replaced(value) => {
                        let content = editor.style.content(value, Some(&child.value));
                        editor.replace_value(collection, child, &content);
                    }
                    Fate::Edited(_) => apply(editor, &child.value, fate),
                }
                position = index + 1;
            }
            Piece::Added(name, value) => {
                let neighbour = children.get(position.saturating_sub(1)).map(|it| &*it.value);
                let model = if collection.is_mapping { quoted } else { neighbour };
                let child =
                    (name.map(|it| editor.style.key(it)), editor.style.content(value, model));
                lineup.added[position].push(editor.print(collection, &child));
            }
            Piece::Moved(index) => {
                lineup.added[position]
                    .extend(children.get(*index).map(|it| editor.cut(collection, it)));
            }
        }
    }
    editor.rearrange(yaml, collection, lineup);
}

/// A value to follow, if every member's is in quotes.
fn quoted_member<'t, 'a>(mapping: &'t Collection<'a>) -> Option<&'t Yaml<'a>> {
    let mut values = mapping.children.iter().map(|child| &*child.value);
    values.clone().all(|it| it.scalar().is_some_and(Scalar::is_quoted)).then(|| values.next())?
}
