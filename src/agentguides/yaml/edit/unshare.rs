//! The first pass, which writes out whatever aliases and merge keys share with the change.

use super::change::{Fate, Piece};
use super::editor::Editor;
use super::splices::Lineup;
use crate::agentguides::yaml::write::Content;
use agent_contracts_core::json::Segment;
use agent_contracts_core::yaml::{Child, Collection, Layout, Markup, Yaml};
use std::collections::{HashMap, HashSet};

pub fn unshare(editor: &mut Editor<'_>, root: &Yaml<'_>, fate: &Fate<'_>) {
    Pass { editor, stale: HashSet::new() }.node(root, fate);
}

/// It goes in the text's order, so it meets each anchor before any alias of it.
struct Pass<'e, 'a> {
    editor: &'e mut Editor<'a>,
    /// The anchors of nodes that will not stay as they are.
    stale: HashSet<usize>,
}

impl Pass<'_, '_> {
    fn node(&mut self, yaml: &Yaml<'_>, fate: &Fate<'_>) {
        self.stale.extend(yaml.anchor.filter(|_| !matches!(fate, Fate::Kept)));
        let Markup::Collection(collection) = &yaml.markup else { return };
        let mut lineup = Lineup::keep(collection.children.len());
        for (index, child_fate) in child_fates(collection, fate).into_iter().enumerate() {
            let child = &collection.children[index];
            // A merge key that is all there is of an empty mapping has nothing to give way to.
            if child.is_merge() && yaml.members().is_ok_and(|it| !it.is_empty()) {
                self.merge(yaml, index, fate, &mut lineup);
            } else {
                self.child(collection, child, child_fate);
            }
        }
        self.editor.rearrange(yaml, collection, lineup);
    }

    fn child(&mut self, parent: &Collection<'_>, child: &Child<'_>, fate: &Fate<'_>) {
        let of_key = if is_gone(fate) { fate } else { &Fate::Kept };
        if let Some(key) = &child.key
            && let Some(copy) = self.copy_or_enter(key, of_key)
        {
            self.editor.replace_key(key, &copy);
        }
        if let Some(copy) = self.copy_or_enter(&child.value, fate) {
            self.editor.replace_value(parent, child, &copy);
        }
    }

    /// An alias cannot be edited where it is. Nor can a pair, which has no room for a second
    /// member.
    fn copy_or_enter<'y>(&mut self, yaml: &Yaml<'y>, fate: &Fate<'_>) -> Option<Content<'y>> {
        let is_rigid = match &yaml.markup {
            Markup::Scalar(_) => false,
            Markup::Collection(collection) => collection.layout == Layout::Pair,
            Markup::Alias(_) => true,
        };
        if is_rigid && (!matches!(fate, Fate::Kept) || self.has_stale_alias(yaml)) {
            self.drop_anchors(yaml);
            return Some(Content::copy(yaml));
        }
        self.node(yaml, fate);
        None
    }

    /// A merged member that will change gets an override. Nothing can hide one that will be
    /// removed, though, so then the merge key gives way to all of its members.
    fn merge(&mut self, yaml: &Yaml<'_>, index: usize, fate: &Fate<'_>, lineup: &mut Lineup) {
        let Markup::Collection(mapping) = &yaml.markup else { return };
        let (child, fates) = (&mapping.children[index], member_fates(fate));
        let is_removed = |name: &str| matches!(fates.get(name), Some(Fate::Removed));
        let gives_way = is_gone(fate)
            || self.has_stale_alias(&child.value)
            || child.value.members().iter().flatten().any(|it| is_removed(&it.name));
        if gives_way {
            lineup.is_removed[index] = true;
            child.nodes().for_each(|node| self.drop_anchors(node));
        }
        let own = mapping.children.len() - 1;
        for member in yaml.members().iter().flatten().skip(own) {
            if gives_way
                || matches!(fates.get(&*member.name), Some(Fate::Replaced(_) | Fate::Edited(_)))
            {
                lineup.added[index + 1]
                    .push(self.editor.print(mapping, &Content::copy_member(member)));
            }
        }
    }

    fn has_stale_alias(&self, yaml: &Yaml<'_>) -> bool {
        match &yaml.markup {
            Markup::Scalar(_) => false,
            Markup::Collection(it) => {
                it.children.iter().flat_map(Child::nodes).any(|it| self.has_stale_alias(it))
            }
            Markup::Alias(target) => target.anchor.is_some_and(|it| self.stale.contains(&it)),
        }
    }

    fn drop_anchors(&mut self, yaml: &Yaml<'_>) {
        self.stale.extend(yaml.anchor);
        if let Markup::Collection(collection) = &yaml.markup {
            collection.children.iter().flat_map(Child::nodes).for_each(|it| self.drop_anchors(it));
        }
    }
}

fn is_gone(fate: &Fate<'_>) -> bool {
    matches!(fate, Fate::Removed | Fate::Replaced(_))
}

/// One for each child. An item that moves counts as removed.
fn child_fates<'a>(collection: &Collection<'_>, fate: &'a Fate<'a>) -> Vec<&'a Fate<'a>> {
    let Fate::Edited(pieces) = fate else { return vec![fate; collection.children.len()] };
    let (mut fates, find) = (vec![&Fate::Kept; collection.children.len()], collection.finder());
    for piece in pieces {
        if let Piece::Old(segment, fate) = piece
            && let Some(index) = find(*segment)
        {
            fates[index] = fate;
        }
    }
    fates
}

fn member_fates<'a>(fate: &'a Fate<'a>) -> HashMap<&'a str, &'a Fate<'a>> {
    let Fate::Edited(pieces) = fate else { return HashMap::new() };
    let fates = pieces.iter().filter_map(|piece| match piece {
        Piece::Old(Segment::Member(name), fate) => Some((*name, fate)),
        _ => None,
    });
    fates.collect()
}
