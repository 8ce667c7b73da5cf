//! Any file is either refused with a reason, or plays to valid JSON and to a story.

#![no_main]

use qud_vitals_sim::{Json, Scenario, Story, play};

/// Longer scenarios are read but not played, to keep the fuzzer quick.
const MOST_ACTIONS: u32 = 20_000;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    match Scenario::read(String::from_utf8_lossy(bytes).into()) {
        Err(mistakes) => {
            assert!(!mistakes.is_empty());
            assert!(mistakes.iter().all(|it| !it.cause.is_empty() && !it.cause.contains(char::is_control)));
        }
        Ok(scenario) if scenario.actions() <= MOST_ACTIONS => {
            let mut json = Vec::new();
            play(&scenario, &mut Json(&mut json)).unwrap();
            let last = str::from_utf8(&json).unwrap().lines().last().unwrap();
            assert_eq!(serde_json::from_str::<serde_json::Value>(last).unwrap()["type"], "state");
            play(&scenario, &mut Story::new(std::io::sink())).unwrap();
        }
        Ok(_) => {}
    }
});
