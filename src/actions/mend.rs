//! Makes a test value of an action lint-free.
//!
//! It declares what the action does. Only where a pin fixes the declarations does it do less.

use super::needs::{self, DELEGATION, PARALLEL, TOOLS};
use crate::Contract;
use agent_contracts_core::Pins;
use serde_json::{Value, json};

const CAPABILITIES: &str = "/requirements/capabilities";

pub fn mend<T: Contract>(action: &mut T, project: &str, pins: &Pins) {
    let Ok(mut json) = serde_json::to_value(&*action) else { return };
    names(&mut json, project, pins);
    let needed = needed_effects(&mut json, pins);
    declare(&mut json, &needed);
    if let Ok(mended) = T::from_value(&json) {
        *action = mended;
    }
}

/// The id, the alias and the workflow follow whichever of them is pinned.
fn names(action: &mut Value, project: &str, pins: &Pins) {
    let leader = ["/alias", "/workflow"].into_iter().find(|it| pins.cover(it)).unwrap_or("/id");
    let name = action.pointer(leader).map_or("", text);
    let id = name.rsplit([':', '/']).next().unwrap_or_default().to_owned();
    if pins.touch("/workflow") && action["surface"]["kind"] != "skill" {
        action["surface"] = json!({ "kind": "skill", "skill": format!("{project}-{id}") });
    }
    action["alias"] = format!("{project}:{id}").into();
    if action["surface"]["kind"] == "skill" {
        action["workflow"] = format!("{project}://workflows/{id}").into();
    } else if let Some(members) = action.as_object_mut() {
        members.remove("workflow");
    }
    action["id"] = id.into();
}

/// Takes out what cannot be declared, and gives the effects of all that is left.
fn needed_effects(action: &mut Value, pins: &Pins) -> Vec<String> {
    let [effects, capabilities] = ["/effects", CAPABILITIES].map(|it| items(action, it).clone());
    let can_declare = |effect: &str| {
        (!pins.cover("/effects") || effects.iter().any(|it| it["id"] == effect))
            && (!pins.cover(CAPABILITIES)
                || capabilities.contains(&needs::of_effect(effect).into()))
    };
    items(action, "/effects").retain(|effect| can_declare(text(&effect["id"])));
    let mut needed =
        Vec::from_iter(items(action, "/effects").iter().map(|it| text(&it["id"]).to_owned()));
    for (pointer, activity) in [("/tools", TOOLS), ("/delegation", DELEGATION)] {
        let all = items(action, pointer);
        all.retain(|_| can_declare(activity.declared_as));
        needed.extend(all.first().map(|_| activity.declared_as.to_owned()));
    }
    for delegation in items(action, "/delegation").iter_mut().filter(|it| it["mode"] == "parallel")
    {
        match can_declare(PARALLEL.declared_as) {
            true => needed.push(PARALLEL.declared_as.to_owned()),
            false => delegation["mode"] = "required".into(),
        }
    }
    let mut reads = items(action, "/reads").clone();
    for output in items(action, "/produces") {
        let Some((any_of, is_read)) = needs::of_output(text(&output["uri"]), text(&output["mode"]))
        else {
            continue;
        };
        let unread = Some(output["uri"].clone()).filter(|uri| is_read && !reads.contains(uri));
        match any_of.iter().find(|effect| can_declare(effect)) {
            Some(effect) if unread.is_none() || !pins.cover("/reads") => {
                needed.push((*effect).to_owned());
                reads.extend(unread);
            }
            _ => output["mode"] = "display".into(),
        }
    }
    action["reads"] = reads.into();
    let mut spare = capabilities.iter().map(text).chain(["filesystem.read"]);
    needed.extend(spare.find(|effect| needed.is_empty() && can_declare(effect)).map(str::to_owned));
    needed
}

fn declare(action: &mut Value, needed: &[String]) {
    for effect in needed {
        let effects = items(action, "/effects");
        if effects.iter().all(|it| it["id"] != *effect) {
            effects.push(json!({ "id": effect, "scope": "all" }));
        }
        let (capabilities, capability) =
            (items(action, CAPABILITIES), needs::of_effect(effect).into());
        if !capabilities.contains(&capability) {
            capabilities.push(capability);
        }
    }
}

fn items<'a>(action: &'a mut Value, pointer: &str) -> &'a mut Vec<Value> {
    let array = action.pointer_mut(pointer).and_then(Value::as_array_mut);
    array.expect("the schema requires this array")
}

fn text(value: &Value) -> &str {
    value.as_str().unwrap_or_default()
}
