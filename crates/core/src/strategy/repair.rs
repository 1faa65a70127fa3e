//! Nudges a test value towards keeping a demand, or towards breaking it.
//!
//! A nudge is a guess, and may spoil something else. The builder judges what comes of it.

use super::chance::{Chance, Rng};
use super::dice::{Dice, Tape};
use crate::json::{Found, Node, Num, Segment, tokens};
use crate::shape::{Clause, Demand, Judge, Place, Shape, Table};
use serde_json::Value;

/// How deep a nudge follows unions, and how many values it draws for one place.
const PATIENCE: usize = 6;

pub struct Repair<'a> {
    pub table: Table<'static>,
    pub rng: &'a mut Rng,
    /// Makes a value of a type.
    pub draw: &'a mut dyn FnMut(&'static Shape, Dice<'_>) -> Option<Value>,
    /// Makes a value that one clause takes.
    pub scalar: &'a dyn Fn(&Shape, Dice<'_>) -> Option<Value>,
}

/// What the names of an object's undeclared members may have to be.
pub fn name_shapes(demands: &[Demand]) -> Vec<Shape> {
    let mut shapes = Vec::new();
    for demand in demands {
        let mut waiting = Vec::from_iter(demand.table[demand.row]);
        for _ in 0..PATIENCE * PATIENCE {
            match waiting.pop() {
                Some(Clause::Members { matched, .. }) => {
                    shapes.extend(matched.iter().map(|it| Shape::Text(it.0)))
                }
                Some(&(Clause::Names(it) | Clause::Also(it))) => waiting.extend(demand.table[it]),
                other => shapes.extend(other.and_then(Shape::of_clause)),
            }
        }
    }
    shapes
}

