//! A `discriminator` gives each branch of a union its own words for one member.

use crate::disk::stem;
use crate::error::{Result, WarningKind};
use crate::files::{Addition, Fragment, OWN_WORDS, SimpleType};
use crate::logic::{Conjunction, Context, alternatives, refuses, tag_words};
use agent_contracts_core::message::Quoted;
use serde_json::{Value, json};
use std::collections::HashSet;

pub struct Discriminator<'a> {
    pub keyword: Fragment<'a>,
    pub tag: &'a str,
}

/// A branch, and the words that pick it.
struct Picked<'a> {
    branch: Fragment<'a>,
    words: Vec<String>,
    /// Whether the branch refuses every other word by itself.
    is_said: bool,
    /// Whether it is also for any word that no other has, and for none.
    is_default: bool,
}

pub fn words<'a>(cx: &'a Context<'a>, schemas: &[Fragment<'a>]) -> Vec<Addition> {
    let has_any = schemas.iter().copied().any(|schema| schema.extension("discriminator").is_some());
    let schemas = schemas.iter().copied().filter(|schema| has_any && schema.twin().is_none());
    let unions = schemas.flat_map(|schema| schema.unions().map(move |union| (schema, union)));
    // The unions that `hierarchy` made have their words already.
    let unions = unions.filter(|(_, union)| !union.is_derived());
    unions.flat_map(|(schema, union)| additions(cx, schema, union).unwrap_or_default()).collect()
}

fn additions<'a>(
    cx: &'a Context<'a>,
    schema: Fragment<'a>,
    union: Fragment<'a>,
) -> Result<Vec<Addition>> {
    let outer = with(&with(&Conjunction::of(cx, &[])?, schema)?, schema.with_siblings())?;
    let Some(discriminator) = Discriminator::of(&outer, schema, union)? else {
        return Ok(Vec::new());
    };
    let picked = discriminator.branches(&outer, union, true)?;
    discriminator.warn(&outer, union, picked.as_deref())?;
    let picked = picked.unwrap_or_default();
    let others = Vec::from_iter(picked.iter().filter(|it| !it.is_default).flat_map(|it| &it.words));
    let narrowed = |Picked { branch, words, is_default, .. }: &Picked<'a>| {
        let schema = own_words(discriminator.tag, words, is_default.then_some(&others));
        branch.plus(OWN_WORDS, schema, discriminator.keyword)
    };
    Ok(picked.iter().filter(|picked| !picked.is_said).map(narrowed).collect())
}

/// The schema that holds a branch to its words or, for the default branch, to none of the `others`.
pub fn own_words(tag: &str, words: &[String], others: Option<&Vec<&String>>) -> Value {
    match others {
        Some(others) => json!({ "properties": { tag: { "not": { "enum": others } } } }),
        None => json!({ "properties": { tag: { "enum": words } }, "required": [tag] }),
    }
}

