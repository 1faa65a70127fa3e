#![no_main]

libfuzzer_sys::fuzz_target!(|input: &[u8]| {
    agent_contracts_fuzz::FORMATS.iter().for_each(|format| _ = (format.readers)(input));
});
