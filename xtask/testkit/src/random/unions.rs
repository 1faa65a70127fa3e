//! Schemas as people compose them: unions of a few definitions, which they share. So branches repeat
//! each other, and meet the schemas around them again.

use super::{NAMES, Random};
use serde_json::{Map, Value, json};

const TAG: &str = "a";
const DEFINITIONS: usize = 4;

impl Random {
    /// A union of at most so many branches.
    pub fn unions(&mut self, branches: usize) -> Value {
        let mut schema = self.union(branches, 1, DEFINITIONS);
        for at in 0..DEFINITIONS {
            let mut definition = match self.below(6) {
                0 => self.leaf(),
                1..4 if at > 0 => self.union(3, 0, at),
                _ => self.object(1, at),
            };
            // A change may refer to it.
            definition["$dynamicAnchor"] = format!("d{at}").into();
            schema["$defs"][format!("d{at}")] = definition;
        }
        schema
    }

    /// A document for those, which is mostly a flat object.
    pub fn record(&mut self) -> Value {
        let member = |this: &mut Self| match this.below(4) {
            0 => this.document(1),
            1 => this.scalar(),
            _ => this.word(),
        };
        if self.below(5) == 0 { member(self) } else { self.members(0, member) }
    }

    fn one_of(&mut self, all: Value) -> Value {
        self.pick(all.as_array().expect("it is a list"))
    }

    fn word(&mut self) -> Value {
        self.one_of(json!(["a", "b", "ab"]))
    }

    fn scalar(&mut self) -> Value {
        self.one_of(json!(["a", "b", "", 0, 1, 2, 1.5, null, true, false]))
    }

    fn leaf(&mut self) -> Value {
        let types = json!(["string", "integer", "boolean", "null", "object", ["string", "null"]]);
        match self.below(8) {
            0 | 1 => json!({"const": self.scalar()}),
            2 => json!({"enum": self.distinct(Self::scalar)}),
            3 | 4 => json!({"type": self.one_of(types)}),
            5 => json!({}),
            _ => self.one_of(json!([
                {"type": "string", "pattern": "^a"}, {"type": "integer", "minimum": 1},
                {"type": "number", "maximum": 2}, {"multipleOf": 2}, {"maxLength": 1},
            ])),
        }
    }

    /// So many more unions may nest in it, and it may refer to so many `definitions`.
    fn branch(&mut self, levels: usize, definitions: usize) -> Value {
        match self.below(12) {
            0..5 if definitions > 0 => self.reference(definitions),
            5 | 6 if levels > 0 => self.union(3, levels - 1, definitions),
            7 | 8 => self.leaf(),
            9 if levels > 0 => json!({"type": "array", "items": self.branch(0, DEFINITIONS)}),
            _ => self.object(levels, definitions),
        }
    }

    fn reference(&mut self, definitions: usize) -> Value {
        json!({"$ref": format!("#/$defs/d{}", self.below(definitions))})
    }

    fn union(&mut self, branches: usize, levels: usize, definitions: usize) -> Value {
        let mut union = match self.below(12) {
            0 => self.object(0, definitions),
            1 => self.leaf(),
            2 if definitions > 0 => self.reference(definitions),
            _ => json!({}),
        };
        for _ in 0..self.pick(&[1, 1, 1, 1, 1, 2]) {
            let keyword = self.pick(&["oneOf", "anyOf", "oneOf", "anyOf", "allOf"]);
            let count = 1 + self.below(branches).max(self.below(branches));
            union[keyword] = (0..count).map(|_| self.branch(levels, definitions)).collect();
        }
        union
    }

    fn object(&mut self, levels: usize, definitions: usize) -> Value {
        let mut members = Map::new();
        for _ in 0..self.below(3) {
            let is_nested = levels > 0 && self.below(3) == 0;
            let member = if is_nested { self.branch(0, DEFINITIONS) } else { self.leaf() };
            members.insert(self.pick(&NAMES[1..]).into(), member);
        }
        let mut required = Vec::from_iter(members.keys().filter(|_| self.below(2) == 0).cloned());
        if self.below(2) == 0 {
            members.insert(TAG.into(), json!({"enum": self.distinct(Self::word)}));
            required.extend((self.below(8) > 0).then(|| TAG.into()));
        }
        let mut object = json!({"properties": members, "required": required});
        let (name, value) = match self.below(16) {
            0..3 => ("additionalProperties", false.into()),
            3 => ("unevaluatedProperties", false.into()),
            4 if definitions > 0 => ("allOf", json!([self.reference(definitions)])),
            5 if levels > 0 => ("not", self.branch(0, definitions)),
            6 | 7 if levels > 0 => {
                object["if"] = json!({"properties": {TAG: {"const": self.word()}}});
                (self.pick(&["then", "else"]), self.branch(0, definitions))
            }
            8 | 9 => (self.pick(&["minProperties", "maxProperties"]), self.below(3).into()),
            _ => ("title", self.word()),
        };
        object[name] = value;
        if self.below(5) > 0 {
            object["type"] = self.one_of(json!(["object", "object", "object", ["object", "null"]]));
        }
        object
    }
}
