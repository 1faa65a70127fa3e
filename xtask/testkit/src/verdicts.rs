//! What it means for generated types, or for a loaded schema, to be right about a document.

use crate::laws::samples;
use crate::oracle::{options, same};
use agent_contracts_core::{Contract, Report};
use agent_contracts_schema::Schema;
use serde_json::Value;

/// The report of a root type, or how its ways of reading and writing disagree.
pub type Typed = fn(&str) -> Result<Report, String>;

/// The [`Typed`] of a root type.
pub fn typed<T: Contract>(json: &str) -> Result<Report, String> {
    let report = T::explain(json);
    // That reads from a tape. A `Value` has no repeats and rounds numbers, so it may be another document.
    if let Some(value) = json
        .parse()
        .ok()
        .filter(|it: &Value| serde_json::to_string(it).is_ok_and(|text| text == json))
        && T::from_value(&value).is_ok() != report.is_empty()
    {
        return Err(format!("as a `Value`, it has another verdict than {report:?}"));
    }
    match (serde_json::from_str::<T>(json), T::from_json(json)) {
        (Ok(plain), Ok(ours)) if plain == ours && report.is_empty() => {
            written_back(json, ours.to_json().map_err(|it| it.to_string())).map(|()| report)
        }
        (Err(_), Err(first)) if report.faults().first() == Some(&first) => Ok(report),
        (plain, ours) => Err(format!("{:?}, {:?} and {report:?}", plain.err(), ours.err())),
    }
}

/// Holds a loaded schema to a label, and gives its report.
pub fn judge(schema: &Schema, json: &str, valid: bool) -> Result<Report, String> {
    let report = schema.explain(json);
    if report.is_empty() == valid {
        Ok(report)
    } else {
        Err(format!("{json:.300} should be valid: {valid}; {report}"))
    }
}

/// Holds types to it too, and to its very words.
pub fn judge_types(schema: &Schema, types: Typed, json: &str, valid: bool) -> Result<(), String> {
    let (report, theirs) =
        (judge(schema, json, valid)?, types(json).map_err(|it| format!("{json:.300}: {it}"))?);
    if theirs == report { Ok(()) } else { Err(format!("{json:.300}: {theirs}\nis not: {report}")) }
}

/// So many test values that the oracle agrees are valid, or why there are none.
pub fn values(schema: &Schema, source: &Value, count: usize) -> Result<Vec<Value>, String> {
    let oracle = options().build(source).map_err(|it| format!("the oracle refuses it: {it}"))?;
    let values =
        Vec::from_iter(samples(schema.wanted().values().map_err(|it| it.to_string())?, count));
    values.iter().try_for_each(|it| oracle.validate(it).map_err(|it| format!("{it:.300}")))?;
    Ok(values)
}

fn written_back(json: &str, written: Result<String, String>) -> Result<(), String> {
    let written = written?;
    let is_same = same(&json.parse().unwrap(), &written.parse().unwrap());
    if is_same { Ok(()) } else { Err(format!("it was written as {written:.300}")) }
}
