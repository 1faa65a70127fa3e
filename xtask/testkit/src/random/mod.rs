//! Small random schemas and documents, over so few names and values that keywords interact.
//!
//! It uses nothing but serde_json, so that a build script can include it.

mod unions;

use serde_json::{Map, Value, json};

const NAMES: [&str; 4] = ["a", "b", "c", "ab"];
const WORDS: [&str; 7] = ["", "a", "b", "ab", "ba", "abc", "2026-01-31"];
const TYPES: [&str; 7] = ["null", "boolean", "integer", "number", "string", "array", "object"];
const PATTERNS: [&str; 7] = ["^a", "b$", "^[ab]*$", "^.$", "^(?!a)", r"^(.)\1|c", r"a\B"];
const DEFINITIONS: usize = 2;

/// SplitMix64. The same seed always gives the same values.
pub struct Random(pub u64);

/// Where a subschema stands.
#[derive(Clone, Copy)]
struct Level {
    /// How many more may nest.
    left: usize,
    /// The first definition that a reference may lead to. An earlier one would be a loop that
    /// never goes into the value.
    first: usize,
}

impl Random {
    pub fn below(&mut self, end: usize) -> usize {
        self.0 = self.0.wrapping_add(0x9e37_79b9_7f4a_7c15);
        let mixed = (self.0 ^ self.0 >> 30).wrapping_mul(0xbf58_476d_1ce4_e5b9);
        let mixed = (mixed ^ mixed >> 27).wrapping_mul(0x94d0_49bb_1331_11eb);
        ((mixed ^ mixed >> 31) % end as u64) as usize
    }

    pub fn schema(&mut self) -> Value {
        let mut schema = self.keywords(Level { left: 3, first: 0 });
        let definition = |index| {
            let mut keywords = self.keywords(Level { left: 2, first: index + 1 });
            keywords.insert("$dynamicAnchor".into(), format!("d{index}").into());
            (format!("d{index}"), Value::from(keywords))
        };
        schema.insert("$defs".into(), (0..DEFINITIONS).map(definition).collect());
        schema.into()
    }

    /// That, or for every third seed some unions.
    pub fn either(&mut self, seed: u64) -> Value {
        if seed % 3 == 2 { self.unions(3) } else { self.schema() }
    }

    /// The same schema, with one keyword somewhere added, replaced or taken out.
    pub fn change(&mut self, schema: &Value) -> Value {
        let (mut changed, mut pointers) = (schema.clone(), Vec::new());
        subschemas(schema, String::new(), &mut pointers);
        // A change near the top is the likeliest to matter.
        let drawn = [0; 3].map(|_| &pointers[self.below(pointers.len())]);
        let place = changed.pointer_mut(drawn.into_iter().min_by_key(|it| it.len()).unwrap());
        let keywords = place.and_then(Value::as_object_mut).expect("it was found as an object");
        let names = Vec::from_iter(keywords.keys().filter(|it| !it.starts_with("$d")).cloned());
        if !names.is_empty() && self.below(3) == 0 {
            keywords.remove(&names[self.below(names.len())]);
        } else {
            self.keyword(keywords, Level { left: 1, first: DEFINITIONS });
        }
        changed
    }

    pub fn document(&mut self, depth: usize) -> Value {
        match self.below(if depth == 0 { 5 } else { 11 }) {
            0 => self.pick(&[Value::Null, true.into(), false.into()]),
            1 | 2 => self.number(),
            3 | 4 => self.pick(&WORDS).into(),
            5 | 6 => (0..self.below(4)).map(|_| self.document(depth - 1)).collect(),
            _ => self.members(0, |this| this.document(depth - 1)),
        }
    }

    fn pick<T: Clone>(&mut self, all: &[T]) -> T {
        all[self.below(all.len())].clone()
    }

    fn number(&mut self) -> Value {
        self.pick(&[json!(-1), json!(0), json!(1), json!(2), json!(3), json!(6), json!(1.5)])
    }

    fn members(&mut self, least: usize, mut value: impl FnMut(&mut Self) -> Value) -> Value {
        (0..least + self.below(4 - least)).map(|_| (self.pick(&NAMES), value(self))).collect()
    }

    fn distinct(&mut self, mut value: impl FnMut(&mut Self) -> Value) -> Value {
        let mut all = Vec::new();
        for next in Vec::from_iter((0..=self.below(3)).map(|_| value(self))) {
            all.extend((!all.contains(&next)).then_some(next));
        }
        all.into()
    }

    fn subschema(&mut self, level: Level) -> Value {
        match self.below(14) {
            0 => Value::Bool(self.below(3) > 0),
            1 => json!({"const": self.pick(&WORDS[1..4])}),
            2 | 3 => json!({"type": self.pick(&TYPES)}),
            _ => self.keywords(Level { left: level.left - 1, ..level }).into(),
        }
    }

