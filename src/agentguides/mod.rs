//! The `agentguides` format.

crate::model::generated!("agentguides");

impl crate::Contract for Frontmatter {}
