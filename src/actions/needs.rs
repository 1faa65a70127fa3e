//! What an action must declare, for each thing that it does.

/// Something that an action does, which it must declare both as a capability and as an effect.
pub struct Activity {
    pub words: &'static str,
    pub declared_as: &'static str,
    pub capability_code: &'static str,
    pub effect_code: &'static str,
}

pub const DELEGATION: Activity = Activity {
    words: "delegating",
    declared_as: "agent.delegate",
    capability_code: "delegation_needs_capability",
    effect_code: "delegation_needs_effect",
};
pub const PARALLEL: Activity = Activity {
    words: "delegating in parallel",
    declared_as: "agent.parallel",
    capability_code: "parallel_needs_capability",
    effect_code: "parallel_needs_effect",
};
pub const TOOLS: Activity = Activity {
    words: "using tools",
    declared_as: "tool.execute",
    capability_code: "tools_need_capability",
    effect_code: "tools_need_effect",
};

/// The effects of which an output needs one, and whether it must be read too.
pub fn of_output(uri: &str, mode: &str) -> Option<(&'static [&'static str], bool)> {
    Some(match mode {
        _ if !uri.starts_with("project://") => return None,
        "create" => (&["filesystem.create"], false),
        "update" => (&["filesystem.modify", "filesystem.write"], true),
        "delete" => (&["filesystem.delete"], true),
        "archive" => (&["artifact.archive"], false),
        _ => return None,
    })
}

/// The capability that an effect needs.
pub fn of_effect(effect: &str) -> &str {
    match effect {
        "filesystem.create" | "filesystem.modify" | "artifact.archive" => "filesystem.write",
        "user.gate" => "user.interaction",
        same => same,
    }
}