    fn keywords(&mut self, level: Level) -> Map<String, Value> {
        let mut keywords = Map::new();
        (0..=self.below(2 + level.left)).for_each(|_| self.keyword(&mut keywords, level));
        keywords
    }

    fn keyword(&mut self, keywords: &mut Map<String, Value>, level: Level) {
        let inside = Level { first: 0, ..level };
        let names = |this: &mut Self| this.distinct(|this| this.pick(&NAMES).into());
        let several =
            |this: &mut Self, level| (0..=this.below(3)).map(|_| this.subschema(level)).collect();
        let (name, value) = match self.below(if level.left == 0 { 18 } else { 42 }) {
            0 | 1 => ("type", self.pick(&TYPES).into()),
            2 => ("type", "object".into()),
            3 => ("type", self.distinct(|this| this.pick(&TYPES).into())),
            4 => ("const", self.document(1)),
            5 => ("enum", self.distinct(|this| this.document(0))),
            6 => (
                self.pick(&["minimum", "maximum", "exclusiveMinimum", "exclusiveMaximum"]),
                self.number(),
            ),
            7 => ("multipleOf", self.pick(&[json!(2), json!(3), json!(0.5)])),
            8 => (
                self.pick(&["minLength", "maxLength", "minItems", "maxItems"]),
                self.below(4).into(),
            ),
            9 => (
                self.pick(&["minProperties", "maxProperties", "minContains", "maxContains"]),
                self.below(3).into(),
            ),
            10 => ("pattern", self.pick(&PATTERNS).into()),
            11 => self.pick(&[("uniqueItems", true.into()), ("format", "date".into())]),
            12 | 13 => ("required", names(self)),
            14 => ("dependentRequired", self.members(1, names)),
            15 => (
                self.pick(&["additionalProperties", "unevaluatedProperties", "unevaluatedItems"]),
                false.into(),
            ),
            16 | 17 if level.first >= DEFINITIONS => return,
            16 | 17 => {
                let index = level.first + self.below(DEFINITIONS - level.first);
                self.pick(&[
                    ("$ref", format!("#/$defs/d{index}").into()),
                    ("$dynamicRef", format!("#d{index}").into()),
                ])
            }
            18..=22 => ("properties", self.members(1, |this| this.subschema(inside))),
            23 => ("patternProperties", json!({self.pick(&PATTERNS): self.subschema(inside)})),
            24 => (self.pick(&["additionalProperties", "propertyNames"]), self.subschema(inside)),
            25 => {
                (self.pick(&["unevaluatedProperties", "unevaluatedItems"]), self.subschema(inside))
            }
            26 | 27 => ("items", self.subschema(inside)),
            28 => ("prefixItems", several(self, inside)),
            29 => ("contains", self.subschema(inside)),
            30 => ("dependentSchemas", self.members(1, |this| this.subschema(level))),
            31 => ("not", self.subschema(level)),
            32..=38 => (self.pick(&["allOf", "anyOf", "oneOf"]), several(self, level)),
            39 => ("oneOf", WORDS[1..3].iter().map(|word| self.variant(word, level)).collect()),
            _ => {
                keywords.insert("if".into(), self.subschema(level));
                (self.pick(&["then", "else"]), self.subschema(level))
            }
        };
        keywords.insert(name.into(), value);
    }

    /// One of a tagged union.
    fn variant(&mut self, word: &str, level: Level) -> Value {
        let mut variant = Value::from(self.keywords(Level { left: level.left - 1, ..level }));
        (variant["type"], variant["required"]) = ("object".into(), json!(["a"]));
        variant["properties"]["a"] = json!({"const": word});
        variant
    }
}

/// The pointer to each subschema that is an object.
fn subschemas(schema: &Value, pointer: String, all: &mut Vec<String>) {
    let Value::Object(keywords) = schema else { return };
    for (name, value) in
        keywords.iter().filter(|it| !matches!(&**it.0, "const" | "enum" | "dependentRequired"))
    {
        let mut inner = |key: &dyn ToString, it| {
            subschemas(it, format!("{pointer}/{name}/{}", key.to_string()), all)
        };
        match (&**name, value) {
            (_, Value::Array(items)) => {
                items.iter().enumerate().for_each(|(at, it)| inner(&at, it))
            }
            (
                "$defs" | "properties" | "patternProperties" | "dependentSchemas",
                Value::Object(members),
            ) => {
                members.iter().for_each(|(key, it)| inner(key, it));
            }
            _ => subschemas(value, format!("{pointer}/{name}"), all),
        }
    }
    all.push(pointer);
}
