//! From YAML as it is written to the same tape that JSON gives.

use super::dialect::Dialect;
use super::doubts::Data;
use super::scalar::{Resolved, Scalar};
use super::tree::{Layout, Markup, Yaml, bad_syntax, located};
use crate::error::Error;
use crate::graph::Node;
use crate::json::{Found, Locator, Segment, Span};

/// The data, with each doubtful scalar read as `schema` takes it. Repeated keys are kept, to be
/// reported with every other fault.
pub fn resolve<'a>(
    yaml: &Yaml<'a>,
    dialect: &Dialect,
    schema: Node<'_>,
    locator: &mut Locator<'_>,
) -> Result<Data<'a>, Error> {
    let mut resolver = Resolver { dialect, data: Data::default() };
    resolver.data.tape.mark(span(yaml));
    let put = resolver.node(yaml, Way::default());
    put.map_err(|error| located(error.placed(schema, &[]), locator))?;
    resolver.data.settle(schema);
    Ok(resolver.data)
}

struct Resolver<'d, 'a> {
    dialect: &'d Dialect,
    data: Data<'a>,
}

/// How a node was reached.
#[derive(Clone, Copy, Default)]
struct Way<'w, 'a> {
    /// All that is reached through an alias is placed there, since it may be right where it is
    /// written.
    alias: Option<&'w Yaml<'a>>,
    name: &'w str,
    is_aside: bool,
}

impl<'a> Resolver<'_, 'a> {
    /// Adds a value whose place has been marked.
    fn node(&mut self, yaml: &Yaml<'a>, way: Way<'_, 'a>) -> Result<(), Error> {
        let put = match &yaml.markup {
            Markup::Alias(target) => {
                self.node(target, Way { alias: way.alias.or(Some(yaml)), ..way })
            }
            Markup::Scalar(scalar) => self.scalar(scalar, yaml.span.start),
            Markup::Collection(mapping) if mapping.is_mapping => self.mapping(yaml, way),
            Markup::Collection(list) => {
                let start = self.data.tape.open();
                for (index, child) in list.children.iter().enumerate() {
                    self.data.tape.mark(span(way.alias.unwrap_or(&child.value)));
                    let put = self.node(&child.value, Way { name: "", ..way });
                    put.map_err(|error| error.inside(Segment::Item(index)))?;
                }
                self.data.tape.close_array(start, list.children.len());
                Ok(())
            }
        };
        if put.is_err() && way.is_aside {
            self.data.tape.push(Found::BadNumber);
            return Ok(());
        }
        put
    }

    fn mapping(&mut self, yaml: &Yaml<'a>, way: Way<'_, 'a>) -> Result<(), Error> {
        let members = yaml.members()?;
        let start = self.data.tape.open();
        for member in &members {
            let (name, alias) = (&*member.name, way.alias.or(member.alias));
            let written = if member.value.span.is_empty() { member.key } else { member.value };
            self.data.tape.mark(span(alias.unwrap_or(member.key)));
            self.data.tape.push_name(name);
            self.data.tape.mark(span(alias.unwrap_or(written)));
            let is_aside = way.is_aside || (self.dialect.is_aside)(way.name, name);
            self.node(member.value, Way { alias, name, is_aside }).map_err(|it| it.below(name))?;
        }
        self.data.tape.close_object(start);
        Ok(())
    }

    fn scalar(&mut self, scalar: &Scalar<'a>, offset: usize) -> Result<(), Error> {
        if scalar.is_plain() {
            let readings = [self.dialect.first, self.dialect.second].map(|read| read(&scalar.text));
            self.data.push_plain(&scalar.text, readings);
            return Ok(());
        }
        let tag = scalar.tag.unwrap_or_default();
        let unfit = || bad_syntax(format!("no JSON value fits the tag `{tag}`"), offset);
        self.data.tape.push(Resolved::found(&scalar.value().ok_or_else(unfit)?));
        Ok(())
    }
}

/// Of a collection, only where it starts.
fn span(yaml: &Yaml<'_>) -> Span {
    let start = yaml.span.start;
    Span::from(match &yaml.markup {
        Markup::Collection(it) => start..start + usize::from(it.layout == Layout::Flow),
        _ => yaml.span.clone(),
    })
}