impl<'a> Discriminator<'a> {
    /// That of the schema that has the union. Or else one elsewhere that is about these branches: several
    /// extend the schema that has it, or its `mapping` names them.
    fn of(
        outer: &Conjunction<'a>,
        schema: Fragment<'a>,
        union: Fragment<'a>,
    ) -> Result<Option<Self>> {
        let beside = |all: &Conjunction<'a>| {
            all.parts
                .iter()
                .filter(|part| part.unions().next().is_none())
                .find_map(|part| Self::at(*part))
        };
        if let own @ Some(_) = Self::at(schema).or_else(|| Self::at(schema.with_siblings())) {
            return Ok(own);
        }
        let mut found = Vec::new();
        for branch in union.children() {
            let inherited = beside(&with(&Conjunction::of(outer.cx, &[])?, branch)?);
            found.extend(
                inherited.or_else(|| beside(outer).filter(|it| !it.mapped(branch).is_empty())),
            );
        }
        Ok((found.len() > 1).then(|| found.swap_remove(0)))
    }

    /// In Swagger it is only the member's name.
    pub fn at(schema: Fragment<'a>) -> Option<Self> {
        let keyword = schema.extension("discriminator")?;
        let tag = keyword.child("propertyName").or(schema.is_openapi().then_some(keyword))?;
        Some(Self { keyword, tag: tag.as_str()? })
    }

    pub fn entries(&self) -> impl Iterator<Item = Fragment<'a>> + use<'a> {
        self.keyword.listed("mapping")
    }

    pub fn maps(&self, word: &str) -> bool {
        self.keyword.child("mapping").is_some_and(|mapping| mapping.child(word).is_some())
    }

    /// The schema that `defaultMapping` names.
    pub fn default(&self) -> Option<Fragment<'a>> {
        self.target(self.keyword.child("defaultMapping")?)
    }

    /// What an entry of `mapping` names: a component if there is one of that name. In a file of its
    /// own, a parent often points at a component as if it stood in the whole document.
    pub fn target(&self, entry: Fragment<'a>) -> Option<Fragment<'a>> {
        let text = entry.as_str()?;
        let name =
            text.strip_prefix("#/components/schemas/").or(text.strip_prefix("#/definitions/"));
        entry.component(text).or_else(|| entry.resolve().ok()).or_else(|| entry.component(name?))
    }

    /// Of each entry of `mapping` that leads nowhere, unless its word `is_used` all the same.
    pub fn warn_of_lost(&self, cx: &Context<'_>, is_used: impl Fn(&str) -> bool) {
        for entry in self.entries().filter(|it| !is_used(it.key()) && self.target(*it).is_none()) {
            let warning = entry.error("this leads to no schema, so its word picks nothing");
            cx.warn(warning.of_kind(WarningKind::IgnoredKeyword));
        }
    }

    /// `None` unless each branch that is an object requires the member, and has words of its own.
    /// A union that it does not `govern` can have them only by its constants.
    fn branches(
        &self,
        outer: &Conjunction<'a>,
        union: Fragment<'a>,
        governs: bool,
    ) -> Result<Option<Vec<Picked<'a>>>> {
        let mut objects = Vec::new();
        for branch in union.children() {
            let all = with(outer, branch)?;
            if all.simple_types().contains(&SimpleType::Object) {
                match self.allowed(outer, &all, branch)? {
                    None if !governs => return Ok(None),
                    allowed => objects.push((branch, allowed, all)),
                }
            }
        }
        let are_told_apart = objects.iter().all(|(_, allowed, _)| allowed.is_some())
            && are_distinct(objects.iter().flat_map(|(_, allowed, _)| allowed).flatten());
        if !governs && !are_told_apart {
            return Ok(None);
        }
        let fallback = self.keyword.child("defaultMapping").filter(|_| governs);
        let default =
            objects.iter().position(|it| fallback.is_some_and(|entry| self.way_to(it.0)(&entry)));
        let mut picked = Vec::new();
        for (at, (branch, allowed, all)) in objects.into_iter().enumerate() {
            let name = branch.referents().find_map(name);
            let mut words = if are_told_apart { Vec::new() } else { self.mapped(branch) };
            if default == Some(at) {
                picked.push(Picked { branch, words: Vec::new(), is_said: false, is_default: true });
                continue;
            }
            let is_sure = all.requires(self.tag) || default.is_some();
            let is_required = is_sure
                || allowed.is_some()
                || !words.is_empty() && self.is_left_to_leaves(outer.cx, branch, &words)?;
            if words.is_empty() {
                let is_named =
                    |words: &Vec<String>| name.as_ref().is_some_and(|it| words.contains(it));
                let own = allowed.clone().filter(|words| are_told_apart || !is_named(words));
                let constant =
                    Conjunction::of(outer.cx, &all.member(self.tag))?.uses("const").next();
                let constant = constant.and_then(Fragment::as_str).filter(|_| default.is_some());
                words = own.unwrap_or(constant.map(str::to_owned).or(name).into_iter().collect());
            } else if let Some(name) =
                name.filter(|it| branch.is_openapi() && !self.maps(it) && is_sure)
                && allowed.as_ref().is_none_or(|allowed| allowed.contains(&name))
                && !refuses(&all, self.tag, &name)?
            {
                words.push(name);
            }
            for word in &words {
                if refuses(&all, self.tag, word)? {
                    return Ok(None);
                }
            }
            if words.is_empty() || !is_required {
                return Ok(None);
            }
            let is_said =
                allowed.is_some_and(|allowed| allowed.iter().all(|it| words.contains(it)));
            picked.push(Picked { branch, words, is_said, is_default: false });
        }
        Ok(are_distinct(picked.iter().flat_map(|picked| &picked.words)).then_some(picked))
    }

    /// Whether each branch of the unions inside a branch requires the member, and takes these words.
    fn is_left_to_leaves(
        &self,
        cx: &'a Context<'a>,
        branch: Fragment<'a>,
        words: &[String],
    ) -> Result<bool> {
        let leaves = alternatives(&Conjunction::of(cx, &[branch])?)?;
        for leaf in leaves.iter().filter(|leaf| leaf.simple == SimpleType::Object) {
            for word in words {
                if !leaf.all.requires(self.tag) || refuses(&leaf.all, self.tag, word)? {
                    return Ok(false);
                }
            }
        }
        Ok(true)
    }

    /// Of an entry of `mapping` that leads nowhere, and of picking nothing where no constant does.
    fn warn(
        &self,
        outer: &Conjunction<'a>,
        union: Fragment<'a>,
        picked: Option<&[Picked<'a>]>,
    ) -> Result<()> {
        if let Some(picked) = picked {
            let used =
                HashSet::<&str>::from_iter(picked.iter().flat_map(|it| &it.words).map(|it| &**it));
            self.warn_of_lost(outer.cx, |word| used.contains(word));
            return Ok(());
        }
        for branch in union.children() {
            let member = Conjunction::of(outer.cx, &with(outer, branch)?.member(self.tag))?;
            if member.uses("const").chain(member.uses("enum")).next().is_some() {
                return Ok(());
            }
        }
        let need = format!("each must require {}, and have a word of its own", Quoted(self.tag));
        let warning = self.keyword.error(format_args!("this picks no branch: {need}"));
        outer.cx.warn(warning.of_kind(WarningKind::IgnoredKeyword));
        Ok(())
    }

    /// The only words that a branch takes: its constants, or the words of a union inside it. `all` is
    /// `outer` with the branch.
    fn allowed(
        &self,
        outer: &Conjunction<'a>,
        all: &Conjunction<'a>,
        branch: Fragment<'a>,
    ) -> Result<Option<Vec<String>>> {
        for part in &all.parts[outer.parts.len()..] {
            let Some(union) = part.unions().next().filter(|_| part.twin().is_none()) else {
                continue;
            };
            let own = Self::at(*part).filter(|inner| inner.tag == self.tag);
            let inner = || own.as_ref().unwrap_or(self).branches(all, union, own.is_some());
            if let Some(inner) =
                all.cx.deeper(branch, inner)?.filter(|it| it.iter().all(|it| !it.is_default))
            {
                return Ok(Some(inner.into_iter().flat_map(|picked| picked.words).collect()));
            }
        }
        tag_words(all, self.tag)
    }

    /// The keys of `mapping` that lead to a branch.
    fn mapped(&self, branch: Fragment<'a>) -> Vec<String> {
        let leads_there = self.way_to(branch);
        self.entries().filter(leads_there).map(|entry| entry.key().to_owned()).collect()
    }

    /// Tells whether an entry leads to a branch, by a reference or else by a name.
    fn way_to(&self, branch: Fragment<'a>) -> impl Fn(&Fragment<'a>) -> bool {
        // A definition that only extends another is not that other.
        let is_alias =
            |schema: &Fragment<'a>| schema.definition().is_none() || schema.has_only(&["$ref"]);
        let aliases = branch.referents().take_while(is_alias).count();
        let way = Vec::from_iter(
            branch.referents().take(aliases + 1).map(|schema| schema.original().at.index),
        );
        let name = branch.referents().find_map(name);
        move |entry| match self.target(*entry) {
            Some(target) => {
                [target, target.unaliased()].iter().any(|it| way.contains(&it.at.index))
            }
            None => {
                name.is_some()
                    && name.as_deref() == entry.as_str().and_then(|it| it.rsplit('/').next())
            }
        }
    }
}

/// That of a definition, or of a whole file.
pub fn name(schema: Fragment<'_>) -> Option<String> {
    let (schema, file) = (schema.original(), schema.file());
    match schema.parent() {
        None if schema.is_openapi() => {
            Some(file.file_stem()?.to_str()?.trim_end_matches(".schema").into())
        }
        None => Some(stem(file)),
        Some(_) => schema.definition(),
    }
}

/// All that an object must satisfy, if it satisfies one more schema.
pub fn with<'a>(outer: &Conjunction<'a>, schema: Fragment<'a>) -> Result<Conjunction<'a>> {
    let mut all = outer.clone();
    all.add(schema)?;
    all.with_twins()
}

fn are_distinct<'w>(mut words: impl Iterator<Item = &'w String>) -> bool {
    let mut seen = HashSet::new();
    words.all(|word| seen.insert(word))
}
