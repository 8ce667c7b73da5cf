//! Values that are refused when they are read or written, and what each error says.

use crate::*;

#[track_caller]
fn refuses<T: DeserializeOwned + Debug>(cases: &[(&str, &str)]) {
    for (text, cause) in cases {
        let error = serde_json::from_str::<T>(text).unwrap_err().to_string();
        assert!(error.starts_with(cause), "{text}: {error}");
    }
}

#[test]
fn bad_rules() {
    refuses::<Rules>(&[
        (r#"{"drma": 5}"#, r#"unknown rule "drma", expected one of max_water, dram, "#),
        (r#"{"\u001b": 5}"#, r#"unknown rule "\u{1b}""#),
        (r#"{"preset": "modern"}"#, r#"unknown preset "modern", expected one of classic, overhaul"#),
        (r#"{"dram": 5, "dram": 6}"#, "duplicate field `dram`"),
        (r#"{"dram": 0}"#, "dram must be 0.001 to 1000000, not 0"),
        (r#"{"loss_divisor": 1001}"#, "loss_divisor must be 1 to 1000, not 1001"),
        (r#"{"max_water": 9000.5}"#, "dram is too high for max_water: they are 10000 and 9000.5"),
        (r#"{"save_damage": 0.125}"#, "in save_damage, the amount has too many decimals"),
        (r#"{"save_rolls": 1.5}"#, "invalid type: floating point `1.5`, expected a 32-bit whole number for save_rolls"),
        (r#"{"regrow_by_chance": 1}"#, "invalid type: integer `1`, expected true or false for regrow_by_chance"),
    ]);
}

#[test]
fn any_bad_value_in_a_tuning_file_is_refused_by_the_name_of_its_key() {
    let bad_values = ["'5'", "[5]", "{ a = 5 }", "1979-05-27", "0.0001", "nan", "-inf", "-2000000000", "4294967301"];
    for rule in Rule::ALL {
        let of_another_kind = if rule.unit() == Unit::Switch { "1" } else { "true" };
        for value in bad_values.into_iter().chain([of_another_kind]) {
            let error = toml::from_str::<Rules>(&format!("{} = {value}", rule.name())).unwrap_err();
            assert!(error.message().contains(rule.name()), "{error}");
        }
    }
}

#[test]
fn a_value_of_the_wrong_type_is_told_what_was_expected() {
    let expected = |error: serde_json::Error| error.to_string().split_once("expected ").unwrap().1.to_owned();
    assert!(expected(serde_json::from_value::<Level>(json!(5)).unwrap_err()).contains("level"));
    assert!(expected(serde_json::from_value::<Flags>(json!(5)).unwrap_err()).contains("list"));
    assert!(expected(serde_json::from_value::<Rules>(json!(5)).unwrap_err()).contains("rule"));
}

#[test]
fn a_bad_creature() {
    let save = json!(Creature::default()).to_string();
    let (damaged, cut) = (save.replacen("64", "65", 1), format!("{}\"", &save[..save.len() - 2]));
    refuses::<Creature>(&[
        (&damaged, "the save is damaged"),
        (&cut, "the save is cut short"),
        (&format!("\"{}\"", "00".repeat(257)), "the save is damaged"),
        (r#""cafe""#, "the bytes are not a save"),
        (r#""+5é""#, "the creature's save is not in hexadecimal"),
        (r#"{"hp": 16}"#, "invalid type: map, expected a creature's save"),
    ]);
}

#[test]
fn bad_amounts() {
    refuses::<Water>(&[
        ("0.0001", "the amount has too many decimals"),
        ("2147483.648", "the amount is too large"),
        ("-1e300", "the amount is too large"),
    ]);
    for (text, cause) in [("dram = nan", "not a number"), ("dram = inf", "too large")] {
        assert!(toml::from_str::<Rules>(text).unwrap_err().message().contains(cause));
    }
}

#[test]
fn bad_commands_events_and_sets() {
    refuses::<Command>(&[
        (r#""dance""#, r#"unknown command "dance""#),
        (r#""drink""#, r#"the command "drink" lacks its data"#),
        (r#"{"drink": {"force": true}}"#, "missing field `amount`"),
        (r#"{"sever": {"limb": 4}}"#, r#"unknown argument "limb", expected one of part"#),
        (r#"{"sever": 4}"#, "invalid type: integer `4`, expected a map with the part of sever"),
        (r#"{"sever": {"part": 260}}"#, "invalid value: integer `260`, expected a part's number for part"),
        (r#"{"heal": {"amount": 0.125}}"#, "in amount, the amount has too many decimals"),
        (r#"{"spend": 4}"#, "invalid type: integer `4`, expected no data"),
        (r#"{"spend": {"force": true}}"#, "invalid type: map, expected no data"),
        (r#"{"end_turn": null, "spend": null}"#, "invalid length 2, expected one command"),
        ("{}", "invalid length 0, expected one command"),
    ]);
    refuses::<Event>(&[(r#"{"died": "boredom"}"#, r#"unknown cause of death "boredom""#)]);
    refuses::<Flags>(&[(r#"["npc", "winged"]"#, r#"unknown flag "winged""#)]);
    refuses::<Parts>(&[("[63, 64]", "no body has a part 64")]);
    refuses::<Report>(&[(r#"{"actions": 1}"#, "missing field `turns`")]);
    refuses::<Chance>(&[(r#"{"possible": 1.5}"#, "a chance must be 0 to 1")]);
}

#[test]
fn what_could_not_be_read_back_is_not_written() {
    let mut rules = CLASSIC;
    rules.thistle_divided = 2;
    assert_eq!(serde_json::to_string(&rules).unwrap_err().to_string(), "thistle_divided is out of range");
    let unnamed = Flags::from_bits_retain(1 << 31);
    assert_eq!(serde_json::to_string(&unnamed).unwrap_err().to_string(), "the set has a bit that is not a known flag");
}
