//! Any tuning file is either refused with a reason, or gives valid rules that can be written and read again.
//! If the reader behind `qv_rules_parse` accepts it, `vitals` reads the same rules from it.

#![no_main]

use qud_vitals_core::Rules;
use qud_vitals_sim::tuning_file;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let read = tuning_file::read(&String::from_utf8_lossy(bytes));
    if let Ok(parsed) = Rules::parse_then(bytes, Rules::clone) {
        assert_eq!(read.as_ref().ok().map(|rule_set| rule_set.rules()), Some(&parsed));
    }
    match read {
        Err(mistake) => assert!(!mistake.cause.is_empty() && !mistake.cause.contains(char::is_control)),
        Ok(rule_set) => {
            assert_eq!(rule_set.rules().check(), Ok(()));
            let mut written = Vec::new();
            tuning_file::write(&rule_set, &mut written).unwrap();
            assert_eq!(tuning_file::read(str::from_utf8(&written).unwrap()).unwrap().rules(), rule_set.rules());
        }
    }
});
