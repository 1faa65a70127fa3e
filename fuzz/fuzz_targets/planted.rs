//! Shows what coverage finds and chance does not. It is meant to fail.

#![no_main]

libfuzzer_sys::fuzz_target!(|proposal: agent_contracts::gooshi::Proposal| {
    agent_contracts_fuzz::planted::handle(&proposal);
});
