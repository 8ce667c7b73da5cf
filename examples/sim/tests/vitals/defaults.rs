//! The obvious use gives the right result, with no setting to make it so.

use crate::{command, feed, last_state, lines, outcomes, stdout};
use serde_json::{Value, json};

#[test]
fn what_has_gone_wrong_in_other_games() {
    let cases = [
        ("hit salty; wait 99; revive 16", json!({"dead": null, "water_milli": 30_000_000})),
        ("hit salty; wait 99; revive 16; wait 8 turns", json!({"dead": null, "hp_centi": 1_600})),
        ("set max_hp 40; set hp 2; set max_hp 20; set max_hp 40", json!({"hp_centi": 200})),
        ("sever head; set hp 5", json!({"dead": "decapitation", "hp_centi": 0})),
        ("set npc on; hit salty; damage 6; wait 30 turns", json!({"hp_centi": 1_600, "water_milli": 0})),
        // 1,000 actions at 100 / 20 / 6.
        ("rules overhaul; rule loss_divisor 20; set mind_over_body on; wait 1000", json!({"water_milli": 29_167_000})),
        // No pause starts, so each of the five turns heals 0.20.
        ("rules overhaul; set hp 10; damage 0; heal 0; wait 5", json!({"hp_centi": 1_100})),
    ];
    for (scenario, wanted) in cases {
        let state = last_state(scenario);
        wanted.as_object().unwrap().iter().for_each(|(key, value)| assert_eq!(&state[key], value, "{scenario}"));
    }
    assert_eq!(outcomes("damage 0; heal 0; damage 16; set hp 5"), ["0 died damage", "line 4 dead"]);
    let story = stdout("run -", lines("damage 0; heal 0"));
    assert!(story.contains("16  takes no damage\n") && story.contains("16  gains no HP\n"), "{story}");
}

#[test]
fn a_new_creature_is_quenched_on_a_tuned_bar_however_it_is_tuned() {
    let bar = [("max_water", 200_000), ("quenched", 120_000), ("thirsty", 80_000), ("parched", 40_000)];
    let spelt = |form: &str| bar.map(|(name, value)| form.replace("NAME", name).replace("N", &value.to_string()));
    let folder = tempfile::tempdir().unwrap();
    std::fs::write(folder.path().join("bar.toml"), spelt("NAME = N\n").concat()).unwrap();
    let ways = [
        (spelt("rule NAME N\n").concat(), String::new()),
        (String::new(), spelt("--rule NAME=N ").concat()),
        (String::new(), "--rules-file bar.toml".into()),
    ];
    for (header, flags) in ways {
        let json = |verb: &str, steps: &str| {
            let mut command = command(&format!("{verb} --json {flags}"));
            let output = feed(command.current_dir(&folder), lines(&format!("{header}{steps}")));
            assert!(output.status.success() && output.stderr.is_empty(), "{output:?}");
            serde_json::from_slice::<Value>(&output.stdout).unwrap()
        };
        let mut states = vec![json("run - --quiet", "wait 0"), json("plan -", "wait 0")["start"].take()];
        states.extend(header.is_empty().then(|| json("plan", "")["start"].take()));
        for state in states {
            assert_eq!(json!([state["level"], state["water_milli"]]), json!(["Quenched", 120_000_000]), "{flags}");
        }
        // It reaches 80,000 on action 2,000, and drinks.
        assert_eq!(json("run - --quiet", "set drams 1; wait 2000")["water_milli"], 90_000_000);
    }
}
