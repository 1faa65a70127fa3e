//! Sets aside what hand-written rules enforce, provided that it is still what they were written
//! for.

use super::fragment::Fragment;
use super::store::Files;
use crate::config::Config;
use crate::error::Result;
use agent_contracts_core::json::Found;
use std::collections::HashSet;

impl Files {
    pub fn set_aside(&mut self, config: &Config) -> Result<()> {
        for (name, rule) in config.rules.iter().filter(|_| !config.is_loaded) {
            let Some(enforces) = &rule.enforces else { continue };
            let object = self.find(&config.locate(&rule.object)).map(|it| it.at.index);
            let is_inside = |it: &Fragment<'_>| {
                it.ancestors().skip(1).any(|outer| Some(outer.at.index) == object)
            };
            let Some(part) = self.find(&config.locate(enforces)).filter(is_inside) else {
                let message = format!(
                    "{} is not inside {}",
                    config.show(enforces),
                    config.show(&rule.object)
                );
                return Err(config.error("rules", name, message));
            };
            let mut fingerprint =
                Fingerprint { hash: 0xcbf2_9ce4_8422_2325, followed: HashSet::new() };
            fingerprint.add(part)?;
            let now = format!("{:016x}", fingerprint.hash);
            if now != rule.fingerprint {
                return Err(part.error(format!(
                    "this is not what the hand-written rule `{name}` was written for; bring the rule \
                     up to date, then set its fingerprint in format.json to \"{now}\""
                )));
            }
            self.delegated.insert(part.at.index);
        }
        Ok(())
    }
}

/// FNV-1a over a value and all that it refers to. The standard hasher may change between releases.
struct Fingerprint {
    hash: u64,
    followed: HashSet<u32>,
}

impl Fingerprint {
    fn add(&mut self, part: Fragment<'_>) -> Result<()> {
        match part.found() {
            Found::Array | Found::Object => {
                for child in part.children() {
                    self.write(child.key());
                    self.add(child)?;
                }
                self.write("end");
            }
            Found::Text(_) if part.key() == "$ref" => {
                let target = part.resolve()?;
                self.write(&target.pointer());
                if self.followed.insert(target.at.index) {
                    self.add(target)?;
                }
            }
            Found::Number(number) => self.write(&number.as_f64().to_string()),
            // A stored fingerprint has each number as a `Value` spells it.
            scalar => self
                .write(&agent_contracts_core::JsonValue::from(scalar).to_value_lossy().to_string()),
        }
        Ok(())
    }

    fn write(&mut self, text: &str) {
        for byte in text.bytes().chain([0xff]) {
            self.hash = (self.hash ^ u64::from(byte)).wrapping_mul(0x0100_0000_01b3);
        }
    }
}
