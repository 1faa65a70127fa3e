#![no_main]

libfuzzer_sys::fuzz_target!(|text: &str| agent_contracts_fuzz::step_file(text));
