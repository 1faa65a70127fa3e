//! Sets aside what hand-written rules enforce, provided that it is still what they were written
//! for.

use crate::error::{Address, Result};
use crate::{load::Files, part::Part};
use serde_json::Value;

pub fn set_aside(files: &mut Files<'_>) -> Result<()> {
    let config = files.config;
    for (name, rule) in &config.rules {
        let Some(enforces) = &rule.enforces else {
            continue;
        };
        let (object, at) = (config.locate(&rule.object), config.locate(enforces));
        let part = files.original(&at).filter(|_| at.ancestors().skip(1).any(|it| it == object));
        let Some(part) = part else {
            return Err(config.error("rules", name, format!("{at} is not inside {object}")));
        };
        let mut fingerprint = Fingerprint::default();
        fingerprint.add(files, &part)?;
        let now = format!("{:016x}", fingerprint.hash);
        if now != rule.fingerprint {
            return Err(at.error(format!(
                "this is not what the hand-written rule `{name}` was written for; bring the rule \
                 up to date, then set its fingerprint in format.json to \"{now}\""
            )));
        }
        files.remove(&at);
    }
    Ok(())
}

/// FNV-1a over a value and all that it refers to. The standard hasher may change between releases.
struct Fingerprint {
    hash: u64,
    followed: Vec<Address>,
}

impl Default for Fingerprint {
    fn default() -> Self {
        Self { hash: 0xcbf2_9ce4_8422_2325, followed: Vec::new() }
    }
}

impl Fingerprint {
    fn add(&mut self, files: &Files<'_>, part: &Part<'_>) -> Result<()> {
        match part.value {
            Value::Array(_) | Value::Object(_) => {
                for child in part.children() {
                    self.write(&child.key());
                    self.add(files, &child)?;
                }
                self.write("end");
            }
            Value::String(_) if part.key() == "$ref" => {
                let at = files.resolve(part)?;
                self.write(&at.pointer);
                if let Some(target) = files.original(&at).filter(|_| !self.followed.contains(&at)) {
                    self.followed.push(at);
                    self.add(files, &target)?;
                }
            }
            Value::Number(number) => self.write(&number.as_f64().unwrap_or_default().to_string()),
            scalar => self.write(&scalar.to_string()),
        }
        Ok(())
    }

    fn write(&mut self, text: &str) {
        for byte in text.bytes().chain([0xff]) {
            self.hash = (self.hash ^ u64::from(byte)).wrapping_mul(0x0100_0000_01b3);
        }
    }
}
