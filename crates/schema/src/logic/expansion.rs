//! Takes one branch of each union, and one outcome of each conditional that a tag decides.

use super::conjunction::Conjunction;
use super::scalars::literals;
use crate::error::Result;
use crate::files::{Fragment, SimpleType};
use agent_contracts_core::graph::Literal;

/// A keyword, by the schema that has it and its name.
pub type Keyword<'a> = (Fragment<'a>, &'static str);

#[derive(Clone)]
pub struct Expansion<'a> {
    pub all: Conjunction<'a>,
    /// The branches that were taken.
    pub path: Vec<Fragment<'a>>,
    /// The member whose value a conditional has fixed, and that value.
    pub tag: Option<(String, String)>,
    done: Vec<Keyword<'a>>,
    /// How many of the parts were there from the start.
    own: usize,
}

impl<'a> Expansion<'a> {
    pub fn of(all: &Conjunction<'a>) -> Self {
        Self {
            all: all.clone(),
            path: Vec::new(),
            tag: None,
            done: Vec::new(),
            own: all.parts.len(),
        }
    }

    /// What must be validated again if branches overlap, since it is a `oneOf` or may have one under it.
    pub fn exclusive(&self) -> impl Iterator<Item = Keyword<'a>> {
        let is_own =
            |it: &Keyword<'a>| self.all.parts[..self.own].iter().any(|own| own.at == it.0.at);
        let has_inner = self.done.iter().any(|it| it.1 == "oneOf" && !is_own(it));
        self.done.iter().copied().filter(move |it| is_own(it) && (has_inner || it.1 == "oneOf"))
    }

    /// The unions and then the conditionals that have not been expanded.
    pub fn pending(&self) -> impl Iterator<Item = Keyword<'a>> {
        let uses = |name| self.all.parts.iter().map(move |part| (part, name));
        let is_pending = |&(part, name): &(&Fragment<'a>, &str)| {
            part.keyword(name).is_some()
                && !self.done.iter().any(|it| it.1 == name && it.0.at == part.at)
        };
        ["oneOf", "anyOf", "if"]
            .into_iter()
            .flat_map(uses)
            .filter(is_pending)
            .map(|(part, name)| (*part, name))
    }

    /// What comes of the first keyword that can be expanded, if there is one.
    pub fn step(&self) -> Result<Option<Vec<Self>>> {
        for keyword in self.pending() {
            let next = match keyword.1 {
                "if" => self.conditional(&keyword)?,
                "anyOf" if self.is_about_presence(keyword.0)? => None,
                _ => Some(self.union(&keyword)?),
            };
            if let Some(mut next) = next {
                next.retain(|it| !it.all.simple_types().is_empty());
                return Ok(Some(next));
            }
        }
        Ok(None)
    }

    fn is_about_presence(&self, schema: Fragment<'a>) -> Result<bool> {
        let asked = schema.keyword("anyOf").map(|union| self.all.asked_for(union)).transpose()?;
        Ok(asked.is_some_and(|names| !names.is_empty()))
    }

    fn union(&self, keyword: &Keyword<'a>) -> Result<Vec<Self>> {
        let branch = |branch: Fragment<'a>| {
            let mut next = self.after(keyword, Some(branch))?;
            next.path.push(branch);
            Ok(next)
        };
        keyword.0.operands(keyword.1).map(branch).collect()
    }

    /// One for each value of the member that the test looks at, since its outcome is then known.
    /// Any other conditional is left for a rule.
    fn conditional(&self, keyword: &Keyword<'a>) -> Result<Option<Vec<Self>>> {
        let (part, is_object) = (&keyword.0, self.all.simple_types() == [SimpleType::Object]);
        let has_effect = part.keyword("then").or(part.keyword("else")).is_some();
        let Some(test) = part.keyword("if").filter(|_| has_effect && is_object) else {
            return Ok(None);
        };
        let Some((name, passing)) = self.tested(test)? else { return Ok(None) };
        Ok(match &self.tag {
            Some((tag, word)) if *tag == name => {
                let outcome =
                    if passing.contains(&Literal::String(word.clone())) { "then" } else { "else" };
                Some(vec![self.after(keyword, part.keyword(outcome))?])
            }
            Some(_) => None,
            None => {
                let fixed = |word| Self { tag: Some((name.clone(), word)), ..self.clone() };
                tag_words(&self.all, &name)?.map(|words| words.into_iter().map(fixed).collect())
            }
        })
    }

    /// The one member that `test` looks at, and the strings that pass.
    fn tested(&self, test: Fragment<'a>) -> Result<Option<(String, Vec<Literal>)>> {
        let object = Conjunction::of(self.all.cx, &[test])?;
        let is_plain = test.has_only(&["type", "properties", "required"])
            && object.simple_types().contains(&SimpleType::Object);
        let (true, [name]) = (is_plain, &object.member_names()[..]) else {
            return Ok(None);
        };
        let member = Conjunction::of(self.all.cx, &object.member(name))?;
        if !member.parts.iter().all(|part| part.has_only(&["$ref", "type", "const", "enum"]))
            || !member.simple_types().contains(&SimpleType::String)
        {
            return Ok(None);
        }
        Ok(literals(&member, SimpleType::String)?.map(|passing| ((*name).to_owned(), passing)))
    }

    fn after(&self, keyword: &Keyword<'a>, chosen: Option<Fragment<'a>>) -> Result<Self> {
        self.all.cx.spend(self.all.parts.len() + self.done.len(), keyword.0)?;
        let mut next = self.clone();
        next.done.push(*keyword);
        chosen.map_or(Ok(()), |schema| next.all.add(schema))?;
        Ok(next)
    }
}

/// The strings that a member of an object must be one of, if it can serve as a tag.
pub fn tag_words(object: &Conjunction<'_>, name: &str) -> Result<Option<Vec<String>>> {
    if !object.requires(name) {
        return Ok(None);
    }
    let member = Conjunction::of(object.cx, &object.member(name))?;
    // A tag has no type of its own to keep a rule.
    let uses = |names: &[&str]| names.iter().flat_map(|it| member.uses(it)).count();
    if uses(&["oneOf", "anyOf", "if", "not"]) > 0 || uses(&["pattern", "format"]) > 1 {
        return Ok(None);
    }
    let mut words = Vec::new();
    for simple in member.simple_types() {
        let Some(literals) = literals(&member, simple)? else {
            return Ok(None);
        };
        for literal in literals {
            let Literal::String(word) = literal else {
                return Ok(None);
            };
            words.push(word);
        }
    }
    Ok(Some(words))
}