impl Repair<'_> {
    /// Mends the first clause of the row that fails.
    pub fn keep(
        &mut self,
        row: usize,
        json: &mut Value,
        place: &Place,
        level: usize,
    ) -> Option<()> {
        let tree = Node::outline(json, usize::MAX);
        let failure = Judge::new(self.table).failure(row, &tree).filter(|_| level < PATIENCE)?;
        if let Some(constant) = constant(self.table, row, PATIENCE) {
            *json = constant;
            return Some(());
        }
        let (clause, pointer) = (failure.clause, failure.pointer());
        if let Clause::Type([]) | Clause::Members { .. } | Clause::Names(_) = clause {
            let (parent, last) = pointer.split_at(pointer.rfind('/')?);
            return remove(json.pointer_mut(parent)?, &tokens(last).next()?);
        }
        let place = failure.path.iter().rev().fold(place.clone(), |it, step| it.enter(*step));
        self.mend(clause, json.pointer_mut(&pointer)?, &place, level)
    }

    /// Makes it likelier that the row fails.
    pub fn spoil(&mut self, row: usize, json: &mut Value, place: &Place) -> Option<()> {
        match *self.pick(self.table[row])? {
            Clause::Not(row) | Clause::If(row, ..) => self.insist(row, json, place, 0),
            Clause::OneOf(rows) => (0..2).try_for_each(|_| {
                let row = *self.pick(rows)?;
                self.insist(row, json, place, 0)
            }),
            Clause::Members { named, .. } => {
                let name = self.pick(named)?.0;
                self.add(name, json, place)
            }
            Clause::Dependent(name, _) => self.add(name, json, place),
            _ => None,
        }
    }

    /// Mends one clause after another.
    pub fn insist(
        &mut self,
        row: usize,
        json: &mut Value,
        place: &Place,
        level: usize,
    ) -> Option<()> {
        (0..PATIENCE - level).map_while(|_| self.keep(row, json, place, level + 1)).for_each(drop);
        Some(())
    }

    fn mend(
        &mut self,
        clause: &'static Clause,
        json: &mut Value,
        place: &Place,
        level: usize,
    ) -> Option<()> {
        let matches = Judge::new(self.table).matches(clause, &Node::outline(json, usize::MAX));
        match (clause, &mut *json) {
            (Clause::Required(names), _) => {
                names.iter().try_for_each(|it| self.add(it, json, place))
            }
            (Clause::AnyOf(rows) | Clause::OneOf(rows), _) if matches == 0 => {
                let row = *self.pick(rows)?;
                self.insist(row, json, place, level)
            }
            (&Clause::Contains(row, count), Value::Array(items)) if matches < count.min => {
                let index = self.rng.up_to(items.len());
                let place = place.enter(Segment::Item(index));
                if index == items.len() {
                    items.push(self.any(&place)?);
                }
                self.insist(row, &mut items[index], &place, level)
            }
            (Clause::ItemCount(count), Value::Array(items)) if items.len() < count.min => {
                self.any(&place.enter(Segment::Item(0))).map(|item| items.push(item))
            }
            (Clause::ItemCount(_) | Clause::Unique | Clause::Contains(..), Value::Array(items)) => {
                items.pop().map(drop)
            }
            (
                Clause::Not(_) | Clause::OneOf(_) | Clause::MemberCount(_),
                Value::Object(members),
            ) => {
                let is_needed =
                    |name| place.objects().all(|it| it.member(name).is_some_and(|it| it.required));
                let spare = Vec::from_iter(
                    members.keys().filter(|name| !is_needed(name.as_str())).cloned(),
                );
                remove(json, self.pick(&spare)?)
            }
            _ => self.replacement(clause, json, place).map(|value| *json = value),
        }
    }

    /// A value that keeps the clause, and if it can the shape of its place too.
    fn replacement(
        &mut self,
        clause: &'static Clause,
        old: &Value,
        place: &Place,
    ) -> Option<Value> {
        let mut options = Vec::from_iter((0..PATIENCE).filter_map(|_| self.any(place)));
        match clause {
            Clause::Choice(_) | Clause::Text(_) | Clause::Range(_) => {
                let new = (self.scalar)(
                    &Shape::of_clause(clause)?,
                    Dice::new(&mut Tape::default(), Some(self.rng)),
                )?;
                // Two patterns on one string often each want one end of it.
                let joined = old.as_str().zip(new.as_str()).map(|(a, b)| [[a, b], [b, a]]);
                let joined =
                    Vec::from_iter(joined.into_iter().flatten().map(|it| it.concat().into()));
                options.extend([new].into_iter().chain(joined));
            }
            Clause::MultipleOf(step) => options.extend(multiples(*step, old)),
            Clause::Whole => options.extend(multiples(Num::Unsigned(1), old)),
            Clause::Type(types) => {
                let empty = [Found::Text(""), Found::Number(Num::Unsigned(0)), Found::Bool(false)];
                let empty = empty.into_iter().chain([Found::Array, Found::Object, Found::Null]);
                options.extend(
                    empty.filter(|it| types.contains(&it.json_type())).map(Found::to_value),
                );
            }
            _ => {}
        }
        let table = self.table;
        options.retain(|it| {
            Judge::new(table).clause(clause, &Node::outline(it, usize::MAX)).is_none()
        });
        let fits =
            |it: &Value| place.shapes.iter().any(|shape| shape.check_scalar(Found::of(it)).is_ok());
        if options.iter().any(fits) {
            options.retain(fits);
        }
        self.pick(&options).cloned()
    }

    fn add(&mut self, name: &str, json: &mut Value, place: &Place) -> Option<()> {
        if json.get(name).is_none() {
            json.as_object_mut()?
                .insert(name.into(), self.any(&place.enter(Segment::Member(name)))?);
        }
        Some(())
    }

    fn any(&mut self, place: &Place) -> Option<Value> {
        let shape = *self.pick(&place.shapes)?;
        (self.draw)(shape, Dice::new(&mut Tape::default(), Some(self.rng)))
    }

    fn pick<'t, T>(&mut self, options: &'t [T]) -> Option<&'t T> {
        options.get(self.rng.up_to(options.len().checked_sub(1)?))
    }
}

/// The value of a row that is a `const`, as the generator spells one out.
fn constant(table: Table<'static>, row: usize, depth: usize) -> Option<Value> {
    let inner = |row| constant(table, row, depth.checked_sub(1)?);
    match *table[row] {
        [Clause::Choice([only])] => Some(only.to_value()),
        [Clause::Type(_), Clause::ItemCount(count), Clause::Items(items, _)]
            if count.min == items.len() =>
        {
            items.iter().copied().map(inner).collect()
        }
        [Clause::Type(_), Clause::Required(names), Clause::Members { named, .. }]
            if names.len() == named.len() =>
        {
            named.iter().map(|&(name, row)| Some((name, inner(row)?))).collect()
        }
        _ => None,
    }
}

fn remove(container: &mut Value, token: &str) -> Option<()> {
    match container {
        Value::Array(items) => token.parse().ok().map(|index| items.truncate(index)),
        _ => container.as_object_mut()?.remove(token).map(drop),
    }
}

/// The multiples on either side of a number, and the step itself.
fn multiples(step: Num, near: &Value) -> impl Iterator<Item = Value> {
    let times = (near.as_f64().unwrap_or_default() / step.as_f64()).floor().clamp(-1e9, 1e9);
    [times, times + 1.0, 1.0].into_iter().filter_map(move |times| {
        // Three times 0.1 is not 0.3 until it is rounded.
        let number = Num::parse(&format!("{:.14e}", times * step.as_f64()))?;
        Some(number.as_integer().map_or(number, Num::from_i128).into())
    })
}
